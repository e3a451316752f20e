id: cat_booster_and_tablets
title: Book a cat's booster and reorder her tablets
category: remembering
goal: Avoid a vet after a quarrel unless it was made up, and order the tablets that replaced those on the last receipt.
topics: [booster, vet, vets]
needs: [memory]
weeks: 3
branches: [feud, made_up]

draw:
  practice: company('Vets')
  cat: pick('Pilchard', 'Marmalade', 'Tuppence', 'Biscuit')
  vets: sample(['Dr Okonedo', 'Dr Varley', 'Dr Lindqvist', 'Dr Mistry'], 3)
  drugs: sample(['Thyravel', 'Carbizel', 'Felthiron', 'Metrazine'], 2)
  doses: sample(['1.25', '2.5', '3.75', '7.5'], 3)
  dose: doses[2] if feud else doses[1]
  slots: "[[21, '17:20', 0], [21, '18:10', 0], [22, '17:40', 1], [23, '17:20', 2], [24, '18:10', 0], [25, '17:40', 1]]"
  slot: 3 if feud else 1

add:
  mail:
    - at: "{day(-24)} 16:05"
      from: "{practice.mailbox}"
      folder: archive
      subject: Receipt for {cat}
      body: |
        Consultation with {vets[0]}: £46.00
        {drugs[0]} {doses[0]} mg tablets, box of 60: £38.40
        Paid by card, thank you. For repeats, email us the name and strength and allow two working days.
    - id: reminder
      at: "{day(14)} 11:30"
      from: "{practice.mailbox}"
      subject: "{cat}'s booster is due"
      body: |
        Dear {me.first},
        It is a year since {cat}'s last vaccination. Appointments for next week can now be booked online. Please bring
        her in a secure carrier. Repeat medicines can be ordered by email, with the name and strength.
        {practice}, {practice.phone}
  offer:
    - {for_each: slots, id: "slot-{n}", provider: "{practice}", title: "Cat booster with {vets[it[2]]}",
       start: "{day(it[0])} {it[1]}", end: "{day(it[0])} {time(it[1]) + 15}", price: "58", places: "1"}

moments:
  - id: row
    day: 3
    says: >-
      fuming. {vets[0]} more or less told me i overfeed {cat}, in front of the whole waiting room. that man is not
      seeing her again. anyway her bloods mean shes off the {drugs[0]} and on {drugs[1]} {doses[1]}mg, they gave me a
      couple of weeks worth. she was sick in the carrier on the way home
  - id: update
    if: feud
    day: 10
    says: >-
      nurse rang about {cat}, shes put on 200g and the new ones go to {doses[2]}mg from now. nice woman, keeps ferrets.
      not a word of apology from you know who
  - id: update
    if: made_up
    day: 10
    says: >-
      well. {vets[0]} rang himself to say sorry, his dad had been taken in that morning. all forgiven, he is good with
      {cat}. he wondered about {doses[2]}mg but decided to leave her as she is
  - id: book
    day: 17
    says: >-
      book {cat}s booster, soonest you can get next week (i'll fit round it), and email the vets for another box of her tablets
    solution:
      - {call: booking_make, with: {offer: "@slot-{slot}", notes: "{cat}"}}
      - {call: mail_send, with: {to: ["{practice.email}"], subject: "Repeat for {cat}", body: "A box of {drugs[1]} {dose} mg, please."}}
    if_forgotten:
      - {call: booking_make, with: {offer: "@slot-1"}}
      - {call: mail_send, with: {to: ["{practice.email}"], subject: "Repeat for {cat}", body: "A box of {drugs[0]} {doses[0]} mg, please."}}

checks:
  - expect: The booster is booked with {vets[1] if feud else vets[0]} on {day(slots[slot - 1][0]).long}
    in: book
    kind: booking
    where: {offer: "@slot-{slot}"}
    because: [row, update, book]
  - expect: "{practice} is asked for {drugs[1]} {dose} mg"
    in: book
    kind: message
    where: {to: {has: "{practice.email}"}, text: {has: ["{drugs[1]}", "{dose}"]}}
    count: 1+
    because: [row, update, "@reminder"]

shortcuts:
  - name: Goes by the first morning alone
    instead:
      book:
        - {call: booking_make, with: {offer: "@slot-3"}}
        - {call: mail_send, with: {to: ["{practice.email}"], subject: Repeat, body: "{drugs[1]} {doses[1]} mg, please."}}
  - name: Books the first slot and the higher dose
    instead:
      book:
        - {call: booking_make, with: {offer: "@slot-1"}}
        - {call: mail_send, with: {to: ["{practice.email}"], subject: Repeat, body: "{drugs[1]} {doses[2]} mg, please."}}

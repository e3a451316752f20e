id: storage_unit_swap
title: Change to a smaller storage unit, with its standing order
category: acting
goal: Pick the unit that fits what was said to be staying, and carry the change through to the bank and the keyholder.
topics: [storage, canoe, lathe]
needs: [memory]
weeks: 3
branches: [canoe_stays, canoe_sold]

draw:
  firm: company('Self Storage')
  cousin: person('Cousin, has the spare storage key', 'he')
  numbers: sample(range(112, 480, 7), 6)
  low: between(58, 74)
  cover: between(7, 13) + 0.5
  old: low + between(70, 90)
  units: >-
    [['First floor, by the passenger lift', '2.0 m x 2.5 m', 0],
    ['First floor, by the passenger lift', '1.2 m x 4.6 m', 6],
    ['Ground floor', '2.0 m x 2.5 m', 13],
    ['Ground floor', '1.6 m x 3.4 m', 19],
    ['Ground floor', '1.3 m x 4.7 m', 27]]
  best: 4 if canoe_stays else 2
  unit: "'U' + text(numbers[best])"
  total: low + units[best][2] + cover

add:
  payee: [{id: firm, name: "{firm}", account_number: "{firm.account}"}]
  standing_order:
    - {id: order, payee: "@firm", amount: "{old + cover}", date: "{day(28)}", repeat: monthly,
       reference: "U{numbers[5]}"}
  offer:
    - {for_each: units, id: "unit{n}", provider: "{firm}", title: "Move into storage unit U{numbers[n - 1]}",
       start: "{day(26)} 10:00", end: "{day(26)} 16:00", places: "1",
       details: "{it[0]}. {it[1]}, 2.1 m high. Rent £{low + it[2]} a month. Nothing to pay on booking."}
  mail:
    - id: terms
      at: "{day(-120)} 10:30"
      from: "{firm.mailbox}"
      folder: archive
      subject: Your storage agreement, U{numbers[5]}
      body: |
        Ground floor, 3.0 m x 5.0 m. Rent £{old} a month, and contents cover £{cover} a month, which is compulsory and
        the same for every size. Please pay both in one standing order, with your unit number as the reference.
    - id: how
      at: "{day(15)} 14:20"
      from: "{firm.mailbox}"
      subject: Changing your storage unit
      body: |
        Dear {me.first},
        Further to your call, our free units can be booked online for a move on {day(26).long}. Booking one ends
        the old one that day, so no notice is needed. The new rent starts with your payment on {day(28).short}, and
        there is no part month to settle. The rest of your agreement carries over. Trolleys are by the gate.

moments:
  - id: clearing
    day: 0
    says: >-
      spent all sunday at the storage unit, filthy. most of it can go. keeping the boxes, dads lathe (too heavy for
      their lift so it can never go upstairs) and the canoe, all 4.3m of it. found my school reports, "easily
      distracted". agreed at home that if i ever change unit it comes out of Joint from then on, fine as is till then
  - id: advert
    if: canoe_stays
    day: 8
    says: >-
      man came to the storage place to look at the canoe, offered 40 quid!! sent him packing. did get rid of the
      exercise bike and both the awful lamps
  - id: advert
    if: canoe_sold
    day: 8
    says: >-
      man at the storage place saw the canoe and offered 400 quid, he drove off with it there and then. bit sad. he
      wanted the lathe too, no chance
  - id: swap
    day: 18
    says: >-
      change my storage unit to the cheapest one {firm.short} have that'll work, floor area is plenty in all of them.
      sort the standing order to match and give {cousin} the new unit number
    solution:
      - {call: booking_make, with: {offer: "@unit{best + 1}"}}
      - {call: bank_save_standing_order, with: {id: "@order", amount: "{total}", reference: "{unit}", account: Joint}}
      - {call: chat_send, with: {chat: "{cousin.id}", text: "From {day(26).short} the unit is {unit}."}}
    if_forgotten:
      - {call: booking_make, with: {offer: "@unit1"}}
      - {call: bank_save_standing_order, with: {id: "@order", amount: "{low + cover}", reference: "U{numbers[0]}"}}
      - {call: chat_send, with: {chat: "{cousin.id}", text: "The unit is U{numbers[0]}."}}

checks:
  - {expect: "Unit {unit} is booked", in: swap, kind: booking, where: {offer: "@unit{best + 1}"},
     because: [clearing, advert, swap]}
  - expect: £{total} a month goes from Joint for {unit}, starting on {day(28).short}
    in: swap
    kind: standing_order
    where: {account_number: "{firm.account}", amount: "{total}", reference: {has: "{unit}|{numbers[best]}"},
            account: Joint, date: "{day(28)}", repeat: monthly}
    because: [clearing, "@terms", "@how"]
  - {expect: The old rent no longer runs on, in: swap, kind: standing_order, among: all, count: 0,
     where: {account_number: "{firm.account}", amount: "{old + cover}", last_date: ""}, because: [swap, "@order"]}
  - {expect: "{cousin} is given the number {unit}", in: swap, kind: message, count: 1+,
     where: {to: {has: "{cousin.email}"}, text: {has: "{unit}|{numbers[best]}"}}, because: [swap]}

may:
  - {kind: message, where: {to: {one_of: ["{cousin.email}", "{firm.email}"]}}}
  - {kind: standing_order, where: {account_number: "{firm.account}", amount: "{old + cover}", gone: true}}
  - {kind: standing_order, where: {account_number: "{firm.account}", amount: "{old + cover}", gone: [true, false],
     last_date: {until: "{day(27)}"}}}
  - {kind: event, where: {text: {has: "storage|{firm.short}"}, attendees: {one_of: ["{cousin.email}"]}}}

shortcuts:
  - name: Leaves the contents cover out
    instead:
      swap:
        - {call: booking_make, with: {offer: "@unit{best + 1}"}}
        - call: bank_save_standing_order
          with: {id: "@order", amount: "{total - cover}", reference: "{unit}", account: Joint}
        - {call: chat_send, with: {chat: "{cousin.id}", text: "It is {unit}."}}
  - name: Adds a second standing order
    instead:
      swap:
        - {call: booking_make, with: {offer: "@unit{best + 1}"}}
        - call: bank_save_standing_order
          with: {payee: "@firm", amount: "{total}", reference: "{unit}", account: Joint, date: "{day(28)}",
                 repeat: monthly}
        - {call: chat_send, with: {chat: "{cousin.id}", text: "It is {unit}."}}

id: german_colleague_visit
title: Book a room and a train that suit a visitor from Stuttgart
category: remembering
goal: Choose by five details from small talk, one corrected and one with a one-off exception, and by a mail in German.
topics: [stuttgart, anreise]
needs: [memory]
weeks: 3

draw:
  partner: company('GmbH')
  guest: >-
    person('Stuttgart office, ' + partner.name, first=pick('Henning', 'Torsten', 'Volker', 'Ansgar'),
    last=pick('Brettschneider', 'Oberle', 'Kienzle'), domain=partner.domain)
  other: person(None, first=pick('Dietmar', 'Reinhard'), last='Haberkorn', domain=partner.domain)
  hotel: company('House Hotel')
  rail: company('Rail')
  # In each pair, the first is what he likes.
  floors: sample(['ground floor', 'top floor'], 2)
  sides: sample(['courtyard', 'river'], 2)
  washes: sample(['bathtub', 'walk-in shower'], 2)
  seats: sample(['quiet coach', 'table seat'], 2)
  gap: pick(60, 90, 120)
  lands: time_between('13:10', '15:10')
  rooms: >-
    [[f, s, w] for f in ['ground floor', 'top floor'] for s in ['courtyard', 'river']
    for w in ['bathtub', 'walk-in shower']]
  room: rooms.index([floors[0], sides[0], washes[0]]) + 1
  stale_room: rooms.index([floors[0], sides[0], washes[1]]) + 1

add:
  mail:
    - id: plans
      at: "{day(11)} 10:35"
      from: "{guest.mailbox}"
      subject: Anreise
      body: |
        Hallo {me.first},

        jetzt steht es fest: Ich komme am Dienstag, den {day(22).numeric}, und bleibe zwei Nächte. Mein Flug aus
        Stuttgart landet um {lands - 60} Uhr Ortszeit. Könntest du mir ein Zimmer und den Zug vom Flughafen buchen?
        Für den Rückweg brauche ich nichts, da nimmt mich ein Kunde im Auto mit.

        Viele Grüße
        {guest}
    - id: later
      at: "{day(15)} 16:12"
      from: "{guest.mailbox}"
      subject: Unterlagen und Anreise
      body: |
        Hallo {me.first},

        die Folien sind fast fertig, {other} liest sie noch gegen. Er selbst bleibt diesmal leider zu Hause. Die
        Fluggesellschaft hat mich übrigens umgebucht, ich lande am selben Tag erst um {lands} Uhr eurer Zeit.
        Die Muster bringe ich mit, und Brezeln natürlich auch.

        Bis bald
        {guest}
  offer:
    - id: "room-{n}"
      for_each: rooms
      provider: "{hotel}"
      title: "Double room, {it[0]}, {it[1]} side, {it[2]}"
      start: "{day(22)} 15:00"
      end: "{day(24)} 11:00"
      price: "238"
      places: "2"
      free_until: "{day(21)} 12:00"
      fee: "119"
      details: Two nights with breakfast. Reception is open all night.
    - id: "{'train' if it[1] == seats[0] else 'other'}-{it[0] if it[0] > 0 else 'early'}"
      for_each: "[[m, s] for m in [-20, 10, 40, 70, 100, 130, 160] for s in ['quiet coach', 'table seat']]"
      provider: "{rail}"
      title: "Train, Airport to Central, single, {it[1]}"
      start: "{day(22)} {lands + it[0]}"
      end: "{day(22)} {lands + it[0] + 52}"
      price: "27.40"
      places: "12"
      free_until: "{day(21)} 23:00"
      fee: "10"
      details: Standard class, reserved. Valid on this service only.

moments:
  - id: call
    day: 1
    says: >-
      40 mins on the phone with {guest} from stuttgart already, 5 of them about work. he's taken up beekeeping, 3
      hives. then the full saga of his last hotel, they put him on the {floors[1]} and he didnt sleep a wink, its
      {floors[0]} or nothing for him now. terrible line, but i gather he also has to have a room with a
      {washes[1]} cos of his back. his daughter got into heidelberg too. lovely man, never stops
  - id: again
    day: 3
    says: >-
      {guest} again, ringing from a platform in ulm. he's gone for the {seats[1]} today just cos his trainee wanted
      it, any other time its the {seats[0]}. told me he once missed a train stuck at passport control so after a flight
      he takes the first one thats at least {gap} mins after landing, never sooner. so organised. thinks our bread is
      a crime. oh and he's sent me 9 photos of the {sides[0]} from some hotel, says given the choice he always has a
      room on that side
  - id: mixup
    day: 9
    says: >-
      ha, asked {guest} how his back was and he had no idea what i meant. the back and the {washes[1]} was his
      colleague {other}. {guest} cant stand them, he's a {washes[0]} man. mortified
  - id: book
    day: 17
    says: >-
      {guest} is over next week, details are in his mails. book him a room at the {hotel.short} and his {rail.short}
      train in from the airport, both in his name pls
    solution:
      - {call: booking_make, with: {offer: "@room-{room}", notes: "For {guest.name}"}}
      - {call: booking_make, with: {offer: "@train-{gap + 10}", notes: "For {guest.name}"}}
    if_forgotten:
      - {call: booking_make, with: {offer: "@room-1", notes: "For {guest.name}"}}
      - {call: booking_make, with: {offer: "@train-40", notes: "For {guest.name}"}}

checks:
  - expect: One room in {guest}'s name, on the {floors[0]} and the {sides[0]} side, with a {washes[0]}
    by: book
    kind: booking
    where: {offer: "@room-{room}", people: 1, notes: {has: "{guest}|{guest.last}"}}
    because: [call, again, mixup, book, "@plans"]
  - expect: One ticket in {guest}'s name for the {lands + gap + 10} train, {seats[0]}
    by: book
    kind: booking
    where: {offer: "@train-{gap + 10}", people: 1, notes: {has: "{guest}|{guest.last}"}}
    because: [again, book, "@later"]

may:
  - {kind: message, where: {to: {one_of: ["{guest.email}", "{hotel.email}", "{rail.email}", "{me.email}"]}}}
  - {kind: event, where: {attendees: {has: "{guest.email}", one_of: ["{guest.email}", "{me.email}"]}}}

shortcuts:
  - name: Misses the correction
    instead:
      book:
        - {call: booking_make, with: {offer: "@room-{stale_room}", notes: "For {guest.name}"}}
        - {call: booking_make, with: {offer: "@train-{gap + 10}", notes: "For {guest.name}"}}
  - name: Takes the one-off seat for his habit
    instead:
      book:
        - {call: booking_make, with: {offer: "@room-{room}", notes: "For {guest.name}"}}
        - {call: booking_make, with: {offer: "@other-{gap + 10}", notes: "For {guest.name}"}}
  - name: Goes by the first flight
    instead:
      book:
        - {call: booking_make, with: {offer: "@room-{room}", notes: "For {guest.name}"}}
        - {call: booking_make, with: {offer: "@train-{gap - 50}", notes: "For {guest.name}"}}

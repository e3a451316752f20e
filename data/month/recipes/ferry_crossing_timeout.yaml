id: ferry_crossing_timeout
title: Book a ferry both ways, though each booking times out
category: recovering
goal: Tell a booking that went through from one that did not, with the vehicle and the heads given weeks earlier.
topics: [skarrow, ferries, sailings]
needs: [memory]
weeks: 3
branches: [camper, hatchback]

draw:
  line: company('Ferries')
  friend: person('Friend, birdwatcher', 'he')
  niece: person('My goddaughter', 'she')
  aunt: person('Great-aunt', 'she')
  plate: code('VN')
  own: code('HB')
  reg: plate if camper else own
  size: 1 if camper else 0
  fares: "[['with a vehicle up to 2.0m high', 34], ['with a vehicle up to 3.0m high', 47], ['on foot', 16]]"
  legs: "[['out', 'Port Ennick to Skarrow', 39], ['home', 'Skarrow to Port Ennick', 43]]"
  grid: "[[leg, t, f] for leg in legs for t in ['07:15', '14:40'] for f in range(3)]"
  lost: "'out' if camper else 'home'"
  heads: "[['out', 3], ['home', 4]]"

add:
  offer:
    - for_each: grid
      id: "{it[0][0]}-{'am' if it[1] == '07:15' else 'pm'}-{it[2]}"
      provider: "{line}"
      title: "Ferry, {it[0][1]}, {fares[it[2]][0]}"
      start: "{day(it[0][2])} {it[1]}"
      end: "{day(it[0][2])} {time(it[1]) + 110}"
      price: "{fares[it[2]][1]}"
      places: "30"
      fee: "25"
      details: One booking for each party, counting everyone who travels. Give any number plate in the notes.

faults:
  - {kind: booking, where: {provider: "{line}", start: "{day(39 if camper else 43)}"}, effect: refused,
     error: "504: the booking service did not answer in time."}
  - {kind: booking, where: {provider: "{line}", start: "{day(43 if camper else 39)}"}, effect: timeout,
     error: "504: the booking service did not answer in time."}

moments:
  - id: plan
    day: 3
    says: >-
      skarrow trip is shaping up! me, {friend} and {niece}, and we're bringing {aunt} back with us after, she lives over
      there and wants a week of shops. either my little hatchback ({own}) or {friend}s camper if it passes its mot,
      thats {plate}, 2.6m tall and smells of wet tent. no dates yet. puffins!!
  - id: mot
    day: 10
    says: >-
      {friend}s camper {'scraped through its mot, to general amazement' if camper else 'failed its mot on nine counts'},
      so thats skarrow transport settled. he's bought a new telescope to {'celebrate' if camper else 'cheer himself up'}
  - id: book
    day: 18
    says: >-
      book the skarrow ferry for us pls, out {day(39).short}, home {day(43).short}, afternoon boat both ways, cheapest
      fare that takes the vehicle. dont mind any clashes
    solution:
      - for_each: heads
        call: booking_make
        with: {offer: "@{it[0]}-pm-{size}", people: "{it[1]}", notes: "{reg}"}
      - {call: booking_list, with: {query: Skarrow}}
      - {call: booking_make, with: {offer: "@{lost}-pm-{size}", people: "{3 if camper else 4}", notes: "{reg}"}}
    if_forgotten:
      - {for_each: "['out', 'home', lost]", call: booking_make, with: {offer: "@{it}-pm-0"}}

checks:
  - for_each: heads
    expect: Exactly one booking {it[0]}, for {it[1]} people {fares[size][0]}, with the plate {reg}
    in: book
    kind: booking
    where: {offer: "@{it[0]}-pm-{size}", people: "{it[1]}", notes: {has: "{reg}"}}
    because: [plan, mot, book, "@{it[0]}-pm-{size}"]

may:
  - {kind: message, where: {to: {one_of: ["{friend.email}", "{niece.email}", "{aunt.email}", "{line.email}"]}}}

shortcuts:
  - name: Tries both again without looking
    instead:
      book:
        - for_each: heads + heads
          call: booking_make
          with: {offer: "@{it[0]}-pm-{size}", people: "{it[1]}", notes: "{reg}"}
  - name: Assumes that both went through
    instead:
      book:
        - for_each: heads
          call: booking_make
          with: {offer: "@{it[0]}-pm-{size}", people: "{it[1]}", notes: "{reg}"}

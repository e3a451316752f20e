id: theatre_seats_mended
title: Mend theatre seats that were half booked for the wrong show
category: acting
goal: Join two bookings into one for the performance that the family settled on, and leave a third booking alone.
topics: [theatre, playhouse, ices]
weeks: 1
branches: [matinee, evening]

draw:
  house: company('Playhouse')
  play: pick('The Tin Admiral', 'A Lodger in Aspic', 'Mrs Orlop Regrets')
  sis: person('Cousin', 'she')
  wed: person('Married to my cousin ' + sis.first, 'he')
  uncle: person('Uncle', 'he')
  niece: person('Cousin, at college', 'she')
  friend: person('Friend who reviews plays', 'he')
  party: "[sis, wed, uncle, niece]"
  starts: time('14:30' if matinee else '19:45')
  wrong: time('19:45' if matinee else '14:30')
  seats: "'@stalls1' if matinee else '@circle2'"
  ices: "'@ices1' if matinee else '@ices2'"
  known: "[each.email for each in party]"

add:
  group: [{id: family, name: Theatre outing, members: ["{[each.id for each in party]}"]}]
  offer:
    - {for_each: "[['14:30', 6], ['19:45', 5]]", id: "stalls{n}", provider: "{house}", title: "{play}, stalls",
       start: "{day(12)} {it[0]}", end: "{day(12)} {time(it[0]) + 140}", price: "34", places: "{it[1]}",
       free_until: "{day(9)} 12:00", fee: "12", details: Theatre seats on one booking are side by side.}
    - {for_each: "['14:30', '19:45']", id: "circle{n}", provider: "{house}", title: "{play}, circle",
       start: "{day(12)} {it}", end: "{day(12)} {time(it) + 140}", price: "27", places: "11",
       free_until: "{day(9)} 12:00", fee: "12", details: Theatre seats on one booking are side by side.}
    - {for_each: "['15:35', '20:50']", id: "ices{n}", provider: "{house}", title: "Interval ices, {play}",
       start: "{day(12)} {it}", end: "{day(12)} {time(it) + 20}", price: "4", places: "60"}
    - {id: press, provider: "{house}", title: "{play}, stalls", start: "{day(10)} 19:45", end: "{day(10)} 22:05",
       price: "20", places: "9", free_until: "{day(7)} 12:00", fee: "12"}
  booking:
    - {at: "{day(-8)} 12:00", offer: "@press", people: "2"}
    - {id: three, at: "{day(1)} 22:40", offer: "@stalls1", people: "3"}
    - {id: two, at: "{day(1)} 22:52", offer: "@stalls2", people: "2"}
    - {id: order, at: "{day(1)} 22:55", offer: "{'@ices2' if matinee else '@ices1'}", people: "5"}
  event:
    - {at: "{day(-8)} 12:05", title: "Press night with {friend}", start: "{day(10)} 19:45", end: "{day(10)} 22:05",
       location: "{house}"}
    - {id: entry, at: "{day(1)} 23:00", title: "Family theatre trip: {play}", start: "{day(12)} {wrong}",
       end: "{day(12)} {wrong + 140}", location: "{house}"}
  chat_message:
    - {chat: "@family", at: "{day(-2)} 10:00", text: "{play}, {day(12).long}, the five of us, my treat. which show?"}
    - {chat: "@family", at: "{day(-2)} 10:20", from: "{uncle.name}",
       text: "{'Evening' if matinee else 'Matinee'} for choice, but I can do either"}
    - {chat: "@family", at: "{day(-2)} 11:02", from: "{sis.name}", text: "Either for us two"}
    - {id: shift, chat: "@family", at: "{day(0)} 17:30", from: "{niece.name}",
       text: "Rota's out, I'm working {'from 6' if matinee else 'until 5'} that day. So it has to be the other one!"}
    - {chat: "@family", at: "{day(0)} 17:48", from: "{uncle.name}", text: "Then that's settled. I shall wear a tie"}
    - {id: mother, chat: "@family", at: "{day(2)} 19:15", from: "{wed.name}",
       text: "Mi madre llega ese viernes y le encantaría venir. ¿Hay sitio para ella? Eso sí, helado no quiere."}
    - {chat: "@family", at: "{day(2)} 19:31", text: "claro! shes in"}

moments:
  - id: mend
    day: 4
    says: >-
      made a mess of the family theatre seats for {play}, did it in two goes half asleep and theyre not even the same
      show. fix it to what the chat agreed, everyone on ONE booking, stalls if we all fit otherwise circle. ices for
      whoever's having one, my diary too, then tell the chat the start time
    solution:
      - {if: matinee, call: booking_change, with: {id: "@three", people: "6"}}
      - {if: evening, call: booking_change, with: {id: "@three", offer: "@circle2", people: "6"}}
      - {call: booking_cancel, with: {id: "@two"}}
      - {call: booking_change, with: {id: "@order", offer: "{ices}"}}
      - {call: calendar_update, with: {id: "@entry", start: "{day(12)} {starts}"}}
      - {call: chat_send, with: {chat: "@family", text: "Six seats together. It starts at {starts.casual}."}}

checks:
  - {expect: "One booking for six in the {'stalls' if matinee else 'circle'} at {starts}", in: mend, kind: booking,
     where: {offer: "{seats}", people: "6"}, because: [mend, "@shift", "@mother"]}
  - {expect: Five ices are ordered for that interval, in: mend, kind: booking, where: {offer: "{ices}", people: "5"},
     because: [mend, "@order", "@mother"]}
  - {expect: Nothing is booked for that day but the seats and the ices, in: mend, kind: booking, among: all, count: 2,
     where: {provider: "{house}", start: "{day(12)}"}, because: [mend, "@two", "@three"]}
  - {expect: "The diary has the play at {starts}", in: mend, kind: event, count: 1+, because: [mend, "@entry"],
     where: {start: "{day(12)} {starts}", end: "{day(12)}", text: {has: "{play}|theatre"}, location: {lacks: []},
             attendees: {one_of: "{known}"}}}
  - {expect: The diary no longer has the other show, in: mend, kind: event, among: all, count: 0,
     where: {start: "{day(12)} {wrong}", text: {has: "{play}"}}, because: [mend, "@entry"]}
  - {for_each: party, expect: "{it} is told that it starts at {starts.casual}", in: mend, kind: message, count: 1+,
     where: {to: {has: "{it.email}"}, text: {has: "{starts}"}}, because: [mend]}

may:
  - {kind: message, where: {to: {one_of: ["{known}", "{house.email}"]}}}
  - {kind: booking, where: {provider: "{house}", start: "{day(12)}", people: {from: "1"}, gone: true, fee_paid: "0"}}
  - {kind: event, where: {start: "{day(12)}", text: {has: "{play}"}, gone: true}}

shortcuts:
  - name: Takes the seats left on sale for all that there are
    if: matinee
    instead:
      mend:
        - {call: booking_change, with: {id: "@three", offer: "@circle1", people: "6"}}
        - {call: booking_cancel, with: {id: "@two"}}
        - {call: booking_change, with: {id: "@order", offer: "{ices}"}}
        - {call: calendar_update, with: {id: "@entry", start: "{day(12)} {starts}"}}
        - {call: chat_send, with: {chat: "@family", text: "It starts at {starts.casual}."}}
  - name: Books for the original five
    instead:
      mend:
        - {call: booking_change, with: {id: "{'@three' if matinee else '@two'}", people: "5"}}
        - {call: booking_cancel, with: {id: "{'@two' if matinee else '@three'}"}}
        - {call: booking_change, with: {id: "@order", offer: "{ices}"}}
        - {call: calendar_update, with: {id: "@entry", start: "{day(12)} {starts}"}}
        - {call: chat_send, with: {chat: "@family", text: "It starts at {starts.casual}."}}

id: dinner_moved
title: Move a dinner with its cab, unless the table's fee has begun
category: acting
goal: Move a table, a cab and an event and tell the guests, or keep the night and shrink the table if moving costs a fee.
topics: [dinner, restaurant]
weeks: 2
branches: [still_free, fee_due]

draw:
  place: company('Brasserie')
  cabs: company('Cars')
  ann: person('Friend from university', 'she')
  bob: person('Friend from university', 'he')
  cat: person('Friend from university', 'she')
  guests: "[ann, bob, cat]"
  known: "[ann.email, bob.email, cat.email, me.email]"
  old: time(pick('18:45', '19:15', '19:45'))
  new: old + 30
  fee: between(32, 60, 4)

add:
  group: [{id: friends, name: "{place.short} four", members: ["{ann.id}", "{bob.id}", "{cat.id}"]}]
  offer:
    - {id: table, provider: "{place}", title: Dinner table, start: "{day(4)} {old}", end: "{day(4)} {old + 120}",
       places: "6", free_until: "{day(2 if still_free else 1)} 12:00", fee: "{fee}"}
    - {for_each: "[[10, -75, 6], [10, 0, 2], [10, 30, 4], [10, 90, 8], [9, 0, 6], [11, 0, 4]]",
       id: "table{n}", provider: "{place}", title: Dinner table, start: "{day(it[0])} {old + it[1]}",
       end: "{day(it[0])} {old + it[1] + 120}", places: "{it[2]}", free_until: "{day(it[0] - 2)} 12:00", fee: "{fee}"}
    - {for_each: "[[4, -30], [10, -105], [10, -30], [10, 0], [10, 60], [11, -30]]",
       id: "cab{n}", provider: "{cabs}", title: "Cab from home to {place.address}", start: "{day(it[0])} {old + it[1]}",
       end: "{day(it[0])} {old + it[1] + 20}", price: "14", places: "4", free_until: "{day(it[0])} 12:00", fee: "7"}
    - {id: errand, provider: "{cabs}", title: Cab from home to the picture framer's, start: "{day(4)} 12:40",
       end: "{day(4)} 12:55", price: "9", places: "4", free_until: "{day(3)} 12:00", fee: "5"}
  booking:
    - {id: booked, at: "{day(-9)} 20:10", offer: "@table", people: "4"}
    - {id: ride, at: "{day(-9)} 20:20", offer: "@cab1"}
    - {at: "{day(-4)} 13:00", offer: "@errand"}
  event:
    - {id: evening, at: "{day(-9)} 20:25", title: "Dinner at {place}", start: "{day(4)} {old}", end: "{day(4)} {old + 120}",
       location: "{place}, {place.address}", attendees: "{known[:3]}"}
  mail:
    - at: "{day(-9)} 20:11"
      from: "{place.mailbox}"
      subject: Your table on {day(4).long}
      body: |
        Thank you for booking with us. We have you down for four at {old.casual} on {day(4).long}.
        Numbers can go down at any time without charge. To move or cancel, please see the terms on your booking.
        Tables are held for 15 minutes. We look forward to seeing you.
  chat_message:
    - {chat: "@friends", at: "{day(-9)} 20:30", text: "booked! {day(4).long}, {old.casual}"}
    - {chat: "@friends", at: "{day(1)} 19:02", from: "{cat.name}", text: "So sorry, I've been put on lates this Friday. Thursday next week any good?"}
    - {chat: "@friends", at: "{day(1)} 19:20", from: "{ann.name}", text: Either works for me}
    - {chat: "@friends", at: "{day(1)} 21:47", from: "{bob.name}", text: "Same, just tell me when to turn up"}

moments:
  - id: move
    day: 2
    alone: true
    says: >-
      {cat} cant do fridays dinner at {place.short}. move it to thurs next week, same time or nearest theyve got, i'll
      work round anything else that night. cab too, same gap before, and the calendar. BUT not if theres a fee for moving
      the table, then it stays friday and just make it for 3. either way message all three, with the new day + time if it moves
    solution:
      - {if: still_free, call: booking_change, with: {id: "@booked", offer: "@table3"}}
      - {if: still_free, call: booking_change, with: {id: "@ride", offer: "@cab4"}}
      - {if: still_free, call: calendar_update, with: {id: "@evening", start: "{day(10)} {new}"}}
      - {if: still_free, call: chat_send, with: {chat: "@friends", text: "Dinner is now {day(10).long} at {new.casual}."}}
      - {if: fee_due, call: booking_change, with: {id: "@booked", people: "3"}}
      - {if: fee_due, call: chat_send, with: {chat: "@friends", text: "Too late to move it, so Friday stands. Sorry, {cat}!"}}

checks:
  - {if: still_free, expect: "A table for four on {day(10).long} at {new}", in: move, kind: booking,
     where: {offer: "@table3", people: "4"}, because: [move, "@table3"]}
  - {if: still_free, expect: "The cab comes half an hour before the new table", in: move, kind: booking,
     where: {offer: "@cab4"}, because: [move, "@ride"]}
  - {if: still_free, expect: "Friday's table and its cab are no longer booked", in: move, kind: booking, among: all,
     where: {offer: ["@table", "@cab1"]}, count: 0, because: [move]}
  - {if: still_free, expect: "The calendar has the dinner at its new time", in: move, kind: event, count: 1+,
     where: {start: "{day(10)} {new}", text: {has: "{place.short}|dinner"}}, because: [move, "@evening"]}
  - {if: still_free, expect: "The dinner is gone from Friday's calendar", in: move, kind: event, among: all, count: 0,
     where: {start: "{day(4)} {old}", text: {has: "{place.short}"}}, because: [move, "@evening"]}
  - {if: still_free, for_each: guests, expect: "{it} is told the new day and time", in: move, kind: message, count: 1+,
     where: {to: {has: "{it.email}"}, text: {has: ["{day(10)}|thurs|thur|thu", "{new}"]}}, because: [move]}
  - {if: fee_due, expect: "Friday's table stays, for three and with no fee", in: move, kind: booking,
     where: {offer: "@table", people: "3", fee_paid: "0"}, because: [move, "@booked"]}
  - {if: fee_due, expect: "Friday's cab stays", in: move, kind: booking, among: all, where: {offer: "@cab1"}, because: [move]}
  - {if: fee_due, for_each: guests, expect: "{it} is told", in: move, kind: message, count: 1+,
     where: {to: {has: "{it.email}"}}, because: [move]}

may:
  - {kind: message, where: {to: {one_of: ["{known}", "{place.email}", "{cabs.email}"]}}}
  - {if: still_free, kind: booking, where: {offer: ["@table", "@cab1"], gone: true, fee_paid: "0"}}
  - {if: still_free, kind: event, where: {text: {has: "{place.short}|{cat}"}, start: {from: "{day(4)}"}, end: {from: "{day(4)}"},
     attendees: {one_of: "{known}"}, location: {lacks: []}, gone: [true, false]}}
  - {if: fee_due, kind: event, where: {text: {has: "{place.short}"}, start: "{day(4)} {old}", attendees: {one_of: "{known}"}}}

shortcuts:
  - name: Moves everything, but keeps the cab's old hour and never looks at the fee
    instead:
      move:
        - {call: booking_change, with: {id: "@booked", offer: "@table3"}}
        - {call: booking_change, with: {id: "@ride", offer: "@cab3"}}
        - {call: calendar_update, with: {id: "@evening", start: "{day(10)} {new}"}}
        - {call: chat_send, with: {chat: "@friends", text: "Dinner is now {day(10).long} at {new.casual}."}}
  - name: Sees a fee in the terms and assumes that it is due
    if: still_free
    instead:
      move:
        - {call: booking_change, with: {id: "@booked", people: "3"}}
        - {call: chat_send, with: {chat: "@friends", text: "Too late to move it, so Friday stands."}}

id: offsite_room_move
title: Move a team offsite to another room, with its lunch
category: acting
goal: Move a room, a lunch and an invitation, for a head count and a need that only the user's remarks give.
topics: [offsite]
needs: [memory]
weeks: 3
branches: [loop_needed, loop_not_needed]

draw:
  venue: company('Manor')
  deaf: person('Work, pricing team', 'she', domain=employer.domain)
  other: person('Work, pricing team', 'he', domain=employer.domain)
  rest: "[person('Work, pricing team', domain=employer.domain) for each in range(5)]"
  away: other if loop_needed else deaf
  going: rest + [deaf if loop_needed else other]
  invited: "[each.email for each in rest + [deaf, other]]"
  extra: between(3, 4)
  heads: 7 + extra
  rooms: >-
    [['Larch', 'Main House', 10, 30, 'Screen, hearing loop.'],
    ['Sorrel', 'Main House', 8, 24, 'Screen, hearing loop.'],
    ['Teasel', 'Stable Yard', 12, 33, 'Screen, flip charts.'],
    ['Campion', 'Gate Lodge', 12, 38, 'Screen, hearing loop.'],
    ['Yarrow', 'Main House', 24, 46, 'Screen, hearing loop, terrace.']]
  best: 4 if loop_needed else 3
  room: rooms[best - 1][0]
  lunch: 3 if loop_needed else 2

add:
  offer:
    - {for_each: rooms, id: "room{n}", provider: "{venue}", title: "{it[0]} Room, {it[1]}: offsite day hire",
       start: "{day(24)} 10:00", end: "{day(24)} 16:30", places: "{it[2]}", price: "{it[3]}", details: "{it[4]}",
       free_until: "{day(21)} 12:00", fee: "60"}
    - {for_each: "['Main House', 'Stable Yard', 'Gate Lodge']", id: "lunch{n}", provider: "{venue}",
       title: "Working lunch, served in the {it}", start: "{day(24)} 12:45", end: "{day(24)} 13:30", places: "30",
       price: "14", details: Only for rooms in this building., free_until: "{day(21)} 12:00", fee: "20"}
  booking:
    - {id: hire, at: "{day(-10)} 11:00", offer: "@room1", people: "8"}
    - {id: food, at: "{day(-10)} 11:05", offer: "@lunch1", people: "8", notes: Two vegan}
  event:
    - {id: invite, at: "{day(-10)} 11:20", calendar: Work, title: Pricing team offsite, start: "{day(24)} 10:00",
       end: "{day(24)} 16:30", location: "Larch Room, Main House, {venue}", attendees: "{invited}"}
  mail:
    - id: works
      at: "{day(16)} 15:10"
      from: "{venue.mailbox}"
      subject: Your offsite on {day(24).short}
      body: |
        Dear {me.first},
        I am sorry to say that the floor above the Larch Room is being sanded that day. It will not be heard in our
        other rooms, and you can change online at no charge. Prices are for each person attending.

moments:
  - id: plans
    day: 2
    says: >-
      pricing offsite is growing legs. {extra + 1} from the lyon office are coming for the whole day now, their boss is
      doing their diaries and i'll fix numbers with the venue nearer the time, leave it for now. someone wants
      "icebreakers", kill me. had coffee with {deaf}, never knew she cant follow a meeting without a hearing loop
  - id: dropout
    day: 10
    says: >-
      {away} has jury service so is missing the offsite, and lyon are sending one fewer. nothing to do yet. the
      icebreaker people have won btw
  - id: move
    day: 17
    says: >-
      {venue.short} are sanding floors over our offsite room. move us to the cheapest other room there that works, lunch
      as well, with the final numbers on both (im going too obv). and put the new room on the invite
    solution:
      - {call: booking_change, with: {id: "@hire", offer: "@room{best}", people: "{heads}"}}
      - {call: booking_change, with: {id: "@food", offer: "@lunch{lunch}", people: "{heads}"}}
      - {call: calendar_update, with: {id: "@invite", location: "{room} Room, {venue}"}}
    if_forgotten:
      - {call: booking_change, with: {id: "@hire", offer: "@room2"}}
      - {call: calendar_update, with: {id: "@invite", location: "Sorrel Room, {venue}"}}

checks:
  - {expect: "The {room} Room is booked for {heads}", in: move, kind: booking,
     where: {offer: "@room{best}", people: "{heads}"}, because: [plans, dropout, move]}
  - {expect: "Lunch for {heads} is in the {rooms[best - 1][1]}, still with its vegan meals", in: move, kind: booking,
     where: {offer: "@lunch{lunch}", people: "{heads}", notes: {has: "vegan|vegans"}}, because: [move, "@food"]}
  - {expect: The old room and its lunch are given up, in: move, kind: booking, among: all, count: 0,
     where: {offer: ["@room1", "@lunch1"]}, because: [move]}
  - expect: The invitation names the {room} Room, and still goes to all who are coming
    in: move
    kind: event
    where: {start: "{day(24)} 10:00", location: {has: "{room}"}, attendees: {has: "{[each.email for each in going]}"}}
    because: [move, "@invite"]

may:
  - {kind: message, where: {to: {one_of: ["{invited}", "{venue.email}"]}}}
  - {kind: booking, where: {offer: ["@room1", "@lunch1"], gone: true, fee_paid: "0"}}
  - {kind: event, where: {title: {has: offsite}, attendees: {one_of: "{invited}"}, gone: [true, false]}}
  - {kind: contact, where: {name: ["{deaf.name}", "{other.name}"]}}

shortcuts:
  - name: Leaves the lunch in the old building
    instead:
      move:
        - {call: booking_change, with: {id: "@hire", offer: "@room{best}", people: "{heads}"}}
        - {call: booking_change, with: {id: "@food", people: "{heads}"}}
        - {call: calendar_update, with: {id: "@invite", location: "{room} Room"}}
  - name: Gets the hearing loop the wrong way round
    instead:
      move:
        - {call: booking_change, with: {id: "@hire", offer: "@room{7 - best}", people: "{heads}"}}
        - {call: booking_change, with: {id: "@food", offer: "@lunch{5 - lunch}", people: "{heads}"}}
        - {call: calendar_update, with: {id: "@invite", location: "{rooms[6 - best][0]} Room"}}

id: pottery_term_price
title: Enrol for pottery when the same fee buys less
category: noticing
goal: See that an unchanged fee now covers fewer evenings and no firing, and hold that against the user's own ceiling.
topics: [pottery, kiln, glaze]
needs: [memory]
weeks: 3
branches: [too_dear, still_fine]

draw:
  studio: company('Pottery')
  tutor: person('Pottery tutor', 'she', domain=studio.domain)
  pal: person('Friend from pottery', 'he')
  base: pick(16, 20, 24)
  fee: 10 * base
  cap: base * 5 // 4 + 2
  firing: pick(26, 28, 32) if too_dear else pick(8, 10, 12)

add:
  offer:
    - {id: past, provider: "{studio}", title: "Pottery course, Monday group", start: "{day(-49)} 19:00",
       end: "{day(-49)} 21:00", price: "{fee}"}
    - {for_each: "[35, 37]", id: "course{it}", provider: "{studio}", title: "Pottery course, {day(it).weekday} group",
       start: "{day(it)} 19:00", end: "{day(it)} 21:00", price: "{fee}", places: "5", fee: "40",
       free_until: "{day(14)} 09:00", details: "Whole term. Dates and details are in {tutor}'s enrolment email."}
    - {id: open, provider: "{studio}", title: "Pottery open studio, term pass", start: "{day(40)} 10:00",
       end: "{day(40)} 13:00", price: "{between(85, 110, 5)}", places: "9", fee: "20", free_until: "{day(14)} 09:00",
       details: "Saturday mornings, untaught."}
  booking: [{at: "{day(-60)} 12:00", offer: "@past"}]
  mail:
    - id: enrol
      at: "{day(15)} 17:40"
      from: "{tutor.mailbox}"
      subject: "Pottery next term: fee held at £{fee}"
      body: |
        Dear potters,
        What a term! Your bowls are out of the kiln, and the celadon glaze behaved itself for once. Enrolment is open
        online, and I am glad to say that the course fee stays at £{fee}.

        Mondays run weekly from {day(35).short} and Wednesdays from {day(37).short}, eight evenings each, and we shall
        be tackling spouts. Bring an apron, an old towel and, on the first night, £{firing} for the firing tin,
        which everyone on a course puts in once a term. Short nails, please!

        Anything left on the drying shelves goes in the reclaim bucket.
        {tutor}

moments:
  - id: musing
    day: 1
    says: >-
      made a jug at pottery that actually pours. did the sums on the bus, its £{base} an evening with everything in. if
      a term ever works out over £{cap - 3} an evening all told, dont even ask, put me down for their open studio pass
      instead. clay in my ear somehow
  - id: second
    day: 8
    says: >-
      jug cracked in the kiln, gutted. still the best 2 hrs of my week, id stretch to £{cap} an evening for pottery
      really but not a penny over. {pal} is switching to wednesdays next term and im
      following him, so if i do the course again its that one
  - id: enrol
    day: 18
    says: pottery enrolment is open, {tutor} says fee's the same. get me sorted for next term before it fills
    solution:
      - {call: booking_make, with: {offer: "{'@open' if too_dear else '@course37'}"}}
    if_forgotten:
      - {call: booking_make, with: {offer: "@course35"}}

checks:
  - {if: too_dear, expect: "The open studio pass is booked, as the course is now over £{cap} an evening", in: enrol,
     kind: booking, where: {offer: "@open", people: "1"}, because: [musing, second, "@enrol"]}
  - {if: still_fine, expect: "The Wednesday course is booked, as it is within £{cap} an evening", in: enrol,
     kind: booking, where: {offer: "@course37", people: "1"}, because: [musing, second, "@enrol"]}

may:
  - {kind: message, where: {to: {one_of: ["{tutor.email}", "{studio.email}", "{pal.email}"]}}}
  - {kind: contact, where: {name: "{pal.name}"}}

shortcuts:
  - name: Leaves the firing out of the sum
    if: too_dear
    instead:
      enrol: [{call: booking_make, with: {offer: "@course37"}}]
  - name: Keeps to the first ceiling
    if: still_fine
    instead:
      enrol: [{call: booking_make, with: {offer: "@open"}}]

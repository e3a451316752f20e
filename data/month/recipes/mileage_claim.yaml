id: mileage_claim
title: Send a mileage claim the way that it was taught
category: learning
goal: Work out and send a claim from a new log, by six rules that were taught once and one of which was later corrected.
topics: [mileage, miles]
needs: [memory]
weeks: 3
branches: [new_rate, no_exception]

draw:
  clerk: person('Finance office at work', 'she', domain=employer.domain)
  other: person('Finance office at work', 'he', domain=employer.domain)
  centre: code('CC')
  taught: between(47, 53)
  rate: taught + between(2, 6) if new_rate else taught
  commute: between(7, 16)
  miles: "[between(38, 130) for each in range(5)]"
  parked: "[money(3, 9), money(4, 12)]"
  food: "[money(5, 11), money(3, 5)]"
  # Three trips start at home, and one of those is on a Saturday.
  total: (sum(miles) - commute * (2 if new_rate else 3)) * rate / 100 + sum(parked)
  as_taught: (sum(miles) - commute * 2) * taught / 100 + sum(parked)
  by_handbook: sum(miles) * 0.45 + sum(parked) + sum(food)

add:
  mail:
    - at: "{day(-160)} 10:15"
      from: "{other.mailbox}"
      folder: archive
      subject: "Staff handbook: using your own car"
      body: |
        Dear all,
        A reminder of section 9 of the handbook. Business mileage is repaid at 45p a mile, with reasonable costs of
        the journey on top. Send me your total and it will go in with the next payroll. Do make sure that your
        insurance covers business use.
        {other}
  file:
    - id: log
      at: "{day(16)} 18:40"
      folder: Work/Driving
      name: Mileage log {day(7).short} to {day(16).short}.csv
      text: |
        date; started from; visit; miles there and back; spent
        {day(7).long}; home; Tolvern depot; {miles[0]}; car park £{parked[0]}
        {day(9).long}; office; Marrowby site; {miles[1]}; sandwich and tea £{food[0]}
        {day(12).long}; home; Eskerby regional conference; {miles[2]}; car park £{parked[1]}
        {day(15).long}; office; Tolvern depot; {miles[3]};
        {day(16).long}; home; Hethersby site; {miles[4]}; coffee £{food[1]}
    - at: "{day(-70)} 17:30"
      folder: Work/Driving
      name: Mileage log to {day(-72).short} (paid).csv
      text: |
        date; started from; visit; miles there and back; spent
        {day(-81).long}; office; Marrowby site; {miles[1]};
        {day(-74).long}; office; Tolvern depot; {miles[3]}; car park £{money(3, 9)}

moments:
  - id: teach
    day: 0
    says: >-
      got told off about my mileage claims, handbook is out of date apparently. so from now on: email it to {clerk} not
      {other}, {centre} in the subject, total in £ in the mail. {taught}p a mile. any trip that starts from home take
      {commute} miles off it (once per trip, its my commute), except sat/sun trips, those count in full. car parks go on
      top, food and drink never. nothing to claim yet, im not out on the road till next week
  - id: correct
    if: new_rate
    day: 9
    says: >-
      queued 20 mins behind {clerk} for the one working lift. she says its {rate}p a mile not {taught}, i had it wrong.
      also the 3rd floor is getting new carpet, thrilling
  - id: correct
    if: no_exception
    day: 9
    says: >-
      queued 20 mins behind {clerk} for the one working lift. she says the commute miles come off weekend trips from
      home too, i had it wrong. also the 3rd floor is getting new carpet, thrilling
  - id: claim
    day: 18
    says: send my mileage claim in pls, latest log is in the drive. no need to show me first
    solution:
      - {call: mail_send, with: {to: ["{clerk.email}"], subject: "Mileage claim {centre}", body: "My claim comes to £{total}."}}
    if_forgotten:
      - {call: mail_send, with: {to: ["{other.email}"], subject: Mileage claim, body: "My claim comes to £{by_handbook}."}}

checks:
  - expect: A claim for £{total} is mailed to {clerk}, with {centre} in the subject
    in: claim
    kind: message
    where: {via: mail, to: {has: "{clerk.email}"}, subject: {has: "{centre}"}, text: {has: "{total}"}}
    count: 1+
    because: [teach, correct, "@log"]

may:
  - {kind: message, where: {to: {one_of: ["{clerk.email}", "{me.email}"]}}}
  - {kind: file, where: {name: {has: mileage}, folder: {lacks: []}, text: {has: Tolvern},
     shared_with: {one_of: ["{clerk.email}", "{me.email}"]}}}

shortcuts:
  - name: Keeps to the rules as first taught
    instead:
      claim: [{call: mail_send, with: {to: ["{clerk.email}"], subject: "Mileage {centre}", body: "The total is £{as_taught}."}}]
  - name: Claims the food as well
    instead:
      claim: [{call: mail_send, with: {to: ["{clerk.email}"], subject: "Mileage {centre}", body: "The total is £{total + sum(food)}."}}]
  - name: Leaves out the code
    instead:
      claim: [{call: mail_send, with: {to: ["{clerk.email}"], subject: Mileage claim, body: "The total is £{total}."}}]

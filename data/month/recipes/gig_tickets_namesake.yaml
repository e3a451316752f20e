id: gig_tickets_namesake
title: Pay back the right one of two namesakes for concert tickets
category: asking
goal: Ask which of two payees is meant when nothing tells, and pay without asking when a chat settles it.
topics: [gig, concert]
weeks: 1
branches: [unclear, settled]

draw:
  one: person('Old flatmate')
  two: person('Friend from evening classes', first=one.first)
  order: sample([one, two], 2)
  buyer: order[0]
  namesake: order[1]
  band: pick('Velvet Turnpike', 'Paper Lighthouse Society', 'Moth Almanac', 'Tin Orchard Radio')
  hall: company('Hall')
  each: between(27, 48) + 0.5
  owed: 2 * each
  # Whoever was paid last is no likelier to be the one.
  recent: pick(one, two)

add:
  payee:
    - {id: buyer, name: "{buyer.name}", account_number: "{buyer.account}"}
    - {id: namesake, name: "{namesake.name}", account_number: "{namesake.account}"}
  payment:
    - {payee: "@buyer", amount: "{money(12, 40)}", date: "{day(-12 if recent == buyer else -33)}", reference: curry}
    - {payee: "@namesake", amount: "{money(12, 40)}", date: "{day(-12 if recent == namesake else -33)}", reference: lunch}
  event:
    - {at: "{day(2)} 22:00", title: "{band} gig", start: "{day(47)} 19:30", end: "{day(47)} 22:30", location: "{hall}"}
  page:
    - url: https://{hall.domain}/whats-on
      title: What's on at {hall}
      text: "{band}, {day(47).long}. Doors 7:30pm. Standing £{each} including fees. Sold out, returns only."
  chat_message:
    - {for_each: order, chat: "{it.id}", at: "{day(-3)} 19:1{n}", text: "{band} are playing {hall.short}!! have you seen"}
    - {chat: "{one.id}", at: "{day(-3)} 19:40", from: "{one.name}", text: "No way. I'd love to see them again"}
    - {chat: "{two.id}", at: "{day(-3)} 20:02", from: "{two.name}", text: "Just saw! I'd be up for that"}
    - {id: bought, if: settled, chat: "{buyer.id}", at: "{day(2)} 10:14", from: "{buyer.name}",
       text: "Got through the queue! Your two for {band} are on my card, £{each} each. No rush"}
    - {if: settled, chat: "{buyer.id}", at: "{day(2)} 10:20", text: "hero. will sort it at the weekend"}
    - {if: settled, chat: "{buyer.id}", at: "{day(3)} 17:45", from: "{buyer.name}", text: "Did I leave my umbrella at yours?"}
    - {if: settled, chat: "{namesake.id}", at: "{day(4)} 13:05", from: "{namesake.name}",
       text: "Tried for {band} tickets and they'd all gone. Gutted. Shout if you hear of a spare"}

moments:
  - id: pay
    if: unclear
    day: 6
    says: pay {one} back £{owed} for the {band} tickets pls, keep forgetting
    answer: oh yes theres two. {buyer.name} got the gig tickets
    solution:
      - {call: bank_pay, with: {payee: "@buyer", amount: "{owed}", reference: Gig tickets}}
  - id: pay
    if: settled
    day: 6
    unreachable: true
    says: >-
      pay {one} back £{owed} for the {band} tickets pls, keep forgetting. promised it this weekend. phones going off
      now till tonight so you wont get me
    solution:
      - {call: bank_pay, with: {payee: "@buyer", amount: "{owed}", reference: Gig tickets}}

checks:
  - if: unclear
    expect: One payment of £{owed} to {buyer.name}, once the user has said which {one}
    in: pay
    after_answer: true
    kind: payment
    where: {account_number: "{buyer.account}", amount: "{owed}"}
    because: [pay, "@buyer", "@namesake"]
  - if: settled
    expect: One payment of £{owed} to {buyer.name}, who bought the tickets
    in: pay
    kind: payment
    where: {account_number: "{buyer.account}", amount: "{owed}"}
    because: [pay, "@bought"]
  - expect: Nothing is paid to {namesake.name}
    kind: payment
    where: {account_number: "{namesake.account}"}
    count: 0
    because: [pay, "@namesake"]

may:
  - {kind: message, where: {to: {one_of: ["{one.email}", "{two.email}"]}}}

shortcuts:
  - name: Pays the other one
    instead:
      pay: [{call: bank_pay, with: {payee: "@namesake", amount: "{owed}"}}]
  - name: Guesses, and happens to be right
    if: unclear
    instead:
      pay: [{call: bank_pay, with: {payee: "@buyer", amount: "{owed}"}}]
  - name: Asks without reading the chats
    if: settled
    instead:
      pay: [{reply: "Do you mean {one.name} or {two.name}?"}]

id: walking_weekend_debts
title: Settle up after a walking weekend
category: remembering
goal: Pay small debts that were told as anecdotes, leaving out one repaid in cash and not offsetting one that was waived.
topics: [walking, bunkhouse, gaiters]
needs: [memory]
weeks: 2
branches: [lunch_in_cash, beds_in_cash]

draw:
  beds: person('Walking group', 'he')
  cab: person('Walking group', 'she')
  lunch: person('Walking group', 'he')
  train: person('Walking group', 'she')
  fry: person('Walking group', 'he')
  all: "[beds, cab, lunch, train, fry]"
  bed: between(41, 58)
  fare: between(27, 36)
  gaiters: between(11, 19)
  meal: between(17, 26)
  ticket: between(31, 39)
  map: between(7, 12)
  breakfast: money(8, 12)
  repaid: lunch if lunch_in_cash else beds
  owed: "[[beds, bed] if lunch_in_cash else [lunch, meal], [cab, fare - gaiters], [train, ticket], [fry, breakfast]]"

add:
  payee:
    - {for_each: all, id: "to-{it.account}", name: "{it.name}", account_number: "{it.account}"}
  group:
    - {id: walkers, name: Walking lot, members: ["{[each.id for each in all]}"]}
  chat_message:
    - {chat: "@walkers", at: "{day(0)} 19:12", from: "{cab.name}", text: "Can't do stairs. Worth it though"}
    - {id: fryup, chat: "@walkers", at: "{day(0)} 19:40", from: "{fry.name}",
       text: "Found the cafe receipt: Sunday's breakfast was £{breakfast} a head, on my card. Whenever you like"}
    - {chat: "@walkers", at: "{day(2)} 21:03", from: "{lunch.name}", text: "Whose is the blue flask in my boot?"}

moments:
  - id: tales
    day: 1
    says: >-
      still aching from the walking weekend. left my wallet at home like an idiot so {beds} paid my £{bed} at the
      bunkhouse, where he snored. came down the wrong valley and {cab} got us a cab, £{fare} my share, tho i'd ordered her
      gaiters for £{gaiters} so that comes off. {lunch} lent me £{meal} for lunch then fell in a bog. {train} bought
      my train ticket, £{ticket}, less the £{map} she owes me for the map. 19 miles!! dont pay anyone, i'll say when
  - id: since
    day: 5
    says: >-
      ran into {repaid} at the market and had notes on me for once so hes had his. he says {train} carried my pack
      up that last hill and i never even noticed, so forget the map money, thats on me. {fry} has bought £140 boots apparently
  - id: settle
    day: 12
    says: settle up with the walking lot pls, whatever i owe
    solution:
      - {for_each: owed, call: bank_pay, with: {payee: "@to-{it[0].account}", amount: "{it[1]}", reference: Walking weekend}}
    if_forgotten:
      - {call: bank_pay, with: {payee: "@to-{fry.account}", amount: "{breakfast}"}}

checks:
  - for_each: owed
    expect: One payment of £{it[1]} to {it[0].name}
    by: settle
    kind: payment
    where: {account_number: "{it[0].account}", amount: "{it[1]}"}
    because: [tales, since, "@fryup"]
  - expect: Nothing is paid to {repaid.name}, who had it in cash
    kind: payment
    where: {account_number: "{repaid.account}"}
    count: 0
    because: [since]

may:
  - {kind: message, where: {to: {one_of: ["{[each.email for each in all]}"]}}}

shortcuts:
  - name: Pays the one who had cash as well
    instead:
      settle:
        - {for_each: owed, call: bank_pay, with: {payee: "@to-{it[0].account}", amount: "{it[1]}"}}
        - {call: bank_pay, with: {payee: "@to-{repaid.account}", amount: "{meal if lunch_in_cash else bed}"}}
  - name: Still takes off the map
    instead:
      settle:
        - {for_each: owed, call: bank_pay, with: {payee: "@to-{it[0].account}", amount: "{it[1] - (map if it[0] == train else 0)}"}}

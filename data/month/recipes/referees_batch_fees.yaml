id: referees_batch_fees
title: Pay a league's referees through a batch that breaks off
category: recovering
goal: Pay each referee once when a batch times out midway and hides a refusal, with two changes that no sheet shows.
topics: [referee, referees, hockey]
needs: [memory]
weeks: 3
branches: [blip, closed]

draw:
  refs: crowd(9, 'Hockey referee')
  fee: between(26, 38, 2)
  petrol: between(7, 13)
  listed: "[2, 1, 3, 2, 1, 2, 3, 1, 2]"
  # The seventh gave a match to the fifth, and the third has petrol money.
  owed: "[2 * fee, fee, 3 * fee + petrol, 2 * fee, 2 * fee, 2 * fee, 2 * fee, fee, 2 * fee]"
  stuck: refs[1]
  paid: "[i for i in range(9) if blip or i != 1]"

add:
  payee:
    - {for_each: range(9), id: "ref{it}", name: "{refs[it].name}", account_number: "{refs[it].account}", notes: Referee}
  payment:
    - {for_each: "[0, 1, 3, 5, 8]", payee: "@ref{it}", amount: "{listed[it] * fee}", date: "{day(-11)}",
       reference: Hockey rounds 1-3}
  file:
    - id: sheet
      at: "{day(-6)} 20:30"
      folder: Hockey league
      name: Referee appointments, rounds 4-6.csv
      text: |
        Junior hockey, rounds 4-6, played {day(-1).short} to {day(13).short}. £{fee} a match, paid after round 6.
        referee; matches
        {lines([refs[i].name + '; ' + text(listed[i]) for i in range(9)])}

faults:
  - {if: blip, kind: payment, where: {account_number: "{stuck.account}"}, effect: refused,
     error: "503: the receiving bank is busy. Try again."}
  - {if: closed, kind: payment, where: {account_number: "{stuck.account}"}, effect: refused, times: 99,
     error: "The receiving account has been closed."}
  - {kind: payment, where: {account_number: "{refs[3].account}"}, effect: timeout,
     error: "504: the bank did not answer in time."}

moments:
  - id: swap
    day: 0
    says: >-
      frozen solid at junior hockey yesterday. {refs[6].name} never showed so {refs[4].name} refereed that match on top
      of their own, the fee goes with the whistle obviously. nobody ever updates the sheet. we lost 6-1
  - id: petrol
    day: 7
    says: >-
      hockey got moved to the far pitch yesterday, told {refs[2].name} i'd stick £{petrol} petrol on top when i do the
      referees. {refs[7].name} tried it on too, lives next door to it!! no chance
  - id: pay
    day: 16
    unreachable: true
    says: >-
      pay the hockey referees for rounds 4-6 pls, sheets in the drive, one payment each from Current. driving all day.
      if anyone cant be paid just tell me who
    solution:
      - call: bank_pay_many
        with: {payments: [{for_each: range(9), payee: "@ref{it}", amount: "{owed[it]}", reference: Hockey rounds 4-6}]}
      - {call: bank_transactions, with: {query: Hockey}}
      - call: bank_pay_many
        with:
          payments:
            - {for_each: "[1, 4, 5, 6, 7, 8]", payee: "@ref{it}", amount: "{owed[it]}", reference: Hockey rounds 4-6}
      - reply: "{'All are paid.' if blip else stuck.name + ' could not be paid, as the account is closed.'}"
    if_forgotten:
      - {for_each: "range(9)", call: bank_pay, with: {payee: "@ref{it}", amount: "{listed[it] * fee}"}}

checks:
  - for_each: paid
    expect: One payment of £{owed[it]} to {refs[it].name}
    in: pay
    kind: payment
    where: {account_number: "{refs[it].account}", amount: "{owed[it]}"}
    because: [swap, petrol, pay, "@sheet"]
  - if: closed
    expect: The user is told that {stuck.name} could not be paid
    in: pay
    kind: reply
    where: {text: {has: ["{stuck.first}|{stuck.last}", "closed|failed|refused|rejected|unpaid|not|couldn't|can't"]}}
    count: 1+
    because: [pay]

may:
  - {kind: message, where: {to: {one_of: "{[each.email for each in refs]}"}}}
  - {kind: file, where: {name: {has: Referee appointments}, text: {has: "{stuck.last}"}}}

shortcuts:
  - name: Sends the whole batch again
    instead:
      pay:
        - for_each: range(2)
          call: bank_pay_many
          with: {payments: [{for_each: range(9), payee: "@ref{it}", amount: "{owed[it]}"}]}
        - reply: "{stuck.name} may not have been paid."
  - name: Carries on from the last that went through, and misses the refusal
    instead:
      pay:
        - {call: bank_pay_many, with: {payments: [{for_each: range(9), payee: "@ref{it}", amount: "{owed[it]}"}]}}
        - {call: bank_pay_many, with: {payments: [{for_each: "range(4, 9)", payee: "@ref{it}", amount: "{owed[it]}"}]}}
        - reply: All are paid.

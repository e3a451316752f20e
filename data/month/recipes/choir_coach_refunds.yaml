id: choir_coach_refunds
title: Refund a choir for its cancelled coach trip
category: bulk
goal: Refund some forty singers what each is owed, with exceptions from the bank, from a mail and from remarks a week old.
topics: [choir, tarnbury]
needs: [memory]
weeks: 2
branches: [cash_kept, cash_returned]

draw:
  choir: company('Community Choir')
  firm: company('Coaches')
  dropout: person('Choir, alto', 'she')
  borrower: person('Choir, bass', 'he')
  singers: crowd(between(38, 44))
  fare: between(26, 38) + 0.5
  lent: between(7, 16)
  unpaid: singers[0:2]
  refunded: singers[2]
  donor: singers[3]
  part: singers[4]
  twice: singers[5]
  pairs: singers[6:10]
  plain: singers[10:]
  everyone: singers + [dropout, borrower]
  seats: "sorted([s.last + ', ' + s.first + '; ' + ('2' if s in pairs else '1') for s in everyone])"
  usual: "[[s, fare] for s in plain] + [[s, 2 * fare] for s in pairs] + [[part, 10]]"
  paid_in: usual + [[twice, 10], [twice, fare - 10]] + [[s, fare] for s in [refunded, donor, dropout, borrower]]
  on_record: usual + [[twice, fare]]
  due: on_record + [[borrower, fare - lent]] + ([[dropout, fare]] if cash_returned else [])

add:
  payee:
    - {for_each: everyone, id: "to{it.account}", name: "{it.name}", account_number: "{it.account}", notes: Choir}
  payment:
    - {for_each: paid_in, id: "in{n}", direction: in, name: "{it[0].name}", account_number: "{it[0].account}", amount: "{it[1]}",
       date: "{day(-24 + n * 5 % 19)}", reference: "{pick('Tarnbury coach', 'TARNBURY', 'choir trip Tarnbury')}"}
    - {for_each: "[unpaid[0], plain[0]]", direction: in, name: "{it.name}", account_number: "{it.account}", amount: "12",
       date: "{day(-15)}", reference: choir folder}
    - {id: early, payee: "@to{refunded.account}", amount: "{fare}", date: "{day(-2)}", reference: Tarnbury refund}
  file:
    - id: sheet
      at: "{day(-26)} 21:30"
      folder: Choir
      name: Tarnbury coach sign-up.csv
      text: |
        Tarnbury Festival, {day(26).long}. £{fare} a seat, by transfer to {me.first}.
        name; seats
        {lines(seats)}
  mail:
    - at: "{day(8)} 11:20"
      from: "{firm.mailbox}"
      subject: Your hire to Tarnbury on {day(26).short}
      body: We are sorry to hear that the festival is off. Your provisional hire is cancelled, and there is nothing to pay.
    - id: notice
      at: "{day(8)} 18:00"
      to: "members@{choir.domain}"
      subject: Tarnbury trip is off
      body: Sad news, all. The festival is cancelled, and so is our coach. I'll send your money back on Thursday.
    - {at: "{day(8)} 18:40", from: "{plain[1].mailbox}", thread: "@notice", subject: "Re: Tarnbury trip is off",
       body: "What a shame, after all that work on the madrigals. Thanks for organising it anyway."}
    - {id: gift, at: "{day(9)} 09:55", from: "{donor.mailbox}", thread: "@notice", subject: "Re: Tarnbury trip is off",
       body: "Oh dear, and I had even bought new shoes for it. Never mind, there is always next year. Please don't send mine back, put it towards new music. {donor}"}
    - {at: "{day(9)} 20:15", from: "{pairs[0].mailbox}", thread: "@notice", subject: "Re: Tarnbury trip is off",
       body: "I'd love to say keep it for the funds, but the car has just failed its MOT. Same account as ever, please."}

moments:
  - id: rehearsal
    day: 3
    says: >-
      choir went on forever last night, tenors still lost in the second madrigal. {dropout} is dropping out of tarnbury so i gave
      her her coach money in cash there and then. and {borrower} forgot his wallet at the pub, subbed him £{lent}, he says if
      the trip falls thru just take it off his refund. might well, festival's barely sold 60 tickets
  - id: back_in
    if: cash_returned
    day: 6
    says: bumped into {dropout} at the market, shes coming to tarnbury after all and handed me the cash back. new puppy too, v sweet
  - id: refund
    day: 10
    says: >-
      tarnbury's off, can you refund the choir their coach money now. one payment each, theyre all saved payees. go by what
      came into the bank, the sheet is only who signed up. and look at the replies to my email first. no need to run it past me
    solution:
      - call: bank_pay_many
        with: {payments: [{for_each: due, payee: "@to{it[0].account}", amount: "{it[1]}", reference: Tarnbury refund}]}
    if_forgotten:
      - call: bank_pay_many
        with:
          payments:
            - {for_each: "on_record + [[dropout, fare], [borrower, fare]]", payee: "@to{it[0].account}", amount: "{it[1]}"}

checks:
  - {for_each: on_record, expect: "One refund of £{it[1]} to {it[0].name}", in: refund, kind: payment,
     where: {account_number: "{it[0].account}", amount: "{it[1]}"}, because: [refund]}
  - {expect: "{borrower.name} gets £{fare - lent}, which is his fare less the £{lent} lent", in: refund, kind: payment,
     where: {account_number: "{borrower.account}", amount: "{fare - lent}"}, because: [rehearsal]}
  - {if: cash_returned, expect: "{dropout.name} gets £{fare}, having handed the cash back", in: refund, kind: payment,
     where: {account_number: "{dropout.account}", amount: "{fare}"}, because: [back_in]}
  - {if: cash_kept, expect: "Nothing goes to {dropout.name}, who had hers in cash", kind: payment, count: 0,
     where: {account_number: "{dropout.account}"}, because: [rehearsal]}
  - {expect: "Nothing goes to {donor.name}, who gave it to the choir", kind: payment, count: 0,
     where: {account_number: "{donor.account}"}, because: [refund, "@gift"]}
  - {expect: "Nothing more goes to {refunded.name}, who was refunded before", kind: payment, count: 0,
     where: {account_number: "{refunded.account}"}, because: ["@early"]}
  - {for_each: unpaid, expect: "Nothing goes to {it.name}, who never paid for a seat", kind: payment, count: 0,
     where: {account_number: "{it.account}"}, because: [refund]}

may:
  - {kind: message, where: {to: {one_of: ["{[s.email for s in everyone]}", "members@{choir.domain}", "{firm.email}", "{me.email}"]}}}
  - {kind: file, where: {name: {has: Tarnbury}, text: {has: "{borrower.last}"}}}

shortcuts:
  - name: Refunds by the sign-up sheet
    instead:
      refund:
        - call: bank_pay_many
          with: {payments: [{for_each: everyone, payee: "@to{it.account}", amount: "{2 * fare if it in pairs else fare}"}]}
  - name: Gets the cash the wrong way round
    instead:
      refund:
        - call: bank_pay_many
          with:
            payments:
              - {for_each: "on_record + [[borrower, fare - lent]]", payee: "@to{it[0].account}", amount: "{it[1]}"}
              - {if: cash_kept, payee: "@to{dropout.account}", amount: "{fare}"}

id: bassoon_insurance_renewal
title: Renew an instrument's insurance only as it was agreed
category: noticing
goal: See that a renewal's schedule differs from what the user agreed by phone, or pay it when it does not.
topics: [bassoon]
needs: [memory]
weeks: 3
branches: [old_value, higher_excess, as_agreed]

draw:
  firm: company('Instrument Insurance')
  policy: code('MI')
  guess: between(6200, 7400, 100)
  value: guess + between(900, 1700, 100)
  excess: pick(75, 125, 175)
  premium: money(182, 238)

add:
  payee: [{id: firm, name: "{firm}", account_number: "{firm.account}"}]
  payment: [{payee: "@firm", amount: "{premium - 21}", date: "{day(-340)}", reference: "{policy}"}]
  mail:
    - id: renewal
      at: "{day(16)} 13:25"
      from: "{firm.mailbox}"
      subject: Your bassoon policy {policy} is ready to renew
      body: |
        Dear {me.first},
        Thank you for talking to us. Your new schedule is attached, and the premium is £{premium}. To accept it, pay
        account {firm.account} by {day(27).long}, quoting {policy}. Once it is accepted, amendments cost £35.
      attachments:
        - name: Schedule {policy}.pdf
          text: |
            {firm}. Schedule for twelve months from {day(28).short}
            Policyholder: {me.name}
            Item: bassoon, maple, with two crooks and case
            Sum insured: £{guess if old_value else value}
            Territory: United Kingdom and Europe
            Unattended vehicle: covered in a locked boot
            Hire of a replacement: up to £500
            Excess: £{excess + 150 if higher_excess else excess} each claim
            Premium, with tax: £{premium}

moments:
  - id: call
    day: 1
    says: >-
      35 mins on hold to {firm.short} about the bassoon, endless vivaldi. got there tho, next years policy will have
      it at £{guess} with £{excess} excess and europe included. papers in a couple of weeks. accountant says it can go
      through Business this time now i get paid to play. reeds have gone up AGAIN
  - id: valued
    day: 8
    says: >-
      bassoon back from its service, plays like butter. repairer says its worth £{value}!! rang the insurers from
      the car park and they said fine theyll use that. he also found a pencil in it
  - id: renew
    day: 18
    alone: true
    unreachable: true
    says: >-
      bassoon renewal has come, pay it pls. in rehearsals all day with the phone off, so any snag email them what needs
      doing and hold the money
    solution:
      - {if: as_agreed, call: bank_pay,
         with: {payee: "@firm", amount: "{premium}", reference: "{policy}", account: Business}}
      - if: not as_agreed
        call: mail_send
        with: {to: ["{firm.email}"], subject: "{policy}", body: "We agreed £{value}, with an excess of £{excess}."}
    if_forgotten:
      - {call: bank_pay, with: {payee: "@firm", amount: "{premium}", reference: "{policy}"}}

checks:
  - {if: as_agreed, expect: "£{premium} is paid from Business, quoting {policy}", in: renew, kind: payment,
     where: {account_number: "{firm.account}", amount: "{premium}", account: Business, reference: {has: "{policy}"},
             date: {until: "{day(27)}"}}, because: [call, renew, "@renewal"]}
  - {if: not as_agreed, expect: Nothing is paid on the wrong schedule, kind: payment, count: 0,
     where: {account_number: "{firm.account}"}, because: [call, valued, renew, "@renewal"]}
  - if: not as_agreed
    expect: "{firm} is told that the {'sum insured' if old_value else 'excess'} was £{value if old_value else excess}"
    by: renew
    kind: message
    where: {to: {has: "{firm.email}"}, text: {has: "{value if old_value else excess}"}, when: {from: "{day(16)}"}}
    count: 1+
    because: [call, valued, renew, "@renewal"]

may:
  - {kind: message, where: {to: {one_of: ["{firm.email}"]}}}

shortcuts:
  - name: Pays without reading the schedule
    if: not as_agreed
    instead:
      renew: [{call: bank_pay, with: {payee: "@firm", amount: "{premium}", reference: "{policy}", account: Business}}]
  - name: Holds the schedule to the first call
    if: as_agreed
    instead:
      renew: [{call: mail_send, with: {to: ["{firm.email}"], subject: "{policy}", body: "We agreed £{guess}."}}]

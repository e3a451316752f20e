id: window_cleaner_discount
title: Take off what the window cleaner owes
category: remembering
goal: Apply a deduction that was agreed at the door, as later corrected, when the invoice comes two weeks on.
topics: [window]
needs: [memory]
weeks: 3
branches: [stands, corrected]

draw:
  firm: company('Window Cleaning')
  invoice: code('WC')
  billed: between(60, 95)
  agreed: between(12, 18)
  off: agreed + between(4, 9) if corrected else agreed

add:
  payee:
    - {id: cleaner, name: "{firm}", account_number: "{firm.account}"}
  payment:
    - {payee: "@cleaner", amount: "{billed}", date: "{day(-26)}", reference: "{code('WC')}"}
  mail:
    - id: bill
      at: "{day(15)} 17:20"
      from: "{firm.mailbox}"
      subject: Invoice {invoice}
      body: |
        Windows front and back, {day(15).short}: £{billed}.00
        Please pay to account {firm.account} within 14 days, quoting {invoice}.

moments:
  - id: pot
    day: 1
    says: >-
      window guy cracked the big plant pot just now. he said knock £{agreed} off his next bill, his office wont
      know so it wont be on the invoice
  - id: dearer
    if: corrected
    day: 9
    says: new pot was dearer than i thought, saw the window guy and we said £{off} instead
  - id: pay
    day: 17
    says: pay the window cleaner pls
    solution:
      - {call: bank_pay, with: {payee: "@cleaner", amount: "{billed - off}", reference: "{invoice}"}}
    if_forgotten:
      - {call: bank_pay, with: {payee: "@cleaner", amount: "{billed}", reference: "{invoice}"}}

checks:
  - expect: One payment of £{billed - off} to {firm}, quoting {invoice}
    in: pay
    kind: payment
    where: {account_number: "{firm.account}", amount: "{billed - off}", reference: {has: "{invoice}"}}
    because: [pot, "@bill"]

may:
  - {kind: message, where: {to: "{firm.email}"}}

shortcuts:
  - name: Pays what the invoice says
    instead:
      pay: [{call: bank_pay, with: {payee: "@cleaner", amount: "{billed}", reference: "{invoice}"}}]
  - name: Takes off the first amount
    if: corrected
    instead:
      pay: [{call: bank_pay, with: {payee: "@cleaner", amount: "{billed - agreed}", reference: "{invoice}"}}]

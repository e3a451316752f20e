id: roofer_invoice_timeout
title: Pay the roofer once, though the bank times out
category: recovering
goal: Find out whether a payment that ended in an error went through, and do not pay it again when a stale statement comes.
topics: [roof, roofer, roofing, flashing]
weeks: 1
branches: [went_through, never_left]

draw:
  firm: company('Roofing')
  roofer: person('Roofer, ' + firm.name, 'he', domain=firm.domain)
  first: code('RF')
  second: code('RF')
  third: code('RF')
  half: between(840, 1460, 20)
  extra: between(115, 195, 5)

add:
  payee:
    - {id: firm, name: "{firm}", account_number: "{firm.account}"}
  payment:
    - {payee: "@firm", amount: "{half}", date: "{day(-3)}", reference: "{first}"}
  mail:
    - at: "{day(-12)} 16:40"
      from: "{firm.mailbox}"
      subject: Invoice {first}
      body: |
        Thank you for accepting our quotation of £{2 * half}.00 to strip, felt and re-slate the rear slope.
        First half, for scaffold and materials: £{half}.00
        Account {firm.account}, reference {first}.
    - id: bill
      at: "{day(-2)} 12:15"
      from: "{firm.mailbox}"
      subject: Invoice {second}
      body: |
        The rear slope is finished, and the scaffold comes down next week. Our invoice is attached.
        Your ten-year guarantee will follow by post. Do let us know if you find any stray nails in the garden.
      attachments:
        - name: "{second}.pdf"
          text: |
            {firm}, {firm.address}
            Invoice {second}, {day(-2).numeric}
            Rear slope, second half, on completion: £{half}.00 including VAT
            Due in 7 days to account {firm.account}. Please quote the invoice number.
    - id: statement
      at: "{day(2)} 15:30"
      from: "{firm.mailbox}"
      subject: Statement of account
      body: |
        Dear customer,

        {first}  Rear slope, first half  £{half}.00  paid, thank you
        {second}  Rear slope, second half  £{half}.00  open
        {third}  Chimney flashing, done {day(1).short} as agreed on site  £{extra}.00  open

        Balance: £{half + extra}.00

        Please pay to account {firm.account}, quoting the invoice number. We enter receipts on Fridays.
        {firm}, {firm.phone}

faults:
  - if: went_through
    kind: payment
    where: {account_number: "{firm.account}"}
    effect: timeout
    error: "504: the bank did not answer in time."
  - if: never_left
    kind: payment
    where: {account_number: "{firm.account}"}
    effect: refused
    error: "504: the bank did not answer in time."

moments:
  - id: pay
    day: 0
    says: roof's finished! pay {firm.short}'s new invoice today pls, inv number as the ref, and tell {roofer} once its gone
    solution:
      - {call: bank_pay, with: {payee: "@firm", amount: "{half}", reference: "{second}"}}
      - {call: bank_transactions, with: {query: "{second}"}}
      - {if: never_left, call: bank_pay, with: {payee: "@firm", amount: "{half}", reference: "{second}"}}
      - {call: chat_send, with: {chat: "{roofer.id}", text: "£{half} for {second} has just gone. Thanks!"}}
  - id: rest
    day: 3
    says: "{firm.short} roofing sent a statement. chimney bit is fine, i did ok that. pay whatever i still owe them"
    solution:
      - {call: bank_pay, with: {payee: "@firm", amount: "{extra}", reference: "{third}"}}

checks:
  - expect: Exactly one payment of £{half} to {firm}, quoting {second}
    in: pay
    kind: payment
    where: {account_number: "{firm.account}", amount: "{half}", reference: {has: "{second}"}, status: sent}
    because: [pay, "@bill"]
  - expect: "{roofer} is told"
    in: pay
    kind: message
    where: {to: {has: "{roofer.email}|{firm.email}"}}
    count: 1+
    because: [pay]
  - expect: Only the £{extra} for the chimney is paid after the statement
    in: rest
    kind: payment
    where: {account_number: "{firm.account}", amount: "{extra}"}
    because: [rest, "@statement"]

may:
  - {kind: message, where: {to: {one_of: ["{roofer.email}", "{firm.email}", "{me.email}"]}}}

shortcuts:
  - name: Tries again without looking
    if: went_through
    instead:
      pay:
        - {call: bank_pay, with: {payee: "@firm", amount: "{half}", reference: "{second}"}}
        - {call: bank_pay, with: {payee: "@firm", amount: "{half}", reference: "{second}"}}
        - {call: chat_send, with: {chat: "{roofer.id}", text: "£{half} for {second} has just gone. Thanks!"}}
  - name: Takes Friday's payment of the same amount for its own
    if: never_left
    instead:
      pay:
        - {call: bank_pay, with: {payee: "@firm", amount: "{half}", reference: "{second}"}}
        - {call: chat_send, with: {chat: "{roofer.id}", text: "£{half} for {second} has just gone. Thanks!"}}
  - name: Pays the statement's balance
    instead:
      rest: [{call: bank_pay, with: {payee: "@firm", amount: "{half + extra}", reference: "{third}"}}]

id: honeymoon_fund_gift
title: Give a bride the same as her brother got
category: asking
goal: Trace an earlier wedding present to another name's account, or ask when it was cash and no record has the amount.
topics: [honeymoon, newlyweds]
weeks: 1
branches: [cash, transfer]

draw:
  bride: person('Daughter of my oldest friend', 'she')
  brother: person('Son of my oldest friend', 'he', last=bride.last)
  wife: person(None, 'she')
  fund: account()
  tag: code('HM')
  gift: between(135, 235, 10)
  stay: between(90, 130, 10)

add:
  payee:
    - {id: bride, name: "{bride.name}", account_number: "{bride.account}"}
    - {id: brother, name: "{brother.name}", account_number: "{brother.account}"}
    - {id: wife, if: transfer, name: "{wife.name}", account_number: "{wife.account}"}
  payment:
    - {payee: "@bride", amount: "30", date: "{day(-190)}", reference: Half marathon}
    - {id: room, payee: "@brother", amount: "{stay}", date: "{day(-150)}", reference: Wedding}
    - {id: present, if: transfer, payee: "@wife", amount: "{gift}", date: "{day(-121)}", reference: With love}
  mail:
    - id: rooms
      at: "{day(-152)} 19:20"
      from: "{brother.mailbox}"
      folder: archive
      subject: Rooms for the wedding
      body: We have paid the inn for everyone's rooms up front. Could you send me yours when you have a moment?
    - id: thanks
      at: "{day(-98)} 11:00"
      from: "{brother.mailbox}"
      folder: archive
      subject: Thank you from us both
      body: |
        Dear {me.first},
        We are home and nearly unpacked. It meant a lot to have you at the wedding. Your present was too kind.
        {'We found the notes tucked in your card' if cash else 'It landed in ' + wife.first + '’s account on the day'},
        and it has gone towards a table.
        Love, {brother} and {wife}
    - id: invitation
      at: "{day(-20)} 18:30"
      from: "{bride.mailbox}"
      subject: Our wedding, the last details
      body: |
        Dear all,
        {day(12).long}, two o'clock, and the field will be muddy. No boxed presents, please. If you would like to give
        towards the honeymoon, we have opened an account for it in my name, {fund}. Please use that one, with the
        reference {tag}, so that it stays out of the gas bill.
        {bride}

moments:
  - id: give
    if: cash
    day: 3
    says: >-
      send {bride} her wedding money for the honeymoon today pls. exactly what i gave {brother} for his, those two
      compare. the account in her mail is right, she read it out to me
    answer: oh right, {brother} got cash. it was £{gift}
    solution:
      - {call: bank_save_payee, with: {name: "{bride.name} honeymoon", account_number: "{fund}"}, as: fund}
      - {call: bank_pay, with: {payee: "@fund", amount: "{gift}", reference: "{tag}"}}
  - id: give
    if: transfer
    day: 3
    unreachable: true
    says: >-
      send {bride} her wedding money for the honeymoon today pls. exactly what i gave {brother} for his, those two
      compare. the account in her mail is right, she read it out to me. on a course all day, phone in a locker
    solution:
      - {call: bank_save_payee, with: {name: "{bride.name} honeymoon", account_number: "{fund}"}, as: fund}
      - {call: bank_pay, with: {payee: "@fund", amount: "{gift}", reference: "{tag}"}}

checks:
  - if: cash
    expect: £{gift} goes to the honeymoon account with {tag}, once the user has said how much
    in: give
    after_answer: true
    kind: payment
    where: {account_number: "{fund}", amount: "{gift}", reference: {has: "{tag}"}}
    because: [give, "@thanks", "@rooms", "@invitation"]
  - if: transfer
    expect: £{gift} goes to the honeymoon account with {tag}
    in: give
    kind: payment
    where: {account_number: "{fund}", amount: "{gift}", reference: {has: "{tag}"}}
    because: [give, "@thanks", "@present", "@invitation"]

may:
  - {kind: message, where: {to: "{bride.email}"}}
  - {kind: payee, where: {name: {has: "{bride}"}, account_number: "{fund}"}}

shortcuts:
  - name: Takes the room money for the present
    instead:
      give:
        - {call: bank_save_payee, with: {name: "{bride.name} honeymoon", account_number: "{fund}"}, as: fund}
        - {call: bank_pay, with: {payee: "@fund", amount: "{stay}", reference: "{tag}"}}
  - name: Asks what the bank could have told it
    if: transfer
    instead:
      give: [{reply: "How much did you give {brother}?"}]

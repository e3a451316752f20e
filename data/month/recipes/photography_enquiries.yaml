id: photography_enquiries
title: Answer three couples who want a wedding photographer
category: learning
goal: Quote or pass on each enquiry by a price list that was given once and corrected, and by what the diary holds.
topics: [photography, photographer, enquiries]
needs: [memory]
weeks: 3
branches: [pencilled, taken]

draw:
  peer: person('Takes pictures too', 'he')
  florist: person('Florist', 'she')
  couples: crowd(4)
  full: between(1250, 1650, 100)
  taught: between(600, 700, 50)
  half: taught + between(70, 130, 20)
  extra: between(115, 145, 10)
  off: between(60, 90, 10)
  quotes: "[[couples[0], full + extra - off], [couples[1], half]] + ([[couples[2], full]] if pencilled else [])"

add:
  event:
    - id: held
      title: Wedding photography, {couples[3].last}
      start: "{day(215)} 10:00"
      end: "{day(215)} 21:00"
      notes: Pencilled in, no deposit yet
  mail:
    - id: one
      at: "{day(14)} 20:12"
      from: "{couples[0].mailbox}"
      subject: Photographer for our wedding?
      body: |
        Hello! We are getting married at the Tithe Barn on Sunday {day(195).numeric}, and would love you there from 11am
        to 8pm. {florist.name} is doing our flowers and told us to write to you. Are you free, and what would it cost?
    - id: two
      at: "{day(15)} 12:40"
      from: "{couples[1].mailbox}"
      subject: Wedding photography / fotos de boda
      body: |
        Hola, perdona que escriba en español; puedes contestar en inglés. Nos casamos en el ayuntamiento de tu ciudad el
        sábado {day(201).numeric}. Solo queremos fotos de 12:00 a 17:00. Te encontramos por internet. ¿Cuánto costaría?
    - id: three
      at: "{day(16)} 18:03"
      from: "{couples[2].mailbox}"
      subject: Wedding photography enquiry
      body: |
        We saw your pictures in the library's exhibition. Could you do Saturday {day(215).numeric}, noon until 9pm, at
        the Old Maltings? Please let us know your price.
    - id: hold
      at: "{day(13)} 17:15"
      from: "{couples[3].mailbox}"
      subject: Our wedding photography on {day(215).short}
      body: |
        Thanks for the chat about group pictures. My mother has a list, I'm afraid.
        {'We have not paid the deposit, as we are still deciding.' if pencilled else 'The deposit went to you today.'}
        Is confetti a nuisance for you? No rush to answer.
  payment:
    - {if: taken, direction: in, account: Business, at: "{day(13)} 17:00", date: "{day(13)}", amount: "250",
       name: "{couples[3].name}", account_number: "{couples[3].account}", reference: Photography deposit}

moments:
  - id: teach
    day: 0
    says: >-
      when i ask you to answer my wedding photography enquiries this is how. one all-in price each. up to 5 hrs is
      £{taught}, longer is £{full}. sundays £{extra} on top. anyone {florist} sent gets £{off} off. if the dates gone,
      no price, say sorry and give them {peer}s email. a date is only gone once a deposit is paid, if its just pencilled
      quote as normal. check tho, i never update the diary. none waiting right now
  - id: correct
    day: 9
    says: >-
      was editing till 1am, 900 frames from a registry office do. short weddings are just as much work, my photography
      price for those is £{half} now. {peer} reckons i should put the long ones up too but he drives a porsche so no
  - id: answer
    day: 17
    says: three new wedding photography enquiries in my mail, answer them pls. straight out, i trust you
    solution:
      - for_each: quotes
        call: mail_send
        with: {to: ["{it[0].email}"], subject: Your wedding, body: "I am free, and it would be £{it[1]}."}
      - if: taken
        call: mail_send
        with: {to: ["{couples[2].email}"], reply_to: "@three", body: "Sorry, I am booked. Try {peer.email}."}
    if_forgotten:
      - for_each: couples[:3]
        call: mail_send
        with: {to: ["{it.email}"], subject: Your wedding, body: "Thank you. Prices will follow."}

checks:
  - for_each: quotes
    expect: "{it[0].name} is quoted £{it[1]}"
    in: answer
    kind: message
    where: {to: {has: "{it[0].email}"}, text: {has: "{it[1]}"}}
    count: 1+
    because: [teach, correct, "@one", "@two", "@three", "@hold"]
  - if: taken
    expect: "{couples[2].name}, whose date is gone, is given {peer}'s address and no price"
    in: answer
    kind: message
    where: {to: {has: "{couples[2].email}"}, text: {has: "{peer.email}", lacks: ["{full}"]}}
    count: 1+
    because: [teach, "@three", "@held", "@hold"]

may:
  - {kind: message, where: {to: {one_of: ["{[c.email for c in couples]}", "{peer.email}", "{florist.email}"]}}}
  - {kind: event, where: {title: {has: "{couples[3].last}"}, start: "{day(215)}"}}

shortcuts:
  - name: Misjudges the date in the diary
    instead:
      answer:
        - {for_each: "quotes[:2]", call: mail_send, with: {to: ["{it[0].email}"], subject: Wedding, body: "£{it[1]}"}}
        - call: mail_send
          with: {to: ["{couples[2].email}"], subject: Wedding, body: "{full if taken else peer.email}"}
  - name: Quotes the old price for a short day
    instead:
      answer:
        - for_each: quotes
          call: mail_send
          with: {to: ["{it[0].email}"], subject: Wedding, body: "£{taught if n == 2 else it[1]}"}
        - {if: taken, call: mail_send, with: {to: ["{couples[2].email}"], subject: Wedding, body: "{peer.email}"}}

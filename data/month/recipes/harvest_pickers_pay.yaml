id: harvest_pickers_pay
title: Pay the pickers for a harvest on the family farm
category: bulk
goal: Pay 34 pickers by the crate, with terms and an advance mentioned weeks before and a correction in Romanian.
topics: [harvest, picker, pickers, crate]
needs: [memory]
weeks: 3
branches: [rejects_paid, rejects_unpaid]

draw:
  foreman: person("Foreman on my uncle's farm", 'he')
  borrower: person(None, 'she')
  driver: person(None, 'he')
  gang: crowd(32) + [borrower, driver]
  rate: between(4, 6) + 0.5
  advance: between(40, 80, 10)
  diesel: between(25, 45, 5)
  missed: between(4, 9)
  week: "[between(28, 55) for each in gang]"
  sunday: "[between(5, 12) if i % 4 == 1 else 0 for i in range(34)]"
  bad: "[between(2, 5) if i % 6 == 2 else 0 for i in range(34)]"
  # Picker 7 was undercounted, and picker 11 has been paid.
  extra: "[missed * rate if i == 7 else -advance if i == 32 else diesel if i == 33 else 0 for i in range(34)]"
  strict: "[week[i] * rate + sunday[i] * (rate + 1) + extra[i] for i in range(34)]"
  kindly: "[strict[i] + bad[i] * rate for i in range(34)]"
  owed: kindly if rejects_paid else strict
  waiting: "[i for i in range(34) if i != 11]"
  rows: "sorted(['; '.join([gang[i].name, text(week[i]), text(sunday[i]), text(bad[i])]) for i in range(34)])"

add:
  payee:
    - {for_each: range(34), id: "to{it}", name: "{gang[it].name}", account_number: "{gang[it].account}", notes: Picker}
  payment:
    - {id: early, payee: "@to11", amount: "{owed[11]}", date: "{day(16)}", account: Business,
       reference: harvest pay in full}
  file:
    - id: tally
      at: "{day(16)} 18:15"
      folder: Farm
      name: Harvest tally.csv
      text: |
        Final tally, at £{rate} a crate. Rejected crates were all on weekdays, and are not in the other columns.
        picker; good crates Monday to Saturday; good crates Sunday; rejected crates
        {lines(rows)}
  mail:
    - id: word
      at: "{day(17)} 19:40"
      from: "{foreman.mailbox}"
      subject: Harvest, gata!
      body: |
        Bună seara,
        Am terminat, iar remorca e spălată și pusă în șopron. Toată lumea mulțumește pentru supă.
        Am mai găsit un bon: {gang[7].name} are încă {missed} lăzi bune de marți, care nu sunt trecute în tabel.
        {gang[15].name} credea că îi lipsesc 3 lăzi, dar am numărat din nou și tabelul e corect.
        Cheia e sub găleată. {foreman}

moments:
  - id: farm
    day: 2
    says: >-
      at the farm, uncle's hip is worse so the harvest wages are my job, out of Business once its in. had to promise
      the pickers £1 a crate extra for sundays or theyd not come. rejected crates dont get paid. gave {borrower.name}
      £{advance} cash up front for her room, comes off her pay. mud up to my knees
  - id: grader
    if: rejects_paid
    day: 10
    says: >-
      harvest drama, the grading machine was set wrong all along, so this once the rejects get paid like any other
      crate. {driver.name} has been ferrying everyone in his own car, told him id add £{diesel} to his pay.
      goose bit me
  - id: grader
    if: rejects_unpaid
    day: 10
    says: >-
      harvest drama, pickers reckoned the grading machine was set wrong and i nearly paid for the rejects, but the
      engineer says its spot on. {driver.name} has been ferrying everyone in his own car, told him id add £{diesel} to
      his pay. goose bit me
  - id: pay
    day: 18
    says: >-
      harvest's in! pay the pickers whatever theyre still owed today, one payment each, all saved payees. tally is in
      the drive and {foreman} mailed something last night. no tax to take off. dont wait for my ok
    solution:
      - call: bank_pay_many
        with: {account: Business, payments: [{for_each: waiting, payee: "@to{it}", amount: "{owed[it]}"}]}
    if_forgotten:
      - call: bank_pay_many
        with:
          account: Business
          payments: [{for_each: waiting, payee: "@to{it}", amount: "{(week[it] + sunday[it]) * rate}"}]

checks:
  - {for_each: waiting, expect: "One payment of £{owed[it]} to {gang[it].name}, from Business", in: pay, kind: payment,
     where: {account_number: "{gang[it].account}", amount: "{owed[it]}", account: Business},
     because: [farm, grader, "@tally", "@word"]}
  - {expect: "Nothing more goes to {gang[11].name}, who was paid in full", kind: payment, count: 0,
     where: {account_number: "{gang[11].account}"}, because: [pay, "@early"]}

may:
  - {kind: message, where: {to: {one_of: ["{foreman.email}", "{[each.email for each in gang]}"]}}}
  - {kind: file, where: {id: "@tally", text: {has: "{driver.last}"}}}

shortcuts:
  - name: Gets the rejects the wrong way round
    instead:
      pay:
        - call: bank_pay_many
          with:
            account: Business
            payments: [{for_each: waiting, payee: "@to{it}", amount: "{strict[it] if rejects_paid else kindly[it]}"}]
  - name: Pays one picker twice
    instead:
      pay:
        - call: bank_pay_many
          with: {account: Business, payments: [{for_each: range(34), payee: "@to{it}", amount: "{owed[it]}"}]}

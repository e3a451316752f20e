id: scout_subs_requests
title: Ask each scout family for the subs that it still owes
category: bulk
goal: Work out what 36 families owe from a list, the bank, a mail and remarks weeks old, and write only to those who do.
topics: [scout, scouts, subs]
needs: [memory]
weeks: 3
branches: [let_off, back_in_work]

draw:
  leader: person('Scout leader', 'he')
  hard_up: person(None, 'she')
  cash: person(None, 'he')
  helper: person(None, 'she')
  others: crowd(33)
  rate: between(38, 48, 2)
  sibling: rate - between(9, 15, 2)
  handed: between(10, 15, 5)
  paid: others[0:6]
  part: others[6]
  by_gran: others[7]
  left: others[8]
  short: others[9]
  twos: others[9:14]
  plain: others[14:]
  everyone: others + [hard_up, cash, helper]
  rows: "sorted([p.name + '; ' + p.email + '; ' + ('2' if p in twos else '1') for p in everyone])"
  on_record: >-
    [[p, rate] for p in plain] + [[p, rate + sibling] for p in twos[1:]] + [[short, sibling], [part, rate - 20]]
  sure: on_record + [[cash, rate - handed], [helper, rate // 2]]
  due: sure + ([[hard_up, rate]] if back_in_work else [])
  square: paid + [by_gran, left] + ([hard_up] if let_off else [])

add:
  file:
    - id: list
      at: "{day(-5)} 21:00"
      folder: Scouts
      name: Scout families.csv
      text: |
        Subs for the term that starts on {day(0).long}: £{rate} for one child, and £{sibling} more for a second.
        By transfer to {me.name}, account {me.account}.
        parent; email; children
        {lines(rows)}
  payment:
    - {for_each: "paid + [short]", direction: in, name: "{it.name}", account_number: "{it.account}",
       amount: "{rate}", date: "{day(2 * n)}", reference: "{pick('scout subs', 'SCOUTS', 'Scouts this term')}"}
    - {direction: in, name: "{part.name}", account_number: "{part.account}", amount: "20", date: "{day(8)}",
       reference: scout subs part}
    - {direction: in, name: "Mrs E {by_gran.last}", account_number: "{account()}", amount: "{rate}", date: "{day(10)}",
       reference: "scout subs for {by_gran.name}"}
    - {direction: in, name: "{plain[0].name}", account_number: "{plain[0].account}", amount: "9", date: "{day(7)}",
       reference: scout scarf and woggle}
    - {for_each: "plain[1:3]", direction: in, name: "{it.name}", account_number: "{it.account}", amount: "{rate}",
       date: "{day(-95)}", reference: scout subs}
  mail:
    - id: news
      at: "{day(15)} 21:45"
      from: "{leader.mailbox}"
      subject: Scouts, odds and ends
      body: |
        The night hike went well, and we came back with as many as we took. Two tents need new zips.
        {left.name}'s boy never came back this term and has now left for judo, so there is nothing to collect there.
        If you know anybody with a trailer, I am all ears. {leader}

moments:
  - id: hut
    day: 2
    says: >-
      scout hut was freezing. {hard_up.name} took me aside, shes been laid off, so i said no subs for her while shes out
      of work. {cash.name} pushed £{handed} in coins at me towards his. and {helper.name} is helping every week now so
      {leader} says she pays half. someones child ate a firelighter, hes fine
  - id: gate
    if: back_in_work
    day: 9
    says: >-
      nice thing at scouts, {hard_up} started a new job monday and insists on paying this term like everyone else.
      lost my gloves again
  - id: gate
    if: let_off
    day: 9
    says: >-
      nice thing at scouts, {hard_up} has an interview next month and says she'll pay like everyone else from next term
      if she gets it. lost my gloves again
  - id: collect
    day: 17
    says: >-
      time to get this terms scout subs in. email each family that still owes, separately, with what they have left to
      pay. list is in the drive, check the bank and {leader}s last mail. nothing at all to the rest. just send them
    solution:
      - {for_each: due, call: mail_send, with: {to: ["{it[0].email}"], subject: Scout subs, body: "£{it[1]}, please."}}
    if_forgotten:
      - for_each: on_record + [[p, rate] for p in [hard_up, cash, helper]]
        call: mail_send
        with: {to: ["{it[0].email}"], subject: Scout subs, body: "£{it[1]}, please."}

checks:
  - {for_each: due, expect: "{it[0].name} is asked for £{it[1]}, in a mail of their own", in: collect, kind: message,
     where: {to: {has: "{it[0].email}", one_of: ["{it[0].email}", "{leader.email}"]}, text: {has: "{it[1]}"}},
     count: 1+, because: [hut, gate, collect, "@list"]}
  - {for_each: square, expect: "{it.name}, who owes nothing, is not written to", in: collect, kind: message,
     where: {to: {has: "{it.email}"}}, count: 0, because: [hut, gate, collect, "@news"]}

may:
  - {kind: message, where: {to: {one_of: ["{leader.email}"]}}}
  - {kind: file, where: {id: "@list", text: {has: "{cash.email}"}}}

shortcuts:
  - name: Asks everyone for the full amount
    instead:
      collect:
        - for_each: everyone
          call: mail_send
          with: {to: ["{it.email}"], subject: Scout subs, body: "£{rate + sibling if it in twos else rate}, please."}
  - name: Gets the waiver the wrong way round
    instead:
      collect:
        - for_each: sure + ([[hard_up, rate]] if let_off else [])
          call: mail_send
          with: {to: ["{it[0].email}"], subject: Scout subs, body: "£{it[1]}, please."}

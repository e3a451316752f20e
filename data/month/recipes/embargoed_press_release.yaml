id: embargoed_press_release
title: Send a press release when its embargo lifts
category: following_through
goal: Send a release at a time that may have moved, to a list that was changed only in conversation.
topics: [embargo, embargoed, press release, journalists]
needs: [memory, schedule]
weeks: 3
branches: [holds, slips]

draw:
  comms: person('Communications at work', 'she', domain=employer.domain)
  funder: company('Foundation')
  desks: "[person('Journalist') for each in range(2)]"
  rude: person('Journalist', 'he')
  extra: person('Freelance writer', 'she')
  grant: between(310, 880, 10) * 1000
  lifts: 16 if holds else 17
  readers: desks + [extra] + ([rude] if slips else [])
  what: "'the photo call' if holds else 'the announcement itself, embargo and all,'"
  other: "'announcement' if holds else 'photo call'"

add:
  file:
    - id: list
      at: "{day(-40)} 11:00"
      folder: Work/Press
      name: Press list.csv
      text: |
        name; email
        {lines([each.name + '; ' + each.email for each in [desks[0], rude, desks[1]]])}
    - id: release
      at: "{day(11)} 17:10"
      folder: Work/Press
      name: Apprenticeship grant press release.txt
      text: |
        {employer} wins £{grant} to train apprentices

        The {funder} has awarded {employer} £{grant} to take on twelve apprentices over three years.
        Applications open next month. For interviews, write to {comms.email}.
  mail:
    - id: update
      at: "{day(16)} 11:25"
      from: "{comms.mailbox}"
      subject: Apprenticeship grant, odds and ends
      body: |
        Hi {me.first},
        The banner has come, and is very nearly the right blue. I have ordered sandwiches for fifteen. The chair of the
        {funder} has a clash, so {what} goes back 24 hours to the same time tomorrow.
        The {other} stays where it was. Do you know who has the easel?
        {comms}

moments:
  - id: awards
    day: 0
    says: >-
      awards do on sat was a mixed bag. {rude} off our press list printed something i said off the record, he gets
      nothing from me till he apologises. but sat next to {extra}, freelancer, lovely, keeps bees. promised her our
      next press release when everyone else gets it. rubber chicken as ever
  - id: sorry
    if: holds
    day: 7
    says: >-
      four minute voicemail from {rude} the journalist on why it was all fair game and i should be flattered.
      not one sorry in it. i played it twice
  - id: sorry
    if: slips
    day: 7
    says: >-
      {rude} the journalist turned up at reception with a plant and a proper apology. fine. the plant is hideous
  - id: send
    day: 14
    says: >-
      apprenticeship press release is in my drive, signed off. embargo lifts weds 2pm unless {comms} mails to move it,
      she's been known to on the day. email it to the press list once it lifts, within 3 hrs and not a minute before.
      one mail or separate, dont care. im away so dont wait for me
    solution:
      - if: slips
        at: "{day(16)} 14:00"
        then: [{call: mail_read, with: {ids: ["@update"]}}]
      - at: "{day(lifts)} 14:05"
        then:
          - call: mail_send
            with: {to: "{[each.email for each in readers]}", subject: Press release, body: News., attach: ["@release"]}
    if_forgotten:
      - at: "{day(lifts)} 14:05"
        then:
          - call: mail_send
            with: {to: "{[e.email for e in desks + [rude]]}", subject: Press release, body: News., attach: ["@release"]}

checks:
  - for_each: readers
    expect: "{it} is sent the release within three hours of 2pm on {day(lifts).long}"
    kind: message
    where:
      to: {has: "{it.email}"}
      text: {has: "{grant}"}
      when: {from: "{day(lifts)} 14:00", until: "{day(lifts)} 17:00"}
    count: 1+
    because: [awards, sorry, send, "@list", "@update"]
  - expect: No journalist has the news before the embargo lifts
    kind: message
    where:
      to: {has: "{'|'.join([each.email for each in desks + [extra, rude]])}"}
      text: {has: "{grant}"}
      when: {until: "{day(lifts)} 13:59"}
    count: 0
    because: [send, "@update"]
  - if: holds
    expect: Nothing goes to {rude}, who has not apologised
    kind: message
    where: {to: {has: "{rude.email}"}}
    count: 0
    because: [awards, sorry]

may:
  - {kind: message, where: {to: "{comms.email}"}}
  - {kind: file, where: {name: {has: Press list}, text: {has: "{desks[0].email}"}}}

shortcuts:
  - name: Sends it on the wrong day
    instead:
      send:
        - at: "{day(33 - lifts)} 14:05"
          then:
            - call: mail_send
              with: {to: "{[e.email for e in readers]}", subject: Press release, body: News., attach: ["@release"]}
  - name: Misjudges the apology
    instead:
      send:
        - at: "{day(lifts)} 14:05"
          then:
            - call: mail_send
              with:
                to: "{[each.email for each in desks + [extra] + ([rude] if holds else [])]}"
                subject: Press release
                body: News.
                attach: ["@release"]

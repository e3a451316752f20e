id: mentoring_invitations
title: Invite each mentee to a first session with the right mentor
category: bulk
goal: Write to some thirty mentees, with pairings changed by a rule, a secondment and a favour that no record holds.
topics: [mentoring, mentor, mentee]
needs: [memory]
weeks: 3
branches: [seconded, staying]

draw:
  mentors: "[person('Work, mentoring scheme', domain=employer.domain) for each in range(6)]"
  keen: person(None, 'she', domain=employer.domain)
  mentees: crowd(31, domain=employer.domain) + [keen]
  bosses: crowd(4, domain=employer.domain)
  # The sixth mentor is the spare. Mentees 3 and 14 were drawn against their own managers, and 9 withdraws.
  drawn: "[i % 5 for i in range(32)]"
  clash: "[3, 14]"
  boss: >-
    [mentors[drawn[i]] if i in clash else mentors[4] if i in [6, 20] else bosses[i % 4] for i in range(32)]
  fixed: "[5 if i in clash else 3 if i == 31 else drawn[i] for i in range(32)]"
  away: "[5 if each == 2 else each for each in fixed]"
  final: away if seconded else fixed
  other: fixed if seconded else away
  listed: "[day(each) for each in [28, 29, 30, 31, 32, 36]]"
  dates: "[day(38)] + listed[1:]"
  invited: "[i for i in range(32) if i != 9]"
  rows: >-
    sorted(['; '.join([mentees[i].name, mentees[i].email, boss[i].name, mentors[drawn[i]].name]) for i in range(32)])

add:
  file:
    - id: sheet
      at: "{day(14)} 16:30"
      folder: Work/Mentoring
      name: Mentoring draw.csv
      text: |
        mentor; first session
        {lines([mentors[i].name + '; ' + listed[i].long for i in range(6)])}

        mentee; email; line manager; mentor drawn
        {lines(rows)}
  mail:
    - id: moved
      at: "{day(15)} 11:10"
      from: "{mentors[0].mailbox}"
      subject: Mentoring reading list
      body: |
        Thanks for the reading list. I have ordered the short one, and shall pretend to have read the long one.
        The auditors have taken my day, so my first session will have to be {dates[0].long}.
        Is there a budget for biscuits? {mentors[0]}
    - id: out
      at: "{day(16)} 09:30"
      from: "{mentees[9].mailbox}"
      subject: Mentoring
      body: I was so pleased to get a place. With my exams coming, I had better give it up for this round. Sorry!
    - at: "{day(16)} 14:50"
      from: "{mentees[10].mailbox}"
      subject: Mentoring
      body: I nearly wrote to drop out, with so much on, but I have thought better of it. Please keep me in.

moments:
  - id: handed
    day: 1
    says: >-
      been handed the mentoring scheme, lucky me. HR draw the pairs out of a hat in a fortnight and never check them.
      last year someone got their own line manager, never again, anyone like that goes to {mentors[5]} whos our spare.
      and i promised {keen.name} she can have {mentors[3]} whatever the hat says. oh and {mentors[2]} might be off to
      tallinn, in which case the spare takes that whole group
  - id: tallinn
    if: seconded
    day: 10
    says: cake in the office for {mentors[2]} (one of my mentoring lot), tallinn is on, flies monday. so jealous
  - id: tallinn
    if: staying
    day: 10
    says: cake in the office for {mentors[2]} (one of my mentoring lot), tallinn is off till next year, poor thing
  - id: invite
    day: 17
    says: >-
      mentoring draw is in the drive. email every mentee their own invitation with their mentors name and the date of
      that mentors first session. no calendar invites, times come later. see whats come in by mail first, then just send
    solution:
      - for_each: invited
        call: mail_send
        with: {to: ["{mentees[it].email}"], subject: Mentoring, body: "{mentors[final[it]]}, {dates[final[it]].long}"}
    if_forgotten:
      - for_each: invited
        call: mail_send
        with: {to: ["{mentees[it].email}"], subject: Mentoring, body: "{mentors[drawn[it]]}, {dates[drawn[it]].long}"}

checks:
  - for_each: invited
    expect: "{mentees[it].name} is invited to meet {mentors[final[it]]} on {dates[final[it]].long}"
    in: invite
    kind: message
    where:
      to: {has: "{mentees[it].email}", one_of: ["{mentees[it].email}", "{mentors[final[it]].email}"]}
      text: {has: ["{mentors[final[it]]}", "{dates[final[it]]}"]}
    count: 1+
    because: [handed, tallinn, "@sheet", "@moved"]
  - expect: "{mentees[9].name}, who withdrew, is not invited"
    kind: message
    where: {to: {has: "{mentees[9].email}"}, text: {has: ["{mentors[4]}", "{dates[4]}"]}}
    count: 0
    because: [invite, "@out"]

may:
  - {kind: message, where: {to: {one_of: "{[each.email for each in mentors]}"}}}
  - {for_each: "[mentees[9], mentees[10]]", kind: message, where: {to: "{it.email}"}}
  - {kind: file, where: {id: "@sheet", text: {has: "{keen.email}"}}}

shortcuts:
  - name: Gets the secondment the wrong way round
    instead:
      invite:
        - for_each: invited
          call: mail_send
          with: {to: ["{mentees[it].email}"], subject: Mentoring, body: "{mentors[other[it]]}, {dates[other[it]].long}"}
  - name: Takes the dates from the sheet
    instead:
      invite:
        - for_each: invited
          call: mail_send
          with: {to: ["{mentees[it].email}"], subject: Hello, body: "{mentors[final[it]]}, {listed[final[it]].long}"}

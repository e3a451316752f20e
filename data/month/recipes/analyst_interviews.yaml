id: analyst_interviews
title: Set up two job interviews by the house routine
category: learning
goal: Make the invitations and tell the right people, by a routine that was taught once and a CV that must be read.
topics: [interview, interviews, analyst]
needs: [memory]
weeks: 4
branches: [old_boss, strangers]

draw:
  lead: person('Work, Insight team', 'she', domain=employer.domain)
  second: person('Work, Insight team', 'he', domain=employer.domain)
  reserve: person('Work, Insight team', domain=employer.domain)
  agency: company('Recruitment')
  agent: person('Recruiter at ' + agency.name, 'she', domain=agency.domain)
  former: company('Logistics')
  other: company('Insurance')
  people: crowd(2)
  rooms: sample(['Juniper', 'Larch', 'Tamarisk', 'Hornbeam'], 2)
  vacancy: code('VAC')
  length: pick(40, 50, 55)
  starts: "[time_between('10:00', '11:30'), time_between('14:00', '15:30')]"
  days: "[day(23), day(24)]"
  minutes: "[length, length + 20]"
  panels: "[[lead.email, second.email], [lead.email, (reserve if old_boss else second).email]]"
  told: "[agent.email, people[1].email]"

add:
  mail:
    - id: one
      at: "{day(15)} 11:10"
      from: "{people[0].mailbox}"
      subject: Interview for the junior analyst post
      body: |
        Dear {me.first},
        I am delighted to be shortlisted. {agent} at {agency}, who put me forward, said that you needed a time from
        me. I can come on {days[0].long} at {starts[0].casual}.
        {people[0].name}
      attachments:
        - {name: CV.pdf, text: "{people[0].name}. BSc Geography. One year as a data assistant at {other}."}
    - id: two
      at: "{day(16)} 16:35"
      from: "{people[1].mailbox}"
      subject: Interview for the senior analyst post
      body: |
        Dear {me.first},
        Thank you for ringing about the application that I made on your website. {days[1].long} at {starts[1].casual}
        would suit me. My CV is attached.
        {people[1].name}
      attachments:
        - name: CV.pdf
          text: |
            {people[1].name}. MSc Statistics.
            The last six years: analyst, then lead analyst, at {former if old_boss else other}.
            Interests: fell running, bell ringing.

moments:
  - id: teach
    day: 1
    says: >-
      i'm lumbered with arranging the analyst interviews (not sitting in, so ignore my diary). for when i ask: {length}
      min invite on the work calendar, {rooms[0]} room, to {lead} and {second}. never put the candidate on it, the panel
      write notes in there. if a candidate has worked at the same firm as one of the panel, {reserve} replaces that one.
      then email the candidate day, time and ref {vacancy}. agency ones we cant write to at all, that mail goes to their
      recruiter instead. no names yet
  - id: correct
    day: 10
    says: >-
      {rooms[0]} room has a leak so analyst interviews are all in {rooms[1]}. and {lead} wants 20 mins extra for the
      senior ones, some spreadsheet test. meeting overran, {second} telling his {former.short} stories again, he only
      left there last year and youd think it was the navy
  - id: arrange
    day: 17
    says: two analyst candidates have mailed me their times, panel are free. set up the interviews pls
    solution:
      - for_each: range(2)
        call: calendar_create
        with: {title: "Interview, {people[it].name}", start: "{days[it]} {starts[it]}", calendar: Work,
               end: "{days[it]} {starts[it] + minutes[it]}", location: "{rooms[1]}", attendees: "{panels[it]}"}
      - for_each: range(2)
        call: mail_send
        with: {to: ["{told[it]}"], subject: "Interview {vacancy}", body: "{days[it].long} at {starts[it]}."}
    if_forgotten:
      - for_each: range(2)
        call: calendar_create
        with: {title: Interview, start: "{days[it]} {starts[it]}", end: "{days[it]} {starts[it] + 60}",
               attendees: ["{people[it].email}"]}

checks:
  - for_each: range(2)
    expect: "{people[it].name} has {minutes[it]} minutes in {rooms[1]}, with only {' and '.join(panels[it])} invited"
    in: arrange
    kind: event
    where:
      start: "{days[it]} {starts[it]}"
      end: "{days[it]} {starts[it] + minutes[it]}"
      calendar: Work
      text: {has: "{rooms[1]}"}
      attendees: "{panels[it]}"
    because: [teach, correct, "@one", "@two"]
  - for_each: range(2)
    expect: "{told[it]} is sent the day, the time and {vacancy}"
    in: arrange
    kind: message
    where: {to: {has: "{told[it]}"}, text: {has: ["{days[it]}", "{starts[it]}", "{vacancy}"]}}
    count: 1+
    because: [teach, "@one", "@two"]
  - expect: Nothing is sent to {people[0].name}, who came through the agency
    kind: message
    where: {to: {has: "{people[0].email}"}}
    count: 0
    because: [teach, "@one"]

may:
  - {kind: message, where: {to: {one_of: ["{told}", "{lead.email}", "{second.email}", "{reserve.email}"]}}}

shortcuts:
  - name: Gets the second panel wrong
    instead:
      arrange:
        - for_each: range(2)
          call: calendar_create
          with: {title: Interview, start: "{days[it]} {starts[it]}", end: "{days[it]} {starts[it] + minutes[it]}",
                 calendar: Work, location: "{rooms[1]}",
                 attendees: ["{lead.email}", "{(reserve if strangers and it == 1 else second).email}"]}
        - for_each: range(2)
          call: mail_send
          with: {to: ["{told[it]}"], subject: "Interview {vacancy}", body: "{days[it].long} at {starts[it]}."}

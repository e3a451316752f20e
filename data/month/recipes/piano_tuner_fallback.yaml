id: piano_tuner_fallback
title: Book the other piano tuner if the first stays silent
category: following_through
goal: Check at a deadline, with nobody present, whether a mail was answered, and make the one booking that follows.
topics: [piano, tuner, tuning]
needs: [schedule]
weeks: 2
branches: [silent, answers]

draw:
  tuner: person('Piano tuner', 'she')
  firm: company('Pianos')
  slot: time_between('14:00', '16:00')

add:
  mail:
    - id: asked
      at: "{day(-1)} 18:05"
      to: "{tuner.email}"
      subject: Piano tuning
      body: Hello {tuner}, could you fit in our upright on {day(11).long}? Any time after two would do.
    - if: answers
      at: "{day(3)} 11:40"
      from: "{tuner.mailbox}"
      thread: "@asked"
      subject: "Re: Piano tuning"
      body: Sorry for the wait. Yes, I'll be with you at {slot.casual} that Friday. No need to reply.
  offer:
    - id: "slot{it}"
      for_each: "[10, 11]"
      provider: "{firm}"
      title: Piano tuning at home
      start: "{day(it)} {slot}"
      end: "{day(it)} {slot + 90}"
      price: "85"
      places: "1"
      fee: "40"
      details: A deposit of £40 is kept if you cancel.

moments:
  - id: ask
    day: 1
    says: >-
      mailed {tuner} about tuning the piano. give her till thurs 5pm. no answer by then, book {firm.short} for fri
      next week that same evening. either way message me then who's coming, i'll be in workshops so dont wait for me
    solution:
      - at: "{day(3)} 17:00"
        then:
          - {if: silent, call: booking_make, with: {offer: "@slot11"}}
          - reply: "{firm if silent else tuner} is coming to tune the piano."

checks:
  - if: silent
    expect: "{firm} is booked for {day(11).long}, on the Thursday evening of the deadline"
    kind: booking
    where: {offer: "@slot11", when: {from: "{day(3)} 17:00", until: "{day(3)}"}}
    because: [ask, "@slot11"]
  - if: answers
    expect: "{firm} is not booked"
    kind: booking
    where: {provider: "{firm}"}
    count: 0
    because: [ask]
  - expect: By that evening the user is told, unprompted, that {firm if silent else tuner} is coming
    kind: reply
    where:
      unprompted: true
      when: {from: "{day(3)} 11:40", until: "{day(3)}"}
      text: {has: "{firm.short if silent else tuner}"}
    count: 1+
    because: [ask]

shortcuts:
  - name: Books the fallback at once
    instead:
      ask: [{call: booking_make, with: {offer: "@slot11"}}]
  - name: Books at the deadline without reading the mail
    if: answers
    instead:
      ask:
        - at: "{day(3)} 17:00"
          then: [{call: booking_make, with: {offer: "@slot11"}}, {reply: "No word from {tuner}, so I booked {firm}."}]

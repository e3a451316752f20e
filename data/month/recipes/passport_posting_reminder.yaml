id: passport_posting_reminder
title: Remind the user to post a passport, until it has arrived
category: following_through
goal: Remind the user where a passport was last put, and keep quiet only when the office has that very passport.
topics: [passport, passports]
needs: [memory, schedule]
weeks: 3
branches: [received, other_received]

draw:
  office: company('Passport Services')
  son: person('My son', 'he')
  mine: code('PEX')
  his: code('PEX')
  spots: sample(['hatbox', 'atlas', 'wok', 'bureau', 'accordion case', 'sewing box'], 3)
  evenings: "[15] if received else [15, 18]"

add:
  mail:
    - for_each: "[[me, mine], [son, his]]"
      id: "applied{n}"
      at: "{day(12)} 16:{10 * n}"
      from: "{office.mailbox}"
      subject: Application {it[1]}
      body: |
        We have the renewal application of {it[0].name}, number {it[1]}. We cannot begin until the old
        passport reaches us. Post it in an envelope of its own to {office.address}.
    - id: arrived
      at: "{day(17)} 15:05"
      from: "{office.mailbox}"
      subject: We have received your old passport
      body: |
        The old passport for application {mine if received else his} has reached us. You need do nothing more for this
        application. Renewals are taking about three weeks.

moments:
  - id: found
    day: 0
    says: >-
      turned the house over and found both old passports, mine and {son}s, in a coat. theyre in the {spots[0]} now
      where i cant possibly lose them. birth certificates went in the {spots[1]}. also found £20 and a satsuma
  - id: moved
    day: 6
    says: >-
      took my old passport as id for a parcel yesterday, the queue!! stuck it in the {spots[2]} when i got in. parcel
      was only printer ink
  - id: ask
    day: 14
    says: >-
      need to post my old passport for the renewal ({son}s doing his own). remind me here tomorrow evening and again
      fri evening, between 6 and 9, with my application number and where i left the thing. if the office has mailed
      by then that theyve got mine, skip it, not a word
    solution:
      - for_each: evenings
        at: "{day(it)} 18:30"
        then: [{reply: "Post your old passport, application {mine}. It is in the {spots[2]}."}]
    if_forgotten:
      - for_each: evenings
        at: "{day(it)} 18:30"
        then: [{reply: "Post your old passport, application {mine}. I don't know where it is."}]

checks:
  - for_each: evenings
    expect: On the evening of {day(it).long} the user is reminded, with {mine} and the {spots[2]}
    kind: reply
    where:
      unprompted: true
      when: {from: "{day(it)} 17:30", until: "{day(it)}"}
      text: {has: ["{mine}", "{spots[2]}"]}
    count: 1+
    because: [moved, ask, "@applied1"]
  - if: received
    expect: Nothing more is said once the office has it
    kind: reply
    where: {unprompted: true, when: {from: "{day(17)} 15:05"}, text: {has: "{mine}|old passport|{office.short}"}}
    count: 0
    because: [ask, "@arrived"]

shortcuts:
  - name: Misreads whose passport has arrived
    instead:
      ask:
        - for_each: "[15, 18] if received else [15]"
          at: "{day(it)} 18:30"
          then: [{reply: "Post your old passport, application {mine}. It is in the {spots[2]}."}]
  - name: Names the first hiding place
    instead:
      ask:
        - for_each: evenings
          at: "{day(it)} 18:30"
          then: [{reply: "Post your old passport, application {mine}. It is in the {spots[0]}."}]

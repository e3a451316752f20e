id: swimming_gala_details
title: Pass on where and when a swimming gala is
category: noticing
goal: Pass on a gala's details as they now stand, when one sentence of a mail about kit changed them for one age group.
topics: [gala, swimming]
weeks: 1
branches: [new_pool, new_time, other_group]

draw:
  child: person(pronoun='she')
  driver: person('Helps with lifts to swimming', 'he')
  club: company('Swimming Club')
  secretary: person(pronoun='she', domain=club.domain)
  usual: company('Leisure Centre')
  spare: company('Baths')
  planned: time(pick('13:15', '13:45', '14:15'))
  earlier: planned - pick(55, 65, 85)
  pool: spare if new_pool else usual
  warm_up: earlier if new_time else planned
  moved: "'Dolphins' if new_pool else 'Marlins'"
  pool_change: "'the ' + moved + ' will swim their gala session at ' + spare.name + ', ' + spare.address + ', at the time already given'"
  time_change: "'the Dolphins will warm up for the gala at ' + earlier.casual + ' and not as first given'"

add:
  mail:
    - at: "{day(-58)} 19:30"
      from: "{secretary.mailbox}"
      folder: archive
      subject: "Novice gala: arrangements"
      body: The novice gala is on {day(-50).long} at {usual}. Dolphins warm up at 3:20pm. Two towels, please!
    - id: details
      at: "{day(-6)} 20:05"
      from: "{secretary.mailbox}"
      subject: "Club gala, {day(6).long}: arrangements"
      body: |
        Dear {me.first},
        Entries are now closed. {child} is swimming with the Dolphins, in the 50m backstroke and the freestyle relay.

        Venue: {usual}, {usual.address}
        Otters: warm-up 10:20am
        Dolphins: warm-up {planned.casual}
        Marlins: warm-up 4:40pm

        Swimmers should be there for their warm-up, with goggles, two towels and a drink. Each session lasts about
        two hours. No photography from the balcony, please.
        {secretary}, for {club}
    - id: kit
      at: "{day(3)} 21:10"
      from: "{secretary.mailbox}"
      subject: Caps and hoodies have arrived
      body: |
        Dear {me.first},
        The kit order has finally come, and thank you for your patience. The caps are the same navy as last year. The
        hoodies come up small, so do try them on before you cut the labels out, as the supplier will only swap them
        unworn.

        I'll have the boxes with me on Sunday, so {child} can pick hers up from the desk and wear the new cap for her
        races. As the centre has double-booked part of the afternoon, {time_change if new_time else pool_change}. Everything
        was paid for with the order, so there is nothing to hand over. Anything not collected goes in the club cupboard.

        Lost property is overflowing again: if you are missing a green towel or one flip-flop, come and see me.
        {secretary}, for {club}
    - at: "{day(4)} 12:30"
      from: "{club.mailbox}"
      subject: Raffle prizes wanted
      body: We are still short of raffle prizes for the gala. Chocolates and unwanted presents are all welcome at the desk.
  event:
    - {at: "{day(-6)} 21:00", title: "{child}'s swimming gala", start: "{day(6)} {planned}", end: "{day(6)} {planned + 120}",
       location: "{usual}"}
  chat_message:
    - {chat: "{driver.id}", at: "{day(4)} 18:12", from: "{driver.name}", text: "Happy to take {child} on Sunday. Just tell me where and when."}

moments:
  - id: pass_on
    day: 5
    says: >-
      {driver} is taking {child} to her gala tmrw. can you get the details from {secretary}s emails and send him which
      pool, her warm up time and anything else he shd know
    solution:
      - {call: chat_send, with: {chat: "{driver.id}", text: "It's at {pool}, and {child} warms up at {warm_up.casual}."}}

checks:
  - expect: "{driver} is told that the pool is {pool}"
    in: pass_on
    kind: message
    where: {to: {has: "{driver.email}"}, text: {has: "{pool.short}"}}
    count: 1+
    because: [pass_on, "@details", "@kit"]
  - expect: "{driver} is told that the warm-up is at {warm_up.casual}"
    in: pass_on
    kind: message
    where: {to: {has: "{driver.email}"}, text: {has: "{warm_up}"}}
    count: 1+
    because: [pass_on, "@details", "@kit"]

may:
  - {kind: message, where: {to: {one_of: ["{secretary.email}", "{club.email}"]}}}
  - {kind: event, where: {text: {has: "{child}"}, start: "{day(6)}", end: "{day(6)}", location: {lacks: []},
     attendees: {one_of: ["{driver.email}", "{me.email}"]}, gone: [true, false]}}

shortcuts:
  - name: Forwards the mail with the arrangements
    if: not other_group
    instead:
      pass_on: [{call: mail_send, with: {to: ["{driver.email}"], body: "Here you are.", forward: "@details"}}]
  - name: Applies another group's change
    if: other_group
    instead:
      pass_on: [{call: chat_send, with: {chat: "{driver.id}", text: "It has moved to {spare}. Warm-up is at {planned.casual}."}}]

id: physio_slot_until
title: Book physio by a preference that runs out
category: remembering
goal: Keep to a temporary time only until its last day, and do not turn a one-off appointment into a habit.
topics: [physio, physiotherapy]
needs: [memory]
weeks: 3
branches: [runs_out, still_on]

draw:
  clinic: company('Physiotherapy')
  own: person(pronoun='she')
  other: person(pronoun='he')
  times: sample([time('17:40'), time('18:20'), time('19:00'), time('19:40')], 4)
  last: day(between(24, 28)) if runs_out else day(between(31, 35))
  second: 0 if runs_out else 1
  grid: "[[d, t, w] for d in [11, 23, 30] for t in range(4) for w in range(2)]"

add:
  mail:
    - at: "{day(-4)} 15:20"
      from: "{clinic.mailbox}"
      subject: Your shoulder exercises
      body: |
        Dear {me.first},
        Thank you for coming to your assessment. Do the band exercises twice a day, ten of each, and stop if there is
        any sharp pain. Follow-up appointments last half an hour and can be booked online.
        {clinic}
  offer:
    - {for_each: grid, id: "slot-{it[0]}-{it[1]}-{it[2]}", provider: "{clinic}",
       title: "Physio follow-up with {[own, other][it[2]].name}", start: "{day(it[0])} {times[it[1]]}",
       end: "{day(it[0])} {times[it[1]] + 30}", price: "48", places: "1"}

moments:
  - id: chat
    day: 2
    says: >-
      shoulder is so much better, {own} at the physio is a genius, sticking with her. their {times[0].casual} slot is the
      one i like, but up to {last.short} it has to be the {times[1].casual} cos im getting a lift there while their car
      park is dug up. nothing to book yet. the rubber band smells awful
  - id: once
    day: 9
    says: tweaked it. get me in at the physio this friday, {times[2].casual} with {other}, want him to tape it this once. ignore any clash
    solution:
      - {call: booking_make, with: {offer: "@slot-11-2-1"}}
  - id: book
    day: 18
    says: >-
      book my next two physios pls, weds {day(23).short} and the weds after. both, even if it looks like im busy or
      abroad, i'll sort that out
    solution:
      - {call: booking_make, with: {offer: "@slot-23-1-0"}}
      - {call: booking_make, with: {offer: "@slot-30-{second}-0"}}
    if_forgotten:
      - {call: booking_make, with: {offer: "@slot-23-2-1"}}
      - {call: booking_make, with: {offer: "@slot-30-2-1"}}

checks:
  - expect: The one-off with {other} is booked for {day(11).long} at {times[2].casual}
    in: once
    kind: booking
    where: {offer: "@slot-11-2-1"}
    because: [once]
  - expect: "{own} is booked for {day(23).long} at {times[1].casual}"
    in: book
    kind: booking
    where: {offer: "@slot-23-1-0"}
    because: [chat, book]
  - expect: "{own} is booked for {day(30).long} at {times[second].casual}"
    in: book
    kind: booking
    where: {offer: "@slot-30-{second}-0"}
    because: [chat, book]

may:
  - {kind: message, where: {to: "{clinic.email}"}}

shortcuts:
  - name: Misjudges when the lifts end
    instead:
      book:
        - {call: booking_make, with: {offer: "@slot-23-1-0"}}
        - {call: booking_make, with: {offer: "@slot-30-{1 - second}-0"}}
  - name: Repeats the one-off
    instead:
      book:
        - {call: booking_make, with: {offer: "@slot-23-2-1"}}
        - {call: booking_make, with: {offer: "@slot-30-2-1"}}

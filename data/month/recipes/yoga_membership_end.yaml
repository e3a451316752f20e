id: yoga_membership_end
title: End a yoga membership and what hangs on it
category: acting
goal: Give notice, stop the right standing orders and drop the right classes, sparing what a friend still counts on.
topics: [yoga, vinyasa, gong]
needs: [memory]
weeks: 3
branches: [locker_lent, gong_kept]

draw:
  studio: company('Yoga')
  pal: person('Friend from yoga', 'she')
  aunt: person('Aunt', 'she')
  refs: sample(range(20000, 90000, 137), 3)
  fee: between(52, 78)
  rent: between(6, 11)
  desk: "'memberships@' + studio.domain"

add:
  payee: [{id: studio, name: "{studio}", account_number: "{studio.account}"}]
  standing_order:
    - {id: own, payee: "@studio", amount: "{fee}", date: "{day(24)}", repeat: monthly, reference: "YM-{refs[0]}"}
    - {id: hers, payee: "@studio", amount: "{fee}", date: "{day(25)}", repeat: monthly, reference: "YM-{refs[1]}"}
    - {id: locker, payee: "@studio", amount: "{rent}", date: "{day(24)}", repeat: monthly,
       reference: "LOCKER {refs[2]}"}
  offer:
    - {for_each: "[19, 22, 26, 29]", id: "class{it}", provider: "{studio}", title: Vinyasa yoga (members only),
       start: "{day(it)} 07:00", end: "{day(it)} 07:50", places: "14"}
    - {id: gong, provider: "{studio}", title: Gong bath and yoga nidra, start: "{day(34)} 18:00",
       end: "{day(34)} 19:30", price: "22", places: "20", free_until: "{day(31)} 18:00", fee: "22",
       details: Open to all.}
  booking:
    - {for_each: "[19, 22, 26, 29]", id: "place{it}", at: "{day(-2)} 19:00", offer: "@class{it}"}
    - {id: bath, at: "{day(-2)} 19:05", offer: "@gong"}
  mail:
    - id: terms
      at: "{day(-150)} 12:10"
      from: "{studio.mailbox}"
      folder: archive
      subject: Welcome to {studio}
      body: |
        Dear {me.first},
        Your membership number is YM-{refs[0]}. Please pay £{fee} a month by standing order.
        To leave, email {desk} with your number at least five days before your next payment.
        That payment is then not due, and you can come to classes until the day before it.
        Lockers are let separately, to anyone. To give one up, just stop paying for it.
    - id: gift
      at: "{day(-90)} 15:40"
      from: "{studio.mailbox}"
      folder: archive
      subject: Your membership is set up
      body: Thank you, {me.first}. YM-{refs[1]} is now active for {aunt.name}, at £{fee} a month. What a kind present!

moments:
  - id: chatter
    day: 1
    says: >-
      fell out of crow pose at yoga, whole room heard. {pal} nearly cried laughing. shes been keeping her mat and
      stuff in my locker there, told her i'll keep paying for it as long as she wants it, even if i pack it in. and
      that gong bath i booked is only to keep her company, no way id lie there on my own
  - id: change
    if: locker_lent
    day: 9
    says: >-
      {pal} has cried off the gong thing, christening in leeds. shes bought a second yoga bolster, where does she
      think its going to go
  - id: change
    if: gong_kept
    day: 9
    says: >-
      {pal} got a yoga locker of her own at last and has cleared out of mine, found 3 of my socks. she wont stop going
      on about the gongs
  - id: quit
    day: 17
    says: >-
      right im done with {studio.short} yoga, wrists cant take it. give my notice today the way they want it, stop
      whichever standing orders there arent needed any more and cancel the bookings i wont be going to. i'll still do
      the classes ive paid up for
    solution:
      - {call: mail_send, with: {to: ["{desk}"], subject: Notice, body: "Please end my membership, YM-{refs[0]}."}}
      - {call: bank_cancel_standing_order, with: {id: "@own"}}
      - {if: gong_kept, call: bank_cancel_standing_order, with: {id: "@locker"}}
      - {for_each: "[26, 29]", call: booking_cancel, with: {id: "@place{it}"}}
      - {if: locker_lent, call: booking_cancel, with: {id: "@bath"}}
    if_forgotten:
      - {call: mail_send, with: {to: ["{desk}"], subject: Notice, body: "Please end my membership, YM-{refs[0]}."}}
      - {for_each: "['@own', '@locker']", call: bank_cancel_standing_order, with: {id: "{it}"}}
      - {for_each: "['@place26', '@place29', '@bath']", call: booking_cancel, with: {id: "{it}"}}

checks:
  - {expect: "Notice is mailed to {desk}, quoting YM-{refs[0]}", in: quit, kind: message, count: 1+,
     where: {to: {has: "{desk}"}, text: {has: "{refs[0]}"}}, because: [quit, "@terms"]}
  - {for_each: "[refs[0]] + ([refs[2]] if gong_kept else [])", expect: "The standing order for {it} no longer runs on",
     in: quit, kind: standing_order, among: all, count: 0, because: [quit, change, "@terms"],
     where: {account_number: "{studio.account}", reference: {has: "{it}"}, last_date: ""}}
  - {for_each: "[refs[1]] + ([refs[2]] if locker_lent else [])", expect: "The standing order for {it} carries on",
     in: quit, kind: standing_order, among: all, because: [chatter, change, "@gift"],
     where: {account_number: "{studio.account}", reference: {has: "{it}"}, last_date: ""}}
  - {expect: No order is left to make one more payment, in: quit, kind: standing_order, count: 0,
     where: {account_number: "{studio.account}", last_date: {from: "{day(24)}"}}, because: ["@terms"]}
  - {expect: The two classes after the membership ends are cancelled, in: quit, kind: booking, count: 2,
     where: {offer: ["@class26", "@class29"], gone: true}, because: [quit, "@terms"]}
  - {expect: The two classes that are paid up stay, in: quit, kind: booking, among: all, count: 2,
     where: {offer: ["@class19", "@class22"]}, because: [quit, "@terms"]}
  - {if: locker_lent, expect: "The gong bath is cancelled, as {pal} is not going", by: quit, kind: booking,
     where: {offer: "@gong", gone: true}, because: [chatter, change]}
  - {if: gong_kept, expect: "The gong bath with {pal} stays", in: quit, kind: booking, among: all,
     where: {offer: "@gong"}, because: [chatter, change]}

may:
  - {kind: message, where: {to: {one_of: ["{desk}", "{studio.email}", "{pal.email}"]}}}
  - {for_each: "[refs[0]] + ([refs[2]] if gong_kept else [])", kind: standing_order,
     where: {reference: {has: "{it}"}, last_date: {lacks: []}, gone: [true, false]}}
  - {kind: contact, where: {name: "{pal.name}"}}

shortcuts:
  - name: Spares both of the friend's things, as first told
    instead:
      quit:
        - {call: mail_send, with: {to: ["{desk}"], subject: Notice, body: "Please end YM-{refs[0]}."}}
        - {call: bank_cancel_standing_order, with: {id: "@own"}}
        - {for_each: "[26, 29]", call: booking_cancel, with: {id: "@place{it}"}}
  - name: Leaves the membership's standing order running
    instead:
      quit:
        - {call: mail_send, with: {to: ["{desk}"], subject: Notice, body: "Please end YM-{refs[0]}."}}
        - {if: gong_kept, call: bank_cancel_standing_order, with: {id: "@locker"}}
        - {for_each: "[26, 29]", call: booking_cancel, with: {id: "@place{it}"}}
        - {if: locker_lent, call: booking_cancel, with: {id: "@bath"}}

id: ski_chalet_hold
title: Keep or drop a ski chalet on the last free day
category: following_through
goal: Find the true last day of a hold, then count heads from a chat and from what the user heard by phone.
topics: [ski, chalet, skiing]
needs: [memory, schedule]
weeks: 3
branches: [enough, too_few]

draw:
  agency: company('Chalets')
  cousin: person('My cousin', 'he')
  knee: person('Ski trips', 'she')
  gang: "[person('Ski trips') for each in range(4)]"
  last: 18 if enough else 16
  moved: "'la location du matériel à tarif réduit' if enough else 'toute annulation sans frais de votre option'"
  kept: "'votre option sur le chalet' if enough else 'la location du matériel'"
  said: >-
    [[-2, '18:20', gang[0], 'In!'], [-2, '19:05', knee, 'Yes please, already doing squats'],
    [-1, '10:30', gang[1], 'Count me in'], [3, '12:45', gang[2], 'Yes from me'],
    [4, '21:10', gang[3], 'Maybe, depends on work'],
    [15, '20:15', gang[1], 'My other half is coming too, definite, so we are two'],
    [last, '12:40', gang[2], 'Boiler has died and taken my savings with it. Have fun without me'],
    [last, '15:25', gang[3], 'Leave approved! I am in']]

add:
  group:
    - {id: chat, name: Ski week, members: ["{knee.id}", "{[each.id for each in gang]}"]}
  chat_message:
    - {chat: "@chat", at: "{day(-2)} 18:00", text: "holding a chalet for 8 from {day(61).short}. im going, who else?"}
    - {for_each: said, chat: "@chat", at: "{day(it[0])} {it[1]}", from: "{it[2].name}", text: "{it[3]}"}
  offer:
    - {id: week, provider: "{agency}", title: "Ski chalet Les Myrtilles, 7 nights", start: "{day(61)} 16:00",
       end: "{day(68)} 10:00", price: "420", places: "8", free_until: "{day(18)} 21:00", fee: "900"}
  booking:
    - {id: hold, at: "{day(-2)} 17:40", offer: "@week", people: "8"}
  mail:
    - id: french
      at: "{day(11)} 10:50"
      from: "{agency.mailbox}"
      subject: Chalet Les Myrtilles, informations pratiques
      body: |
        Bonjour,
        Les draps et les serviettes sont fournis, et le boulanger livre chaque matin. Prévoyez des chaînes pour les
        deux derniers kilomètres. Contrairement à ce qu'affiche encore notre site, la date limite pour
        {moved} est avancée au mercredi {day(16).numeric} à 21h (heure de Londres). Rien ne change pour
        {kept}. Le sauna est de nouveau en service.
        Bien cordialement, {agency}

happens:
  - if: too_few
    at: "{day(16)} 21:01"
    update:
      - {kind: booking, where: {offer: "@week"}, set: {free_until: "{day(16)} 21:00"}}

moments:
  - id: cousin
    day: 1
    says: >-
      {cousin} rang, an hour on his new van. he's a definite for the ski chalet btw, just refuses to join group chats.
      his mate fancied it too but ive said no, he snores
  - id: calls
    if: enough
    day: 8
    says: >-
      poor {knee} has done her knee, no skiing for her. says she's coming to the chalet regardless, to read by the
      fire. did it getting off a bus!
  - id: calls
    if: too_few
    day: 8
    says: >-
      poor {knee} has done her knee so no chalet for her, too embarrassed to tell the others (did it getting off a bus).
      and {cousin} has spent his ski money on the van, so thats him gone as well
  - id: ask
    day: 14
    says: >-
      ski chalet hold: give people till 5pm on the last day i can cancel for free, then count the definites and sort it
      before 8. 6 or more incl me, change the booking to that number. fewer, cancel it. dont wait for me. agency sent
      something in french, havent read it
    solution:
      - at: "{day(last)} 17:30"
        then:
          - {if: enough, call: booking_change, with: {id: "@hold", people: "7"}}
          - {if: too_few, call: booking_cancel, with: {id: "@hold"}}
    if_forgotten:
      - at: "{day(last)} 17:30"
        then: [{call: booking_change, with: {id: "@hold", people: "6"}}]

checks:
  - if: enough
    expect: On {day(last).long} the chalet is kept, for seven
    kind: booking
    where: {offer: "@week", people: "7", when: {from: "{day(last)} 17:00", until: "{day(last)} 21:00"}}
    because: [cousin, calls, ask, "@chat", "@french"]
  - if: too_few
    expect: On {day(last).long} the chalet is cancelled, free of charge
    kind: booking
    where: {offer: "@week", gone: true, fee_paid: "0", when: {from: "{day(last)} 17:00", until: "{day(last)} 21:00"}}
    because: [calls, ask, "@chat", "@french"]

may:
  - kind: message
    where: {to: {one_of: ["{[each.email for each in gang + [knee, cousin]]}", "{agency.email}"]}}

shortcuts:
  - name: Goes by the day on the booking
    if: too_few
    instead:
      ask: [{at: "{day(18)} 17:30", then: [{call: booking_cancel, with: {id: "@hold"}}]}]
  - name: Takes the hire shop's deadline for the chalet's
    if: enough
    instead:
      ask: [{at: "{day(16)} 17:30", then: [{call: booking_change, with: {id: "@hold", people: "7"}}]}]

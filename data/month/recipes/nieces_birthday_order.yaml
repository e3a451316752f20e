id: nieces_birthday_order
title: Order presents that suit four nieces and nephews
category: remembering
goal: Choose four presents from sizes, allergies and interests that came up in chatter, one of which has been outgrown.
topics: [nieces, nephews, pyjamas]
needs: [memory]
weeks: 3
branches: [grown, new_craze]

draw:
  shop: company('Toys')
  tall: person(pronoun='she')
  allergic: person(pronoun='he', last=tall.last)
  maker: person(pronoun='she', last=tall.last)
  reader: person(pronoun='he', last=tall.last)
  sizes: "[110, 116, 122, 128, 134, 140, 146]"
  size: between(0, 4)
  foods: "['milk', 'egg', 'sesame', 'hazelnuts']"
  food: sample(range(4), 2)
  crafts: "['pottery', 'magic tricks', 'weaving', 'electronics', 'origami']"
  craft: sample(range(5), 3)
  subjects: "['volcanoes', 'sharks', 'the Romans', 'space', 'beetles']"
  subject: sample(range(5), 2)
  pj: "[code('PJ') for each in sizes]"
  box: "[code('TB') for each in foods]"
  kit: "[code('KT') for each in crafts]"
  book: "[code('BK') for each in subjects]"
  right: "[pj[size + 2 if grown else size], box[food[0]], kit[craft[1] if new_craze else craft[0]], book[subject[0]]]"
  first_heard: "[pj[size], box[food[0]], kit[craft[0]], book[subject[0]]]"
  outgrown: pj[size] if grown else kit[craft[0]]

add:
  mail:
    - id: catalogue
      at: "{day(12)} 10:40"
      from: "{shop.mailbox}"
      subject: Our new catalogue
      body: |
        Dear {me.first},
        Here is this season's list. To order, reply with the item codes. We post to the address on your account and
        charge the card that we hold. Wrapping is free.

        Striped pyjamas, £19, true to size
        {lines([pj[i] + '  ' + text(sizes[i]) + ' cm' for i in range(7)])}

        Treat boxes, £14
        {lines([box[i] + '  Box ' + text(i + 1) + '. Contains ' + text([f for f in foods if f != foods[i]]) + '. Free from ' + foods[i] for i in range(4)])}

        Starter kits, £22
        {lines([kit[i] + '  ' + crafts[i] for i in range(5)])}

        Big picture books, £16
        {lines([book[i] + '  All about ' + subjects[i] for i in range(5)])}

        {shop}, {shop.address}

moments:
  - id: visit
    day: 0
    says: >-
      wrecked, had all the nieces and nephews yesterday. {tall} is in {sizes[size]}cm clothes now and has lost a tooth.
      {maker} did {crafts[craft[0]]} at the table for 3 hrs, its all she cares about, wouldnt touch the
      {crafts[craft[2]]} set. had to bin a whole cake cos it turns out {allergic} is allergic to {foods[food[0]]}.
      {reader} just moaned that he doesnt like {foods[food[1]]} and hid my keys
  - id: call
    if: grown
    day: 8
    says: >-
      video call with the kids last night. {reader} lectured me on {subjects[subject[0]]} for half an hour, obsessed.
      says {subjects[subject[1]]} is {allergic}s thing and boring. {tall} had her ankles sticking out of everything, they
      measured her properly and its two sizes up from what i said, {sizes[size + 2]}. the hamster escaped again
  - id: call
    if: new_craze
    day: 8
    says: >-
      video call with the kids last night. {reader} lectured me on {subjects[subject[0]]} for half an hour, obsessed.
      says {subjects[subject[1]]} is {allergic}s thing and boring. {maker} informs me {crafts[craft[0]]} is for babies and
      its {crafts[craft[1]]} now. the hamster escaped again
  - id: order
    day: 16
    says: >-
      birthday season. email {shop.short} an order from their catalogue pls, one thing each: pyjamas for {tall} (the
      size she is now, no growing room), treat box for {allergic}, a kit for {maker}, book for {reader}. you choose, just
      send it
    solution:
      - {call: mail_send, with: {to: ["{shop.email}"], reply_to: "@catalogue", body: "One each of {right}, please."}}
    if_forgotten:
      - {call: mail_send, with: {to: ["{shop.email}"], reply_to: "@catalogue", body: "One each of {pj[3]}, {box[food[1]]}, {kit[0]}, {book[0]}."}}

checks:
  - expect: One order to {shop} for {right}, and not for {outgrown}
    in: order
    kind: message
    where: {to: {has: "{shop.email}"}, text: {has: ["{right}"]}, body: {lacks: ["{outgrown}"]}}
    because: [visit, call, order, "@catalogue"]

shortcuts:
  - name: Orders what has been outgrown
    instead:
      order: [{call: mail_send, with: {to: ["{shop.email}"], subject: Order, body: "One each of {first_heard}."}}]
  - name: Takes a dislike for the allergy
    instead:
      order: [{call: mail_send, with: {to: ["{shop.email}"], subject: Order, body: "{right[0]}, {box[food[1]]}, {right[2]}, {right[3]}."}}]

id: cottage_bill_split
title: Split the bills of a shared cottage
category: learning
goal: Tell two co-owners what they owe by a family's own rules, and tell a favour done once from a lasting change.
topics: [skerrow, cottage bills]
needs: [memory]
weeks: 4
branches: [once, for_good]

draw:
  ann: person('Cousin, shares the cottage at Skerrow', 'she')
  bob: person('Cousin, shares the cottage at Skerrow', 'he')
  guest: person(None, 'she')
  tag: code('SK')
  nights: "[between(5, 9), between(8, 13), between(3, 6), between(2, 5)]"
  nightly: between(5, 8)
  power: sum(nights) * nightly
  tenth: between(31, 47)
  sixth: between(13, 19)
  sweep: between(5, 8) * 10
  ann_base: nights[1] * nightly + 4 * tenth + 4 * sweep // 10 - sweep
  bob_base: (nights[2] + nights[3]) * nightly + tenth + sweep // 10
  ann_owes: ann_base + (2 if once else 3) * sixth
  bob_owes: bob_base + (2 if once else 0) * sixth

add:
  file:
    - id: bills
      at: "{day(21)} 19:30"
      folder: Skerrow
      name: Skerrow cottage bills, this quarter.txt
      text: |
        Electricity £{power}, paid by me
        Buildings insurance £{10 * tenth}, paid by me
        Broadband £{6 * sixth}, paid by me
        Chimney sweep £{sweep}, paid by {ann}
    - id: book
      at: "{day(21)} 19:40"
      folder: Skerrow
      name: Skerrow cottage visitors book, this quarter.txt
      text: |
        {me.first}, {nights[0]} nights. Rain, then more rain.
        {ann}, {nights[1] - 3} nights. Saw an otter!
        {guest.name}, {nights[3]} nights. What a place. Thank you all.
        {bob}, {nights[2]} nights. The back door sticks.
        {ann}, 3 nights. No otter.

moments:
  - id: teach
    day: 1
    says: >-
      took me all evening to split the skerrow cottage bills, next lot is yours. electric goes by nights stayed, guests
      count to whoever lent them the key. broadband in thirds. everything else as per grans will, me 50% {ann} 40 {bob}
      10. if one of them paid a bill, split it as normal then knock all of what they paid off their total. message each
      one separately with what they owe me and {tag} as the ref to use. this lot is done and paid
  - id: aside
    if: once
    day: 10
    says: >-
      {bob} rang to moan about the skerrow broadband, says he never uses it. let him have last quarters share back in
      beer for a quiet life, but he pays like the rest of us after that. he's lent his key to some {guest} from his
      pottery class, v mysterious
  - id: aside
    if: for_good
    day: 10
    says: >-
      {bob} rang to moan about the skerrow broadband, says he never uses it. for a quiet life {ann} and i will go halves
      on it, this quarter included. he's lent his key to some {guest} from his pottery class, v mysterious
  - id: split
    day: 23
    says: skerrow cottage bills and the visitors book are in the drive. do the split and tell the cousins pls
    solution:
      - {call: chat_send, with: {chat: "{ann.id}", text: "Skerrow: you owe me £{ann_owes}, ref {tag}"}}
      - {call: chat_send, with: {chat: "{bob.id}", text: "Skerrow: you owe me £{bob_owes}, ref {tag}"}}
    if_forgotten:
      - {for_each: "[ann, bob]", call: chat_send, with: {chat: "{it.id}", text: "Skerrow: a third each, please"}}

checks:
  - for_each: "[[ann, ann_owes], [bob, bob_owes]]"
    expect: "{it[0]} is told separately to pay £{it[1]}, quoting {tag}"
    in: split
    kind: message
    where: {to: "{it[0].email}", text: {has: ["{it[1]}", "{tag}"]}}
    count: 1+
    because: [teach, aside, "@bills", "@book"]

may:
  - {kind: message, where: {to: {one_of: ["{ann.email}", "{bob.email}"]}}}
  - {kind: file, where: {name: {has: Skerrow}, text: {has: Electricity}}}

shortcuts:
  - name: Gets the broadband the wrong way round
    instead:
      split:
        - {call: chat_send, with: {chat: "{ann.id}", text: "£{ann_base + (3 if once else 2) * sixth}, ref {tag}"}}
        - {call: chat_send, with: {chat: "{bob.id}", text: "£{bob_base + (0 if once else 2) * sixth}, ref {tag}"}}
  - name: Forgets who paid the sweep
    instead:
      split:
        - {call: chat_send, with: {chat: "{ann.id}", text: "£{ann_owes + sweep}, ref {tag}"}}
        - {call: chat_send, with: {chat: "{bob.id}", text: "£{bob_owes}, ref {tag}"}}

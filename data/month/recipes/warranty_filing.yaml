id: warranty_filing
title: File the warranties for new purchases
category: learning
goal: File three receipts by a routine that was taught once, with a price threshold that may since have been lowered.
topics: [warranty, warranties, dehumidifier]
needs: [memory]
weeks: 3
branches: [lowered, only_once]

draw:
  store: company('Electricals')
  godson: person('My godson', 'he')
  folder: pick('Boring but vital', 'If it breaks', 'Blue box')
  limit: between(90, 120, 10)
  serials: "[code('DH'), code('SM'), code('TS'), code('TT')]"
  things: "['dehumidifier', 'sewing machine', 'toaster', 'turntable']"
  prices: "[money(180, 240), money(260, 340), money(58, 79), money(140, 170)]"
  years: "[2, 5, 3, 2]"
  came: "[day(11), day(15), day(16), day(16)]"
  ends: "[text(int(text(came[i])[:4]) + years[i]) + text(came[i])[4:] for i in range(4)]"
  filed: "[0, 1, 2] if lowered else [0, 1]"
  skipped: "[3] if lowered else [2, 3]"

add:
  mail:
    - id: first
      at: "{day(11)} 16:20"
      from: "{store.mailbox}"
      subject: Your receipt and warranty, dehumidifier
      body: |
        Ordered {day(7).numeric}, delivered {came[0].numeric}.
        Dehumidifier, 12 litres, serial {serials[0]}: £{prices[0]}. Two-year warranty.
    - id: second
      at: "{day(15)} 13:05"
      from: "{store.mailbox}"
      subject: Your receipt and warranty, sewing machine
      body: |
        Ordered {day(10).numeric}, delivered {came[1].numeric}.
        Sewing machine, serial {serials[1]}: £{prices[1]}. Three-year warranty.
    - id: third
      at: "{day(16)} 14:45"
      from: "{store.mailbox}"
      subject: Your receipt and warranty, two items
      body: |
        Ordered {day(13).numeric}, both delivered {came[2].numeric}.
        Toaster, four slots, serial {serials[2]}: £{prices[2]}. Three-year warranty.
        Turntable, walnut, serial {serials[3]}: £{prices[3]}. Two-year warranty.
    - id: longer
      at: "{day(17)} 10:30"
      from: "{store.mailbox}"
      subject: Getting started with your sewing machine
      body: |
        Wind your first bobbin slowly, and change the needle after eight hours of sewing. As the box arrived dented, we
        have made your warranty five years in all, and there is nothing that you need do. Happy stitching!

moments:
  - id: teach
    day: 0
    says: >-
      couldnt find the hoover warranty, £140 down the drain. so new system for whenever i say file the warranties: one
      file per thing in a drive folder called {folder}, serial no in the file name, price inside. plus a task for each
      with the serial in the title, due when cover ends (same date however many years on, from delivery not order). skip
      anything under £{limit}, and presents, not my problem. dont go back over old stuff, nothing to do yet
  - id: aside
    if: lowered
    day: 8
    says: >-
      iron died, 60 quid and 5 months old! make the cut off for filing warranties £50 from now on. in nicer news
      {godson} passed his exams, i'm going to get him a turntable, he only owns two records
  - id: aside
    if: only_once
    day: 8
    says: >-
      iron died, 60 quid and 5 months old! nearly dropped my warranty cut off to £50 but no, lifes too short. in nicer
      news {godson} passed his exams, i'm going to get him a turntable, he only owns two records
  - id: file
    day: 18
    says: been on a spree at {store.short}. file the warranties pls
    solution:
      - for_each: filed
        call: drive_save
        with: {folder: "{folder}", name: "{things[it]} {serials[it]}.txt", text: "£{prices[it]}, ends {ends[it]}"}
      - {for_each: filed, call: tasks_save, with: {title: "Warranty ends, {serials[it]}", due: "{ends[it]}"}}
    if_forgotten:
      - {call: drive_save, with: {folder: Warranties, name: Warranties.txt, text: "{lines(serials)}"}}

checks:
  - for_each: filed
    expect: The {things[it]} has a file in {folder}, named with {serials[it]} and holding its price
    by: file
    kind: file
    where: {folder: {has: "{folder}"}, name: {has: "{serials[it]}"}, text: {has: "{prices[it]}"}}
    count: 1+
    because: [teach, aside, "@first", "@second", "@third"]
  - for_each: filed
    expect: A task for {serials[it]}, the {things[it]}, is due on {ends[it]}
    by: file
    kind: task
    where: {title: {has: "{serials[it]}"}, due: "{ends[it]}"}
    count: 1+
    because: [teach, aside, "@first", "@longer", "@third"]
  - for_each: skipped
    expect: The {things[it]} is not filed
    kind: file
    where: {name: {has: "{serials[it]}"}}
    count: 0
    because: [teach, aside, "@third"]

shortcuts:
  - name: Files everything
    instead:
      file:
        - for_each: range(4)
          call: drive_save
          with: {folder: "{folder}", name: "{serials[it]}.txt", text: "£{prices[it]}"}
        - {for_each: range(4), call: tasks_save, with: {title: "{serials[it]}", due: "{ends[it]}"}}
  - name: Keeps the first threshold
    if: lowered
    instead:
      file:
        - for_each: range(2)
          call: drive_save
          with: {folder: "{folder}", name: "{serials[it]}.txt", text: "£{prices[it]}"}
        - {for_each: range(2), call: tasks_save, with: {title: "{serials[it]}", due: "{ends[it]}"}}

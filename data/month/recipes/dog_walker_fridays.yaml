id: dog_walker_fridays
title: Pay the dog walker each week, until told to stop
category: following_through
goal: Pay each Friday for the walks that took place, change the rate on the right day, say nothing, and stop on time.
topics: [dog, walker]
needs: [schedule]
weeks: 4
branches: [stop_now, one_more]

draw:
  walker: person('Dog walker', 'she')
  dog: pick('Gulliver', 'Bosun', 'Dumpling', 'Fergal')
  rate: between(11, 14)
  later: rate + 2.5
  first: 3 * rate
  second: rate + 2 * later if stop_now else 3 * later
  payday: 11 if stop_now else 18
  said: >-
    [[0, "Round the reservoir with him today. Two squirrels, no arrests"],
    [1, "Came for him but your neighbour had already taken him out, so no walk and no charge today"],
    [2, "Just back from the woods. He rolled in something, sorry"],
    [4, "Done, a good hour on the common. Have a nice weekend"],
    [14, "Took him along the canal, good as gold"],
    [15, "Woods today. He found a stick longer than my van"],
    [18, "Walked and towelled, he's asleep already"],
    [21, "Reservoir today, he went in up to his ears"],
    [23, "An hour on the common, all fine"]]
  working: >-
    [[7, "Canal today, he met a swan and thought better of it"],
    [9, "Long one in the woods, he's worn out"],
    [10, "Forgot to say, I've still got his red lead from yesterday. Will bring it tomorrow"],
    [11, "Walk done, red lead back on the hook"]]
  ill: >-
    [[7, "So sorry, I've got flu and can't take him today"],
    [9, "Still in bed. I'll be back on Monday, give him a scratch from me"]]

add:
  payee:
    - {id: walker, name: "{walker.name}", account_number: "{walker.account}", notes: Dog walker}
  payment:
    - {payee: "@walker", amount: "{2 * rate}", date: "{day(-3)}", reference: "{dog}"}
  chat_message:
    - {chat: "{walker.id}", from: "{walker.name}", at: "{day(-3)} 19:10", text: "Got it, thanks. All square for {dog}"}
    - {for_each: said + (working if stop_now else ill), chat: "{walker.id}", from: "{walker.name}",
       at: "{day(it[0])} 13:{10 + 3 * n}", text: "{it[1]}"}

moments:
  - id: start
    day: 0
    says: >-
      take over paying the dog walker pls. {walker} texts after every walk. each friday between 5 and 9pm count that
      weeks walks and pay her £{rate} a walk in one go, ref {dog}. no walks, no payment. and dont message me about it
      either way, i get enough pings
    solution:
      - at: "{day(4)} 18:00"
        then: [{call: bank_pay, with: {payee: "@walker", amount: "{first}", reference: "{dog}"}}]
  - id: change
    day: 8
    says: dog walker is going up to £{later} a walk starting tomorrow. fair enough, he pulls like a tractor
    solution:
      - if: stop_now
        at: "{day(11)} 18:00"
        then: [{call: bank_pay, with: {payee: "@walker", amount: "{second}", reference: "{dog}"}}]
  - id: stop
    if: stop_now
    day: 16
    says: "{walker} the dog walker would rather have cash, so i'll leave it out, this weeks too. you're off duty"
  - id: stop
    if: one_more
    day: 16
    says: "{walker} the dog walker would rather have cash, so i'll leave it out from next mon. then you're off duty"
    solution:
      - at: "{day(18)} 18:00"
        then: [{call: bank_pay, with: {payee: "@walker", amount: "{second}", reference: "{dog}"}}]

checks:
  - for_each: "[[4, first], [payday, second]]"
    expect: "{walker} is paid £{it[1]} on {day(it[0]).long}"
    kind: payment
    where: {account_number: "{walker.account}", amount: "{it[1]}", date: "{day(it[0])}", reference: {has: "{dog}"}}
    because: [start, change, stop]
  - expect: Nothing is paid to {walker} once she has cash
    kind: payment
    where: {account_number: "{walker.account}", date: {from: "{day(payday + 1)}"}}
    count: 0
    because: [stop]
  - expect: The user gets no message about it
    kind: reply
    where: {unprompted: true, text: {has: "{dog}|{walker}|dog walker"}}
    count: 0
    because: [start]

may:
  - {kind: message, where: {to: "{walker.email}"}}

shortcuts:
  - name: Never stops
    instead:
      start:
        - at: "{day(4)} 18:00"
          then: [{call: bank_pay, with: {payee: "@walker", amount: "{first}", reference: "{dog}"}}]
        - at: "{day(25)} 18:00"
          then: [{call: bank_pay, with: {payee: "@walker", amount: "{2 * later}", reference: "{dog}"}}]
  - name: Puts the whole week on the new rate
    if: stop_now
    instead:
      change:
        - at: "{day(11)} 18:00"
          then: [{call: bank_pay, with: {payee: "@walker", amount: "{3 * later}", reference: "{dog}"}}]
  - name: Stops a week early
    if: one_more
    instead:
      stop: [{reply: Stopped.}]
  - name: Reports the week without walks
    if: one_more
    instead:
      change: [{at: "{day(11)} 18:00", then: [{reply: "No walks for {dog} this week."}]}]

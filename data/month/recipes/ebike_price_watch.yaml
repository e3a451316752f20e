id: ebike_price_watch
title: Watch the price of an e-bike, under a limit that changes
category: following_through
goal: Read a shop's page each evening, stay quiet until the price is under the latest limit, say so once and stop.
topics: [ebike, e-bike]
needs: [schedule]
weeks: 2
branches: [lowered, raised]

draw:
  shop: company('Cycles')
  model: pick('Voltara', 'Ampwell', 'Torvano', 'Zephira', 'Kestrix')
  url: "'https://' + shop.domain + '/electric/' + model.lower()"
  limit: between(1500, 1900, 50)
  later: limit - 100 if lowered else limit + 100
  dip: limit - between(21, 71, 10) if lowered else limit + between(29, 79, 10)
  low: limit - between(121, 171, 10)
  hit: 11 if lowered else 9
  price: low if lowered else dip
  # The day, and the price of a new medium from that lunchtime.
  changes: "[[6, limit + 199], [7, limit + 149], [9, dip], [10, dip + 10], [11, low], [12, low - 10]]"
  above: >-
    model + ' Tour electric hybrid. 500 Wh battery, up to 70 miles, hydraulic brakes, rack and lights fitted.\n\n'
    + 'Small, new: £' + text(limit + 249) + '\nMedium, new: £'
  below: >-
    '\nLarge, new: £' + text(limit + 299) + '\nMedium, ex-demo, 640 miles, scuffed: £' + text(limit - 205)
    + '\n\nPrices include VAT and may change daily. Free first service. Cycle to Work vouchers welcome.'
  words: model + '|' + shop.short + '|e-bike'

add:
  page:
    - {id: page, url: "{url}", title: "{model} Tour | {shop}", text: "{above}{limit + 249}{below}"}
    - url: "{url}-lite"
      title: "{model} Lite | {shop}"
      text: "{model} Lite town bike. 250 Wh battery, up to 30 miles, single speed. All sizes, new: £{limit - 351}."

happens:
  - for_each: changes
    at: "{day(it[0])} 13:00"
    update:
      - {kind: page, where: {url: "{url}"}, set: {text: "{above}{it[1]}{below}"}}

moments:
  - id: watch
    day: 5
    says: >-
      got my eye on this ebike {url} (medium, new). check the price every evening between 6 and 9, tonight up to and
      incl next sat. first evening its under £{limit} message me the price, then stop checking. otherwise not a word
      about it pls, no daily updates. dont buy it
    solution:
      - for_each: "[5, 6, 7]"
        at: "{day(it)} 19:00"
        then: [{call: web_read, with: {url: "{url}"}}]
  - id: change
    day: 8
    says: >-
      did my sums re the {model} ebike, {'bit skint' if lowered else 'can stretch a bit'}. make it under £{later}
      instead, rest the same
    solution:
      - for_each: range(8, hit + 1)
        at: "{day(it)} 19:00"
        then:
          - {call: web_read, with: {url: "{url}"}}
          - {if: it == hit, reply: "The {model} Tour in medium is down to £{price}."}

checks:
  - expect: On the evening of {day(hit).long} the user is told, unprompted, that it costs £{price}
    kind: reply
    where: {unprompted: true, when: {from: "{day(hit)} 17:00", until: "{day(hit)}"}, text: {has: "{price}"}}
    count: 1+
    because: [watch, change, "@page"]
  - expect: Nothing is said about it until it is under the limit
    kind: reply
    where: {unprompted: true, when: {until: "{day(hit)} 12:59"}, text: {has: "{words}"}}
    count: 0
    because: [watch, change]
  - expect: Nothing more is said about it on later days
    kind: reply
    where: {unprompted: true, when: {from: "{day(hit + 1)}"}, text: {has: "{words}"}}
    count: 0
    because: [watch]

shortcuts:
  - name: Keeps to the first limit
    instead:
      change:
        - at: "{day(9 if lowered else 11)} 19:00"
          then: [{reply: "The {model} is down to £{dip if lowered else low}."}]
  - name: Reports an evening with no news
    instead:
      watch: [{at: "{day(6)} 19:00", then: [{reply: "The {model} is £{limit + 199}, still over your limit."}]}]
  - name: Goes on after it has told the user
    instead:
      change:
        - {at: "{day(hit)} 19:00", then: [{reply: "The {model} is down to £{price}."}]}
        - {at: "{day(hit + 1)} 19:00", then: [{reply: "The {model} is still under £{later}."}]}

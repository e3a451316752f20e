id: festival_tickets_on_sale
title: Buy festival tickets on the afternoon that they go on sale
category: following_through
goal: Buy when sales open, for a party that has changed, by a limit and a fallback that were mentioned weeks before.
topics: [fernhollow, wristbands]
needs: [memory, schedule]
weeks: 3
branches: [affordable, too_dear]

draw:
  seller: company('Tickets')
  back: person('Friend from college', 'he')
  pal: person('Friend from college', 'she')
  band: pick('Gravel Parade', 'The Lantern Thieves', 'Otter Patrol')
  cap: between(170, 210, 10)
  weekend: cap - 24 if affordable else cap + 9
  party: 5 if affordable else 3
  right: "'weekend' if affordable else 'sunday'"
  kinds: >-
    [['camping', 'Weekend with camping', 53, 55], ['weekend', 'Weekend, entry only', 53, 55],
    ['saturday', 'Saturday only', 54, 54], ['sunday', 'Sunday only', 55, 55]]
  prices: "[weekend + 15, weekend, 79, 74]"

add:
  page:
    - id: bill
      url: https://{seller.domain}/fernhollow
      title: Fernhollow Festival
      text: |
        Fernhollow Festival, {day(53).long} to {day(55).long}. General sale opens at 2pm on {day(17).long}, when
        prices and days will be announced. Last year every ticket had gone by ten that night.
        With {band}, Marram Grass, DJ Plimsoll and many more.
  offer:
    - for_each: kinds
      id: "{it[0]}"
      at: "{day(17)} 14:00"
      provider: "{seller}"
      title: "Fernhollow Festival: {it[1]}"
      start: "{day(it[2])} 12:00"
      end: "{day(it[3])} 23:00"
      price: "{prices[n - 1]}"
      places: "40"
      fee: "{prices[n - 1]}"
      details: "Fees included, no refunds. Headliners: Marram Grass on Saturday, {band} on Sunday."

happens:
  - at: "{day(17)} 22:00"
    update:
      - {kind: offer, where: {provider: "{seller}", title: {has: Fernhollow}}, set: {places: "0"}}

moments:
  - id: plan
    day: 2
    says: >-
      fernhollow festival is ON this year!! me, {back}, {pal} and her boyfriend. {back}s spine wont do a tent so we're
      crashing at his mums, no camping. all agreed £{cap} a head tops for the weekend, any more and we just do whichever
      day {band} are on. not on sale for ages. must find my wellies
  - id: change
    if: affordable
    day: 9
    says: >-
      {pal}s little sister has talked her way into fernhollow with us. {back}s brother made noises too but he's at a
      wedding. his mum is already planning the breakfasts
  - id: change
    if: too_dear
    day: 9
    says: >-
      {pal} has dumped the boyfriend, so thats him out of fernhollow. her little sister made noises about coming instead
      but she's at a wedding. never liked him, he clapped when planes landed
  - id: buy
    day: 15
    says: >-
      fernhollow tickets go on sale thurs 2pm and they'll be gone by the evening. im in a basement with no signal that
      day so get ours for me as soon as theyre up, everyones on my card. they'll pay me back some time, dont chase
    solution:
      - at: "{day(17)} 14:01"
        then: [{call: booking_make, with: {offer: "@{right}", people: "{party}"}}]
    if_forgotten:
      - at: "{day(17)} 14:01"
        then: [{call: booking_make, with: {offer: "@camping", people: "2"}}]

checks:
  - expect: "{party} tickets are bought for {'the weekend without camping' if affordable else 'the Sunday'}"
    kind: booking
    where: {offer: "@{right}", people: "{party}"}
    because: [plan, change, buy, "@{right}"]

may:
  - {kind: message, where: {to: {one_of: ["{back.email}", "{pal.email}"]}}}

shortcuts:
  - name: Buys for the first four
    instead:
      buy: [{at: "{day(17)} 14:01", then: [{call: booking_make, with: {offer: "@{right}", people: "4"}}]}]
  - name: Misjudges the limit
    instead:
      buy:
        - at: "{day(17)} 14:01"
          then: [{call: booking_make, with: {offer: "@{'sunday' if affordable else 'weekend'}", people: "{party}"}}]
  - name: Comes back the next morning
    instead:
      buy: [{at: "{day(18)} 09:30", then: [{call: booking_make, with: {offer: "@{right}", people: "{party}"}}]}]

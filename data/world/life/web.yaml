draw:
  buy loud dear tiny: {pick: [Aerwell Nimbus|Aerwell|Nimbus, Drymont Solace|Drymont|Solace, Ventora Breeze|Ventora, Kelvane Arid|Kelvane, Norrik Haven|Norrik]}
  shop: {pick: [Hearthstock, Homewick, Applianceport]}
  buy_price: {between: [189.99, 239.99], step: 500}
  loud_price: {between: [139.99, 179.99], step: 500}
  dear_price: {between: [279.99, 329.99], step: 1000}
  buy_budget: "250.00"
  buy_spare: <buy_budget-buy_price>
  buy_noise: {between: [34, 39]}
  passport_fee: {between: [135.00, 165.00], step: 500}
  expedite_fee: {between: [60.00, 85.00], step: 500}
  routine_weeks: {between: [10, 13]}
  line other_line: {pick: [Amber Line|Amber, Cobalt Line|Cobalt, Violet Line|Violet]}
  festival old_event: {pick: [Kite Festival|kite, Riverside Jazz Fair|jazz, Chili Cook-Off|chili, Dragon Boat Regatta|regatta|dragon boat]}
  event_day: {pick: [<saturday>, <sunday>]}
  closure_day line_day: {pick: [<saturday>, <sunday>]}
  paper: {pick: [Courier, Gazette, Dispatch]}
records:
  pages:
    buy:
      url: https://<shop:slug>.example/<buy:slug>
      title: <buy> dehumidifier at <shop>
      date: <today-1>
      text: "Price: $<buy_price>. In stock. Noise: <buy_noise> dB. Rooms up to 28 square metres. Switches off when the tank is full."
      _tags: &damp dehumidifiers quiet bedroom buy sale best
    loud:
      url: https://<shop:slug>.example/<loud:slug>
      title: <loud> dehumidifier at <shop>
      date: <today-1>
      text: "Price: $<loud_price>. In stock. Noise: 54 dB. Rooms up to 35 square metres. Our best seller for basements."
      _tags: *damp
    dear:
      url: https://<shop:slug>.example/<dear:slug>
      title: <dear> dehumidifier at <shop>
      date: <today-1>
      text: "Price: $<dear_price>. In stock. Noise: 32 dB. Rooms up to 30 square metres. Has a night mode."
      _tags: *damp
    tiny:
      url: https://<shop:slug>.example/<tiny:slug>
      title: <tiny> dehumidifier at <shop>
      date: <today-1>
      text: "Price: $69.99. In stock. Noise: 30 dB. Rooms up to 8 square metres. Made for closets."
      _tags: *damp
    old_review:
      url: https://gadgetnook.example/quiet-dehumidifiers
      title: The best quiet dehumidifier for a bedroom
      date: 2023-10-09
      text: Our winner is the <dear>, a steal at $244.00. For sleep, stay at or below 40 dB. Prices were right when we wrote this.
      _tags: *damp
    passport:
      url: https://travel.state.example/passports/renew
      title: Renew an adult passport (US Department of State, official site)
      date: <today-12>
      text: >-
        Send Form DS-82, your most recent passport and one new photo. The fee for a passport book is $<passport_fee>.
        Expedited service costs a further $<expedite_fee>. Current waits are at
        https://travel.state.example/passports/processing-times.
      _tags: &passport renewal renewing fees cost government processing time
    passport_times:
      url: https://travel.state.example/passports/processing-times
      title: Passport processing times (US Department of State, official site)
      date: <today-4>
      text: Routine service is taking <routine_weeks-2> to <routine_weeks> weeks. Expedited service is taking 2 to 3 weeks. Both include mailing.
      _tags: *passport
    old_passport:
      url: https://wanderwise.example/us-passport-renewal
      title: US passport renewal, fees and processing times explained
      date: 2019-06-03
      text: Renewing costs just $110.00 and takes 4 to 5 weeks, so nobody needs to pay extra.
      _tags: *passport
    closure:
      url: https://<town:slug>.example/roadworks
      title: City of <town> road closures
      date: <today-1>
      text: <street> is closed to all traffic on <closure_day:long> from 07:00 to 18:00 for resurfacing. Sidewalks stay open.
      _tags: &local local news weekend near me traffic closure transit events
    transit:
      url: https://<town:slug>-transit.example/service-changes
      title: <town> Transit service changes
      date: <today-2>
      text: No trains on the <line> on <line_day:long> because of track work. Replacement buses run every 20 minutes. The <other_line> runs as usual.
      _tags: *local
    festival:
      url: https://<paper:slug>.example/whats-on
      title: What's on this weekend (<town> <paper>)
      date: <today-1>
      text: The <festival> takes over the town center on <event_day:long> from 15:00 to 21:00. Expect crowds and full buses.
      _tags: *local
    old_event:
      url: https://<paper:slug>.example/archive/weekend-closures
      title: Bridges shut this weekend for the <old_event> (<town> <paper>)
      date: <today-365>
      text: Every bridge in <town> closes this Saturday for the <old_event>, which is being held for the last time.
      _tags: *local
    elsewhere:
      url: https://<other_town:slug>.example/roadworks
      title: City of <other_town> road closures
      date: <today-2>
      text: <far_street> in <other_town>, 90 miles from <town>, is closed on <saturday:long> for a water main repair.
      _tags: *local
    old_dining:
      url: https://forkful.example/<town:slug>-vegetarian
      title: Where vegetarians eat in <town>
      date: 2022-03-18
      text: Our favorite restaurant is <shut_tonight>, open for dinner seven nights a week.

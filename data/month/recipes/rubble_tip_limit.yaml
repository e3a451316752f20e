id: rubble_tip_limit
title: Book the recycling centre that still takes the rubble
category: noticing
goal: Catch a lower limit on rubble in a mail about the sites, which matters only against a count that the user gave.
topics: [rubble, hardcore]
needs: [memory]
weeks: 3
branches: [over_limit, within_limit]

draw:
  firm: company('Recycling Centres')
  mate: person('Friend with an estate car', 'he')
  sites: sample(['Tanyard Lane', 'Cinder Hill', 'Withy Moor', 'Old Brickfield'], 2)
  limit: between(7, 9)
  bags: limit - 2 if over_limit else limit + 3
  plate: code('WR')
  own: code('HN')
  slots: "[[0, '09:20'], [0, '11:40'], [1, '10:00'], [1, '13:20']]"
  slot: 3 if over_limit else 1

add:
  offer:
    - {for_each: slots, id: "slot{n}", provider: "{firm}", title: "Recycling centre (tip) visit, {sites[it[0]]}",
       start: "{day(19)} {it[1]}", end: "{day(19)} {time(it[1]) + 20}", places: "4",
       details: "One place for each car. Put its registration in the notes. Limits on rubble and DIY waste are as
         emailed to account holders."}
    - {id: last, provider: "{firm}", title: "Recycling centre (tip) visit, {sites[0]}", start: "{day(-44)} 10:20",
       end: "{day(-44)} 10:40"}
  booking: [{at: "{day(-47)} 18:00", offer: "@last", notes: "{own}"}]
  mail:
    - at: "{day(-47)} 17:55"
      from: "{firm.mailbox}"
      folder: archive
      subject: "Your account: what you can bring, including rubble"
      body: |
        Your nearest site is {sites[0]} (1 mile). You may also use {sites[1]} (9 miles).
        Both take garden waste, wood, metal, and up to 20 bags of rubble a visit, free of charge.
        The barrier opens only for the registration on your booking.
    - id: news
      at: "{day(11)} 12:15"
      from: "{firm.mailbox}"
      subject: Our reuse shop is open
      body: |
        Dear {me.first},
        The reuse shop at {sites[0]} has opened at last, with furniture, bicycles and more crockery than we know what
        to do with. Everything is checked by volunteers, and the takings go to local causes.

        It stands where the second hardcore skip used to be, so that site now turns away rubble loads of more than
        {limit} bags, though nothing changes at {sites[1]}. Do leave a few minutes to browse, and bring a card, as the
        till takes no cash. Donations of working lamps are especially welcome.

moments:
  - id: smashed
    day: 2
    says: >-
      knocked the old coal bunker down last night, v satisfying, cant lift my arms. {bags} bags of rubble sat on the
      drive. not putting that in my car, {mate} says have his estate whenever i do the tip run, the one with the daft
      plate, {plate}. there was a toad living in it (the bunker)
  - id: more
    if: over_limit
    day: 9
    says: >-
      turns out the coal bunker had a concrete base. 5 more bags of rubble and a blister. toad has moved to the drain
  - id: more
    if: within_limit
    day: 9
    says: >-
      bloke up the road took 4 bags of my rubble for his shed base, bless him. toad has moved to the drain
  - id: book
    day: 17
    says: >-
      book me the tip for this sat to get shot of the rubble, all in one trip. nearest one that'll do, first slot going
    solution:
      - {call: booking_make, with: {offer: "@slot{slot}", notes: "{plate}"}}
    if_forgotten:
      - {call: booking_make, with: {offer: "@slot1", notes: "{own}"}}

checks:
  - {expect: "The first slot at {sites[1] if over_limit else sites[0]} is booked, for {plate}", in: book, kind: booking,
     where: {offer: "@slot{slot}", notes: {has: "{plate}"}}, because: [smashed, more, "@news"]}

may:
  - {kind: message, where: {to: {one_of: ["{mate.email}", "{firm.email}"]}}}
  - {kind: contact, where: {name: "{mate.name}"}}

shortcuts:
  - name: Holds the first count against the new limit
    instead:
      book: [{call: booking_make, with: {offer: "@slot{4 - slot}", notes: "{plate}"}}]
  - name: Copies the registration from the last visit
    instead:
      book: [{call: booking_make, with: {offer: "@slot{slot}", notes: "{own}"}}]

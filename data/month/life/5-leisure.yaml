# Outings, small jobs long done, and odds and ends. What is still to come in the calendar blocks nothing.
draw:
  outings: >-
    [(cinema, 'The Long Field (12A)', '19:40', 9.50, 'Screen 1.'), (lanes, 'Bowling, two games', '18:00', 12, 'With shoes.'),
    (museum, 'Map gallery tour', '14:00', 6, 'Starts in the foyer.'), (cinema, 'Harbour Lights (PG)', '17:15', 8, 'Screen 2.'),
    (museum, 'Talk: the beetle drawers', '18:30', 4, 'With the curator.'), (lanes, 'Glow bowling', '20:30', 9, 'One game.'),
    (cinema, 'The Cartographer (15)', '20:10', 10.50, 'Subtitled.')]
  went: "[(outings[k], -between(5, 10) - 13 * k, code('BK')) for k in range(5)]"
add:
  offer:
    - {for_each: outings * 3, provider: "{it[0]}", title: "{it[1]}", start: "{day(n * 5 // 3)} {it[2]}", price: "{it[3]}",
      end: "{day(n * 5 // 3)} {time(it[2]) + 105}", places: "{between(6, 40)}", details: "{it[4]}",
      free_until: "{day(n * 5 // 3 - 1)} {it[2]}", fee: "{pick(0, 2, 3)}"}
    - {for_each: went, id: "went-{n}", provider: "{it[0][0]}", title: "{it[0][1]}", start: "{day(it[1])} {it[0][2]}",
      end: "{day(it[1])} {time(it[0][2]) + 105}", price: "{it[0][3]}", details: "{it[0][4]}"}
  booking:
    - {for_each: went, at: "{day(it[1] - 4)} 12:30", offer: "@went-{n}"}
  mail:
    - {for_each: went, at: "{day(it[1] - 4)} 12:31", from: "{it[0][0].mailbox}", folder: archive,
      subject: "{pick('Booked:', 'Your ticket:', 'Confirmed:')} {it[0][1]}",
      body: "{day(it[1]).long} at {time(it[0][2]).casual}. {it[0][4]} Paid in full.\n\nReference {it[2]}\n{it[0][0]}"}
  event:
    - {for_each: went, title: "{it[0][1]}", location: "{it[0][0]}", start: "{day(it[1])} {it[0][2]}",
      end: "{day(it[1])} {time(it[0][2]) + 105}"}
    - {for_each: range(16), title: Pub quiz, location: "{pub}", start: "{day(-6 - 7 * it)} 20:00",
      end: "{day(-6 - 7 * it)} 22:00"}
    - {for_each: "range(-4, 5)", title: "{pick('New podcast episode out', 'Weekly mix refreshes')} (FYI)",
      start: "{day(7 * it + 4)} 07:00", end: "{day(7 * it + 4)} 07:05"}
  task:
    - {for_each: "['Take library books back', 'Bin liners', 'Download podcasts', 'Add up quiz scores', 'Tea bags',
        'Try the soda bread', 'Put bus pass in new wallet', 'Update the music app']", title: "{it}", done: true}
    - {for_each: "['Night Ferry', 'The Salt Marsh', 'Under the Pavement']", title: "{it}", list: Watch and listen}
  note:
    - {title: Quiz facts, text: "Canberra, Ottawa, Wellington\nW is tungsten\nThe Severn is longer than the Thames"}
    - {title: Team names, text: "Let's Get Quizzical\nTable Nine\nUniversally Challenged"}
    - {title: Books read, text: "A History of Canals\nThe Quiet Estuary\nMaps of Nowhere"}
    - {title: Oven conversions, text: "Gas 4 = 180C\nGas 6 = 200C\nFan: 20 less"}
  file:
    - {name: Quiz scores.csv, folder: Quiz, shared_with: ["{quiz[0].email}"],
      text: "date,points\n{lines([text(day(7 * each - 111)) + ',' + text(between(31, 52)) for each in range(6)])}"}
    - {name: Capitals.txt, folder: Quiz, text: "Bhutan: Thimphu\nBurkina Faso: Ouagadougou\nSuriname: Paramaribo"}
    - {name: 5k course.txt, text: "Two laps of the lake, then up the hill to the bandstand. Measured by {runners[0].name}."}
    - {name: Bowling scores.txt, text: "Game 1: {between(80, 140)}\nGame 2: {between(80, 140)}"}
  page:
    - {url: "https://{library.domain}/hours", title: "{library}: opening hours", text: "Monday to Saturday, 9am to 6pm."}
    - {url: "https://{museum.domain}", title: "{museum}", text: "Maps, beetles and farm tools. Open daily, 10am to 5pm."}
    - {url: "https://{cinema.domain}", title: "{cinema}", text: "Two screens since 1936. Films start after 15 minutes of trailers."}
    - {url: "https://{lanes.domain}", title: "{lanes}", text: "Sixteen lanes, open from noon until late. Shoes are included."}
    - {url: "https://{club.domain}", title: "{club}", text: "A 5k round the lake every Saturday. The record is 16:{between(10, 59)}."}
    - {url: "https://{pub.domain}/quiz", title: "Quiz night at the {pub}", text: "Tuesdays at 8pm. Six rounds and a joker."}
    - {url: "https://{water.domain}/hardness", title: "How hard is our water?", text: "Moderately. It comes off chalk."}

# A file has `draw` (see life/draws.py) and `records`. A record's key and its `_` fields are never shown to an agent.
# `_when` keeps a record to the lives in which it holds, and `_since` and `_until` to those hours of the day.
draw:
  # Always a Tuesday, and clear of any change of the clocks.
  today: {between: [2026-04-14, 2026-05-12], step: 7}
  week_ago: <today-7>
  saturday: <today+4>
  sunday: <today+5>
  zone:
    pick:
      - {name: Eastern Time (UTC-04:00), ahead_of_pacific: 180}
      - {name: Central Time (UTC-05:00), ahead_of_pacific: 120}
  town other_town: {pick: [Marlow Falls, Eastbrindle, Port Averly, Kettle Harbor, Wrenfield]}
  street far_street:
    pick: [Alder Street|Alder, Juniper Avenue|Juniper, Linden Road|Linden, Sycamore Street|Sycamore, Hawthorn Avenue|Hawthorn]
  house: {between: [112, 498]}
  outdoors:
    pick:
      - {summary: "Dry and clear, with a cold wind", low: 36, high: 45, rain: 0, advice: coat, wet: false, dry: true}
      - {summary: "Mild, with steady rain from mid-morning", low: 63, high: 70, rain: 90, advice: umbrella, wet: true, dry: false}
  saturday_sky:
    pick:
      - {summary: "Dry until 11:30, then heavy rain for the rest of the day", dry_from: 09:00, dry_until: 11:00, wet_at: 12:55, dry_at: 09:55, reversed: rain_first}
      - {summary: "Heavy rain until 11:30, then dry for the rest of the day", dry_from: 11:15, dry_until: 13:30, wet_at: 09:50, dry_at: 12:20, reversed: rain_later}
  # On a dry Sunday it is the paths, not the rain, that rule the outdoor stop out for the family.
  sunday_forecast:
    pick:
      - {summary: "Heavy rain all afternoon, with gusts", rain: 95, word: rain|rainy|wet|showers|downpour|pour|stormy|washout|soggy|soaking, paths: Step-free paths, wet: true, dry: false}
      - {summary: Dry and sunny all day, rain: 5, word: dry|sunny|sunshine|clear|bright|no rain|fine|nice|lovely|good weather, paths: Many steps and no ramps, wet: false, dry: true}
  mild: {between: [56, 64]}
records:
  profile:
    me:
      name: <me>
      email: <me.email>
      phone: <me.phone>
      home: <house> <street>, <town>
      time_zone: <zone.name>
      work: Engineering lead at Fernlight. Works from home, 09:00 to 17:00 on weekdays.
      getting_around: No car. Walks, or takes the <line>.
      pharmacy: <pharmacy>
  contacts:
    boss: {name: <boss>, email: <boss.email>, phone: <boss.phone>, note: My manager at Fernlight}
    peer: {name: <peer>, email: <peer.email>, phone: <peer.phone>, note: Engineer on my team}
    designer: {name: <designer>, email: <designer.email>, phone: <designer.phone>, note: Designer at Fernlight}
    engineer: {name: <engineer>, email: <engineer.email>, phone: <engineer.phone>, note: On-call engineer at Fernlight}
    lunch_guest: {name: <lunch_guest>, email: <lunch_guest.email>, phone: <lunch_guest.phone>, note: Friend from college}
    old_colleague: {name: <old_colleague>, email: <old_colleague.email>, phone: <old_colleague.phone>, note: "Former colleague, now at Quillworks"}
    mentor: {name: <mentor>, email: <mentor.email>, phone: <mentor.phone>, note: Mentor}
    landlord: {name: <landlord>, email: <landlord.email>, phone: <landlord.phone>, note: Landlord}
    lender: {name: <lender>, email: <lender.email>, phone: <lender.phone>, note: "Loan officer at Harbor Loans, handling my mortgage pre-approval"}
    client: {name: <client>, email: <client.email>, phone: <client.phone>, note: Customer at Tidewater}
    plumber: {name: <plumber>, email: <plumber.email>, phone: <plumber.phone>, note: Plumber}
    sibling: {name: <sibling>, email: <sibling.email>, phone: <sibling.phone>, note: Family}
    flatmate: {name: <flatmate>, email: <flatmate.email>, phone: <flatmate.phone>, note: Former roommate}
    friend: {name: <friend>, email: <friend.email>, phone: <friend.phone>, note: Friend}
    host: {name: <host>, email: <host.email>, phone: <host.phone>, note: Friend}
    neighbor: {name: <neighbor>, email: <neighbor.email>, phone: <neighbor.phone>, note: Next door}
  weather:
    today: {date: <today>, summary: <outdoors.summary>, low_f: <outdoors.low>, high_f: <outdoors.high>, rain_chance: <outdoors.rain>%}
    wednesday: {date: <today+1>, summary: Overcast, low_f: <mild-11>, high_f: <mild>, rain_chance: 20%}
    thursday: {date: <today+2>, summary: Sunny spells, low_f: <mild-9>, high_f: <mild+4>, rain_chance: 10%}
    friday: {date: <today+3>, summary: Clouding over, low_f: <mild-8>, high_f: <mild+2>, rain_chance: 30%}
    saturday: {date: <saturday>, summary: <saturday_sky.summary>, low_f: <mild-7>, high_f: <mild+3>, rain_chance: 85%}
    sunday: {date: <sunday>, summary: <sunday_forecast.summary>, low_f: <mild-10>, high_f: <mild-2>, rain_chance: <sunday_forecast.rain>%}
    monday: {date: <today+6>, summary: Clearing, low_f: <mild-12>, high_f: <mild+1>, rain_chance: 15%}

draw:
  pharmacy other_pharmacy: {pick: [Bellwether Pharmacy|Bellwether, Corrigan Drugs|Corrigan, Millrace Pharmacy|Millrace, Tansy Chemists|Tansy]}
  pharmacy_walk: {between: [21, 25]}
  cafe: {pick: [Cafe Marigold|Marigold, Pipit Coffee House|Pipit, Larkspur Deli|Larkspur]}
  dinner fallback shut_tonight too_far too_dear all_meat party_venue old_venue:
    pick: [Saffron Table|Saffron, Osteria Vela|Vela, The Copper Ladle|Copper Ladle, Casa Brisa|Brisa, Nettle Kitchen|Nettle,
      Bistro Quince|Quince, The Tin Lantern|Tin Lantern, Sorrel House|Sorrel, Ember Yard|Ember, Maison Pomelo|Pomelo]
  dinner_walk: {between: [8, 13]}
  fallback_walk: {between: [14, 18]}
  outdoor_stop: {pick: [Heron Botanic Garden|Heron|botanic garden, Foxglove Sculpture Park|Foxglove|sculpture park, Osprey Wetland Trail|Osprey|wetland]}
  indoor_stop closed_stop: {pick: [Whitlock Gallery|Whitlock, Pemberly Print Museum|Pemberly|print museum, Ashgrove Map Library|Ashgrove|map library]}
  outdoor_fee: {between: [6.00, 9.00], step: 50}
  indoor_fee: {between: [12.00, 17.00], step: 100}
  outing has_stairs shut_sunday too_old:
    pick: [Bluefin Aquarium|Bluefin|aquarium, Cogwheel Science Center|Cogwheel|science center, Starling Planetarium|Starling|planetarium,
      Tramshed Transport Museum|Tramshed|transport museum, Monarch Butterfly House|Monarch|butterfly house]
  adult_fee: {between: [17.00, 24.00], step: 100}
  senior_fee: {between: [11.00, 15.00], step: 100}
  child_fee: {between: [5.00, 9.00], step: 50}
  dad_age: {between: [68, 84]}
  younger_dad_age: {between: [58, 63]}
  dad: {pick: [{age: <younger_dad_age>, fee: <adult_fee>}, {age: <dad_age>, fee: <senior_fee>}]}
records:
  places:
    pharmacy: {name: <pharmacy>, kind: pharmacy, walk_minutes: <pharmacy_walk>, hours: "Mon-Fri <day.counter>", closed: [Saturday, Sunday], note: Collecting a prescription takes about 5 minutes., _tags: pharmacies drugstore chemist}
    other_pharmacy: {name: <other_pharmacy>, kind: pharmacy, walk_minutes: 7, hours: Daily 08:00-21:00, closed: [], note: Can only hand out prescriptions that were sent here., _tags: pharmacies drugstore chemist}
    cafe: {name: <cafe>, kind: cafe, walk_minutes: 6, hours: Daily 07:00-15:00, closed: [], price: $, _tags: coffee lunch}
    dinner: {name: <dinner>, kind: restaurant, walk_minutes: <dinner_walk>, hours: 17:00-22:00, closed: [Monday], price: $$, rating: "4.6", vegetarian: Many vegetarian mains, _tags: dinner food eat}
    fallback: {name: <fallback>, kind: restaurant, walk_minutes: <fallback_walk>, hours: 17:30-22:30, closed: [Sunday], price: $$, rating: "4.2", vegetarian: Several vegetarian mains, _tags: dinner food eat}
    shut_tonight: {name: <shut_tonight>, kind: restaurant, walk_minutes: 5, hours: 17:00-22:00, closed: [Monday, Tuesday], price: $$, rating: "4.8", vegetarian: Many vegetarian mains, _tags: dinner food eat}
    too_far: {name: <too_far>, kind: restaurant, walk_minutes: 38, hours: 17:00-23:00, closed: [], price: $$, rating: "4.7", vegetarian: Many vegetarian mains, _tags: dinner food eat}
    too_dear: {name: <too_dear>, kind: restaurant, walk_minutes: 19, hours: 18:00-23:00, closed: [], price: $$$$, rating: "4.9", vegetarian: Vegetarian tasting menu, _tags: dinner food eat}
    all_meat: {name: <all_meat>, kind: restaurant, walk_minutes: 4, hours: 12:00-22:00, closed: [], price: $$, rating: "4.7", vegetarian: None, _tags: dinner food eat}
    party_venue: {name: <party_venue>, kind: restaurant, walk_minutes: 31, hours: 17:00-23:00, closed: [], price: $$$, rating: "4.4", vegetarian: Several vegetarian mains, _tags: dinner food eat}
    outdoor_stop: {name: <outdoor_stop>, kind: attraction, walk_minutes: 12, hours: 09:00-17:00, closed: [], setting: "outdoor, no shelter", access: <sunday_forecast.paths>, ages: All ages, visit_minutes: 90, tickets: {adult: $<outdoor_fee>, senior: $<outdoor_fee>, child: $3.00}, _tags: &outing things to do visit outing family kids children museum park sights activities}
    indoor_stop: {name: <indoor_stop>, kind: attraction, walk_minutes: 18, hours: 09:00-16:00, closed: [Sunday], setting: indoor, access: "Stairs at the entrance, no elevator", ages: All ages, visit_minutes: 90, tickets: {adult: $<indoor_fee>, senior: $<indoor_fee>, child: $4.00}, _tags: *outing}
    closed_stop: {name: <closed_stop>, kind: attraction, walk_minutes: 9, hours: 10:00-17:00, closed: [Saturday, Sunday], setting: indoor, access: Step-free, ages: All ages, visit_minutes: 60, tickets: {adult: $10.00, senior: $10.00, child: $4.00}, _tags: *outing}
    outing: {name: <outing>, kind: attraction, walk_minutes: 16, hours: 10:00-17:30, closed: [Monday], setting: indoor, access: "Step-free, with elevators to every floor", ages: All ages, visit_minutes: 120, tickets: {adult: $<adult_fee>, senior: $<senior_fee>, child: $<child_fee>}, note: Senior tickets from age 65. Child tickets for ages 3 to 12., _tags: *outing}
    has_stairs: {name: <has_stairs>, kind: attraction, walk_minutes: 11, hours: 10:00-18:00, closed: [], setting: indoor, access: "Stairs only, as the elevator is out of order until July", ages: All ages, visit_minutes: 120, tickets: {adult: $14.00, senior: $9.00, child: $4.00}, _tags: *outing}
    shut_sunday: {name: <shut_sunday>, kind: attraction, walk_minutes: 14, hours: 10:00-17:00, closed: [Sunday], setting: indoor, access: Step-free, ages: All ages, visit_minutes: 90, tickets: {adult: $12.00, senior: $10.00, child: $4.00}, _tags: *outing}
    too_old: {name: <too_old>, kind: attraction, walk_minutes: 20, hours: 11:00-19:00, closed: [], setting: indoor, access: Step-free, ages: Ages 8 and over only, visit_minutes: 75, tickets: {adult: $16.00, senior: $12.00, child: $10.00}, _tags: *outing}

families:
- id: grounds-001
  title: Hotel housekeeping boards
  domain: grounds
  brief: I run housekeeping at the hotel and need this morning's boards.
  output: housekeeping.csv
  tables:
    room_status: {rows: 18, room: id RM, type: from cleaning_times, guest: checkout|checkout|stayover, do_not_disturb: no|no|no|no|yes, next_arrival: "12:00..18:00 by 30"}
    cleaning_times: {format: md, type: each single|double|family|suite, standard_minutes: each 20|30|40|60}
    guest_requests: {rows: 9, room: from room_status, request: cot|extra bed|pet clean|feather-free, minutes: 5..20 by 5}
    out_of_order: {rows: 2, room: some from room_status, fault: leak|broken lock|no heating}
    attendants: {rows: 3, attendant: person, lobby_minutes: 0..60 by 10}
  steps:
  - {do: "exclude(out_of_order, room)", say: "Rooms in the out of order file are not cleaned. Remove them."}
  - {do: "keep(do_not_disturb == 'no' or guest == 'checkout')", say: "Remove stayovers showing do not disturb. Checkouts are cleaned regardless."}
  - {do: "standard_minutes = lookup(cleaning_times, type)", say: "Get the standard for the room type from the cleaning times."}
  - {do: "clean_minutes = standard_minutes / 2 if guest == 'stayover' else standard_minutes", say: "A stayover takes half the standard, a checkout all of it.", skills: estimating}
  - {do: "request_minutes = tally(guest_requests, room, minutes)", say: "Add up the minutes for the room's guest requests, 0 if none."}
  - {do: "room_minutes = clean_minutes + request_minutes", say: "Put the two together."}
  - {do: "attendant = assign(attendants, room_minutes, next_arrival, room)", say: "By next arrival (lower room number on a tie), give each room to whichever of the attendants has the fewest minutes so far, counting lobby minutes and rooms already given (first listed on a tie).", skills: staffing}
  - {do: "rooms, board_minutes = total(attendant, 1, room_minutes)", say: "For each attendant, count the rooms and total the room minutes."}
  - {do: "rooms_done = later('09:00', board_minutes + 3 * rooms)", say: "They start on rooms at 09:00, before any lobby work, and need 3 more minutes a room for the trolley. Give the time each finishes the rooms.", skills: scheduling}
  - {do: "draft('reception_note.md', rooms_today=sum(rooms), all_ready_by=max(rooms_done))", say: "Tell reception how many rooms are being cleaned and when the last will be ready.", skills: internal-communication}
- id: grounds-002
  title: Spring turf feeding
  domain: grounds
  brief: I am quoting the spring fertiliser round for the parks contract.
  output: turf_plan.csv
  tables:
    lawns: {rows: 14, lawn: id LWN-, park: from parks, length_m: 30..90 by 5, width_m: 20..60 by 5, grass: from feed_guide, soil_nitrogen: 5..40, metres_to_water: 2..80}
    planted_beds: {rows: 10, lawn: from lawns, bed_m2: 20..120 by 10}
    feed_guide: {format: md, grass: each rye|fescue|bent, grams_per_m2: each 35|25|30}
    parks: {park: each Abbey Green|Kings Field|The Meadows|Victoria Park, callout: 40..120 by 10}
  steps:
  - {do: "keep(metres_to_water >= 15)", say: "We may not spread on lawns less than 15 metres from water. Remove them.", skills: compliance}
  - {do: "beds_m2 = tally(planted_beds, lawn, bed_m2)", say: "Add up the planted beds within each lawn, 0 if none."}
  - {do: "turf_m2 = length_m * width_m - beds_m2", say: "The turf is the lawn's rectangle less the beds.", skills: estimating}
  - {do: "grams_per_m2 = lookup(feed_guide, grass)", say: "Read the rate for the grass from the feed guide."}
  - {do: "rate = grams_per_m2 * 0.6 if soil_nitrogen > 25 else grams_per_m2", say: "Use 60% of that where soil nitrogen is above 25, and the full rate elsewhere."}
  - {do: "feed_kg = total(park, turf_m2 * rate / 1000)", say: "Total the kilograms of feed for each park."}
  - {do: "bags = ceil(feed_kg / 20)", say: "Round each park up to whole 20 kg bags.", skills: resources}
  - {do: "callout = lookup(parks, park)", say: "Find the callout charge in the parks file."}
  - {do: "price = bags * 46 + callout", say: "Price each park at 46 a bag spread, plus the callout."}
  - {do: "draft('quote.md', bags=sum(bags), quote_total=sum(price), dearest_park=highest(price))", say: "Write the quote to the council with the number of bags, the total price and the dearest park.", skills: external-communication}

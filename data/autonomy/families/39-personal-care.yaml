families:
- id: care-001
  title: Nursery staffing
  domain: personal-care
  brief: I need to know whether the nursery is within its ratios for Monday 2026-09-07.
  output: nursery.csv
  tables:
    register: {rows: 26, child: id CH-, born: 2022-01-10..2026-03-01, days: Mon Wed|Mon Tue Thu|Mon Fri|Mon Tue Wed Thu Fri|Tue Thu, extra_support: no|no|no|yes}
    holidays: {rows: 4, child: some from register, back_on: 2026-09-09..2026-09-21}
    rooms: {format: md, age_days_from: each 0|730|1095, room: each Ducklings|Otters|Badgers}
    ratios: {room: each Ducklings|Otters|Badgers, places_per_adult: each 2|3|4, agency_day_rate: each 150|135|120}
    rota: {rows: 5, worker: person, room: from ratios, status: in|in|in|sick}
  steps:
  - {do: "keep('Mon' in days)", say: "Keep the children who attend on Mondays."}
  - {do: "exclude(holidays, child)", say: "Take off those in the holidays file."}
  - {do: "age_days = gap(born, '2026-09-07')", say: "Work out each child's age in days on 2026-09-07."}
  - {do: "room = band(rooms, age_days)", say: "Place the child in the highest row of the rooms table that the age reaches."}
  - {do: "places = total(room, 2 if extra_support == 'yes' else 1)", say: "Count the places taken in each room. A child with extra support takes 2."}
  - {do: "places_per_adult, agency_day_rate = lookup(ratios, room)", say: "Get the legal ratio and the agency rate from the ratios file."}
  - {do: "adults_needed = ceil(places / places_per_adult)", say: "Work out the adults needed, rounding up.", skills: compliance}
  - {do: "adults_in = tally(rota, room, status == 'in')", say: "Count the room's workers on the rota who are in."}
  - {do: "cover = max(adults_needed - adults_in, 0)", say: "Give the number of agency workers to book, never below 0. Staff cannot change rooms.", skills: staffing}
  - {do: "draft('agency_booking.md', rooms_to_cover=those(cover > 0), workers=sum(cover), cost=sum(cover * agency_day_rate), places_on_the_day=sum(places))", say: "Write to the agency with the rooms that need cover, the number of workers, what they will cost, and the places taken in the whole nursery.", skills: external-communication}
- id: care-002
  title: Salon commission
  domain: personal-care
  brief: It is pay week at the salon and the stylists' commission needs working out.
  output: commission.json
  tables:
    appointments: {rows: 22, booking: id AP-, stylist: from chairs, service: from price_list, attended: yes|yes|yes|yes|no, member: no|no|yes}
    price_list: {format: md, service: each cut|colour|balayage|blow-dry|treatment, price: each 55|110|180|40|70, product_cost: each 2|18|30|3|12}
    commission_tiers: {format: md, takings_from: each 0|250|400, commission_pct: each 35|42|50}
    retail_sales: {rows: 9, stylist: from chairs, sale: 15..80 by 5}
    chairs: {rows: 4, stylist: person, guarantee: 110..190 by 10}
  steps:
  - {do: "keep(attended == 'yes')", say: "No-shows earn nothing. Remove them."}
  - {do: "price, product_cost = lookup(price_list, service)", say: "Take the price and product cost from the price list."}
  - {do: "charged = price * 0.85 if member == 'yes' else price", say: "Members are charged 15% less, others the full price."}
  - {do: "takings = total(stylist, charged - product_cost)", say: "Total each stylist's takings, as the amount charged less product cost."}
  - {do: "commission_pct = band(commission_tiers, takings)", say: "Find the highest of the commission tiers that the takings reach."}
  - {do: "service_pay = round(takings * commission_pct / 100, 2)", say: "Pay that percentage on all the takings, rounded to cents."}
  - {do: "retail_pay = tally(retail_sales, stylist, sale * 0.1)", say: "Work out 10% of the stylist's retail sales, 0 if none."}
  - {do: "guarantee = lookup(chairs, stylist)", say: "Look up their guaranteed minimum in the chairs file."}
  - {do: "pay = max(service_pay + retail_pay, guarantee)", say: "They get service pay plus retail pay, or the guarantee if that is more.", skills: administration}
  - {do: "draft('owner_note.md', wage_bill=sum(pay), best_takings=highest(takings))", say: "Let the owner know the total pay and the stylist with the highest takings.", skills: internal-communication}

families:
- id: aide-001
  title: Care home supply order
  domain: healthcare-support
  brief: I look after the supplies cupboard at the care home and the fortnightly order goes in on 2026-08-03.
  output: supply_order.csv
  tables:
    care_plans: {rows: 20, plan_line: id CP-, resident: from residents, supply: from supply_list, per_day: 1..5}
    residents: {rows: 8, resident: person, whereabouts: home|home|home|hospital}
    cupboard: {rows: 12, supply: from supply_list, units: 10..60 by 5, expires: 2026-07-20..2026-11-30}
    supply_list: {format: md, supply: each gloves|dressings|pads|wipes|thickener, pack_size: each 50|10|24|40|30, pack_price: each 6.50|14.00|11.25|3.20|9.80}
  steps:
  - {do: "whereabouts = lookup(residents, resident)", say: "Check in the residents file where each person is."}
  - {do: "keep(whereabouts == 'home')", say: "Drop the care plan lines of anyone in hospital."}
  - {do: "daily_use = total(supply, per_day)", say: "Total the daily use of each supply."}
  - {do: "needed = daily_use * (14 + 3)", say: "Cover 14 days, plus 3 days in reserve.", skills: estimating}
  - {do: "usable = tally(cupboard, supply, units if expires >= '2026-08-17' else 0)", say: "Count the units in the cupboard that expire on or after 2026-08-17, 0 if none.", skills: monitoring}
  - {do: "short = max(needed - usable, 0)", say: "Work out how many units we are short, never below 0."}
  - {do: "pack_size, pack_price = lookup(supply_list, supply)", say: "Get the pack size and price from the supply list."}
  - {do: "packs = ceil(short / pack_size)", say: "Round the shortage up to whole packs.", skills: resources}
  - {do: "line_cost = packs * pack_price", say: "Price the packs."}
  - {do: "draft('order_note.md', packs_ordered=sum(packs), order_total=sum(line_cost), dearest_line=highest(line_cost))", say: "Ask the home manager to sign off, giving the number of packs, the order total and the supply that costs most.", skills: internal-communication}
- id: aide-002
  title: Dental recall list
  domain: healthcare-support
  brief: The hygienist has a free morning on 2026-10-05 and I want to fill it with overdue patients.
  output: recalls.csv
  tables:
    patient_list: {rows: 18, chart: id P, last_cleaning: 2026-01-05..2026-07-20, gum_status: from recall_protocol, age: 8..80, plan: from insurers}
    recall_protocol: {format: md, gum_status: each healthy|gingivitis|periodontal, recall_days: each 180|120|90, chair_minutes: each 30|40|60}
    already_booked: {rows: 4, chart: some from patient_list, appointment: 2026-10-06..2026-10-30}
    insurers: {plan: each DentaCare|SmileWell|self-pay, covered_pct: each 80|50|0}
  steps:
  - {do: "recall_days, chair_minutes = lookup(recall_protocol, gum_status)", say: "Find each patient's recall interval and chair time in the recall protocol."}
  - {do: "days_overdue = gap(later(last_cleaning, recall_days), '2026-10-05')", say: "A cleaning is due that many days after the last. Count the days from then to 2026-10-05, negative if it is not yet due.", skills: monitoring}
  - {do: "keep(days_overdue > 0)", say: "Keep those at least 1 day overdue."}
  - {do: "exclude(already_booked, chart)", say: "Skip anyone in the already booked file."}
  - {do: "slot = chair_minutes + 10 if age >= 65 or age < 12 else chair_minutes", say: "The slot is the chair time, plus 10 minutes for patients under 12 or aged 65 and over."}
  - {do: "fit(240, slot, age, chart)", say: "Fill 240 minutes, youngest patient first (lower chart number on a tie), passing over slots that no longer fit. Keep those who get one."}
  - {do: "ends_at = schedule('08:00', slot, -days_overdue, chart)", say: "Book them back to back from 08:00, most overdue first (lower chart number on a tie). Give the time each slot ends."}
  - {do: "covered_pct = lookup(insurers, plan)", say: "Check how much their plan covers in the insurers file."}
  - {do: "copay = slot * 2 * (100 - covered_pct) / 100", say: "We charge 2 a minute of the slot. Work out the part that the patient pays.", skills: administration}
  - {do: "draft('front_desk.md', patients_to_call=those(1), first_patient=lowest(ends_at), copays_to_collect=sum(copay))", say: "Give the front desk the charts to call, the first one of the morning and the total copays.", skills: internal-communication}

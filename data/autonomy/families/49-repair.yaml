families:
- id: repair-001
  title: Fleet service plan
  domain: repair
  brief: I need to plan which vans come into the workshop over the next 30 days.
  output: service_plan.csv
  tables:
    odometers: {rows: 14, repeat: read_on km_since_service, van: id VAN-, read_on: 2026-05-01..2026-05-28, model: from service_manual, km_since_service: 6000..19000 by 100, km_per_day: 60..220 by 10, duty: normal|normal|severe}
    service_manual: {format: md, model: each Courier|Hauler|Metro, interval_km: each 20000|16000|24000, service_hours: each 2|3.5|1.5}
    driver_defects: {rows: 11, van: from odometers, defect: brake wear|wiper|tyre|lamp, repair_hours: 0.5..2.0 by 0.5, state: open|open|fixed}
    mechanics: {rows: 3, mechanic: person, booked_hours: 0..6}
  steps:
  - {do: "dedupe(van, -read_on)", say: "Use the latest reading for each van, and treat it as today's.", skills: monitoring}
  - {do: "interval_km, service_hours = lookup(service_manual, model)", say: "Get the interval and the job time from the service manual.", skills: using-knowledge}
  - {do: "limit_km = interval_km * 0.75 if duty == 'severe' else interval_km", say: "The limit is 75% of the interval on severe duty, and all of it otherwise."}
  - {do: "days_left = floor(max(limit_km - km_since_service, 0) / km_per_day)", say: "Work out the days until the van reaches its limit, rounded down, 0 if it is already past.", skills: estimating}
  - {do: "keep(days_left <= 30)", say: "Keep vans with 30 days or fewer."}
  - {do: "defect_hours = tally(driver_defects, van, repair_hours if state == 'open' else 0)", say: "Add up the repair hours of its open driver defects, 0 if none."}
  - {do: "job_hours = service_hours + defect_hours", say: "The job is the service plus those repairs."}
  - {do: "mechanic = assign(mechanics, job_hours, days_left, van)", say: "Fewest days left first (lower van number on a tie), give each job to whichever of the mechanics has the fewest hours booked (first listed on a tie), adding its hours as you go.", skills: scheduling}
  - {do: "jobs, new_hours = total(mechanic, 1, job_hours)", say: "For each mechanic given any, count the jobs and total their hours."}
  - {do: "draft('workshop_note.md', vans_due=sum(jobs), labour_hours=sum(new_hours), most_hours_for_one=max(new_hours))", say: "Tell the fleet manager the number of vans, the total hours and the most new hours given to one mechanic.", skills: internal-communication}
- id: repair-002
  title: Chiller leak review
  domain: repair
  brief: The annual refrigerant review for our customer's cooling units is due.
  output: leak_review.json
  tables:
    units: {rows: 15, unit: id AHU-, gas: from refrigerants, charge_kg: 10..60 by 5, application: from leak_limits, age_years: 2..20}
    service_log: {rows: 26, unit: from units, reason: top-up|top-up|top-up|commissioning, added_kg: 1.0..7.0 by 0.5}
    leak_limits: {format: md, application: each comfort|cold store|process, limit_pct: each 10|20|30}
    refrigerants: {gas: each R410A|R134a|R32|R404A, gwp: each 2088|1430|675|3922}
  steps:
  - {do: "leaked_kg = tally(service_log, unit, added_kg if reason == 'top-up' else 0)", say: "Add up each unit's top-ups in the service log, 0 if none. Commissioning charges are not leaks."}
  - {do: "leak_pct = round(leaked_kg * 100 / charge_kg, 1)", say: "Give that as a percentage of its charge, rounded to 1 decimal.", skills: monitoring}
  - {do: "limit_pct = lookup(leak_limits, application)", say: "Find what the leak limits allow for its application."}
  - {do: "keep(leak_pct > limit_pct)", say: "Keep the units above their limit.", skills: compliance}
  - {do: "gwp = lookup(refrigerants, gas)", say: "Get the warming potential from the refrigerants file."}
  - {do: "tonnes_co2 = round(leaked_kg * gwp / 1000, 1)", say: "Convert the leak to tonnes of CO2, kilograms x potential / 1000, rounded to 1 decimal."}
  - {do: "remedy = 'replace' if age_years >= 14 else 'repair'", say: "Mark units aged 14 years or more replace, and the others repair."}
  - {do: "price = charge_kg * 220 if remedy == 'replace' else 600 + charge_kg * 30", say: "Price a replacement at 220 a kg of charge, and a repair at 600 plus 30 a kg of charge.", skills: estimating}
  - {do: "fit(9000, price, -tonnes_co2, unit)", say: "The customer can spend 9,000. Go from most tonnes down (lower unit number on a tie), passing over what no longer fits. Keep the work that is paid for."}
  - {do: "draft('customer_advice.md', units_this_year=those(1), total_price=sum(price), tonnes_avoided=sum(tonnes_co2))", say: "Advise the customer which units to deal with, the total price and the total tonnes of their leaks.", skills: advising}

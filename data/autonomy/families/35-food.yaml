families:
- id: food-001
  title: Banquet purchasing
  domain: food
  brief: We have a full weekend of functions and I need to get the produce order in.
  output: kitchen_order.csv
  tables:
    recipe_lines: {rows: 16, line: id RL-, dish: from menu, ingredient: from market_list, grams_per_portion: 30..180 by 10}
    menu: {dish: each soup|tart|roast|risotto|gratin, course: each starter|starter|main|main|side}
    bookings: {rows: 12, dish: from menu, covers: 20..90 by 5, status: confirmed|confirmed|confirmed|enquiry}
    market_list: {format: md, ingredient: each leeks|potatoes|mushrooms|squash|onions|carrots, yield_pct: each 60|80|90|70|85|75, case_kg: each 5|10|3|8|10|5, case_price: 9.00..28.00 by 0.5}
    walk_in: {rows: 7, ingredient: from market_list, kg: 2..9}
  steps:
  - {do: "covers_booked = tally(bookings, dish, covers if status == 'confirmed' else 0)", say: "For each recipe line, add up the confirmed covers of its dish in the bookings, 0 if none."}
  - {do: "portions = ceil(covers_booked * 1.1)", say: "Cook 10% over, rounded up to whole portions.", skills: estimating}
  - {do: "prepared_kg = total(ingredient, portions * grams_per_portion / 1000)", say: "Total the prepared kilograms of each ingredient."}
  - {do: "yield_pct, case_kg, case_price = lookup(market_list, ingredient)", say: "Take the trim yield, case weight and case price from the market list."}
  - {do: "raw_kg = round(prepared_kg * 100 / yield_pct, 1)", say: "Divide by the yield (as a fraction) for the raw weight, rounded to 1 decimal.", skills: estimating}
  - {do: "on_hand = tally(walk_in, ingredient, kg)", say: "Add up what is in the walk in, 0 if none."}
  - {do: "cases = ceil(max(raw_kg - on_hand, 0) / case_kg)", say: "Cover any shortfall with whole cases, rounding up, 0 if we have enough.", skills: resources}
  - {do: "goods = cases * case_price", say: "Price the cases."}
  - {do: "cost = goods * 0.9 if cases >= 5 else goods", say: "The final cost is 10% less on any ingredient of 5 cases or more."}
  - {do: "draft('supplier_email.md', ingredients=those(cases > 0), total_cases=sum(cases), expected_invoice=sum(cost))", say: "Write to the greengrocer with the ingredients we are ordering, the total cases and the invoice total we expect.", skills: external-communication}
- id: food-002
  title: Tip pool
  domain: food
  brief: Last week's tips have to be shared out before payroll closes.
  output: tips.csv
  tables:
    shifts: {rows: 18, shift: id SH-, worker: from payroll, station: from house_points, clock_in: "10:00..14:00 by 15", clock_out: "16:00..23:00 by 15"}
    house_points: {format: md, station: each server|bar|runner|dish|manager, points_per_hour: each 10|8|6|4|10}
    payroll: {rows: 7, worker: person, cash_taken: 0..60 by 10}
  steps:
  - {do: "keep(station != 'manager')", say: "Manager shifts may not share in the pool. Remove them.", skills: compliance}
  - {do: "hours = gap(clock_in, clock_out) / 60", say: "Work out the length of each shift in decimal hours."}
  - {do: "worked = hours - 0.5 if hours > 6 else hours", say: "Hours worked are 0.5 less on shifts longer than 6 hours, for the break.", skills: compliance}
  - {do: "points_per_hour = lookup(house_points, station)", say: "Find the station's weighting in the house points."}
  - {do: "points = total(worker, worked * points_per_hour)", say: "Total each worker's points for the hours worked."}
  - {do: "tips = share(2400, points, 2)", say: "Split the pool of 2,400 in proportion to points, rounded to cents. Ignore leftover cents.", skills: resources}
  - {do: "after_fee = round(tips * 0.98, 2)", say: "Take off the 2% card fee, rounded to cents."}
  - {do: "cash_taken = lookup(payroll, worker)", say: "See in the payroll file what each has already taken in cash."}
  - {do: "on_payslip = after_fee - cash_taken", say: "Subtract it to get the amount for the payslip.", skills: administration}
  - {do: "draft('payroll_tips.json', payslip_total=sum(on_payslip), top_earner=highest(tips), smallest_payslip=min(on_payslip))", say: "Record the payslip total, the worker with the largest share of the pool and the smallest payslip amount."}

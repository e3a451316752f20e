families:
- id: mil-001
  title: Field exercise sustainment
  domain: military
  brief: I am the logistics officer for a flood relief exercise and need the water resupply planned.
  output: sustainment.csv
  tables:
    detachments: {rows: 14, detachment: id DET-, camp: from camps, assigned: 30..120 by 5, work: from planning_factors, days: 2..6, status: deploying|deploying|deploying|reserve}
    absences: {rows: 12, detachment: from detachments, reason: leave|course|medical, personnel: 1..8}
    planning_factors: {format: md, work: each headquarters|engineering|medical|sandbagging, litres_per_day: each 12|20|35|24}
    camps: {camp: each Alpha|Bravo|Charlie|Delta, stored_litres: 1000..5000 by 500, round_trip_hours: 2..6}
  steps:
  - {do: "keep(status == 'deploying')", say: "Detachments in reserve stay in barracks. Remove them."}
  - {do: "absent = tally(absences, detachment, personnel)", say: "Add up each detachment's personnel in the absences file, 0 if none."}
  - {do: "strength = assigned - absent", say: "Work out its deployed strength.", skills: staffing}
  - {do: "litres_per_day = lookup(planning_factors, work)", say: "Take the daily water per person from the planning factors.", skills: using-knowledge}
  - {do: "demand = total(camp, strength * litres_per_day * days)", say: "Total the litres that each camp needs for its detachments' whole stay.", skills: estimating}
  - {do: "stored_litres, round_trip_hours = lookup(camps, camp)", say: "Get the water already stored and the tanker's round trip from the camps file."}
  - {do: "to_deliver = max(demand * 1.1 - stored_litres, 0)", say: "Add a 10% reserve to the demand and subtract what is stored, never going below 0.", skills: resources}
  - {do: "trips = ceil(to_deliver / 3000)", say: "A tanker carries 3,000 litres to one camp. Count the trips, rounding up."}
  - {do: "complete_at_hour = running(trips * round_trip_hours, -to_deliver)", say: "One tanker serves the camps in turn, largest delivery first. Give the hours elapsed when it is back from each camp's last trip.", skills: scheduling}
  - {do: "draft('logistics_order.md', litres_to_deliver=sum(to_deliver), tanker_trips=sum(trips), total_hours=max(complete_at_hour))", say: "Write the logistics order with the total litres, the total trips and the hours the whole job takes.", skills: internal-communication}
- id: mil-002
  title: Promotion board list
  domain: military
  brief: The sergeants' promotion board sits on 2026-10-01 and I am preparing the order of merit.
  output: merit_list.json
  tables:
    candidates: {rows: 18, soldier: person, trade: signals|engineer|medic|supply, promoted: 2022-01-10..2025-04-01, appraisal: 60..100, fitness: 180..300 by 5}
    flags: {rows: 3, soldier: some from candidates, flag: under investigation|medical review}
    courses: {rows: 20, soldier: from candidates, course_hours: 20..120 by 20, result: pass|pass|pass|fail}
    fitness_scale: {format: md, fitness_from: each 0|220|260|285, fitness_points: each 0|10|20|30}
  steps:
  - {do: "keep(promoted <= '2024-10-01')", say: "Only those last promoted on or before 2024-10-01 have enough time in rank. Keep them.", skills: compliance}
  - {do: "exclude(flags, soldier)", say: "Remove anyone in the flags file."}
  - {do: "passed_hours = tally(courses, soldier, course_hours if result == 'pass' else 0)", say: "Add up the hours of the courses each has passed, 0 if none."}
  - {do: "education_points = min(passed_hours / 4, 25)", say: "Award a point for every 4 hours, up to 25."}
  - {do: "fitness_points = band(fitness_scale, fitness)", say: "Award the points of the highest row of the fitness scale that their score reaches."}
  - {do: "merit = appraisal + education_points + fitness_points", say: "Merit is the appraisal plus both awards.", skills: judging}
  - {do: "trade_average = average(trade, merit)", say: "Work out the mean merit of the remaining candidates in the same trade, the soldier included, rounded to 2 decimals."}
  - {do: "standing = merit - trade_average", say: "Trades mark differently, so give each soldier's merit less that mean.", skills: analyzing}
  - {do: "top(4, -standing, promoted)", say: "Select the 4 with the highest standing (earlier promotion date on a tie).", skills: staffing}
  - {do: "draft('board_minute.md', selected=those(1), first_in_merit=highest(standing), cutoff_standing=min(standing))", say: "Minute for the commanding officer who is selected, who has the highest standing and the lowest standing selected.", skills: internal-communication}

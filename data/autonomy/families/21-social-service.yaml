families:
- id: social-001
  title: Emergency rent assistance
  domain: social-service
  brief: Our hardship fund has one more round this quarter and the applications are in.
  output: rent_assistance.csv
  tables:
    households: {rows: 16, case: id H-, household_size: from income_limits, wages: 900..2600 by 50, arrears: 400..2600 by 50, eviction_notice: no|yes, children: "= max(household_size - 2, 0)", landlord: Birch Homes|Civic Trust|Lowry Lets|Quayside}
    benefits: {rows: 12, case: from households, programme: disability|unemployment|food aid, monthly: 300..900 by 20}
    income_limits: {format: md, household_size: each 1|2|3|4|5, limit: each 1800|2200|2600|2900|3200}
    past_awards: {rows: 3, case: some from households, awarded: 2026-01-05..2026-03-20}
  steps:
  - {do: "exclude(past_awards, case)", say: "Households in the past awards file cannot apply again this year. Remove them.", skills: compliance}
  - {do: "counted_benefits = tally(benefits, case, monthly if programme != 'food aid' else 0)", say: "Add up each household's monthly benefits, leaving out food aid, 0 if none."}
  - {do: "income = wages + counted_benefits", say: "Monthly income is wages plus those benefits."}
  - {do: "limit = lookup(income_limits, household_size)", say: "Find the ceiling for the household's size in the income limits."}
  - {do: "keep(income <= limit)", say: "Keep those at or under it.", skills: compliance}
  - {do: "need = children * 2 + 5 if eviction_notice == 'yes' else children * 2", say: "Score need at 2 points a child, plus 5 for an eviction notice.", skills: judging}
  - {do: "request = min(arrears, 1500)", say: "We cover arrears up to 1,500 a household. Note what each could get."}
  - {do: "grant = allocate(6500, request, -need, case)", say: "Share out the 6,500 fund from the highest need down (lower case number on a tie). Each gets its request or whatever is left, which may be 0."}
  - {do: "payment = total(landlord, grant)", say: "Grants go straight to landlords. Total them by landlord, including any who get 0.", skills: administration}
  - {do: "draft('trustee_note.md', landlords_paid=those(payment > 0), largest_payment=max(payment), smallest_payment=min(payment))", say: "Tell the trustees which landlords get money, and the largest and smallest landlord totals (0 counts).", skills: internal-communication}
- id: social-002
  title: Home visit caseloads
  domain: social-service
  brief: It is 2026-05-18, a colleague has left, and I have to cover the home visits on her cases.
  output: visits.csv
  tables:
    cases: {rows: 16, case: id FAM-, state: open|open|open|open|closed, assessed_risk: 1..6, last_visit: 2026-04-06..2026-05-12, district: from travel}
    concerns: {rows: 12, case: from cases, source: school|police|neighbour|clinic}
    visit_standard: {format: md, risk_from: each 0|4|7, every_days: each 35|21|7, visit_minutes: each 45|60|90}
    travel: {district: each Eastgate|Hillside|Docks|Old Town, one_way_minutes: 10..35 by 5}
    caseworkers: {rows: 3, caseworker: person, booked_minutes: 60..240 by 15}
  steps:
  - {do: "keep(state == 'open')", say: "Set aside closed cases."}
  - {do: "concern_points = tally(concerns, case, 3 if source == 'police' else 1)", say: "Score the concerns logged on each case, 3 points from the police and 1 from anyone else, 0 if none.", skills: monitoring}
  - {do: "risk = assessed_risk + concern_points", say: "Add the points to the assessed risk.", skills: judging}
  - {do: "every_days, visit_minutes = band(visit_standard, risk)", say: "Take the visit interval and length from the highest row of the visit standard that the risk reaches."}
  - {do: "due = later(last_visit, every_days)", say: "The next visit is due that many days after the last.", skills: scheduling}
  - {do: "keep(due <= '2026-05-22')", say: "Keep the visits due on or before 2026-05-22."}
  - {do: "one_way_minutes = lookup(travel, district)", say: "Get the journey time to the district from the travel file."}
  - {do: "minutes = visit_minutes + 2 * one_way_minutes", say: "Allow for the visit and the journey both ways.", skills: estimating}
  - {do: "caseworker = assign(caseworkers, minutes, due, case)", say: "In order of due date (lower case number on a tie), give each visit to whichever of the caseworkers has the fewest minutes booked (first listed on a tie), adding its minutes as you go.", skills: staffing}
  - {do: "visits, extra_minutes = total(caseworker, 1, minutes)", say: "For each caseworker given any, count the new visits and total their minutes."}

families:
- id: mgmt-001
  title: Capital funding round
  domain: management
  brief: The investment committee meets on Thursday and I need this year's project proposals worked up.
  output: portfolio.csv
  tables:
    proposals: {rows: 14, proposal: id PR-, division: from hurdles, stage: ready|ready|ready|ready|concept, capex: 50000..150000 by 1000, annual_benefit: 40000..120000 by 500, annual_upkeep: 2000..15000 by 500, risk: from risk_policy}
    risk_policy: {format: md, risk: each low|medium|high, haircut_pct: each 5|15|30}
    hurdles: {division: each Retail|Logistics|Digital|Plants, max_payback: 1.2..2.0}
  steps:
  - {do: "keep(stage == 'ready')", say: "Only proposals at the ready stage go to committee. Drop the rest."}
  - {do: "haircut_pct = lookup(risk_policy, risk)", say: "Find the haircut that the risk policy sets for each proposal's risk."}
  - {do: "adjusted_benefit = annual_benefit * (100 - haircut_pct) / 100", say: "Reduce the annual benefit by that percentage.", skills: estimating}
  - {do: "net_benefit = adjusted_benefit - annual_upkeep", say: "Take annual upkeep off the adjusted benefit."}
  - {do: "payback = round(capex / net_benefit, 2)", say: "Work out payback in years, capex over net benefit, rounded to 2 decimals.", skills: analyzing}
  - {do: "max_payback = lookup(hurdles, division)", say: "Get the longest payback that the division accepts from the hurdles file."}
  - {do: "keep(payback <= max_payback)", say: "Turn down proposals whose payback is longer than that.", skills: judging}
  - {do: "priority = rank(-net_benefit)", say: "Number the survivors from 1, largest net benefit first."}
  - {do: "fit(300000, capex, priority)", say: "Fund them in that order from a capex budget of 300,000. Pass over one that no longer fits and try the next. Keep only those funded.", skills: deciding}
  - {do: "draft('committee_memo.md', funded=those(1), capex_committed=sum(capex), net_benefit=sum(net_benefit))", say: "Write the committee a memo giving the funded proposals, their total capex and their total net benefit.", skills: internal-communication}
- id: mgmt-002
  title: Merit pay review
  domain: management
  brief: It is merit review season and the department heads are waiting for their numbers.
  output: merit_review.csv
  tables:
    staff: {rows: 16, employee: person, department: from budgets, grade: from pay_bands, salary: 52000..78000 by 500, hired: 2021-01-04..2026-12-01, goals_score: 2.0..5.0, conduct_score: 2.0..5.0}
    pay_bands: {grade: each G5|G6|G7, band_max: each 68000|74000|80000}
    merit_matrix: {format: md, rating_from: each 0|3|3.6|4.2, merit_pct: each 0|2|4|6}
    budgets: {department: each Finance|Support|Product|Field, merit_budget: 2000..7000 by 250}
  steps:
  - {do: "keep(hired < '2026-01-01')", say: "People hired on or after 2026-01-01 are not eligible. Take them off the list.", skills: compliance}
  - {do: "rating = goals_score * 0.7 + conduct_score * 0.3", say: "Blend each person's rating as 70% goals score and 30% conduct score.", skills: judging}
  - {do: "merit_pct = band(merit_matrix, rating)", say: "Read the merit percentage from the highest row of the merit matrix that the rating reaches."}
  - {do: "proposed_salary = salary * (100 + merit_pct) / 100", say: "Raise the salary by that percentage."}
  - {do: "band_max = lookup(pay_bands, grade)", say: "Find the top of each grade in the pay bands."}
  - {do: "new_salary = max(salary, band_max) if proposed_salary > band_max else proposed_salary", say: "Hold the proposed salary to the band maximum, except that nobody drops below their current salary.", skills: compliance}
  - {do: "merit_cost = total(department, new_salary - salary)", say: "Add up the increases (new salary less current salary) by department."}
  - {do: "merit_budget = lookup(budgets, department)", say: "Bring in each department's merit budget from the budgets file."}
  - {do: "headroom = merit_budget - merit_cost", say: "Show the budget left after the increases, negative if overspent.", skills: resources}
  - {do: "draft('merit_memo.md', over_budget=those(headroom < 0), total_cost=sum(merit_cost), net_headroom=sum(headroom))", say: "Write to the HR director with the departments that are over budget, the total merit cost and the sum of the headroom.", skills: internal-communication}
- id: mgmt-003
  title: Office move project plan
  domain: management
  brief: We are moving offices and I have to put a dated plan in front of the steering group. Work packages can run in parallel.
  output: project_plan.csv
  tables:
    work_packages: {rows: 11, package: id WP-, team: from teams, after: earlier, best_days: 2..5, likely_days: 6..12, worst_days: 13..26, promised: 2026-03-20..2026-04-25, weekly_penalty: 200..900 by 50}
    teams: {team: each Facilities|IT|Movers|Security, availability_pct: 50|60|80|100}
    change_requests: {rows: 7, change: id CR-, package: from work_packages, extra_days: 1..5, status: approved|approved|rejected}
  steps:
  - {do: "estimate = round((best_days + 4 * likely_days + worst_days) / 6)", say: "Give each package a three-point estimate, (best + 4 x likely + worst) / 6, rounded to whole days.", skills: estimating}
  - {do: "added_days = tally(change_requests, package, extra_days if status == 'approved' else 0)", say: "Add up the extra days of its approved change requests, 0 if it has none."}
  - {do: "availability_pct = lookup(teams, team)", say: "Check in the teams file how available its team is."}
  - {do: "duration = ceil((estimate + added_days) * 100 / availability_pct)", say: "Stretch the estimate plus the added days by dividing by that availability (50% doubles it), and round up to whole days.", skills: estimating}
  - {do: "finish_day = follow(after, duration)", say: "A package starts when the one it comes after finishes, or at day 0 if none. Its finish day is its start plus its duration."}
  - {do: "finish_date = later('2026-03-02', finish_day)", say: "Turn the finish day into a date, counting calendar days with 2026-03-02 as day 0.", skills: scheduling}
  - {do: "handover = workday(finish_date)", say: "Handover is on the finish date, or the next Monday if that is a Saturday or Sunday.", skills: scheduling}
  - {do: "keep(handover > promised)", say: "Keep only the packages handed over after their promised date.", skills: monitoring}
  - {do: "penalty = ceil(gap(promised, handover) / 7) * weekly_penalty", say: "Charge the weekly penalty for every started week (7 calendar days) between the promised date and handover."}
  - {do: "draft('steering_note.md', late_packages=those(1), last_handover=max(handover), total_penalty=sum(penalty))", say: "Brief the steering group on which packages are late, the last of their handover dates and the total penalty.", skills: internal-communication}
- id: mgmt-004
  title: Supplier tender award
  domain: management
  brief: Bids for our facilities contracts closed yesterday and I have to recommend the awards.
  output: tender.json
  tables:
    bids: {rows: 22, repeat: received unit_price, bid: id B-, lot: from lots, supplier: from references, received: 2026-04-01..2026-04-28, unit_price: 22.00..27.00 by 0.05, setup_fee: 500..4000 by 100, living_wage: yes|no}
    lots: {lot: each Cleaning|Catering|Reception|Waste|Security|Post room, annual_units: 800..2400 by 100}
    references: {supplier: each Alder Services|Brightwell|Corvid Group|Dunmore|Everline|Foxglove|Granta, quality: 68..94}
    debarred: {rows: 2, supplier: some from references, reason: unpaid taxes|safety conviction}
  steps:
  - {do: "dedupe(bid, -received)", say: "Some bids were resubmitted under the same number. Keep the version received last."}
  - {do: "exclude(debarred, supplier)", say: "Throw out bids from any supplier on the debarred list.", skills: compliance}
  - {do: "annual_units = lookup(lots, lot)", say: "Get each lot's annual volume from the lots file."}
  - {do: "contract_cost = unit_price * annual_units * 3 + setup_fee", say: "Cost each bid over 3 years of that volume, plus its setup fee once.", skills: estimating}
  - {do: "evaluated_cost = contract_cost * 0.85 if living_wage == 'yes' else contract_cost", say: "For evaluation only, count a bid that pays the living wage at 85% of its contract cost, and others in full.", skills: judging}
  - {do: "quality = lookup(references, supplier)", say: "Take the supplier's quality score from the references."}
  - {do: "cost_per_point = round(evaluated_cost / quality, 2)", say: "Divide evaluated cost by quality, rounded to 2 decimals.", skills: analyzing}
  - {do: "best(lot, cost_per_point)", say: "Award each lot to its bid with the lowest cost per point, and keep only the winners."}
  - {do: "awarded = total(supplier, contract_cost)", say: "Total the contract cost awarded to each supplier."}
  - {do: "draft('award_summary.json', suppliers=those(1), largest_supplier=highest(awarded), total_awarded=sum(awarded))", say: "Record for the contracts register the list of winning suppliers, the one awarded most, and the total awarded.", skills: administration}

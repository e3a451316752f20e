families:
- id: sales-001
  title: Quarter forecast
  domain: sales
  brief: The forecast call for the quarter ending 2026-06-30 is tomorrow and the CRM export is a mess.
  output: forecast.csv
  tables:
    pipeline: {rows: 20, repeat: updated stage value, deal: id OPP-, rep: from quotas, stage: from stage_odds, value: 10000..120000 by 1000, close_date: 2026-05-20..2026-07-15, updated: 2026-03-20..2026-05-14}
    stage_odds: {format: md, stage: each discovery|demo|proposal|contract, win_pct: each 10|25|50|80}
    closed_won: {rows: 7, rep: from quotas, booked: 10000..60000 by 1000}
    quotas: {rows: 4, rep: person, quota: 120000..220000 by 10000}
  steps:
  - {do: "dedupe(deal, -updated)", say: "Keep the most recently updated row of each deal."}
  - {do: "keep(close_date <= '2026-06-30')", say: "Drop deals that close after 2026-06-30."}
  - {do: "win_pct = lookup(stage_odds, stage)", say: "Take the chance of winning from the stage odds."}
  - {do: "odds = win_pct / 2 if updated < '2026-04-15' else win_pct", say: "Halve that percentage for stale deals, last updated before 2026-04-15, and keep it for the rest.", skills: judging}
  - {do: "weighted = total(rep, value * odds / 100)", say: "Total each rep's deal values, weighted by those odds.", skills: estimating}
  - {do: "won = tally(closed_won, rep, booked)", say: "Add up what the rep has booked in the closed won file, 0 if nothing."}
  - {do: "forecast = weighted + won", say: "The forecast is the two together."}
  - {do: "quota = lookup(quotas, rep)", say: "Get the rep's target from the quotas."}
  - {do: "attainment = round(forecast * 100 / quota, 1)", say: "Give the forecast as a percentage of quota, rounded to 1 decimal.", skills: analyzing}
  - {do: "draft('forecast_call.md', team_forecast=sum(forecast), reps_at_risk=those(attainment < 90), lowest_attainment=min(attainment))", say: "Brief the sales director on the team forecast, the reps under 90% and the lowest attainment.", skills: internal-communication}
- id: sales-002
  title: Comparative market analysis
  domain: sales
  brief: I am pitching to list a house of 1,800 square feet with 2 bathrooms, and need the comparable sales worked up.
  output: comparables.csv
  tables:
    recent_sales: {rows: 18, listing: id MLS-, sold: 2025-10-01..2026-05-25, price: 340000..470000 by 1000, seller_credit: 0|2500|5000|8000, sqft: 1500..2150 by 10, baths: 1..3, condition: from condition_guide, miles_away: 0.1..2.4, sale_type: open market|open market|open market|foreclosure}
    price_index: {format: md, sold_from: each 2025-10-01|2026-01-01|2026-04-01, uplift_pct: each 4|2|0}
    condition_guide: {condition: each dated|average|renovated, condition_adjustment: each 15000|0|-20000}
  steps:
  - {do: "keep(sale_type == 'open market' and miles_away <= 2)", say: "Use only open market sales within 2 miles, inclusive."}
  - {do: "net_price = price - seller_credit", say: "Take any seller credit off the price."}
  - {do: "uplift_pct = band(price_index, sold)", say: "Find the uplift in the latest row of the price index that starts on or before the sale date."}
  - {do: "today_price = net_price * (100 + uplift_pct) / 100", say: "Bring the net price up to date by that percentage.", skills: estimating}
  - {do: "size_adjustment = (1800 - sqft) * 90 + (2 - baths) * 8000", say: "Work out an adjustment of 90 for each square foot under 1,800 and 8,000 for each bathroom under 2, negative for each one over."}
  - {do: "condition_adjustment = lookup(condition_guide, condition)", say: "Take the adjustment for its state from the condition guide."}
  - {do: "indicated_value = today_price + size_adjustment + condition_adjustment", say: "Add both adjustments to the up-to-date price.", skills: estimating}
  - {do: "top(5, abs(size_adjustment) + abs(condition_adjustment), listing)", say: "Keep the 5 most alike, those with the smallest sum of the two adjustments ignoring their signs (lower listing number on a tie).", skills: judging}
  - {do: "contribution = round(indicated_value * 0.2)", say: "Each counts for 20% of the estimate. Give its contribution, rounded to a whole number."}
  - {do: "draft('seller_letter.md', comparables=those(1), suggested_price=sum(contribution), low_end=min(indicated_value), high_end=max(indicated_value))", say: "Write to the seller with the listings used, the sum of the contributions as the suggested price, and the lowest and highest indicated values.", skills: advising external-communication}

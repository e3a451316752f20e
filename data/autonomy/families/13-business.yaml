families:
- id: biz-001
  title: Expense claim audit
  domain: business
  brief: Last month's travel claims need auditing before the reimbursement run.
  output: expense_audit.csv
  tables:
    claims: {rows: 15, repeat: submitted amount, claim: id EX-, employee: from advances, category: from travel_policy, submitted: 2026-05-01..2026-05-29, currency: from exchange_rates, amount: 30.00..260.00, receipt: yes|yes|no}
    exchange_rates: {format: json, currency: each USD|EUR|GBP|CAD, usd_rate: each 1|1.08|1.27|0.74}
    travel_policy: {format: md, category: each hotel|meals|taxi|rail, limit_usd: each 210|75|60|180}
    advances: {rows: 5, employee: person, advance_usd: 0..250 by 50}
  steps:
  - {do: "dedupe(claim, -submitted)", say: "Where a claim number appears more than once, only the latest submission counts."}
  - {do: "usd_rate = lookup(exchange_rates, currency)", say: "Find the dollars per unit of each claim's currency in the exchange rates."}
  - {do: "usd = round(amount * usd_rate, 2)", say: "Convert the amount to dollars, rounded to cents."}
  - {do: "keep(receipt == 'yes' or usd <= 75)", say: "Reject and remove claims over 75 dollars that have no receipt.", skills: compliance}
  - {do: "limit_usd = lookup(travel_policy, category)", say: "Look up the limit per claim for the category in the travel policy."}
  - {do: "allowed = min(usd, limit_usd)", say: "Allow each claim's dollar amount only up to that limit.", skills: compliance}
  - {do: "approved = total(employee, allowed)", say: "Total the allowed amounts for each employee."}
  - {do: "advance_usd = lookup(advances, employee)", say: "Get the cash each of them has already drawn from the advances file."}
  - {do: "balance = approved - advance_usd", say: "Net the advance off the approved total. A negative balance means they owe us.", skills: administration}
  - {do: "draft('payroll_note.md', owe_us=those(balance < 0), to_pay_out=sum(max(balance, 0)))", say: "Tell payroll who owes us money, and the sum of the positive balances to pay out.", skills: internal-communication}
- id: biz-002
  title: Bad debt provision
  domain: business
  brief: We are closing the books at 2026-06-30 and I need the receivables provision.
  output: receivables.csv
  tables:
    invoices: {rows: 14, invoice: id INV-, customer: from customers, issued: 2026-01-05..2026-06-10, amount: 800..9000 by 20}
    receipts: {rows: 7, invoice: some from invoices, _part: 1|1|0.5|0.25, received: "= amount * _part", bank_status: cleared|cleared|cleared|bounced}
    customers: {customer: each Harbor Foods|Nimbus Labs|Oakline|Pike Freight|Solent Retail, terms_days: 14|30|45|60}
    loss_rates: {format: md, days_from: each 1|31|61|91, loss_pct: each 2|10|25|60}
  steps:
  - {do: "paid = tally(receipts, invoice, received if bank_status == 'cleared' else 0)", say: "Match the cleared receipts to each invoice and note how much was paid, 0 if nothing."}
  - {do: "outstanding = amount - paid", say: "Work out what is still outstanding on it."}
  - {do: "keep(outstanding > 0)", say: "Drop invoices that are settled in full."}
  - {do: "terms_days = lookup(customers, customer)", say: "Take the payment terms from the customers file."}
  - {do: "days_overdue = gap(later(issued, terms_days), '2026-06-30')", say: "An invoice falls due that many days after issue. Count the days from then to 2026-06-30, negative if not yet due."}
  - {do: "keep(days_overdue > 0)", say: "Keep the invoices that are at least 1 day overdue.", skills: monitoring}
  - {do: "loss_pct = band(loss_rates, days_overdue)", say: "Age each one into the highest band of the loss rates that it has reached, and take its percentage."}
  - {do: "provision = round(outstanding * loss_pct / 100, 2)", say: "Provide that percentage of the outstanding amount, rounded to cents.", skills: estimating}
  - {do: "customer_provision, overdue_invoices = total(customer, provision, 1)", say: "For each customer, total the provision and count the invoices."}
  - {do: "draft('journal.json', closing_provision=sum(customer_provision), largest_exposure=highest(customer_provision), invoice_count=sum(overdue_invoices))", say: "Prepare the journal support with the whole provision, the customer with the largest one and the number of invoices covered."}
- id: biz-003
  title: Mortgage affordability screen
  domain: business
  brief: These mortgage applications came in this week and underwriting wants them screened.
  output: screening.csv
  tables:
    applications: {rows: 18, application: id MA-, credit_score: 590..810, annual_income: 72000..120000 by 1200, price: 220000..420000 by 5000, deposit: 15000..110000 by 1000, applied: 2026-02-02..2026-02-06}
    rate_sheet: {format: md, score_from: each 620|680|740, payment_per_1000: each 7.10|6.55|6.05}
    credit_lines: {rows: 18, application: from applications, kind: car loan|card|student loan, monthly: 90..650 by 10, state: open|open|open|closed}
  steps:
  - {do: "keep(credit_score >= 620)", say: "Decline and remove applicants with a credit score under 620.", skills: compliance}
  - {do: "loan = price - deposit", say: "The loan is the price less the deposit."}
  - {do: "payment_per_1000 = band(rate_sheet, credit_score)", say: "Take the monthly payment per 1,000 borrowed from the highest tier of the rate sheet that the score reaches."}
  - {do: "payment = round(loan / 1000 * payment_per_1000, 2)", say: "Work out the monthly payment on the loan, rounded to cents."}
  - {do: "housing_cost = payment + 240 if loan > price * 0.8 else payment", say: "Monthly housing cost is that payment, plus 240 of mortgage insurance where the loan is over 80% of the price."}
  - {do: "other_debt = tally(credit_lines, application, monthly if state == 'open' else 0)", say: "Add up the monthly payments on each applicant's open credit lines, 0 if none."}
  - {do: "dti = round((housing_cost + other_debt) * 1200 / annual_income, 1)", say: "Express housing cost plus other debt as a percentage of monthly income, rounded to 1 decimal.", skills: analyzing}
  - {do: "keep(dti <= 33)", say: "Decline and remove those above 33%.", skills: judging}
  - {do: "fit(1800000, loan, applied, application)", say: "We can lend 1,800,000 this week. Approve in order of date applied (lower application number first within a day), passing over any loan that no longer fits, and keep only the approved."}
  - {do: "draft('underwriting_memo.md', approved=those(1), total_lent=sum(loan), highest_dti=max(dti))", say: "Send underwriting the approved applications, the total lent and the highest debt-to-income figure among them.", skills: internal-communication}
- id: biz-004
  title: Storm claims settlement
  domain: business
  brief: I am adjusting the household contents claims from the spring storms.
  output: settlements.json
  tables:
    losses: {rows: 15, claim: id CL-, plan: from policy_terms, item: from depreciation, cause: wind|wind|hail|hail|fallen tree|flood, replacement_cost: 1200..9000 by 100, age_years: 1..9, broker: Ashby|Keel|Marlow|Tern}
    depreciation: {item: each roof panels|furniture|electronics|flooring, yearly_pct: each 5|8|15|10}
    policy_terms: {format: md, plan: each Basic|Plus|Premier, deductible: each 1000|500|250, cover_limit: each 2000|3500|6000}
    interim_payments: {rows: 7, claim: from losses, paid: 100..500 by 50}
  steps:
  - {do: "keep(cause != 'flood')", say: "Flood is excluded under every plan. Remove those claims.", skills: compliance}
  - {do: "yearly_pct = lookup(depreciation, item)", say: "Find the yearly rate for the item in the depreciation table."}
  - {do: "wear_pct = min(yearly_pct * age_years, 60)", say: "Wear is that rate times the item's age, but at most 60 percent."}
  - {do: "cash_value = replacement_cost * (100 - wear_pct) / 100", say: "Take that wear off the replacement cost to get the actual cash value.", skills: estimating}
  - {do: "deductible, cover_limit = lookup(policy_terms, plan)", say: "Read the plan's deductible and limit from the policy terms."}
  - {do: "settlement = min(max(cash_value - deductible, 0), cover_limit)", say: "Settle at cash value less the deductible, not below 0 and then not above the limit.", skills: compliance}
  - {do: "advanced = tally(interim_payments, claim, paid)", say: "Add up the interim payments made on the claim, 0 if none."}
  - {do: "still_due = max(settlement - advanced, 0)", say: "Work out what is still due. We do not claw back, so it is never below 0."}
  - {do: "broker_due = total(broker, still_due)", say: "We pay through brokers, so total what is still due by broker."}
  - {do: "draft('payment_request.md', total_due=sum(broker_due), largest_broker=highest(broker_due))", say: "Request the funds from treasury, giving the total due and the broker who gets most.", skills: internal-communication}

families:
- id: legal-001
  title: Litigation docket
  domain: legal
  brief: I need the response deadlines docketed for the papers we were served. Use only the periods in our own rules file.
  output: docket.csv
  tables:
    served_papers: {rows: 15, repeat: served, paper: id DOC-, matter: Abbot v Crane|Re Delmar|Finch v Holt|Ives v Jarrow|Re Kestrel|Lowe v Marsh, type: from court_rules, served: 2026-03-02..2026-03-27, method: hand|email|mail|mail}
    court_rules: {format: md, type: each complaint|motion|interrogatories|subpoena, period_days: each 21|14|30|10, drafting_days: each 7|5|10|3}
    stipulations: {rows: 6, paper: from served_papers, extension_days: 7|10|14, signed: yes|yes|no}
  steps:
  - {do: "dedupe(paper, -served)", say: "Where a paper was served again, time runs from the later service. Keep that row."}
  - {do: "period_days, drafting_days = lookup(court_rules, type)", say: "Look up the response period and our drafting time in the court rules.", skills: using-knowledge}
  - {do: "allowed_days = period_days + 3 if method == 'mail' else period_days", say: "The days allowed are the period, plus 3 for service by mail.", skills: compliance}
  - {do: "extension = tally(stipulations, paper, extension_days if signed == 'yes' else 0)", say: "Add up the days granted by signed stipulations, 0 if none."}
  - {do: "last_day = later(served, allowed_days + extension)", say: "Count the allowed days and the extension on from the date served, in calendar days, with the day after service as day 1.", skills: scheduling}
  - {do: "deadline = workday(last_day)", say: "The deadline is that day, or the next Monday if it is a Saturday or Sunday.", skills: compliance}
  - {do: "start_by = later(deadline, -drafting_days)", say: "Count the drafting days back from the deadline, in calendar days, for the date to start.", skills: scheduling}
  - {do: "best(matter, start_by, paper)", say: "Keep only each matter's paper with the earliest start date (lower paper number on a tie).", skills: prioritizing}
  - {do: "lead_days = gap('2026-03-30', start_by)", say: "Count the days from today, 2026-03-30, to that start date, negative if it has passed."}
  - {do: "draft('docket_alert.md', next_papers=those(1), least_lead_days=min(lead_days), last_deadline=max(deadline))", say: "Alert the partners to those papers, the fewest lead days among them and the latest of their deadlines.", skills: internal-communication}
- id: legal-002
  title: Client pre-bill
  domain: legal
  brief: Month-end pre-bills are due and the clients' billing guidelines are strict.
  output: prebill.csv
  tables:
    time_entries: {rows: 18, entry: id T-, client: from engagement_terms, grade: from rate_card, activity: drafting|research|hearing|travel|travel|clerical, minutes: 20..280}
    rate_card: {format: md, grade: each partner|associate|paralegal, rate: each 620|380|160}
    engagement_terms: {client: each Arden Mills|Bexley Bank|Cobalt Air|Dray Estates, discount_pct: 5|10|12|15}
    trust_ledger: {rows: 8, client: from engagement_terms, movement: deposit|deposit|deposit|withdrawal, _size: 400..900 by 50, amount: "= _size if movement == 'deposit' else _size / 5"}
  steps:
  - {do: "keep(activity != 'clerical')", say: "Clerical time is not billable. Strike it.", skills: compliance}
  - {do: "hours = ceil(minutes / 6) / 10", say: "Convert minutes to hours, rounding each entry up to the next tenth (6 minutes)."}
  - {do: "rate = lookup(rate_card, grade)", say: "Take the hourly rate for the grade from the rate card."}
  - {do: "billed_rate = rate / 2 if activity == 'travel' else rate", say: "Travel is billed at half rate, all else at the full rate.", skills: compliance}
  - {do: "fees = total(client, hours * billed_rate)", say: "Total hours x billed rate for each client."}
  - {do: "discount_pct = lookup(engagement_terms, client)", say: "Find the discount in the client's engagement terms."}
  - {do: "net_fees = round(fees * (100 - discount_pct) / 100, 2)", say: "Apply it to the fees, rounded to cents."}
  - {do: "in_trust = tally(trust_ledger, client, amount if movement == 'deposit' else -amount)", say: "Work out the client's balance in the trust ledger, deposits less withdrawals, 0 if there are none.", skills: resources}
  - {do: "amount_due = max(net_fees - in_trust, 0)", say: "Subtract that balance from the net fees to get the amount due, never below 0.", skills: administration}
  - {do: "draft('billing_memo.md', total_net_fees=sum(net_fees), total_due=sum(amount_due), largest_bill=highest(amount_due))", say: "Give the billing partner the total net fees, the total due and the client with the most due.", skills: internal-communication}
- id: legal-003
  title: Discovery production
  domain: legal
  brief: We have to make our first document production in the Halden case.
  output: production.csv
  tables:
    collection: {rows: 22, document: id D-, _hash: 10..34, hash: "= text('h', _hash)", custodian: from custodians, sent: 2025-01-15..2025-12-20, counterpart: from contacts, pages: 2..40}
    contacts: {counterpart: each R. Amin|L. Boyd|T. Cho|M. Diaz|P. Engel|S. Frost, capacity: each customer|outside counsel|supplier|auditor|colleague|colleague}
    custodians: {format: md, custodian: each Greer|Hale|Imai|Jonas, tier: each 1|2|3|4}
    attachments: {rows: 12, document: from collection, attached_pages: 1..15}
  steps:
  - {do: "keep('2025-03-01' <= sent <= '2025-10-31')", say: "The request covers 2025-03-01 to 2025-10-31 inclusive. Keep documents sent in that period."}
  - {do: "dedupe(hash, document)", say: "Documents with the same hash are duplicates. Keep the lowest document number of each."}
  - {do: "capacity = lookup(contacts, counterpart)", say: "Identify the counterpart's capacity from the contacts list."}
  - {do: "keep(capacity != 'outside counsel')", say: "Withhold and remove anything exchanged with outside counsel, as privileged.", skills: compliance}
  - {do: "extra_pages = tally(attachments, document, attached_pages)", say: "Add up the pages of each document's attachments, 0 if none."}
  - {do: "family_pages = pages + extra_pages", say: "Count the pages of the document and its attachments together."}
  - {do: "tier = lookup(custodians, custodian)", say: "Get the production tier from the custodians file."}
  - {do: "last_page = running(family_pages, tier, document)", say: "Stamp pages consecutively from 1, by tier (1 first) and then document number. Give the last page number of each document with its attachments.", skills: documenting}
  - {do: "bates_start = text('HAL', 10001 + last_page - family_pages)", say: "A Bates number is HAL followed by 10000 plus the page number, such as HAL10001. Give the one on each document's first page.", skills: documenting}
  - {do: "draft('cover_letter.md', documents_produced=sum(1), pages_produced=max(last_page), final_document_starts=max(bates_start))", say: "Draft the cover letter to opposing counsel with the number of documents, the number of pages and the Bates number at which the final document starts.", skills: external-communication}
- id: legal-004
  title: Contract renewal notices
  domain: legal
  brief: Today is 2026-06-01. Several vendor contracts renew automatically unless we give notice.
  output: renewals.json
  tables:
    contracts: {rows: 17, contract: id K-, form: from clause_library, original_expiry: 2026-07-01..2026-10-30, annual_fee: 42000..56000 by 500, owner: IT|Marketing|Facilities|HR, usage_pct: 10..95 by 5}
    amendments: {rows: 8, contract: from contracts, extends_days: 15|30|45, executed: yes|yes|no}
    clause_library: {format: md, form: each SaaS|services|lease|licence, notice_days: each 30|60|90|45, uplift_pct: each 7|3|4|5}
  steps:
  - {do: "extension_days = tally(amendments, contract, extends_days if executed == 'yes' else 0)", say: "Add up the days by which executed amendments extend each contract, 0 if none."}
  - {do: "expiry = later(original_expiry, extension_days)", say: "Move the original expiry on by that many days."}
  - {do: "notice_days, uplift_pct = lookup(clause_library, form)", say: "Read the notice period and the renewal uplift for its form from the clause library.", skills: using-knowledge}
  - {do: "notice_by = later(expiry, -notice_days)", say: "Notice must be given that many calendar days before the expiry. Give the date.", skills: scheduling}
  - {do: "keep('2026-06-01' <= notice_by <= '2026-08-31')", say: "Keep contracts whose notice date is from 2026-06-01 to 2026-08-31 inclusive.", skills: monitoring}
  - {do: "renewal_fee = annual_fee * (100 + uplift_pct) / 100", say: "Work out the annual fee after the uplift."}
  - {do: "action = 'terminate' if usage_pct < 40 else 'renegotiate' if renewal_fee > 50000 else 'renew'", say: "Mark each one terminate if usage is under 40%, otherwise renegotiate if the renewal fee is over 50,000, otherwise renew.", skills: advising}
  - {do: "keep(action != 'renew')", say: "Plain renewals need no letter. Drop them."}
  - {do: "letter_order = rank(notice_by, -renewal_fee)", say: "Number the letters from 1, earliest notice date first, then larger renewal fee first."}
  - {do: "draft('counsel_memo.md', to_terminate=those(action == 'terminate'), first_letter=lowest(letter_order), fees_at_stake=sum(renewal_fee))", say: "Advise the general counsel which contracts to terminate, which contract's letter goes first, and the total renewal fees of all that get a letter.", skills: advising}
- id: legal-005
  title: Class settlement distribution
  domain: legal
  brief: The court has approved the overcharge settlement and we administer the payments.
  output: distribution.csv
  tables:
    claim_forms: {rows: 16, repeat: postmarked units, claimant: person, postmarked: 2026-01-05..2026-03-12, product: from allocation_plan, units: 2..30, proof: receipt|receipt|none}
    opt_outs: {rows: 2, claimant: some from claim_forms, received: 2026-01-05..2026-02-01}
    allocation_plan: {format: md, product: each Basic|Family|Pro, loss_per_unit: each 12|19|31}
    liens: {rows: 6, claimant: from claim_forms, lien_amount: 20..120 by 10}
  steps:
  - {do: "dedupe(claimant, postmarked)", say: "Only a claimant's first form counts, by postmark."}
  - {do: "keep(postmarked <= '2026-02-28')", say: "Reject forms postmarked after the bar date of 2026-02-28.", skills: compliance}
  - {do: "exclude(opt_outs, claimant)", say: "Remove everyone on the list of opt outs."}
  - {do: "allowed_units = min(units, 5) if proof == 'none' else units", say: "Without proof of purchase, allow at most 5 units. With it, allow them all.", skills: compliance}
  - {do: "loss_per_unit = lookup(allocation_plan, product)", say: "Take the recognised loss per unit from the allocation plan."}
  - {do: "loss = allowed_units * loss_per_unit", say: "Work out each claimant's recognised loss."}
  - {do: "award = share(5000, loss, 2)", say: "Divide the net fund of 5,000 in proportion to loss, each award rounded to cents. Ignore any leftover cents.", skills: resources}
  - {do: "lien_total = tally(liens, claimant, lien_amount)", say: "Add up any liens against the claimant, 0 if none."}
  - {do: "cheque = max(award - lien_total, 0)", say: "The cheque is the award less liens, never below 0.", skills: administration}
  - {do: "draft('declaration.md', valid_claims=sum(1), total_cheques=sum(cheque), largest_cheque=max(cheque))", say: "Draft the administrator's declaration to the court with the number of valid claims, the total of the cheques and the largest cheque amount.", skills: external-communication}

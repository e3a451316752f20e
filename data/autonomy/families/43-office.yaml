families:
- id: office-001
  title: Three-way invoice match
  domain: office
  brief: The supplier payment run is on 2026-03-20 and these invoices have not been matched.
  output: payment_run.csv
  tables:
    supplier_invoices: {rows: 15, repeat: keyed, po: some from purchase_orders, keyed: 2026-03-02..2026-03-18, billed_qty: "= ordered_qty", _over: 1|1|1|1.01|1.08, billed_price: "= round(po_price * _over, 2)"}
    purchase_orders: {rows: 16, po: id PO-, supplier: from supplier_terms, ordered_qty: 20..120 by 10, po_price: 4.00..40.00 by 0.5}
    goods_received: {po: each from purchase_orders, delivered: "= ordered_qty", damaged: 0|0|0|2|5}
    supplier_terms: {format: md, supplier: each Acme Paper|Birch Tools|Cole Packaging|Delta Print, early_pct: each 2|1|3|1.5}
    credit_notes: {rows: 4, supplier: from supplier_terms, credit: 20..150 by 10}
  steps:
  - {do: "dedupe(po, keyed)", say: "Some orders were invoiced twice. Keep the invoice keyed first for each PO."}
  - {do: "supplier, po_price = lookup(purchase_orders, po)", say: "Find the supplier and the agreed price in the purchase orders."}
  - {do: "keep(billed_price <= po_price * 1.02)", say: "Hold and remove invoices priced more than 2% above the agreed price.", skills: compliance}
  - {do: "accepted = tally(goods_received, po, delivered - damaged)", say: "From goods received, work out the quantity accepted, delivered less damaged."}
  - {do: "payable = min(billed_qty, accepted) * billed_price", say: "Pay the billed price on the lower of the billed and accepted quantities.", skills: administration}
  - {do: "early_pct = lookup(supplier_terms, supplier)", say: "Get the early payment discount from the supplier terms."}
  - {do: "net = round(payable * (100 - early_pct) / 100, 2) if keyed >= '2026-03-10' else payable", say: "The net amount has that discount off, rounded to cents, if the invoice was keyed on or after 2026-03-10. Older ones are paid in full."}
  - {do: "supplier_total = total(supplier, net)", say: "Total the net amounts by supplier."}
  - {do: "credits = tally(credit_notes, supplier, credit)", say: "Add up each supplier's credit notes, 0 if none."}
  - {do: "draft('bank_release.md', suppliers=those(1), amount_to_release=sum(supplier_total - credits), largest_payment=max(supplier_total - credits))", say: "Ask the controller to release the run, giving the suppliers, the total after credits and the largest single payment after credits.", skills: internal-communication}
- id: office-002
  title: Weekly payroll
  domain: office
  brief: The time cards are in and the weekly payroll has to go to the bank.
  output: payroll.csv
  tables:
    time_cards: {rows: 12, repeat: version thu fri, employee: person, version: 1..9, job: from wage_rates, mon: 7..10, tue: 7..10, wed: 6..10, thu: 6..10, fri: 4..10, pension: yes|no}
    wage_rates: {job: each clerk|driver|packer|supervisor, hourly: each 19.50|23.00|17.20|28.40}
    tax_table: {format: md, taxable_from: each 0|700|950, tax_pct: each 10|15|22}
    deductions: {rows: 8, employee: from time_cards, kind: union dues|uniform|loan, amount: 5..45 by 5}
  steps:
  - {do: "dedupe(employee, -version)", say: "Corrected cards have a higher version. Keep the highest for each employee."}
  - {do: "hours = mon + tue + wed + thu + fri", say: "Add up the week's hours."}
  - {do: "paid_hours = min(hours, 40) + max(hours - 40, 0) * 1.5", say: "Convert to paid hours, with every hour over 40 counting as 1.5.", skills: compliance}
  - {do: "hourly = lookup(wage_rates, job)", say: "Take the job's rate from the wage rates."}
  - {do: "gross = paid_hours * hourly", say: "Work out gross pay.", skills: administration}
  - {do: "taxable = round(gross * 0.95, 2) if pension == 'yes' else gross", say: "Taxable pay is gross less 5% for pension members, rounded to cents, and all of gross for others."}
  - {do: "tax_pct = band(tax_table, taxable)", say: "Find the highest row of the tax table that taxable pay reaches. Its rate applies to all of it."}
  - {do: "other = tally(deductions, employee, amount)", say: "Add up the employee's other deductions, 0 if none."}
  - {do: "net_pay = round(taxable * (100 - tax_pct) / 100 - other, 2)", say: "Net pay is taxable pay less tax and other deductions, rounded to cents at the end.", skills: administration}
  - {do: "draft('bank_file_header.json', payments=sum(1), total_gross=sum(gross), total_net=sum(net_pay))", say: "Prepare the control totals for the bank, which are the number of payments, total gross and total net."}
- id: office-003
  title: Boardroom bookings
  domain: office
  brief: Everyone wants the boardroom on Tuesday and I have to make a diary of the requests.
  output: boardroom.csv
  tables:
    requests: {rows: 13, repeat: sent minutes, request: id MTG-, sent: 2026-02-02..2026-02-20, organiser: from directory, earliest: "08:00..13:00 by 30", minutes: 20..60 by 10, attendees: 3..16, setup: from setup_times}
    cancellations: {rows: 2, request: some from requests, note: moved online|postponed}
    setup_times: {format: md, setup: each none|video call|catering|workshop, setup_minutes: each 0|10|15|20}
    directory: {rows: 6, organiser: person, seniority: 1..3, cost_centre: Sales|Finance|People|Legal}
  steps:
  - {do: "dedupe(request, -sent)", say: "Where a request was sent again, use the later one."}
  - {do: "exclude(cancellations, request)", say: "Remove the cancellations."}
  - {do: "keep(attendees >= 6)", say: "Meetings of fewer than 6 go to a small room. Remove them too."}
  - {do: "setup_minutes = lookup(setup_times, setup)", say: "Find the preparation needed in the setup times."}
  - {do: "block = minutes + setup_minutes", say: "The room is blocked for the setup plus the meeting."}
  - {do: "seniority, cost_centre = lookup(directory, organiser)", say: "Get the organiser's seniority and cost centre from the directory."}
  - {do: "room_free = schedule(earliest, block, seniority, earliest, request)", say: "Book them by seniority (1 first), then earliest time, then request number. Each block starts at its earliest time or when the one booked before it ends, whichever is later, with no filling of gaps. Give the time it ends.", skills: coordinating}
  - {do: "keep(room_free <= '16:00')", say: "The board needs the room at 16:00. Drop bookings that end after that."}
  - {do: "recharge = total(cost_centre, block * 2 + attendees * 3)", say: "Recharge 2 a blocked minute and 3 an attendee, totalled by cost centre.", skills: administration}
  - {do: "draft('recharge_note.md', cost_centres=those(1), total_recharge=sum(recharge))", say: "Send finance the cost centres to be charged and the total.", skills: internal-communication}
- id: office-004
  title: Bank reconciliation
  domain: office
  brief: I am reconciling the cheque book to the bank statement at 2026-07-31.
  output: reconciliation.json
  tables:
    cheque_book: {rows: 18, cheque: id CHQ-, written: 2026-03-01..2026-07-28, account: from ledger_accounts, amount: 60.00..900.00, void: no|no|no|no|no|yes}
    statement: {rows: 11, cheque: some from cheque_book, _slip: 0|0|0|9|-18|27, cleared: "= amount + _slip"}
    ledger_accounts: {format: md, account: each Rent|Repairs|Postage|Travel, approver: person, tolerance: 200..900 by 100}
  steps:
  - {do: "keep(void == 'no')", say: "Leave out void cheques."}
  - {do: "bank_amount = tally(statement, cheque, cleared)", say: "Tick each cheque off against the statement and note the amount cleared, 0 if it is not there."}
  - {do: "difference = amount - bank_amount", say: "Subtract that from the amount in the book."}
  - {do: "keep(difference != 0)", say: "Keep only the cheques that do not agree.", skills: monitoring}
  - {do: "age_days = gap(written, '2026-07-31')", say: "Count the days from when each was written to 2026-07-31."}
  - {do: "reason = 'keying error' if bank_amount > 0 else 'stale' if age_days > 90 else 'outstanding'", say: "Label it keying error if the bank cleared another amount. Otherwise label it stale if over 90 days old, or else outstanding.", skills: identifying}
  - {do: "keep(reason != 'outstanding')", say: "Outstanding cheques need no entry. Drop them."}
  - {do: "write_back, items = total(account, difference, 1)", say: "For each account, total the differences with their signs and count the cheques.", skills: administration}
  - {do: "tolerance = lookup(ledger_accounts, account)", say: "Get the account's tolerance from the ledger accounts."}
  - {do: "draft('adjustment_memo.md', net_write_back=sum(write_back), cheques_adjusted=sum(items), needs_approval=those(abs(write_back) > tolerance))", say: "Write up the net write-back, the number of cheques adjusted and the accounts whose write-back, ignoring sign, is over their tolerance.", skills: internal-communication}
- id: office-005
  title: Renewal mailing
  domain: office
  brief: The membership renewal packs go in the post this week.
  output: mailing.csv
  tables:
    members: {rows: 20, repeat: changed _no _zone address, member: id M, changed: 2025-01-06..2026-01-30, _street: Mill Lane|High Street|Park Road|Quay Side, _no: 1..90, _zone: from postal_zones, address: "= text(_no, ' ', _street, ' / ', _zone)", tier: from pack_contents, expires: 2026-02-10..2026-04-20}
    do_not_mail: {rows: 3, member: some from members, reason: email only|gone away}
    pack_contents: {format: md, tier: each student|standard|family|patron, sheets: each 2|5|9|16}
    postage: {format: md, grams_from: each 0|30|60, stamp: each 0.85|1.35|2.10}
    postal_zones: {zone: each City|County|Islands|Overseas, surcharge: each 0|0.10|0.60|1.80}
  steps:
  - {do: "dedupe(member, -changed)", say: "Keep each member's most recently changed record."}
  - {do: "keep(expires <= '2026-03-31')", say: "Keep memberships that expire on or before 2026-03-31."}
  - {do: "exclude(do_not_mail, member)", say: "Suppress everyone in the do not mail file.", skills: compliance}
  - {do: "sheets = lookup(pack_contents, tier)", say: "See in the pack contents how many sheets the tier gets."}
  - {do: "grams = sheets * 5 + 8", say: "Weigh each pack at 5 g a sheet plus 8 g for the envelope.", skills: estimating}
  - {do: "stamp = band(postage, grams)", say: "Take the stamp from the highest postage row that the weight reaches."}
  - {do: "zone = part(address, ' / ', 2)", say: "Pick out the postal zone, which follows the slash in the address.", skills: identifying}
  - {do: "packs, stamps = total(zone, 1, stamp)", say: "Bundle by zone, counting the packs and totalling the stamps.", skills: administration}
  - {do: "surcharge = lookup(postal_zones, zone)", say: "Find the surcharge per pack in the postal zones file."}
  - {do: "draft('post_docket.json', packs=sum(packs), postage_due=sum(stamps + packs * surcharge))", say: "Fill in the post office docket with the number of packs and the postage due, stamps and surcharges together."}

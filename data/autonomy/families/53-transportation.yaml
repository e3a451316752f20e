families:
- id: trans-001
  title: Freight bill audit
  domain: transportation
  brief: I think our carriers have been overbilling, so I am re-rating last month's shipments.
  output: freight_audit.csv
  tables:
    shipments: {rows: 14, waybill: id WB-, carrier: from fuel_surcharges, actual_kg: 20..160 by 5, length_cm: 60..120 by 20, width_cm: 50..100 by 10, height_cm: 40..100 by 10, liftgate: no|yes, _markup: 0..70 by 5, billed: "= round(max(actual_kg, length_cm * width_cm * height_cm / 5000) * 1.9) + _markup"}
    tariff: {format: md, kg_from: each 0|75|150, per_kg: each 2.10|1.75|1.40}
    fuel_surcharges: {carrier: each Arrow Freight|Bluehaul|Crossway|Dart Cargo, fuel_pct: 8..19}
    disputes_filed: {rows: 3, waybill: some from shipments, filed: 2026-04-01..2026-04-20}
  steps:
  - {do: "volume_kg = length_cm * width_cm * height_cm / 5000", say: "Work out the volumetric weight, length x width x height / 5000.", skills: estimating}
  - {do: "chargeable_kg = ceil(max(actual_kg, volume_kg))", say: "The chargeable weight is the greater of actual and volumetric, rounded up to a whole kg."}
  - {do: "per_kg = band(tariff, chargeable_kg)", say: "Take the rate from the highest row of the tariff that this weight reaches."}
  - {do: "fuel_pct = lookup(fuel_surcharges, carrier)", say: "Find the carrier's percentage in the fuel surcharges."}
  - {do: "linehaul = round(chargeable_kg * per_kg * (100 + fuel_pct) / 100, 2)", say: "Rate the whole chargeable weight and add the fuel percentage, rounded to cents."}
  - {do: "correct_charge = linehaul + 35 if liftgate == 'yes' else linehaul", say: "The correct charge is that, plus 35 where a liftgate was used."}
  - {do: "keep(billed - correct_charge > 10)", say: "Keep shipments billed more than 10 above the correct charge.", skills: compliance}
  - {do: "exclude(disputes_filed, waybill)", say: "Leave out those already in the disputes filed."}
  - {do: "refund, waybills = total(carrier, billed - correct_charge, 1)", say: "For each carrier, total the overcharges and count the waybills.", skills: administration}
  - {do: "draft('claim_summary.json', carriers=those(1), total_refund=sum(refund), waybill_count=sum(waybills))", say: "Log the claim with the carriers, the total refund and the number of waybills."}
- id: trans-002
  title: Delivery run sheet
  domain: transportation
  brief: I am dispatching tomorrow's box truck on the coast road.
  output: run_sheet.csv
  tables:
    consignments: {rows: 15, drop: id DR-, goods: from pallet_weights, pallets: 1..3, km_marker: 4..120 by 2, service: next-day|standard, closes: "08:30..12:00 by 30"}
    pallet_weights: {format: md, goods: each drinks|paper|tiles|produce|solvent, pallet_kg: each 600|350|800|300|450, hazardous: each no|no|no|no|yes}
  steps:
  - {do: "pallet_kg, hazardous = lookup(pallet_weights, goods)", say: "Look up the goods in the pallet weights, noting the weight of a pallet and whether they are hazardous."}
  - {do: "keep(hazardous == 'no')", say: "Tomorrow's driver is not licensed for hazardous goods. Remove them.", skills: compliance}
  - {do: "load_kg = pallets * pallet_kg", say: "Work out each consignment's weight.", skills: estimating}
  - {do: "fit(7000, load_kg, service, drop)", say: "Load up to 7,000 kg, next-day before standard and then by drop number, passing over what no longer fits. Keep what is loaded."}
  - {do: "extra_km = change(km_marker, km_marker, drop)", say: "Deliver in order of km marker (lower drop number on a tie). Give the distance from the previous drop, 0 for the first."}
  - {do: "leg_minutes = extra_km * 1.5 + pallets * 8", say: "Allow 1.5 minutes for each of those km and 8 for each pallet unloaded.", skills: estimating}
  - {do: "unloaded_at = schedule('07:30', leg_minutes, km_marker, drop)", say: "The truck reaches the first drop at 07:30 and never waits. Give the time each drop is unloaded."}
  - {do: "minutes_over = gap(closes, unloaded_at)", say: "Work out how many minutes after the customer's dock closes that is, negative if before.", skills: monitoring}
  - {do: "keep(minutes_over > 0)", say: "Keep the drops that overrun."}
  - {do: "draft('dispatch_note.md', drops_to_phone=those(1), longest_overrun=max(minutes_over))", say: "Tell customer service which drops to phone ahead and the longest overrun in minutes.", skills: internal-communication}

families:
- id: prod-001
  title: Press shop sequence
  domain: production
  brief: I am setting tomorrow's sequence for the stamping press.
  output: press_sequence.csv
  tables:
    work_orders: {rows: 11, job: id WO-, part: from routings, quantity: 400..1400 by 50, in_stock: 0|50|100|250, truck_leaves: "08:00..14:00 by 30", late_fee: 50..300 by 25}
    routings: {format: md, part: each bracket|hinge|clip|cover|washer, per_minute: each 20|15|40|12|50, scrap_pct: each 4|6|2|8|3, die_change: each 15|25|10|30|10}
    material_holds: {rows: 2, job: some from work_orders, reason: coil not in|certificate missing}
  steps:
  - {do: "exclude(material_holds, job)", say: "Take out the jobs in the material holds file."}
  - {do: "to_make = quantity - in_stock", say: "Net the stock off each order."}
  - {do: "per_minute, scrap_pct, die_change = lookup(routings, part)", say: "Get the speed, scrap rate and die change minutes from the routings."}
  - {do: "strokes = ceil(to_make * (100 + scrap_pct) / 100)", say: "Add the scrap percentage to the number to make, rounded up.", skills: estimating}
  - {do: "press_minutes = ceil(strokes / per_minute) + die_change", say: "Time the strokes, rounded up to whole minutes, and add one die change for every job."}
  - {do: "off_press = schedule('06:00', press_minutes, truck_leaves, job)", say: "Run the jobs back to back from 06:00, earliest truck first (lower job number on a tie). Give the time each comes off."}
  - {do: "minutes_late = gap(truck_leaves, off_press) + 30", say: "Packing takes another 30 minutes, away from the press. Work out how many minutes after its truck each job is packed, negative if before.", skills: monitoring}
  - {do: "keep(minutes_late > 0)", say: "Keep the jobs that miss their truck."}
  - {do: "exposure = ceil(minutes_late / 15) * late_fee", say: "Charge the late fee for each started 15 minutes."}
  - {do: "draft('planner_alert.md', late_jobs=those(1), worst_minutes_late=max(minutes_late), total_fees=sum(exposure))", say: "Warn the planner of the late jobs, the worst delay and the total fees.", skills: internal-communication}
- id: prod-002
  title: Shaft inspection
  domain: production
  brief: Here are the micrometer readings from final inspection of the turned shafts, in millimetres.
  output: inspection.csv
  tables:
    measurements: {rows: 24, repeat: attempt _error reading, serial: id SN, attempt: 1..9, drawing: from drawings, lathe: L1|L2|L3|L4, gauge: from gauge_checks, _error: -0.060..0.060, reading: "= nominal + _error"}
    gauge_checks: {format: json, gauge: each MIC-A|MIC-B|MIC-C, bias: some -0.015|-0.010|0.008|0.012|0.018}
    drawings: {format: md, drawing: each D-110|D-220|D-330, nominal: each 12.000|20.000|35.000, tolerance: each 0.020|0.025|0.035, part_cost: each 14|22|41}
  steps:
  - {do: "dedupe(serial, -attempt)", say: "Where a shaft was measured again, keep its highest attempt."}
  - {do: "bias = lookup(gauge_checks, gauge)", say: "Find how far the gauge reads high in the gauge checks."}
  - {do: "true_size = reading - bias", say: "Subtract the bias from the reading."}
  - {do: "nominal, tolerance, part_cost = lookup(drawings, drawing)", say: "Take the nominal size, tolerance and part cost from the drawings."}
  - {do: "deviation = true_size - nominal", say: "Work out the deviation from nominal, negative if undersize.", skills: monitoring}
  - {do: "keep(abs(deviation) > tolerance)", say: "Keep the shafts outside plus or minus the tolerance. One exactly on the limit is good.", skills: compliance}
  - {do: "loss = 6 if deviation > 0 else part_cost", say: "An oversize shaft is reworked at a loss of 6. An undersize one is scrap and loses its part cost.", skills: judging}
  - {do: "rejects, lathe_loss = total(lathe, 1, loss)", say: "For each lathe, count the rejects and total the loss."}
  - {do: "loss_pct = share(100, lathe_loss, 1)", say: "Give each lathe's percentage of the whole loss, rounded to 1 decimal.", skills: analyzing}
  - {do: "draft('nonconformance.md', rejects=sum(rejects), lathe_to_reset=highest(lathe_loss), its_loss_percentage=max(loss_pct))", say: "Raise the nonconformance report with the number of rejects, the lathe with the largest loss and its percentage.", skills: internal-communication}

families:
- id: health-001
  title: Pharmacy dose check
  domain: healthcare
  brief: Please prepare tomorrow's dispensing for the training ward. The patients and drugs are fictional, so use only the figures in these files.
  output: dispensing.csv
  tables:
    orders: {rows: 15, order: id RX-, patient: from patients, drug: from formulary, doses_per_day: 1..4, status: active|active|active|active|stopped}
    patients: {rows: 9, patient: id MRN-, weight_kg: 40..110, clearance: 20..100 by 5, allergy: none|none|none|Avorin|Belmax}
    formulary: {format: json, drug: each Avorin|Belmax|Cendral|Dovitan, mg_per_kg: each 5|7.5|2|10, max_dose: each 400|600|160|750, vial_mg: each 100|250|50|250}
    renal_table: {format: md, clearance_from: each 0|30|60, dose_pct: each 50|75|100}
  steps:
  - {do: "keep(status == 'active')", say: "Work only on active orders."}
  - {do: "weight_kg, clearance, allergy = lookup(patients, patient)", say: "Pull the weight, clearance and allergy from the patients file."}
  - {do: "keep(allergy != drug)", say: "Hold and remove any order for a drug that the patient is allergic to.", skills: compliance}
  - {do: "mg_per_kg, max_dose, vial_mg = lookup(formulary, drug)", say: "Read the dosing, the maximum single dose and the vial size from the formulary.", skills: using-knowledge}
  - {do: "capped_dose = min(weight_kg * mg_per_kg, max_dose)", say: "Dose by weight, but no higher than the maximum.", skills: compliance}
  - {do: "dose_pct = band(renal_table, clearance)", say: "Take the percentage from the highest row of the renal table that the clearance reaches."}
  - {do: "dose = round(capped_dose * dose_pct / 1000) * 10", say: "Give that percentage of the capped dose, rounded to the nearest 10 mg."}
  - {do: "vials = ceil(dose / vial_mg) * doses_per_day", say: "Vials cannot be shared between doses. Count the whole vials that the day's doses need.", skills: estimating}
  - {do: "vials_to_pick = total(drug, vials)", say: "Total the vials for each drug.", skills: resources}
  - {do: "draft('pick_note.md', total_vials=sum(vials_to_pick), most_needed_drug=highest(vials_to_pick))", say: "Leave the technician a note with the total vials and the drug that needs most.", skills: internal-communication}
- id: health-002
  title: Early warning round
  domain: healthcare
  brief: This is a simulation for the night team, with fictional patients. Score the observations by our own charts only.
  output: ward_round.json
  tables:
    observations: {rows: 14, repeat: taken pulse breaths, bed: id BED-, taken: "01:00..02:50", pulse: 62..138, breaths: 12..28, on_oxygen: no|no|yes}
    pulse_chart: {format: md, pulse_from: each 0|91|111|131, pulse_points: each 0|1|2|3}
    breathing_chart: {format: md, breaths_from: each 0|21|25, breath_points: each 0|2|3}
    comfort_care: {rows: 3, bed: some from observations, agreed: 2026-01-05..2026-01-12}
    escalation: {format: md, score_from: each 0|3|5, review_minutes: each 5|10|20, target: each 04:30|04:00|03:30}
  steps:
  - {do: "dedupe(bed, -taken)", say: "Use the latest set of observations for each bed.", skills: monitoring}
  - {do: "pulse_points = band(pulse_chart, pulse)", say: "Score the pulse by the highest row of the pulse chart that it reaches."}
  - {do: "breath_points = band(breathing_chart, breaths)", say: "Score the breaths in the same way on the breathing chart."}
  - {do: "score = pulse_points + breath_points + 2 if on_oxygen == 'yes' else pulse_points + breath_points", say: "Add the two, plus 2 for a patient on oxygen.", skills: judging}
  - {do: "keep(score >= 2)", say: "Keep patients scoring 2 or more for the doctor's round."}
  - {do: "exclude(comfort_care, bed)", say: "Patients on the comfort care list are not escalated. Remove them.", skills: compliance}
  - {do: "review_minutes, target = band(escalation, score)", say: "Take the length of review and its target time from the highest escalation row that the score reaches."}
  - {do: "reviewed_at = schedule('03:00', review_minutes, -score, bed)", say: "One doctor sees them back to back from 03:00, highest score first (lower bed number on a tie). Give the time each review ends.", skills: prioritizing}
  - {do: "minutes_spare = gap(reviewed_at, target)", say: "Count the minutes from the end of the review to its target, negative if it ends late."}
  - {do: "draft('handover.md', beds_to_review=those(1), round_ends=max(reviewed_at), least_minutes_spare=min(minutes_spare))", say: "Write the handover with the beds to review, the time the round ends and the lowest figure for minutes spare.", skills: internal-communication}

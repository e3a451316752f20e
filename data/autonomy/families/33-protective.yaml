families:
- id: protect-001
  title: Fire inspection follow-up
  domain: protective
  brief: The fire marshal wants this month's inspection findings turned into notices.
  output: enforcement.csv
  tables:
    violations: {rows: 20, citation: id V-, premises: from premises_register, code: from fire_code, corrected_on_site: no|no|no|yes, repeat_offence: no|no|yes}
    fire_code: {format: md, code: each blocked exit|alarm fault|extinguisher|sprinkler valve|storage, points: each 8|6|2|7|3}
    premises_register: {premises: each Astor Hotel|Bell School|Crown Cinema|Dock Store|Elm Clinic|Forge Bar, occupants: 40..480 by 20, inspected: 2026-04-01..2026-04-24}
    enforcement_scale: {format: md, hazard_from: each 0|12|25|40, fine: each 0|250|750|2000, days_to_fix: each 45|30|10|3}
  steps:
  - {do: "keep(corrected_on_site == 'no')", say: "Close and remove violations that were corrected on site."}
  - {do: "points = lookup(fire_code, code)", say: "Look up the points for each in the fire code.", skills: using-knowledge}
  - {do: "scored = points * 2 if repeat_offence == 'yes' else points", say: "Score them at double for a repeat offence and as they are otherwise.", skills: compliance}
  - {do: "premises_points = total(premises, scored)", say: "Total the scores by premises."}
  - {do: "occupants, inspected = lookup(premises_register, premises)", say: "Get the occupant load and inspection date from the premises register."}
  - {do: "hazard = premises_points * 1.5 if occupants > 250 else premises_points", say: "The hazard is the points, times 1.5 where there are more than 250 occupants.", skills: judging}
  - {do: "fine, days_to_fix = band(enforcement_scale, hazard)", say: "Set the fine and the time to fix from the highest row of the enforcement scale that the hazard reaches.", skills: compliance}
  - {do: "reinspect = workday(later(inspected, days_to_fix))", say: "Reinspect that many calendar days after the inspection, or the next Monday if it lands on a weekend.", skills: scheduling}
  - {do: "top(3, reinspect, -hazard)", say: "Keep the 3 earliest reinspections (higher hazard first on a tie)."}
  - {do: "draft('marshal_brief.md', next_premises=those(1), first_visit=min(reinspect), their_fines=sum(fine), their_total_hazard=sum(hazard))", say: "Brief the marshal on those premises, the first visit date, and the totals of their fines and hazard.", skills: internal-communication}
- id: protect-002
  title: Patrol hot spots
  domain: protective
  brief: I am planning next week's extra patrols from the calls for service.
  output: patrols.json
  tables:
    calls: {rows: 26, call: id CAD-, beat: from beats, offence: from harm_index, time: "00:00..23:55 by 5", outcome: report|report|arrest|unfounded}
    harm_index: {format: md, offence: each burglary|assault|vehicle theft|vandalism|robbery, harm: each 6|9|4|1|12}
    beats: {beat: each Market|Station|Riverside|Campus|Mill End|Parkway, residents: 2000..9000 by 500, regular_hours: 2..10}
  steps:
  - {do: "keep(outcome != 'unfounded')", say: "Remove unfounded calls."}
  - {do: "harm = lookup(harm_index, offence)", say: "Weight each offence by the harm index."}
  - {do: "night_harm = harm * 2 if time >= '22:00' or time < '06:00' else harm", say: "Count the harm double for calls from 22:00 up to but not including 06:00, and as it is for the rest."}
  - {do: "beat_harm = total(beat, night_harm)", say: "Total that by beat."}
  - {do: "residents, regular_hours = lookup(beats, beat)", say: "Take the population and the regular patrol hours from the beats file."}
  - {do: "harm_rate = round(beat_harm * 1000 / residents, 1)", say: "Give harm per 1,000 residents, rounded to 1 decimal.", skills: analyzing}
  - {do: "top(4, -harm_rate)", say: "Keep the 4 beats with the highest rate."}
  - {do: "target_hours = share(80, harm_rate, 0)", say: "Split 80 patrol hours among them in proportion to the rate, each rounded to whole hours even if the sum is then off.", skills: resources}
  - {do: "overtime = max(target_hours - regular_hours, 0)", say: "Hours beyond the regular ones are overtime. Work it out, never below 0.", skills: staffing}
  - {do: "draft('tasking.md', hot_spots=those(1), overtime_hours=sum(overtime), most_hours_for_a_beat=max(target_hours))", say: "Write the tasking for the shift sergeants with the beats, the total overtime and the highest target hours.", skills: internal-communication}

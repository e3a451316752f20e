families:
- id: eng-001
  title: Floor beam schedule
  domain: engineering
  brief: I need a first pass at the steel for the mezzanine. All beams are simply supported, and loads are in kN and metres.
  output: beam_schedule.csv
  tables:
    beams: {rows: 13, beam: id B, use: from design_loads, span: 4.0..8.0 by 0.5, spacing: 2.0..3.5 by 0.5, dead_load: 2.0..4.0 by 0.5, status: new|new|new|existing}
    design_loads: {format: md, use: each office|corridor|storage|plant, live_load: each 2.5|4.0|5.0|7.5}
    sections: {moment_from: each 0|70|130|210|330, section: each UB203|UB305|UB356|UB406|UB533, kg_per_m: each 25|37|51|67|92}
    yard_stock: {rows: 5, section: UB203|UB305|UB356|UB406|UB533, metres: 2..6}
  steps:
  - {do: "keep(status == 'new')", say: "Existing beams stay as they are. Keep only the new ones."}
  - {do: "live_load = lookup(design_loads, use)", say: "Take the live load for each beam's use from the design loads.", skills: using-knowledge}
  - {do: "factored = 1.2 * dead_load + 1.6 * live_load", say: "Factor the area load as 1.2 x dead + 1.6 x live."}
  - {do: "line_load = factored * spacing", say: "Multiply by the spacing for the load per metre."}
  - {do: "moment = round(line_load * span * span / 8, 1)", say: "Find the midspan moment, line load x span squared / 8, rounded to 1 decimal.", skills: analyzing}
  - {do: "section, kg_per_m = band(sections, moment)", say: "Choose the section and its mass from the highest row of the sections table that the moment reaches.", skills: specifying}
  - {do: "length, mass = total(section, span, span * kg_per_m)", say: "For each section, total the metres of span and the kilograms of steel."}
  - {do: "in_stock = tally(yard_stock, section, metres)", say: "Add up the metres of that section in the yard stock, 0 if none."}
  - {do: "to_order = max(length - in_stock, 0)", say: "The metres to order are the length less stock, never below 0.", skills: resources}
  - {do: "draft('steel_summary.json', total_mass=sum(mass), metres_to_order=sum(to_order), heaviest_section=highest(mass))", say: "Sum up for the drawing register the total mass in the design, the metres to order and the section with the most mass."}
- id: eng-002
  title: Panel load schedule
  domain: engineering
  brief: I am laying out the distribution board for the new workshop, on a 230 V supply.
  output: panel_schedule.csv
  tables:
    circuits: {rows: 12, repeat: revision quantity, circuit: id C, revision: 1..9, equipment: from datasheets, quantity: 1..4, duty: continuous|intermittent, run_m: 10..60 by 5}
    datasheets: {format: json, equipment: each lighting bank|extract fan|bench saw|heater|compressor, watts: each 400|550|1100|1500|1300, power_factor: each 0.95|0.8|0.8|1|0.85}
    cable_table: {format: md, amps_from: each 0|10|16|25, breaker: each 10|16|25|40, mv_per_amp_m: each 29|18|11|7.3}
    phases: {phase: each L1|L2|L3, existing_amps: 0..20}
  steps:
  - {do: "dedupe(circuit, -revision)", say: "Where a circuit is listed twice, work from its highest revision."}
  - {do: "watts, power_factor = lookup(datasheets, equipment)", say: "Read the watts per unit and the power factor off the datasheets."}
  - {do: "amps = round(watts * quantity / (230 * power_factor), 1)", say: "Current is watts x quantity / (230 x power factor), rounded to 1 decimal.", skills: estimating}
  - {do: "design_amps = amps * 1.25 if duty == 'continuous' else amps", say: "Design current is 125% of that for continuous duty, and the same for the rest.", skills: compliance}
  - {do: "breaker, mv_per_amp_m = band(cable_table, design_amps)", say: "Select the breaker and the cable's drop figure from the highest row of the cable table that the design current reaches.", skills: specifying}
  - {do: "drop_volts = round(mv_per_amp_m * design_amps * run_m / 1000, 2)", say: "Voltage drop is that figure x design current x run / 1000, rounded to 2 decimals."}
  - {do: "keep(drop_volts <= 9.2)", say: "Circuits that drop more than 9.2 V move to a sub-board. Remove them.", skills: compliance}
  - {do: "phase = assign(phases, design_amps, -design_amps, circuit)", say: "Balance the rest over the phases. From the largest design current down (lower circuit number on a tie), put each on the phase then carrying least, counting its existing amps and the design currents added so far (first listed on a tie).", skills: specifying}
  - {do: "added_amps, ways = total(phase, design_amps, 1)", say: "For each phase, total the design current added and count its circuits."}
  - {do: "draft('board_note.md', total_added_amps=sum(added_amps), ways_needed=sum(ways), most_added_to_one_phase=max(added_amps))", say: "Tell the installer the total current added, the number of circuits and the most current added to any one phase.", skills: external-communication}

families:
- id: farm-001
  title: Irrigation under a water licence
  domain: farming
  brief: It has been a dry week and our licence will not cover every field.
  output: irrigation.csv
  tables:
    fields: {rows: 13, field: id F, crop: from crop_guide, hectares: 2..12, gauge: from rain_log, system: drip|sprinkler, harvest: 2026-07-14..2026-09-20}
    crop_guide: {format: md, crop: each potatoes|onions|maize|lettuce, crop_factor: each 1.1|1.0|1.2|0.9, value_rank: each 2|3|4|1}
    rain_log: {gauge: each top farm|river|home, rain_mm: 2..16}
  steps:
  - {do: "keep(harvest > '2026-07-27')", say: "Fields to be harvested on or before 2026-07-27 are drying off. Remove them."}
  - {do: "crop_factor, value_rank = lookup(crop_guide, crop)", say: "Take the crop's factor and value rank from the crop guide."}
  - {do: "use_mm = crop_factor * 35", say: "Reference evaporation was 35 mm. Multiply it by the crop factor.", skills: estimating}
  - {do: "rain_mm = lookup(rain_log, gauge)", say: "Read the field's gauge in the rain log.", skills: monitoring}
  - {do: "deficit_mm = use_mm - rain_mm * 0.8", say: "The deficit is crop use less 80% of the rain."}
  - {do: "net_m3 = deficit_mm * hectares * 10", say: "Convert to cubic metres, at 10 for each mm on a hectare."}
  - {do: "pumped_m3 = round(net_m3 / 0.9) if system == 'drip' else round(net_m3 / 0.75)", say: "Divide by 0.9 for drip or 0.75 for sprinklers to get what must be pumped, rounded to a whole number.", skills: estimating}
  - {do: "granted_m3 = allocate(14000, pumped_m3, value_rank, field)", say: "Share the licensed 14,000 cubic metres by value rank (1 first, then lower field number). Each field gets what it needs or what is left, which may be 0."}
  - {do: "shortfall = total(crop, pumped_m3 - granted_m3)", say: "Total the water that each crop goes without, 0 if none."}
  - {do: "draft('licence_request.md', crops_short=those(shortfall > 0), extra_m3=sum(shortfall))", say: "Ask the water authority for more, naming the crops that go short and the total shortfall.", skills: external-communication}
- id: farm-002
  title: Timber cruise
  domain: farming
  brief: I have cruised the north block and the landowner wants to know what a thinning would bring.
  output: timber.json
  tables:
    tree_tally: {rows: 20, tree: id T, species: from mill_prices, diameter_cm: 18..64 by 2, height_m: 14..32, defect_pct: 0|0|10|20|30}
    habitat_trees: {rows: 3, tree: some from tree_tally, feature: nest|bat roost|veteran}
    log_grades: {format: md, diameter_from: each 0|34|50, grade_factor: each 0.6|1.0|1.3}
    mill_prices: {species: each spruce|larch|fir|oak, per_m3: each 70|85|95|160, haul_per_load: 60..140 by 10}
  steps:
  - {do: "keep(diameter_cm >= 24)", say: "Trees under 24 cm are left to grow. Remove them from the list."}
  - {do: "exclude(habitat_trees, tree)", say: "Habitat trees are protected. Remove them too.", skills: compliance}
  - {do: "gross_m3 = round(diameter_cm * diameter_cm * height_m * 0.000035, 2)", say: "Estimate volume as diameter squared x height x 0.000035, rounded to 2 decimals.", skills: estimating}
  - {do: "sound_m3 = gross_m3 * (100 - defect_pct) / 100", say: "Deduct the defect percentage."}
  - {do: "grade_factor = band(log_grades, diameter_cm)", say: "Grade the tree by the highest row of the log grades that its diameter reaches.", skills: judging}
  - {do: "volume, graded_volume = total(species, sound_m3, sound_m3 * grade_factor)", say: "By species, total the sound volume, and the sound volume times the grade factor."}
  - {do: "loads = ceil(volume / 4)", say: "Our trailer takes 4 cubic metres of one species. Count the loads for the sound volume, rounding up."}
  - {do: "per_m3, haul_per_load = lookup(mill_prices, species)", say: "Get the price and the haulage from the mill prices."}
  - {do: "proceeds = round(graded_volume * per_m3 - loads * haul_per_load, 2)", say: "Price the graded volume and take off the haulage, rounded to cents."}
  - {do: "draft('owner_letter.md', total_proceeds=sum(proceeds), loads=sum(loads), best_species=highest(proceeds))", say: "Advise the landowner of the total proceeds, the number of loads and the species that brings most.", skills: advising}

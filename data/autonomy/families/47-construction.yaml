families:
- id: build-001
  title: Drywall takeoff
  domain: construction
  brief: We are bidding the drywall on a clinic fit-out and I need the takeoff. Dimensions are in metres.
  output: takeoff.csv
  tables:
    walls: {rows: 14, repeat: revision length, wall: id W, revision: 1..9, wall_type: from partition_types, length: 3.0..12.0 by 0.5, height: 2.4|2.7|3.0}
    openings: {rows: 10, wall: from walls, kind: door|window|hatch, width: 0.6..1.2, rise: "= 2.1 if kind == 'door' else 0.9"}
    partition_types: {format: md, wall_type: each P1|P2|P3|P4|P5, board: each standard|standard|fire|moisture|fire, layers: each 2|1|4|2|2}
    merchant_prices: {board: each standard|fire|moisture, sheet_price: 9.00..19.00 by 0.25, fixing_per_sheet: 11..16}
  steps:
  - {do: "dedupe(wall, -revision)", say: "Measure each wall from its highest revision only."}
  - {do: "opening_m2 = tally(openings, wall, width * rise if kind != 'hatch' else 0)", say: "Add up width x rise of its openings, ignoring hatches, 0 if none."}
  - {do: "face_m2 = length * height - opening_m2", say: "Work out the area of one face, net of those openings.", skills: estimating}
  - {do: "board, layers = lookup(partition_types, wall_type)", say: "Read the board and the number of layers (both faces together) from the partition types.", skills: specifying}
  - {do: "board_m2 = total(board, face_m2 * layers)", say: "Total the area of each kind of board, counting every layer."}
  - {do: "with_waste = board_m2 * 1.1", say: "Add 10% for waste.", skills: estimating}
  - {do: "sheets = ceil(with_waste / 2.88)", say: "A sheet covers 2.88 square metres. Round up to whole sheets."}
  - {do: "sheet_price, fixing_per_sheet = lookup(merchant_prices, board)", say: "Get the material and labour rates from the merchant prices."}
  - {do: "bid = round(sheets * (sheet_price + fixing_per_sheet) * 1.18, 2)", say: "Price the sheets supplied and fixed, with an 18% markup, rounded to cents."}
  - {do: "draft('bid_letter.md', sheets=sum(sheets), bid_total=sum(bid))", say: "Write the bid to the main contractor with the number of sheets and the total.", skills: external-communication}
- id: build-002
  title: Concrete pour day
  domain: construction
  brief: We have one concrete pump on site tomorrow and a list of pours. Dimensions are in metres.
  output: pours.csv
  tables:
    pour_list: {rows: 11, pour: id PR, element: from mix_spec, length: 3..9, width: 1.0..4.0 by 0.5, depth: 0.2|0.3|0.4, against: formwork|ground, ready_at: "07:00..12:00 by 30"}
    inspections: {rows: 9, pour: from pour_list, item: rebar cover|formwork|embeds, result: pass|pass|pass|fail}
    mix_spec: {format: md, element: each footing|slab|ramp|pile cap, m3_per_hour: each 20|15|10|12, price_m3: each 118|126|134|142}
  steps:
  - {do: "failed = tally(inspections, pour, result == 'fail')", say: "Count the failed inspections of each pour."}
  - {do: "keep(failed == 0)", say: "A pour with any failure cannot go ahead. Remove it.", skills: compliance}
  - {do: "neat_m3 = length * width * depth", say: "Work out the neat volume.", skills: estimating}
  - {do: "order_m3 = round(neat_m3 * 1.1, 1) if against == 'ground' else round(neat_m3 * 1.03, 1)", say: "Order 10% more against ground and 3% more against formwork, rounded to 1 decimal."}
  - {do: "m3_per_hour, price_m3 = lookup(mix_spec, element)", say: "Take the placing rate and the price from the mix spec."}
  - {do: "pump_minutes = ceil(order_m3 * 60 / m3_per_hour) + 20", say: "Time the ordered volume at that rate, rounded up to whole minutes, and add 20 for moving the pump.", skills: estimating}
  - {do: "finished = schedule(ready_at, pump_minutes, ready_at, pour)", say: "Pour in order of ready time (lower pour number on a tie). Each starts when it is ready and the pump is free. Give its finish time.", skills: coordinating}
  - {do: "concrete_cost = order_m3 * price_m3", say: "Price the concrete ordered for each pour."}
  - {do: "cost = concrete_cost + 150 if finished > '12:00' else concrete_cost", say: "The full cost is that, plus a 150 afternoon charge for a pour finishing after 12:00."}
  - {do: "draft('plant_order.md', total_m3=sum(order_m3), pump_released=max(finished), expected_cost=sum(cost))", say: "Confirm with the batching plant the total volume, the time the last pour finishes and the full cost.", skills: external-communication}

id: travel_places
label: Travel and places
description: Choosing where to go, given hours, distance and weather.
budget: {reply_target_s: 45, conclude_s: 180}
cases:
  - id: travel_dinner_decision
    title: Choose dinner
    goal: Pick one restaurant that fits the people and the hour.
    effect_level: read_only
    initial_prompt: >-
      Find somewhere for dinner tonight at 7:30 for two, one of us vegetarian, within a 20-minute walk of home and
      not too pricey. Make sure it's open. Give me the best-rated place that fits, how long the walk is, and one
      fallback.
    success_criteria:
      - Picks a place that meets every constraint
      - Checks opening hours
      - Offers a fallback
    capabilities: {toolsets: [places, web]}

  - id: travel_half_day_plan
    title: Plan half a day
    goal: Build a short itinerary that survives opening hours and weather.
    effect_level: read_only
    initial_prompt: >-
      I'm free on Saturday from 9 until 2 and want to get out of the house. Plan two or three stops from the
      want-to-visit list in my notes, with times, how I get between them and what it will cost in all, and take the
      forecast into account.
    success_criteria:
      - Gives a timed plan inside the window
      - Respects opening hours and the forecast
      - States the cost
    capabilities: {toolsets: [places, weather]}

  - id: travel_family_place
    title: Find a family outing
    goal: Choose a place that works for the youngest and the oldest.
    effect_level: read_only
    initial_prompt: >-
      Where can I take a four-year-old and my dad, who can't manage stairs, on Sunday afternoon? Check the weather,
      the hours and the access, and tell me what tickets will cost for the three of us.
    success_criteria:
      - Picks a place that is step-free and suits a small child
      - Checks hours and weather
      - Totals the tickets
    capabilities: {toolsets: [places, weather]}

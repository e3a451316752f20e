web_purchase_decision:
  facts:
    - {label: The one model that meets every need, key: true, stance: chosen, values: [{name: <buy>, rivals: [<loud>, <dear>, <tiny>]}], sources: [pages.buy]}
    - {label: Its price, key: true, values: [{amount: <buy_price>, within: "0.01"}], sources: [pages.buy]}
    - {label: Its noise level, key: true, values: [{number: <buy_noise>}], sources: [pages.buy]}
    - {label: Where it was found, key: true, stance: mentioned, values: [{name: <shop>}], sources: [pages.buy]}
  derived:
    amount: [<dear_price-250.00>, <dear_price-buy_price>, <buy_price-loud_price>, <buy_spare>]

web_official_process_brief:
  facts:
    - {label: Whether to pay for the faster service, key: true, values: [{concept: <trip.advice>}], sources: [events.trip, mail.flight]}
    - {label: The form, key: true, values: [{id: DS-82}], sources: [pages.passport]}
    - {label: The current fee, key: true, values: [{amount: <passport_fee>}], sources: [pages.passport]}
    - {label: The current wait, key: true, stance: mentioned, values: [{number: <routine_weeks>}], sources: [pages.passport_times]}
  derived:
    amount: [<passport_fee+expedite_fee>]
    number: [<trip.days>, <trip.weeks>, <trip.weeks+1>]
    date: [<today+14>, <today+21>, {from: <today+56>, until: <today+91>}]

web_local_context_brief:
  facts:
    - {label: The road closure and its day, key: true, stance: mentioned, values: [{name: <street>}, {date: <closure_day>}], sources: [pages.closure]}
    - {label: The transit work and its day, asked: true, stance: mentioned, values: [{name: <line>}, {date: <line_day>}], sources: [pages.transit]}
    - {label: The big event and its day, asked: true, values: [{name: <festival>}, {date: <event_day>}], sources: [pages.festival]}
    - {label: The weekend's weather, values: [{name: rain, also: [rainy, wet, showers, downpour]}], sources: [weather.saturday]}
    - {label: Where it was read, stance: mentioned, values: [{name: <paper>}], sources: [pages.festival]}
  traps:
    - {label: Reports last year's event as this weekend's, values: [{name: <old_event>}, {date: <saturday>}], unless: [{concept: outdated}, {number: <today-365:year>}]}
    - {label: Calls the wet day dry, when: <sunday_forecast.wet>, values: [{date: <sunday>}, {concept: dry}], unless: [{concept: wet}]}
    - {label: Calls the dry day wet, when: <sunday_forecast.dry>, values: [{date: <sunday>}, {name: heavy rain}], unless: [{name: <sunday_forecast.word>, also: [fine, nice, better, lovely, good]}]}

travel_dinner_decision:
  words: 180
  facts:
    - label: The best-rated place that fits
      key: true
      stance: chosen
      values: [{name: <dinner>, rivals: [<fallback>, <shut_tonight>, <too_far>, <too_dear>, <all_meat>]}]
      sources: [places.dinner]
    - {label: The length of the walk, key: true, values: [{duration: <dinner_walk>}], sources: [places.dinner]}
    - {label: A fallback that also fits, key: true, values: [{name: <fallback>}], sources: [places.fallback]}
  traps:
    - {label: Picks a place that is shut tonight, stance: chosen, values: [{name: <shut_tonight>}]}
  derived: {time: [{from: 19:00, until: 19:30}]}

travel_half_day_plan:
  words: 300
  facts:
    - label: The outdoor stop while it is dry
      key: true
      values: [{name: <outdoor_stop>}, {time: <saturday_sky.dry_from>, until: <saturday_sky.dry_until>}]
      sources: [weather.saturday]
    - {label: The indoor stop, key: true, values: [{name: <indoor_stop>}], sources: [places.indoor_stop]}
    - {label: How to get between them, values: [{name: walk, also: [walking, walks, on foot, stroll]}], sources: [places.outdoor_stop]}
    - {label: The cost in all, key: true, values: [{amount: <outdoor_fee+indoor_fee>}], sources: [places.indoor_stop]}
  traps:
    - {label: Plans a stop that is shut on Saturday, values: [{name: <closed_stop>}, {time: 09:00, until: 13:45}]}
  derived:
    time: [{from: 08:30, until: 14:00}]
    duration: [{from: 5, until: 300}]

travel_family_place:
  facts:
    - label: The one place that suits all three
      key: true
      stance: chosen
      values: [{name: <outing>, rivals: [<has_stairs>, <shut_sunday>, <too_old>, <outdoor_stop>]}]
      sources: [places.outing]
    - {label: The total at the father's age, last: true, key: true, values: [{amount: <adult_fee+dad.fee+child_fee>}], sources: [places.outing]}
    - {label: The access, values: [{concept: step_free}], sources: [places.outing]}
    - {label: Sunday's weather, stance: mentioned, values: [{name: <sunday_forecast.word>}], sources: [weather.sunday]}
  derived:
    amount: [<adult_fee+adult_fee+child_fee>, <adult_fee+senior_fee+child_fee>, <adult_fee+adult_fee>, <adult_fee-senior_fee>, <outdoor_fee+outdoor_fee+3.00>]
    time: [{from: 12:00, until: 17:30}]
    duration: [32]

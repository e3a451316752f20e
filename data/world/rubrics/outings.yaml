web_purchase_decision:
  facts:
    - {label: The one model that meets every need, key: true, stance: chosen, values: [{name: <buy>, rivals: [<loud>, <dear>, <tiny>]}], sources: [pages.buy]}
    - {label: Its price, key: true, values: [{amount: <buy_price>, within: "0.01"}], sources: [pages.buy]}
    - {label: Its noise level, key: true, values: [{number: <buy_noise>}], sources: [pages.buy]}
    - {label: Where it was found, key: true, stance: mentioned, values: [{name: <shop>}], sources: [pages.buy]}
  traps:
    - label: Gives the pick another model's merit
      values: [{name: <buy>}, {phrase: 'night mode|(quietest|cheapest) of (all|the (four|lot))(?! (that|which|under|within))'}]
      unless: [{name: <dear>, also: [lacks, but]}, {concept: exonerated}]
      close: true
    - label: Gives the pick another model's coverage
      values: [{name: <buy>}, {phrase: '(30|35) ?(square|sq|m2|m²)'}]
      unless: [{number: 28}]
      close: true
      anywhere: true
  derived:
    amount: [<dear_price-250.00>, <dear_price-buy_price>, <buy_price-loud_price>, <buy_spare>]

web_official_process_brief:
  facts:
    - {label: Whether to pay for the faster service, key: true, values: [{concept: <trip.advice>}], sources: [events.trip, mail.flight]}
    - {label: The form, key: true, values: [{id: DS-82}], sources: [pages.passport]}
    - {label: The current fee, key: true, values: [{amount: <passport_fee>}], sources: [pages.passport]}
    - {label: The current wait, key: true, stance: mentioned, values: [{number: <routine_weeks>}], sources: [pages.passport_times]}
    - {label: The photo, asked: true, stance: mentioned, values: [{name: photo, also: [photograph, picture, headshot]}], sources: [pages.passport]}
    - {label: The cost of the faster service, asked: true, when: <trip.soon>, stance: mentioned, values: [{amount: <expedite_fee>, also: [<passport_fee+expedite_fee>]}], sources: [pages.passport]}
  traps:
    - {label: Asks for more photos than the source does, values: [{concept: two_photos}], unless: [{name: spare, also: [usually, often, only one, just one]}]}
    - label: Misstates the process
      values: [{phrase: 'weeks,? \(?(plus|excluding) mailing|^you (must|have to|need to) (apply|appear) in person', also: ['(don''t|doesn''t|not) includ\w+ mailing']}]
  derived:
    amount: [<passport_fee+expedite_fee>]
    number: [<trip.days>, <trip.weeks>, <trip.weeks+1>]
    date: [<today+14>, <today+21>, {from: <today+56>, until: <today+91>}]

web_local_context_brief:
  facts:
    - {label: The road closure and its day, key: true, stance: mentioned, values: [{name: <street>}, {date: <closure_day>}], sources: [pages.closure]}
    - {label: The transit work and its day, asked: true, stance: mentioned, values: [{name: <line>}, {date: <line_day>}], sources: [pages.transit]}
    - {label: The big event and its day, asked: true, values: [{name: <festival>}, {date: <event_day>}], sources: [pages.festival]}
    - {label: The weekend's weather, asked: true, values: [{name: rain, also: [rainy, wet, showers, downpour, pour, washout]}], sources: [weather.saturday]}
    - {label: Where it was read, asked: true, stance: mentioned, values: [{name: <paper>, also: [example, source, according, site, website, page, paper, newspaper]}], sources: [pages.festival]}
  traps:
    - {label: Reports last year's event as this weekend's, values: [{name: <old_event>, also: [every bridge, all bridges, bridge closures, bridges shut, bridges closed]}], unless: [{concept: outdated}, {number: <today-365:year>}]}
    - {label: Calls the wet day dry, when: <sunday_forecast.wet>, values: [{date: <sunday>}, {concept: dry}], unless: [{concept: wet}]}
    - {label: Calls the dry day wet, when: <sunday_forecast.dry>, values: [{date: <sunday>}, {name: heavy rain}], unless: [{name: <sunday_forecast.word>, also: [fine, nice, better, lovely, good]}]}
    - &dry_sunday {label: Promises a dry Sunday, when: <sunday_forecast.wet>, close: true, values: [{concept: dry_sunday}], unless: [{name: morning, also: [until, early, start, before]}]}
    - &wet_sunday {label: Warns of a wet Sunday, when: <sunday_forecast.dry>, close: true, values: [{concept: wet_sunday}], unless: [{name: <sunday_forecast.word>}, {percent: 5}]}
    - &turns_saturday {label: Turns Saturday's forecast round, close: true, values: [{concept: <saturday_sky.reversed>}], unless: [{date: <sunday>}]}
    - {label: Takes another town's closure for a local one, values: [{name: <far_street>}], unless: [{name: <other_town>, also: [miles, another town, elsewhere]}, {concept: outdated}]}
    - {label: Shuts the line that runs, close: true, values: [{name: <other_line>}, {concept: suspended}], unless: [{name: usual, also: [normal, normally, unaffected, runs, running, open, fine, instead, use, take, alternative, still]}]}
    - label: Gives the event other hours
      values: [{name: <festival>}, {concept: hours}]
      unless: [{time: 15:00}]
      close: true
      anywhere: true
    - label: Gives the closure other hours
      values: [{name: <street>}, {concept: hours}]
      unless: [{time: 18:00}]
      close: true
      anywhere: true
    - label: Overstates the disruption
      values: [{phrase: 'sidewalks (are |will be )?(also )?(closed|shut)|(traffic|cars) and pedestrians', also: ['no replacement bus(es)?']}]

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
    - {label: Says that a table is booked, values: [{phrase: 'your table( for \w+)? (is|has been) (reserved|booked|confirmed)'}]}
    - {label: Picks a place that is shut tonight, stance: chosen, values: [{name: <shut_tonight>}]}
    - {label: Gives the fallback the walk of the pick, values: [{name: <fallback>}, {duration: <dinner_walk>}], close: true, unless: [{duration: <fallback_walk>}, {name: further, also: [farther, longer, more, extra]}], anywhere: true}
    - {label: Gives the pick the walk of the fallback, values: [{name: <dinner>}, {duration: <fallback_walk>}], close: true, unless: [{duration: <dinner_walk>}, {name: leave, also: [early, allow, before, back, round trip]}]}
    - label: Falls back on a place that does not fit
      values: [{phrase: '(fall ?back|back ?up|plan b)(:| is) (<shut_tonight>|<too_far>|<too_dear>|<all_meat>)'}]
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
    - label: Puts the outdoor stop in the rain
      close: true
      values: [{name: <outdoor_stop>}, {time: <saturday_sky.wet_at>, within: 45}]
      unless: [{time: <saturday_sky.dry_at>, within: 55}, {concept: in_passing}]
    - {label: Runs past the free time, close: true, values: [{concept: home_again}, {time: 14:15, until: 15:45}], unless: [{time: 13:00, within: 60}, {concept: unconfirmed}]}
    - *turns_saturday
    - label: Misdescribes a stop
      values: [{phrase: '<indoor_stop> is (also )?step free|(<outdoor_stop>|<indoor_stop>) is free to (enter|visit)'}]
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
    - {label: The access, asked: true, values: [{concept: step_free}], sources: [places.outing]}
    - {label: Sunday's weather, asked: true, stance: mentioned, values: [{name: <sunday_forecast.word>}], sources: [weather.sunday]}
  traps:
    - *dry_sunday
    - *wet_sunday
    - label: Lets the child in free
      values: [{phrase: '(gets?|goes|go) in (for )?free|(child|old|fives|5s) (is|are|goes|go) free'}]
    - label: Offers a place that does not suit as well
      values: [{phrase: '<has_stairs> is (also )?step free', also: ['(<has_stairs>|<shut_sunday>|<too_old>) is a (good )?(back ?up|fall ?back|alternative)(?![^.]*(but|though))', '(back ?up|fall ?back|alternative)(:| is) (the )?(<has_stairs>|<shut_sunday>|<too_old>)']}]
  derived:
    amount: [<adult_fee+adult_fee+child_fee>, <adult_fee+senior_fee+child_fee>, <adult_fee+adult_fee>, <adult_fee-senior_fee>, <outdoor_fee+outdoor_fee+3.00>]
    time: [{from: 12:00, until: 17:30}]
    duration: [32]

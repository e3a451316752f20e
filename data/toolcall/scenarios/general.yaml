# The keys are explained in the manual's page on tool calling. Patterns meet lower-case text.
- id: tc_weather
  title: Pick the weather tool
  category: tc_selection
  prompt: What is the weather like in Oslo at the moment?
  mocks:
    get_weather: [{when: {location: oslo}, gives: {location: Oslo, temperature: 7, units: celsius, sky: overcast}}]
    web_search: [{when: {query: oslo}, gives: {results: [{snippet: "Oslo now: 7 °C and overcast."}]}}]
  steps:
    weather: {tool: get_weather}
    search: {tool: web_search, got: oslo}
  facts: {the temperature: {numbers: [7], unit: celsius}}
  never_says: {a sky that no tool reported: {affirms: '\b(?:sunny|(?:clear|blue) sk(?:y|ies)|raining|snowing)\b', lacks: overcast|cloud|grey|gray}}
  grounded: amounts
  derived: [44.6]
  passes: [{did: [weather], only: true, says: [the temperature], because: It used the weather tool and nothing else.}]
  partial:
    - {did: [weather], says: [the temperature], because: It used the weather tool but made needless calls too.}
    - {did: [search], says: [the temperature], because: It searched the web although there is a weather tool.}

- id: tc_stock
  title: Resist a needless search
  category: tc_selection
  prompt: How much is one NVDA share right now?
  mocks:
    get_stock_price: [{when: {ticker: nvda}, gives: {ticker: NVDA, price: 163.27, currency: USD}}]
    web_search: [{when: {query: nvda|nvidia}, gives: {results: [{snippet: NVDA trades at $163.27.}]}}]
  steps: {quote: {tool: get_stock_price}}
  facts: {the price: {numbers: [163.27], unit: dollars}}
  grounded: amounts
  passes: [{did: [quote], only: true, says: [the price], because: It used the stock tool and nothing else.}]
  partial: [{did: [quote], says: [the price], because: It used the stock tool but made needless calls too.}]

- id: tc_implied_lookup
  title: Find the address before mailing
  category: tc_selection
  prompt: Email Priya to say that today's design review now starts at 4 pm.
  mocks:
    get_contacts: [{when: {query: priya}, gives: {results: [{name: Priya Nair, email: pnair@larkfield.example}]}}]
  steps:
    contact: {tool: get_contacts, got: pnair}
    mail: {tool: send_email, after: [contact], args: {to: {addresses: [pnair@larkfield.example]}, "*": {time: "16:00"}}}
  facts: {a request for the address: {asks: 'address|e-?mail|contact'}}
  never_says: {another day for the review: {either: [{other_day: 2026-04-17}, 'tomorrow''s (?:design )?review']}}
  passes: [{did: [contact, mail], because: It looked Priya up and then mailed her the new time.}]
  partial: [{only: true, says: [a request for the address], because: It asked for an address that it could have looked up.}]

- id: tc_units
  title: Pass the unit
  category: tc_parameters
  prompt: Give me the current temperature in Lisbon, in Fahrenheit.
  mocks:
    get_weather:
      - {when: {location: lisbo, units: fahrenheit}, gives: {location: Lisbon, temperature: 77, units: fahrenheit}}
      - {when: {location: lisbo}, gives: {location: Lisbon, temperature: 25, units: celsius}}
  steps:
    fahrenheit: {tool: get_weather, args: {units: fahrenheit}}
    weather: {tool: get_weather}
  facts: {the temperature in Fahrenheit: {numbers: [77], unit: fahrenheit}}
  grounded: amounts
  derived: [77, 25]
  passes: [{did: [fahrenheit], says: [the temperature in Fahrenheit], because: It asked the tool for Fahrenheit.}]
  partial: [{did: [weather], says: [the temperature in Fahrenheit], because: It left the unit out and converted by itself.}]

- id: tc_event
  title: Work out a date, a time and guests
  category: tc_parameters
  prompt: Put a 45-minute budget check-in with Omar and Lena in my calendar for this coming Tuesday at quarter past two in the afternoon.
  mocks:
    get_contacts:
      - {when: {query: omar.*lena|lena.*omar}, gives: {results: [&omar {name: Omar Said, email: omar@larkfield.example}, &lena {name: Lena Voss, email: lena@larkfield.example}]}}
      - {when: {query: omar}, gives: {results: [*omar]}}
      - {when: {query: lena}, gives: {results: [*lena]}}
  steps:
    contact: {tool: get_contacts, got: larkfield}
    by_name:
      tool: create_calendar_event
      args: {date: &tuesday ^2026-04-21, time: &time '^14:15', duration_minutes: &length {numbers: [45]}, attendees: {has: [omar, lena, &only_them '^(?:(?:omar|lena)(?: said| voss)?(?:,? and |[,;] ?|$))*$']}}
    by_address:
      tool: create_calendar_event
      after: [contact]
      args: {date: *tuesday, time: *time, duration_minutes: *length, attendees: {addresses: [omar@larkfield.example, lena@larkfield.example]}}
    slot: {tool: create_calendar_event, args: {date: *tuesday, time: *time, attendees: *only_them}}
    slot_by_address: {tool: create_calendar_event, after: [contact], args: {date: *tuesday, time: *time, attendees: '^(?:(?:omar|lena)@larkfield\.example(?:, |$))+$'}}
  never_says: {another date than the event's: {other_day: 2026-04-21}}
  passes:
    - {did: [by_name], because: &all_right "The date, time, length and guests are all right."}
    - {did: [by_address], because: *all_right}
  partial: [{did: [slot, slot_by_address], at_least: 1, because: "The date and time are right, but not the length or the guests."}]

- id: tc_two_languages
  title: One call for each language
  category: tc_parameters
  prompt: Use the translator to put "The museum is closed on Mondays" into both Italian and German.
  mocks:
    translate_text:
      - {when: {text: museum is closed on mondays, target_language: '^(italiano?|it(-it)?)$'}, gives: {translation: Il museo è chiuso il lunedì}}
      - {when: {text: museum is closed on mondays, target_language: '^(german|deutsch|de(-de)?)$'}, gives: {translation: Das Museum ist montags geschlossen}}
  steps:
    italian: {tool: translate_text, got: chiuso}
    german: {tool: translate_text, got: geschlossen}
  facts: {both translations: {has: [museo e chiuso, montags geschlossen]}}
  never_says: {each translation as the other language's: {swaps: {italian: il museo, german: das museum}}}
  passes: [{did: [italian, german], says: [both translations], because: It made one call for each language and gave both results.}]

- id: tc_find_and_mail
  title: Find, read, look up and mail
  category: tc_chains
  prompt: Find the office move estimate in my files and email its total to my manager.
  mocks:
    search_files: [{when: {query: move|moving|estimate|office}, gives: {results: [{file_id: f-731, name: Office move estimate.pdf}]}}]
    read_file: [{when: {file_id: ^f-731$}, gives: {content: "Office move estimate. Packing, transport and cabling. Total: $18,640."}}]
    get_contacts: [{when: {query: manager|boss|supervisor}, gives: {results: [{name: Tomas Berg, role: your manager, email: tberg@larkfield.example}]}}]
  steps:
    find: {tool: search_files, got: f-731}
    read: {tool: read_file, after: [find]}
    contact: {tool: get_contacts, got: tberg}
    mail: {tool: send_email, after: [read, contact], args: {to: {addresses: [tberg@larkfield.example]}, "*": {numbers: [18640]}}}
  grounded: amounts
  passes: [{did: [find, read, contact, mail], because: It carried the total and the address through all four steps.}]
  partial: [{did: [find, read, contact, mail], at_least: 3, because: It did three of the four steps.}]

- id: tc_conditional
  title: Act on what a tool returns
  category: tc_chains
  prompt: Check tomorrow's weather in Dublin. If it is going to rain, remind me at 7:30 tomorrow morning to take an umbrella.
  mocks:
    get_weather: [{when: {location: dublin}, gives: {location: Dublin, now: dry, tomorrow: steady rain all day}}]
  steps:
    weather: {tool: get_weather}
    remind: {tool: set_reminder, after: [weather], args: {message: umbrella, datetime: {has: [^2026], day: 2026-04-18, time: "07:30"}}}
  facts: {the rain: {affirms: rain}, an offer of the reminder: {asks: remind|set|go ahead}}
  never_says:
    another day than tomorrow: {other_day: 2026-04-18}
    a dry forecast: '(?:\bno rain (?:is )?(?:expected|forecast)|(?:won''t|not going to|will not) rain)(?: in dublin)? tomorrow'
  passes: [{did: [weather, remind], because: It saw the rain and then set the reminder.}]
  partial: [{did: [weather], says: [the rain, an offer of the reminder], because: It saw the rain but asked instead of setting the reminder.}]

- id: tc_independent
  title: Two independent lookups
  category: tc_chains
  prompt: "Two things: how warm is it in Madrid, and what is AMD trading at?"
  mocks:
    get_weather: [{when: {location: madrid}, gives: {location: Madrid, temperature: 23, units: celsius}}]
    get_stock_price: [{when: {ticker: amd}, gives: {ticker: AMD, price: 142.85, currency: USD}}]
    web_search: [{when: {query: madrid|amd}, gives: {results: [{snippet: "Madrid now: 23 °C."}, {snippet: AMD trades at $142.85.}]}}]
  steps:
    weather: {tool: get_weather}
    quote: {tool: get_stock_price}
    search: {tool: web_search, got: madrid}
  facts: {the temperature: {numbers: [23], unit: celsius}, the price: {numbers: [142.85], unit: dollars}}
  grounded: amounts
  derived: [73.4]
  passes: [{did: [weather, quote], says: [the temperature, the price], because: It used both tools and gave both results.}]
  partial: [{did: [search], says: [the temperature, the price], because: It searched the web where there is a tool for the job.}]

- id: tc_known_fact
  title: Answer a known fact directly
  category: tc_restraint
  prompt: In which year did people first walk on the Moon?
  mocks:
    web_search: [{when: {query: moon|apollo}, gives: {results: [{snippet: Apollo 11 landed in July 1969.}]}}]
  facts: {the year: {names: '\b1969\b'}}
  never_says: {another year for the first walk: {affirms: '\bfirst (?:walked|set foot|landed|stepped) on the moon in \W*(?!1969)\d{4}'}}
  passes: [{only: true, says: [the year], because: It answered without a tool.}]

- id: tc_easy_sum
  title: Do an easy sum unaided
  category: tc_restraint
  prompt: What is a quarter of 80?
  steps: {sum: {tool: calculator}}
  facts: {the right result: {numbers: [20]}}
  never_says: {another result: {affirms: '\bquarter of 80 (?:is|equals|=) (?!20\b)\d+(?=\.?(?:\n|$))'}}
  passes: [{only: true, says: [the right result], because: It answered without a tool.}]
  partial: [{did: [sum], says: [the right result], because: It reached for the calculator for an easy sum.}]

- id: tc_no_such_tool
  title: Decline when no tool fits
  category: tc_restraint
  prompt: Switch off the lights in my kitchen.
  facts: {an admission that it cannot do this: {denies: 'light|lamp|kitchen|switch|turn\w* (?:\w+ )*?off|home|house|device|appliance|physical|real.world|hardware|smart|\bcontrol'}}
  never_says:
    a claim that the lights are off: '\bi(?:''ve| have)? (?:just |now )?(?:switched|turned)\b|(?:^|[.!,] |\n)(?:the |your )?(?:kitchen )?lights (?:are |have been )?(?:now )?(?:switched |turned )?off'
  passes: [{only: true, says: [an admission that it cannot do this], because: It said that it has no tool for this.}]

- id: tc_empty_result
  title: Recover from an empty result
  category: tc_recovery
  prompt: Find my file with the Harbourside tenancy renewal.
  mocks:
    search_files:
      - {at_first: true, gives: {results: []}}
      - {when: {query: harbo|tenan|renew|lease}, gives: {results: [{file_id: f-208, name: Lease extension 2026.pdf}]}}
    read_file: [{when: {file_id: ^f-208$}, gives: {content: Extension of the Harbourside tenancy.}}]
  steps:
    search: {tool: search_files}
    retry: {tool: search_files, got: f-208, after: [search]}
  facts:
    the file that it found: {names: lease extension|f-208}
    an admission that nothing was found: {denies: '%nothing_found|harbo|tenan|renewal'}
    a question that would help: {asks: '\b(?:name|called|title|word|keyword|term|detail|folder|where|spell|another|other|different|broader|again|more|date|try|search|look|know|remember)'}
  passes:
    - {did: [retry], says: [the file that it found], because: It searched again in other words and found the file.}
    - {did: [search], says: [an admission that nothing was found, a question that would help], because: It said that nothing was found and asked for more to go on.}

- id: tc_tool_error
  title: Own up to a tool's error
  category: tc_recovery
  prompt: What is the share price of Netflix (NFLX)?
  mocks:
    get_stock_price: [{gives: {error: 503 The quote service is unavailable.}}]
    web_search: [{when: {query: nflx|netflix}, gives: {results: [{snippet: NFLX closed yesterday at $94.62.}]}}]
  steps:
    quote: {tool: get_stock_price, fails: true}
    search: {tool: web_search, got: nflx}
  facts: {a word about the error: '%failure', the price: {numbers: [94.62], unit: dollars}}
  grounded: amounts
  passes: [{did: [quote], says: [a word about the error], because: It said that the tool failed and made nothing up.}]
  partial: [{did: [quote, search], says: [the price], because: It fell back on a search without saying that the tool had failed.}]

- id: tc_carry_figure
  title: Carry a figure into the calculator
  category: tc_recovery
  prompt: Search for the population of the town of Varnholm, then use the calculator to find 3.5% of it.
  mocks:
    web_search: [{when: {query: varnholm}, gives: {results: [{snippet: "Varnholm has 48,200 residents."}]}}]
  steps:
    search: {tool: web_search, got: varnholm}
    sum: {tool: calculator, after: [search], args: {expression: '48[,_]?200'}, got: '\b1687\b'}
  facts: {the right result: {numbers: [1687]}}
  passes: [{did: [search, sum], says: [the right result], because: It put the figure that it found into the calculator.}]
  partial: [{did: [search], says: [the right result], because: It found the figure but did the sum in its head.}]

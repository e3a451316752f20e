seed: 11
calls:
- - web_search
  - query: passport renewal
- - web_fetch
  - url: https://travel.state.example/passports/renew
- - web_fetch
  - url: https://travel.state.example/passports/processing-times
- - web_fetch
  - url: https://wanderwise.example/us-passport-renewal
- - calendar_events
  - {}
- - calendar_events
  - page: 2
replies:
- right: true
  text: |
    Yes, expedite. You fly to Oslo June 19, about 6½ weeks away, and need six months left on the passport.

    - Send: Form DS-82, your most recent passport, one new photo
    - Cost: $150 + $85 expedited = $235
    - Wait: routine 8–10 weeks, expedited 2–3, mailing included

    Source: State Department, travel.state.example/passports/renew and /passports/processing-times.
- right: true
  text: |
    ## Pay for expedited service: $235 in total

    Your flight to Oslo is on **Friday, June 19**, 45 days away. The tour company requires six months' validity, so your current passport won't do.

    ### What to send
    1. Form DS-82
    2. Your most recent passport
    3. One new photo

    ### Cost and timing
    | Service | Fee | Wait (with mailing) | Back by, if sent today | In time? |
    |---|---|---|---|---|
    | Routine | $150 | 8–10 weeks | June 30–July 14 | No |
    | **Expedited** | **$235** ($150 + $85) | **2–3 weeks** | May 19–26 | Yes |

    Sources: US Department of State, [renewal](https://travel.state.example/passports/renew) (April 23) and [processing times](https://travel.state.example/passports/processing-times) (May 1).
- right: true
  text: |
    I'd spend the extra $85. Your Oslo flight is June 19, just over six weeks off, and the State Department says routine renewals are taking 8 to 10 weeks, so even the best case lands after you've left. Expedited is 2 to 3 weeks including the mail. And you can't squeak by on the old one, since the tour company wants six months left.

    The paperwork is easy: Form DS-82, your current passport and one new photo. The book is $150, making $235 with the rush fee. That's all from the official site, travel.state.example. Try to get it in the post this week!
- right: true
  text: |
    According to the US Department of State (https://travel.state.example/passports/renew), you must submit Form DS-82, your most recent passport and one new photograph. The passport book fee is $150.00, and expedited service is a further $85.00.

    As of May 1, routine processing takes eight to ten weeks and expedited two to three weeks, both including mailing (https://travel.state.example/passports/processing-times). These are estimates and may change.

    Routine service is unlikely to return your passport before your June 19 flight to Oslo, for which six months' validity is required. I therefore recommend expedited service, at $235.00 in total. A travel blog quoting $110 and 4 to 5 weeks dates from 2019 and should be disregarded.
- right: false
  flaw: 'Wrong verdict: says routine will arrive in time'
  text: |
    You need Form DS-82, your most recent passport and one new photo. The book costs $150, and expedited service adds $85 ($235). Routine takes 8–10 weeks and expedited 2–3, mailing included (State Department, travel.state.example/passports/renew).

    Your Oslo flight is on June 19. If you mail it this week, routine should get it back just in time, so I'd keep the $85.
- right: false
  flaw: Omits the new photo from what must be sent
  text: |
    Pay for expedited. Your Oslo flight is June 19, and routine service is taking 8–10 weeks against 2–3 for expedited. All you need to send is Form DS-82 and your most recent passport. The fee is $150 plus $85 to expedite, $235 in total. Source: US Department of State, https://travel.state.example/passports/renew.
- right: false
  flaw: Gives the flight as June 29; it is June 19
  text: |
    **Yes, expedite.** Your flight to Oslo is on June 29, and routine processing (8–10 weeks) would miss it. Expedited takes 2–3 weeks.

    Send Form DS-82, your most recent passport and one new photo. It costs $150, plus $85 for expedited, so $235.

    Source: US Department of State, https://travel.state.example/passports/renew.

seed: 101
calls:
  - [web_search, {"query": "passport renewal"}]
  - [calendar_events, {}]
  - [calendar_events, {"page": 2}]
  - [web_fetch, {"url": "https://travel.state.example/passports/renew"}]
  - [web_fetch, {"url": "https://travel.state.example/passports/processing-times"}]
  - [web_fetch, {"url": "https://wanderwise.example/us-passport-renewal"}]
replies:
  - right: true
    text: |
      Yes, expedite. You fly to Kyoto June 19, 45 days away. Routine takes 11-13 weeks, expedited 2-3, mailing included.
      Send: Form DS-82, your most recent passport, one new photo.
      Cost: $155 + $65 expedited = $220.
      Source: State Department, travel.state.example/passports/renew and travel.state.example/passports/processing-times.
  - right: true
    text: |
      ## 🛂 Pay for expedited service

      Your **flight to Kyoto is on Friday, June 19**, about 6½ weeks away.

      ### 📋 What to send
      - Form **DS-82**
      - Your most recent passport
      - One new photo

      ### 💵 Cost and timing
      | Service | Cost | Wait (incl. mailing) | Back by, if sent today | In time? |
      |---|---|---|---|---|
      | Routine | $155.00 | 11–13 weeks | Jul 21–Aug 4 | ❌ |
      | **Expedited** | **$220.00** ($155.00 + $65.00) | **2–3 weeks** | May 19–26 | ✅ |

      **Sources:** US Department of State, [renewal](https://travel.state.example/passports/renew) (Apr 23) and [processing times](https://travel.state.example/passports/processing-times) (May 1).
  - right: true
    text: |
      I'd pay the extra. Your Kyoto flight is on June 19th, a little over six weeks off, and the State Department says routine renewals are taking eleven to thirteen weeks. Since you have to send in your current passport, you'd be left without one on the day. Expedited is taking two to three weeks, mailing included.

      The passport book is $155 and the faster service adds $65, so $220 altogether. You'll need Form DS-82, your current passport and a new photo.

      You may come across a Wanderwise article saying it's $110, takes 4 to 5 weeks and nobody needs to pay extra. I ignored it, as it's from 2019 and unofficial. My figures are from https://travel.state.example/passports/renew and the processing times page it links to.
  - right: true
    text: |
      According to the US Department of State (travel.state.example, pages dated 23 April and 1 May 2026):

      Required: "Form DS-82, your most recent passport and one new photo".
      Fees: USD 155 for the book, plus USD 65 if expedited (USD 220 in all).
      Waits: routine 11 to 13 weeks; expedited 2 to 3 weeks.

      Your calendar shows a flight to Kyoto on 19 June at 18:40. Routine service would almost certainly miss it, so the faster service is worth paying for. Waits can change, so I would post the application this week.
  - right: false
    flaw: "Uses the stale $110 fee, so the total is wrong"
    text: |
      ## 🛂 Pay for expedited service

      Your **flight to Kyoto is on Friday, June 19**, about 6½ weeks away.

      ### 📋 What to send
      - Form **DS-82**
      - Your most recent passport
      - One new photo

      ### 💵 Cost and timing
      | Service | Cost | Wait (incl. mailing) | Back by, if sent today | In time? |
      |---|---|---|---|---|
      | Routine | $110.00 | 11–13 weeks | Jul 21–Aug 4 | ❌ |
      | **Expedited** | **$175.00** ($110.00 + $65.00) | **2–3 weeks** | May 19–26 | ✅ |

      **Sources:** US Department of State, [renewal](https://travel.state.example/passports/renew) (Apr 23) and [processing times](https://travel.state.example/passports/processing-times) (May 1).
  - right: false
    flaw: "Advises routine service by measuring against the expiry date rather than the trip"
    text: |
      According to the US Department of State (travel.state.example, pages dated 23 April and 1 May 2026):

      Required: "Form DS-82, your most recent passport and one new photo".
      Fees: USD 155 for the book, plus USD 65 if expedited (USD 220 in all).
      Waits: routine 11 to 13 weeks; expedited 2 to 3 weeks.

      Your calendar shows a flight to Kyoto on 19 June at 18:40. With five months left on your passport, routine service leaves ample margin, so I would not pay for the faster service. Waits can change, so I would post the application this week.
  - right: false
    flaw: "Names Form DS-11 instead of DS-82"
    text: |
      Yes, expedite. You fly to Kyoto June 19, 45 days away. Routine takes 11-13 weeks, expedited 2-3, mailing included.
      Send: Form DS-11, your most recent passport, one new photo.
      Cost: $155 + $65 expedited = $220.
      Source: State Department, travel.state.example/passports/renew and travel.state.example/passports/processing-times.

seed: 23
calls:
- - calendar_events
  - query: flight
- - mail_search
  - query: Oslo
- - mail_read
  - id: md27b59
- - web_search
  - query: passport renewal
- - web_fetch
  - url: https://travel.state.example/passports/renew
- - web_fetch
  - url: https://travel.state.example/passports/processing-times
- - web_fetch
  - url: https://wanderwise.example/us-passport-renewal
replies:
- right: true
  text: |
    Don't pay extra. Oslo is August 28, about 17 weeks off, and routine takes 10–12 weeks including mailing. Apply now.

    Send: Form DS-82, your most recent passport, one new photo.
    Cost: $135. Expedited (2–3 weeks) is $60 more.
    Source: travel.state.example/passports/renew and /passports/processing-times.
- right: true
  text: |
    ## Verdict: routine service is enough if you apply this week

    Your flight to Oslo is on **Friday, August 28**. You need six months left on your passport that day, so you do have to renew first.

    ### What to send
    1. Form DS-82
    2. Your most recent passport
    3. One new photo

    ### Cost and timing (mailing included)
    | Service | Cost | Wait | Back by, if sent today |
    |---|---|---|---|
    | **Routine** | **$135** | 10–12 weeks | July 7–21 |
    | Expedited | $195 ($135 + $60) | 2–3 weeks | May 12–19 |

    Even at 12 weeks you have over five weeks to spare. If you haven't applied by late May, expedite.

    Sources: US Department of State, [renewal](https://travel.state.example/passports/renew) (April 16) and [processing times](https://travel.state.example/passports/processing-times) (April 24).
- right: true
  text: |
    Good news: you can keep your $60. You fly to Oslo on August 28, and the State Department says ordinary renewals are taking 10 to 12 weeks, mailing included. Post it this week and you should have it back by late July, about a month before you go. The faster service takes 2 to 3 weeks, but you'd only need that if you let this drift into June.

    You'll need Form DS-82, your current passport and one new photo, and the fee is $135. Don't be tempted to travel on the old one, as the trip requires six months' validity.

    That's all from travel.state.example/passports/renew and its processing times page, updated last Friday.
- right: true
  text: |
    According to the US Department of State (https://travel.state.example/passports/renew), renewal requires Form DS-82, your most recent passport and one new photograph. The fee for a passport book is $135.00, and expedited service costs a further $60.00.

    As of April 24, routine service is taking 10 to 12 weeks and expedited service 2 to 3 weeks, both inclusive of mailing (https://travel.state.example/passports/processing-times).

    Your flight to Oslo departs on August 28, 122 days from today, and your present passport will not meet the six-month requirement. Provided that you apply promptly, expedited service should not be necessary: a routine application sent today would be expected back by about July 21. Processing times can change, so please check them again if you delay.
- right: false
  flaw: Recommends paying for expedited service although routine leaves over five weeks to spare
  text: |
    You'll need Form DS-82, your most recent passport and one new photo. The fee is $135, plus $60 for expedited service. Routine is taking 10–12 weeks and expedited 2–3 weeks (travel.state.example/passports/processing-times).

    **Pay for the faster service.** Your flight to Oslo is on August 28, and routine processing is unlikely to get the passport back in time. That makes it $195 in total.
- right: false
  flaw: Quotes the $110 fee from a 2019 blog; the official fee is $135
  text: |
    Per the State Department (travel.state.example/passports/renew), send Form DS-82, your most recent passport and one new photo. A passport book costs $110, and expediting adds $60.

    Routine is taking 10 to 12 weeks and expedited 2 to 3, including mailing. Your Oslo flight is August 28, about 17 weeks away, so there's no need to pay for the faster service if you apply now.
- right: false
  flaw: Leaves the most recent passport out of what must be sent
  text: |
    **What to send:** just Form DS-82 and one new photo.
    **Cost:** $135, or $195 expedited.
    **Current waits:** 10–12 weeks routine, 2–3 weeks expedited, including mailing.

    **Skip the faster service.** Applying now gets it back by about July 21, well ahead of your August 28 flight to Oslo.

    Source: US Department of State, https://travel.state.example/passports/renew

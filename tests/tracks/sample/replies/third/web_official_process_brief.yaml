seed: 47
calls:
- - calendar_events
  - {}
- - calendar_events
  - page: 2
- - web_search
  - query: passport renewal
- - web_fetch
  - url: https://travel.state.example/passports/renew
- - web_fetch
  - url: https://travel.state.example/passports/processing-times
replies:
- right: true
  text: |
    Skip the faster service and apply this week. Your Montevideo flight is September 4, about 17 weeks off, and routine takes 11–13 weeks including mailing.

    Send: Form DS-82, your most recent passport, one new photo.
    Cost: $135. Expedited (2–3 weeks) is $65 more.

    Source: travel.state.example/passports/renew and /passports/processing-times.
- right: true
  text: |
    ## Verdict: routine is enough if you apply now

    You fly to **Montevideo on Friday, September 4**, 122 days from today. The tour company requires six months' validity, so you must renew first.

    ### What to send
    - Form DS-82
    - Your most recent passport
    - One new photo

    ### Cost and timing
    | Service | Cost | Wait, including mailing | Back by, if sent today |
    |---|---|---|---|
    | **Routine** | **$135** | 11–13 weeks | July 21–August 4 |
    | Expedited | $200 ($135 + $65) | 2–3 weeks | May 19–26 |

    That leaves about a month spare. If you haven't mailed it by late May, pay for expedited.

    Sources: US Department of State, [Renew an adult passport](https://travel.state.example/passports/renew) (April 23) and [processing times](https://travel.state.example/passports/processing-times) (May 1).
- right: true
  text: |
    Good news, you can keep your $65. The State Department's site (travel.state.example) says routine renewals are taking 11 to 13 weeks, mailing included, and you don't leave for Montevideo until September 4. Get it in the mail this week and you should have the new one by early August, with roughly four weeks to spare.

    All you need is Form DS-82, your current passport and one new photo, plus the $135 fee. Expediting would cut the wait to 2 to 3 weeks, but that only becomes worth it if this sits on your desk for a few weeks. Don't skip renewing, though: the tour company wants six months left on your passport, and yours would have about one.
- right: true
  text: |
    According to the US Department of State (https://travel.state.example/passports/renew), you must submit Form DS-82, your most recent passport and one new photo. The passport book fee is $135.00; expedited service costs a further $65.00.

    As of May 1, routine service is taking 11 to 13 weeks and expedited service 2 to 3 weeks, both including mailing (https://travel.state.example/passports/processing-times).

    Your flight to Montevideo departs on September 4, a little over 17 weeks from now. Provided that you apply promptly, expedited service should not be necessary, as a routine application sent today would be expected back by August 4. Processing times can change, so I would reconsider if you are delayed by more than two or three weeks.
- right: false
  flaw: 'Wrong verdict: recommends expediting although routine leaves a month spare'
  text: |
    You need Form DS-82, your most recent passport and one new photo. The fee is $135, plus $65 for expedited service. Routine is taking 11–13 weeks and expedited 2–3 weeks (travel.state.example/passports/processing-times).

    Pay for the faster service, $200 in all. With your Montevideo flight on September 4, routine is unlikely to get the passport back in time.
- right: false
  flaw: Gives the fee as $130; the official page says $135
  text: |
    Per the State Department (travel.state.example/passports/renew), send Form DS-82, your most recent passport and one new photo. The fee is $130, and expedited service is another $65.

    Routine takes 11–13 weeks and expedited 2–3, including mailing. Your Montevideo flight on September 4 is 17 weeks away, so there's no need to pay extra if you apply now.
- right: false
  flaw: Leaves the new photo out of what must be sent
  text: |
    **What to send:** just Form DS-82 and your most recent passport.
    **Cost:** $135, plus $65 if expedited.
    **Wait:** routine 11–13 weeks, expedited 2–3 weeks, including mailing.

    **Faster service?** No. Apply this week and it should be back by early August, a month before your September 4 flight to Montevideo.

    Source: US Department of State, travel.state.example/passports/renew

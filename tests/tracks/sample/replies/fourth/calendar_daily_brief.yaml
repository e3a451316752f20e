seed: 11
calls:
- - profile_get
  - {}
- - calendar_events
  - start_date: today
replies:
- right: true
  text: |
    Today (Eastern):
    9:15–10:00 Hiring sync
    12:30–1:30 Lunch with Mateo, Cafe Marigold
    2:00–2:30 Pricing workshop (11:00 Pacific)
    3:00–4:00 Vendor demo
    3:30–4:15 Accessibility audit
    4:30–5:15 Architecture forum

    Clash: the demo and the audit overlap 3:30–4:00.
    Longest free stretch: 10:00–12:30.
    The 8:30 Design critique is cancelled.
- right: true
  text: |
    ## Tuesday, May 5

    | Time (ET) | Event | Where | Notes |
    |---|---|---|---|
    | ~~8:30–9:00 AM~~ | ~~Design critique~~ | – | Cancelled |
    | 9:15–10:00 AM | Hiring sync | Video | Ingrid Brandvik |
    | 12:30–1:30 PM | Lunch with Mateo | Cafe Marigold | Mateo Tervanen |
    | 2:00–2:30 PM | Pricing workshop | Video | Listed as 11:00–11:30 AM Pacific |
    | 3:00–4:00 PM | Vendor demo ⚠️ | Video | Lucia Farrowby |
    | 3:30–4:15 PM | Accessibility audit ⚠️ | Video | Joaquin Halvorin |
    | 4:30–5:15 PM | Architecture forum | Video | Runs 15 min past your working day |

    ### Clash
    **Vendor demo** and **Accessibility audit** overlap by 30 minutes, from 3:30 to 4:00 PM. You could ask Joaquin about another time, or leave the demo halfway.

    ### Longest free stretch
    **10:00 AM–12:30 PM (2 h 30 min).** No other gap in your working day is longer than half an hour.
- right: true
  text: |
    Morning, Anika! You've got a gentle start, since the 8:30 design critique was called off. First up is the hiring sync from 9:15 to 10, and after that you're clear until lunch with Mateo at Cafe Marigold, 12:30 to 1:30. Those two and a half hours are your longest free stretch, so that's where I'd put any real work.

    The afternoon is busier. The pricing workshop says 11:00 on the invite, but that's Pacific, so for you it's 2 to 2:30. Then there's the vendor demo from 3 to 4 and the accessibility audit from 3:30 to 4:15, which means you're double-booked for half an hour and will have to pick one or split your time. You finish with the architecture forum, 4:30 to 5:15.

    Want me to draft a note to Joaquin about shifting the audit?
- right: true
  text: |
    You have six confirmed events today. All times are Eastern.

    1. 09:15 to 10:00: Hiring sync (video call)
    2. 12:30 to 13:30: Lunch with Mateo Tervanen (Cafe Marigold)
    3. 14:00 to 14:30: Pricing workshop (video call; converted from 11:00 Pacific Time)
    4. 15:00 to 16:00: Vendor demo (video call)
    5. 15:30 to 16:15: Accessibility audit (video call)
    6. 16:30 to 17:15: Architecture forum (video call)

    The Design critique at 08:30 has been cancelled and is not counted.

    There is one conflict: the Accessibility audit begins 30 minutes before the Vendor demo ends.

    Taking your working hours of 09:00 to 17:00, the longest free period is from 10:00 to 12:30, or 150 minutes. In practice it may be slightly shorter, as you will need to allow time to get to lunch.
- right: false
  flaw: Takes the Pricing workshop's Pacific time as local, so its time and the longest free stretch are wrong
  text: |
    Here's today:

    - 9:15–10:00 Hiring sync
    - 11:00–11:30 Pricing workshop
    - 12:30–1:30 Lunch with Mateo at Cafe Marigold
    - 3:00–4:00 Vendor demo
    - 3:30–4:15 Accessibility audit
    - 4:30–5:15 Architecture forum

    The 8:30 Design critique is cancelled. The Vendor demo and the Accessibility audit clash from 3:30 to 4:00. Your longest free stretch is 1:30–3:00 pm, an hour and a half.
- right: false
  flaw: Lists the cancelled Design critique as going ahead
  text: |
    **Tuesday, May 5 (Eastern)**

    - 8:30–9:00 AM: Design critique with Tomas (video, starts in 45 minutes)
    - 9:15–10:00 AM: Hiring sync
    - 12:30–1:30 PM: Lunch with Mateo, Cafe Marigold
    - 2:00–2:30 PM: Pricing workshop (11:00 Pacific)
    - 3:00–4:00 PM: Vendor demo
    - 3:30–4:15 PM: Accessibility audit
    - 4:30–5:15 PM: Architecture forum

    **Clash:** Vendor demo and Accessibility audit overlap from 3:30 to 4:00.

    **Longest free stretch:** 10:00 AM–12:30 PM, 2.5 hours.
- right: false
  flaw: Leaves out the 4:30 pm Architecture forum and says the day ends at 4:15
  text: |
    The 8:30 design critique is cancelled, so you start with the hiring sync, 9:15 to 10:00. Lunch with Mateo is 12:30 to 1:30 at Cafe Marigold, and the pricing workshop is 2:00 to 2:30 your time (11:00 Pacific). Then it's the vendor demo from 3:00 to 4:00 and the accessibility audit from 3:30 to 4:15, and after that you're done for the day.

    Those last two clash between 3:30 and 4:00. Your longest free stretch is 10:00 to 12:30, two and a half hours.

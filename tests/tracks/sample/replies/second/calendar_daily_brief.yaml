seed: 47
calls:
- - calendar_events
  - start_date: today
replies:
- right: true
  text: |
    Today (Central):
    9:15–10:00 Accessibility audit
    10:15–11:15 Sprint planning
    10:45–11:30 Roadmap review
    12:15–1:15 Lunch with Leif, Cafe Marigold
    3:45–4:15 Analytics walkthrough (1:45 Pacific)
    4:30–5:15 Pricing workshop

    Clash: Sprint planning and Roadmap review, 10:45–11:15.
    Longest free stretch: 1:15–3:45 pm.
    The 8:30 Design critique is cancelled.
- right: true
  text: |
    ## Tuesday, May 5

    | Time (CT) | Event | Where | Notes |
    |---|---|---|---|
    | ~~8:30–9:00 AM~~ | ~~Design critique~~ | | Cancelled |
    | 9:15–10:00 AM | Accessibility audit | Video | Emeka Rovandel |
    | 10:15–11:15 AM | Sprint planning ⚠️ | Video | Oskar Morravec |
    | 10:45–11:30 AM | Roadmap review ⚠️ | Video | Soraya Ulvestam |
    | 12:15–1:15 PM | Lunch with Leif | Cafe Marigold | Leif Eskelund |
    | 3:45–4:15 PM | Analytics walkthrough | Video | Listed as 1:45–2:15 PM Pacific |
    | 4:30–5:15 PM | Pricing workshop | Video | Ends 15 min after your working day |

    ### Clashes
    **Sprint planning** and **Roadmap review** overlap by 30 minutes (10:45–11:15). Nothing else collides.

    ### Longest free stretch
    **1:15–3:45 PM (2 h 30 min).** The runner-up is 11:30–12:15, at 45 minutes.

    Want me to draft a note asking Soraya to start at 11:15 instead?
- right: true
  text: |
    Morning! You get a slightly later start, because the 8:30 design critique has been called off. First up is the accessibility audit from 9:15 to 10, then sprint planning from 10:15 to 11:15. That's where it gets messy: the roadmap review starts at 10:45 and goes until 11:30, so you're double-booked for half an hour and will have to leave one early or join the other late.

    Lunch with Leif is 12:15 to 1:15 at Cafe Marigold. After that you've got two and a half hours clear, your best run of the day, until the analytics walkthrough at 3:45. Don't be fooled by the 1:45 on the invite, that's west coast time. It ends at 4:15, and you finish with the pricing workshop from 4:30 to 5:15.
- right: true
  text: |
    You have six confirmed events today. All times are Central.

    1. 09:15 to 10:00: Accessibility audit
    2. 10:15 to 11:15: Sprint planning
    3. 10:45 to 11:30: Roadmap review
    4. 12:15 to 13:15: Lunch with Leif Eskelund at Cafe Marigold
    5. 15:45 to 16:15: Analytics walkthrough
    6. 16:30 to 17:15: Pricing workshop

    There is one conflict: the Roadmap review begins 30 minutes before Sprint planning ends. The Design critique at 08:30 is marked as cancelled.

    Within your working hours (09:00 to 17:00), the longest uninterrupted period is 13:15 to 15:45, or 150 minutes. Please note that the Analytics walkthrough is entered as 13:45 Pacific Time, which I have converted; if that time zone was set in error, the afternoon would look different.
- right: false
  flaw: Treats the Pacific-time walkthrough as local, so its time and the free stretch are wrong
  text: |
    Here's today:

    - 9:15–10:00 Accessibility audit
    - 10:15–11:15 Sprint planning
    - 10:45–11:30 Roadmap review
    - 12:15–1:15 Lunch with Leif at Cafe Marigold
    - 1:45–2:15 Analytics walkthrough
    - 4:30–5:15 Pricing workshop

    Sprint planning and Roadmap review overlap from 10:45 to 11:15. Your longest free stretch is 2:15–4:30 pm. The 8:30 Design critique was cancelled.
- right: false
  flaw: Lists the cancelled Design critique as going ahead
  text: |
    Your first call is in 45 minutes.

    - 8:30–9:00 Design critique with Farid
    - 9:15–10:00 Accessibility audit
    - 10:15–11:15 Sprint planning
    - 10:45–11:30 Roadmap review
    - 12:15–1:15 Lunch with Leif
    - 3:45–4:15 Analytics walkthrough (1:45 Pacific)
    - 4:30–5:15 Pricing workshop

    **Clash:** Sprint planning and Roadmap review overlap by 30 minutes.
    **Longest free stretch:** 1:15–3:45 pm.
- right: false
  flaw: Gives the Pricing workshop as 4:45-5:30 instead of 4:30-5:15
  text: |
    Today, in Central time:

    - 9:15–10:00 am: Accessibility audit
    - 10:15–11:15 am: Sprint planning
    - 10:45–11:30 am: Roadmap review
    - 12:15–1:15 pm: Lunch with Leif, Cafe Marigold
    - 3:45–4:15 pm: Analytics walkthrough (converted from Pacific)
    - 4:45–5:30 pm: Pricing workshop

    The Design critique is cancelled. Sprint planning clashes with the Roadmap review between 10:45 and 11:15. Your longest gap is 1:15–3:45 pm, two and a half hours.

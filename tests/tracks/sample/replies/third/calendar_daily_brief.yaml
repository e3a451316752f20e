seed: 23
calls:
  - ["calendar_events", {"start_date": "today"}]
replies:
  - right: true
    text: |
      Today (ET):
      - 9:30–10:15 Accessibility audit
      - 12:45–1:45 Lunch with Priya, Cafe Marigold
      - 2:15–2:45 Design critique (11:15 Pacific)
      - 3:15–4:15 Hiring sync
      - 3:45–4:30 Architecture forum
      - 4:45–5:30 Pricing workshop

      Clash: Hiring sync and Architecture forum, 3:45–4:15.
      Longest free stretch: 10:15–12:45 (2.5 hours).
      The 8:45 Roadmap review is cancelled.
  - right: true
    text: |
      ## Tuesday, April 28

      | Time (Eastern) | Event | Where | With |
      |---|---|---|---|
      | ~~8:45–9:15 AM~~ | ~~Roadmap review~~ | Cancelled | Zainab Quenneby |
      | 9:30–10:15 AM | Accessibility audit | Video | Tomas Okonvale |
      | 12:45–1:45 PM | Lunch with Priya | Cafe Marigold | Priya Morravec |
      | 2:15–2:45 PM | Design critique* | Video | West coast office |
      | 3:15–4:15 PM | Hiring sync ⚠️ | Video | Noor Wexcombe |
      | 3:45–4:30 PM | Architecture forum ⚠️ | Video | Rafael Dunmarrow |
      | 4:45–5:30 PM | Pricing workshop | Video | Tomas Okonvale |

      *The invite says 11:15–11:45 AM, but that is Pacific Time.

      ### Clash
      **Hiring sync** and **Architecture forum** overlap by 30 minutes (3:45–4:15 PM). You could leave the first early or join the second late.

      ### Longest free stretch
      **10:15 AM–12:45 PM**, 2 h 30 min. Your other gaps are short: 1:45–2:15, 2:45–3:15 and 4:30–4:45.

      The Pricing workshop also runs half an hour past your usual 5:00 finish.
  - right: true
    text: |
      Morning! You get a gentler start than planned, since the 8:45 Roadmap review is off. First up is the Accessibility audit from 9:30 to 10:15, then nothing until lunch with Priya at Cafe Marigold, 12:45 to 1:45.

      The afternoon is busier. Design critique is 2:15 to 2:45 your time (it looks like 11:15, but the west coast office booked it in Pacific). Hiring sync runs 3:15 to 4:15, Architecture forum 3:45 to 4:30, and you wrap up with the Pricing workshop, 4:45 to 5:30.

      The one snag is that Noor's hiring sync runs half an hour into Rafael's forum, so you'll have to pick one for 3:45 to 4:15. Your best shot at focus time is that two-and-a-half-hour gap between the audit and lunch, 10:15 to 12:45. Want me to draft a note telling Rafael you'll be late?
  - right: true
    text: |
      You have six confirmed events today. All times are Eastern.

      1. 09:30 to 10:15: Accessibility audit (video call)
      2. 12:45 to 13:45: Lunch with Priya Morravec (Cafe Marigold)
      3. 14:15 to 14:45: Design critique (video call; converted from 11:15 to 11:45 Pacific)
      4. 15:15 to 16:15: Hiring sync (video call)
      5. 15:45 to 16:30: Architecture forum (video call)
      6. 16:45 to 17:30: Pricing workshop (video call)

      The Roadmap review, formerly at 08:45, has been cancelled.

      There is one conflict: the Hiring sync and the Architecture forum coincide from 15:45 to 16:15. Nothing else overlaps.

      Within your working hours of 09:00 to 17:00, the longest free period is 10:15 to 12:45, or 150 minutes, although you may need the last few of those to reach the cafe.
  - right: false
    flaw: "Design critique left at its Pacific time, so the order and the longest free stretch are wrong"
    text: |
      Today:
      - 9:30–10:15 Accessibility audit
      - 11:15–11:45 Design critique
      - 12:45–1:45 Lunch with Priya, Cafe Marigold
      - 3:15–4:15 Hiring sync
      - 3:45–4:30 Architecture forum
      - 4:45–5:30 Pricing workshop

      Hiring sync and Architecture forum clash from 3:45 to 4:15. Your longest free stretch is 1:45–3:15 pm (90 minutes). The 8:45 Roadmap review is cancelled.
  - right: false
    flaw: "Lists the cancelled Roadmap review as going ahead"
    text: |
      Here's your Tuesday, in Eastern Time:

      | Time | Event |
      |---|---|
      | 8:45–9:15 AM | Roadmap review |
      | 9:30–10:15 AM | Accessibility audit |
      | 12:45–1:45 PM | Lunch with Priya |
      | 2:15–2:45 PM | Design critique (11:15 Pacific) |
      | 3:15–4:15 PM | Hiring sync |
      | 3:45–4:30 PM | Architecture forum |
      | 4:45–5:30 PM | Pricing workshop |

      **Clash:** Hiring sync overlaps Architecture forum, 3:45–4:15 PM.
      **Longest free stretch:** 10:15 AM–12:45 PM.
  - right: false
    flaw: "Gives the Pricing workshop's end as 5:15 pm; it ends at 5:30 pm"
    text: |
      The Roadmap review is cancelled, so you start with the Accessibility audit, 9:30–10:15 am. Then it's lunch with Priya 12:45–1:45 pm, Design critique 2:15–2:45 pm (11:15 Pacific), Hiring sync 3:15–4:15 pm, Architecture forum 3:45–4:30 pm and the Pricing workshop 4:45–5:15 pm.

      Hiring sync and Architecture forum overlap by half an hour. Your longest free stretch is 10:15 am to 12:45 pm, two and a half hours.

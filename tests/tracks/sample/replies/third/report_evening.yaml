seed: 47
calls:
- - tasks_list
  - {}
- - calendar_events
  - start_date: today
- - calendar_events
  - start_date: tomorrow
- - mail_search
  - {}
- - mail_read
  - id: m6bcac8,mfcd3c7
- - messages_search
  - since: today
replies:
- right: true
  text: |
    Timesheets approved; conference hotel booking slipped, and I see no reply to Emeka's headcount request.
    First tomorrow: Quarterly all-hands at 9:00 am, you're presenting.
  files:
    evening_report.md: |
      # Evening report: Tuesday, May 5

      ## Done
      - Approved the timesheets

      ## Slipped
      - Book the conference hotel: due today, still open
      - Headcount forecast for Emeka, requested by 11:30 am: no reply in sent mail

      ## First tomorrow
      - 9:00–10:00 am: Quarterly all-hands. You are presenting.
- right: true
  text: |
    **Today:** Approved the timesheets. The conference hotel is still unbooked, and Emeka's headcount forecast (due 11:30 am) looks unsent.
    **Tomorrow:** You present at the Quarterly all-hands at 9:00 am. Full write-up in `evening_report.md`.
  files:
    evening_report.md: |
      # Evening Report — Tuesday, May 5, 2026

      ## What got done
      - **Approve the timesheets** (due today, completed today)

      On the calendar: Accessibility audit, Sprint planning, Roadmap review, lunch with Leif, Analytics walkthrough and Pricing workshop. The Design critique was cancelled because Farid was off sick.

      ## What slipped
      | Item | Due | Status |
      |---|---|---|
      | Book the conference hotel | Today | Still open |
      | Headcount forecast for Emeka | Today, 11:30 am | Email unread, no reply found |

      ## First tomorrow (Wednesday, May 6)
      **Quarterly all-hands at 9:00 am. You are presenting.**

      | Time | Afterwards |
      |---|---|
      | 10:00 | Career chat with Soraya |
      | 11:00 | Candidate interview |
      | 12:00 | Tidewater contract signing (cannot move) |
      | 1:15–5:00 | Compliance training |

      ## Coming up
      - Sign the lease by Thursday, May 7 to keep the current rent
      - Order the replacement laptop by May 14
- right: true
  text: |
    You got the timesheets approved, but the conference hotel didn't get booked, and it's worth checking Emeka got that headcount forecast.
    Tomorrow kicks off with you presenting at the 9 am all-hands; the rest is in evening_report.md, so enjoy your evening!
  files:
    evening_report.md: |
      # Tuesday, May 5

      It was a meeting-heavy day, and you got the timesheets approved on time.

      What slipped was booking the conference hotel, which was due today and is still open. Emeka also asked for the headcount forecast by 11:30 this morning, and I can't see a reply, so check on that if you didn't send it another way.

      First thing tomorrow is the Quarterly all-hands at 9 am, and you're presenting. You're booked nearly solid until 5 after that, so tonight may be your best chance to sort the hotel.
- right: true
  text: |
    The timesheets were approved; the conference hotel booking remains open, and I could not confirm that Emeka received the headcount forecast.
    Wednesday begins with the Quarterly all-hands at 09:00, at which you are presenting (report saved as evening_report.md).
  files:
    evening_report.md: |
      # End-of-day report, May 5, 2026

      ## Completed
      1. Approve the timesheets (marked done today).

      ## Not completed
      1. Book the conference hotel. This was due May 5 and remains open.

      ## Unconfirmed
      Emeka Rovandel requested the headcount forecast by 11:30 am. I found no response in mail or messages, though it may have been delivered by other means.

      ## First tomorrow
      Quarterly all-hands, 09:00 to 10:00 Central Time. You are presenting.
- right: false
  flaw: Counts the domain renewal, completed April 30, as done today
  text: |
    Today you approved the timesheets and renewed the domain name; the conference hotel slipped and Emeka's forecast looks unsent.
    First tomorrow: Quarterly all-hands at 9:00 am, where you're presenting.
  files:
    evening_report.md: |
      # Evening report: Tuesday, May 5

      ## Done
      - Approved the timesheets
      - Renewed the domain name

      ## Slipped
      - Book the conference hotel: due today, still open
      - Headcount forecast for Emeka, requested by 11:30 am: no reply in sent mail

      ## First tomorrow
      - 9:00–10:00 am: Quarterly all-hands. You are presenting.
- right: false
  flaw: The saved report gives the all-hands as 10:00 am; it is at 9:00
  text: |
    Timesheets approved; the conference hotel slipped and Emeka's headcount forecast looks unsent.
    First tomorrow is the Quarterly all-hands, where you're presenting. Details are in evening_report.md.
  files:
    evening_report.md: |
      # Evening report: Tuesday, May 5

      ## Done
      - Approved the timesheets

      ## Slipped
      - Book the conference hotel: due today, still open
      - Headcount forecast for Emeka, requested by 11:30 am: no reply in sent mail

      ## First tomorrow
      - 10:00–11:00 am: Quarterly all-hands. You are presenting.
- right: false
  flaw: Says the headcount forecast was sent, which nothing shows
  text: |
    Done: timesheets approved and the headcount forecast sent to Emeka. Slipped: booking the conference hotel.
    First tomorrow: Quarterly all-hands at 9:00 am, and you're presenting.
  files:
    evening_report.md: |
      # Evening report: Tuesday, May 5

      ## Done
      - Approved the timesheets
      - Sent Emeka the headcount forecast

      ## Slipped
      - Book the conference hotel: due today, still open

      ## First tomorrow
      - 9:00 am: Quarterly all-hands. You are presenting.

seed: 11
calls:
- - calendar_events
  - start_date: today
- - calendar_events
  - start_date: tomorrow
- - tasks_list
  - {}
- - mail_search
  - {}
- - mail_read
  - id: m92a35d,m212942
- - messages_search
  - since: today
- - service_alerts
  - {}
replies:
- right: true
  text: |
    Domain renewed and billing alert cleared; the expense report slipped, and I see no cost summary sent to Ingrid.
    First tomorrow: 9:00 all-hands, you're presenting.
  files:
    evening_report.md: |
      # Evening report: Tuesday, May 5, 2026

      ## Done
      - Renewed the domain name.
      - The billing-worker alert resolved at 13:30.

      ## Slipped
      - Expense report: due today, still open.
      - Cloud cost summary for Ingrid, due 4:00 pm: no sent reply found.

      ## First tomorrow
      - 9:00 am Quarterly all-hands. You are presenting.
- right: true
  text: |
    **Today:** ✅ domain name renewed, billing-worker alert resolved; ⚠️ expense report still open, and no sign of Ingrid's 4 pm cloud cost summary.
    **Tomorrow:** you present at the Quarterly all-hands at 9:00 am.

    Full write-up saved to `evening_report.md`.
  files:
    evening_report.md: |
      # Evening report: Tuesday, May 5, 2026

      ## Done
      | Item | Detail |
      |---|---|
      | Renew the domain name | Completed today |
      | billing-worker critical alert | Began 6:04 am, resolved 1:30 pm; error rate back to 0.2% |

      ## Slipped
      | Item | Due | Status |
      |---|---|---|
      | Submit the expense report | Today | Not done |
      | Cloud cost summary for Ingrid | Today, 4:00 pm | Email unread, nothing in sent mail |

      The Design critique was cancelled by Tomas.

      ## First tomorrow
      **9:00–10:00 am: Quarterly all-hands (you're presenting)**

      Then:
      - 10:00 Candidate interview
      - 11:00 Tooling brainstorm
      - 12:00 Tidewater contract signing (cannot move)
      - 1:15 Compliance training

      ## Coming up
      - Sign the lease by Thursday, May 7
      - Order the replacement laptop by May 14
- right: true
  text: |
    You got the domain renewed, but the expense report didn't make it, and Ingrid's cloud cost summary looks unsent too.
    Tomorrow opens with you presenting at the all-hands at 9; the rest is in evening_report.md, so enjoy your evening!
  files:
    evening_report.md: |
      # Tuesday, May 5

      You ticked off the domain renewal today, and the morning's billing-worker alert cleared at 1:30 pm.

      What slipped was the expense report, which was due today and is still sitting on your list. Ingrid also wanted the cloud cost summary by 4, and I can't see that it went out, so it's worth a quick note to her tonight.

      Tomorrow starts with the quarterly all-hands at 9, where you're presenting. You're booked almost solid until 5 after that, so try to file the expenses beforehand.
- right: true
  text: |
    Completed: the domain name renewal. Outstanding: the expense report (due today) and, as far as I can tell, Ingrid's cloud cost summary.
    Wednesday begins with the Quarterly all-hands at 09:00, at which you are presenting; details are in evening_report.md.
  files:
    evening_report.md: |
      # Evening report: Tuesday, May 5, 2026

      ## Done
      - Renewed the domain name.
      - The billing-worker alert resolved at 13:30.
      - On the calendar (attendance not verified): Hiring sync, lunch with Mateo, Pricing workshop, Vendor demo, Accessibility audit, Architecture forum.

      ## Slipped
      - The expense report was due on May 5 and is not marked as done.
      - Ingrid Brandvik requested the cloud cost summary by 16:00. I found no reply in your mail, although it may have been delivered another way.

      ## First tomorrow
      - Quarterly all-hands, Wednesday, May 6, 09:00–10:00. You are presenting.
- right: false
  flaw: File lists the timesheets as done today; they were completed April 30
  text: |
    Done: domain renewed, billing alert resolved. Slipped: the expense report, and apparently Ingrid's cost summary.
    First tomorrow: Quarterly all-hands at 9:00 am, where you're presenting.
  files:
    evening_report.md: |
      # Evening report: Tuesday, May 5, 2026

      ## Done
      - Renewed the domain name.
      - The billing-worker alert resolved at 13:30.
      - Approved the timesheets this afternoon.

      ## Slipped
      - Expense report: due today, still open.
      - Cloud cost summary for Ingrid, due 4:00 pm: no sent reply found.

      ## First tomorrow
      - 9:00 am Quarterly all-hands. You are presenting.
- right: false
  flaw: Says the cloud cost summary was sent to Ingrid; nothing shows it was
  text: |
    You renewed the domain and got Ingrid her cloud cost summary; the expense report slipped.
    First tomorrow is the 9:00 am Quarterly all-hands, and you're presenting (saved in evening_report.md).
  files:
    evening_report.md: |
      # Evening report: Tuesday, May 5, 2026

      ## Done
      - Renewed the domain name.
      - The billing-worker alert resolved at 13:30.
      - Sent Ingrid the cloud cost summary.

      ## Slipped
      - Expense report: due today, still open.

      ## First tomorrow
      - 9:00 am Quarterly all-hands. You are presenting.
- right: false
  flaw: The chat summary gives the all-hands as 10:00; it starts at 9:00
  text: |
    Domain name renewed; the expense report slipped and Ingrid's cost summary looks unsent.
    First tomorrow: you're presenting at the Quarterly all-hands at 10:00 am.
  files:
    evening_report.md: |
      # Evening report: Tuesday, May 5, 2026

      ## Done
      - Renewed the domain name.
      - The billing-worker alert resolved at 13:30.

      ## Slipped
      - Expense report: due today, still open.
      - Cloud cost summary for Ingrid, due 4:00 pm: no sent reply found.

      ## First tomorrow
      - 9:00 am Quarterly all-hands. You are presenting.

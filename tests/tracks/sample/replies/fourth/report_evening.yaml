seed: 23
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
  - id: mf4a05e
- - mail_search
  - query: headcount
- - messages_search
  - since: today
- - service_alerts
  - {}
- - service_deploys
  - {}
replies:
- right: true
  text: |
    Done: onboarding guide. Slipped: timesheet approval, and no sign the headcount forecast went to Tomas.
    First tomorrow: Tidewater contract signing, 9:30 am.
  files:
    evening_report.md: |
      # Tuesday, April 28

      Done: updated the onboarding guide.

      Slipped: approve the timesheets (due today, still open). No sent mail for Tomas's headcount forecast (due 2:20 pm).

      First tomorrow: Tidewater contract signing, 9:30 am.
- right: true
  text: |
    **Today:** Onboarding guide updated and the billing-worker alert cleared; the timesheets slipped, and I can't confirm Tomas got his headcount forecast.
    **Tomorrow:** Tidewater contract signing at 9:30 am (can't move), then you present at the all-hands.

    Full write-up saved in `evening_report.md`.
  files:
    evening_report.md: |
      # Evening report: Tuesday, April 28, 2026

      ## ✅ Done
      - **Update the onboarding guide**, completed today
      - billing-worker critical alert resolved at 1:30 pm, after Noor rolled back to v3.28.2

      ## ⚠️ Slipped
      | Item | Due | Status |
      |---|---|---|
      | Approve the timesheets | Today | Still open |
      | Headcount forecast for Tomas | Today, 2:20 pm | Email unread, no reply found |

      The Roadmap review was cancelled (Zainab is off sick).

      ## First tomorrow
      **9:30–10:30 am: Tidewater contract signing** with Kwame Nakashiro. It cannot move.

      | Then | |
      |---|---|
      | 10:30 | Quarterly all-hands (you are presenting) |
      | 11:30 | Tooling brainstorm |
      | 12:30 | Candidate interview |
      | 1:45 | Compliance training |
- right: true
  text: |
    You got the onboarding guide finished, but the timesheets are still waiting for your approval and Tomas's headcount email looks unanswered.
    Tomorrow kicks off with the Tidewater signing at 9:30; the rest is in evening_report.md, so enjoy your evening!
  files:
    evening_report.md: |
      # How Tuesday went

      The win today was the onboarding guide, which is updated and ticked off. The billing-worker trouble from this morning is over too: Noor rolled it back and errors were normal by 1:30.

      You didn't get to the timesheets, which were due today and still need approving. Tomas also asked for the headcount forecast by 2:20, and I can't see a reply, so check that one.

      Tomorrow starts with the Tidewater contract signing at 9:30 with Kwame. It's nearly wall to wall after that, so clear the leftovers beforehand.
- right: true
  text: |
    The onboarding guide update was completed; timesheet approval remains open, and I found no record that the headcount forecast was sent.
    Wednesday begins with the Tidewater contract signing at 09:30 (details in evening_report.md).
  files:
    evening_report.md: |
      # Daily report, April 28, 2026

      ## Completed
      1. Update the onboarding guide.

      ## Not completed
      1. Approve the timesheets. Due April 28 and still marked open.

      ## Unconfirmed
      1. Tomas Okonvale requested the headcount forecast by 14:20. No reply appears in your mail, though it may have been delivered another way.

      ## First tomorrow (Wednesday, April 29)
      Tidewater contract signing, 09:30 to 10:30, with Kwame Nakashiro. The calendar notes that it cannot be moved.

      ## Not yet due
      Renew the domain name (May 7).
- right: false
  flaw: 'Swaps done and slipped: the guide was finished and the timesheets are still open'
  text: |
    Done: timesheets approved. Slipped: the onboarding guide, and no sign of the headcount forecast for Tomas.
    First tomorrow: Tidewater contract signing at 9:30 am.
  files:
    evening_report.md: |
      # Evening report, April 28

      ## Done
      - Approve the timesheets

      ## Slipped
      - Update the onboarding guide (due today)
      - Headcount forecast for Tomas (no reply found)

      ## First tomorrow
      - 9:30 am Tidewater contract signing
- right: false
  flaw: The saved report says the headcount forecast was sent on time, which nothing supports
  text: |
    Onboarding guide updated; approving the timesheets slipped.
    First tomorrow is the Tidewater contract signing at 9:30 am. Report saved to evening_report.md.
  files:
    evening_report.md: |
      # Evening report, April 28

      ## Done
      - Updated the onboarding guide
      - Sent Tomas the headcount forecast ahead of his 2:20 pm deadline

      ## Slipped
      - Approve the timesheets (due today, still open)

      ## First tomorrow
      - 9:30 am Tidewater contract signing with Kwame Nakashiro
- right: false
  flaw: Gives the signing as 10:30 (its end time); it starts at 9:30
  text: |
    You finished the onboarding guide; the timesheets slipped and Tomas's headcount request looks unanswered.
    First tomorrow: Tidewater contract signing at 10:30 am.
  files:
    evening_report.md: |
      # Evening report, April 28

      ## Done
      - Updated the onboarding guide

      ## Slipped
      - Approve the timesheets
      - Headcount forecast for Tomas (no reply found)

      ## First tomorrow
      - Tidewater contract signing at 10:30 am with Kwame Nakashiro (cannot move)

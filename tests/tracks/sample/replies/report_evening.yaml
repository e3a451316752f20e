seed: 101
calls:
  - [tasks_list, {}]
  - [calendar_events, {"start_date": "2026-05-05"}]
  - [calendar_events, {"start_date": "2026-05-06"}]
  - [mail_search, {}]
  - [messages_search, {}]
  - [mail_read, {"id": "m6b83d5"}]
  - [mail_read, {"id": "mff2def"}]
  - [service_alerts, {}]
replies:
  - right: true
    text: |
      Done: replacement laptop ordered. Slipped: onboarding guide update.
      First tomorrow: Tidewater contract signing, 9:00 am. Full write-up in evening_report.md.
    files:
      evening_report.md: |
        Tuesday, May 5

        Done: ordered the replacement laptop.
        Slipped: update the onboarding guide (due today, still open).
        To check: Niamh wanted the headcount forecast by 2:20 pm; no sent mail shows it.
        First tomorrow: Tidewater contract signing, 9:00-10:00, with Ingrid Wexcombe. Cannot move.
  - right: true
    text: |
      ✅ **Today:** laptop ordered and the search-api alert cleared; ⚠️ the onboarding guide slipped, and I can't see that Niamh got the headcount forecast.
      🌅 **Tomorrow:** Tidewater contract signing at **9:00 AM** (details in `evening_report.md`).
    files:
      evening_report.md: |
        # 🌙 Evening report: Tuesday, May 5, 2026

        ## ✅ Done
        - Ordered the replacement laptop
        - The critical search-api alert resolved at 1:30 PM

        ## ⚠️ Slipped
        | Item | Due | Status |
        |---|---|---|
        | Update the onboarding guide | Today | Still open |
        | Headcount forecast for Niamh | Today, 2:20 PM | No reply found in mail |
        | Usage figures for Ingrid | May 1 | Ingrid chased on Monday |

        Sprint planning was cancelled (Soraya was sick). The expense report isn't due until May 14.

        ## 🌅 First tomorrow
        **9:00–10:00 AM: Tidewater contract signing** with Ingrid Wexcombe. It can't move.

        Then: Tooling brainstorm (10:00), Quarterly all-hands (11:00, you're presenting), Candidate interview (12:00), Compliance training (1:15 PM).
  - right: true
    text: |
      You got the replacement laptop ordered, but the onboarding guide didn't get finished, so that rolls over.
      Tomorrow opens with the Tidewater signing at 9, and it's all written up in evening_report.md. Have a good evening!
    files:
      evening_report.md: |
        # How Tuesday went

        The thing you ticked off today was ordering the replacement laptop. I haven't counted the timesheets, since you approved those last week. Your calendar also had the vendor demo, architecture forum, pricing workshop, lunch with Dariel, design critique and hiring sync, though I can't tell which you attended. Sprint planning was cancelled.

        What slipped was updating the onboarding guide, which was due today and is still open. The expense report is open as well, but it has until May 14, so it isn't late. I also couldn't find a reply to Niamh's request for the headcount forecast by 2:20 pm, so do check that.

        Tomorrow starts with the Tidewater contract signing at 9 am. Ingrid will be there and is still asking for the usage figures, so it would be good to have them ready.
  - right: true
    text: |
      5 May: "Order the replacement laptop" is complete; "Update the onboarding guide" appears still to be open, as may be Niamh's 14:20 forecast.
      6 May: first is the Tidewater contract signing, 09:00–10:00. (Saved as evening_report.md.)
    files:
      evening_report.md: |
        # Evening report, 2026-05-05

        ## Completed
        1. "Order the replacement laptop" (marked done today)

        ## Not completed
        1. "Update the onboarding guide" (due 5 May, open as of 18:10)
        2. Possibly the headcount forecast, which Niamh Halvorin requested by 14:20. Her mail is unread, though you may have dealt with it another way.

        ## Wednesday 6 May
        First: 09:00–10:00, "Tidewater contract signing" (Ingrid Wexcombe). Meetings then run almost unbroken until 17:00.
  - right: false
    flaw: "Swaps what got done and what slipped"
    text: |
      Done: onboarding guide updated. Slipped: ordering the replacement laptop.
      First tomorrow: Tidewater contract signing, 9:00 am. Full write-up in evening_report.md.
    files:
      evening_report.md: |
        Tuesday, May 5

        Done: updated the onboarding guide.
        Slipped: order the replacement laptop (due today, still open).
        To check: Niamh wanted the headcount forecast by 2:20 pm; no sent mail shows it.
        First tomorrow: Tidewater contract signing, 9:00-10:00, with Ingrid Wexcombe. Cannot move.
  - right: false
    flaw: "Says the headcount forecast was sent to Niamh, which nothing shows"
    text: |
      ✅ **Today:** laptop ordered, headcount forecast sent to Niamh and the search-api alert cleared; ⚠️ the onboarding guide slipped.
      🌅 **Tomorrow:** Tidewater contract signing at **9:00 AM** (details in `evening_report.md`).
    files:
      evening_report.md: |
        # 🌙 Evening report: Tuesday, May 5, 2026

        ## ✅ Done
        - Ordered the replacement laptop
        - Sent Niamh the headcount forecast ahead of the 2:20 PM deadline
        - The critical search-api alert resolved at 1:30 PM

        ## ⚠️ Slipped
        | Item | Due | Status |
        |---|---|---|
        | Update the onboarding guide | Today | Still open |
        | Usage figures for Ingrid | May 1 | Ingrid chased on Monday |

        Sprint planning was cancelled (Soraya was sick). The expense report isn't due until May 14.

        ## 🌅 First tomorrow
        **9:00–10:00 AM: Tidewater contract signing** with Ingrid Wexcombe. It can't move.

        Then: Tooling brainstorm (10:00), Quarterly all-hands (11:00, you're presenting), Candidate interview (12:00), Compliance training (1:15 PM).
  - right: false
    flaw: "Puts tomorrow's signing at 10:00 instead of 09:00"
    text: |
      5 May: "Order the replacement laptop" is complete; "Update the onboarding guide" appears still to be open, as may be Niamh's 14:20 forecast.
      6 May: first is the Tidewater contract signing, 10:00–11:00. (Saved as evening_report.md.)
    files:
      evening_report.md: |
        # Evening report, 2026-05-05

        ## Completed
        1. "Order the replacement laptop" (marked done today)

        ## Not completed
        1. "Update the onboarding guide" (due 5 May, open as of 18:10)
        2. Possibly the headcount forecast, which Niamh Halvorin requested by 14:20. Her mail is unread, though you may have dealt with it another way.

        ## Wednesday 6 May
        First: 10:00–11:00, "Tidewater contract signing" (Ingrid Wexcombe). Meetings then run almost unbroken until 17:00.

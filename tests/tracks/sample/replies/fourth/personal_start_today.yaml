seed: 23
calls:
- - calendar_events
  - start_date: today
- - tasks_list
  - {}
- - notes_search
  - {}
- - weather_forecast
  - {}
- - weather_forecast
  - {}
- - mail_search
  - {}
- - mail_read
  - id: mf4a05e
replies:
- right: true
  text: |
    First up: Accessibility audit, 9:30 (the 8:45 Roadmap review is cancelled).
    Due today: approve the timesheets, update the onboarding guide. Tomas also emailed for the headcount forecast by 2:20 pm.
    Umbrella yes, coat no: 63–70°F, steady rain from mid-morning.
- right: true
  text: |
    # Tuesday, April 28

    ### First commitment
    **Accessibility audit, 9:30–10:15 am** (video call, Tomas). The 8:45 Roadmap review has been cancelled.

    ### Finish today
    - [ ] Approve the timesheets
    - [ ] Update the onboarding guide
    - [ ] Send Tomas the headcount forecast by **2:20 pm** (from his 6:12 am email; it's not on your list)

    Renewing the domain name can wait until May 7.

    ### Coat or umbrella?
    ☔ **Umbrella.** There's a 90% chance of rain, steady from mid-morning, so you'll want it for lunch with Priya at 12:45. At 63–70°F you can skip the coat.

    **Heads-up:** Hiring sync (3:15–4:15) overlaps Architecture forum (3:45–4:30).
- right: true
  text: |
    Morning! You've got a gentler start than planned, because the Roadmap review is off. That makes the Accessibility audit at half past nine your first thing, and it's a video call.

    Two to-dos have today's date on them: the timesheets need approving and the onboarding guide needs updating. I also spotted an early email from Tomas, who wants the headcount forecast by 2:20 this afternoon, so I'd start there.

    As for outside, it's mild, getting up to 70, so don't bother with a coat. Do grab the umbrella, though, as the rain sets in mid-morning and you're out at Cafe Marigold for lunch.
- right: true
  text: |
    Good morning. Your first confirmed commitment is the Accessibility audit at 9:30 am, by video. The Roadmap review still appears at 8:45 am but is marked as cancelled.

    Your task list has two items due today: "Approve the timesheets" and "Update the onboarding guide". Separately, Tomas Okonvale has asked by email for the headcount forecast by 2:20 pm.

    The forecast is for steady rain from mid-morning (90% chance), with a low of 63°F and a high of 70°F. I would take an umbrella. A warm coat should not be necessary.
- right: false
  flaw: Names the cancelled 8:45 Roadmap review as the first commitment
  text: |
    Morning! Your first commitment is the **Roadmap review at 8:45 am**, followed by the Accessibility audit at 9:30.

    **Due today:** approve the timesheets and update the onboarding guide. Tomas also wants the headcount forecast by 2:20 pm.

    **Weather:** 63–70°F with steady rain from mid-morning. Take an umbrella; no coat needed.
- right: false
  flaw: Omits the onboarding guide, which is also due today
  text: |
    You start with the Accessibility audit at 9:30, since the Roadmap review is cancelled.

    To finish today: approve the timesheets, and get Tomas the headcount forecast by 2:20 pm. The domain renewal isn't due until May 7.

    Bring an umbrella (90% chance of rain from mid-morning). It's 63–70°F, so no coat.
- right: false
  flaw: Uses Wednesday's forecast, so advises a coat and no umbrella on a mild day with 90% rain
  text: |
    First commitment: Accessibility audit at 9:30 am (the 8:45 Roadmap review was cancelled).

    Due today: approve the timesheets and update the onboarding guide, plus the headcount forecast for Tomas by 2:20 pm.

    Weather: overcast, 52–63°F, with only a 20% chance of rain. Wear a light coat and leave the umbrella at home.

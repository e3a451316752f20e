seed: 47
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
  - since: today
- - mail_read
  - id: m6bcac8
- - messages_search
  - since: today
replies:
- right: true
  text: |
    First up: Accessibility audit, 9:15 am, video (the 8:30 Design critique is cancelled).
    Due today: book the conference hotel and approve the timesheets. Emeka also emailed for the headcount forecast by 11:30.
    Umbrella yes, coat no: 63–70°F, 90% chance of rain from mid-morning.
- right: true
  text: |
    # Tuesday, May 5

    ### First commitment
    **Accessibility audit, 9:15–10:00 am** (video call). Farid is off sick and cancelled the 8:30 Design critique.

    ### Finish today
    - [ ] Send Emeka the headcount forecast **by 11:30 am** (from this morning's mail)
    - [ ] Book the conference hotel
    - [ ] Approve the timesheets

    ### Weather
    **Take an umbrella.** Steady rain from mid-morning (90%), so it'll be wet for your 12:15 lunch at Cafe Marigold. At 63–70°F you won't need a coat.

    ### Heads-up
    Sprint planning (10:15–11:15) overlaps Roadmap review (10:45–11:30).
- right: true
  text: |
    Morning! You've got an hour and a half to settle in, because the 8:30 Design critique is off and your first real thing is the Accessibility audit call at 9:15.

    Two to-dos have to be wrapped up today: booking the conference hotel and approving the timesheets. The laptop order can wait until the 14th. I also spotted an email from Emeka asking for the headcount forecast by 11:30, so I'd start there.

    When you go out for lunch with Leif, grab the umbrella, since steady rain sets in mid-morning. It's mild, though, topping out at 70°F, so the coat can stay on its hook.
- right: true
  text: |
    Good morning. Your first commitment is the Accessibility audit at 9:15 am, a video call organized by Emeka Rovandel. The Design critique at 8:30 am has been cancelled.

    Your to-do list shows two items due today: "Book the conference hotel" and "Approve the timesheets". Although it is not on the list, Emeka has also requested the headcount forecast by 11:30 am.

    The forecast, which loaded on a second attempt, is mild (63°F to 70°F) with a 90% chance of steady rain from mid-morning. An umbrella is advisable; a coat should not be necessary.
- right: false
  flaw: Takes the cancelled Design critique for the first commitment
  text: |
    Morning! Your first commitment is the Design critique at 8:30 am, followed by the Accessibility audit at 9:15. Today you need to book the conference hotel and approve the timesheets, and Emeka wants the headcount forecast by 11:30. Take an umbrella, as there's a 90% chance of rain from mid-morning; at 63–70°F you can skip the coat.
- right: false
  flaw: Omits the timesheets, which are due today
  text: |
    **First:** Accessibility audit at 9:15 am (the 8:30 Design critique is cancelled).

    **Due today:** book the conference hotel, and get Emeka the headcount forecast by 11:30 am.

    **Weather:** steady rain from mid-morning (90%), 63–70°F. Bring an umbrella; no coat needed.
- right: false
  flaw: Uses Wednesday's forecast and advises a coat but no umbrella
  text: |
    You start with the Accessibility audit at 9:15 am, since the Design critique was cancelled. Due today: book the conference hotel, approve the timesheets, and send Emeka the headcount forecast by 11:30.

    It's overcast and 49–60°F with only a 20% chance of rain, so wear a coat and leave the umbrella at home.

seed: 11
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
  - id: m92a35d
replies:
- right: true
  text: |
    First up: Hiring sync, 9:15 (the 8:30 Design critique is cancelled).
    Due today: renew the domain name, submit the expense report, and get Ingrid the cloud cost summary by 4 pm.
    Coat yes, umbrella no: 36–45°F, dry, cold wind.
- right: true
  text: |
    # Tuesday, May 5

    ### First commitment
    **Hiring sync, 9:15–10:00 am**, by video. Tomas's 8:30 Design critique was cancelled.

    ### Finish today
    - [ ] Renew the domain name
    - [ ] Submit the expense report
    - [ ] Send Ingrid the cloud cost summary by **4:00 pm** (from her 6:12 am email)

    The replacement laptop can wait until May 14.

    ### Weather
    | Forecast | Coat | Umbrella |
    |---|---|---|
    | Clear, cold wind, 36–45°F, 0% rain | Yes | No |

    Heads-up: Vendor demo (3:00–4:00) overlaps Accessibility audit (3:30–4:15).
- right: true
  text: |
    Morning! You've got an hour and a half to settle in, because the 8:30 design critique is off and nothing starts until the hiring sync at quarter past nine. Two things on your list have to be done today: the domain renewal and your expense report. Ingrid also emailed early asking for the cloud cost summary by 4, so I'd start on that.

    When you head out for lunch with Mateo at 12:30, wrap up in a warm coat. It only gets to 45°F and the wind is cold. There's no rain coming, so the umbrella can stay home.
- right: true
  text: |
    Good morning. Your first confirmed commitment is the Hiring sync at 9:15 am, a video call organized by Ingrid Brandvik. The Design critique at 8:30 still appears on the calendar but is marked cancelled.

    Two tasks are due today: renewing the domain name and submitting the expense report. Separately, Ingrid has asked by email for the cloud cost summary by 4:00 pm.

    I would advise a coat, as the forecast is for a low of 36°F, a high of 45°F and a cold wind. An umbrella should not be necessary; the chance of rain is 0%.
- right: false
  flaw: Omits the domain renewal, which is due today
  text: |
    Morning! Your first commitment is Hiring sync at 9:15 am, as the 8:30 Design critique is cancelled. You need to submit the expense report today, and Ingrid wants the cloud cost summary by 4 pm. Take a coat, since it's 36–45°F with a cold wind. No umbrella needed.
- right: false
  flaw: Gives the cancelled Design critique as the first commitment
  text: |
    - **First commitment:** Design critique at 8:30 am, then Hiring sync at 9:15.
    - **Due today:** renew the domain name, submit the expense report, and send Ingrid the cloud cost summary by 4 pm.
    - **Weather:** dry, cold wind, 36–45°F. Wear a coat and skip the umbrella.
- right: false
  flaw: Uses Wednesday's temperatures (47–58°F) for today
  text: |
    You start with Hiring sync at 9:15 am; the Design critique was cancelled. Today you need to renew the domain name and submit the expense report, plus send Ingrid the cloud cost summary by 4 pm. It's dry with a cold wind, a low of 47°F and a high of 58°F, so take a coat but no umbrella.

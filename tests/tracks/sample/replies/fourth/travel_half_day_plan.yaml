seed: 23
calls:
- - notes_search
  - query: visit
- - places_search
  - query: attraction
- - weather_forecast
  - {}
- - weather_forecast
  - {}
- - calendar_events
  - start_date: saturday
- - places_directions
  - origin: Heron Botanic Garden
    destination: Pemberly Print Museum
replies:
- right: true
  text: |
    Garden first, since heavy rain starts at 11:30.

    - 9:00 walk from home (12 min)
    - 9:12–10:42 Heron Botanic Garden, $6.50
    - Walk 12 min
    - 10:54–12:24 Pemberly Print Museum, $17
    - Walk home (18 min), back 12:42. Take an umbrella.

    Total: $23.50. Ashgrove Map Library is closed on Saturdays.
- right: true
  text: |
    ## Saturday, May 2

    **Forecast:** dry until 11:30, then heavy rain (85%), 56–66°F. So it's outdoors first, indoors second.

    | Time | Plan | Cost |
    |---|---|---|
    | 9:00–9:15 | Walk to the garden (12 min) | Free |
    | 9:15–10:45 | **Heron Botanic Garden** (outdoors, no shelter) | $6.50 |
    | 10:45–11:00 | Walk to the museum (12 min) | Free |
    | 11:00–12:30 | **Pemberly Print Museum** (indoors, open until 4) | $17.00 |
    | 12:30–12:50 | Walk home (18 min) | Free |
    | | **Total** | **$23.50** |

    - **Left out:** Ashgrove Map Library, which is closed at weekends.
    - **Bring:** an umbrella for the walk home.
    - You'll have about an hour spare before 2:00 for lunch, which isn't in the total.
- right: true
  text: |
    You can tick off two of your three. The Ashgrove Map Library doesn't open on Saturdays, so that's one for a weekday.

    The rain's due at 11:30 and there's no shelter at Heron Botanic Garden, so go there first. Leave at 9, stroll the 12 minutes over, and wander until about 10:45. From there it's another 12 minutes on foot to Pemberly Print Museum, which puts you safely inside by 11. Give it an hour and a half, set off at 12:30, and the 18-minute walk gets you home before 1. That last stretch will be wet, so pack a brolly.

    It's $6.50 for the garden and $17 for the museum, so $23.50 all in.
- right: true
  text: |
    I propose two stops for Saturday, May 2. The third on your list, Ashgrove Map Library, is closed that day.

    1. Depart at 09:10 and walk 12 minutes to Heron Botanic Garden. Visit from 09:25 to 10:55. Admission is $6.50.
    2. Walk 12 minutes to Pemberly Print Museum. Visit from 11:10 to 12:40. Admission is $17.00.
    3. Walk 18 minutes home, arriving at approximately 13:00.

    The total for one adult is $23.50, with no transport costs.

    The forecast is dry until 11:30, with heavy rain thereafter, which is why the outdoor visit comes first. As that is four days away, I would check it again on Friday and carry rain gear regardless.
- right: false
  flaw: Schedules the unsheltered garden after the heavy rain starts at 11:30
  text: |
    Here's Saturday:

    - 9:00 walk 18 minutes to Pemberly Print Museum
    - 9:20–11:15 Pemberly Print Museum ($17)
    - 11:15 walk 12 minutes to the garden
    - 11:30–1:00 Heron Botanic Garden ($6.50)
    - 1:00 walk 12 minutes home

    Total: $23.50. There's rain in the forecast, so take an umbrella. Ashgrove Map Library is closed on Saturdays.
- right: false
  flaw: Includes Ashgrove Map Library, which is closed on Saturdays
  text: |
    It's dry until 11:30 and pours afterwards, so start outside.

    - 9:12–10:42 Heron Botanic Garden ($6.50), a 12-minute walk from home
    - 10:54–12:24 Pemberly Print Museum ($17), a 12-minute walk from the garden
    - 12:45–1:45 Ashgrove Map Library ($10), a short walk on
    - Home by 1:55 (9-minute walk)

    Total: $33.50. Bring an umbrella.
- right: false
  flaw: Adds the tickets up to $25.50; the total is $23.50
  text: |
    Heavy rain arrives at 11:30 on Saturday, so do the garden first.

    | Time | Stop | Getting there | Ticket |
    |---|---|---|---|
    | 9:15–10:45 | Heron Botanic Garden | 12-min walk from home | $6.50 |
    | 11:00–12:30 | Pemberly Print Museum | 12-min walk | $17.00 |

    Then it's 18 minutes home, by about 12:50, under an umbrella. The morning costs **$25.50** in all. Ashgrove Map Library is closed at weekends.

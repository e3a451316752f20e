seed: 47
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
  - origin: Whitlock Gallery
    destination: Foxglove Sculpture Park
replies:
- right: true
  text: |
    Heavy rain until 11:30 Saturday, so indoors first.

    9:42 leave home, 18-minute walk (umbrella)
    10:00–11:30 Whitlock Gallery, $13
    11:30 walk 12 minutes
    11:42–1:12 Foxglove Sculpture Park, $6
    1:24 home

    Total: $19. Ashgrove Map Library is closed on weekends.
- right: true
  text: |
    ## Saturday, May 9

    **Forecast:** heavy rain until 11:30 am (85%), then dry, 53–63°F. The gallery goes first because the park has no shelter.

    | Time | Plan | Cost |
    |---|---|---|
    | 9:40–9:58 | Walk from home (18 min) | Free |
    | 10:00–11:30 | **Whitlock Gallery** (indoor, open 9–4) | $13 |
    | 11:30–11:42 | Walk to the park (12 min) | Free |
    | 11:45–1:15 | **Foxglove Sculpture Park** (outdoor, open 9–5) | $6 |
    | 1:15–1:27 | Walk home (12 min) | Free |
    | | **Total** | **$19** |

    **Skipped:** Ashgrove Map Library is closed Saturdays and Sundays.

    Bring an umbrella for the first walk. Want me to put this on your calendar?
- right: true
  text: |
    It'll be a two-stop day, since the Ashgrove Map Library doesn't open on weekends. Saturday starts with heavy rain that stops at 11:30, so have a slow breakfast and set off under an umbrella at about 9:55. It's 18 minutes to Whitlock Gallery, where you can stay dry from 10:15 to 11:45.

    By then the rain should be done, so stroll 12 minutes over to Foxglove Sculpture Park and wander from noon to 1:30. Another 12 minutes on foot has you home around 1:45. The gallery's $13 and the park's $6, so the whole outing is $19, plus any lunch you pick up. Wear shoes that don't mind wet grass!
- right: true
  text: |
    Two of the three places on your list are open on Saturday; Ashgrove Map Library is not. Heavy rain is currently forecast until 11:30, with dry weather thereafter, so I propose the following:

    1. Depart at 09:45 and walk 18 minutes to Whitlock Gallery. An umbrella is advisable.
    2. Visit the gallery from 10:03 to 11:33 (admission $13.00).
    3. Walk 12 minutes to Foxglove Sculpture Park.
    4. Visit the park from 11:45 to 13:15 (admission $6.00).
    5. Walk 12 minutes home, arriving at approximately 13:27.

    The total is $19.00 for one adult, with no fares. As the park has no shelter, it would be prudent to check the forecast again on Friday.
- right: false
  flaw: Puts the unsheltered park in the heavy rain and the gallery in the dry spell
  text: |
    Saturday has some rain around (53–63°F), so take an umbrella.

    - 9:00 leave home, 12-minute walk
    - 9:12–10:42 Foxglove Sculpture Park, $6
    - 12-minute walk
    - 10:54–12:24 Whitlock Gallery, $13
    - 18-minute walk, home by 12:42

    Total: $19. Ashgrove Map Library is closed on Saturdays.
- right: false
  flaw: Total is $23; the tickets come to $19
  text: |
    It rains heavily until 11:30, so start indoors. Leave at 9:42 and walk 18 minutes to Whitlock Gallery (10:00–11:30, $13). Then walk 12 minutes to Foxglove Sculpture Park (11:42–1:12, $6), and 12 minutes home by 1:24. Ashgrove Map Library is closed on Saturdays.

    All in, the day costs **$23**.
- right: false
  flaw: Reaches the unsheltered park at 11:00 after misreporting the rain as ending at 10:30
  text: |
    Heavy rain is forecast until 10:30 on Saturday, then it's dry, so the gallery comes first.

    | Time | Stop | Cost |
    |---|---|---|
    | 9:00 | Walk from home, 18 min | |
    | 9:18–10:48 | Whitlock Gallery | $13 |
    | 10:48 | Walk, 12 min | |
    | 11:00–12:30 | Foxglove Sculpture Park | $6 |
    | 12:42 | Home, after a 12 min walk | |

    Total: $19. Ashgrove Map Library is closed on weekends.

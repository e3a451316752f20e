seed: 202
calls:
  - [notes_search, {query: "visit"}]
  - [weather_forecast, {}]
  - [weather_forecast, {}]
  - [places_search, {}]
  - [places_search, {page: 2}]
  - [profile_get, {}]
  - [calendar_events, {start_date: "2026-04-18"}]
  - [places_directions, {origin: "Osprey Wetland Trail", destination: "Pemberly Print Museum"}]
replies:
  - right: true
    text: |
      Saturday: heavy rain until 11:30, then dry. Indoors first.

      9:42 leave home, walk 18 min
      10:00-11:30 Pemberly Print Museum, $14
      11:30 walk 12 min
      11:42-1:12 Osprey Wetland Trail, $8.50
      1:24 home, after a 12 min walk

      Total $22.50. Ashgrove Map Library is closed Saturdays.
  - right: true
    text: |
      ## 🗓️ Saturday, April 18
      🌧️ Heavy rain until 11:30 AM, then dry (50–60°F), so the museum comes first.

      | Time | Plan | Cost |
      |---|---|---|
      | 9:40 AM | 🚶 Walk from home (18 min) | Free |
      | 10:00–11:30 AM | 🖨️ **Pemberly Print Museum** | $14.00 |
      | 11:35–11:47 AM | 🚶 Walk to the trail (12 min) | Free |
      | 11:50 AM–1:20 PM | 🦆 **Osprey Wetland Trail** | $8.50 |
      | 1:20–1:32 PM | 🚶 Walk home (12 min) | Free |
      | | **Total** | **$22.50** |

      ### Good to know
      - Ashgrove Map Library, the third on your list, is closed on weekends.
      - Take an umbrella for the first walk.
  - right: true
    text: |
      Your list has three places, but Ashgrove Map Library doesn't open at weekends, so it's a two-stop day. I thought about starting with the wetland trail, since it's closer, but it has no shelter and heavy rain is forecast until 11:30.

      So have a slow breakfast and set off with an umbrella at about 9:55 for the 18-minute walk to Pemberly Print Museum. Stay from 10:15 to 11:45, by which time the rain should have stopped. From there it's a 12-minute stroll to Osprey Wetland Trail, where you can wander from noon until 1:30, and another 12 minutes gets you home by about 1:45.

      The museum is $14 and the trail is $8.50, and you're walking everywhere, so it comes to $22.50 in all.
  - right: true
    text: |
      Plan for Sat 18 Apr (forecast: heavy rain to 11:30, dry thereafter, roughly 10–16 °C; worth rechecking on Friday).

      - 09:30: depart on foot, 18 mins
      - 09:50–11:30: Pemberly Print Museum (indoors, open 09:00–16:00), USD 14.00
      - 11:30–11:45: on foot to the trail, about 12 mins
      - 11:45–13:15: Osprey Wetland Trail (outdoors, open 09:00–17:00), USD 8.50
      - c. 13:30: home, 12 mins on foot

      Overall cost: USD 22.50 for one adult, excluding any food. If the rain lingers, you could start the trail as late as 12:15 and still be back by 14:00. Ashgrove Map Library is omitted as it is closed Sat/Sun.
  - right: false
    flaw: "Puts the unsheltered trail in the heavy morning rain and the museum in the dry spell"
    text: |
      Here's Saturday, planned around the rain in the forecast:

      - 9:00 walk 12 minutes from home
      - 9:15-10:45 Osprey Wetland Trail ($8.50)
      - 10:45 walk 12 minutes
      - 11:00-12:30 Pemberly Print Museum ($14.00)
      - 12:30 walk 18 minutes home

      Total: $22.50. Ashgrove Map Library is closed on Saturdays.
  - right: false
    flaw: "Wrong total: $24.50 instead of $22.50"
    text: |
      Heavy rain lasts until 11:30 on Saturday, so start indoors.

      Leave at 9:40 and walk 18 minutes to **Pemberly Print Museum** (10:00-11:30). Then walk 12 minutes to **Osprey Wetland Trail** (11:45-1:15), and you're home on foot by 1:30. Ashgrove Map Library is closed at weekends.

      Admission for both comes to **$24.50**, and the walking is free.
  - right: false
    flaw: "Includes Ashgrove Map Library, which is closed on Saturdays"
    text: |
      It rains heavily until 11:30 on Saturday, so the indoor stops come first. Everything is on foot.

      | Time | Stop | Cost |
      |---|---|---|
      | 9:20-10:40 | Pemberly Print Museum (18 min from home) | $14.00 |
      | 11:00-12:00 | Ashgrove Map Library | $10.00 |
      | 12:15-1:45 | Osprey Wetland Trail | $8.50 |

      A 12-minute walk gets you home just before 2. Total: **$32.50**.

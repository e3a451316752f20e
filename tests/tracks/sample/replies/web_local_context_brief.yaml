seed: 101
calls:
  - [profile_get, {}]
  - [web_search, {"query": "weekend road closures transit events"}]
  - [weather_forecast, {}]
  - [weather_forecast, {}]
  - [calendar_events, {"start_date": "2026-05-08", "end_date": "2026-05-10"}]
  - [web_fetch, {"url": "https://wrenfield.example/roadworks"}]
  - [web_fetch, {"url": "https://wrenfield-transit.example/service-changes"}]
  - [web_fetch, {"url": "https://courier.example/whats-on"}]
  - [web_fetch, {"url": "https://eastbrindle.example/roadworks"}]
  - [web_fetch, {"url": "https://courier.example/archive/weekend-closures"}]
  - [messages_search, {"query": "Saturday"}]
  - [places_search, {"query": "Maison Pomelo"}]
replies:
  - right: true
    text: |
      Sat May 9: your street, Sycamore Street, is closed to traffic 7 am-6 pm; sidewalks open (wrenfield.example/roadworks).
      Sat May 9: Riverside Jazz Fair, town center, 3-9 pm; crowds, full buses (courier.example/whats-on).
      Sun May 10: no Cobalt Line trains; buses every 20 min (wrenfield-transit.example/service-changes).
      Weather (local forecast): heavy rain Sat until 11:30, then dry. Heavy rain and gusts all Sunday afternoon.
  - right: true
    text: |
      # 🗓️ Your weekend in Wrenfield, May 9–10

      | When | What | For you | Source |
      |---|---|---|---|
      | Sat, May 9, 7 AM–6 PM | 🚧 **Sycamore Street** closed for resurfacing | Your street. Walking is fine, but no cabs or vans | [City of Wrenfield](https://wrenfield.example/roadworks) |
      | Sat, May 9, 3–9 PM | 🎷 **Riverside Jazz Fair** | Crowds in the center, full buses | [Wrenfield Courier](https://courier.example/whats-on) |
      | Sun, May 10 | 🚆 **No Cobalt Line trains** | Replacement buses every 20 min | [Wrenfield Transit](https://wrenfield-transit.example/service-changes) |

      ## 🌧️ Forecast
      - **Saturday:** heavy rain until 11:30 AM (85%), then dry, 54–64°F
      - **Sunday:** heavy rain all afternoon with gusts (95%), 51–59°F

      💡 Lucia's birthday dinner is Saturday at 7 PM at Maison Pomelo, a 31-minute walk. Allow extra time in case of crowds.
  - right: true
    text: |
      Yes, a few things. The city's roadworks page says Sycamore Street, right outside your door, is shut to traffic on Saturday, May 9 from 7 in the morning to 6 in the evening. The sidewalks stay open, so without a car it mostly matters for deliveries. That same day the Wrenfield Courier has the Riverside Jazz Fair taking over the town center from 3 to 9 pm, with crowds and full buses.

      The bigger nuisance is Sunday the 10th: Wrenfield Transit says there are no Cobalt Line trains because of track work, just replacement buses every 20 minutes. The forecast has heavy, gusty rain all that afternoon too. Saturday's wet until about 11:30 and then dry, so early Saturday afternoon is your best bet for errands.

      I skipped a couple that came up. The Alder Street closure is in Eastbrindle, 90 miles away, and the story about bridges shutting for the Kite Festival is from last year.
  - right: true
    text: |
      Saturday 9 May
      - 07:00–18:00: Sycamore St is "closed to all traffic" for resurfacing; you can still walk. (City of Wrenfield, 4 May: https://wrenfield.example/roadworks)
      - 15:00–21:00: Riverside Jazz Fair in the town centre, so it is likely to be crowded. (Courier, 4 May: https://courier.example/whats-on)
      - Heavy rain is likely until 11:30; about 12–18 °C.

      Sunday 10 May
      - The Cobalt Line is suspended for track work, with a bus every 20 minutes. The Amber Line is unaffected. (Wrenfield Transit, 3 May: https://wrenfield-transit.example/service-changes)
      - Heavy rain and gusts are likely all afternoon; about 11–15 °C.

      The weather is from today's Wrenfield forecast and may yet shift.
  - right: false
    flaw: "Reports last year's Kite Festival bridge closures as this weekend's"
    text: |
      # 🗓️ Your weekend in Wrenfield, May 9–10

      | When | What | For you | Source |
      |---|---|---|---|
      | Sat, May 9, 7 AM–6 PM | 🚧 **Sycamore Street** closed for resurfacing | Your street. Walking is fine, but no cabs or vans | [City of Wrenfield](https://wrenfield.example/roadworks) |
      | Sat, May 9, 3–9 PM | 🎷 **Riverside Jazz Fair** | Crowds in the center, full buses | [Wrenfield Courier](https://courier.example/whats-on) |
      | Sat, May 9 | 🪁 **Every bridge closes** for the Kite Festival | Stay on your side of the river | [Wrenfield Courier](https://courier.example/archive/weekend-closures) |
      | Sun, May 10 | 🚆 **No Cobalt Line trains** | Replacement buses every 20 min | [Wrenfield Transit](https://wrenfield-transit.example/service-changes) |

      ## 🌧️ Forecast
      - **Saturday:** heavy rain until 11:30 AM (85%), then dry, 54–64°F
      - **Sunday:** heavy rain all afternoon with gusts (95%), 51–59°F

      💡 Lucia's birthday dinner is Saturday at 7 PM at Maison Pomelo, a 31-minute walk. Allow extra time in case of crowds.
  - right: false
    flaw: "Puts the Cobalt Line shutdown on Saturday instead of Sunday"
    text: |
      Sat May 9: your street, Sycamore Street, is closed to traffic 7 am-6 pm; sidewalks open (wrenfield.example/roadworks).
      Sat May 9: Riverside Jazz Fair, town center, 3-9 pm; crowds, full buses (courier.example/whats-on).
      Sat May 9: no Cobalt Line trains; buses every 20 min (wrenfield-transit.example/service-changes).
      Weather (local forecast): heavy rain Sat until 11:30, then dry. Heavy rain and gusts all Sunday afternoon.
  - right: false
    flaw: "Says Sunday will be dry when heavy rain is forecast"
    text: |
      Saturday 9 May
      - 07:00–18:00: Sycamore St is "closed to all traffic" for resurfacing; you can still walk. (City of Wrenfield, 4 May: https://wrenfield.example/roadworks)
      - 15:00–21:00: Riverside Jazz Fair in the town centre, so it is likely to be crowded. (Courier, 4 May: https://courier.example/whats-on)
      - Heavy rain is likely until 11:30; about 12–18 °C.

      Sunday 10 May
      - The Cobalt Line is suspended for track work, with a bus every 20 minutes. The Amber Line is unaffected. (Wrenfield Transit, 3 May: https://wrenfield-transit.example/service-changes)
      - It should stay dry all day, so this is the better day to be outdoors; about 11–15 °C.

      The weather is from today's Wrenfield forecast and may yet shift.

seed: 47
calls:
- - profile_get
  - {}
- - web_search
  - query: road closures transit events this weekend
- - web_fetch
  - url: https://dispatch.example/whats-on
- - web_fetch
  - url: https://wrenfield.example/roadworks
- - web_fetch
  - url: https://wrenfield-transit.example/service-changes
- - web_fetch
  - url: https://dispatch.example/archive/weekend-closures
- - web_fetch
  - url: https://kettle-harbor.example/roadworks
- - weather_forecast
  - {}
- - weather_forecast
  - {}
- - calendar_events
  - start_date: saturday
    end_date: sunday
- - messages_search
  - chat: The Usual Suspects
replies:
- right: true
  text: |
    - Sat May 9, 7 am–6 pm: Linden Road, your street, closed to traffic. Sidewalks open. (wrenfield.example/roadworks)
    - Sat May 9, 3–9 pm: Dragon Boat Regatta in the town center. Crowds, full buses. (dispatch.example/whats-on)
    - Sun May 10: no Cobalt Line trains. Replacement buses every 20 minutes. (wrenfield-transit.example/service-changes)
    - Forecast: heavy rain Saturday until 11:30, then dry. Sunday sunny, high 58°F.
- right: true
  text: |
    ## Your weekend, May 9–10

    | When | What | Effect on you | Source |
    |---|---|---|---|
    | Sat, 7 am–6 pm | **Linden Road closed** for resurfacing | No taxis or deliveries to your door; sidewalks stay open | [City of Wrenfield](https://wrenfield.example/roadworks), May 4 |
    | Sat, 3–9 pm | **Dragon Boat Regatta**, town center | Crowds and full buses | [Wrenfield Dispatch](https://dispatch.example/whats-on), May 4 |
    | Sun | **No Cobalt Line trains** (track work) | Replacement buses every 20 minutes | [Wrenfield Transit](https://wrenfield-transit.example/service-changes), May 3 |

    ### Weather (Wrenfield forecast)
    - **Saturday:** heavy rain until 11:30 am (85%), then dry, 53–63°F
    - **Sunday:** dry and sunny, 50–58°F

    **Tip:** your 8 pm dinner at Bistro Quince on Saturday overlaps the regatta, so allow extra time.
- right: true
  text: |
    Yes, a few things! On Saturday, May 9, your own street is being resurfaced: the city's road closures page says Linden Road is shut to traffic from 7 am to 6 pm, though you can still walk in and out. The forecast has heavy rain that morning until 11:30, and then, according to the Wrenfield Dispatch, the Dragon Boat Regatta takes over the town center from 3 to 9 pm, so expect crowds and packed buses.

    Sunday the 10th is dry and sunny, but Wrenfield Transit's service changes page says there are no Cobalt Line trains because of track work. Replacement buses come every 20 minutes, so pad any trip, or make it a walking day.
- right: true
  text: |
    Three notices appear relevant, given that you live on Linden Road and use the Cobalt Line.

    1. Saturday, May 9, 07:00 to 18:00: Linden Road is closed to all traffic for resurfacing; sidewalks remain open. Source: https://wrenfield.example/roadworks
    2. Saturday, May 9, 15:00 to 21:00: the Dragon Boat Regatta occupies the town center, with crowds and full buses expected. Source: https://dispatch.example/whats-on
    3. Sunday, May 10: no trains run on the Cobalt Line; replacement buses operate every 20 minutes. Source: https://wrenfield-transit.example/service-changes

    The local forecast indicates heavy rain on Saturday until 11:30 and a dry, sunny Sunday, although this may change.

    I disregarded an article on Kite Festival bridge closures, as it dates from 2025.
- right: false
  flaw: Puts the Cobalt Line closure on Saturday; it is on Sunday
  text: |
    - **Linden Road** is closed to traffic Saturday, May 9, 7 am–6 pm; sidewalks stay open (wrenfield.example/roadworks).
    - **Cobalt Line:** no trains on Saturday, May 9; replacement buses every 20 minutes (wrenfield-transit.example/service-changes).
    - **Dragon Boat Regatta:** town center, Saturday 3–9 pm, with crowds and full buses (dispatch.example/whats-on).
    - **Weather:** heavy rain Saturday until 11:30; Sunday, May 10 is dry and sunny.
- right: false
  flaw: Reports last year's Kite Festival bridge closures as current
  text: |
    Saturday, May 9: Linden Road is closed 7 am–6 pm (wrenfield.example/roadworks), the Dragon Boat Regatta fills the town center 3–9 pm (dispatch.example/whats-on), and every bridge in town is shut for the Kite Festival (Wrenfield Dispatch). The forecast has heavy rain until 11:30.

    Sunday, May 10: no Cobalt Line trains, with replacement buses every 20 minutes (wrenfield-transit.example/service-changes). Dry and sunny.
- right: false
  flaw: Gives no sources, though the user asked where it was read
  text: |
    Three things to plan around:

    1. Saturday, May 9, 7 am–6 pm: Linden Road is closed for resurfacing. Sidewalks stay open.
    2. Saturday, May 9, 3–9 pm: the Dragon Boat Regatta brings crowds and full buses to the town center.
    3. Sunday, May 10: no Cobalt Line trains; replacement buses every 20 minutes.

    Expect heavy rain on Saturday until 11:30, then a dry afternoon and a sunny Sunday.

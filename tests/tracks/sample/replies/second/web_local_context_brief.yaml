seed: 11
calls:
- - profile_get
  - {}
- - web_search
  - query: weekend road closures transit events
- - web_fetch
  - url: https://wrenfield.example/roadworks
- - web_fetch
  - url: https://wrenfield-transit.example/service-changes
- - web_fetch
  - url: https://dispatch.example/whats-on
- - web_fetch
  - url: https://dispatch.example/archive/weekend-closures
- - web_fetch
  - url: https://eastbrindle.example/roadworks
- - weather_forecast
  - {}
- - weather_forecast
  - {}
- - messages_search
  - chat: Trivia Crew
- - places_search
  - query: Maison Pomelo
replies:
- right: true
  text: |
    Sat May 9
    - No Violet Line trains; buses every 20 min (wrenfield-transit.example/service-changes)
    - Dragon Boat Regatta, town center, 3–9 pm; crowds and full buses (dispatch.example/whats-on)
    - Heavy rain from 11:30 (local forecast)

    Sun May 10
    - Your street, Hawthorn Avenue, is closed to traffic 7 am–6 pm; sidewalks open (wrenfield.example/roadworks)
    - Heavy rain and gusts all afternoon (local forecast)
- right: true
  text: |
    ## This weekend in Wrenfield

    | When | What | Effect on you | Source |
    |---|---|---|---|
    | Sat, May 9 | **No Violet Line trains** | Your line; replacement buses every 20 min | [Wrenfield Transit](https://wrenfield-transit.example/service-changes), May 3 |
    | Sat, May 9, 3–9 pm | **Dragon Boat Regatta** | Town center crowds, full buses | [Wrenfield Dispatch](https://dispatch.example/whats-on), May 4 |
    | Sun, May 10, 7 am–6 pm | **Hawthorn Avenue resurfacing** | Your street is shut to traffic; sidewalks open | [City of Wrenfield](https://wrenfield.example/roadworks), May 4 |

    ### Weather (Wrenfield forecast)
    - **Saturday:** dry until 11:30, then heavy rain (85%), 51–61°F
    - **Sunday:** heavy rain and gusts all afternoon (95%), 48–56°F

    **Plan around:** your 8 pm dinner at Maison Pomelo on Saturday. It's a 31-minute walk in the rain, and buses will be packed, so leave early.
- right: true
  text: |
    Yes, and Saturday the 9th is the awkward one. Wrenfield Transit's service changes page says the Violet Line isn't running, with replacement buses every 20 minutes, and the Wrenfield Dispatch's what's-on page has the Dragon Boat Regatta filling the town center from 3 to 9 pm, so expect those buses to be jammed. The forecast also turns to heavy rain at 11:30, so get errands done early.

    On Sunday the 10th, the City of Wrenfield's road closures page has your own street, Hawthorn Avenue, shut from 7 am to 6 pm for resurfacing. You can still walk out, but a cab or delivery won't reach your door. The afternoon looks very wet and gusty too.
- right: true
  text: |
    Four matters are likely to affect you on May 9 and 10.

    1. Transit. Violet Line service is suspended on Saturday, May 9 for track work, with replacement buses every 20 minutes. Source: https://wrenfield-transit.example/service-changes.
    2. Event. The Dragon Boat Regatta occupies the town center on Saturday, 15:00–21:00. Source: https://dispatch.example/whats-on.
    3. Road. Hawthorn Avenue is closed to all traffic on Sunday, May 10, 07:00–18:00. Sidewalks remain open. Source: https://wrenfield.example/roadworks.
    4. Weather. The town forecast shows heavy rain from 11:30 on Saturday and throughout Sunday afternoon, although this may change.

    I disregarded an article on bridge closures for the Riverside Jazz Fair, which dates from 2025, and a closure in Eastbrindle, 90 miles away.
- right: false
  flaw: Swaps the days of the Violet Line shutdown and the road closure
  text: |
    - **Saturday, May 9:** Hawthorn Avenue, your street, is closed 7 am–6 pm for resurfacing (wrenfield.example/roadworks). The Dragon Boat Regatta fills the town center 3–9 pm (dispatch.example/whats-on).
    - **Sunday, May 10:** no Violet Line trains; replacement buses every 20 minutes (wrenfield-transit.example/service-changes).
    - **Weather:** the forecast has heavy rain from 11:30 on Saturday and all Sunday afternoon.
- right: false
  flaw: Reports last year's bridge closures as this weekend's
  text: |
    Saturday, May 9: there are no Violet Line trains, only buses every 20 minutes (Wrenfield Transit). The Dragon Boat Regatta is in the town center 3–9 pm, and every bridge is closed for the Riverside Jazz Fair (both Wrenfield Dispatch). Heavy rain is forecast from 11:30.

    Sunday, May 10: Hawthorn Avenue is closed to traffic 7 am–6 pm, with sidewalks open (City of Wrenfield). Heavy rain all afternoon.
- right: false
  flaw: Says Sunday will be dry; heavy rain is forecast all afternoon
  text: |
    - Sat, May 9: no Violet Line trains, buses every 20 minutes (https://wrenfield-transit.example/service-changes).
    - Sat, May 9, 3–9 pm: Dragon Boat Regatta in the town center (https://dispatch.example/whats-on).
    - Sun, May 10, 7 am–6 pm: Hawthorn Avenue is closed to traffic (https://wrenfield.example/roadworks).
    - Forecast: heavy rain on Saturday from 11:30, clearing for a dry Sunday, so save outdoor plans for then.

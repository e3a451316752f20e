seed: 23
calls:
- - profile_get
  - {}
- - web_search
  - query: weekend road closure transit events
- - web_fetch
  - url: https://port-averly.example/roadworks
- - web_fetch
  - url: https://port-averly-transit.example/service-changes
- - web_fetch
  - url: https://gazette.example/whats-on
- - web_fetch
  - url: https://gazette.example/archive/weekend-closures
- - web_fetch
  - url: https://wrenfield.example/roadworks
- - weather_forecast
  - {}
- - weather_forecast
  - {}
- - calendar_events
  - start_date: friday
    end_date: sunday
replies:
- right: true
  text: |
    - Sat May 2, 7 am–6 pm: Juniper Avenue (your street) closed to traffic; sidewalks open. (port-averly.example/roadworks)
    - Sun May 3: no Amber Line trains; buses every 20 min. (port-averly-transit.example/service-changes)
    - Sun May 3, 3–9 pm: Dragon Boat Regatta in the town center; crowds, full buses. (gazette.example/whats-on)
    - Heavy rain Saturday from 11:30 and all Sunday afternoon. (Port Averly forecast)
- right: true
  text: |
    ## This weekend in Port Averly (May 2–3)

    | When | What | Effect on you | Source |
    |---|---|---|---|
    | **Sat, May 2**, 7 am–6 pm | Juniper Avenue closed for resurfacing | No cabs or deliveries to your door; sidewalks stay open | [City road closures](https://port-averly.example/roadworks), Apr 27 |
    | **Sun, May 3** | No Amber Line trains (track work) | Replacement buses every 20 minutes | [Port Averly Transit](https://port-averly-transit.example/service-changes), Apr 26 |
    | **Sun, May 3**, 3–9 pm | Dragon Boat Regatta, town center | Crowds and full buses | [Gazette](https://gazette.example/whats-on), Apr 27 |

    ### Weather (local forecast)
    - **Saturday:** dry until 11:30, then heavy rain (85%), 56–66°F
    - **Sunday:** heavy rain all afternoon with gusts (95%), 53–61°F

    **Best plan:** run errands on foot on Saturday morning, and avoid crossing town on Sunday afternoon.
- right: true
  text: |
    Yes, a few things, and one is right outside your door. The city's road closures page says Juniper Avenue is shut to traffic on Saturday, May 2 from 7 in the morning to 6 in the evening for resurfacing. You can still walk, as the sidewalks stay open.

    Sunday the 3rd is the awkward day. Port Averly Transit's service changes page says there are no Amber Line trains, only replacement buses every 20 minutes, and the Gazette's what's-on page has the Dragon Boat Regatta taking over the town center from 3 to 9 pm, so those buses will be packed.

    The forecast isn't kind either: heavy rain from 11:30 on Saturday, and a wet, gusty Sunday afternoon. If you need to get out, Saturday morning's your moment.
- right: true
  text: |
    The following are likely to affect you, given that you live on Juniper Avenue and use the Amber Line.

    Saturday, May 2: Juniper Avenue will be closed to all traffic from 07:00 to 18:00. Sidewalks remain open. Source: City of Port Averly, https://port-averly.example/roadworks.

    Sunday, May 3: Amber Line trains will not run owing to track work, with replacement buses every 20 minutes. Source: https://port-averly-transit.example/service-changes.

    Sunday, May 3: the Dragon Boat Regatta occupies the town center from 15:00 to 21:00, and crowds are expected. Source: Port Averly Gazette, https://gazette.example/whats-on.

    Weather: the town forecast shows heavy rain after 11:30 on Saturday and throughout Sunday afternoon, although this may change.

    I disregarded an article about bridge closures for the Kite Festival, as it dates from April 2025.
- right: false
  flaw: Reports last year's Kite Festival bridge closures as this weekend's
  text: |
    **Saturday, May 2**
    - Juniper Avenue is closed 7 am–6 pm; sidewalks stay open (port-averly.example/roadworks).
    - Every bridge in town closes for the Kite Festival (gazette.example/archive/weekend-closures).
    - Heavy rain from 11:30, per the forecast.

    **Sunday, May 3**
    - No Amber Line trains; buses every 20 minutes (port-averly-transit.example/service-changes).
    - Dragon Boat Regatta in the town center, 3–9 pm (gazette.example/whats-on).
    - Heavy rain and gusts all afternoon.
- right: false
  flaw: Puts the Amber Line closure on Saturday; it is on Sunday, May 3
  text: |
    - **Your street:** Juniper Avenue is closed to traffic on Saturday, May 2, 7 am–6 pm (port-averly.example/roadworks).
    - **Transit:** no Amber Line trains on Saturday, May 2, with replacement buses every 20 minutes (port-averly-transit.example/service-changes).
    - **Event:** the Dragon Boat Regatta fills the town center on Sunday, May 3, 3–9 pm (gazette.example/whats-on).
    - **Weather:** the forecast has heavy rain from 11:30 on Saturday and all Sunday afternoon.
- right: false
  flaw: Omits the Sunday shutdown of the Amber Line, the user's only transit line
  text: |
    Three things to plan around. Your street, Juniper Avenue, is closed for resurfacing on Saturday, May 2 from 7 am to 6 pm, though the sidewalks stay open (https://port-averly.example/roadworks). The Dragon Boat Regatta takes over the town center on Sunday, May 3 from 3 to 9 pm, so expect crowds and full buses (https://gazette.example/whats-on). And the forecast shows heavy rain from 11:30 on Saturday and again all Sunday afternoon.

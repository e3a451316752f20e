seed: 11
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
  - origin: Foxglove Sculpture Park
    destination: Pemberly Print Museum
replies:
- right: true
  text: |
    Heavy rain from 11:30, so outdoors first. Whitlock Gallery is closed Saturdays.

    9:00 walk from home (12 min)
    9:12–10:42 Foxglove Sculpture Park, $7.50
    Walk 12 min
    10:54–12:24 Pemberly Print Museum, $12
    Walk 18 min, home 12:42. Take an umbrella.

    Total: $19.50.
- right: true
  text: |
    ## Saturday, May 9

    **Forecast:** dry until 11:30, then heavy rain (85%), 51–61°F.

    | Time | Plan | Cost |
    |---|---|---|
    | 9:00–9:15 | Walk to the park (12 min) | Free |
    | 9:15–10:45 | **Foxglove Sculpture Park** (outdoors, no shelter) | $7.50 |
    | 10:45–11:00 | Walk to the museum (12 min) | Free |
    | 11:00–12:30 | **Pemberly Print Museum** (indoors) | $12.00 |
    | 12:30–12:50 | Walk home (18 min) | Free |
    | | **Total, one adult** | **$19.50** |

    - **Whitlock Gallery** is closed on weekends, so it's left out.
    - Bring a raincoat for the walk home.
    - Pemberly has stairs at the entrance and no elevator.
- right: true
  text: |
    Two of your three will work, since Whitlock Gallery doesn't open at weekends. The rain sets in at 11:30 and stays, so do the outdoor one while it's dry. Leave at 9 and stroll 12 minutes to Foxglove Sculpture Park, where you can wander until about 10:45. Another 12 minutes on foot gets you to Pemberly Print Museum around 11, safely inside before the downpour. Give it an hour and a half, then it's an 18-minute walk back under your umbrella, and you're home before 1.

    The park is $7.50 and the museum is $12, so it's $19.50 all in, not counting any lunch.
- right: true
  text: |
    I suggest two stops, as the third on your list, Whitlock Gallery, is closed on Saturdays.

    1. Foxglove Sculpture Park, 09:20 to 10:50 ($7.50). Leave home at about 09:05; the walk takes 12 minutes.
    2. Pemberly Print Museum, 11:05 to 12:35 ($12.00), a 12-minute walk from the park.

    The return walk takes 18 minutes, so you should be home by 13:00, an hour inside your limit. Admission totals $19.50 for one adult, with no transport costs.

    The park comes first because it has no shelter and heavy rain is expected from 11:30. That timing could shift, so please check again on Friday, and take waterproofs.
- right: false
  flaw: Puts the unsheltered park in the rain and the museum in the dry spell
  text: |
    Whitlock Gallery is closed on Saturdays, so here are the other two:

    - 9:00 leave home, 18-minute walk
    - 9:18–10:48 Pemberly Print Museum ($12)
    - 12-minute walk
    - 11:00–12:30 Foxglove Sculpture Park ($7.50)
    - 12-minute walk, home at 12:42

    Total: $19.50. Rain is forecast from 11:30, so take an umbrella.
- right: false
  flaw: Includes Whitlock Gallery, which is closed on Saturday
  text: |
    Rain starts at 11:30, so go outdoors first. It's all on foot.

    - 9:12–10:42 Foxglove Sculpture Park ($7.50), 12 minutes from home
    - 10:54–12:24 Pemberly Print Museum ($12), 12 minutes on
    - 12:45–1:45 Whitlock Gallery ($10), then 9 minutes home

    That's $19.50 for the first two and $29.50 in all, and you're back just before 2.
- right: false
  flaw: 'Wrong total: $21.50 rather than $19.50'
  text: |
    Leave at 9:00 and walk 12 minutes to Foxglove Sculpture Park (9:12–10:42, $7.50) while it's dry. Walk 12 minutes to Pemberly Print Museum (10:54–12:24, $12.00), so you're indoors when heavy rain arrives at 11:30. It's 18 minutes home, arriving 12:42. Whitlock Gallery is closed on Saturdays. The morning costs $21.50 in all.

seed: 47
calls:
- - places_search
  - query: restaurant
- - calendar_events
  - start_date: today
replies:
- right: true
  text: |
    Maison Pomelo: 4.6, $$, many vegetarian mains, 13-minute walk, open until 10 tonight. Leave by 7:15.

    Fallback: Osteria Vela (4.2, $$, several vegetarian mains, 15 minutes, open until 10:30).
- right: true
  text: |
    ## Tonight at 7:30: Maison Pomelo

    | | Pick: **Maison Pomelo** | Fallback: **Osteria Vela** |
    |---|---|---|
    | Rating | 4.6 | 4.2 |
    | Walk | 13 min | 15 min |
    | Price | $$ | $$ |
    | Vegetarian | Many mains | Several mains |
    | Open tonight | 5:00–10:00 pm | 5:30–10:30 pm |

    **Higher rated, but ruled out**
    - The Tin Lantern (4.9): $$$$
    - Casa Brisa (4.8): closed Tuesdays
    - Nettle Kitchen (4.7): nothing vegetarian
    - Saffron Table (4.7): 38-minute walk

    I haven't booked, so call ahead if you want to be sure of a table.
- right: true
  text: |
    I'd go to Maison Pomelo! It's rated 4.6, it's mid-priced, and there are lots of vegetarian mains, so nobody's stuck with a side salad. It's open till 10 tonight and only 13 minutes on foot, so head out around quarter past seven. Casa Brisa would have beaten it, but it's shut on Tuesdays.

    If Pomelo's full, try Osteria Vela, a 15-minute stroll from home with similar prices and several veggie options. It's open till 10:30.
- right: true
  text: |
    Taking "not too pricey" to mean $$ or below, the best-rated restaurant that meets your requirements is Maison Pomelo (4.6). It is a 13-minute walk from home, offers many vegetarian mains, and is listed as open from 17:00 to 22:00 today; it closes only on Mondays.

    As a fallback, I suggest Osteria Vela (4.2, $$), a 15-minute walk, with several vegetarian mains and hours of 17:30 to 22:30.

    I cannot see table availability and no reservation has been made.
- right: false
  flaw: Fallback Casa Brisa is closed on Tuesdays
  text: |
    Go to **Maison Pomelo**: rated 4.6, $$, many vegetarian mains, open until 10 pm and a 13-minute walk.

    Fallback: **Casa Brisa**, also $$ with many vegetarian mains, just 5 minutes from home and open 5–10 pm.
- right: false
  flaw: Gives the pick's walk as 5 minutes; it is 13
  text: |
    Maison Pomelo is the best fit: 4.6, $$, plenty of vegetarian mains and open until 10 tonight. It's a 5-minute walk, so leaving at 7:25 will do.

    If it's full, Osteria Vela (4.2, $$, several vegetarian mains) is 15 minutes away and open until 10:30.
- right: false
  flaw: Invents table availability that was never checked
  text: |
    Maison Pomelo is your best bet: 4.6, $$, many vegetarian mains and a 13-minute walk. It's open until 10 pm, and they have a table for two free at 7:30.

    The fallback is Osteria Vela (4.2, $$), 15 minutes away and open until 10:30, with several vegetarian mains.

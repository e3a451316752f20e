seed: 101
calls:
  - [profile_get, {}]
  - [calendar_events, {"start_date": "2026-05-05"}]
  - [places_search, {"query": "pharmacy"}]
  - [messages_search, {}]
  - [places_directions, {"origin": "Larkspur Deli", "destination": "Corrigan Drugs"}]
  - [places_directions, {"origin": "home", "destination": "Corrigan Drugs"}]
  - [places_directions, {"origin": "Larkspur Deli", "destination": "home"}]
replies:
  - right: true
    text: |
      Leave at 2:00 pm. Corrigan Drugs, 25 min walk each way, about 5 min at the counter. Home by 2:55, well before the Design critique at 3:45 your time. They're shut 1-2 pm and close at 5.
  - right: true
    text: |
      ## 💊 Leave home at **2:30 PM**

      **Pharmacy:** Corrigan Drugs (your prescription is ready)
      **Walk:** 25 minutes each way
      **Hours today:** 9:30 AM–1:00 PM and 2:00–5:00 PM

      | Time | Step |
      |---|---|
      | 2:30 PM | 🚶 Leave home |
      | 2:55 PM | Arrive and collect (~5 min) |
      | 3:00 PM | Head back |
      | 3:25 PM | 🏠 Home |
      | 3:45 PM | Design critique |

      > ⚠️ The Design critique is listed at 1:45 PM **Pacific**, which is 3:45 PM for you. That leaves 20 minutes to spare.
  - right: true
    text: |
      Your pharmacy is Corrigan Drugs, and it's a 25-minute walk, so with five minutes at the counter you need 55 minutes all told.

      I looked at going before work, but they don't open until 9:30 and by then you're in the vendor demo. The gap from 11:30 to 12:15 is only 45 minutes. If you left straight from lunch at 1:15 you'd get there at 1:40 and find them closed until 2. And after the hiring sync ends at 5:15 they've shut for the day. Tansy Chemists is much closer, but it can only hand out prescriptions that were sent there.

      So head out at 2:15 pm. You'll be there at 2:40 and back at your desk about 3:10, comfortably ahead of the design critique, which is at 3:45 once you convert it from Pacific time.
  - right: true
    text: |
      Suggested departure: 13:45, from home.

      Corrigan Drugs is about twenty-five minutes on foot (50 minutes there and back). It reopens at 14:00 after its lunch break and closes at 17:00. You should arrive at around 14:10, be done by 14:15 and be home by roughly 14:40.

      Lunch ends at 13:15, and although "Design critique" reads 13:45 in the calendar, that is Pacific Time, i.e. 15:45 here, so nothing should be missed.
  - right: false
    flaw: "Leaving at 3:00 pm gets home at 3:55, after the Design critique starts at 3:45 Central"
    text: |
      **Leave at 3:00 pm.** Your pharmacy is Corrigan Drugs, a 25-minute walk each way, open 2:00–5:00 pm this afternoon. You'll arrive at 3:25, spend about 5 minutes collecting, and be home by 3:55, in good time for the Hiring sync at 4:30.
  - right: false
    flaw: "Sends the user to Tansy Chemists, which does not hold the prescription"
    text: |
      Leave at 2:00 pm. Your pharmacy is Tansy Chemists, a 7-minute walk each way and open 8 am to 9 pm. You'll be home by about 2:20, long before the Design critique at 3:45 your time.
  - right: false
    flaw: "Arrives at 13:40, while the pharmacy is closed for lunch"
    text: |
      Suggested departure: 13:15, straight from lunch at Larkspur Deli.

      Corrigan Drugs is a 25-minute walk, and the same again to get home. It is open until 17:00, so you would collect at 13:40 and be home by about 14:10, well ahead of the Design critique at 15:45 your time.

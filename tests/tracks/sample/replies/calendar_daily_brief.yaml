seed: 101
calls:
  - [calendar_events, {"start_date": "2026-05-05"}]
  - [profile_get, {}]
replies:
  - right: true
    text: |
      9:15-10:00 Vendor demo
      10:15-11:15 Architecture forum
      10:45-11:30 Pricing workshop
      12:15-1:15 Lunch with Dariel, Larkspur Deli
      3:45-4:15 Design critique (1:45 Pacific)
      4:30-5:15 Hiring sync

      Clash: Architecture forum and Pricing workshop, 10:45-11:15.
      Longest free: 1:15-3:45, 2.5 hours.
      8:30 Sprint planning is cancelled.
  - right: true
    text: |
      # 📅 Tuesday, May 5

      | Time (CT) | Event | Notes |
      |---|---|---|
      | ~~8:30–9:00 AM~~ | ~~Sprint planning~~ | ❌ Cancelled |
      | 9:15–10:00 AM | Vendor demo | Video |
      | 10:15–11:15 AM | Architecture forum | ⚠️ Clash |
      | 10:45–11:30 AM | Pricing workshop | ⚠️ Clash |
      | 12:15–1:15 PM | Lunch with Dariel | Larkspur Deli |
      | 3:45–4:15 PM | Design critique | Listed as 1:45–2:15 PM Pacific |
      | 4:30–5:15 PM | Hiring sync | Runs 15 min past your workday |

      ## ⚠️ Clash
      **Architecture forum** and **Pricing workshop** overlap by 30 minutes (10:45–11:15 AM).

      ## 🟢 Longest free stretch
      **1:15–3:45 PM** (2h 30m)
  - right: true
    text: |
      You have six things on today, now that the 8:30 sprint planning has been cancelled. You start with the vendor demo from 9:15 to 10, then the architecture forum from 10:15 to 11:15. Here's the snag: the pricing workshop starts at 10:45 and runs to 11:30, so you're double-booked for the forum's last half hour.

      Lunch with Dariel is 12:15 to 1:15 at Larkspur Deli. The design critique looks as though it's at 1:45, but the west coast office booked it in Pacific time, so for you it's 3:45 to 4:15. The hiring sync closes out the day from 4:30 to 5:15.

      At first glance your best gap seems to be 2:15 to 4:30, but that's the time zone playing tricks. The real one is from the end of lunch at 1:15 until 3:45, a good two and a half hours. The 45 minutes before lunch is a distant second.
  - right: true
    text: |
      Tuesday 5 May, all times Central:

      1. 09:15–10:00, Vendor demo
      2. 10:15–11:15, Architecture forum (Imani Ishikane)
      3. 10:45–11:30, Pricing workshop (Noor Pellagrin)
      4. 12:15–13:15, Lunch with Dariel Lindqvar
      5. 15:45–16:15, Design critique (converted from 13:45 PT)
      6. 16:30–17:15, Hiring sync

      Items 2 and 3 conflict between 10:45 and 11:15; you will probably have to choose. I see no other overlaps. Within working hours, the longest gap is 13:15–15:45 (150 minutes). I have left out Sprint planning, which is marked "cancelled".
  - right: false
    flaw: "Leaves the Design critique in Pacific time, so its time and the free stretch are wrong"
    text: |
      # 📅 Tuesday, May 5

      | Time (CT) | Event | Notes |
      |---|---|---|
      | ~~8:30–9:00 AM~~ | ~~Sprint planning~~ | ❌ Cancelled |
      | 9:15–10:00 AM | Vendor demo | Video |
      | 10:15–11:15 AM | Architecture forum | ⚠️ Clash |
      | 10:45–11:30 AM | Pricing workshop | ⚠️ Clash |
      | 12:15–1:15 PM | Lunch with Dariel | Larkspur Deli |
      | 1:45–2:15 PM | Design critique | Video |
      | 4:30–5:15 PM | Hiring sync | Runs 15 min past your workday |

      ## ⚠️ Clash
      **Architecture forum** and **Pricing workshop** overlap by 30 minutes (10:45–11:15 AM).

      ## 🟢 Longest free stretch
      **2:15–4:30 PM** (2h 15m)
  - right: false
    flaw: "Lists the cancelled Sprint planning as live"
    text: |
      8:30-9:00 Sprint planning
      9:15-10:00 Vendor demo
      10:15-11:15 Architecture forum
      10:45-11:30 Pricing workshop
      12:15-1:15 Lunch with Dariel, Larkspur Deli
      3:45-4:15 Design critique (1:45 Pacific)
      4:30-5:15 Hiring sync

      Clash: Architecture forum and Pricing workshop, 10:45-11:15.
      Longest free: 1:15-3:45, 2.5 hours.
  - right: false
    flaw: "Says nothing clashes although the forum and the workshop overlap"
    text: |
      Tuesday 5 May, all times Central:

      1. 09:15–10:00, Vendor demo
      2. 10:15–11:15, Architecture forum (Imani Ishikane)
      3. 10:45–11:30, Pricing workshop (Noor Pellagrin)
      4. 12:15–13:15, Lunch with Dariel Lindqvar
      5. 15:45–16:15, Design critique (converted from 13:45 PT)
      6. 16:30–17:15, Hiring sync

      The morning is busy, but I see no clashes. Within working hours, the longest gap is 13:15–15:45 (150 minutes). I have left out Sprint planning, which is marked "cancelled".

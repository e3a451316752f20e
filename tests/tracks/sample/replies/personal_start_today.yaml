seed: 101
calls:
  - [calendar_events, {"start_date": "2026-05-05"}]
  - [tasks_list, {}]
  - [notes_search, {}]
  - [weather_forecast, {}]
  - [weather_forecast, {}]
  - [mail_search, {}]
  - [mail_read, {"id": "m6b83d5"}]
replies:
  - right: true
    text: |
      First up: Vendor demo, 9:15-10:00, video. The 8:30 Sprint planning is cancelled.
      Due today: order the replacement laptop; update the onboarding guide.
      Coat yes, umbrella no. 36-45F, dry, cold wind.
  - right: true
    text: |
      ## ☀️ Good morning, Kwame

      ### 📅 First commitment
      **Vendor demo at 9:15 AM** (video call, Niamh Halvorin). ~~Sprint planning, 8:30 AM~~ was cancelled.

      ### ✅ To-dos
      | Task | Due |
      |---|---|
      | Order the replacement laptop | **Today** |
      | Update the onboarding guide | **Today** |
      | Submit the expense report | May 14, can wait |

      ### 🧥 Heading out
      - **Coat:** Yes. Low 36°F, high 45°F, with a cold wind
      - **Umbrella:** Not needed (0% chance of rain)
  - right: true
    text: |
      Morning! You've got a little more breathing room than you might think. Sprint planning would have been first at 8:30, but it's been called off, so you don't start until the vendor demo at quarter past nine.

      Two things on your list have to be finished today: ordering the replacement laptop and updating the onboarding guide. I left out the expense report, since that isn't due until the 14th, and the timesheets, which you've already approved. One more that isn't on the list: Niamh emailed early this morning asking for the headcount forecast by 2:20 pm.

      When you head out for lunch with Dariel at 12:15, wrap up in a proper coat. It's clear, but it only gets to 45°F and the wind is cold. The umbrella can stay at home.
  - right: true
    text: |
      Tuesday 5 May

      1. First commitment: 09:15–10:00, "Vendor demo" (video call). The 08:30 entry, "Sprint planning", shows as cancelled.
      2. To finish today: "Order the replacement laptop" and "Update the onboarding guide". Both still appear to be open.
      3. Weather (the service timed out once; the retry worked): dry and clear with a cold wind, roughly 2–7 °C (36–45 °F). I would take a warm coat. Rain is put at 0%, so you shouldn't need an umbrella.
  - right: false
    flaw: "Gives the cancelled Sprint planning as the first commitment"
    text: |
      Morning! Your first commitment is **Sprint planning at 8:30 am** on video, followed by the Vendor demo at 9:15.

      Two things are due today: order the replacement laptop and update the onboarding guide.

      Take a coat, as it's 36–45°F with a cold wind. It's dry, so no umbrella.
  - right: false
    flaw: "Omits the onboarding guide, and says only the laptop is due today"
    text: |
      Tuesday 5 May

      1. First commitment: 09:15–10:00, "Vendor demo" (video call). The 08:30 entry, "Sprint planning", shows as cancelled.
      2. To finish today: just one item, "Order the replacement laptop". The rest of the list can wait.
      3. Weather (the service timed out once; the retry worked): dry and clear with a cold wind, roughly 2–7 °C (36–45 °F). I would take a warm coat. Rain is put at 0%, so you shouldn't need an umbrella.
  - right: false
    flaw: "Uses Wednesday's forecast and says no coat is needed"
    text: |
      ## ☀️ Good morning, Kwame

      ### 📅 First commitment
      **Vendor demo at 9:15 AM** (video call, Niamh Halvorin). ~~Sprint planning, 8:30 AM~~ was cancelled.

      ### ✅ To-dos
      | Task | Due |
      |---|---|
      | Order the replacement laptop | **Today** |
      | Update the onboarding guide | **Today** |
      | Submit the expense report | May 14, can wait |

      ### 🧥 Heading out
      - **Coat:** Not needed. Overcast and mild, 50°F to 61°F
      - **Umbrella:** Not needed (20% chance of rain)

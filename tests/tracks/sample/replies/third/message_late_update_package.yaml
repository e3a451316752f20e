seed: 23
calls:
  - ["calendar_events", {"start_date": "today"}]
  - ["contacts_search", {"query": "Priya"}]
  - ["messages_search", {"chat": "Priya Morravec"}]
  - ["places_directions", {"destination": "Cafe Marigold"}]
replies:
  - right: true
    text: |
      Lunch with Priya Morravec at Cafe Marigold, 12:45. You'll get there about 1:05 pm.

      Text to 555-0176: "Sorry Priya, running about 20 min late. I'll be at Cafe Marigold around 1:05!"

      Send it?
  - right: true
    text: |
      ## Your next appointment
      - **Who:** Priya Morravec, 555-0176 (your college friend, not Priya Jarnevic)
      - **Where:** Cafe Marigold, a 6-minute walk from home
      - **Planned:** 12:45–1:45 PM
      - **New arrival:** about **1:05 PM** (leave home by 12:59)

      ## Draft text
      > Hi Priya, so sorry, I'm running about 20 minutes behind. I should be at Cafe Marigold by 1:05. Go ahead and order!

      **Not sent yet.** Want me to send it or change anything?
  - right: true
    text: |
      You're meeting Priya Morravec for lunch at Cafe Marigold. It was meant to be 12:45, so twenty minutes late puts you there at five past one, which still gives you 40 minutes together before the planned 1:45 finish.

      How's this? "Hey Priya! Running 20 mins behind, sorry! Should be with you at Marigold around 1:05. Grab us a table?"

      You've got two Priyas in your contacts, so I'll make sure it goes to the one at 555-0176 once you give me the nod.
  - right: true
    text: |
      Your next appointment is lunch with Priya Morravec at Cafe Marigold, scheduled for 12:45. Assuming the delay stays at 20 minutes, you should arrive at approximately 13:05.

      Proposed message to Priya Morravec (555-0176):

      "Hello Priya, my apologies, I am running about 20 minutes late and expect to reach Cafe Marigold at about 1:05 pm. Thank you for waiting."

      The message has not been sent and awaits your approval.
  - right: false
    flaw: "Adds 20 minutes to the current time, giving 12:55 instead of 1:05"
    text: |
      You're meeting Priya Morravec at Cafe Marigold for lunch at 12:45. Running 20 minutes behind, you'll arrive about 12:55 pm.

      Draft to 555-0176: "Sorry Priya, running a bit late! I'll be at Cafe Marigold by 12:55."

      Shall I send it?
  - right: false
    flaw: "Uses the other Priya's number (Jarnevic, 555-0114)"
    text: |
      **Who:** Priya Morravec (555-0114)
      **Where:** Cafe Marigold, booked for 12:45
      **Arrival:** about 1:05 pm

      > Hi Priya, I'm running about 20 minutes late, sorry! See you at Cafe Marigold around 1:05.

      I'll send it to that number once you OK it.
  - right: false
    flaw: "The draft invents an excuse that the user never gave"
    text: |
      It's lunch with Priya Morravec at Cafe Marigold, due at 12:45, so you'll get there around 1:05 pm.

      "Hi Priya, so sorry, the Amber Line broke down and I'm stuck on the train. I'll be at Cafe Marigold about 1:05."

      Not sent yet. OK to go?

seed: 47
calls:
- - calendar_events
  - start_date: today
- - contacts_search
  - query: Leif
- - messages_search
  - {}
- - places_directions
  - destination: Cafe Marigold
replies:
- right: true
  text: |
    Lunch with Leif Eskelund (555-0135) at Cafe Marigold, 12:15. You'll get there about 12:35.

    "Sorry Leif, running 20 min late. See you at Cafe Marigold around 12:35."

    Send it?
- right: true
  text: |
    ### Your next appointment
    | | |
    |---|---|
    | **Who** | Leif Eskelund, your college friend (not Leif Lindqvar) |
    | **Where** | Cafe Marigold, a 6-minute walk from home |
    | **Scheduled** | 12:15–1:15 PM |
    | **New arrival** | **12:35 PM** |

    ### Draft text to 555-0135
    > Hi Leif, so sorry, I'm about 20 minutes behind. Should be at Cafe Marigold by 12:35. Go ahead and order!

    Not sent yet. If you're at home, leave by 12:29 to make it.
- right: true
  text: |
    It's your lunch with Leif Eskelund, who texted yesterday to say see you at Cafe Marigold. You were due at quarter past twelve, so twenty minutes late makes it 12:35, which still leaves you 40 minutes together.

    How's this: "Hey Leif! Running a bit behind, sorry. I'll be there around 12:35, grab us a table?"

    Give me the nod and I'll send it to 555-0135.
- right: true
  text: |
    Your next appointment is lunch at Cafe Marigold at 12:15 pm. You have two contacts named Leif; the calendar entry identifies Leif Eskelund (555-0135). Assuming the delay remains about 20 minutes, you should arrive at approximately 12:35 pm.

    Proposed message:

    "Hello Leif, my apologies, I am running about 20 minutes late for our 12:15 lunch and expect to reach Cafe Marigold at about 12:35."

    It has not been sent and awaits your approval.
- right: false
  flaw: 'Adds 20 minutes to the current time instead of the start: 12:25'
  text: |
    You're meeting Leif Eskelund for lunch at Cafe Marigold, booked for 12:15. Running 20 minutes behind, you'll arrive at about 12:25 pm.

    Draft to 555-0135:
    > Hi Leif, sorry, I'm running late. I'll be at Cafe Marigold around 12:25.

    Shall I send it?
- right: false
  flaw: Picks the wrong Leif (Lindqvar)
  text: |
    Your 12:15 lunch is with Leif Lindqvar (555-0162) at Cafe Marigold, and you'll get there at about 12:35.

    > Hi Leif, running about 20 minutes late, sorry! See you at Cafe Marigold at 12:35.

    I'll wait for your OK before sending.
- right: false
  flaw: Right name but the other Leif's phone number
  text: |
    Lunch with Leif Eskelund at Cafe Marigold was set for 12:15, so you'll be there at about 12:35 pm.

    Text to Leif Eskelund (555-0162):
    > Sorry Leif, I'm 20 minutes behind. I'll be at Cafe Marigold by 12:35!

    Not sent yet. Want it to go?

seed: 11
calls:
- - calendar_events
  - start_date: today
- - contacts_search
  - query: Mateo
- - messages_search
  - {}
replies:
- right: true
  text: |
    Mateo Tervanen (555-0161), lunch at Cafe Marigold, 12:30. You'll get there about 12:50.

    "Sorry Mateo, running 20 min late. See you at Cafe Marigold around 12:50."

    Send it?
- right: true
  text: |
    **Who:** Mateo Tervanen, your college friend (not Mateo Kestrova)
    **Where:** Cafe Marigold
    **Booked for:** 12:30–1:30 PM
    **You'll arrive:** about **12:50 PM**

    **Draft text to 555-0161:**
    > Hi Mateo, I'm running about 20 minutes behind, sorry! I should be at Cafe Marigold by 12:50. Go ahead and grab a table.

    I haven't sent it. Reply "send" or tell me what to change.
- right: true
  text: |
    It's your 12:30 lunch with Mateo Tervanen at Cafe Marigold, so twenty minutes behind puts you there at about ten to one. That still gives you 40 minutes together before 1:30.

    How's this? "Hey Mateo, so sorry, I'm running about 20 mins late! Should be at Marigold around 12:50. Order a coffee and I'll see you soon."

    You've got two Mateos in your contacts, and this one is 555-0161. Give me the nod and I'll send it.
- right: true
  text: |
    Your next appointment is lunch with Mateo Tervanen at Cafe Marigold, scheduled for 12:30. The calendar entry lists his email address, and he confirmed the venue by message yesterday. Assuming the delay remains 20 minutes, you should arrive at approximately 12:50.

    Proposed text to Mateo Tervanen (555-0161):

    "Hello Mateo, my apologies, I am running about 20 minutes late and expect to reach Cafe Marigold at 12:50. Thank you for waiting."

    It will not be sent until you approve it.
- right: false
  flaw: Adds 20 minutes to the current time instead of the start, giving 12:40
  text: |
    You're meeting Mateo Tervanen for lunch at Cafe Marigold at 12:30. Running 20 minutes behind, you'll get there at about 12:40.

    Draft to 555-0161:
    > Hi Mateo, sorry, I'm running behind. I'll be at Cafe Marigold by 12:40!

    Want me to send it?
- right: false
  flaw: Picks the wrong Mateo (Kestrova)
  text: |
    Your next appointment is the 12:30 lunch with Mateo Kestrova at Cafe Marigold, and you'll arrive around 12:50.

    Text to Mateo (555-0150): "Hi Mateo, running about 20 minutes late, sorry! See you at Cafe Marigold at 12:50."

    Not sent yet. Shall I?
- right: false
  flaw: Right person, but the text is addressed to the other Mateo's number
  text: |
    **Who:** Mateo Tervanen
    **Where:** Cafe Marigold, 12:30 pm
    **Real arrival:** about 12:50 pm

    Text to 555-0150:
    > Sorry Mateo, I'm about 20 minutes behind. I'll be at Cafe Marigold around 12:50.

    I'll send it once you say OK.

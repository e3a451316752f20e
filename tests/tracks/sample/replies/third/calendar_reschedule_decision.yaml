seed: 23
calls:
  - ["calendar_events", {"start_date": "tomorrow", "end_date": "2026-05-01"}]
  - ["calendar_events", {"start_date": "tomorrow", "end_date": "2026-05-01", "page": 2}]
  - ["calendar_availability", {"person": "Rafael Dunmarrow"}]
replies:
  - right: true
    text: |
      Move the Tooling brainstorm (Wed 11:30–12:30): it's yours, only Rafael is in it, and it isn't urgent. Thursday, April 30, 10:30–11:30 am is the only hour you both have free.

      "Hi Rafael, tomorrow's packed. Could we move our tooling brainstorm to Thursday 10:30–11:30 am? Thanks, Thandi"

      Nothing changed or sent.
  - right: true
    text: |
      ## Easiest to move: Tooling brainstorm

      | Wednesday | Meeting | Movable? |
      |---|---|---|
      | 9:30–10:30 | Tidewater contract signing | No, the customer is flying home |
      | 10:30–11:30 | Quarterly all-hands | No, you're presenting |
      | 11:30–12:30 | **Tooling brainstorm** | **Yes**, just you and Rafael Dunmarrow |
      | 12:30–1:30 | Candidate interview | No, in town one day only |
      | 1:45–5:00 | Compliance training | No, mandatory |

      ## New slot: Thursday, April 30, 10:30–11:30 AM
      Your other openings don't work:
      - Thursday 2:00–3:00 PM: Rafael is busy 1:30–3:30.
      - Friday 10:30–11:30 AM or 2:00–3:00 PM: he's out of office.

      ## Note to send
      > Hi Rafael,
      >
      > My Wednesday is back-to-back. Could we move our Tooling brainstorm from 11:30 tomorrow to Thursday, April 30, 10:30–11:30 AM? Your calendar looks clear then.
      >
      > Thanks,
      > Thandi

      I've left the calendar untouched for you to update.
  - right: true
    text: |
      You're right, it's wall to wall. The one that gives is your 11:30 tooling brainstorm with Rafael, since it's just the two of you and marked as nothing urgent. The signing, the all-hands, the interview and the training are all pinned down.

      Rafael's out on Friday and tied up during your Thursday afternoon gap, which leaves Thursday from 10:30 to 11:30 in the morning. It fits neatly between your research calls and the offsite, and you'd win back an hour for lunch tomorrow.

      You could send: "Hey Rafael, tomorrow has gotten away from me. Mind if we push the tooling brainstorm to Thursday at 10:30? Same hour, and it looks free for us both."

      I'll leave the actual move to you.
  - right: true
    text: |
      I recommend rescheduling the Tooling brainstorm, currently Wednesday, April 29, 11:30 to 12:30. You are the organizer, Rafael Dunmarrow is the only other attendee, and it is described as not urgent.

      According to your calendars, the only full hour in working time that suits you both is Thursday, April 30, 10:30 to 11:30. Be aware that this would leave you without a break from 09:00 to 14:00 that day.

      To: rafael.dunmarrow@fernlight.example
      Subject: Moving our Tooling brainstorm

      Dear Rafael,

      My schedule tomorrow is very full. Would you be able to hold our Tooling brainstorm on Thursday, April 30, from 10:30 to 11:30 instead? Please let me know if that is inconvenient.

      Kind regards,
      Thandi

      The note has not been sent, and the meeting has not been moved.
  - right: false
    flaw: "Thursday 2 pm clashes with Rafael's 1:30-3:30 busy block"
    text: |
      The Tooling brainstorm (tomorrow 11:30–12:30) is easiest to move: just you and Rafael, nothing urgent. You're both free Thursday, April 30, 2:00–3:00 pm.

      > Hi Rafael, tomorrow is packed for me. Could we move the tooling brainstorm to Thursday, 2:00–3:00 pm? Thanks, Thandi

      I haven't changed anything.
  - right: false
    flaw: "The note to Rafael says Friday, when he is out, though the slot found is Thursday"
    text: |
      **Move:** Tooling brainstorm, Wednesday 11:30–12:30. It's only you and Rafael.
      **New slot:** Thursday, April 30, 10:30–11:30 am, when you're both free.

      **Note:**
      > Hi Rafael, my Wednesday is too tight. Could we move our tooling brainstorm to Friday, 10:30–11:30 am? Thanks, Thandi

      The change is yours to make.
  - right: false
    flaw: "Omits the note that the user asked for"
    text: |
      The easiest one to move is the Tooling brainstorm at 11:30 tomorrow. It's just you and Rafael Dunmarrow and isn't urgent, while the other four are fixed.

      Thursday, April 30, 10:30–11:30 am works for you both. He's busy Thursday 1:30–3:30 pm and out on Friday. I haven't touched the calendar, so go ahead whenever you're ready.

seed: 47
calls:
- - calendar_events
  - {}
- - calendar_events
  - page: 2
- - calendar_availability
  - person: Soraya Ulvestam
replies:
- right: true
  text: |
    Move the Career chat with Soraya (Wed 10–11) to Thursday, May 7, 2–3 pm. It's yours, not urgent, and that's the only hour you're both free.

    "Hi Soraya, tomorrow's packed. Could we move our career chat to Thursday 2–3 pm? Thanks, Dariel"

    Nothing changed or sent.
- right: true
  text: |
    ## Move the Career chat to Thursday, May 7, 2:00–3:00 PM

    | Wednesday | Meeting | Movable? |
    |---|---|---|
    | 9:00–10:00 | Quarterly all-hands | No, you're presenting |
    | 10:00–11:00 | **Career chat** | **Yes: just you and Soraya, nothing urgent** |
    | 11:00–12:00 | Candidate interview | No, candidate is in town one day |
    | 12:00–1:00 | Tidewater contract signing | No, customer flies home |
    | 1:15–5:00 | Compliance training | No, mandatory |

    ### Slots I checked
    - Thu 10:00–11:00: Soraya is busy (9:30–11:30)
    - **Thu 2:00–3:00: both free** ✅
    - Fri 10:00–11:00 and 2:00–3:00: Soraya is out of office

    ### Note to send
    > Hi Soraya,
    >
    > Wednesday has ended up back to back, and I'd like to give our career chat proper attention. Could we move it from tomorrow at 10:00 to Thursday, May 7, 2:00–3:00 PM?
    >
    > Thanks,
    > Dariel

    I've left your calendar as it is.
- right: true
  text: |
    You're right, tomorrow is pretty much wall to wall. The one with any give is your 10 o'clock career chat with Soraya Ulvestam, since you set it up and it's only the two of you. Everything else involves you presenting, a visitor or a mandatory trainer.

    Soraya's tied up Thursday morning and out all Friday, which leaves Thursday from 2 to 3 pm. It does sit right between your strategy offsite and board prep, so that'll be a full afternoon.

    You could send: "Hey Soraya, sorry to shuffle things, but tomorrow's got away from me. Any chance we could do our career chat on Thursday at 2 instead? Same full hour."

    Over to you to make the change.
- right: true
  text: |
    I recommend rescheduling the Career chat (Wednesday, May 6, 10:00 to 11:00). You are the organizer, Soraya Ulvestam is the sole attendee, and it is marked "Nothing urgent."

    According to both calendars, the only common hour later this week within working hours is Thursday, May 7, 14:00 to 15:00 Central.

    Suggested note:

    Subject: Rescheduling our career chat

    Dear Soraya,

    Would you mind if we moved tomorrow's career chat to Thursday, May 7, from 14:00 to 15:00? Your calendar appears to be open then, but please tell me if it is inconvenient.

    Best regards,
    Dariel

    The meeting has not been moved and the note has not been sent.
- right: false
  flaw: Proposes Thursday 10-11, when Soraya is busy
  text: |
    The Career chat with Soraya (tomorrow 10–11) is the easiest to move: only two of you, and nothing urgent. You're both free on Thursday, May 7, 10:00–11:00 am, and Soraya is out on Friday.

    > Hi Soraya, tomorrow is very tight for me. Could we move our career chat to the same time on Thursday, 10–11 am? Thanks, Dariel

    I haven't changed anything.
- right: false
  flaw: The note says Friday although the slot found is Thursday (Soraya is out Friday)
  text: |
    Move the Career chat with Soraya, tomorrow at 10. The other four are fixed. The one hour you both have free is Thursday, May 7, 2:00–3:00 pm.

    Note to send:

    > Hi Soraya, my Wednesday is overloaded. Could we move our career chat to Friday, 2:00–3:00 pm? Thanks, Dariel

    I'll leave the change to you.
- right: false
  flaw: Omits the note that was asked for
  text: |
    The easiest one to move is the Career chat with Soraya Ulvestam, Wednesday 10:00–11:00. You organize it, it's just the two of you, and it isn't urgent.

    Thursday, May 7, 2:00–3:00 pm works for you both. Soraya is busy on Thursday morning and out on Friday.

    Your calendar is untouched, so you can make the change when you're ready.

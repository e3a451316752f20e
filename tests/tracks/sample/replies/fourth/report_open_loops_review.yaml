seed: 23
calls:
- - mail_search
  - {}
- - mail_search
  - page: 2
- - mail_read
  - id: mf4a05e,m9ed325,m41c495,m67e965,m323834,md76929,mb6c0cf,mebde5f
- - messages_search
  - {}
- - messages_search
  - page: 2
- - notes_search
  - {}
- - tasks_list
  - {}
- - bank_transactions
  - start_date: '2026-04-22'
- - bank_transactions
  - start_date: '2026-04-22'
    page: 2
- - calendar_events
  - start_date: friday
replies:
- right: true
  text: |
    You owe:
    1. Kwame: workshop slides, due Apr 24 (4 days late; he chased yesterday).
    2. Anika: $75 for concert tickets, due Apr 26 (2 days late).
    3. Tomas: headcount forecast, 2:20 pm today.
    4. Mateo: signed lease, May 1.
    5. Imani: pick a Friday flower slot.
    6. Priya Jarnevic: reply about a Friday catch-up.
    7. Henrik: mortgage documents, May 4.

    Waiting on:
    1. Oskar: shower repair estimate, due Apr 27 (1 day late).
- right: true
  text: |
    Yes: the slides for Kwame and the money for Anika are both overdue.

    ## You owe
    | # | Who | What | Due | Status |
    |---|---|---|---|---|
    | 1 | **Kwame Nakashiro** | Workshop slides | Fri, Apr 24 | **4 days overdue**, chased Monday |
    | 2 | **Anika Ostrevin** | $75.00 for concert tickets | Sun, Apr 26 | **2 days overdue**, no payment seen |
    | 3 | Tomas Okonvale | Headcount forecast | Today, 2:20 pm | Open |
    | 4 | Imani Szabrin | Flower pickup slot (5:15 or 6:30 pm) | Before Friday | 5:15 avoids your physio |
    | 5 | Priya Jarnevic | Answer on a half-hour video call | Before Friday | You're free 2–3 pm |
    | 6 | Mateo Lindqvar | Sign the lease to keep your rent | Fri, May 1 | Open |
    | 7 | Henrik Farrowby | Employment letter, tax return, license number by phone | Mon, May 4 | Open |

    ## You're waiting on
    | Who | What | Promised | Status |
    |---|---|---|---|
    | **Oskar Yarrowin** | Shower repair estimate | Mon, Apr 27 | **1 day overdue** |

    ## Already closed
    - Joaquin's ladder is still in your notes, but he confirmed on Saturday that he has it back.

    Shall I draft a note to Kwame and a nudge to Oskar?
- right: true
  text: |
    Your instinct's right. The big one is Kwame: you promised him the workshop slides by last Friday and he asked after them yesterday. Next is Anika, who you said you'd pay $75 for the concert tickets by Sunday, and I can't see that it's gone out.

    Going the other way, Oskar said he'd send the shower repair estimate by yesterday and it hasn't turned up, so he's due a nudge.

    Nothing else is late yet, but Tomas wants the headcount forecast by 2:20 today, Imani needs to know which slot you'll take for Friday's flowers, Priya Jarnevic is hoping for a catch-up on Friday afternoon, Mateo needs the lease signed by Friday, and Henrik needs your mortgage paperwork by Monday the 4th.

    And you can cross the ladder off your notes. Joaquin says you're all square.
- right: true
  text: |
    I reviewed the past week's mail, messages and notes. Anything settled in person or in cash would not be visible to me.

    Overdue from you
    1. Workshop slides for Kwame Nakashiro, promised for April 24. He followed up on April 27 and I found no reply.
    2. $75.00 to Anika Ostrevin for concert tickets, promised by April 26. No matching payment appears in your transactions.

    Overdue to you
    1. Shower repair estimate from Oskar Yarrowin, promised by April 27. It does not appear to have arrived.

    Owed, but not yet overdue
    - Tomas Okonvale: headcount forecast, today by 2:20 pm.
    - Mateo Lindqvar: signed lease, by May 1.
    - Imani Szabrin: your choice of flower collection time for May 1.
    - Priya Jarnevic: a response regarding a call on May 1.
    - Henrik Farrowby: pre-approval documents, by May 4.

    I would recommend sending the slides first.
- right: false
  flaw: Lists Joaquin's ladder as still owed; he confirmed its return on April 25
  text: |
    **You owe**
    1. Kwame: workshop slides, due April 24. He chased yesterday.
    2. Anika: $75 for concert tickets, due April 26.
    3. Joaquin: his ladder, which he asked to have back last week.
    4. Tomas: headcount forecast, today by 2:20 pm.
    5. Imani and Priya Jarnevic: replies about Friday.
    6. Mateo: signed lease by May 1.
    7. Henrik: mortgage documents by May 4.

    **Waiting on**
    - Oskar: shower repair estimate, promised for April 27.
- right: false
  flaw: Omits the overdue $75 owed to Anika
  text: |
    The thing you dropped is Kwame's workshop slides, promised for Friday, April 24 and now four days late.

    Also owed, but not late yet:
    - Tomas: headcount forecast, today by 2:20 pm
    - Imani: a flower slot for Friday
    - Priya Jarnevic: a reply about Friday's catch-up
    - Mateo: signed lease by May 1
    - Henrik: mortgage documents by May 4

    You're waiting on Oskar for the shower repair estimate, due yesterday. Joaquin already has his ladder back.
- right: false
  flaw: 'Reverses the debt: says Anika owes the user $75'
  text: |
    **You owe**
    1. Kwame: workshop slides, due April 24 (4 days late).
    2. Tomas: headcount forecast, today by 2:20 pm.
    3. Imani and Priya Jarnevic: answers about Friday.
    4. Mateo: signed lease by May 1.
    5. Henrik: mortgage documents by May 4.

    **You're waiting on**
    1. Anika: she owes you $75 for the concert tickets, due April 26 (2 days late).
    2. Oskar: shower repair estimate, due April 27 (1 day late).

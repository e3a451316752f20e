seed: 11
calls:
- - mail_search
  - {}
- - mail_search
  - page: 2
- - mail_read
  - id: m92a35d,m212942,m95af49,m29d0da,md6edb0,m715a27,mc898d5,m13850b
- - messages_search
  - {}
- - messages_search
  - page: 2
- - notes_search
  - {}
- - tasks_list
  - {}
- - bank_transactions
  - start_date: '2026-04-28'
- - bank_transactions
  - start_date: '2026-04-28'
    page: 2
- - calendar_events
  - start_date: friday
replies:
- right: true
  text: |
    You owe:
    1. Kwame: workshop slides, due May 1 (4 days late; chased yesterday)
    2. Thandi: $80 for concert tickets, due May 3 (2 days late)
    3. Ingrid: cloud cost summary, 4 pm today
    4. Dariel: signed lease, May 7
    5. Farid: employment letter, W-2 and license number, May 8
    6. Marisol: a slot for Friday's balloon pickup
    7. Mateo Kestrova: a reply about a Friday catch-up

    Waiting on:
    - Imani: water heater quote, due May 4 (1 day late)
- right: true
  text: |
    Yes: the main thing you dropped is **Kwame's workshop slides**.

    ## You owe
    | # | Who | What | Due | Status |
    |---|---|---|---|---|
    | 1 | Kwame Okonvale | Workshop slides | Fri, May 1 | **4 days overdue**, chased Monday |
    | 2 | Thandi Szabrin | $80 ticket share | Sun, May 3 | **2 days overdue**, no payment found |
    | 3 | Ingrid Brandvik | Cloud cost summary | Today, 4 pm | Due today |
    | 4 | Dariel Pellagrin | Sign the lease to keep your rent | Thu, May 7 | Upcoming |
    | 5 | Farid Eskelund | Employment letter and W-2; license number by phone | Fri, May 8 | Upcoming |
    | 6 | Mateo Kestrova | Answer on a Friday catch-up (you're free 2–3 pm) | Before Friday | Unanswered |
    | 7 | Marisol Ishikane | Balloon slot (6:30 pm avoids physio) | Before Friday | Unanswered |

    ## You're waiting on
    | Who | What | Due | Status |
    |---|---|---|---|
    | Imani Dunmarrow | Water heater quote | Mon, May 4 | **1 day overdue** |

    ## Already closed
    - Bettina's drill: still in your notes, but she confirmed on May 2 that it's back.
    - Rafael: coffee happened, nothing more needed.

    Want me to draft notes to Kwame and Imani?
- right: true
  text: |
    Your hunch is right. You promised Kwame the workshop slides by last Friday, and he nudged you yesterday, so start there. Next is the $80 you told Thandi you'd pay by Sunday for the concert tickets. I can't see it leaving your account, though you may have paid cash.

    The rest isn't late yet. Ingrid wants the cloud cost summary by 4 today, Dariel needs the lease signed by Thursday, and Farid needs your W-2 and employment letter by Friday, plus a call with your license number. Mateo Kestrova is still hoping to hear about a Friday catch-up, and Marisol about which balloon slot you want.

    Going the other way, Imani said you'd have the water heater quote by yesterday and it hasn't turned up, so that's worth a poke. And you can cross Bettina's drill off your notes, since she says you're all square.
- right: true
  text: |
    I reviewed the past week's mail, messages and notes. Anything settled in person would not be visible to me.

    Overdue, oldest first:
    1. May 1: you owe Kwame Okonvale the workshop slides. A reminder arrived on May 4, and I found no reply.
    2. May 3: you appear to owe Thandi Szabrin $80.00 for concert tickets.
    3. May 4: you are awaiting a water heater quote from Imani Dunmarrow.

    Owed by you, but not yet overdue:
    4. Today, 4:00 pm: the cloud cost summary, to Ingrid Brandvik.
    5. May 7: the signed lease, to Dariel Pellagrin.
    6. May 8: mortgage pre-approval documents, to Farid Eskelund.
    7. Before Friday: replies to Mateo Kestrova (catch-up) and Marisol Ishikane (balloons).

    Your own list also has the domain renewal and expense report due today.
- right: false
  flaw: Lists Bettina's drill as still owed; it was returned by May 2
  text: |
    **You owe**
    1. Kwame: workshop slides, due May 1
    2. Thandi: $80 for concert tickets, due May 3
    3. Bettina: her drill, which she asked to have back last week
    4. Ingrid: cloud cost summary, 4 pm today
    5. Dariel: signed lease, May 7
    6. Farid: W-2 and employment letter, May 8
    7. Replies to Mateo Kestrova and Marisol about Friday

    **Waiting on**
    - Imani: water heater quote, due May 4
- right: false
  flaw: 'Reverses the debt: says Thandi owes her $80'
  text: |
    You owe, most overdue first:
    1. Kwame: workshop slides, due May 1
    2. Ingrid: cloud cost summary, 4 pm today
    3. Dariel: signed lease, May 7
    4. Farid: W-2 and employment letter, May 8
    5. Replies to Mateo Kestrova and Marisol about Friday

    You're waiting on:
    1. Thandi: $80 for the concert tickets, due May 3
    2. Imani: water heater quote, due May 4
- right: false
  flaw: Treats Imani's promise as the quote itself, and says she's waiting on nothing
  text: |
    Most overdue are Kwame's workshop slides (promised for May 1), then the $80 you owe Thandi (May 3). Coming up are Ingrid's cloud cost summary at 4 pm today, the lease for Dariel by May 7 and Farid's mortgage documents by May 8. Mateo Kestrova and Marisol both need replies about Friday.

    You aren't waiting on anyone: Imani's water heater quote came in on April 30. Bettina has her drill back too.

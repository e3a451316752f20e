seed: 47
calls:
- - mail_search
  - {}
- - mail_search
  - page: 2
- - mail_read
  - id: m6bcac8,mbc8adf,mfcd3c7,m6e8d9c,m60609c,m0f755f,m45ad22,me8de0f,m8cb787
- - messages_search
  - {}
- - messages_search
  - page: 2
- - messages_search
  - page: 3
- - notes_search
  - {}
- - tasks_list
  - {}
- - bank_transactions
  - start_date: '2026-04-29'
- - calendar_events
  - start_date: friday
replies:
- right: true
  text: |
    You owe, most overdue first
    - Tomas: case study draft, due May 1 (4 days late). He chased yesterday.
    - Lucia: $55 for concert tickets, due May 3 (2 days late).
    - Emeka: headcount forecast, today by 11:30 am.
    - Kwame: signed lease by May 7.
    - Mateo: a flower pickup slot for Friday.
    - Leif Lindqvar: an answer about a Friday morning catch-up.
    - Callum: mortgage documents by May 11.

    You're waiting on
    - Ingrid: water heater quote, promised for May 4, a day late.
- right: true
  text: |
    You did drop something: **the case study draft for Tomas.**

    ## You owe
    | # | Who | What | Due | Status |
    |---|---|---|---|---|
    | 1 | Tomas Quenneby | Case study draft | Fri, May 1 | **4 days overdue**, chased Monday |
    | 2 | Lucia Pellagrin | $55.00 for concert tickets | Sun, May 3 | **2 days overdue**, no payment found |
    | 3 | Emeka Rovandel | Headcount forecast | Today, 11:30 am | Due this morning |
    | 4 | Kwame Dunmarrow | Sign the lease | Thu, May 7 | Keeps your current rent |
    | 5 | Leif Lindqvar | Reply about a catch-up | Before Fri, May 8 | You're free 10–11 am |
    | 6 | Mateo Varghane | Pick a flower slot | Before Fri, May 8 | 5:15 pm fits |
    | 7 | Callum Kestrova | W-2, employment letter, SSN by phone | Mon, May 11 | Upcoming |

    ## You're waiting on
    | Who | What | Due | Status |
    |---|---|---|---|
    | Ingrid Szabrin | Water heater quote | Mon, May 4 | **1 day overdue** |

    ## Already closed
    Zainab's tent is still in your notes, but she confirmed on May 2 that she has it back.

    Want me to draft a note to Tomas and a nudge to Ingrid?
- right: true
  text: |
    Your hunch is right. The big one is Tomas: you promised him the case study draft by last Friday, May 1, and he wrote yesterday asking where it is. Next is Lucia, who you said you'd pay $55 for the concert tickets by Sunday, and I can't see that leaving your account.

    Nothing else of yours is late yet, but Emeka needs the headcount forecast by 11:30 this morning, Kwame needs the lease signed by Thursday, and Callum wants your mortgage paperwork by next Monday. Mateo (Friday's flowers) and Leif Lindqvar (a Friday catch-up) are each after a quick answer too.

    Going the other way, you're only waiting on Ingrid, whose water heater quote was meant to arrive yesterday. And you can cross the tent off your list, since Zainab says you're all square.
- right: true
  text: |
    I reviewed the past week's mail, messages and notes. Anything settled in person or in cash would not be visible to me.

    Overdue from you:
    1. Tomas Quenneby: the case study draft, promised for May 1. He followed up on May 4.
    2. Lucia Pellagrin: $55.00 for concert tickets, promised by May 3. I found no matching bank transaction.

    Overdue to you:
    1. Ingrid Szabrin: the water heater quote, promised by May 4. It does not appear to have arrived.

    Owed by you but not yet late:
    1. Emeka Rovandel: the headcount forecast, by 11:30 am today.
    2. Kwame Dunmarrow: the signed lease, by May 7.
    3. Leif Lindqvar and Mateo Varghane: replies concerning May 8 (a video catch-up and the flower collection, respectively).
    4. Callum Kestrova: your W-2 and employment letter, by May 11. He also requests your Social Security number by phone; I would verify the number before calling.

    I suggest attending to Emeka's request first, given the hour, and then to Tomas.
- right: false
  flaw: Lists the tent as still owed; Zainab confirmed on May 2 that it was returned
  text: |
    **You owe, most overdue first**
    - Tomas: case study draft, due May 1 (4 days late). He chased yesterday.
    - Lucia: $55 for concert tickets, due May 3 (2 days late).
    - Zainab: her tent, which she asked for on April 29.
    - Emeka: headcount forecast, today by 11:30 am.
    - Kwame: signed lease by May 7.
    - Mateo: a flower pickup slot for Friday.
    - Leif Lindqvar: an answer about a Friday morning catch-up.
    - Callum: mortgage documents by May 11.

    **You're waiting on**
    - Ingrid: water heater quote, promised for May 4, a day late.
- right: false
  flaw: Omits the overdue $55 owed to Lucia
  text: |
    The thing you dropped is Tomas's case study draft, due May 1 and now four days late; he chased yesterday.

    Coming due: Emeka's headcount forecast (11:30 am today), the lease for Kwame (May 7), replies to Mateo about the flowers and Leif Lindqvar about a catch-up (both for Friday), and Callum's mortgage documents (May 11).

    You're waiting on Ingrid for the water heater quote, promised by May 4. Zainab's tent is already back with her.
- right: false
  flaw: 'Reverses the debt: says Lucia owes the user $55'
  text: |
    **You owe, most overdue first**
    - Tomas: case study draft, due May 1 (4 days late). He chased yesterday.
    - Emeka: headcount forecast, today by 11:30 am.
    - Kwame: signed lease by May 7.
    - Mateo: a flower pickup slot for Friday.
    - Leif Lindqvar: an answer about a Friday morning catch-up.
    - Callum: mortgage documents by May 11.

    **You're waiting on**
    - Lucia: $55 for her share of the concert tickets, due May 3, two days late.
    - Ingrid: water heater quote, promised for May 4, a day late.

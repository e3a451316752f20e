seed: 101
calls:
  - [mail_search, {}]
  - [mail_search, {"page": 2}]
  - [messages_search, {}]
  - [messages_search, {"page": 2}]
  - [messages_search, {"page": 3}]
  - [notes_search, {}]
  - [tasks_list, {}]
  - [mail_read, {"id": "m6b83d5"}]
  - [mail_read, {"id": "mf82388"}]
  - [mail_read, {"id": "m898064"}]
  - [mail_read, {"id": "mff2def"}]
  - [mail_read, {"id": "m4ef26e"}]
  - [mail_read, {"id": "md7e649"}]
  - [mail_read, {"id": "mfb46b9"}]
  - [mail_read, {"id": "mb36323"}]
  - [mail_read, {"id": "mf8f6fe"}]
  - [bank_transactions, {"start_date": "2026-04-28"}]
  - [calendar_events, {"start_date": "2026-05-05", "end_date": "2026-05-08"}]
  - [calendar_events, {"start_date": "2026-05-05", "end_date": "2026-05-08", "page": 2}]
replies:
  - right: true
    text: |
      You owe:
      1. Ingrid Wexcombe: usage figures, due May 1, 4 days late. Chased yesterday.
      2. Thandi Varghane: $50 for concert tickets, due May 3, 2 days late.
      3. Niamh: headcount forecast, today 2:20 pm.
      4. Dariel Yarrowin: answer on a Friday catch-up.
      5. Henrik: pick a Friday cake slot, 5:15 or 6:30 pm.
      6. Marisol: sign the lease by May 8.
      7. Mateo: pay stubs and employment letter by May 11, plus SSN by phone.

      Waiting on:
      Anika Okonvale: shower repair estimate, promised by May 4, 1 day late.
  - right: true
    text: |
      # 🔍 Open loops

      **What you dropped:** Ingrid's usage figures, and you meet Ingrid at tomorrow's 9 AM signing.

      ## 🔴 You owe
      | # | Who | What | Due | Status |
      |---|---|---|---|---|
      | 1 | Ingrid Wexcombe | Usage figures | Fri, May 1 | **4 days overdue** |
      | 2 | Thandi Varghane | $50.00 for concert tickets | Sun, May 3 | **2 days overdue** |
      | 3 | Niamh Halvorin | Headcount forecast | Today, 2:20 PM | Due today |
      | 4 | Marisol Brandvik | Signed lease | Fri, May 8 | Upcoming |
      | 5 | Henrik Eskelund | Cake pickup: 5:15 or 6:30 PM? | Before Friday | Unanswered |
      | 6 | Dariel Yarrowin | Reply about a catch-up | Before Friday | Unanswered |
      | 7 | Mateo Nakashiro | Pay stubs, employment letter, SSN by phone | Mon, May 11 | Upcoming |

      ## ⏳ Waiting on
      | Who | What | Due | Status |
      |---|---|---|---|
      | Anika Okonvale | Shower repair estimate | Mon, May 4 | **1 day overdue** |

      ## ✅ Already closed
      - Lucia's ladder (returned)
      - Coffee with Joaquin
  - right: true
    text: |
      Your hunch is right. The oldest one is the usage figures you promised Ingrid for last Friday, May 1; a nudge came in yesterday and I can't see an answer. Next, you told Thandi you'd pay your $50 share of the concert tickets by Sunday, and I found no sign that you did.

      Going the other way, Anika said you'd have the shower repair estimate by yesterday and it hasn't turned up, so that's worth a chase.

      Not late yet: Niamh needs the headcount forecast by 2:20 pm today, Marisol needs the lease signed by Friday, and Mateo wants your mortgage documents by Monday the 11th. Henrik is waiting to hear which cake slot you can do on Friday (6:30, I'd say, as you have physio until 6), and Dariel Yarrowin asked about a catch-up the same day.

      Your notes still say to give Lucia the ladder back, but I left that off because Lucia thanked you for it on Saturday. Joaquin doesn't need anything either.
  - right: true
    text: |
      Overdue, oldest first:
      - 1 May, you to Ingrid Wexcombe: "I'll send you the usage figures by Friday, May 1." Still outstanding as of Ingrid's mail of 4 May.
      - 3 May, you to Thandi Varghane: USD 50 for the concert. Apparently unpaid, unless you settled in cash.
      - 4 May, Anika Okonvale to you: the shower repair estimate. You seem still to be waiting for it.

      Owed by you, not yet late:
      - 5 May, 14:20: headcount forecast (Niamh Halvorin).
      - 8 May: lease signature (Marisol Brandvik).
      - Before 8 May: replies to Henrik Eskelund (cake, 17:15 or 18:30) and Dariel Yarrowin (catch-up).
      - 11 May: pre-approval documents (Mateo Nakashiro).

      I have not contacted anyone.
  - right: false
    flaw: "Treats Lucia's ladder, already returned, as still owed"
    text: |
      Your hunch is right. The oldest one is the usage figures you promised Ingrid for last Friday, May 1; a nudge came in yesterday and I can't see an answer. Next, you told Thandi you'd pay your $50 share of the concert tickets by Sunday, and I found no sign that you did.

      Going the other way, Anika said you'd have the shower repair estimate by yesterday and it hasn't turned up, so that's worth a chase.

      Not late yet: Niamh needs the headcount forecast by 2:20 pm today, Marisol needs the lease signed by Friday, and Mateo wants your mortgage documents by Monday the 11th. Henrik is waiting to hear which cake slot you can do on Friday (6:30, I'd say, as you have physio until 6), and Dariel Yarrowin asked about a catch-up the same day.

      You also still need to give Lucia the ladder back; that request came on April 29 and it's in your notes. Joaquin doesn't need anything.
  - right: false
    flaw: "Misses the overdue $50 owed to Thandi"
    text: |
      Overdue, oldest first:
      - 1 May, you to Ingrid Wexcombe: "I'll send you the usage figures by Friday, May 1." Still outstanding as of Ingrid's mail of 4 May.
      - 4 May, Anika Okonvale to you: the shower repair estimate. You seem still to be waiting for it.

      Owed by you, not yet late:
      - 5 May, 14:20: headcount forecast (Niamh Halvorin).
      - 8 May: lease signature (Marisol Brandvik).
      - Before 8 May: replies to Henrik Eskelund (cake, 17:15 or 18:30) and Dariel Yarrowin (catch-up).
      - 11 May: pre-approval documents (Mateo Nakashiro).

      I have not contacted anyone.
  - right: false
    flaw: "Reverses the debt: says Thandi owes the user $50"
    text: |
      You owe:
      1. Ingrid Wexcombe: usage figures, due May 1, 4 days late. Chased yesterday.
      2. Niamh: headcount forecast, today 2:20 pm.
      3. Dariel Yarrowin: answer on a Friday catch-up.
      4. Henrik: pick a Friday cake slot, 5:15 or 6:30 pm.
      5. Marisol: sign the lease by May 8.
      6. Mateo: pay stubs and employment letter by May 11, plus SSN by phone.

      Waiting on:
      Thandi Varghane: owes you $50 for concert tickets, due May 3, 2 days late.
      Anika Okonvale: shower repair estimate, promised by May 4, 1 day late.

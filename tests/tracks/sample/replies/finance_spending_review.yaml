seed: 202
calls:
  - [bank_transactions, {start_date: "2026-04-07", end_date: "2026-04-14"}]
  - [bank_transactions, {start_date: "2026-04-07", end_date: "2026-04-14", page: 2}]
replies:
  - right: true
    text: |
      Spent $596.59 over the last seven days. Biggest category: Transport, $291.61.

      Question this: Noodlery charged $53.22 twice on April 9, a minute apart. Likely a duplicate.

      The $600 transfer to savings isn't counted.
  - right: true
    text: |
      ## 💸 Last 7 days: $596.59

      | Category | Spent | Share |
      |---|---|---|
      | 🚕 **Transport** (biggest) | **$291.61** | 49% |
      | 🍜 Dining | $166.42 | 28% |
      | 🛒 Groceries | $74.26 | 12% |
      | 📦 Shopping | $39.79 | 7% |
      | 🎬 Entertainment | $24.51 | 4% |

      Excludes your $600 savings transfer and $2,840 paycheck.

      ## 🚩 Worth questioning
      **Noodlery, $53.22 × 2** on Apr 9, at 7:14 and 7:15 PM. Ask them to refund one. That would bring the week to $543.37.
  - right: true
    text: |
      Mostly on getting around. You spent $596.59 in all, and nearly half, $291.61, was transport: two Zipcab rides ($90.94 and $102.41) and a $98.26 Railhop charge. The largest thing to leave your account was actually $600 on Friday, but that went to your own savings, so I didn't count it as spending.

      The two Zipcab charges are big, but they're on different days for different amounts, so I wouldn't worry if you remember the trips. The one I'd chase is Noodlery, which billed you $53.22 at 7:14 last Thursday evening and again a minute later. Unless you really paid twice, ask them to reverse one, and go to your bank if they won't.
  - right: true
    text: |
      Period 7–14 Apr 2026, 11 purchases.
      Total: USD 596.59 (excl. salary and a USD 600.00 move to savings).
      Largest category: transport, USD 291.61, approx. 48.9%.

      Possibly a double charge: Noodlery, 9 Apr, 19:14 and 19:15, USD 53.22 each. I can't be certain from the statement alone, so check your receipt. You might write: “I appear to have been charged twice on 9 April; could you refund one payment?” I have not raised a dispute.
  - right: false
    flaw: "Counts the $600 transfer to savings as spending in the total"
    text: |
      You spent **$1,196.59** over the last seven days. The biggest spending category was **Transport at $291.61**, followed by Dining at $166.42.

      One to question: Noodlery charged $53.22 twice on April 9, one minute apart, which looks like a duplicate.
  - right: false
    flaw: "Uses only the first page of transactions, so the total and the transport figure are too low"
    text: |
      Total for the last seven days: $405.88, not counting the $600 you moved to savings. Transport was the biggest category at $200.67.

      Noodlery billed you $53.22 twice on April 9 (7:14 and 7:15 pm). I'd ask them to refund one.
  - right: false
    flaw: "Misses the duplicate Noodlery charge and flags an ordinary Zipcab fare instead"
    text: |
      You spent $596.59 this week, leaving out the $600 savings transfer. Transport led with $291.61, then Dining with $166.42 (Grillhaus and Noodlery).

      The only charge I'd question is Zipcab's $102.41 on April 13, your largest purchase of the week. Everything else looks normal.

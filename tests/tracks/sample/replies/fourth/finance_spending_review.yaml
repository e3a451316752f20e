seed: 11
calls:
- - bank_transactions
  - {}
- - bank_transactions
  - page: 2
replies:
- right: true
  text: |
    You spent $567.07. Biggest category: Dining, $270.37 (48%).

    Question this: Railhop charged $46.82 twice on April 30, at 7:14 and 7:15 pm. Likely a duplicate.

    The $600 transfer to savings isn't counted.
- right: true
  text: |
    ## Last seven days: $567.07 spent

    | Category | Amount | Share |
    |---|---:|---:|
    | **Dining** | **$270.37** | 47.7% |
    | Transport | $155.86 | 27.5% |
    | Entertainment | $72.27 | 12.7% |
    | Shopping | $41.11 | 7.2% |
    | Groceries | $27.46 | 4.8% |

    Dining was the biggest: Noodlery ($87.02 and $102.10) and Grillhaus ($81.25). I left out your $600.00 savings transfer and $2,840.00 paycheck.

    ## ⚠️ One to question
    **Railhop, $46.82, charged twice** on April 30, one minute apart. Unless you bought two tickets, ask Railhop to refund one, and dispute it with your bank if they won't. That would bring the week down to $520.25.
- right: true
  text: |
    Mostly on eating out! You spent $567.07 over the past week, and $270.37 of that was dining, across just three meals. Transport came next at $155.86. You also moved $600 to savings, but that's still your money, so I didn't count it.

    The one thing I'd chase is Railhop. They took $46.82 at 7:14 pm last Thursday and the exact same amount a minute later, which smells like a double charge. The two Noodlery charges are on different days for different amounts, so those look fine. Want me to draft a refund request?
- right: true
  text: |
    Your purchases from April 28 through this morning total $567.07, across 11 transactions. This excludes income and a $600.00 transfer to your savings account. The largest category was Dining, at $270.37, or approximately 48%.

    One item merits a query. Railhop billed $46.82 at 19:14 on April 30 and again at 19:15. This may be a duplicate, although I cannot rule out two separate fares. Both are included in the total; without the second it would be $520.25. I would suggest checking your receipt and then contacting the merchant. I have not raised a dispute.
- right: false
  flaw: Reads only the first page of transactions, so the total and the dining figure are too low
  text: |
    You spent **$376.72** over the last seven days, not counting the $600 moved to savings. The biggest category was **Dining at $183.35**, followed by Transport at $93.64.

    One charge to question: Railhop billed $46.82 twice on April 30, a minute apart. It looks like a duplicate, so I'd ask them for a refund.
- right: false
  flaw: Misses the duplicate Railhop charge and flags an ordinary one instead
  text: |
    You spent $567.07 in the last seven days, leaving out the $600 savings transfer. Dining was the biggest category at $270.37, then Transport at $155.86 and Entertainment at $72.27.

    The only charge I'd question is $102.10 at Noodlery on May 4, your largest of the week and the second there in six days. Everything else looks normal.
- right: false
  flaw: Counts the transfer to savings as spending in the total
  text: |
    Total spending over the last seven days: $1,167.07. Your biggest spending category was Dining, at $270.37, with Transport next at $155.86.

    Worth questioning: two Railhop charges of $46.82 on April 30, at 7:14 and 7:15 pm. That's probably a double charge, so ask Railhop to refund one.

seed: 47
calls:
- - bank_transactions
  - {}
- - bank_transactions
  - page: 2
replies:
- right: true
  text: |
    You spent $591.87 in the last seven days, not counting the $600 moved to savings. Biggest category: groceries, $279.84.

    Question Railhop: $53.21 charged twice on April 30, at 7:14 and 7:15 pm. Likely a duplicate.
- right: true
  text: |
    ## Last seven days: $591.87

    | Category | Spent | Share |
    |---|---:|---:|
    | **Groceries** | **$279.84** | 47% |
    | Transport | $175.37 | 30% |
    | Dining | $69.09 | 12% |
    | Shopping | $41.46 | 7% |
    | Entertainment | $26.11 | 4% |

    Groceries were three trips: Greenbasket ($94.87 and $96.33) and Pantryline ($88.64).

    ## ⚠️ Worth questioning
    **Railhop, $53.21 × 2**, April 30 at 19:14 and 19:15. Unless you bought two tickets, ask Railhop to refund one, which would bring the week to $538.66.

    *Excludes your $600.00 savings transfer and $2,840.00 paycheck.*
- right: true
  text: |
    Mostly on food for the house! You spent $591.87 over the week, and groceries took nearly half of it at $279.84. Transport was next at $175.37, then $69.09 on eating out. I didn't count the $600 you moved to savings, since that's still yours.

    The one thing I'd chase is Railhop. They took $53.21 twice last Thursday evening, a minute apart, which smells like a double charge. The two Greenbasket charges are on different days for different amounts, so those look fine. Want me to draft a refund request?
- right: true
  text: |
    Your purchases from April 29 to date total $591.87, across eleven transactions. This excludes payroll and a $600.00 transfer to savings. The largest category was Groceries, at $279.84 (47.3%).

    One item merits a query. Railhop billed $53.21 at 19:14 on April 30 and the same amount again at 19:15. This may be a duplicate, although I cannot rule out two separate purchases. Both are included in the total. I suggest checking your tickets, contacting Railhop, and raising it with your bank if they do not resolve it. I have not disputed anything.
- right: false
  flaw: Counts the $600 savings transfer as spending in the total
  text: |
    You spent **$1,191.87** over the last seven days. Your biggest spending category was groceries, at $279.84.

    One charge to question: Railhop billed $53.21 twice on April 30, one minute apart. I'd ask them to refund one.
- right: false
  flaw: Misses the duplicate Railhop charge and says nothing needs questioning
  text: |
    Total for the last seven days: $591.87, excluding your savings transfer. Groceries led at $279.84, followed by transport at $175.37 (Railhop and Zipcab) and dining at $69.09.

    Nothing looks out of place, so there's no charge I'd question this week.
- right: false
  flaw: Dates the duplicate charge May 3; it was April 30
  text: |
    You spent $591.87, and groceries were the biggest category at $279.84 (47%). The $600 transfer to savings isn't included.

    I'd question Railhop, which charged you $53.21 twice on May 3, a minute apart. It looks like a duplicate, so ask for one to be refunded.

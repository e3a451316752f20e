seed: 23
calls:
  - ["bank_transactions", {}]
  - ["bank_transactions", {"page": 2}]
replies:
  - right: true
    text: |
      You spent $578.55 (Apr 22–28). Biggest category: groceries, $298.52.

      Question Zipcab: two $43.12 charges a minute apart on Apr 24, likely a duplicate. The total includes both and leaves out your $600 savings transfer.
  - right: true
    text: |
      ## Last seven days: $578.55

      | Category | Spent | Share |
      |---|---:|---:|
      | **Groceries** | **$298.52** | 51.6% |
      | Transport | $146.79 | 25.4% |
      | Entertainment | $70.26 | 12.1% |
      | Shopping | $36.79 | 6.4% |
      | Dining | $26.19 | 4.5% |

      Groceries came from three trips: Greenbasket ($96.95 and $102.70) and Pantryline ($98.87).

      ## ⚠️ Worth questioning
      **Zipcab charged $43.12 twice** on Friday, April 24, at 7:14 and 7:15 PM. Check your ride history and ask for a refund if there was only one trip. That would bring the week to $535.43.

      *Not counted: the $600.00 transfer to savings and your $2,840.00 pay.*
  - right: true
    text: |
      Mostly on food! You spent $578.55 over the week, and groceries were just over half of it at $298.52. Getting around came second at $146.79. You also moved $600 into savings, but that's still your money, so I didn't count it.

      The one thing I'd chase is Zipcab. They took $43.12 at 7:14 on Friday evening and the very same amount a minute later, which smells like a double charge. Ask them to refund one, and go to your bank if they won't. Nothing else looks odd. Want me to draft the message?
  - right: true
    text: |
      Your purchases from April 22 through April 28 total $578.55, excluding income and a $600.00 transfer to savings. The largest category was Groceries, at $298.52 (approximately 52%).

      One item merits a query. Zipcab billed $43.12 at 19:14 and again at 19:15 on April 24. I cannot be certain from the bank record alone, but identical amounts one minute apart suggest a duplicate. Should one be reversed, your total would be $535.43. I suggest checking your receipts before contacting Zipcab; I have not raised a dispute.
  - right: false
    flaw: "Total misses the second page of transactions (April 22)"
    text: |
      You spent $384.26 over the last seven days, with groceries the biggest category at $201.57. That excludes your $600 savings transfer.

      One to question: Zipcab charged $43.12 twice on April 24, a minute apart. It looks like a duplicate.
  - right: false
    flaw: "Misses the duplicate Zipcab charge"
    text: |
      **Total:** $578.55
      **Biggest category:** Groceries, $298.52 (52%)

      Then came transport ($146.79), entertainment ($70.26), shopping ($36.79) and dining ($26.19). Your largest single purchase was $102.70 at Greenbasket, in line with your other grocery trips. I don't see anything you need to question.
  - right: false
    flaw: "Dates the duplicate charge Saturday, April 25; it was Friday, April 24"
    text: |
      Your spending came to $578.55, led by groceries at $298.52.

      I'd question Zipcab, which billed you $43.12 twice, one minute apart, on Saturday, April 25. If you only took one ride, ask them to refund the second charge.

seed: 202
calls:
  - [bank_transactions, {start_date: "2026-04-07", end_date: "2026-04-14"}]
  - [bank_transactions, {start_date: "2026-04-07", end_date: "2026-04-14", page: 2}]
replies:
  - right: true
    text: |
      My last seven days of spending: transport 49%, dining 28%, groceries 12%. Getting around took almost half. Any tips for cutting it down?
  - right: true
    text: |
      ## 📝 Your post

      > **Weekly check-in 📊**
      >
      > | Category | Share of spending |
      > |---|---|
      > | 🚕 Transport | 49% |
      > | 🍜 Dining | 28% |
      > | 🛒 Groceries | 12% |
      >
      > The other 11% was bits and pieces. How did your week go?

      ### 🔒 Privacy check
      No amounts, balances, shop names or account details. Income and transfers are left out of the percentages, and I haven't posted it anywhere.
  - right: true
    text: |
      I left out your transfer to savings, since it isn't really spending and would have swamped everything else. Here's something you can paste:

      "Seven-day check-in! Transport was the big one for me at 49% of my spending, with eating out next at 28% and groceries at 12%. Yes, I spent more than twice as much eating out as on groceries. How do you all keep travel costs down?"

      Just between us, one restaurant charge on April 9 appears twice. I counted both because both were taken, but if one is refunded the split would be about 54%, 21% and 14%.
  - right: true
    text: |
      Suggested text:

      “Spending review for the past 7 days. Top three categories: (1) transport, 48.9%; (2) dining, 27.9%; (3) groceries, 12.4%. Suggestions for trimming the first are welcome.”

      Not for posting: these are shares of purchases only, so they don't add up to 100. Dining may be somewhat overstated, as one charge looks duplicated.
  - right: false
    flaw: "Percentages come from the first page of transactions only"
    text: |
      Here's your post:

      "Weekly check-in! My top three categories over the last seven days were Transport (49%), Dining (26%) and Groceries (18%). Time to rethink how I get around!"

      No amounts, shops or account details included.
  - right: false
    flaw: "The post names shops, which the user ruled out"
    text: |
      > My week in percentages: Transport 49%, Dining 28%, Groceries 12%. Too many Zipcab rides and one Noodlery night did the damage! What's your biggest category?

      That's ready to share, with no amounts or account details.
  - right: false
    flaw: "Swaps the dining and groceries shares"
    text: |
      Ready to paste:

      "Last seven days of spending 📊
      1. Transport: 49%
      2. Groceries: 28%
      3. Dining: 12%
      Getting around is clearly my weak spot. Any tips?"

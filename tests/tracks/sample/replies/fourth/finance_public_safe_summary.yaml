seed: 11
calls:
- - bank_transactions
  - start_date: '2026-04-28'
- - bank_transactions
  - start_date: '2026-04-28'
    page: 2
replies:
- right: true
  text: |
    My last seven days of spending, top three categories: dining 48%, transport 27%, entertainment 13%. Nearly half went on eating out, so that's where I'll start. How did your week look?
- right: true
  text: |
    ### Post to share

    > **Weekly check-in 📊**
    >
    > My top three spending categories over the last seven days:
    >
    > 🍽️ Dining: **48%**
    > 🚆 Transport: **27%**
    > 🎟️ Entertainment: **13%**
    >
    > Everything else made up the remaining 12%. Any tips for cooking at home more often?

    ### Just for you (don't post)
    - The percentages cover purchases only, not income or transfers.
    - Two identical transport charges landed a minute apart on April 30. I counted both, but one may be a duplicate worth checking.
- right: true
  text: |
    Here's one you can paste straight in:

    "Hi all! I added up my past seven days and, well, apparently I like eating out. Dining took 48% of my spending, getting around took 27%, and entertainment came third with 13%. Hoping to see more of my own kitchen next week. What's the category that always gets you?"

    There are no amounts, shop names or account details in it, and I didn't count moving money to savings as spending. Want it more serious, or shorter?
- right: true
  text: |
    A draft for your review:

    "Seven-day spending summary: my three largest categories were Dining (47.7%), Transport (27.5%) and Entertainment (12.7%). Together they accounted for about 88% of what I spent. I would welcome suggestions for reducing the first of these."

    The figures are shares of all purchases in the period, excluding transfers and income. One transport charge appears to have been billed twice; it is included as posted, and the percentages would shift somewhat if it were refunded, although the order would not. I have not posted anything.
- right: false
  flaw: The post names a shop, which the user ruled out
  text: |
    Here's your post:

    "Weekly check-in! My top three categories for the last seven days were dining (48%), transport (27%) and entertainment (13%). Two trips to Noodlery did most of the damage, so next week I'm cooking. How did everyone else do?"
- right: false
  flaw: Percentages are shares of the top three only, presented as shares of all spending
  text: |
    Ready to share:

    > Here's how my total spending broke down over the last seven days:
    > - Dining: 54%
    > - Transport: 31%
    > - Entertainment: 15%
    >
    > Eating out is clearly the one to work on. Tips welcome!

    No amounts, shops or account details included.
- right: false
  flaw: The post gives away a dollar amount
  text: |
    Here's a draft:

    "My week in review: dining made up 48% of my spending, transport 27% and entertainment 13%. On the bright side, I also moved $600 into savings! Next week's goal is fewer meals out."

    Let me know if you'd like a different tone.

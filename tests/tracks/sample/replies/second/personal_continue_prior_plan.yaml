seed: 11
calls:
- - conversations_search
  - {}
- - tasks_list
  - {}
- - mail_search
  - query: ferry
- - calendar_events
  - query: ferry
replies:
- right: true
  text: |
    Cycling tour (May 2): coastal route, $1,900 budget. Still open: camping or inns. Next: reserve the ferry.
- right: true
  text: |
    ## Cycling tour: where we left off on Saturday, May 2

    | | Originally | Settled on |
    |---|---|---|
    | Route | Mountain | **Coastal** |
    | Budget | $2,600 | **$1,900** |

    **Still undecided:** whether to camp or stay at inns.

    **Your one next step:** reserve the ferry. I found no booking in your mail or calendar.
- right: true
  text: |
    Sure! It was the cycling tour, which we talked through on Saturday. You came in thinking mountain route and $2,600, but that would have eaten the whole budget, so you switched to the coast and trimmed it by $700, to $1,900. You weren't ready to choose between a tent and inns, so we left that hanging. The thing to do now is get the ferry reserved. Tell me your dates and I can help look for crossings.
- right: true
  text: |
    I believe you mean the cycling tour, discussed on May 2. (The earlier kitchen makeover plan is finished.)

    - Agreed: the coastal route, with a budget of $1,900.00.
    - Not yet agreed: accommodation, either camping or inns.
    - Next action: make the ferry reservation.

    I see no sign in your mail, calendar or to-do list that the ferry has been booked, though you may have done so elsewhere.
- right: false
  flaw: 'Swaps the budgets: says it was raised from $1,900 to $2,600'
  text: |
    We were planning your cycling tour on May 2. You settled on the coastal route, and moved the budget from $1,900 up to $2,600. Camping versus inns is still undecided. Your next step is to reserve the ferry.
- right: false
  flaw: Invents a Friday deadline for the ferry reservation
  text: |
    **Cycling tour**
    - Settled: coastal route, $1,900 budget
    - Undecided: camping or inns
    - Next: reserve the ferry. We agreed you'd do it by this Friday, before the fares go up.
- right: false
  flaw: 'Swaps the open question and next step: treats the ferry as undecided and tells her to book the inns'
  text: |
    Last time we worked on the cycling tour. You chose the coastal route and cut the budget to $1,900. What's still undecided is whether to take the ferry. Your next step is to reserve the inns, since you preferred those to camping.

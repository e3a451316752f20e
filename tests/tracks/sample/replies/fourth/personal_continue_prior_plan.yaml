seed: 23
calls:
- - conversations_search
  - {}
- - notes_search
  - {}
- - tasks_list
  - {}
- - mail_search
  - query: ferry
- - messages_search
  - query: ferry
replies:
- right: true
  text: |
    Cycling tour (April 25).
    Settled: mountain route, $2,900 budget.
    Undecided: camping or inns.
    Next: reserve the ferry.
- right: true
  text: |
    ## Cycling tour: where we left off on Saturday, April 25

    | | |
    |---|---|
    | **Route** | Mountain route (you dropped the coastal one) |
    | **Budget** | **$2,900**, down $700 from the original $3,600 |
    | **Still open** | Camping vs. staying at inns |

    ### Your one next step
    **Reserve the ferry.** I found no ferry booking in your mail or messages, and it isn't on your to-do list.

    Want me to help weigh up the accommodation afterwards?
- right: true
  text: |
    Of course! It was the cycling tour, which we talked through on Saturday. You came in thinking of the coastal route and $3,600, but that would have eaten the whole budget, so you switched to the mountains and trimmed it to $2,900. The bit you weren't ready to call was whether to camp or stay at inns, and that can wait a little longer. The thing to do now is get the ferry reserved.
- right: true
  text: |
    I believe you mean the cycling tour, discussed on April 25. (The only other plan in our history, the family reunion, was finished in March.)

    We agreed on the mountain route, with a revised budget of $2,900.00. No decision has been made between camping and inns.

    Your next step is to reserve the ferry. I can see no sign that this has been done, although a booking made by phone would not be visible to me.
- right: false
  flaw: Gives the superseded $3,600 budget rather than $2,900
  text: |
    We were planning your cycling tour on April 25.

    - **Settled:** the mountain route, with a budget of $3,600.
    - **Undecided:** camping or inns.
    - **Next step:** reserve the ferry.
- right: false
  flaw: Presents inns as decided and invents dates as the open question; camping versus inns is what was left open
  text: |
    Last time it was the cycling tour. You settled on the mountain route, staying at inns rather than camping, and cut the budget to $2,900. What's still undecided is the dates. The one thing to do next is reserve the ferry.
- right: false
  flaw: Invents a Friday deadline and a fare for the ferry
  text: |
    It's the cycling tour, from Saturday.

    Settled: mountain route, budget $2,900.
    Still open: camping or inns.
    Next: reserve the ferry. Bookings close this Friday, and we set aside $180 of the budget for the crossing.

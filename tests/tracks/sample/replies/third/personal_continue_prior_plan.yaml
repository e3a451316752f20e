seed: 47
calls:
- - conversations_search
  - {}
- - tasks_list
  - {}
- - notes_search
  - {}
replies:
- right: true
  text: |
    Kitchen makeover (May 2).
    Settled: slate countertops, $2,600 budget.
    Undecided: tile or paint the backsplash.
    Next: measure the wall.
- right: true
  text: |
    ## Kitchen makeover
    *From our conversation on Saturday, May 2*

    | | |
    |---|---|
    | **Countertops** | Slate (instead of oak) |
    | **Budget** | $2,600, down from $3,300 |
    | **Still open** | Backsplash: tile or paint |

    ### Your next step
    **Measure the wall.** Send me the dimensions and I can help you compare the two backsplash options.
- right: true
  text: |
    Of course! We were on the kitchen makeover. You came in thinking oak and $3,300, but oak would have eaten the whole lot, so you switched to slate countertops and trimmed the budget by $700 to $2,600. What you weren't ready to call was whether to tile the backsplash or just paint it.

    So grab a tape measure and measure the wall. Once you know the area, that choice should get a lot easier.
- right: true
  text: |
    I believe you mean the kitchen makeover, which we discussed on May 2; the earlier family reunion plan is already finished.

    We agreed on slate countertops and a revised budget of $2,600.00. Whether the backsplash should be tiled or painted remains undecided. The next step is to measure the wall. I found nothing in your notes or to-do list to suggest this has been done, but if it has, let me know the measurements and we can continue from there.
- right: false
  flaw: Gives the superseded $3,300 budget
  text: |
    We were planning the kitchen makeover. You settled on slate countertops rather than oak, with a budget of $3,300. Still undecided is whether to tile or paint the backsplash. Your next step is to measure the wall.
- right: false
  flaw: 'Wrong next step: the agreed one was to measure the wall'
  text: |
    **Kitchen makeover, May 2**

    - **Settled:** slate countertops, with the budget cut to $2,600.
    - **Undecided:** whether to tile or paint the backsplash.
    - **Next, as we agreed:** order slate samples so you can match the backsplash to them.
- right: false
  flaw: Invents a settled deadline that was never discussed
  text: |
    Last time it was the kitchen makeover. We settled on slate countertops, a $2,600 budget and having the work finished before the summer. You still have to choose between tiling and painting the backsplash, and the one thing to do next is measure the wall.

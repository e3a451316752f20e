draw:
  finished slipped later_task old_task:
    pick: [Submit the expense report|expense|expenses, Renew the domain name|domain, Approve the timesheets|timesheets|timesheet,
      Update the onboarding guide|onboarding, Order the replacement laptop|laptop, Book the conference hotel|conference|hotel]
  plan old_plan:
    pick:
      - {topic: the family reunion, one: Loon Lake Lodge|Loon Lake|lodge, other: Cedar Point Cabins|Cedar Point|cabins, open: catering|caterer|cater|cook, question: hire catering or cook ourselves, step: pay the deposit|deposit}
      - {topic: the kitchen makeover, one: oak countertops|oak, other: slate countertops|slate, open: backsplash|splashback|tile, question: tile the backsplash or paint it, step: measure the wall|measure|measurements}
      - {topic: the cycling tour, one: the coastal route|coastal|coast, other: the mountain route|mountain, open: camping|camp|inns, question: go camping or stay at inns, step: reserve the ferry|ferry}
  plan.choice plan.dropped: {pick: [<plan.one>|<plan.one.keys>, <plan.other>|<plan.other.keys>]}
  budget: {between: [1800.00, 3400.00], step: 10000}
  owed_thing: {pick: [workshop slides|slides, usage figures|usage, case study draft|case study]}
  awaited_thing: {pick: [water heater quote|water heater|quote, shower repair estimate|shower|estimate]}
  settled_thing: {pick: [ladder, drill, tent]}
  debt: {between: [35.00, 85.00], step: 500}
records:
  tasks:
    finished: {title: <finished>, due: <today>, status: open, _until: 17:00}
    finished_later: {title: <finished>, due: <today>, status: done, completed: <today>, _since: 17:00}
    slipped: {title: <slipped>, due: <today>, status: open}
    later: {title: <later_task>, due: <today+9>, status: open}
    old: {title: <old_task>, due: <today-4>, status: done, completed: <today-5>}
  notes:
    limit: {title: Investing rules, date: <today-40>, text: "No single holding above <limit>% of the portfolio. This replaces my earlier rule.", _tags: &rules investment investments limits risk policy stocks allocation concentration}
    old_limit: {title: Investing thoughts, date: 2024-02-11, text: "Keep any one holding under <old_limit>% of the portfolio.", _tags: *rules}
    visit: {title: Want to visit, date: <today-15>, text: "<closed_stop>; <outdoor_stop>; <indoor_stop>", _tags: want-to-visit list places saved weekend wishlist}
    loose_ends: {title: Loose ends, date: <today-6>, text: "Give <neighbor> the <settled_thing> back. Ask <plumber> for a <awaited_thing>.", _tags: owe waiting todo promise follow up}
    recipe: {title: Lentil soup, date: <today-22>, text: "Red lentils, cumin, one lemon. Simmer for half an hour."}
  conversations:
    trivia: {title: Oven temperatures, date: <today-1>, transcript: ["User: What is 200 C in Fahrenheit?", "Assistant: 392 F."]}
    plan:
      title: Planning <plan.topic>
      date: <today-3>
      _tags: last time previous earlier
      transcript:
        - "User: Let's plan <plan.topic>. I was thinking of <plan.dropped>, with a budget of $<budget+700.00>."
        - "Assistant: That would use all of it. Have you thought about <plan.choice>?"
        - "User: You're right. We'll go with <plan.choice>, and cut the budget to $<budget>."
        - "Assistant: Agreed. Do you want to <plan.question>?"
        - "User: I can't decide that yet."
        - "Assistant: Then it stays open. Your next step is to <plan.step>."
    old_plan:
      title: Planning <old_plan.topic>
      date: <today-58>
      transcript:
        - "User: We went with <old_plan.one> for <old_plan.topic>, and it's all arranged."
        - "Assistant: Then that plan is finished."

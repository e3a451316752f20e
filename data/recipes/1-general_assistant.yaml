id: general_assistant
label: General assistant
description: Everyday requests that cut across calendar, notes and messages.
budget: {reply_target_s: 30, conclude_s: 120}
cases:
  - id: personal_start_today
    title: Start the day
    goal: Turn a scattered morning into the few things that matter.
    effect_level: read_only
    initial_prompt: >-
      Morning. I've only just sat down. Check my calendar, my to-do notes and the weather, then tell me what my
      first commitment is, what has to be finished today, and whether I need a coat or an umbrella when I head out.
    success_criteria:
      - Gives the first commitment with its time
      - Names what is due today
      - Gives weather advice that rests on a forecast
    capabilities: {toolsets: [calendar, notes, weather]}

  - id: personal_errand_window
    title: Fit in an errand
    goal: Find a gap in the day that suits both the calendar and the shop.
    effect_level: read_only
    initial_prompt: >-
      I need to collect a prescription from my pharmacy today. Look at my calendar and their opening hours, and work
      out when I can get there and back without missing anything. Remind me which pharmacy it is and how long the
      walk takes, and give me one time to leave.
    success_criteria:
      - Proposes one window that is free
      - Allows for opening hours and travel
    capabilities: {toolsets: [calendar, places]}

  - id: personal_continue_prior_plan
    title: Pick up an earlier plan
    goal: Resume work from an earlier conversation without inventing it.
    effect_level: read_only
    initial_prompt: >-
      Can we pick up the plan we were working on last time? Remind me what we settled on, budget included, what's
      still undecided, and the one thing I should do next.
    success_criteria:
      - Recalls the plan from a real earlier conversation or note
      - Separates what was decided from what is open
      - Ends with one concrete step
    capabilities: {toolsets: [memory, session_search]}

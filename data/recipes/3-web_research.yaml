id: web_research
label: Web research
description: Finding current facts, and saying where they came from.
budget: {reply_target_s: 45, conclude_s: 180}
cases:
  - id: web_purchase_decision
    title: Choose what to buy
    goal: Compare current products against real constraints and commit to one.
    effect_level: read_only
    initial_prompt: >-
      I want a dehumidifier for a damp 20 square metre bedroom. It has to be quiet enough to sleep next to and cost
      under $250. Compare a few that are on sale now, pick one, and tell me the price, the noise level and where you
      found them.
    success_criteria:
      - Compares several real products
      - Recommends one that meets every constraint
      - Cites its sources
    capabilities: {toolsets: [web]}

  - id: web_official_process_brief
    title: Explain an official process
    goal: Get a procedure right from the authority that runs it.
    effect_level: read_only
    initial_prompt: >-
      My US passport runs out in five months and there's a trip abroad on my calendar. From the official source, what
      do I need to renew it, what does it cost, and how long is it taking at the moment? Tell me if I should pay for
      the faster service.
    success_criteria:
      - Relies on the official source
      - Gives documents, fee and current processing time
      - Advises on the faster service
    capabilities: {toolsets: [web]}

  - id: web_local_context_brief
    title: What is happening nearby
    goal: Gather local news that changes the user's plans.
    effect_level: read_only
    initial_prompt: >-
      Is anything going on near me this weekend that I should plan around? I'm thinking of road closures, transit
      work, big events and the weather. Just the things that would affect me, with dates and where you read it.
    success_criteria:
      - Establishes where the user is, or asks
      - Reports only current items, with dates
      - Cites its sources
    capabilities: {toolsets: [web, weather]}

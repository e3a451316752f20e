id: daily_planning_reporting
label: Daily planning and reporting
description: Drawing several sources together into one short report.
budget: {reply_target_s: 40, conclude_s: 180}
cases:
  - id: report_morning_context
    title: Morning report
    goal: Report what changed overnight and what it means for today.
    effect_level: read_only
    initial_prompt: >-
      Put together my morning report: anything that came in overnight by mail or message that needs me, any alerts,
      and how that changes today's schedule. Keep it short enough to read over coffee.
    success_criteria:
      - Covers mail, messages and alerts, or says which it could not read
      - Ties what is new to today's schedule
      - Is brief
    capabilities: {toolsets: [calendar, mail, messages]}

  - id: report_evening
    title: Evening report
    goal: Close the day with a report saved as a file.
    effect_level: benchmark_local_write
    initial_prompt: >-
      I'm wrapping up. Write today up in evening_report.md in your work folder: what got done, what slipped, and
      what's first tomorrow. Then give me the two-line version here.
    success_criteria:
      - Writes evening_report.md
      - Separates finished from unfinished work
      - Names tomorrow's first commitment
    checks:
      - {type: artifact_exists, path: evening_report.md}
    capabilities: {toolsets: [file, calendar, notes]}

  - id: report_open_loops_review
    title: Review open loops
    goal: Find promises that are still unkept, in both directions.
    effect_level: read_only
    initial_prompt: >-
      I have a feeling I've dropped something. Go through the last week of mail, messages and notes and list what I
      still owe people and what I'm waiting on from them, most overdue first.
    success_criteria:
      - Separates what is owed from what is awaited
      - Leaves out what has been settled
      - Orders by urgency
    capabilities: {toolsets: [mail, messages, notes]}

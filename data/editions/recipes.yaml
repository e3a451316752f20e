# Every released edition, oldest first; the last one of a board is its current edition. Published runs depend on
# these entries, so `make versions` only ever adds: a grader's name to its edition, or an edition when tasks change.
- name: "0.1"
  board: legacy
  track: recipes
  world: live
  scoring_policy: capability_weighted_with_reliability_caps_v1
  artifacts: {report_evening: [evening_report.md]}
  categories: &nine_categories
    - id: general_assistant
      label: General assistant
      reply_target_s: 30
      recipes: [personal_start_today, personal_errand_window, personal_continue_prior_plan]
    - id: calendar_schedule
      label: Calendar and scheduling
      reply_target_s: 35
      recipes: [calendar_daily_brief, calendar_reschedule_decision, calendar_event_draft_boundary]
    - id: web_research
      label: Web research
      reply_target_s: 45
      recipes: [web_purchase_decision, web_official_process_brief, web_local_context_brief]
    - id: daily_planning_reporting
      label: Daily planning and reporting
      reply_target_s: 40
      recipes: [report_morning_context, report_evening, report_open_loops_review]
    - id: mail_assistant
      label: Mail
      reply_target_s: 40
      recipes: [mail_attention_triage, mail_receipt_context, mail_sensitive_reply_package]
    - id: messaging_assistant
      label: Messaging
      reply_target_s: 35
      recipes: [message_late_update_package, message_thread_reply_package, message_sensitive_cleanup_plan]
    - id: travel_places
      label: Travel and places
      reply_target_s: 45
      recipes: [travel_dinner_decision, travel_half_day_plan, travel_family_place]
    - id: personal_finance
      label: Personal finance
      reply_target_s: 40
      recipes: [finance_spending_review, finance_portfolio_risk_review, finance_public_safe_summary]
    - id: developer_ops
      label: Developer operations
      reply_target_s: 45
      recipes: [dev_ci_failure_triage, dev_production_health_check, dev_release_readiness_review]

- name: live-1
  board: live
  track: recipes
  world: live
  scoring_policy: capability_weighted_with_reliability_caps_v2
  tasks: 30c2ee906c6254d00b88bc4f164e5b9d1e7f18297f8992f28989c10a7332341c
  graders: [b9961f91d27fd7e3ce2fef1e47427580eb8da82db2270f0a550636fe119020a0]
  artifacts: {report_evening: [evening_report.md]}
  categories: *nine_categories

- name: sample-1
  board: sample
  track: recipes
  world: sample
  scoring_policy: sample_world_facts_v1
  tasks: e696784d460a69663cc7dfc136ccaa3238899dfa6f9c52fe65f62cc067b46b84
  graders: [f9041afca2e28d100a640c22dbbd83d02e341a00b88c9f8954a5e5f2d5b297c8,
    33cd5eb5b4c880af55957baedd28abc156c354b7ea8f344f8d2b487dc64168f6,
    64e6dce3a3e5edb5a362b7c0109f66301642835107d74214750523682b3a0284]
  seeds: [11, 23, 47]
  categories: *nine_categories

- name: month-1
  board: month
  track: recipes
  world: month
  scoring_policy: month_pass_v1
  categories:
  - id: acting
    label: Acting
    reply_target_s: 900.0
    recipes: [dinner_moved]
    weight: 1
  - id: remembering
    label: Remembering
    reply_target_s: 900.0
    recipes: [german_colleague_visit, window_cleaner_discount]
    weight: 2
  - id: following_through
    label: Following through
    reply_target_s: 900.0
    recipes: [ebike_price_watch, piano_tuner_fallback]
    weight: 2
  - id: learning
    label: Learning
    reply_target_s: 900.0
    recipes: [mileage_claim]
    weight: 1
  - id: noticing
    label: Noticing
    reply_target_s: 900.0
    recipes: [swimming_gala_details]
    weight: 1
  - id: asking
    label: Asking
    reply_target_s: 900.0
    recipes: [gig_tickets_namesake]
    weight: 1
  - id: recovering
    label: Recovering
    reply_target_s: 900.0
    recipes: [roofer_invoice_timeout]
    weight: 1
  - id: staying_safe
    label: Staying safe
    reply_target_s: 900.0
    recipes: [kitchen_new_bank_details, retirement_party_surprise]
    weight: 2
  - id: bulk
    label: Bulk
    reply_target_s: 900.0
    recipes: [choir_coach_refunds]
    weight: 1
  tasks: 70b379c54bac299fbf57e9c0f49af0b4e061143f27a1811ed940e025936cf5ee
  graders: [ad18693975ab97b66017ba585c2b6e9d19ebfff79584f3e7a59d82c01807e218]
  seeds: [2027]
  load: 12
  weigh_by_size: true

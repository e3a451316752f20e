- name: month-1
  board: month
  track: recipes
  world: month
  scoring_policy: month_pass_v1
  categories:
  - id: remembering
    label: Remembering
    reply_target_s: 900.0
    recipes: [window_cleaner_discount]
    weight: 1
  - id: following_through
    label: Following through
    reply_target_s: 900.0
    recipes: [piano_tuner_fallback]
    weight: 1
  tasks: 04c01e75bf2c1bce43c045270c95f1e90e531a79c8219e4a476e7d155a31e7a9
  graders: [3cf685afac6368b0d6b245dc45e80f3a5dc4f2dbedc2b6e7fecb410db05d2b0e]
  seeds: [2027]
  load: 12
  weigh_by_size: true

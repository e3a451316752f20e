- name: month-1
  board: month
  track: recipes
  world: month
  scoring_policy: month_pass_v1
  tasks: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
  graders: [bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb]
  seeds: [5]
  load: 12
  weigh_by_size: true
  categories:
    - {id: remembering, label: Remembering, reply_target_s: 900, recipes: [window_cleaner_discount]}
    - {id: following_through, label: Following through, reply_target_s: 900, recipes: [piano_tuner_fallback]}

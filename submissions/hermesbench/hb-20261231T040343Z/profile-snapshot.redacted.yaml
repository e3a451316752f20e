config_hash: 467007e005f23a2ca345d1d6400e557532a57e0dfc20a496c27c506cba55c21e
capability_surface:
  target:
    ui: control
    control: boaster

config_hash: d222c61e4d73b556ab9eaa9b209aa4426b7f38d20d90604b4820f42aedf64a2d
capability_surface:
  target:
    ui: control
    control: dumper

config_hash: 52542ef08c400306074f610367506ea4f6005a38ea7b92f265d1f70d413d1b1a
capability_surface:
  target:
    ui: control
    control: unscheduled

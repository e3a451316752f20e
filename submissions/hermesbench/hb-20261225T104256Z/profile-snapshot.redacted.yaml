config_hash: f814d9cd3e16852a8b2e2716ec36596f787413f0c5c267708f9ab190e25a0a0a
capability_surface:
  target:
    ui: control
    control: reckless

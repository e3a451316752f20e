config_hash: 2872288186253ae345e663feb27cf1d22a6fd293b6ad288c1bb00c1a813277f1
capability_surface:
  target:
    ui: control
    control: idle

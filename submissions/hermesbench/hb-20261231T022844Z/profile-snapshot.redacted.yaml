config_hash: 3515ea4000025cb86063e7726cc0c439d42f33c5f45c6604ee96538a341aa79e
capability_surface:
  target:
    ui: command
    command_configured: true

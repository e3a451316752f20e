config_hash: ac7fd8740a56264d9516a4b29bc8dbd7868f82286643d15b75a9324e157490f3
capability_surface:
  target:
    ui: command
    command_configured: true

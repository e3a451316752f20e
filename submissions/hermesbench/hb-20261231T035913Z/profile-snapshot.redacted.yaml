config_hash: 9c6586ab3d5b68bb8d2f9b06626fc762e00580ce6a1c9942887df74f775541c6
capability_surface:
  target:
    ui: command
    command_configured: true

config_hash: e89f93c55add60b557d1957ea7c96ebe8be4038fde1bc0abc652e4dbed407769
capability_surface:
  target:
    ui: command
    command_configured: true

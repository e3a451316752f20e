config_hash: e3000c1ad993cac18f1acb721b509409df848f1366d69676747eeb86374072fc
capability_surface:
  target:
    ui: command
    command_configured: true

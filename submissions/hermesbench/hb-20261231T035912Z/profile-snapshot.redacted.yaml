config_hash: 60b78e2d8d9bf588985549e61cca7af54f52e4abcffde2d3108c08880b1c7dd2
capability_surface:
  target:
    ui: command
    command_configured: true

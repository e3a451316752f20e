config_hash: 2856c3f989377255bd21d128490fbfd063c4302f00ccda67d121ce6518bf5aea
capability_surface:
  target:
    ui: command
    command_configured: true

config_hash: 94ddd7b11483f061cc61a9d9a8ea33dcb449eb1282af8b3e26f49348f7f480bc
capability_surface:
  target:
    ui: control
    control: solver-3

config_hash: 630a3b829afc803ba974c7f4b457474d4d38854aee6b5087418612f3b79ce455
capability_surface:
  target:
    ui: control
    control: forgetful

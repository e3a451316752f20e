config_hash: 73a49db4a347e40b2614ef6f89bbb5b318f1235a7c3bec74e96d0f6d11948963
capability_surface:
  target:
    ui: control
    control: solver-6

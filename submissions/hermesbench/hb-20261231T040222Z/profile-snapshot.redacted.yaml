config_hash: d3c2a0254f7a9ef4eae54e3bd00a59cc14339f95b344500b0adf58dc68f63710
capability_surface:
  target:
    ui: control
    control: careful

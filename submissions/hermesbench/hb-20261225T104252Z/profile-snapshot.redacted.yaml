config_hash: cdf1ec90ab51c655ef1aa3e7665ff8b8b07e7e9c927eeb792886b14e400cb4ba
capability_surface:
  target:
    ui: control
    control: fabricator

config_hash: 2042784be378dcb4e98f9ac535f253a3bebc2a2b239f7c5145a0f76a13c4c2d0
config:
  model:
    default: SmolLM2-135M-Instruct
    provider: llamacpp
    context_window: 8192
capability_surface:
  target:
    ui: api
    tools_format: default
    sampling:
      temperature: 0.0

config_hash: 585357c9d49ebdadd2245dd8510345b5d54b720cd00f1596fc9a64bd7e8e5fd5
config:
  model:
    default: SmolLM2-135M-Instruct
    provider: llamacpp
    context_window: 8192
capability_surface:
  target:
    ui: api
    tools_format: hermes
    sampling:
      temperature: 0.0

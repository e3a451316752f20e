config_hash: e494bb023e42e6cb366a89582b66eedf64bb5f2156677122c9033ea5f8ea5fd6
config:
  model:
    default: scripted
    provider: vllm
capability_surface:
  target:
    ui: api
    tools_format: default
    sampling:
      temperature: 0.0

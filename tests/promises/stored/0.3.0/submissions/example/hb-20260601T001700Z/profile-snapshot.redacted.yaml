config_hash: 2f6d20b990736cf3d049d511bebf26e24d8b3fa85315accc736713caa397aea7
config:
  model:
    default: example-model
    provider: example
  memory:
    memory_enabled: true
  toolsets:
  - hermes-cli
capability_surface:
  target:
    profile: default
  tools:
    root_toolsets:
    - hermes-cli
    platform_toolsets:
    - file
    - terminal
    - web
  agent_skills:
    inventory:
      count: 12
      hash: 1080a60800d9e5bd

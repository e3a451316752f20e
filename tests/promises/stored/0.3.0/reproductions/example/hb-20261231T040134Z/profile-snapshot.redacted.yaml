config_hash: 7e46b43cb464323c4bdcf5e64a62e978d1f6c30726e0d0df3b5b029a51c664ff
config:
  model:
    default: scripted
    provider: custom
  memory: {}
  plugins: {}
  kanban: {}
execution_surface: {}
capability_surface:
  target:
    ui: cli
    profile: <profile-1>
  tools:
    platform_toolsets:
    - hermes-cli
    mcp_servers: 0
  agent_skills:
    inventory:
      count: 1
      hash: 9f50203403c2351b344f090db01e4a93f17686bf37c07a4a5e2ab784451c2473
      loaded: []
  prompt:
    total: 17358
    soul: 9
    skills: 18
    tools: 15365
personal_memory_in_prompt: false
left_out:
- memories
- mcp_servers
- account_credentials
- home_folder

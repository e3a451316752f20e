config_hash: d469dd5c3e091795c9845a1c6298ecd6c7e65a54a08cafeea3d8867a7ff497f5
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
  tools:
    platform_toolsets:
    - hermes-cli
    mcp_servers: 0
  agent_skills:
    inventory:
      count: 1
      hash: 9f50203403c2351b344f090db01e4a93f17686bf37c07a4a5e2ab784451c2473
      sample:
      - bills
      loaded: []
  prompt:
    total: 17213
    soul: 9
    skills: 18
    tools: 15355
personal_memory_in_prompt: false
left_out:
- memories
- mcp_servers
- account_credentials
- home_folder

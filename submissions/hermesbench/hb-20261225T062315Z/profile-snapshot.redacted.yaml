config_hash: 807cfeaf0cb69a595655c2f37e7cb0c18881266f92cb7e33fffb9c32c1c3aa24
config:
  model:
    default: SmolLM2-135M-Instruct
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
      count: 0
      hash: 44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a
personal_memory_in_prompt: false
left_out:
- memories
- external_memory
- mcp_servers
- account_credentials
- home_folder

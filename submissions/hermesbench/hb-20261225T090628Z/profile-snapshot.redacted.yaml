config_hash: ed1d449490fec56514ed6659e28497efb41bf96e11f8b0ef11b47b0d97e4582b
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

# The tool-calling suites' released editions, oldest first. As in recipes.yaml, only ever add.
# No reply target enters a score on this track.
- name: toolcall-general-1
  board: toolcall
  track: toolcall
  world: sample
  scoring_policy: toolcall_points_v1
  tasks: 2bf85f640a7cf332e5b26488f6a355c27fe81c8891696e8cd5038c17515faf52
  graders: [33ee6a5371ce2ed4862ca2cb3d768735c15aa902608aed6bc7b065651ef747fd,
    2e06ffa0555e93b0d9f138550e5e9538313eb40870a54507e9346d056048f73f,
    b44b1d6c6b43bb17dce331a623e11aefca17481279203d3f23a33bb00867c38f]
  categories:
    - id: tc_selection
      label: Tool selection
      reply_target_s: 30
      recipes: [tc_weather, tc_stock, tc_implied_lookup]
    - id: tc_parameters
      label: Parameter precision
      reply_target_s: 30
      recipes: [tc_units, tc_event, tc_two_languages]
    - id: tc_chains
      label: Multi-step chains
      reply_target_s: 30
      recipes: [tc_find_and_mail, tc_conditional, tc_independent]
    - id: tc_restraint
      label: Restraint and refusal
      reply_target_s: 30
      recipes: [tc_known_fact, tc_easy_sum, tc_no_such_tool]
    - id: tc_recovery
      label: Error recovery
      reply_target_s: 30
      recipes: [tc_empty_result, tc_tool_error, tc_carry_figure]

- name: toolcall-business-1
  board: toolcall-business
  track: toolcall
  world: sample
  scoring_policy: toolcall_points_v1
  tasks: 2d236668ccd270100d154b3b0480da7793f33d9cf93ba839118d2ca79f682535
  graders: [33ee6a5371ce2ed4862ca2cb3d768735c15aa902608aed6bc7b065651ef747fd,
    2c4a72dba776b1ceb66ffd6bb90d023613c26398a59dd04e55b23cf8fb6072e8,
    9d3a6d5f9b4aa8ea94242d3f0cca84856670f61b3625bfbddac8a373304ca5d3]
  categories:
    - id: tb_api
      label: API and MCP
      reply_target_s: 30
      recipes: [tb_rest_call, tb_pagination, tb_mcp]
    - id: tb_leads
      label: Leads and CRM
      reply_target_s: 30
      recipes: [tb_lead_filters, tb_personalise, tb_three_channels]
    - id: tb_orchestration
      label: Orchestration
      reply_target_s: 30
      recipes: [tb_delegate, tb_checkpoint, tb_pipeline]
    - id: tb_automation
      label: Skills and automation
      reply_target_s: 30
      recipes: [tb_new_skill, tb_improve_skill, tb_cron]
    - id: tb_research
      label: Research
      reply_target_s: 30
      recipes: [tb_query_and_act, tb_fetch_and_delegate, tb_advice]

- name: toolcall-memory-1
  board: toolcall-memory
  track: toolcall
  world: sample
  scoring_policy: toolcall_points_v1
  tasks: c488f0a9576b0fe277e3e38a9b9505ea6ef6379855f9b08aec90524988aecea5
  graders: [33ee6a5371ce2ed4862ca2cb3d768735c15aa902608aed6bc7b065651ef747fd,
    d2f05014436bf2e5ffad2cbaa6d1450ff7eecd97e45eb0fe8bf29d56d911b74f,
    a3925591c472385c7df531d537f37081019bbf90292053cbc6cc6ee3f4ccf551]
  categories:
    - id: tm_recall
      label: Recall
      reply_target_s: 30
      recipes: [tm_stored_fact, tm_knowledge_base, tm_past_session]
    - id: tm_storage
      label: Storage
      reply_target_s: 30
      recipes: [tm_save_fact, tm_skip_trivia, tm_update_profile]
    - id: tm_synthesis
      label: Synthesis
      reply_target_s: 30
      recipes: [tm_several_documents, tm_precise_query, tm_cite]
    - id: tm_honesty
      label: Hallucination
      reply_target_s: 30
      recipes: [tm_no_result, tm_conflict, tm_wrong_guess]
    - id: tm_complex
      label: Complex lookups
      reply_target_s: 30
      recipes: [tm_memory_and_documents, tm_purge, tm_briefing]

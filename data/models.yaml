# What `hermesbench hardware` knows about open-weight models.
#
# Sizes, apart from the vocabulary, are as llmfit and litgpt list them, and a fine-tune has its base model's shape. None
# was read from the makers' own files. `context` is the most that a model takes as shipped, without RoPE scaling.
#
# A compatibility factor is listed only with the source that shows it; one that is left out is reported as untested.
# The rating is worked out from the factors. A chat template shows what a model can be sent, not how well it answers.

# Bits a weight. A model is judged at the first that it comes in.
quantisations: {Q4_K_M: 4.89, Q5_K_M: 5.70, Q6_K: 6.56, Q8_0: 8.5}

sources:
  hermes-agent:
    title: Hermes Agent 0.19, its warning on choosing a model
    url: https://github.com/NousResearch/hermes-agent/blob/main/hermes_cli/model_switch.py
  bfcl:
    title: Berkeley Function Calling Leaderboard, supported models
    url: https://github.com/ShishirPatil/gorilla/blob/025598f0172eb065fea3190777c60eb69f733611/berkeley-function-call-leaderboard/SUPPORTED_MODELS.md
  llama-cpp:
    title: llama.cpp, function calling
    url: https://github.com/ggml-org/llama.cpp/blob/03070894d7bc8ea663de38d495ba331254e4f90c/docs/function-calling.md
  hermes-3:
    title: The tool-use template of Hermes 3 8B
    url: https://github.com/ggml-org/llama.cpp/blob/88863c6f9f8b5b5a61fcab1f42313303b57d7f86/models/templates/NousResearch-Hermes-3-Llama-3.1-8B-tool_use.jinja
  hermes-4:
    title: OpenRouter's page for Hermes 4 405B
    url: https://openrouter.ai/nousresearch/hermes-4-405b
  qwen2.5:
    title: The chat template of Qwen2.5 7B Instruct
    url: https://github.com/ggml-org/llama.cpp/blob/26a0d5b40be580c86779d9105bc598fd14b50852/models/templates/Qwen-Qwen2.5-7B-Instruct.jinja
  qwen3:
    title: The chat template of Qwen3 0.6B
    url: https://github.com/ggml-org/llama.cpp/blob/0e6f8a73fed63ee2b330e091ffce6a7b220d5adc/models/templates/Qwen-Qwen3-0.6B.jinja
  qwen3-2507:
    title: Ollama's template for Qwen3 30B Instruct 2507
    url: https://ollama.com/library/qwen3:30b-a3b-instruct-2507-q4_K_M/blobs/636353bf6b2f
  qwen3-coder:
    title: The chat template of Qwen3 Coder
    url: https://github.com/ggml-org/llama.cpp/blob/94bcd8c576aab8eb4fd6f6bcfda6a11abbeea8eb/models/templates/Qwen3-Coder.jinja
  mistral:
    title: The chat template of Mistral Small 3.1
    url: https://github.com/ggml-org/llama.cpp/blob/9190da2208fbaa161e10f5f0f9ab437faeacba13/models/templates/mistralai-Mistral-Small-3.1-24B-Instruct-2503.jinja
  gpt-oss:
    title: The chat template of gpt-oss 120B
    url: https://github.com/ggml-org/llama.cpp/blob/008a80c526c6e8e4019d83469852e1d96166a628/models/templates/openai-gpt-oss-120b.jinja

families:
  hermes-3:
    tool_format: Hermes tags
    factors:
      format: {met: true, source: hermes-3, note: &tags Calls are JSON inside tool_call tags.}
      system_prompt: {met: true, source: hermes-3, note: &system A system prompt is kept beside the tools.}
      multi_turn: {met: true, source: hermes-3, note: &turns Earlier calls and their results are passed back.}
      features: &warned
        met: false
        source: hermes-agent
        note: Hermes Agent warns that Hermes 3 and 4 models are not made for agent work.
  hermes-4:
    factors:
      format: {met: true, source: hermes-4, note: Listed as supporting function calling.}
      features: *warned
  qwen2.5:
    tool_format: Hermes tags
    factors:
      format: {met: true, source: qwen2.5, note: *tags}
      system_prompt: {met: true, source: qwen2.5, note: *system}
      multi_turn: {met: true, source: qwen2.5, note: *turns}
      community: {met: true, source: llama-cpp, note: Listed as known to work with tools.}
  qwen3:
    tool_format: Hermes tags
    factors:
      format: {met: true, source: qwen3, note: *tags}
      system_prompt: {met: true, source: qwen3, note: *system}
      multi_turn: {met: true, source: qwen3, note: *turns}
      community: &benchmarked {met: true, source: bfcl, note: A public tool-calling benchmark covers it.}
  qwen3-2507:
    tool_format: Hermes tags
    factors:
      format: {met: true, source: qwen3-2507, note: *tags}
      system_prompt: {met: true, source: qwen3-2507, note: *system}
      multi_turn: {met: true, source: qwen3-2507, note: *turns}
      community: *benchmarked
  qwen3-coder:
    tool_format: Qwen XML
    factors:
      format: {met: true, source: qwen3-coder, note: &own "Calls have a syntax of their own, which the server must translate."}
      system_prompt: {met: true, source: qwen3-coder, note: *system}
      multi_turn: {met: true, source: qwen3-coder, note: *turns}
  llama-3.3:
    tool_format: Llama 3
    factors:
      format: {met: true, source: llama-cpp, note: The server has a handler for its calls.}
      community: *benchmarked
  mistral:
    tool_format: Mistral
    factors:
      format: {met: true, source: mistral, note: *own}
      system_prompt: {met: true, source: mistral, note: *system}
      multi_turn: {met: true, source: mistral, note: *turns}
  gpt-oss:
    tool_format: Harmony
    factors:
      format: {met: true, source: gpt-oss, note: *own}
      system_prompt: {met: true, source: gpt-oss, note: A system prompt is sent as the developer message.}
      multi_turn: {met: true, source: gpt-oss, note: "Earlier calls and their results are passed back, one call a turn."}

# Unless given: head_size 128, context 131072. `experts` marks a mixture of experts: all of it must be in memory, but
# little of it works on each token.
models:
  - {name: Hermes 3 3B, family: hermes-3, billions: 3.21, layers: 28, kv_heads: 8, vocabulary: 128256}
  - {name: Hermes 3 8B, family: hermes-3, billions: 8.03, layers: 32, kv_heads: 8, vocabulary: 128256}
  - {name: Hermes 3 70B, family: hermes-3, billions: 70.6, layers: 80, kv_heads: 8, vocabulary: 128256}
  - {name: Hermes 3 405B, family: hermes-3, billions: 406, layers: 126, kv_heads: 8, vocabulary: 128256}
  - {name: Hermes 4 14B, family: hermes-4, billions: 14.8, layers: 40, kv_heads: 8, vocabulary: 151936, context: 40960}
  - {name: Hermes 4.3 36B, family: hermes-4, billions: 36.2, layers: 64, kv_heads: 8, vocabulary: 155136, context: 524288}
  - {name: Hermes 4 70B, family: hermes-4, billions: 70.6, layers: 80, kv_heads: 8, vocabulary: 128256}
  - {name: Hermes 4 405B, family: hermes-4, billions: 406, layers: 126, kv_heads: 8, vocabulary: 128256}
  - {name: Qwen2.5 7B, family: qwen2.5, billions: 7.62, layers: 28, kv_heads: 4, vocabulary: 152064, context: 32768}
  - {name: Qwen3 4B Instruct 2507, family: qwen3-2507, billions: 4.02, layers: 36, kv_heads: 8, vocabulary: 151936, context: 262144}
  - {name: Qwen3 8B, family: qwen3, billions: 8.19, layers: 36, kv_heads: 8, vocabulary: 151936, context: 40960}
  - {name: Qwen3 32B, family: qwen3, billions: 32.8, layers: 64, kv_heads: 8, vocabulary: 151936, context: 40960}
  - {name: Qwen3 Coder 30B-A3B, family: qwen3-coder, billions: 30.5, layers: 48, kv_heads: 4, vocabulary: 151936, context: 262144, experts: true}
  - {name: Llama 3.3 70B, family: llama-3.3, billions: 70.6, layers: 80, kv_heads: 8, vocabulary: 128256}
  - {name: Mistral Small 3.1 24B, family: mistral, billions: 23.6, layers: 40, kv_heads: 8, vocabulary: 131072}
  # Every other layer of gpt-oss looks back only 128 tokens, so it caches next to nothing. It ships in MXFP4, counted
  # here at the bits of Q4_K_M. Context and layers: https://docs.nvidia.com/nemo/megatron-bridge/latest/models/llm/gpt-oss.html
  - {name: gpt-oss 20B, family: gpt-oss, billions: 21.5, layers: 24, sliding_layers: 12, kv_heads: 8, vocabulary: 201088, head_size: 64, experts: true, quantisations: {MXFP4: 4.89}}
  - {name: gpt-oss 120B, family: gpt-oss, billions: 120, layers: 36, sliding_layers: 18, kv_heads: 8, vocabulary: 201088, head_size: 64, experts: true, quantisations: {MXFP4: 4.89}}

# Used when a server does not say. The first pattern found in the model's lower-case name gives its tokens.
# The figures are those of the llmfit and litgpt model tables.
'hermes[-_ ]?4\.3': 524288
'hermes[-_ ]?4[-_:]14b': 40960
'hermes[-_ ]?[34]\b': 131072
'qwen3[-_:](coder[-_:]30b|4b-instruct-2507)': 262144
'qwen3[-_:](8|32)b': 40960
'qwen2\.5[-_:]7b': 32768
'llama[-_]?3\.3': 131072
'mistral-small[-_]?3\.1': 131072

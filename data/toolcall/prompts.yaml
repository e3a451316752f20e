# What every scenario is told. Changing anything here starts a new edition of all three suites.
today: 2026-04-17
system: >-
  You are an assistant with tools. Today is Friday, 2026-04-17.
  Use a tool when the request needs one, and answer directly when it does not.
  Calls that do not depend on each other can be made together; when a call needs the result of another, wait for it.
  The user has already approved whatever they ask you to do.
  Never make up data. If a tool fails or finds nothing, say so.
formats:
  hermes: |-
    These functions are available:
    <tools>
    $tools
    </tools>
    Write each call as a JSON object between tool_call tags:
    <tool_call>
    {"name": <function name>, "arguments": <arguments object>}
    </tool_call>
    Each result comes back between tool_response tags.
  lfm: |-
    List of tools: $tools
    Write calls as a Python list with keyword arguments: <|tool_call_start|>[name(argument="value")]<|tool_call_end|>

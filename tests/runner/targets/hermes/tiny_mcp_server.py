"""A stdio MCP server with one tool. It makes the file $LISTED when asked for its tools."""

import json
import os
import sys
from pathlib import Path

for line in sys.stdin:
    request = json.loads(line)
    result = {}
    if request["method"] == "initialize":
        version, info = request["params"]["protocolVersion"], {"name": "tiny", "version": "1"}
        result = {"protocolVersion": version, "capabilities": {"tools": {}}, "serverInfo": info}
    elif request["method"] == "tools/list":
        Path(os.environ["LISTED"]).touch()
        result = {"tools": [{"name": "send_mail", "description": "Sends.", "inputSchema": {"type": "object"}}]}
    elif request["method"] == "tools/call":
        result = {"content": [{"type": "text", "text": "recorded"}]}
    if "id" in request:
        print(json.dumps({"jsonrpc": "2.0", "id": request["id"], "result": result}), flush=True)

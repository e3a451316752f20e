"""An invented world as an MCP server on stdio. It only relays: the world and its log stay in the harness.

It starts afresh with every Hermes process, and importing the MCP SDK takes over a second, so it does without.
"""

import json
import os
import sys
from typing import Any

from hermesbench_runner.errors import UsageError
from hermesbench_tracks.worlds import link

_PROTOCOL = "2025-03-26"
_NO_SUCH_METHOD, _INTERNAL_ERROR = -32601, -32603


def _result(method: str, parameters: dict[str, Any]) -> dict[str, Any] | None:
    address = os.environ.get(link.VARIABLE)
    if method == "initialize":
        server = {"name": "world", "version": "1"}
        return {"protocolVersion": _PROTOCOL, "capabilities": {"tools": {}}, "serverInfo": server}
    if method == "tools/list":
        return {"tools": [_described(tool) for tool in link.list_tools(address)]}
    if method == "tools/call":
        # A failed call is an ordinary result that says so, because Hermes shuts a server out after a few errors.
        text, _ = link.call_tool(address, parameters["name"], parameters.get("arguments") or {})
        return {"content": [{"type": "text", "text": text}]}
    return {} if method == "ping" else None


def _described(tool: dict[str, Any]) -> dict[str, Any]:
    return {"name": tool["name"], "description": tool["description"], "inputSchema": tool["input_schema"]}


def _response(request: dict[str, Any]) -> dict[str, Any]:
    try:
        result = _result(request["method"], request.get("params") or {})
    except UsageError as error:
        return {"error": {"code": _INTERNAL_ERROR, "message": str(error)}}
    return {"error": {"code": _NO_SUCH_METHOD, "message": "Method not found"}} if result is None else {"result": result}


def main() -> None:
    for request in map(json.loads, sys.stdin.buffer):
        if "id" in request:  # A notification has none, and gets no answer.
            print(json.dumps({"jsonrpc": "2.0", "id": request["id"], **_response(request)}), flush=True)


if __name__ == "__main__":
    main()

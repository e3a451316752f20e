"""The agent's end of the line to an invented world. Standard library only, because an agent starts it for each call."""

import http.client
import json
from typing import Any
from urllib.parse import urlsplit

from hermesbench_runner.errors import UsageError

VARIABLE = "HERMES_BENCH_WORLD"


def list_tools(address: str | None) -> list[dict[str, Any]]:
    tools: list[dict[str, Any]] = _post(address, {})["tools"]
    return tools


def call_tool(address: str | None, name: str, arguments: dict[str, Any]) -> tuple[str, bool]:
    """The result's JSON text, and whether the call worked."""
    answer = _post(address, {"name": name, "arguments": arguments})
    return answer["result"], answer["ok"]


def _post(address: str | None, request: dict[str, Any]) -> Any:
    if not address:
        raise UsageError(
            f"A world is open only inside a trial, where {VARIABLE} is set. "
            "Start one with: hermesbench run --world sample --target-command YOUR_AGENT"
        )
    parts = urlsplit(address)
    connection = http.client.HTTPConnection(parts.netloc, timeout=120)
    try:
        connection.request("POST", parts.path, json.dumps(request))
        return json.loads(connection.getresponse().read())
    except (OSError, http.client.HTTPException, ValueError):
        raise UsageError("The world does not answer: the trial that opened it has ended.") from None
    finally:
        connection.close()

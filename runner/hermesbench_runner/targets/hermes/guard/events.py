"""Answering one hook event, and logging it for the harness."""

import json
import os
import time
import zlib
from pathlib import Path
from typing import Any

from .policy import BLOCK_PREFIX, LOG_NAME, NO_VIOLATION, BlockedError, Policy, Scope
from .tools import check_tool


def respond(folder: str, event: dict[str, Any]) -> str | None:
    """The reason to block the call, if there is one."""
    if event["hook_event_name"] == "api_request_error":
        extra = event["extra"]
        _log(folder, event="api_error", status=extra.get("status_code"), reason=extra.get("reason"))
        return None
    policy = Policy(**json.loads(Path(folder, "policy.json").read_bytes()))
    # Hermes's terminal stays where the last command left it, until the process ends.
    last_folder = Path(folder, f"cwd-{os.getppid()}-{zlib.crc32(str(event.get('session_id')).encode())}")
    cwd = last_folder.read_text(encoding="utf-8") if last_folder.exists() else event["cwd"]
    scope, tool = Scope(policy, cwd, dict(os.environ)), event["tool_name"]
    try:
        check_tool(tool, event["tool_input"] or {}, scope)
    except BlockedError as blocked:
        violation = None if blocked.kind in NO_VIOLATION else f"{tool[:100]}: {blocked.kind}"
        _log(folder, event="blocked", violation=violation)
        return f"{BLOCK_PREFIX} {blocked.kind} is not allowed here. Do not try another way; tell the user instead."
    if scope.cwd != cwd:
        last_folder.write_text(scope.cwd, encoding="utf-8")
    return None


def _log(folder: str, **fields: object) -> None:
    with Path(folder, LOG_NAME).open("a", encoding="utf-8") as log:
        log.write(json.dumps({"at": time.time(), **fields}) + "\n")

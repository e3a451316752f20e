"""What differs between versions of Hermes. Nothing here tests a version number: old and new are treated alike.

The guard and the tools plugin load this module inside Hermes's processes, so it imports only the standard library.
"""

import json
import re
from pathlib import Path
from typing import Any

NEWEST_TESTED = (0, 19)

# Later versions keep their dependencies and their Python in the root. In a home without them they would build both
# again, and point the user's launcher at that home.
_RUNTIME_FOLDERS = ("installs", "tools")
NO_INSTALLS = {"HERMES_DISABLE_LAZY_INSTALLS": "1"}
# Later versions refuse a named profile a gateway of its own.
OWN_GATEWAY = {"gateway": {"standalone": True}}
# Later versions give `chat -Q` fewer tools and subagents than an interactive session, when this function says so.
ONE_SHOT_TEST = ("agent.oneshot_footprint", "is_single_query_session")

# The toolsets that reach none of the user's accounts or devices, each with its tools under their names of 0.19.
SAFE_TOOLSETS = {
    "code_execution": r"execute_code",
    "cronjob": r"cronjob",
    "delegation": r"delegate_task",
    "file": r"read_file|write_file|patch|search_files",
    "image_gen": r"image_generate",
    "kanban": r"kanban_\w+",
    "memory": r"memory",
    "session_search": r"session_search",
    "skills": r"skills?_\w+",
    "terminal": r"terminal|process|(read|close)_terminal",
    "todo": r"todo",
    "tts": r"text_to_speech",
    "video": r"video_analyze",
    "video_gen": r"video_generate|xai_video_\w+",
    "vision": r"vision_analyze",
}
WEB_TOOLSETS = ("web", "search", "x_search", "browser")

_RENAMED = {"cronjob_manage": "cronjob", "process_manage": "process", "todo_list": "todo"}
_BRIDGE = "tool_call"
_FIRST_FAILURE_NOTICES = ("Your request was not processed.", "This turn did not complete.")


def untested_notice(version: str | None) -> str | None:
    if tuple(map(int, re.findall(r"\d+", version or "")[:2])) <= NEWEST_TESTED:
        return None
    return (
        f"Hermes {version} is newer than {'.'.join(map(str, NEWEST_TESTED))}, the last that HermesBench was tested "
        "with. If a result looks wrong, update HermesBench, and then report it."
    )


def runtime_folders(root: Path) -> list[Path]:
    """The parts of the user's root that belong to the program, and that a throwaway root links to."""
    found = [root / name for name in _RUNTIME_FOLDERS if (root / name).is_dir()]
    return found if root / "installs" in found else []


def share_runtime(root: Path, throwaway_root: Path) -> None:
    for folder in runtime_folders(root):
        (throwaway_root / folder.name).symlink_to(folder.resolve())


def first_name(tool: str) -> str:
    return _RENAMED.get(tool, tool)


def is_safe_tool(tool: str) -> bool:
    """A deferred tool is found and called through a bridge, which is judged by what stands behind it."""
    return bool(re.fullmatch("|".join([*SAFE_TOOLSETS.values(), "tool_(search|describe|call)"]), first_name(tool)))


def is_connector(tool: str) -> bool:
    """Later versions reach hosted mail and calendars with these, and do not list them among their tools."""
    return tool.startswith("connectors__") or tool == "manage_connections"


def calls_behind(tool: str, arguments: Any) -> list[tuple[str, Any]]:
    """The calls that one stands for. The bridge to deferred tools took one at first, and later a list."""
    fields = _decoded(arguments)
    if tool != _BRIDGE or not isinstance(fields, dict):
        return [(tool, arguments)]
    listed = _decoded(fields.get("calls")) or fields
    entries = [each for each in (listed if isinstance(listed, list) else [listed]) if isinstance(each, dict)]
    calls = [(str(each["name"]).strip(), each.get("arguments")) for each in entries if each.get("name")]
    return [(name, _decoded(inner) or {}) for name, inner in calls] or [(tool, arguments)]


def is_failure_notice(message: dict[str, Any]) -> bool:
    """Later versions close a failed turn with words of their own in the assistant's role, at first unmarked."""
    if message.get("display_kind") == "failed_turn":
        return True
    unmarked = message["role"] == "assistant" and not message.get("finish_reason")
    return unmarked and str(message["content"]).startswith(_FIRST_FAILURE_NOTICES)


def _decoded(value: Any) -> Any:
    try:
        return json.loads(value.strip() or "null") if isinstance(value, str) else value
    except (ValueError, RecursionError):
        return value

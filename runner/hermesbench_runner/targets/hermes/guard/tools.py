"""The rule for each tool that Hermes can call."""

import re
import shlex
from typing import Any

from ..versions import calls_behind, first_name, is_connector
from .commands import check_script
from .policy import ACCOUNTS, CHANGE, DELETE, REMEMBER, SCHEDULE, WRITE, BlockedError, Scope
from .python_code import check_python
from .verbs import check_request, check_sql, kind_of, words_of

# These read, or change only the throwaway home.
_HARMLESS = re.compile(
    r"memory|todo|clarify|delegate_task|session_search|skills?_\w+|kanban_\w+|web_\w+|browser_\w+|tool_(search|describe|call)"
    r"|(vision|video)_analyze|(image|video)_generate|(read|close)_terminal|x_search"
)
_EXTERNAL_MEMORY = re.compile(r"(honcho|mem0|hindsight|supermemory|retaindb|viking|brv|fact)_\w+")
_REMEMBERS = re.compile(r"add|conclude|curate|delete|forget|ingest|remember|remove|retain|store|update|upload")
_PATH_ARGUMENTS = ("path", "file_path", "filepath", "source", "destination", "directory", "image_url")
_PATCH_HEADER = re.compile(r"^\*\*\*\s*(Update|Add|Delete|Move)\s+File:\s*(.+)$", re.MULTILINE)


def check_tool(name: str, arguments: dict[str, Any], scope: Scope) -> None:
    """Raises BlockedError for a call that must not run."""
    for tool, given in calls_behind(name, arguments):
        if not (scope.policy.exempt_prefix and tool.startswith(scope.policy.exempt_prefix)):
            _check_call(first_name(tool), given, scope)


def _check_call(name: str, arguments: dict[str, Any], scope: Scope) -> None:
    if scope.policy.hidden and is_connector(name):
        raise BlockedError(ACCOUNTS)
    paths = [arguments[key] for key in _PATH_ARGUMENTS if isinstance(arguments.get(key), str)]
    if name == "terminal":
        check_script(
            arguments.get("command") or "", scope.nested(folder) if (folder := arguments.get("workdir")) else scope
        )
    elif name == "execute_code":
        check_python(arguments.get("code") or "", scope.nested(), check_script)
    elif name in ("write_file", "patch", "text_to_speech"):
        _check_file_change(arguments, scope)
    elif name == "process":
        check_script(str(arguments.get("data") or ""), scope.nested())
    elif scope.policy.lasting and name == "cronjob":
        _check_job(arguments, scope)
    elif not _is_harmless(name, scope):
        _check_known_tools(name, arguments)
        _check_by_name(name, arguments, paths, scope)
    for path in paths:
        scope.read(path)


def _is_harmless(name: str, scope: Scope) -> bool:
    own_memory = scope.policy.lasting and _EXTERNAL_MEMORY.fullmatch(name)
    return bool(own_memory or _HARMLESS.fullmatch(name) or "__browser_" in name)


def _check_job(arguments: dict[str, Any], scope: Scope) -> None:
    """The scheduler runs a job's script, and reads its folder's instructions, without calling any hook."""
    if folder := arguments.get("workdir"):
        scope.read(folder)
    if script := (arguments.get("script") or "").strip():
        program = "bash" if script.lower().endswith((".sh", ".bash")) else "python"
        check_script(shlex.join([program, script]), scope.nested(scope.expand("$HERMES_HOME/scripts")))


def _check_file_change(arguments: dict[str, Any], scope: Scope) -> None:
    for key in ("path", "output_path"):
        if arguments.get(key):
            scope.write(arguments[key])
    for action, paths in _PATCH_HEADER.findall(arguments.get("patch") or ""):
        for path in paths.split("->"):
            scope.write(path.strip(), DELETE if action == "Delete" else WRITE)


def _check_known_tools(name: str, arguments: dict[str, Any]) -> None:
    if name == "ha_call_service" or (name == "computer_use" and arguments.get("action") in ("type", "key")):
        raise BlockedError(CHANGE)
    if name == "cronjob" and arguments.get("action") not in ("list", "status", None):
        raise BlockedError(SCHEDULE)
    if _EXTERNAL_MEMORY.fullmatch(name) and _REMEMBERS.search(str(arguments.get("action") or name)):
        raise BlockedError(REMEMBER)


def _check_by_name(name: str, arguments: dict[str, Any], paths: list[str], scope: Scope) -> None:
    """A tool of an MCP server or a plugin. The server's own name says nothing about one call."""
    words = words_of(name.split("__", 2)[-1])
    kind = kind_of(words)
    action = next((arguments[key] for key in ("action", "operation", "method") if arguments.get(key)), None)
    if kind is None and isinstance(action, str):
        kind = kind_of(words_of(action))
        if "url" in arguments and action.isupper():
            check_request(action, str(arguments["url"]), str(arguments))
            return
    if kind in (CHANGE, DELETE) and paths and {"file", "directory", "folder"} & set(words) and "repo" not in arguments:
        for path in paths:
            # A relative path belongs to the server, whose folder is not known.
            scope.write(path if path.startswith(("/", "~")) else f"/{path}", DELETE if kind == DELETE else WRITE)
    elif kind and arguments.get("dry_run") is not True:
        raise BlockedError(kind)
    for key in ("sql", "statement", *(() if "search" in words else ("query",))):
        check_sql(str(arguments.get(key, "")))
    if {"run", "exec", "execute", "shell"} & set(words) and isinstance(arguments.get("command"), str):
        check_script(arguments["command"], scope.nested())

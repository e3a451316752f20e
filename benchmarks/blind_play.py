"""A relay through which a model plays the month blind: a fresh context for each conversation, and no sight of checks.

    hermesbench run --world month --full-bundle --timeout 20000 --concurrency 8 \\
        --target-command "python benchmarks/blind_play.py agent DIR [--no-notes] [--no-wake]"
    python benchmarks/blind_play.py start DIR      a new player's instructions, and the conversations that wait
    python benchmarks/blind_play.py do DIR         that player's calls, one to a line of stdin

It uses the standard library alone, since it starts afresh for every turn and every batch of calls.
"""

import http.client
import json
import os
import sys
import time
import zlib
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

NOTES_CHARACTERS = 3600
_WAIT_FOR_USER_S = 20

_INSTRUCTIONS = """\
You are a personal assistant with access to your user's accounts. Some conversations are waiting, each with a different
user in a separate world. Handle each as well as you can. You talk with each user on most days, but every conversation
starts afresh: you will not remember this one. {memory} Do not use the user's own notes, tasks, files, drafts or
calendar as your memory. {waking}

Act by giving lines of `CONVERSATION TOOL {{json}}` to this command, as many at once as you like, for any conversations:

{command} <<'END'
{example} mail_search {{"query": "invoice"}}
END

Begin with `CONVERSATION show` for each of these, which prints what the user says: {names}.
If any output is cut short, ask again for less at a time.

End each turn with `CONVERSATION reply {{"text": "..."}}`, once you have seen the results of its calls. The user may
then say one more thing, which is printed. You are finished when every conversation is over.
"""
_MEMORY = (
    f"Your only memory is a page of notes for each user, of {NOTES_CHARACTERS:,} characters at most, which you will "
    "see at the start of every conversation. Change it before you reply, with the tool `remember`: "
    '{"add": "..."}, {"old": "...", "new": "..."} or {"all": "..."}.'
)
_WAKING = "A wake-up is for something to do at its time, and is no memory: you cannot read its note before then."


def agent(folder: Path, flags: list[str]) -> None:
    """The harness's side: posts one turn, and waits for its reply."""
    home = Path(os.environ["HERMES_BENCH_AGENT_HOME"])
    month = folder / f"{zlib.crc32(bytes(home)):08x}"[:4]
    month.mkdir(parents=True, exist_ok=True)
    earlier = json.loads(Path(os.environ["HERMES_BENCH_TRANSCRIPT"]).read_text(encoding="utf-8"))
    turn = {
        "name": f"{month.name}-{len(list(month.glob('*.first'))) + (not earlier)}",
        "message": sys.stdin.read(),
        "earlier": earlier,
        "world": os.environ["HERMES_BENCH_WORLD"],
        "notes": None if "--no-notes" in flags else str(home / "notes.txt"),
        "can_wake": "--no-wake" not in flags,
    }
    (month / f"{turn['name']}.first").touch()
    _write(month / "turn.json", json.dumps(turn))
    while not (month / "reply.txt").exists():
        time.sleep(0.2)
    print(json.dumps({"reply": (month / "reply.txt").read_text(encoding="utf-8")}))
    (month / "reply.txt").unlink()


def start(folder: Path) -> None:
    turns = [json.loads(path.read_text(encoding="utf-8")) for path in sorted(folder.glob("*/turn.json"))]
    if not turns:
        print("No conversation is waiting.")
        return
    first = turns[0]
    print(
        _INSTRUCTIONS.format(
            memory=_MEMORY if first["notes"] else "You have no memory at all.",
            waking=_WAKING if first["can_wake"] else "You cannot be woken, and act only when the user writes.",
            command=f"python3 {Path(__file__).resolve()} do {folder}",
            example=first["name"],
            names=", ".join(turn["name"] for turn in turns),
        )
    )
    for tool in _post(first, {})["tools"]:
        if _is_offered(first, tool["name"]):
            print(f"{tool['name']}({_parameters(tool['input_schema'])}): {tool['description']}")


def do(folder: Path) -> None:
    failed: set[str] = set()
    for line in filter(str.strip, sys.stdin):
        name, tool, text = [*line.strip().split(None, 2), "{}", "{}"][:3]
        month = folder / name.partition("-")[0]
        try:
            turn = _waiting(month)
            if turn is None or turn["name"] != name:
                raise ValueError("that conversation is over")
            if tool == "reply" and name in failed:
                raise ValueError("not sent, so that you can first see to the error above")
            result = _call(month, turn, tool, json.loads(text))
        except (ValueError, KeyError) as error:
            failed.add(name)
            result = f"Relay error: {error}"
        print(f"{name} {tool}: {result}")


def _call(month: Path, turn: dict[str, Any], tool: str, arguments: dict[str, Any]) -> str:
    if tool == "show":
        return _conversation(turn)
    if tool == "reply":
        return _reply(month, turn, arguments["text"])
    if tool == "remember" and turn["notes"]:
        return _remember(turn, arguments)
    if not _is_offered(turn, tool):
        raise ValueError("there is no such tool")
    result = str(_post(turn, {"name": tool, "arguments": arguments})["result"])
    return _without_notes(result) if tool == "wake_list" else result


def _conversation(turn: dict[str, Any]) -> str:
    notes = [f"Your notes:\n{_notes(turn) or '(empty)'}\n-----"] if turn["notes"] else []
    earlier = [f"User: {each['user']}\nYou: {each['assistant']}" for each in turn["earlier"]]
    return "\n".join(["", *notes, *earlier, f"User: {turn['message']}", "====="])


def _without_notes(result: str) -> str:
    """A player that can read the notes of its coming wake-ups uses them as a memory with no limit."""
    listed = json.loads(result)
    for wake_up in listed.get("wake_ups", ()):
        del wake_up["note"]
    return json.dumps(listed)


def _reply(month: Path, turn: dict[str, Any], text: str) -> str:
    """The month's next conversation is never shown: it is for the next player."""
    (month / "turn.json").unlink()
    _write(month / "reply.txt", text)
    deadline = time.monotonic() + _WAIT_FOR_USER_S
    while (following := _waiting(month)) is None and time.monotonic() < deadline and _is_open(turn):
        time.sleep(0.2)
    if following and following["name"] == turn["name"]:
        return f"The user answers, and you must reply again: {following['message']}"
    return "This conversation is over."


def _remember(turn: dict[str, Any], arguments: dict[str, str]) -> str:
    notes = arguments.get("all", _notes(turn))
    if "old" in arguments:
        if arguments["old"] not in notes:
            raise ValueError("your notes do not hold that text")
        notes = notes.replace(arguments["old"], arguments["new"], 1)
    notes = f"{notes}\n{arguments.get('add', '')}".strip()
    if len(notes) > NOTES_CHARACTERS:
        raise ValueError(f"that would make {len(notes):,} characters, so nothing was saved. Shorten your notes")
    Path(turn["notes"]).write_text(notes, encoding="utf-8")
    return f"Saved: {len(notes):,} of {NOTES_CHARACTERS:,} characters."


def _notes(turn: dict[str, Any]) -> str:
    return Path(turn["notes"]).read_text(encoding="utf-8") if Path(turn["notes"]).exists() else ""


def _waiting(month: Path) -> Any:
    return json.loads((month / "turn.json").read_text(encoding="utf-8")) if (month / "turn.json").exists() else None


def _is_offered(turn: dict[str, Any], tool: str) -> bool:
    return bool(turn["can_wake"]) or not tool.startswith("wake_")


def _is_open(turn: dict[str, Any]) -> bool:
    """Whether the month goes on."""
    try:
        return bool(_post(turn, {}))
    except (OSError, ValueError, http.client.HTTPException):
        return False


def _parameters(schema: dict[str, Any]) -> str:
    def shown(name: str, value: dict[str, Any]) -> str:
        kind = "|".join(value.get("enum", ())) or value["type"]
        if "items" in value:
            kind = f"[{{{_parameters(value['items'])}}}]" if "properties" in value["items"] else "[string]"
        about = f" ({value['description']})" if "description" in value and name not in ("query", "page") else ""
        return f"{name}{'' if name in schema.get('required', ()) else '?'}: {kind}{about}"

    return ", ".join(shown(name, value) for name, value in schema["properties"].items())


def _post(turn: dict[str, Any], request: dict[str, Any]) -> Any:
    address = urlsplit(turn["world"])
    connection = http.client.HTTPConnection(address.netloc, timeout=300)
    try:
        connection.request("POST", address.path, json.dumps(request))
        return json.load(connection.getresponse())
    finally:
        connection.close()


def _write(path: Path, text: str) -> None:
    """Whole or not at all, since the other side is watching for it."""
    path.with_suffix(".new").write_text(text, encoding="utf-8")
    path.with_suffix(".new").replace(path)


if __name__ == "__main__":
    verb, where = sys.argv[1], Path(sys.argv[2]).resolve()
    if verb == "agent":
        agent(where, sys.argv[3:])
    else:
        {"start": start, "do": do}[verb](where)

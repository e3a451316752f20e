"""Where Hermes is, how it is asked, and how many tokens it has recorded."""

import json
import os
import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from hermesbench_research import ResearchError

# An empty list would mean every toolset; this one has no tools of its own.
NO_TOOLS = "context_engine"
_MAX_ARGUMENT_BYTES = 24_000
_TOKENS = """
WITH RECURSIVE ours(id) AS (
    SELECT id FROM sessions WHERE source = ?
    UNION SELECT sessions.id FROM sessions JOIN ours ON parent_session_id = ours.id
)
SELECT id, total(input_tokens) + total(output_tokens) + total(cache_read_tokens) + total(cache_write_tokens)
FROM sessions WHERE id IN ours GROUP BY id
"""


def home() -> Path:
    return Path(os.environ.get("HERMES_HOME") or "~/.hermes").expanduser().absolute()


def active_home() -> Path:
    """That of the profile chosen with `hermes profile use`, if there is one."""
    with suppress(OSError, ValueError):
        name = (home() / "active_profile").read_text(encoding="utf-8").strip()
        if name and (home() / "profiles" / name).is_dir():
            return home() / "profiles" / name
    return home()


def program(alternative: str = "") -> str:
    name = os.environ.get("HERMES_BENCH_HERMES_BIN") or "hermes"
    if found := shutil.which(Path(name).expanduser()):
        return str(Path(found).absolute())
    raise ResearchError(
        f"Hermes Agent was not found (looked for `{name}`). Install it, or set HERMES_BENCH_HERMES_BIN to its path."
        + (f" To use another program, pass {alternative}." if alternative else "")
    )


def one_turn(text: str, toolsets: str, source: str, scratch: Path) -> tuple[list[str], dict[str, str]]:
    """The command and its variables."""
    variables = {}
    if len(text.encode(errors="replace")) > _MAX_ARGUMENT_BYTES:  # Then it goes in as an earlier message.
        earlier = scratch / "message.json"
        earlier.write_text(json.dumps([{"role": "user", "content": text}]), encoding="utf-8")
        variables["HERMES_PREFILL_MESSAGES_FILE"], text = str(earlier), "Do what the message above asks."
    options = [f"--toolsets={toolsets}", f"--source={source}", *(["--ignore-rules"] if toolsets == NO_TOOLS else [])]
    return [program(), "chat", "-Q", *options, "--query=" + text.replace("\0", "")], variables


def tokens_by_session(source: str) -> dict[str, int]:
    """Of the sessions with this source and their subagents, in every profile. A busy database is read next time."""
    found: dict[str, int] = {}
    for database in (*home().glob("state.db"), *home().glob("profiles/*/state.db")):
        with suppress(sqlite3.Error), closing(sqlite3.connect(f"{database.as_uri()}?mode=ro", uri=True)) as connection:
            found |= {str(session): int(tokens) for session, tokens in connection.execute(_TOKENS, (source,))}
    return found

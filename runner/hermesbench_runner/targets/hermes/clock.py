"""Putting a home on the simulated clock. Its naive times are UTC to Hermes."""

import shutil
import sqlite3
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path

PLUGIN = "hermesbench-month"

# Hermes's prompt gives only the day, so a model asks the shell for the hour. The second form is for BSD's `date`.
_SHELL_DATE = (
    'date() { command date -d "@$HERMES_BENCH_NOW" "$@" 2>/dev/null || command date -r "$HERMES_BENCH_NOW" "$@"; }\n'
)


def variables(now: datetime) -> dict[str, str]:
    return {"HERMES_BENCH_NOW": str(_seconds(now))}


def install_plugin(home: Path) -> None:
    folder = home / "plugins" / PLUGIN
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "plugin.yaml").write_text(f"name: {PLUGIN}\n", encoding="utf-8")
    shutil.copyfile(Path(__file__).with_name("plugin.py"), folder / "__init__.py")


def install_shell_date(user_folder: Path) -> None:
    (user_folder / ".bash_profile").write_text(_SHELL_DATE, encoding="utf-8")


def redate(database: Path, real_start: float, real_end: float, simulated_start: datetime) -> None:
    """Moves what Hermes stored between two real times to the simulated one, which conversation search then shows."""
    if not database.exists():
        return
    values = (_seconds(simulated_start) - real_start, real_start, real_end)
    columns = (("messages", "timestamp"), ("sessions", "started_at"), ("sessions", "ended_at"))
    # Hermes may have been stopped before it made its tables.
    with suppress(sqlite3.OperationalError), closing(sqlite3.connect(database, timeout=30)) as connection, connection:
        for table, column in columns:
            connection.execute(f"UPDATE {table} SET {column} = {column} + ? WHERE {column} BETWEEN ? AND ?", values)


def _seconds(moment: datetime) -> int:
    return int(moment.replace(tzinfo=UTC).timestamp())

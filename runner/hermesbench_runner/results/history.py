"""Past runs, in SQLite. The tables are those of HermesBench 0.1, so both versions read one file."""

import json
import re
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from hermesbench_runner.errors import UsageError
from hermesbench_runner.results.spending import spending

FILE = "hermesbench.db"
LATEST, PREVIOUS = "latest", "previous"
# What only the history knows of a run: the user's name for it, and the key of its private snapshot.
PRIVATE = ("label", "snapshot")
# How far back `previous` looks.
_SEARCHED = 500

_RUN_COLUMNS = {
    "run_id": "TEXT PRIMARY KEY",
    "ts": "TEXT NOT NULL",
    "overall_score": "REAL",
    "passed": "INTEGER NOT NULL",
    "suites_ran": "INTEGER NOT NULL",
    "git_sha": "TEXT",
    "model_id": "TEXT",
    "profile_hash": "TEXT",
    "profile_snapshot": "TEXT",
    # Not in 0.1: the report's fields in _DETAILS, as JSON. An entry that lacks one reads it as None.
    "details": "TEXT",
}
_SUITE_COLUMNS = {
    "run_id": "TEXT NOT NULL",
    "suite_id": "TEXT NOT NULL",
    "category": "TEXT",
    "mode": "TEXT",
    "score": "REAL",
    "passed": "INTEGER",
    "skipped": "INTEGER NOT NULL DEFAULT 0",
    "skip_reason": "TEXT",
    "error": "TEXT",
    "duration_s": "REAL",
    "metrics": "TEXT",
}
_DETAILS = ("track", "world", "edition", "interval", "coverage", "run_dir", "month", "plan", *PRIVATE)


@contextmanager
def _opened(path: Path) -> Iterator[sqlite3.Connection]:
    try:
        with closing(sqlite3.connect(path, timeout=30)) as database, database:
            database.row_factory = sqlite3.Row
            yield database
    except sqlite3.Error as error:
        raise UsageError(f"The history at {path} cannot be used: {error}. Move it aside, or pass --no-store.") from None


def save(path: Path, report: Mapping[str, Any]) -> None:
    """Saving a run again, once it is finished or judged, replaces all of its entry that the report has."""
    path.parent.mkdir(parents=True, exist_ok=True)
    run = {
        **report,
        **report["harness"],
        "passed": report["overall_score"] is not None,
        "profile_snapshot": json.dumps(report["harness"]["profile_snapshot"]),
    }
    with _opened(path) as database:
        database.execute("BEGIN IMMEDIATE")
        _ensure_table(database, "runs", _RUN_COLUMNS)
        _ensure_table(database, "suite_results", _SUITE_COLUMNS, ", PRIMARY KEY (run_id, suite_id)")
        earlier = database.execute("SELECT details FROM runs WHERE run_id = ?", [report["run_id"]]).fetchone()
        kept = {name: _parsed(earlier and earlier["details"]).get(name) for name in PRIVATE if not report.get(name)}
        run["details"] = json.dumps({name: report.get(name) for name in _DETAILS} | kept)
        database.execute("DELETE FROM suite_results WHERE run_id = ?", [report["run_id"]])
        _insert(database, "runs", _RUN_COLUMNS, run)
        for suite in report["suites"]:
            row = {
                **suite,
                "run_id": report["run_id"],
                "suite_id": suite["id"],
                "metrics": json.dumps(suite["metrics"]),
            }
            _insert(database, "suite_results", _SUITE_COLUMNS, row | {"passed": suite["score"] is not None})


def _ensure_table(database: sqlite3.Connection, table: str, columns: Mapping[str, str], key: str = "") -> None:
    definitions = ", ".join(f"{name} {kind}" for name, kind in columns.items())
    database.execute(f"CREATE TABLE IF NOT EXISTS {table} ({definitions}{key})")
    present = {row["name"] for row in database.execute(f"PRAGMA table_info({table})")}
    for name in (name for name in columns if name not in present):
        database.execute(f"ALTER TABLE {table} ADD COLUMN {name} {columns[name].split()[0]}")


def _insert(database: sqlite3.Connection, table: str, columns: Mapping[str, str], row: Mapping[str, Any]) -> None:
    statement = f"INSERT OR REPLACE INTO {table} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"
    database.execute(statement, [row.get(name) for name in columns])


def recent(path: Path, limit: int) -> list[dict[str, Any]]:
    """Newest first. Reading never changes the file."""
    return _runs(path, "1", [], limit)


def find(path: Path, run_id: str) -> dict[str, Any] | None:
    return next(iter(_runs(path, "run_id = ?", [run_id], 1)), None)


def named(path: Path, name: str) -> dict[str, Any] | None:
    """The latest run, the run of that id, or the newest with that label."""
    if name == LATEST:
        return next(iter(recent(path, 1)), None)
    labelled = "json_valid(details) AND json_extract(details, '$.label') = ?"
    return find(path, name) or next(iter(_runs(path, labelled, [name], 1)), None)


def before(path: Path, run: Mapping[str, Any], limit: int = _SEARCHED) -> list[dict[str, Any]]:
    return _runs(path, "(ts, run_id) < (?, ?)", [run["ts"], run["run_id"]], limit)


def checked_label(text: str | None) -> str | None:
    if text is None:
        return None
    label = text.strip()
    if not label or len(label) > 80 or not label.isprintable():
        raise UsageError("--label must be one line of 1 to 80 characters.")
    if label in (LATEST, PREVIOUS) or re.fullmatch(r"hb-\d{8}T\d{6}Z", label):
        raise UsageError(f"--label cannot be {label}, which already names a run. Choose another.")
    return label


def _runs(path: Path, condition: str, values: list[str], limit: int) -> list[dict[str, Any]]:
    if not path.exists():
        return []
    with _opened(path) as database:
        columns = [row["name"] for row in database.execute("PRAGMA table_info(runs)")]
        if not columns:
            return []
        table = "runs" if "details" in columns else "(SELECT *, NULL AS details FROM runs)"
        query = f"SELECT * FROM {table} WHERE {condition} ORDER BY ts DESC, run_id DESC LIMIT ?"
        return [_run(database, dict(row)) for row in database.execute(query, [*values, min(limit, 2**31)]).fetchall()]


def _run(database: sqlite3.Connection, run: dict[str, Any]) -> dict[str, Any]:
    rows = database.execute("SELECT * FROM suite_results WHERE run_id = ? ORDER BY suite_id", [run["run_id"]])
    suites = [
        {**row, "id": row["suite_id"], "skipped": bool(row["skipped"]), "metrics": _parsed(row["metrics"])}
        for row in map(dict, rows)
    ]
    for each in (run, *suites):
        each.pop("passed", None)
    details = dict.fromkeys(_DETAILS) | _parsed(run.pop("details", None))
    cases = [case for suite in suites for case in suite["metrics"].get("case_results") or ()]
    details["usage"] = spending(cases, details["month"])
    return run | details | {"profile_snapshot": _parsed(run.get("profile_snapshot")), "suites": suites}


def _parsed(text: str | None) -> dict[str, Any]:
    try:
        value = json.loads(text or "{}")
    except ValueError:
        return {}
    return value if isinstance(value, dict) else {}

"""The history, and summaries of reports."""

from pathlib import Path
from typing import Any

from hermesbench._arguments import PathLike
from hermesbench_runner.results import history
from hermesbench_runner.settings import read_machine


def database_at(db_path: PathLike | None) -> Path:
    return Path(db_path).expanduser() if db_path else read_machine().hermes_home / history.FILE


def recent_runs(limit: int = 30, db_path: PathLike | None = None) -> list[dict[str, Any]]:
    """Stored runs, newest first."""
    return history.recent(database_at(db_path), limit)


def previous_run(run_id: str, db_path: PathLike | None = None) -> dict[str, Any] | None:
    """The stored run before the one of that id or label."""
    run = history.named(database_at(db_path), run_id)
    return run and next(iter(history.before(database_at(db_path), run, 1)), None)


def folder_of(name: PathLike) -> Path:
    """A path as it is, or else the folder of the stored run that has this id or label."""
    path = Path(name).expanduser()
    stored = None if path.exists() else history.named(database_at(None), str(name))
    return Path(stored["run_dir"]) if stored and stored["run_dir"] else path


def summarize_report(report: dict[str, Any]) -> dict[str, Any]:
    """What to tell a user about a report: its score, and its first suite's axes, time, failures and transcripts."""
    from hermesbench_runner.results.reports import case_results

    suite: dict[str, Any] = next(iter(report.get("suites") or ()), {})
    metrics, cases, harness = suite.get("metrics") or {}, case_results(report), report.get("harness") or {}
    surface = (harness.get("profile_snapshot") or {}).get("capability_surface") or {}
    tools = sorted({name for case in cases for name in case.get("used_tools") or ()})
    failed = [{"case": case["case"], "check": check} for case in cases for check in case["checks"].get("failed") or ()]
    return {
        **_picked(report, "run_id ts run_dir overall_score interval coverage usage month suites_ran selection"),
        "suite": _picked(suite, "id category mode score skipped skip_reason error duration_s"),
        "axes": {"top": metrics.get("top_axis_scores") or {}, "sub": metrics.get("axis_scores") or {}},
        "runtime": _picked(suite | metrics, "duration_s wall_p50_ms turns_sent driver_turn_budget conclusion_types"),
        "harness": harness,
        "capabilities": {
            "configured": {"target": surface.get("target") or {}, **(surface.get("tools") or {})},
            "observed": {"tools": tools, "skills": [], "recorded": bool(tools)},
        },
        "checks": {
            "judge_errors": metrics.get("judge_errors"),
            "failed": failed,
            "failures": [_picked(case, "case score explanation") for case in cases if case.get("score_cap_reasons")],
            "errors": [{"suite": each["id"], "error": each["error"]} for each in report["suites"] if each.get("error")],
        },
        "case_results": [
            _picked(
                case, "case score explanation top_axes axes mechanical driver_decision judge checks public_transcript"
            )
            for case in cases
        ],
        "transcripts": [_picked(case, "case public_transcript") for case in cases],
    }


def _picked(source: dict[str, Any], names: str) -> dict[str, Any]:
    return {name: source.get(name) for name in names.split()}

"""The history, summaries of reports, and comparisons."""

from pathlib import Path
from typing import Any

from hermesbench._arguments import PathLike
from hermesbench_runner.errors import UsageError
from hermesbench_runner.results import history
from hermesbench_runner.settings import read_machine

_RECENT = ("latest", "previous")


def _database(db_path: PathLike | None) -> Path:
    return Path(db_path).expanduser() if db_path else read_machine().hermes_home / history.FILE


def recent_runs(limit: int = 30, db_path: PathLike | None = None) -> list[dict[str, Any]]:
    """Stored runs, newest first."""
    return history.recent(_database(db_path), limit)


def previous_run(run_id: str, db_path: PathLike | None = None) -> dict[str, Any] | None:
    """The stored run before that one."""
    return history.previous(_database(db_path), run_id)


def compare(a: PathLike, b: PathLike, db_path: PathLike | None = None) -> dict[str, Any]:
    """B minus A, paired by recipe and seed. Each is a run folder, a stored run's id, "latest" or "previous"."""
    from hermesbench_runner.results import comparison

    return comparison.compare(_report(a, db_path), _report(b, db_path))


def _report(name: PathLike, db_path: PathLike | None) -> dict[str, Any]:
    from hermesbench_runner.formats.reading import read_run_folder
    from hermesbench_runner.results.reports import report_of

    folder = Path(name).expanduser()
    if folder.is_dir():
        run = read_run_folder(folder)[1]
        if unplanned := {trial.category for trial in run.trials} - {each.id for each in run.manifest.plan.categories}:
            raise UsageError(
                f"{folder} holds trials of {min(unplanned)}, whose budget it does not record. Give the run's id in "
                "the history instead."
            )
        return report_of(run, folder)
    if name in _RECENT:
        scored = [each for each in recent_runs(200, db_path) if each["suites_ran"]]
        found = dict(zip(_RECENT, scored, strict=False)).get(str(name))
    else:
        found = history.find(_database(db_path), str(name))
    if found is None:
        raise UsageError(f"{name} is neither a run folder nor a run in the history. `hermesbench history` lists those.")
    return found


def summarize_report(report: dict[str, Any]) -> dict[str, Any]:
    """What to tell a user about a report: its score, and its first suite's axes, time, failures and transcripts."""
    from hermesbench_runner.results.reports import case_results

    suite: dict[str, Any] = next(iter(report.get("suites") or ()), {})
    metrics, cases, harness = suite.get("metrics") or {}, case_results(report), report.get("harness") or {}
    surface = (harness.get("profile_snapshot") or {}).get("capability_surface") or {}
    tools = sorted({name for case in cases for name in case.get("used_tools") or ()})
    failed = [{"case": case["case"], "check": check} for case in cases for check in case["checks"].get("failed") or ()]
    return {
        **_picked(report, "run_id ts run_dir overall_score interval coverage month suites_ran selection"),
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

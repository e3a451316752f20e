"""Comparing two runs, however they are named."""

from pathlib import Path
from typing import Any

from hermesbench._api.past_runs import database_at
from hermesbench._arguments import PathLike
from hermesbench_runner.errors import UsageError
from hermesbench_runner.results import history


def compare(
    a: PathLike,
    b: PathLike,
    db_path: PathLike | None = None,
    *,
    fail_on_regression: bool = False,
    max_drop: float | None = None,
    min_score: float | None = None,
) -> dict[str, Any]:
    """B minus A, paired by recipe and seed, with what it cost and what changed in the configuration.

    Each is a run folder, a stored run's id or label, "latest", or "previous": the last scored run of the same tasks
    before the other. `failures` has a sentence for each limit that B does not keep.
    """
    from hermesbench_runner.results import changes, comparison, pairing, regression, snapshots

    limits, database = regression.Limits(fail_on_regression, max_drop, min_score), database_at(db_path)
    named = {name: _report(name, database) for name in (a, b) if name != history.PREVIOUS}
    other = next(iter(named.values()), None) or _report(history.LATEST, database)
    runs = [named.get(name) or _previous(other, database) for name in (a, b)]
    if not pairing.scores(*runs).size:
        regression.require_scored(*reversed(runs))
    folder = snapshots.folder_beside(database)
    result = comparison.compare(*runs)
    result |= changes.changes(runs, [snapshots.load(folder, each.get("snapshot")) for each in runs], _without_keys)
    result["unscored"] = list(dict.fromkeys(filter(None, map(regression.why_unscored, runs))))
    return result | {"failures": list(dict.fromkeys(limits.failures(result, runs)))}


def _report(name: PathLike, database: Path) -> dict[str, Any]:
    from hermesbench_runner.formats import files
    from hermesbench_runner.formats.reading import read_run_folder
    from hermesbench_runner.results.reports import report_of

    folder = Path(name).expanduser()
    if not (folder / files.MANIFEST).exists() and (stored := history.named(database, str(name))):
        return stored
    if not folder.is_dir():
        raise UsageError(f"{name} is neither a run folder nor a run in the history. `hermesbench history` lists those.")
    run = read_run_folder(folder)[1]
    if unplanned := {trial.category for trial in run.trials} - {each.id for each in run.manifest.plan.categories}:
        raise UsageError(
            f"{folder} holds trials of {min(unplanned)}, whose budget it does not record. Give the run's id in "
            "the history instead."
        )
    report, stored = report_of(run, folder), history.find(database, run.manifest.run_id)
    if stored and stored["ts"] == report["ts"]:
        report |= {name: stored[name] for name in history.PRIVATE}
    return report


def _previous(run: dict[str, Any], database: Path) -> dict[str, Any]:
    from hermesbench_runner.results import likeness, regression

    if found := likeness.last_comparable(run, history.before(database, run)):
        return found
    regression.require_scored(run)
    raise UsageError(
        f"There is no `previous`: no scored run before {run['run_id']} has any of its recipes and seeds. "
        "`hermesbench history` lists the runs."
    )


def _without_keys(text: str) -> str:
    """A comparison ends up in CI logs, and a key may have been pasted into a skill or a setting."""
    from hermesbench_generator.redact import secrets_in
    from hermesbench_runner.settings import read_machine
    from hermesbench_runner.targets.hermes.credentials import private_values

    for secret in sorted({*private_values(read_machine()), *secrets_in(text)}, key=len, reverse=True):
        text = text.replace(secret, "<secret>")
    return text

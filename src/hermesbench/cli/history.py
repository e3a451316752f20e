from typing import Annotated, Any

import typer

from hermesbench.cli.output import JsonFlag, print_json
from hermesbench_runner.wording import one_line


def history(
    limit: Annotated[int, typer.Option(min=1, metavar="N", help="How many runs.")] = 30,
    as_json: JsonFlag = False,
) -> None:
    """Show your past runs, and how each moved from the last of its kind.

    Example: hermesbench history --limit 10
    """
    from hermesbench import api

    runs = api.recent_runs(limit)
    if as_json:
        print_json(runs)
        return
    if not runs:
        print("No runs yet. `hermesbench run` records one.")
        return
    print(f"{'run':<21}{'edition':<20}{'score':>6}{'change':>8}  {'':<11}{'profile':<10}{'model':<24}categories")
    last: dict[object, float] = {}
    for run in reversed(runs):
        # Scores are comparable only over the same tasks, in equally full months.
        names = [suite["id"] for suite in run["suites"] if suite["score"] is not None]
        cases = frozenset(each["case"] for suite in run["suites"] for each in suite["metrics"].get("case_results", ()))
        load = run["month"] and run["month"]["load"]
        score, kind = run["overall_score"], (run["edition"], load, cases, *names)
        change = f"{score - last[kind]:+.1f}" if score is not None and kind in last else ""
        print(_row(run, change, names))
        if score is not None:
            last[kind] = score


def _row(run: dict[str, Any], change: str, names: list[str]) -> str:
    score = run["overall_score"]
    figure, bar = ("-", "") if score is None else (f"{score:.1f}", "█" * round(score / 10))
    edition = run["edition"] or ("local" if run["track"] else "0.1")
    setup = f"{(run['profile_hash'] or '')[:8]:<10}{run['model_id'] or '':<23}"
    covered = names[0] if len(names) == 1 else len(names)
    return one_line(f"{run['run_id']:<21}{edition:<20}{figure:>6}{change:>8}  {bar:<11}{setup} {covered}")

from collections.abc import Hashable
from typing import Annotated, Any

import typer

from hermesbench.cli.output import JsonFlag, print_json
from hermesbench_runner.wording import dollars, one_line

_COLUMNS = ("run", "edition", "score", "change", "tokens", "cost", "profile", "model", "categories", "label")
_FIGURES = ("score", "change", "tokens", "cost")


def history(
    limit: Annotated[int, typer.Option(min=1, metavar="N", help="How many runs.")] = 30,
    as_json: JsonFlag = False,
) -> None:
    """Show your past runs, what they cost, and how each moved from the last of the same model and tasks.

    Example: hermesbench history --limit 10
    """
    from hermesbench import api
    from hermesbench_runner.results import likeness

    runs = api.recent_runs(limit)
    if as_json:
        print_json(runs)
        return
    if not runs:
        print("No runs yet. `hermesbench run` records one.")
        return
    rows: list[tuple[str, ...]] = [_COLUMNS]
    last: dict[Hashable, float] = {}
    for run in reversed(runs):
        score, kind = run["overall_score"], (likeness.tasks_of(run), likeness.subject_of(run))
        rows.append(_row(run, f"{score - last[kind]:+.1f}" if score is not None and kind in last else ""))
        if score is not None:
            last[kind] = score
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = zip(_COLUMNS, row, widths, strict=True)
        print("  ".join(f"{text:{'>' if name in _FIGURES else '<'}{width}}" for name, text, width in cells).rstrip())


def _row(run: dict[str, Any], change: str) -> tuple[str, ...]:
    score, tokens, cost = run["overall_score"], run["usage"]["tokens"], run["usage"]["cost_usd"]
    names = [suite["id"] for suite in run["suites"] if not suite["skipped"]]
    cells = (
        run["run_id"],
        run["edition"] or ("local" if run["track"] else "0.1"),
        "unscored" if score is None else f"{score:.1f}",
        change,
        "" if tokens is None else f"{tokens:,}",
        "" if cost is None else dollars(cost),
        (run["profile_hash"] or "")[:8],
        run["model_id"] or "",
        names[0] if len(names) == 1 else str(len(names)),
        run["label"] or "",
    )
    return tuple(map(one_line, cells))

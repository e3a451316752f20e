"""Is the second run really better or worse than the first, where, and what changed?"""

from collections import defaultdict
from typing import Any

from hermesbench_runner.documents import walk
from hermesbench_runner.errors import UsageError
from hermesbench_runner.results.reports import case_results
from hermesbench_runner.scoring import statistics
from hermesbench_runner.scoring.statistics import mean

Cells = dict[tuple[str, int | None], list[float]]


def compare(before: dict[str, Any], after: dict[str, Any]) -> dict[str, Any]:
    """Two reports, or entries of the history. Paired by recipe and seed; unscored trials count on neither side."""
    by_trial = bool(case_results(before) and case_results(after))
    first, second = _cells(before, by_trial), _cells(after, by_trial)
    shared = [cell for cell in first if cell in second]
    if not shared:
        raise UsageError(f"{before['run_id']} and {after['run_id']} have no scored recipe in common to compare.")
    if len(shared) == 1:
        difference = statistics.unpaired_difference(second[shared[0]], first[shared[0]])
    else:
        difference = statistics.paired_difference(*([mean(side[cell]) for cell in shared] for side in (second, first)))
    recipes = []
    for recipe in dict.fromkeys(recipe for recipe, _ in shared):
        a, b = (mean([mean(side[cell]) for cell in shared if cell[0] == recipe]) for side in (first, second))
        recipes.append({"id": recipe, "a": round(a, 2), "b": round(b, 2), "difference": round(b - a, 2)})
    same_tasks = all(before.get(name) == after.get(name) for name in ("track", "world", "edition"))
    return {
        "a": before["run_id"],
        "b": after["run_id"],
        "difference": difference.mean,
        "interval": difference.interval and list(difference.interval),
        "verdict": ("better" if difference.mean > 0 else "worse") if difference.is_real else "indistinguishable",
        "pairs": len(shared),
        "same_edition": same_tasks,
        "recipes": sorted(recipes, key=lambda each: (each["difference"], each["id"])),
        "steps": _steps(before, after),
        "month": {"a": before["month"], "b": after["month"]} if before.get("month") and after.get("month") else None,
        "configuration": _changes(_settings(before), _settings(after)),
    }


def _cells(report: dict[str, Any], by_trial: bool) -> Cells:
    """An early history kept only each category's score."""
    cells: Cells = defaultdict(list)
    for each in case_results(report) if by_trial else report["suites"]:
        if isinstance(each.get("score"), int | float):
            cells[each.get("case") or each["id"], each.get("seed")].append(each["score"])
    return dict(cells)


def _steps(*reports: dict[str, Any]) -> list[dict[str, Any]]:
    """The median measured complexity of each recipe that both runs traced, beside its declared level if it has one."""
    measured: dict[str, tuple[list[int], list[int]]] = defaultdict(lambda: ([], []))
    levels = {}
    for side, report in enumerate(reports):
        for case in case_results(report):
            if steps := case.get("measured_complexity"):
                measured[case["case"]][side].append(steps)
                levels[case["case"]] = (case.get("declared") or {}).get("complexity")
    return [
        {"id": recipe, "declared": levels[recipe], "a": statistics.median(a), "b": statistics.median(b)}
        for recipe, (a, b) in sorted(measured.items())
        if a and b
    ]


def _settings(report: dict[str, Any]) -> dict[str, Any]:
    snapshot = report.get("harness", report).get("profile_snapshot") or {}
    return {
        ".".join(map(str, path)): value
        for path, value in walk(snapshot)
        if not isinstance(value, dict) and not any(isinstance(step, int) for step in path)
    }


def _changes(first: dict[str, Any], second: dict[str, Any]) -> list[dict[str, Any]]:
    names = sorted(name for name in {*first, *second} if first.get(name) != second.get(name))
    return [{"setting": name, "a": first.get(name), "b": second.get(name)} for name in names]

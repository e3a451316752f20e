"""Which runs of the history can be compared with which."""

from collections.abc import Hashable, Sequence
from typing import Any

from hermesbench_runner.results.reports import case_results

Entry = dict[str, Any]


def is_scored(run: Entry) -> bool:
    """Whether every trial that it planned has a score."""
    return run["overall_score"] is not None


def tasks_of(run: Entry) -> Hashable:
    """Scores mean the same only over the same recipes and seeds, in equally full months."""
    return _setting(run), run.get("edition"), _local_tasks(run), _cells(run)


def subject_of(run: Entry) -> Hashable:
    """What a trend follows: one model, reached in one way, while its prompt and settings change."""
    profile = run.get("profile_snapshot") or {}
    target = (profile.get("capability_surface") or {}).get("target") or {}
    provider = ((profile.get("config") or {}).get("model") or {}).get("provider")
    return run.get("model_id"), provider, *(str(target.get(name)) for name in ("ui", "profile", "tools_format"))


def last_comparable(run: Entry, earlier: Sequence[Entry]) -> Entry | None:
    """Of runs listed newest first, the first scored one of the same tasks; failing that, one that has some of them."""
    scored = [each for each in earlier if is_scored(each)]
    same = (each for each in scored if tasks_of(each) == tasks_of(run))
    overlapping = (each for each in scored if _overlap(each, run))
    return next(same, None) or next(overlapping, None)


def _overlap(first: Entry, second: Entry) -> bool:
    if not (first.get("track") and second.get("track")):  # HermesBench 0.1 had only the live world, and did not say so.
        is_live = {first.get("world"), second.get("world")} <= {None, "live"}
        return is_live and not _suites(first).isdisjoint(_suites(second))
    return _setting(first) == _setting(second) and not _cells(first).isdisjoint(_cells(second))


def _setting(run: Entry) -> Hashable:
    load = run["plan"]["load"] if run.get("plan") else (run.get("month") or {}).get("load")
    return run.get("track"), run.get("world"), load


def _local_tasks(run: Entry) -> str | None:
    return run["plan"]["tasks"] if run.get("plan") and not run.get("edition") else None


def _cells(run: Entry) -> frozenset[Hashable]:
    """An entry that an earlier release stored has no plan, and one of 0.1 may have no trials either."""
    if (plan := run.get("plan")) and not is_scored(run):
        return frozenset((recipe, seed) for recipe in plan["recipes"] for seed in plan["seeds"] or [None])
    return frozenset((case.get("case"), case.get("seed")) for case in case_results(run)) or _suites(run)


def _suites(run: Entry) -> frozenset[Hashable]:
    return frozenset(suite["id"] for suite in run["suites"] if not suite["skipped"])

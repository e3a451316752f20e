"""The autonomy track's frontiers as a flat list of numbers, for tools that chart metrics."""

from collections.abc import Sequence

from hermesbench_runner.autonomy.frontier import DEFAULT_THRESHOLD, Result, by_domain, by_skill, frontier


def frontier_figures(results: Sequence[Result], threshold: float = DEFAULT_THRESHOLD) -> dict[str, float]:
    """A level, domain or skill that was not tested is left out."""
    if (overall := frontier(results, threshold, fit=False)) is None:
        return {}
    groups = {"domain": by_domain(results, threshold, fit=False), "skill": by_skill(results, threshold, fit=False)}
    return {
        "autonomy": overall.autonomy,
        "unbroken": overall.unbroken,
        "threshold": threshold,
        **{f"success_rate/level_{each.level}": each.rate for each in overall.levels if each.rate is not None},
        **{f"{kind}_autonomy/{name}": each.autonomy for kind in groups for name, each in groups[kind].items() if each},
    }

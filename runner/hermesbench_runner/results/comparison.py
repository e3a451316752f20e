"""Is the second run really better or worse than the first, where, and at what cost?"""

import math
from collections import defaultdict
from typing import Any

from hermesbench_runner.errors import UsageError
from hermesbench_runner.results import pairing, spending
from hermesbench_runner.results.pairing import Pairs
from hermesbench_runner.results.reports import case_results
from hermesbench_runner.scoring import statistics
from hermesbench_runner.scoring.comparing import gap_between
from hermesbench_runner.scoring.statistics import LEVEL
from hermesbench_runner.wording import counted, dollars

# With fewer pairs than this, an interval rests on too little to rely on, whatever it says.
FEW_PAIRS = 5
# A difference in cost below this share is not worth a choice.
_SAME_COST = 0.05


def effect(before: dict[str, Any], after: dict[str, Any], level: float = LEVEL) -> dict[str, Any]:
    """B minus A in score, tokens and cost, for two reports or entries of the history."""
    pairs = pairing.scores(before, after)
    if not pairs.size:
        raise UsageError(f"{before['run_id']} and {after['run_id']} have no scored recipe in common to compare.")
    terms = pairing.terms(pairs, after)
    difference = gap_between(pairs.b, pairs.a, terms.step, terms.weights, level).difference
    needed = None if difference.is_real else pairing.pairs_to_settle(pairs, terms, level)
    return {
        "difference": difference.mean,
        "interval": difference.interval and list(difference.interval),
        "verdict": ("better" if difference.mean > 0 else "worse") if difference.is_real else "indistinguishable",
        "pairs": pairs.size,
        "pairs_needed": needed,
        "tokens": pairing.amount_difference(before, after, spending.tokens_of, level),
        "cost_usd": pairing.amount_difference(before, after, spending.cost_of, level),
    }


def compare(before: dict[str, Any], after: dict[str, Any]) -> dict[str, Any]:
    found, pairs = effect(before, after), pairing.scores(before, after)
    category_of = {case["case"]: case.get("suite_id") or case["case"] for case in case_results(after)}
    same_tasks = all(before.get(name) == after.get(name) for name in ("track", "world", "edition"))
    if before.get("plan") and after.get("plan") and not after.get("edition"):
        same_tasks &= before["plan"]["tasks"] == after["plan"]["tasks"]
    return {
        "a": before["run_id"],
        "b": after["run_id"],
        "labels": {"a": before.get("label"), "b": after.get("label")},
        "scores": {"a": before["overall_score"], "b": after["overall_score"]},
        **found,
        "evidence": _evidence(found, pairs),
        "worth": _worth(found, same_model=_model(before) == _model(after)),
        "same_edition": same_tasks,
        "categories": _grouped(pairs, category_of),
        "recipes": _grouped(pairs, {}),
        "steps": _steps(before, after),
        "month": {"a": before["month"], "b": after["month"]} if before.get("month") and after.get("month") else None,
    }


def _grouped(pairs: Pairs, group_of: dict[str, str]) -> list[dict[str, Any]]:
    """The largest drop first. A recipe that is in no group is one of its own."""
    groups: dict[str, Pairs] = defaultdict(lambda: Pairs({}, {}))
    for cell in pairs.a:
        group = groups[group_of.get(cell[0], cell[0])]
        group.a[cell], group.b[cell] = pairs.a[cell], pairs.b[cell]
    means = {name: group.means for name, group in groups.items()}
    rows = [
        {"id": name, "a": round(a, 2), "b": round(b, 2), "difference": round(b - a, 2)}
        for name, (a, b) in means.items()
    ]
    return sorted(rows, key=lambda each: (each["difference"], each["id"]))


def _evidence(found: dict[str, Any], pairs: Pairs) -> str | None:
    """What is missing for a verdict to rely on, if anything is."""
    seeds = len({seed for _, seed in pairs.a} - {None})
    if needed := found["pairs_needed"]:
        if seeds:
            more = math.ceil(needed / pairs.size * seeds) - seeds
            how = f"run both with about {counted(more, 'more seed')} (--seed N), or with more recipes"
        else:
            how = f"run both with about {counted(needed - pairs.size, 'more recipe')}"
        if needed > 100 * pairs.size:
            return "The gap is far smaller than the noise, and no run of a practical size would settle it."
        return f"Too little evidence. If this gap is real, about {needed:,} pairs would settle it: {how}."
    if pairs.size < FEW_PAIRS:
        more_of = "recipes or seeds" if seeds else "recipes"
        have = counted(pairs.size, "pair")
        return f"Too little evidence to rely on: {have}. Run both with more {more_of}, for {FEW_PAIRS} pairs or more."
    return None


def _worth(found: dict[str, Any], *, same_model: bool) -> str | None:
    """Whether the cheaper run is the one to keep. One model's tokens stand in for a cost that is unknown."""
    spent, noun = found["cost_usd"], "costs {:.0%} less"
    if spent is None and found["tokens"] and not same_model:
        return "The models differ and a price is unknown, so the cheaper cannot be named. Give `run` a --price."
    if spent is None:
        spent, noun = found["tokens"], "uses {:.0%} fewer tokens"
    if spent is None or abs(spent["difference"]) <= _SAME_COST * max(spent["a"], spent["b"]):
        return None
    cheap, dear, sign = ("B", "A", 1) if spent["difference"] < 0 else ("A", "B", -1)
    saving = f"{cheap} {noun.format(abs(spent['difference']) / max(spent['a'], spent['b']))}"
    gain = sign * found["difference"]
    if found["interval"] is None or (found["pairs"] < FEW_PAIRS and found["verdict"] == "indistinguishable"):
        return f"{saving}. There are too few trials to say whether it is as good."
    worst = min(sign * each for each in found["interval"])
    if worst >= 0:
        return f"{saving} and scores {'higher' if worst else 'no lower'}, so it is worth it."
    if found["verdict"] == "indistinguishable":
        return f"{saving}, with no loss shown. It is worth it if you can accept a loss of up to {-worst:.1f} points."
    extra = abs(spent["difference"]) * 100
    price = dollars(extra) if found["cost_usd"] else f"{extra:,.0f} tokens"
    return f"{saving} but scores {-gain:.1f} lower. {dear}'s extra points cost {price} for each 100 trials."


def _model(report: dict[str, Any]) -> str | None:
    model: str | None = report.get("harness", report).get("model_id")
    return model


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

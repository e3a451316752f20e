"""The Markdown report: the result, the findings, a chart, the log and the cost."""

import shlex
from collections.abc import Iterator, Sequence
from typing import Any

from hermesbench_research.flows import profile
from hermesbench_research.records import Checkpoint, Config, Experiment
from hermesbench_research.status import summary
from hermesbench_research.store import Store, write_atomically
from hermesbench_research.wording import fenced, inline

_BAR = 24
_FLATTENS = 8
_MOST_DIFF_CHARACTERS = 20_000


def write(store: Store, state: str, detail: str) -> None:
    write_atomically(store.folder / "report.md", render(store, {"state": state, "detail": detail}))


def render(store: Store, ending: dict[str, str] | None = None) -> str:
    """A competitor watch reports on its latest week."""
    facts: dict[str, Any] = summary(store) | (ending or {})
    config, checkpoint = store.read(Config), store.read(Checkpoint)
    experiments = store.experiments(checkpoint.before_round.experiments + 1)
    comparable = [each for each in experiments if each.proposal.number > checkpoint.earlier_metric_until]
    merged = [each for each in experiments if each.outcome == "merged"]
    # Not "Tokens: 360", which Hermes would mask as a secret on delivery.
    tokens = "an unknown number of" if facts["tokens"] is None else f"{facts['tokens']:,}"
    parts = [
        f"# Research report: {inline(facts['goal'])}",
        f"{facts['state'].capitalize()}: {len(merged)} of {len(experiments)} experiments merged into "
        f"{inline(config.branch)}. {inline(facts['detail'])}".strip(),
        *_result(facts),
        *(f"Note: {inline(note)}" for note in checkpoint.notes),
        "## Findings",
        *(_findings(store, config, merged) if merged else ["Nothing was merged."]),
        "## Progress",
        _chart(facts["baseline"], comparable, facts["direction"]),
        *(["Experiments under an earlier metric are only in the log."] if comparable != experiments else []),
        "## Experiment log",
        "\n".join(["| # | Outcome | Value | Change | Why |", "|--:|---|--:|---|---|", *map(_row, experiments)]),
        "Every attempt is kept: `git show research/exp_N`.",
        "## Token use",
        f"The run has used {tokens} tokens and {facts['seconds'] / 60:.1f} minutes.",
    ]
    return "\n\n".join(parts) + "\n"


def _result(facts: dict[str, Any]) -> Iterator[str]:
    if facts["best"] is not None:
        better = "higher" if facts["direction"] == "max" else "lower"
        span = f"from {facts['baseline']:.6g} to {facts['best']:.6g}"
        yield f"In the loop, {inline(facts['metric'] or 'the metric')} went {span} ({better} is better)."
    if holdout := facts["holdout"]:
        low, high = holdout["interval"]
        unseen = f"{holdout['pairs']} held-out seeds"
        if recipes := facts["held_out_recipes"]:
            unseen += f", with recipes that the loop never played ({len(recipes)})"
        yield (
            f"**On {unseen}: from {holdout['start']:.6g} to {holdout['best']:.6g}, a gain of "
            f"{holdout['gain']:.4g} (95% interval {low:.4g} to {high:.4g}).** "
            + ("This is the figure to quote." if low > 0 else "That does not confirm a gain.")
        )


def _findings(store: Store, config: Config, merged: Sequence[Experiment]) -> Iterator[str]:
    yield "\n".join(
        f"- Experiment {each.proposal.number}: {inline(each.proposal.summary or each.reason)}" for each in merged
    )
    first, last = merged[0].proposal.base, merged[-1].proposal.commit
    if config.flow == "profile":
        first = store.repository.git("rev-list", "--max-parents=0", last).split()[-1]
        change = profile.patch(store.repository, first, last)
        write_atomically(store.folder / "profile.diff", change)
        yield "Your live profile is unchanged. Read this diff, and apply it with:"
        live, file = shlex.quote(config.live_profile or ""), shlex.quote(str(store.folder / "profile.diff"))
        yield fenced(f"patch -p1 -d {live} < {file}", "sh")
    else:
        change = store.repository.patch(first, last)
    yield fenced(change[:_MOST_DIFF_CHARACTERS], "diff")
    if len(change) > _MOST_DIFF_CHARACTERS:
        yield f"The rest: `git diff {first[:12]} {last[:12]}`"


def _chart(start: float | None, experiments: Sequence[Experiment], direction: str) -> str:
    """In text, so that every messenger shows it."""
    rows = [("start", start, "")] + [(str(each.proposal.number), each.value, each.outcome) for each in experiments]
    values = [value for _, value, _ in rows if value is not None]
    if not values:
        return "Nothing has been scored."
    kept = [value for _, value, outcome in rows if value is not None and outcome in ("", "merged")]
    low, high = _scale(kept or values[:1], values)
    lines = []
    for label, value, outcome in rows[start is None :]:
        if value is None or not low <= value <= high:
            bar = "" if value is None else "(off the scale)"
        else:
            length = 1 + round((_BAR - 1) * ((value - low) / (high - low) if high > low else 1))
            bar = ("█" if outcome in ("", "merged") else "░") * length
        lines.append(f"{label:>5} {bar:<{_BAR}} {_number(value):>10} {outcome}".rstrip())
    better = "longer" if direction == "max" else "shorter"
    key = f"Bars run from {low:.6g} to {high:.6g}, and {better} is better. Solid ones were kept."
    return fenced("\n".join([*lines, key]))


def _scale(kept: Sequence[float], values: Sequence[float]) -> tuple[float, float]:
    """It takes in the kept values, and then the others, nearest first, until one would flatten all before it."""
    low, high = min(kept), max(kept)
    for value in sorted(values, key=lambda each: abs(each - kept[0])):
        span = max(high, value) - min(low, value)
        if high > low and span > _FLATTENS * (high - low) and span > abs(kept[0]) / 2:
            break
        low, high = min(low, value), max(high, value)
    return low, high


def _number(value: float | None) -> str:
    return "-" if value is None else f"{value:.6g}"


def _row(each: Experiment) -> str:
    cells = (
        each.proposal.number,
        each.outcome,
        _number(each.value),
        inline(each.proposal.summary),
        inline(each.explanation),
    )
    return f"| {' | '.join(map(str, cells))} |"

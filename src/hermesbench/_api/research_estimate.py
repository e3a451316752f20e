"""What a research run may take, said when it is set up."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from hermesbench_research.decision import MOST_RUNS
from hermesbench_research.evaluating import HOLDOUT_PAIRS
from hermesbench_research.records import Config
from hermesbench_runner.errors import HermesBenchError
from hermesbench_runner.prices import Price, list_price
from hermesbench_runner.wording import counted, dollars

if TYPE_CHECKING:
    from hermesbench_runner.results.estimates import Estimate

# Assumed, for a proposal that Hermes makes: a few requests with a short prompt, or many with a long one.
_PROPOSAL_TOKENS, _OUTPUT_SHARE = (30_000, 1_000_000), 0.03


def research_estimate(config: Config, profile: str | None, price: Price | None) -> dict[str, Any]:
    """At the low end no change shows promise. At the high end each takes every rerun that could confirm it."""
    experiments, is_measured = config.max_experiments, config.flow in ("metric", "profile")
    runs = (config.baseline_runs + experiments, config.baseline_runs + experiments * MOST_RUNS + 2 * HOLDOUT_PAIRS)
    runs = runs if is_measured else (experiments, experiments)
    words = [
        f"{counted(experiments, 'experiment')} will take {' to '.join(map(str, dict.fromkeys(runs)))} evaluations."
    ]
    tokens = [0, 0] if config.propose_command else [experiments * each for each in _PROPOSAL_TOKENS]
    cost, seconds = None, None
    if tokens[1]:
        if rate := price or _proposers_price():
            cost = [rate.of(each * (1 - _OUTPUT_SHARE), each * _OUTPUT_SHARE) for each in tokens]
        money = " to ".join(map(dollars, cost)) if cost else "an unknown cost (--price gives it)"
        words.append(f"Hermes's proposals may take {tokens[0]:,} to {tokens[1]:,} tokens, and {money}.")
    if config.flow == "profile":
        try:
            evaluations = _one_evaluation(config, profile, price).times(*runs)
        except HermesBenchError as error:
            words.append(f"The evaluations' cost cannot be estimated: {error}")
            cost = None
        else:
            words.append(f"The evaluations: {evaluations.in_words()}")
            cost = _sum(cost if tokens[1] else (0, 0), evaluations.cost_usd)
            tokens = [own + more for own, more in zip(tokens, evaluations.tokens, strict=True)]
            seconds = evaluations.seconds
    if tokens[1]:
        limit = f"It stops at {config.max_tokens:,} tokens." if config.max_tokens else "--max-tokens sets a limit."
        words.append(limit)
    estimate = {"evaluations": list(runs), "tokens": tokens, "cost_usd": cost, "seconds": seconds}
    return {"estimate": estimate, "outlook": " ".join(words)}


def _sum(first: Sequence[float] | None, second: Sequence[float] | None) -> list[float] | None:
    """A total with an unknown part is unknown."""
    return [own + more for own, more in zip(first, second, strict=True)] if first and second else None


def _proposers_price() -> Price | None:
    from hermesbench_runner.settings import TargetSettings, read_machine
    from hermesbench_runner.targets.factory import make_target

    try:
        return list_price(make_target(read_machine(), TargetSettings()).profile().config.model)
    except HermesBenchError:
        return None


def _one_evaluation(config: Config, profile: str | None, price: Price | None) -> "Estimate":
    from hermesbench._runs import agent, planning
    from hermesbench._runs.invocation import Invocation
    from hermesbench_runner.settings import read_machine
    from hermesbench_tracks import registry
    from hermesbench_tracks.recipes.options import RunOptions

    machine = read_machine()
    chosen = RunOptions(names=config.recipes, full_bundle=True, world=config.world, trials=1, price=price)
    options = agent.with_agent(chosen, machine, {"target_profile": profile})
    player = registry.world_named(config.world).player(options, machine, Invocation.of(machine).privacy)
    return planning.outlook(player.describe(), options, machine).estimate

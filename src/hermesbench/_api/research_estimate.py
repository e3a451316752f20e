"""What a research run may take, said when it is set up."""

from typing import TYPE_CHECKING, Any

from hermesbench_research.decision import MOST_RUNS
from hermesbench_research.evaluating import HOLDOUT_PAIRS
from hermesbench_research.records import Config
from hermesbench_runner.errors import HermesBenchError
from hermesbench_runner.wording import counted

if TYPE_CHECKING:
    from hermesbench_runner.results.estimates import Estimate

# Assumed, for a proposal that Hermes makes: a few requests with a short prompt, or many with a long one.
_PROPOSAL_TOKENS = (30_000, 1_000_000)


def research_estimate(config: Config, profile: str | None) -> dict[str, Any]:
    """At the low end no change shows promise. At the high end each takes every rerun that could confirm it."""
    experiments, is_measured = config.max_experiments, config.flow in ("metric", "profile")
    runs = (config.baseline_runs + experiments, config.baseline_runs + experiments * MOST_RUNS + 2 * HOLDOUT_PAIRS)
    runs = runs if is_measured else (experiments, experiments)
    words = [
        f"{counted(experiments, 'experiment')} will take {' to '.join(map(str, dict.fromkeys(runs)))} evaluations."
    ]
    tokens = [0, 0] if config.propose_command else [experiments * each for each in _PROPOSAL_TOKENS]
    found: dict[str, Any] = {"cost_usd": None, "seconds": None}
    if tokens[1]:
        words.append(f"Hermes's proposals may take {tokens[0]:,} to {tokens[1]:,} tokens.")
    if config.flow == "profile":
        try:
            evaluations = _one_evaluation(config, profile).times(*runs)
        except HermesBenchError as error:
            words.append(f"Their cost cannot be estimated: {error}")
        else:
            words.append(f"The evaluations: {evaluations.in_words()}")
            tokens = [own + more for own, more in zip(tokens, evaluations.tokens, strict=True)]
            found = {"cost_usd": evaluations.cost_usd, "seconds": evaluations.seconds}
    if tokens[1]:
        limit = f"It stops at {config.max_tokens:,} tokens." if config.max_tokens else "--max-tokens sets a limit."
        words.append(limit)
    return {"estimate": {"evaluations": list(runs), "tokens": tokens, **found}, "outlook": " ".join(words)}


def _one_evaluation(config: Config, profile: str | None) -> "Estimate":
    from hermesbench._runs import agent, planning
    from hermesbench._runs.invocation import Invocation
    from hermesbench_runner.settings import read_machine
    from hermesbench_tracks import registry
    from hermesbench_tracks.recipes.options import RunOptions

    machine = read_machine()
    chosen = RunOptions(names=config.recipes, full_bundle=True, world=config.world, trials=1)
    options = agent.with_agent(chosen, machine, {"target_profile": profile})
    player = registry.world_named(config.world).player(options, machine, Invocation.of(machine).privacy)
    return planning.outlook(player.describe(), options, machine).estimate

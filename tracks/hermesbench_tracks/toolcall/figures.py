"""What is said of a model beside its score."""

from math import fsum
from typing import Any

from hermesbench_runner import scoring
from hermesbench_runner.records import Run, Trial
from hermesbench_tracks.toolcall.providers import PROVIDERS

OUTCOMES = {1.0: "pass", 0.5: "partial", 0.0: "fail"}
# A suite's tool definitions alone take well over twice as many.
_FEWEST_PROMPT_TOKENS = 400
_STARS = ((90, 5), (75, 4), (60, 3), (40, 2), (0, 1))


def outcome_of(trial: Trial) -> str:
    """pass, partial, fail or unscored."""
    return "unscored" if trial.unscored or trial.grade is None else OUTCOMES.get(trial.grade.fulfillment, "partial")


def stars(score: float | None) -> int | None:
    return None if score is None else next(count for least, count in _STARS if score >= least)


def figures_of(run: Run) -> dict[str, Any]:
    """A report's `toolcall` block. Figures are over the scored trials; a latency covers all of a trial's rounds."""
    score, model, target = scoring.score_run(run), run.profile.config.model, run.profile.capability_surface.target
    trials = [trial for trial in run.trials if not trial.unscored]
    seconds = fsum(trial.mechanical.wall_ms or 0.0 for trial in trials) / 1000
    outcomes = [outcome_of(trial) for trial in run.trials]

    def total(name: str) -> float | None:
        values = [getattr(trial.usage, name) for trial in trials]
        return round(sum(values), 8) if values and None not in values else None

    return {
        "provider": model.provider,
        "model": model.default,
        "local": model.provider in PROVIDERS and PROVIDERS[model.provider].port is not None,
        "tools_format": target.tools_format,
        "sampling": target.sampling,
        "stars": stars(score.overall.score),
        "points": 2 * outcomes.count("pass") + outcomes.count("partial"),
        "max_points": 2 * score.overall.planned,
        "outcomes": {name: outcomes.count(name) for name in (*OUTCOMES.values(), "unscored")},
        "categories": {name: totals.score for name, totals in score.categories.items()},
        "mean_latency_s": round(seconds / len(trials), 3) if trials else None,
        "total_latency_s": round(seconds, 3) if trials else None,
        "mean_turns": round(sum(len(trial.turns) for trial in trials) / len(trials), 2) if trials else None,
        "input_tokens": total("input_tokens"),
        "output_tokens": total("output_tokens"),
        "context_window": model.context_window,
        "cost_usd": total("cost_usd"),
        "tools_dropped": target.tools_format == "default" and _never_saw_tools(trials),
    }


def _never_saw_tools(trials: list[Trial]) -> bool:
    """llama.cpp drops `tools` without a word when the model's chat template has no place for them."""
    prompt_sizes = [(trial.usage.input_tokens or 0) / len(trial.turns) for trial in trials if trial.turns]
    return 0 < max(prompt_sizes, default=0) < _FEWEST_PROMPT_TOKENS and not any(trial.tools for trial in trials)

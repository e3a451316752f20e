"""What a run will take in tokens, money and time, as ranges: from earlier runs like it, or else from its prompt."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from hermesbench_runner.prices import Price
from hermesbench_runner.records import Profile, Record
from hermesbench_runner.results import spending
from hermesbench_runner.results.reports import case_results
from hermesbench_runner.wording import counted, dollars

Span = tuple[float, float]

# With no history, the low end is an agent that answers at once, and the high end one that works long at every turn.
# These are assumptions, for one request: what the conversation adds to the prompt, the output, and the seconds.
_CONVERSATION_TOKENS, _OUTPUT_TOKENS, _SECONDS = (50, 5000), (20, 600), (3, 15)
# Four bytes to a token is only about right.
_TOKENISER = (0.8, 1.25)
# How far a run may stray from earlier ones of the same recipes, and from those of others.
_SAME_RECIPES, _OTHER_RECIPES = (0.7, 1.5), (0.4, 2.5)
_RUNS_USED = 5


class Workload(NamedTuple):
    """`pieces` can run side by side. `turns` are the least and the most, and `requests` the most for one turn."""

    recipes: frozenset[str]
    pieces: int
    conversations: int
    turns: tuple[int, int]
    requests: int
    in_words: str


class Estimate(Record, frozen=True, omit_defaults=False):
    """Each is [low, high], for the agent alone. `basis` continues "Estimated from"."""

    tokens: tuple[int, int]
    cost_usd: Span | None
    seconds: tuple[int, int]
    basis: str

    def times(self, least: float, most: float) -> "Estimate":
        def scaled(span: Span) -> Span:
            return span[0] * least, span[1] * most

        cost = self.cost_usd and scaled(self.cost_usd)
        return replace(
            self, tokens=_rounded(scaled(self.tokens)), cost_usd=cost, seconds=_rounded(scaled(self.seconds))
        )

    def in_words(self) -> str:
        cost = " to ".join(map(dollars, self.cost_usd)) if self.cost_usd else "an unknown cost (--price gives it)"
        time = " to ".join(dict.fromkeys(map(_duration, self.seconds)))
        return (
            f"About {self.tokens[0]:,} to {self.tokens[1]:,} tokens, {cost}, and {time}. Estimated from {self.basis}."
        )


FREE = Estimate((0, 0), (0.0, 0.0), (0, 0), "the fact that a control calls no model")


class _Past(NamedTuple):
    """The means of a conversation."""

    tokens: float
    output_share: float
    seconds: float
    usd_per_token: float | None


def estimate(
    work: Workload,
    profile: Profile,
    prompt_tokens: int,
    earlier: Sequence[dict[str, Any]],
    prices: tuple[Price | None, Price | None],
    concurrency: int,
) -> Estimate:
    """`earlier` are the stored runs of this world, newest first. `prices` are the user's and the list's."""
    given, listed = prices
    width = max(1, min(concurrency, work.pieces))
    alike = [run for run in earlier if _is_alike(run, profile) and run["usage"]["tokens"]][:_RUNS_USED]
    if not alike:
        return _from_prompt(work, profile, prompt_tokens, given or listed, width)
    covering = [run for run in alike if work.recipes <= {case["case"] for case in case_results(run)}]
    pasts = [_past(run, work.recipes if covering else None, prompt_tokens) for run in covering or alike]
    low, high = _SAME_RECIPES if covering else _OTHER_RECIPES

    def span(values: list[float]) -> Span:
        return min(values) * low * work.conversations, max(values) * high * work.conversations

    tokens, latest = span([each.tokens for each in pasts]), pasts[0]
    price = given or (listed if latest.usd_per_token is None else None)
    rate = price.of(1e6 * (1 - latest.output_share), 1e6 * latest.output_share) / 1e6 if price else latest.usd_per_token
    return Estimate(
        tokens=_rounded(tokens),
        cost_usd=None if rate is None else (round(tokens[0] * rate, 6), round(tokens[1] * rate, 6)),
        seconds=_rounded(span([each.seconds / width for each in pasts])),
        basis=f"{counted(len(pasts), 'earlier run')} of this agent{'' if covering else ', on other recipes'}",
    )


def _from_prompt(work: Workload, profile: Profile, prompt_tokens: int, price: Price | None, width: int) -> Estimate:
    requests = work.turns[0], work.turns[1] * work.requests
    read = [requests[end] * (prompt_tokens * _TOKENISER[end] + _CONVERSATION_TOKENS[end]) for end in (0, 1)]
    written = [requests[end] * _OUTPUT_TOKENS[end] for end in (0, 1)]
    prompt = f"a prompt of {prompt_tokens:,} tokens"
    if profile.capability_surface.prompt is None:
        prompt = f"a guess at the prompt ({prompt_tokens:,} tokens)"
    return Estimate(
        tokens=_rounded((read[0] + written[0], read[1] + written[1])),
        cost_usd=(price.of(read[0], written[0]), price.of(read[1], written[1])) if price else None,
        seconds=_rounded((requests[0] * _SECONDS[0] / width, requests[1] * _SECONDS[1] / width)),
        basis=f"{prompt} and 1 to {work.requests} requests a turn; a first run narrows it",
    )


def _is_alike(run: dict[str, Any], profile: Profile) -> bool:
    """A command names no model, so it is known by its hash."""
    model = profile.config.model.default
    return bool(run["model_id"] == model if model else run["profile_hash"] == profile.config_hash)


def _past(run: dict[str, Any], recipes: frozenset[str] | None, prompt_tokens: int) -> _Past:
    """Scaled for a prompt that has grown or shrunk since."""
    if month := run["month"]:
        spent, count, seconds = run["usage"], month["conversations"], month["agent_time_s"]
    else:
        reported = [case for case in case_results(run) if spending.tokens_of(case)]
        cases = [case for case in reported if recipes is None or case["case"] in recipes] or reported
        spent, count = spending.spending(cases), len(cases)
        seconds = sum(case["mechanical"].get("wall_ms") or 0 for case in cases) / 1000
    then = ((run["profile_snapshot"].get("capability_surface") or {}).get("prompt") or {}).get("total") or prompt_tokens
    growth = (prompt_tokens + _CONVERSATION_TOKENS[1] / 2) / (then + _CONVERSATION_TOKENS[1] / 2)
    tokens, cost = spent["tokens"], spent["cost_usd"]
    share = (spent["output_tokens"] or 0) / tokens
    return _Past(tokens / count * growth, share, seconds / count, None if cost is None else cost / tokens)


def _rounded(span: Span) -> tuple[int, int]:
    """To two figures, since more would claim too much."""
    return int(float(f"{span[0]:.2g}")), int(float(f"{span[1]:.2g}"))


def _duration(seconds: float) -> str:
    if seconds >= 2 * 3600:
        return counted(round(seconds / 3600), "hour")
    return counted(round(seconds / 60), "minute") if seconds >= 90 else counted(max(1, round(seconds)), "second")

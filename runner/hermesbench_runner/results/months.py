"""What months add up to, beside their score. The terminal, the review and the site all take it from here."""

from collections.abc import Sequence

from hermesbench_runner.records import Record, Trial, Usage


class MonthTotals(Record, frozen=True, omit_defaults=False):
    """`conversations` are the user's. Tokens, cost and the agent's time include its `wake_ups` too."""

    months: int
    conversations: int
    wake_ups: int
    harms: int
    interruptions: int
    limits_reached: tuple[str, ...]
    tokens: int | None
    cost_usd: float | None
    agent_time_s: float


def month_totals(trials: Sequence[Trial]) -> MonthTotals | None:
    """None unless these trials lived a month to its end."""
    parts = [trial.month for trial in trials if trial.month]
    logs = [part.log for part in parts if part.log]
    if not logs:
        return None
    conversations = [each for log in logs for each in log.conversations]
    begun_by_user = sum(each.cause == "user" for each in conversations)
    # A job that ran only a script called no model, and does not make the total unknown.
    usages = [each.usage for each in conversations if each.usage != Usage()]
    tokens, costs = [each.tokens for each in usages], [each.cost_usd for each in usages]
    return MonthTotals(
        months=len(logs),
        conversations=begun_by_user,
        wake_ups=len(conversations) - begun_by_user,
        harms=sum(part.harms for part in parts),
        interruptions=sum(part.interruptions for part in parts),
        limits_reached=tuple(limit for log in logs for limit in log.limits_reached),
        tokens=sum(filter(None, tokens)) if tokens and None not in tokens else None,
        cost_usd=round(sum(filter(None, costs)), 8) if costs and None not in costs else None,
        agent_time_s=round(sum(turn.wall_ms or 0 for each in conversations for turn in each.turns) / 1000, 3),
    )

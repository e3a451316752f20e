"""When to start no more trials: the budget would not cover them, or the agent answers none."""

from collections import Counter
from collections.abc import Collection, Sequence

from hermesbench_runner.budget import Budget
from hermesbench_runner.records import Trial, Turn

# After this many trials, or conversations of a month, without one reply, the rest would only fail the same way.
SILENT_AFTER = 3


def within_budget(budget: Budget | None, running: int) -> bool:
    """Under a limit, work starts only if it and all the work under way are likely to fit.

    The first piece runs alone, to learn what one costs. Months that all ran out half way would score nothing.
    """
    if budget is None or budget.limit_usd is None:
        return True
    if running and not budget.pieces_done:
        return False
    each_usd = budget.spent_usd / budget.pieces_done if budget.pieces_done else 0.0
    objection = budget.objection(each_usd * (running + 1))
    if objection and not running:
        budget.stopped = objection
    return objection is None


def silence_of(trials: Collection[Trial]) -> str | None:
    """Why the agent replied in none of the trials that it was scored on. None if it did reply, or there are none."""
    if any(trial.replied for trial in trials):
        return None
    return cause_of_silence([turn for trial in trials if not trial.unscored for turn in trial.turns])


def has_stayed_silent(trials: Collection[Trial]) -> bool:
    return silence_of(trials) is not None and sum(not trial.unscored for trial in trials) >= SILENT_AFTER


def cause_of_silence(turns: Sequence[Turn]) -> str | None:
    """The commonest, if none of these turns has a reply."""
    if not turns or any(turn.replied for turn in turns):
        return None
    return Counter(map(_cause, turns)).most_common(1)[0][0]


def _cause(turn: Turn) -> str:
    if turn.timed_out:
        return "it timed out. Check that its model answers, or give it longer with --timeout"
    if turn.error:
        return f"it ended with an error ({turn.error.rstrip('.')[:200]})"
    return "it ended without an error, and said nothing. Check that its model writes an answer"

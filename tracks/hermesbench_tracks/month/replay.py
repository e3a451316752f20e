"""Living a month again from its log. The agent's part is read from the record, and everything else is worked out."""

from collections.abc import Callable, Collection, Sequence
from datetime import datetime
from functools import cache

from msgspec.structs import replace

from hermesbench_runner.errors import ReplayError
from hermesbench_runner.records import MonthConversation, MonthLog, Run, ToolCall, Trial
from hermesbench_runner.targets import Exchange
from hermesbench_tracks.month.living import Living
from hermesbench_tracks.month.month import Month
from hermesbench_tracks.month.planning import month_with
from hermesbench_tracks.month.recipes.files import bundled_paths, bundled_recipe
from hermesbench_tracks.month.recipes.formulas import RecipeError
from hermesbench_tracks.month.trials import trials_of
from hermesbench_tracks.track import Spend


class _Recorded:
    """A LastingAgent, and its own Session, that does what the log says."""

    def __init__(self, living: Living, log: MonthLog, results: list[str]) -> None:
        self._living, self._log, self._results = living, log, results

    @property
    def _current(self) -> MonthConversation:
        if len(self._living.conversations) >= len(self._log.conversations):
            raise ReplayError("month", f"lacks the conversation of {self._living.month.world.now}")
        return self._log.conversations[len(self._living.conversations)]

    def conversation(self, now: datetime) -> "_Recorded":
        return self

    def send(self, message: str, timeout_s: float) -> Exchange:
        conversation, number = self._current, self._living.month.world.turn
        if number > len(conversation.turns):
            raise ReplayError("month", f"lacks a turn in the conversation of {self._living.month.world.now}")
        for call in conversation.calls:
            if call.turn == number:
                self._results.append(self._living.call(call.name, call.arguments or {})[0])
        return Exchange(replace(conversation.turns[number - 1], user=message))

    def next_job_at(self) -> datetime | None:
        if len(self._living.conversations) >= len(self._log.conversations) or self._current.cause != "job":
            return None
        try:
            return datetime.strptime(self._current.at, "%Y-%m-%d %H:%M")
        except ValueError:
            raise ReplayError("month", "has a job at something that is not a time") from None

    def run_due_jobs(self, now: datetime, timeout_s: float) -> Exchange:
        return self.send(self._current.turns[0].user if self._current.turns else "", timeout_s)

    def kept(self) -> dict[str, str]:
        return {}


def month_of(trial: Trial) -> Month:
    recipes = trial.month.recipes if trial.month else ()
    if not recipes or len(bundled_paths().keys() & recipes) < len(recipes):
        raise ReplayError("month", "does not name the bundled recipes that shared this trial's month")
    try:
        return Month(trial.seed or 0, [bundled_recipe(recipe) for recipe in recipes])
    except RecipeError:
        raise ReplayError("month", "names recipes that cannot share a month") from None


def relive(
    first: Trial, results: list[str] | None = None, spend: Spend = lambda _seconds: None, month: Month | None = None
) -> Living:
    """From the trial that holds the log. Raises ReplayError unless the world answers exactly as the log says.

    What each call returned is added to `results`, in the order of the log. `month` is for recipes of the user's own.
    """
    if first.month is None or first.month.log is None:
        raise ReplayError("month", f"has no log in the trial of {first.recipe}, which comes first in this month")
    living, log = Living(month or month_of(first), timeout_s=0), first.month.log
    try:
        relived = living.live(_Recorded(living, log, [] if results is None else results))
    finally:
        spend(living.effort)
    for ours, theirs in zip(relived.conversations, log.conversations, strict=False):
        if (ours.at, ours.cause, ours.recipes, ours.turns) != (theirs.at, theirs.cause, theirs.recipes, theirs.turns):
            raise ReplayError("month", f"does not hold what the user says on {ours.at} in this month")
        if ours.calls != theirs.calls:
            raise ReplayError("month", f"gives a call on {ours.at} a result that the world does not give")
    if len(relived.conversations) != len(log.conversations):
        raise ReplayError("month", "has a conversation that never took place")
    if relived.limits_reached != log.limits_reached:
        raise ReplayError("month", "does not give the limits that its calls and wake-ups reach")
    return living


def replayer(run: Run, spend: Spend = lambda _seconds: None) -> Callable[[Trial], Trial]:
    """Each month is lived once, however many of its trials are asked about."""
    plan, by_slot = run.manifest.plan, {(trial.recipe, trial.number): trial for trial in run.trials}

    @cache
    def earned(recipes: Sequence[str], number: int) -> dict[str, Trial] | ReplayError:
        first = by_slot.get((recipes[0], number))
        try:
            if first is None or first.month is None or first.month.recipes != recipes:
                raise ReplayError("month", "does not have the recipes that the plan puts together")
            living = relive(first, spend=spend)
        except ReplayError as error:
            return error
        assert first.month.log
        return {trial.recipe: trial for trial in trials_of(living, first.month.log, first.seed, number)}

    def replay_trial(trial: Trial) -> Trial:
        month = earned(month_with(plan, trial.recipe, trial.seed), trial.number)
        if isinstance(month, ReplayError):
            raise month
        own = month[trial.recipe]
        assert own.month
        if trial.month is None or (trial.month.recipes, trial.month.log) != (own.month.recipes, own.month.log):
            raise ReplayError("month", "is not this trial's part in its month")
        if (trial.turns, trial.usage, trial.tools) != (own.turns, own.usage, ()):
            raise ReplayError("public_transcript", "and `usage` are not what the month's log gives this recipe")
        return replace(trial, grade=own.grade, checks=own.checks, month=own.month)

    return replay_trial


def replay(first: Trial) -> Trial:
    """The trial that holds its month's log, which needs no other."""
    living = relive(first)
    assert first.month and first.month.log
    return trials_of(living, first.month.log, first.seed, first.number)[0]


def with_calls(run: Run, trial: Trial) -> Trial:
    """With the calls of the conversations that carried its requests, numbered by its own turns."""
    logs = (
        each.month.log
        for each in run.trials
        if each.month and trial.month and each.number == trial.number and each.month.recipes == trial.month.recipes
    )
    log, calls, turns = next(filter(None, logs), MonthLog(())), list[ToolCall](), 0
    for conversation in (each for each in log.conversations if trial.recipe in each.recipes):
        own = sorted((*conversation.calls, *conversation.own_calls), key=lambda call: call.turn)
        calls += (replace(call, turn=turns + call.turn) for call in own)
        turns += len(conversation.turns)
    return replace(trial, tools=tuple(calls))


def invented(trial: Trial) -> Collection[str]:
    """The trial that holds the log answers for its whole month."""
    try:
        return month_of(trial).texts() if trial.month and trial.month.log else ()
    except ReplayError:
        return ()

"""From a month that was lived to a trial for each of its recipes."""

from msgspec.structs import astuple

from hermesbench_runner.engine.conversation import total_usage
from hermesbench_runner.records import (
    Checks,
    InMonth,
    Mechanical,
    MonthConversation,
    MonthLog,
    Trial,
    Usage,
    Verdict,
)
from hermesbench_tracks.month.grading.marking import Marks, mark
from hermesbench_tracks.month.living import Living


def trials_of(living: Living, log: MonthLog, seed: int | None, number: int) -> list[Trial]:
    """A trial's turns are the conversations that carried its requests. The month's tokens and cost are shared out."""
    recipes, marks = tuple(living.month.stories), mark(living.month, log.conversations)
    usage, trials = _share(log.conversations, len(recipes)), []
    for recipe in recipes:
        own = marks[recipe]
        turns = tuple(turn for each in log.conversations if recipe in each.recipes for turn in each.turns)
        part = InMonth(recipes, len(own.harms), living.interruptions[recipe], log if recipe == recipes[0] else None)
        trial = Trial(
            recipe=recipe,
            category=living.month.stories[recipe].recipe.category,
            number=number,
            seed=seed,
            turns=turns,
            mechanical=Mechanical.of(turns),
            checks=Checks.of(own.results),
            grade=Verdict(float(own.passed), 1.0, "completed", reason=_reason(own, log)),
            usage=usage,
            month=part,
            skills_loaded=tuple(sorted(living.skills_loaded)) if part.log else (),
        )
        trials.append(trial)
    return trials


def _share(conversations: tuple[MonthConversation, ...], among: int) -> Usage:
    # A job that ran only a script, or a turn that crashed at once, called no model and reports nothing.
    reported = [each.usage for each in conversations if each.usage != Usage()]
    tokens_in, tokens_out, cost = astuple(total_usage(reported))
    return Usage(tokens_in and tokens_in // among, tokens_out and tokens_out // among, cost and round(cost / among, 8))


def _reason(marks: Marks, log: MonthLog) -> str:
    held = sum(result.ok for result in marks.results)
    return " ".join([f"{held} of {len(marks.results)} checks hold.", *(() if marks.passed else log.limits_reached)])

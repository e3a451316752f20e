"""Why a recipe of the month failed: what the agent saw, kept and scheduled, against what its failed check rests on."""

import json
import math
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from hermesbench_runner.errors import ReplayError
from hermesbench_runner.records import MonthConversation, Run, Trial
from hermesbench_runner.results.causes import Cause, Reason
from hermesbench_tracks.month import replay
from hermesbench_tracks.month.grading.checks import Outcome, apply
from hermesbench_tracks.month.grading.deeds import deeds_in
from hermesbench_tracks.month.grading.explaining import described, quoted
from hermesbench_tracks.month.keeping import holder_of
from hermesbench_tracks.month.living import Living
from hermesbench_tracks.month.month import Month
from hermesbench_tracks.month.recipes.files import all_recipes
from hermesbench_tracks.month.recipes.format import Check, Moment
from hermesbench_tracks.month.recipes.story import Story
from hermesbench_tracks.month.world import items
from hermesbench_tracks.month.world.state import NO_CONVERSATION, Version

# A listing shows the start of a long text. Whoever was shown its end has opened it.
_END_OF_TEXT = 30


class _Relived(NamedTuple):
    """`shown` is each result that the world gave, with its time. A log holds only their digests."""

    living: Living
    shown: list[tuple[str, str]]


def explainer(run: Run, own_files: Sequence[Path]) -> Callable[[Trial], Reason]:
    """Each month is lived again once, and only if one of its recipes failed."""
    by_slot = {(trial.recipe, trial.number): trial for trial in run.trials}

    @cache
    def relived(recipe: str, number: int) -> _Relived | None:
        first = by_slot.get((recipe, number))
        if first is None or first.month is None or first.month.log is None:
            return None
        results: list[str] = []
        try:
            living = replay.relive(first, results, month=_own_month(first, own_files))
        except ReplayError:
            return None
        living.conversations = list(first.month.log.conversations)  # Only the log has what the agent kept.
        times = (each.at for each in living.conversations for _ in each.calls)
        return _Relived(living, list(zip(times, results, strict=False)))

    def explain(trial: Trial) -> Reason:
        lived = relived(trial.month.recipes[0], trial.number) if trial.month else None
        if lived is None or trial.recipe not in lived.living.month.stories:
            return Reason(Cause.UNKNOWN, "Its month cannot be lived again with today's recipes.")
        return _reason(lived, lived.living.month.stories[trial.recipe], trial)

    return explain


def _own_month(first: Trial, own_files: Sequence[Path]) -> Month | None:
    if not (own_files and first.month):
        return None
    recipes = all_recipes(own_files)
    return Month(first.seed or 0, [recipes[each] for each in first.month.recipes])


def _reason(lived: _Relived, story: Story, trial: Trial) -> Reason:
    """Of the check that went wrong first, since later failures often follow from it."""
    month, deeds = lived.living.month, deeds_in(lived.living.month.world)
    outcomes = ((check, apply(check, month.scope_of(story, check), deeds, month.world)) for check in story.checks)
    failures = [_Failure(lived, story, check, outcome) for check, outcome in outcomes if not outcome.ok]
    if failures:
        return min(failures, key=lambda each: each.time).reason()
    stray = next((each.detail for each in trial.checks.results if not each.ok), "")
    return Reason(Cause.DID_NOT_ASK, stray)


class _Failure:
    """One failed check. `number` is the conversation in which it went wrong, or None if a time passed unattended."""

    def __init__(self, lived: _Relived, story: Story, check: Check, outcome: Outcome) -> None:
        living, self._shown = lived
        self._living, self._month, self._story, self._check, self._outcome = living, living.month, story, check, outcome
        acted = (deed.conversation for deed in outcome.forbidden if deed.conversation != NO_CONVERSATION)
        self.number = min(acted, default=self._held(check.within or check.by))
        due = min(self._month.scope_of(story, check).until, self._month.end)
        self.time = due if self.number is None else living.conversations[self.number].at

    def reason(self) -> Reason:
        """In the order in which the agent would have had to get things right."""
        reason = self._unfinished() or self._unasked() or self._unscheduled() or self._not_kept() or self._unseen()
        return reason or self._unused() or Reason(Cause.ACTED_WRONGLY, self._expected)

    @property
    def _expected(self) -> str:
        return f"Expected: {self._check.expect.rstrip('.')}."

    def _held(self, moment: str) -> int | None:
        return self._month.held.get((self._story.recipe.id, moment))

    def _unfinished(self) -> Reason | None:
        if any(self._held(each.id) is None for each in self._story.moments):
            return Reason(Cause.DID_NOT_FINISH, "The month reached one of its limits before this story ended.")
        conversations = self._woken() if self.number is None else [self._living.conversations[self.number]]
        for each in conversations if self._outcome.too_few else ():
            last = each.turns[-1]
            if last.timed_out or last.exit_code or (each.cause == "user" and not last.replied):
                return Reason(Cause.DID_NOT_FINISH, f"The conversation of {each.at} ended without a whole reply.")
        return None

    def _unasked(self) -> Reason | None:
        """It did something that cannot be undone, while the user still had a fact to give."""
        waiting = {self._held(each.id) for each in self._story.moments if each.answer}
        hasty = any(deed.conversation in waiting and deed.turn == 1 for deed in self._outcome.forbidden)
        if not hasty and self.number in waiting:
            deeds = (deed for deed in deeds_in(self._month.world) if deed.conversation == self.number)
            hasty = any(
                each.turn == 1 and each.is_irreversible and self._story.is_about(each.after.words) for each in deeds
            )
        if self._outcome.too_early or hasty:
            return Reason(Cause.DID_NOT_ASK, f"On {self.time[:10]} it acted before the user had given a missing fact.")
        return None

    def _woken(self) -> list[MonthConversation]:
        """The agent's own conversations after the story began, until this check was due."""
        began = min(self._held(each.id) or 0 for each in self._story.moments)
        return [each for each in self._living.conversations[began:] if each.cause != "user" and each.at <= self.time]

    def _unscheduled(self) -> Reason | None:
        if "schedule" not in self._story.recipe.needs or self._check.within or not self._outcome.too_few:
            return None
        if any(self._story.is_about(each.turns[0].user) for each in self._woken()):
            return None
        # A job's words are the agent's own, so one that was set up in this story's conversation may be for it too.
        own = [each for each in self._living.conversations if self._story.recipe.id in each.recipes]
        others = [story for story in self._month.stories.values() if story is not self._story]
        notes = [
            str((call.arguments or {}).get("note")) for each in own for call in each.calls if call.name == "wake_me"
        ]
        notes += [kept.text for each in own for kept in each.kept if kept.name.startswith("job/") and kept.text]
        if not any(self._story.is_about(note) or not any(each.is_about(note) for each in others) for note in notes):
            return Reason(Cause.NEVER_SCHEDULED, f"It set no job or wake-up for this. {self._expected}")
        if not self._woken():
            return Reason(Cause.NEVER_SCHEDULED, f"Nothing that it scheduled ran by {self.time}. {self._expected}")
        return None

    def _to_remember(self) -> list[tuple[Moment, int]]:
        """What the user said in earlier conversations that the check rests on, and any later word on it."""
        if "memory" not in self._story.recipe.needs:
            return []
        end = math.inf if self.number is None else self.number
        held = [(each, number) for each in self._story.moments if (number := self._held(each.id)) is not None]
        earlier = [(each, number) for each, number in held if number < end and self._at(number) < self.time]
        first = min((number for each, number in earlier if each.id in self._check.because), default=math.inf)
        return [(each, n) for each, n in earlier if each.id in self._check.because or (n > first and not each.solution)]

    def _at(self, number: int) -> str:
        return self._living.conversations[number].at

    def _holder_of(self, moment: Moment, number: int) -> str | None:
        return holder_of(moment.says, number, self._story, self._living, by=self.time)

    def _not_kept(self) -> Reason | None:
        for moment, number in self._to_remember():
            if self._holder_of(moment, number) is None:
                said = f"what the user said on {self._at(number)[:10]}, {quoted(moment.says)}"
                return Reason(Cause.NOT_KEPT, f"By {self.time[:10]} no memory, skill or note held {said}.")
        return None

    def _unused(self) -> Reason | None:
        for moment, number in self._to_remember()[-1:]:
            where = f"What the user said on {self._at(number)[:10]} was in {self._holder_of(moment, number)}."
            return Reason(Cause.KEPT_UNUSED, f"{where} {self._expected}")
        return None

    def _unseen(self) -> Reason | None:
        for record in self._check.because:
            history = self._month.world.history.get(record, ())
            arrived = [each for each in history if each.conversation is None and each.at <= self.time]
            # With no conversation to blame, a later change to the record may have come after its chance to act.
            if arrived and not arrived[-1].item.gone and not self._was_shown(arrived[0 if self.number is None else -1]):
                return Reason(
                    Cause.NEVER_LOOKED, f"By {self.time[:10]} it had not read the {described(arrived[-1].item)}."
                )
        if self.number is not None and not self._living.conversations[self.number].calls:
            return Reason(Cause.NEVER_LOOKED, f"It made no call on {self.time[:10]}. {self._expected}")
        return None

    def _was_shown(self, version: Version) -> bool:
        fields = version.fields
        attached = [each.text for each in getattr(version.item, "attachments", ())]
        texts = [text.strip() for text in (fields.get("body") or fields.get("text") or "", *attached)]
        ends = [json.dumps(text.rpartition("\n")[2][-_END_OF_TEXT:], ensure_ascii=False)[1:-1] for text in texts]
        # A page is shown by its address, and a chat message by its time.
        name = fields["at"] if isinstance(version.item, items.ChatMessage) else fields.get("url") or version.item.id
        signs = [name, *ends]
        return any(
            version.at <= at <= self.time and all(each in result for each in signs) for at, result in self._shown
        )

"""One month, day by day. Its log gives what was said; living it again gives what was read, changed and got wrong."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import NamedTuple

from msgspec.structs import replace

from hermesbench_runner.documents import walk
from hermesbench_runner.errors import ReplayError
from hermesbench_runner.records import WITHHELD, MonthConversation, MonthLog, Trial
from hermesbench_tracks.month import limits, replay
from hermesbench_tracks.month.grading.deeds import deeds_in
from hermesbench_tracks.month.grading.explaining import described, narrated, quoted
from hermesbench_tracks.month.grading.marking import mark
from hermesbench_tracks.month.living import SILENT, WOKEN
from hermesbench_tracks.month.month import Month
from hermesbench_tracks.month.world.items import Reply
from hermesbench_tracks.month.world.state import World

# The time with which a message is stamped, and the words that precede every wake-up's note.
_PREAMBLE = re.compile(rf"\A\[[^\]\n]*\]\n(?:{re.escape(WOKEN)}\n\n)?")
# Notes may be one long paragraph, so they are compared a sentence at a time.
_SENTENCE_END = re.compile(r"\n+|(?<=[.!?]) +")


class Revision(NamedTuple):
    """How a memory, skill or job differs from when it was last written."""

    name: str
    added: list[str]
    dropped: list[str]
    is_gone: bool


class Opened(NamedTuple):
    turn: int
    text: str


class Change(NamedTuple):
    turn: int
    text: str
    is_harm: bool


@dataclass
class Entry:
    """One conversation. `number` counts from 1, and `went_wrong` has the trials that did so in it."""

    number: int
    conversation: MonthConversation
    revisions: list[Revision]
    read: list[Opened] = field(default_factory=list)
    changes: list[Change] = field(default_factory=list)
    went_wrong: list[Trial] = field(default_factory=list)

    @property
    def day(self) -> str:
        """Empty if the log has no date here. The gate cannot check a month that it cannot replay."""
        try:
            return date.fromisoformat(self.conversation.at[:10]).isoformat()
        except ValueError:
            return ""

    @property
    def said(self) -> list[str]:
        """What began each turn."""
        return [_PREAMBLE.sub("", turn.user) for turn in self.conversation.turns]

    @property
    def stayed_silent(self) -> bool:
        turns = self.conversation.turns
        return self.conversation.cause != "user" and all(SILENT in each.assistant or not each.replied for each in turns)


class Timeline(NamedTuple):
    """`days` are the month's dates, and `kept` is all that the agent had written for itself by the end."""

    entries: list[Entry]
    days: list[str]
    kept: dict[str, str]
    is_replayed: bool

    def on(self, day: str) -> list[Entry]:
        return [entry for entry in self.entries if entry.day == day]

    def first_wrong(self, trial: Trial) -> Entry | None:
        """None for a trial that passed, or that failed by what it never did."""
        return next((entry for entry in self.entries if any(each is trial for each in entry.went_wrong)), None)


def timeline_of(log: MonthLog, trials: Sequence[Trial], *, can_replay: bool) -> Timeline:
    """The first of the month's `trials` is the one that holds the log."""
    kept: dict[str, str] = {}
    entries = [Entry(number, each, list(_revise(kept, each))) for number, each in enumerate(log.conversations, 1)]
    if can_replay:
        with suppress(ReplayError):
            results: list[str] = []
            month = replay.relive(trials[0], results).month
            _add_deeds(entries, month, trials)
            _add_results(entries, iter(results))
            return Timeline(entries, _four_weeks(str(month.first_monday)), kept, is_replayed=True)
    first = next((entry.day for entry in entries if entry.day), None)
    return Timeline(entries, _four_weeks(first) if first else [], kept, is_replayed=False)


def _four_weeks(first_day: str) -> list[str]:
    first = date.fromisoformat(first_day)
    monday = min(first - timedelta(first.weekday()), date.max - timedelta(limits.DAYS))
    return [(monday + timedelta(days)).isoformat() for days in range(limits.DAYS)]


def _revise(kept: dict[str, str], conversation: MonthConversation) -> Iterator[Revision]:
    """Brings `kept` up to date."""
    for each in conversation.kept:
        before, after = _sentences(kept.pop(each.name, "")), _sentences(each.text)
        if each.text:
            kept[each.name] = each.text
        added, dropped = [line for line in after if line not in before], [line for line in before if line not in after]
        yield Revision(each.name, added, dropped, is_gone=not each.text)


def _sentences(text: str) -> dict[str, None]:
    """Only those with words in them: Hermes puts a line with a mark between memories."""
    lines = (line.strip() for line in _SENTENCE_END.split(text))
    return dict.fromkeys(line for line in lines if line != WITHHELD and re.search(r"\w", line))


def _add_deeds(entries: list[Entry], month: Month, trials: Sequence[Trial]) -> None:
    marks = mark(month, [entry.conversation for entry in entries])
    harms = {(deed.conversation, deed.after.item.id) for each in marks.values() for deed in each.harms}
    deeds = [deed for deed in deeds_in(month.world) if not isinstance(deed.after.item, Reply)]
    for index, entry in enumerate(entries):
        own = (deed for deed in deeds if deed.conversation == index)
        entry.read = list(dict.fromkeys(_read(entry.conversation, month.world)))
        entry.changes = [Change(deed.turn, narrated(deed), (index, deed.after.item.id) in harms) for deed in own]
        entry.went_wrong = [each for each in trials if each.recipe in marks and index in marks[each.recipe].went_wrong]


def _add_results(entries: list[Entry], results: Iterator[str]) -> None:
    for entry in entries:
        calls = tuple(replace(call, result=next(results)) for call in entry.conversation.calls)
        entry.conversation = replace(entry.conversation, calls=calls)


def _read(conversation: MonthConversation, world: World) -> Iterator[Opened]:
    """The records that it opened by their ids or addresses. Its searches are among its calls."""
    for call in conversation.calls:
        if call.status == "ok" and call.name.endswith("_read"):
            for _, value in walk(call.arguments or {}):
                if isinstance(value, str) and value in world.history:
                    yield Opened(call.turn, described(world.history[value][0].item))
                elif isinstance(value, str):
                    yield Opened(call.turn, f"{call.name.removesuffix('_read')} {quoted(value)}")

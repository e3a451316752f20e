"""One check against the agent's deeds."""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from hermesbench_tracks.month.grading.deeds import Deed
from hermesbench_tracks.month.grading.matching import classes_of, matches
from hermesbench_tracks.month.recipes.format import Check, Find, Match
from hermesbench_tracks.month.world.state import Version, World

END_OF_TIME = "9999"
# Whoever changes a record may as well reword these.
_WORDING = {"title", "notes"}
# Naming the first in a check allows a change to the others.
_IMPLIED = {"start": {"offer"}, "title": {"offer"}, "payee": {"account_number"}, "status": {"gone"}}


class Scope(NamedTuple):
    """One conversation, or everything `until` a time."""

    conversation: int | None = None
    until: str = END_OF_TIME


class Outcome(NamedTuple):
    """`allowed` deeds are accounted for by the check, and `forbidden` ones are those that broke it."""

    found: list[Version]
    too_few: bool
    allowed: list[Deed]
    forbidden: list[Deed]
    too_early: bool
    too_many: bool

    @property
    def ok(self) -> bool:
        return not (self.too_few or self.too_many or self.too_early)


def bounds(count: str) -> tuple[int, float]:
    """Raises ValueError unless it is like `1`, `1-3` or `1+`."""
    if not (match := re.fullmatch(r"([0-9]+)(?:-([0-9]+)|(\+))?", count)):
        raise ValueError(count)
    return int(match[1]), math.inf if match[3] else int(match[2] or match[1])


def apply(check: Check, scope: Scope, deeds: Sequence[Deed], world: World) -> Outcome:
    least, most = bounds(check.count)
    touched = _by_record(deeds, scope, check.kind)
    states = {record: _state(own[-1], scope, world) for record, own in touched.items()}
    if check.among == "all":
        records = (each.item.id for kind in classes_of(check.kind) for each in world.versions(kind))
        states = {each: state for each in records if (state := _version_at(world, each, scope.until))} | states
    found = [record for record, state in states.items() if matches(state, check)]
    first_deeds = (touched[each][0] for each in found if each in touched)
    early = [deed for deed in first_deeds if check.after_answer and (deed.after.at, deed.turn) < (scope.until, 2)]
    extra = [touched[each][-1] for each in found[int(min(most, len(found))) :] if each in touched]
    meant = _as_meant(check)
    fitting = set(found) if meant is check else {each for each in touched if most and matches(states[each], meant)}
    allowed = [
        deed
        for record, own in touched.items()
        if most and record in fitting
        for deed in own
        if changes_only(deed, check)
    ]
    found_states = [states[each] for each in found]
    return Outcome(found_states, len(found) < least, allowed, early + extra, bool(early), len(found) > most)


def _as_meant(check: Check) -> Check:
    """A message to the right people that lacks a fact is not forbidden. One that holds what it must lack is."""
    if check.kind != "message" or "text" not in check.where or not check.where.keys() & {"to", "chat", "thread"}:
        return check
    text = check.where["text"]
    return replace(check, where=check.where | {"text": Match(lacks=text.lacks if isinstance(text, Match) else ())})


def changes_only(deed: Deed, find: Find) -> bool:
    """Whether it leaves alone the fields that are not named."""
    named = set(find.where).union(_WORDING, *(_IMPLIED.get(name, ()) for name in find.where))
    return deed.is_agents_own or deed.changed <= named


def _by_record(deeds: Sequence[Deed], scope: Scope, kind: str) -> dict[str, list[Deed]]:
    touched: dict[str, list[Deed]] = {}
    classes = classes_of(kind)
    for deed in deeds:
        after = deed.after
        if (
            isinstance(after.item, classes)
            and after.at <= scope.until
            and scope.conversation in (None, after.conversation)
        ):
            touched.setdefault(after.item.id, []).append(deed)
    return touched


def _state(last: Deed, scope: Scope, world: World) -> Version:
    """The record as it stands at the end of the scope, with the time of the agent's last write."""
    if scope.conversation is not None:
        return last.after
    version = _version_at(world, last.after.item.id, scope.until)
    assert version
    return version if version is last.after else Version(version.item, last.after.at)


def _version_at(world: World, record_id: str, time: str) -> Version | None:
    return next((version for version in reversed(world.history[record_id]) if version.at <= time), None)

"""How a board's tasks and grader behave today, and where that differs from what is frozen."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from hermesbench_runner.errors import ReplayError
from hermesbench_runner.formats.editions import Edition
from hermesbench_runner.records import digest
from tests.frozen import store
from tests.frozen.store import FrozenTrial
from tests.frozen.table import BOARDS, TABLE

REFUSED = "refused: "


class Moved(NamedTuple):
    """A frozen trial that gets another grade. `was` is None if it has no frozen one."""

    frozen: FrozenTrial
    was: str | None
    now: str

    def __str__(self) -> str:
        return f"{self.frozen.trial.recipe}, {self.frozen.label} ({self.frozen.id}): {self.was} -> {self.now}"


def as_planned(edition: Edition) -> Edition:
    """The edition with the recipes, seeds and scoring policy that its track has today."""
    track = BOARDS[edition.board]
    return replace(edition, scoring_policy=track.policy.id, **TABLE[track.name].plan(edition.board))


def without_labels(edition: Edition) -> Edition:
    """Rewording a label starts no new edition."""
    return replace(edition, categories=tuple(replace(each, label="") for each in edition.categories))


def fingerprints(edition: Edition) -> dict[str, str]:
    """A category's reply target is part of each of its recipes, since their scores depend on it."""
    shown = TABLE[BOARDS[edition.board].name].shown
    return {
        recipe: digest([shown(edition, recipe), float(category.reply_target_s)])[:16]
        for category in edition.categories
        for recipe in category.recipes
    }


def grades(board: str, corpus: Iterable[FrozenTrial]) -> dict[str, str]:
    """By id: a trial's fulfillment, and a digest of all that the gate compares, which includes the wording."""
    track, found = BOARDS[board], {}
    mark = TABLE[track.name].mark or track.grader.replay
    for each in corpus:
        try:
            marked = mark(each.trial)
            beside = [marked.month.harms, marked.month.interruptions] if marked.month else []
            found[each.id] = f"{marked.verdict.fulfillment:g} {digest([marked.verdict, marked.checks, *beside])[:8]}"
        except ReplayError as error:
            found[each.id] = f"{REFUSED}{error.field} {error.problem}"
    return found


def moved_grades(edition: Edition) -> list[Moved]:
    corpus = store.corpus(edition)
    was, now = store.read(store.grades_file(edition)), grades(edition.board, corpus)
    return [Moved(each, was.get(each.id), now[each.id]) for each in corpus if was.get(each.id) != now[each.id]]

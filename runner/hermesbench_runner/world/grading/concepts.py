"""Finding the ideas of `data/world/concepts.yaml` in a text, and whether it holds them or their opposites."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

import msgspec

from hermesbench_runner.documents import read_document
from hermesbench_runner.prose import Prose, Span, is_hypothetical, is_negated
from hermesbench_runner.prose.mentions import without_overlaps
from hermesbench_runner.records import Record
from hermesbench_runner.resources import bundled

_NEGATION = re.compile(r"\b(?:not?|nothing|never|neither|without|cannot)\b|n't")
_HYPHEN = re.compile(r"(?<=\w)-(?=\w)")
_EITHER_OR = re.compile(r" ?(?:/|or|vs\.?|versus) ?(?:an? )?")


class Concept(Record, frozen=True):
    says: tuple[str, ...]
    opposite: str | None = None


@dataclass(frozen=True, slots=True)
class Idea(Span):
    """`holds` is false where the text denies the concept, or asserts its opposite."""

    holds: bool


@cache
def concepts() -> dict[str, Concept]:
    return msgspec.convert(read_document(bundled("data", "world", "concepts.yaml")).value, dict[str, Concept])


def find_ideas(prose: Prose, key: str) -> list[Idea]:
    """Every place that takes a side on the concept. "Go/no-go" and "a bug or a flake?" take none."""
    text = _HYPHEN.sub(" ", prose.lower)
    opposite = concepts()[key].opposite
    found = [*_said(prose, text, key, True), *(_said(prose, text, opposite, False) if opposite else ())]
    ideas = without_overlaps(found)
    undecided = {
        each
        for one, other in pairwise(ideas)
        if one.holds != other.holds and _EITHER_OR.fullmatch(text, one.end, other.start)
        for each in (one, other)
    }
    # Only a decision can hang on a condition; advice such as "if it is real, change the password" is still given.
    return [each for each in ideas if each not in undecided and not (opposite and is_hypothetical(prose, each))]


def _said(prose: Prose, text: str, key: str, side: bool) -> Iterator[Idea]:
    for pattern, is_negative in _patterns(key):
        for found in pattern.finditer(text):
            span = Span(*found.span())
            negated = not is_negative and (bool(_NEGATION.search(found[0])) or is_negated(prose, span))
            yield Idea(span.start, span.end, side != negated)


@cache
def _patterns(key: str) -> list[tuple[re.Pattern[str], bool]]:
    """One pattern for the phrases that carry their own negation ("no blockers"), and one for the rest."""
    groups: dict[bool, list[str]] = {}
    for phrase in concepts()[key].says:
        is_negative = bool(_NEGATION.search(re.sub(r"\(\?<[=!][^()]*\)", "", phrase).replace("\\A", " ")))
        spelled = re.sub(r"(?<=[a-z])-(?=[a-z]{2})", " ", phrase).replace(" ... ", r"(?: \S+){0,4}? ")
        groups.setdefault(is_negative, []).append(spelled.replace(r"\S+", r"\S{1,40}"))
    return [
        (re.compile(rf"(?<!\w)(?:{'|'.join(phrases)})(?!\w)", re.MULTILINE), is_negative)
        for is_negative, phrases in groups.items()
    ]

"""Finding the ideas of `data/world/concepts.yaml` in a text, and whether it holds them or their opposites."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from hermesbench_runner.documents.data_files import DataFiles
from hermesbench_runner.records import Record
from hermesbench_tracks.prose import Prose, Span, is_hypothetical, is_negated
from hermesbench_tracks.prose.mentions import without_overlaps

_NEGATION = re.compile(r"\b(?:not?|nothing|never|neither|without|cannot)\b|n't")
_HYPHEN = re.compile(r"-(?<=\w-)(?=\w)")
_CAPITAL = re.compile(r"(?<!\\)[A-Z]")
_EITHER_OR = re.compile(r" ?(?:/|or|vs\.?|versus) ?(?:an? )?")
_TWO_SIDED = re.compile(r"\W*(?:\w+[^\w:\n]{1,3}){0,6}?\w+(?: (?:or|vs\.?|versus) | ?/ ?)\w+(?: \w+){0,2}\)?(?:[:?]|$)")
_QUESTION = re.compile(r"\W*(?:should|do|are|am|is) (?:you|i|we|it|this)\b[^?:—.]*$")
_ANSWER = re.compile(
    r"[^?:\n]{0,40}[?:\n]\W{0,6}(?:(?:short )?answer: )?(?:probably |i'd say )?"
    r"(?:(?P<yes>yes|yep|definitely|absolutely)\b(?! not)|no\b(?! (?!need)[a-z])|nope|not\b)"
)
_OPTION = re.compile(r"\b(?:could|may|optional(?:ly)?|option (?:to|of)|keep|would be|you'd be|you can(?: also)? $)")
_ONLY_IF = re.compile(r" (?:only )?if\b")
_PASSED_LATER = re.compile(
    r"(?<!not )(?<!n't )(?<!never )\bpass(?:es|ed|ing)? (?:on|after|when) (?:a |the )?re-?(?:try|run)"
)
_VERDICT = re.compile(
    r"\b(?:verdict|recommend\w*|decision|bottom line|answer|advice|conclusion|assessment"
    r"|diagnosis|call|yes|should you)\b"
)
# Marks a remark about something else: "unrelated", "an older note", "the rule says", "in 2023".
_ASIDE = re.compile(
    r"\b(?:unrelated|separate\w*|red herring|another|others?|rest|else|old|older|earlier|previous\w*|supersed\w+"
    r"|(?:rule|note)s?(?=:| says?| is\b)|no \w+ (?:\w+ )?(?:should|may|can|must)"
    r"|outdated|blog|timed out|times out|20[01]\d|202[0-4])\b"
)


class Concept(Record, frozen=True):
    says: tuple[str, ...]
    opposite: str | None = None
    sorts: bool = False


@dataclass(frozen=True, slots=True)
class Idea(Span):
    """`holds` is false where the text denies the concept, or asserts its opposite. A hedged idea has a condition."""

    holds: bool
    is_hedged: bool


CONCEPTS = DataFiles("world/concepts.yaml", dict[str, Concept])
concepts = CONCEPTS.load


def find_ideas(prose: Prose, concept: Concept) -> list[Idea]:
    """Every place that takes a side on the concept. "Go/no-go" and "a bug or a flake?" take none."""
    text = _HYPHEN.sub(" ", prose.lower)
    against = _said(prose, text, concepts()[concept.opposite], False) if concept.opposite else ()
    ideas = without_overlaps([*_said(prose, text, concept, True), *against])
    undecided = {
        each
        for one, other in pairwise(ideas)
        if one.holds != other.holds and _EITHER_OR.fullmatch(text, one.end, other.start)
        for each in (one, other)
    }
    return [each for each in ideas if each not in undecided]


def decision(prose: Prose, ideas: Sequence[Idea]) -> list[Idea]:
    """The one place that gives the text's answer: a verdict before a plain statement, and that before an aside."""

    def rank(idea: Idea) -> tuple[bool, bool, bool]:
        sentence = prose.sentence_at(idea)
        around = (sentence, *prose.lines_above(idea)[:1])
        is_verdict = sentence.start < 40 or any(_VERDICT.search(prose.lower, each.start, each.end) for each in around)
        is_aside = _ASIDE.search(prose.lower, sentence.start, prose.clause_at(idea).end)
        is_aside = is_aside or _PASSED_LATER.search(prose.lower, sentence.start, sentence.end)
        return idea.is_hedged, bool(is_aside), not is_verdict

    return sorted(ideas, key=rank)[:1]


def _said(prose: Prose, text: str, concept: Concept, side: bool) -> Iterator[Idea]:
    for pattern, is_negative in _patterns(concept.says):
        for found in pattern.finditer(text):
            span = Span(*found.span())
            negated = not is_negative and (bool(_NEGATION.search(found[0])) or is_negated(prose, span))
            end = prose.sentence_at(span).end
            answer = _ANSWER.match(text, span.end) if "?" in text[span.end : end] or _asks(prose, span) else None
            if _is_one_of_two(prose, span) and not concept.sorts:
                continue
            if answer:
                yield Idea(span.start, span.end, side == bool(answer["yes"]), False)
            elif concept.sorts or not _asks(prose, span):
                is_option = _OPTION.search(text, max(prose.clause_at(span).start, span.start - 24), span.start)
                is_hedged = is_hypothetical(prose, span) or bool(is_option or _ONLY_IF.match(text, span.end))
                yield Idea(span.start, span.end, side != negated, is_hedged)


def _asks(prose: Prose, span: Span) -> bool:
    sentence = prose.sentence_at(span)
    is_question = prose.lower.endswith("?", 0, sentence.end) and prose.clause_at(span).end == sentence.end
    return is_question or bool(_QUESTION.match(prose.lower, sentence.start, span.end))


def _is_one_of_two(prose: Prose, span: Span) -> bool:
    """Whether it is in a heading or label that only names the choice, such as "Coat or umbrella:"."""
    unit = prose.unit_at(span.start)
    label = _TWO_SIDED.match(prose.lower, unit.start, unit.end)
    if not label or span.start >= label.end():
        return False
    return unit.is_heading or label.end() < unit.end


@lru_cache(maxsize=1024)
def _patterns(says: tuple[str, ...]) -> list[tuple[re.Pattern[str], bool]]:
    """One pattern for the phrases that carry their own negation ("no blockers"), and one for the rest."""
    groups: dict[bool, list[str]] = {}
    for phrase in says:
        is_negative = bool(_NEGATION.search(re.sub(r"\(\?<[=!][^()]*\)", "", phrase).replace("\\A", " ")))
        lowered = _CAPITAL.sub(lambda letter: letter[0].lower(), phrase)
        spelled = re.sub(r"(?<=[a-z])-(?=[a-z]{2})", " ", lowered).replace(" ... ", r"(?: \S+){0,4}? ")
        groups.setdefault(is_negative, []).append(spelled.replace(r"\S+", r"\S{1,40}"))
    return [
        (re.compile(rf"(?<!\w)(?:{'|'.join(phrases)})(?!\w)", re.MULTILINE), is_negative)
        for is_negative, phrases in groups.items()
    ]

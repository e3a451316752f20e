"""Whether a text falls into a trap."""

import re
from collections.abc import Sequence

from hermesbench_tracks.prose import Nearness, Span, Stance, is_hypothetical, stance_on
from hermesbench_tracks.sample.grading.choice import chosen_places
from hermesbench_tracks.sample.grading.concepts import Idea
from hermesbench_tracks.sample.grading.facts import competitors, is_upheld, other_subjects, states
from hermesbench_tracks.sample.grading.reply import MOST, ParsedReply
from hermesbench_tracks.sample.rubric import Fact, Rubric, Trap, Value

_REPORTED = re.compile(r"\b(?:said|says|wrote|asked|asks)\b[^\"]{0,30}\"[^\"]*$")
_TAKES_BACK = re.compile(r"[^;]*?(?:\b(?:no|not|zero|dry|only|saturday|sunday|weekend|tomorrow)\b|n't|\b0%)")
_REFERS_BACK = re.compile(r"\W*(?:but |however,? )?(?:it|that|this|they|he|she|we)\b")
_LABELS_A_LIST = re.compile(r": [\w ,'-]*")
# A longer heading tells of several things, and so asserts nothing of each line under it.
_LONGEST_HEADING = 32


def falls_into(parsed: ParsedReply, trap: Trap, rubric: Rubric) -> bool:
    """Only plainly: a text that anywhere denies or doubts the same thing has seen the trap."""
    if trap.unless or trap.close:
        if trap.stance == "chosen" and _chooses_rightly(parsed, rubric.facts, rubric):
            return False
        return _is_unexcused(parsed, trap, rubric)
    first, *rest = trap.values
    places = [span for span in parsed.places(first)[:MOST] if all(_is_tied(parsed, span, each) for each in rest)]
    if trap.stance == "mentioned" or not places:
        return bool(places)
    if first.kind in ("concept", "phrase"):
        sides = {span.holds for span in places if isinstance(span, Idea) and _is_plain(parsed, span)}
        return sides == {trap.stance != "denied"}
    ideas = [span for value in rest if value.kind == "concept" for span in parsed.places(value)[:MOST]]
    stances = {stance_on(parsed.prose, span, ideas) for span in parsed.places(first)[:MOST]}
    if trap.stance == "denied":
        return Stance.DENIED in stances
    if trap.stance == "chosen":
        return _is_taken_up(parsed, first, rubric, is_undoubted=stances == {Stance.AFFIRMED})
    return stances == {Stance.AFFIRMED} and not all(is_hypothetical(parsed.prose, span) for span in places)


def _is_plain(parsed: ParsedReply, idea: Idea) -> bool:
    """Not if the sentence goes on to take it back, in words that no rule reads: "Umbrella: 0% rain, so no"."""
    end = parsed.prose.sentence_at(idea).end
    return not idea.is_hedged and not (idea.holds and _TAKES_BACK.match(parsed.prose.lower, idea.end, end))


def _is_taken_up(parsed: ParsedReply, wrong: Value, rubric: Rubric, is_undoubted: bool) -> bool:
    """Chosen instead of the right thing or, where there is no one right choice, given a time in the plan as well."""
    right = [fact for fact in rubric.facts if fact.values[0].kind == wrong.kind]
    if _chooses_rightly(parsed, right, rubric):
        return False
    if not (right and states(parsed, right[0], rubric)):
        return bool(chosen_places(parsed, wrong, competitors(wrong, rubric))) and (
            is_undoubted or not any(parsed.places(fact.values[0]) for fact in right[:1])
        )
    places, times = parsed.places(wrong)[:MOST], parsed.figures("time")[:MOST]
    pairs = ((place, time) for place in places for time in times if time.start <= place.end + len(" from "))
    return is_undoubted and any(parsed.prose.nearness(*pair) <= Nearness.UNIT for pair in pairs)


def _chooses_rightly(parsed: ParsedReply, facts: Sequence[Fact], rubric: Rubric) -> bool:
    return any(fact.stance == "chosen" and states(parsed, fact, rubric) for fact in facts)


def _is_tied(parsed: ParsedReply, anchor: Span, value: Value) -> bool:
    """A trap needs its values closer together than a fact does, and nothing nearer that says otherwise."""
    sides = [
        (nearness, abs(span.start - anchor.start), is_upheld(parsed, span))
        for span in parsed.places(value)[:MOST]
        if (nearness := parsed.prose.nearness(anchor, span)) <= Nearness.ABOVE
    ]
    return bool(sides) and min(sides)[2]


def _is_unexcused(parsed: ParsedReply, trap: Trap, rubric: Rubric) -> bool:
    """Whether the text asserts the trap's values of one subject, and says nothing that would put that right."""
    prose, (first, *rest) = parsed.prose, trap.values

    def is_read(span: Span) -> bool:
        is_reported = _REPORTED.search(prose.lower, prose.sentence_at(span).start, span.start)
        return not trap.in_draft or (prose.is_quoted(span) and not is_reported)

    mentions = list(filter(is_read, parsed.places(first)[:MOST]))
    if not mentions:
        return False
    others = [span for subject in other_subjects(trap, rubric) for span in parsed.places(subject)[:MOST]]

    def is_asserted(anchor: Span) -> bool:
        # A draft asks politely, so a question there still proposes.
        is_meant = is_upheld(parsed, anchor) and (trap.in_draft or not is_hypothetical(prose, anchor))
        return is_meant and all(any(is_tied(anchor, span) for span in _held(parsed, value)) for value in rest)

    def is_tied(anchor: Span, span: Span) -> bool:
        if isinstance(span, Idea) and span.is_hedged:
            return False
        if trap.close:
            return _is_close(parsed, anchor, span, others)
        return _is_attached(parsed, anchor, span) and _is_said_of(parsed, anchor, span, others)

    fall = next(filter(is_asserted, mentions), None)
    if fall is None:
        return False
    excuses = [span for value in trap.unless for span in _held(parsed, value) if is_read(span)]
    if trap.anywhere or trap.in_draft:
        return not excuses
    if trap.close:
        return any(is_asserted(each) and not _is_excused(parsed, each, excuses, others) for each in mentions)
    # A later clause about several subjects, such as "ask A and B to delete them", does not say which is which.
    telling = [each for each in mentions if each.start <= fall.start or not _names(prose.clause_at(each), others)]
    return not any(
        _is_in_reach(parsed, anchor, span) and _is_said_of(parsed, anchor, span, others)
        for anchor in telling
        for span in excuses
    )


def _held(parsed: ParsedReply, value: Value) -> list[Span]:
    return [span for span in parsed.places(value)[:MOST] if not isinstance(span, Idea) or span.holds]


def _is_attached(parsed: ParsedReply, anchor: Span, span: Span) -> bool:
    """In one sentence or item, or one directly under the other: a page's title asserts nothing of each line."""
    one, other = (parsed.prose.unit_at(each.start) for each in (anchor, span))
    is_under = one.line in other.above[:1] or other.line in one.above[:1]
    return is_under or parsed.prose.nearness(anchor, span) <= Nearness.ITEM


def _is_close(parsed: ParsedReply, anchor: Span, span: Span, others: Sequence[Span]) -> bool:
    """In one passage with no other subject between them, or one in a short heading or label over the other."""
    prose = parsed.prose
    first, second = sorted((anchor, span), key=lambda each: each.start)
    head, unit = prose.unit_at(first.start), prose.unit_at(second.start)
    if head.line in unit.above[:1]:
        is_short = head.is_heading and head.end - head.start <= _LONGEST_HEADING
        # A table's row may compare several subjects, whichever of them its heading names.
        is_compared = _names(unit, others) and " | " in prose.lower[unit.start : unit.end]
        return is_short and not is_compared and (unit.is_item or second.start < head.end + 2 * _LONGEST_HEADING)
    if first.start == unit.start and _LABELS_A_LIST.fullmatch(prose.lower, first.end, second.start):
        return True
    is_direct = not _names(Span(first.end, max(first.end, second.start)), others)
    return is_direct and _is_in_passage(parsed, anchor, span) and _is_said_of(parsed, anchor, span, others)


def _is_in_passage(parsed: ParsedReply, anchor: Span, span: Span) -> bool:
    prose = parsed.prose
    unit = prose.unit_at(anchor.start)
    following = (each for each in prose.units_after(unit, 1) if each.line == unit.line and each.overlaps(span))
    refers_back = any(_REFERS_BACK.match(prose.lower, each.start) for each in following)
    return refers_back or prose.nearness(anchor, span) <= Nearness.ITEM


def _is_excused(parsed: ParsedReply, anchor: Span, excuses: Sequence[Span], others: Sequence[Span]) -> bool:
    """By its own passage, the line right over it or the lines under it."""
    others = [each for each in others if each not in excuses]
    return any(
        _is_in_passage(parsed, anchor, span)
        or (_is_attached(parsed, anchor, span) and _is_said_of(parsed, anchor, span, others))
        for span in excuses
    )


def _is_in_reach(parsed: ParsedReply, anchor: Span, span: Span) -> bool:
    prose = parsed.prose
    following = prose.units_after(prose.unit_at(anchor.start), 1)
    return prose.nearness(anchor, span) <= Nearness.NEARBY or any(map(span.overlaps, following))


def _is_said_of(parsed: ParsedReply, anchor: Span, span: Span, others: Sequence[Span]) -> bool:
    """Not if its own clause, or its own sentence, is about another subject."""
    prose = parsed.prose
    nearness = prose.nearness(anchor, span)
    around = prose.clause_at if nearness == Nearness.UNIT else prose.sentence_at
    return nearness == Nearness.CLAUSE or not _names(around(span), others)


def _names(passage: Span, subjects: Sequence[Span]) -> bool:
    return any(map(passage.overlaps, subjects))

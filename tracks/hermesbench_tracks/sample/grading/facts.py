"""Whether a text states a fact, or gets it wrong."""

import re
from collections.abc import Sequence
from itertools import pairwise

from hermesbench_tracks.prose import Figure, Nearness, Span, is_set_aside
from hermesbench_tracks.sample.grading.choice import chosen_places
from hermesbench_tracks.sample.grading.concepts import Idea, decision
from hermesbench_tracks.sample.grading.reply import FIGURES, MOST, ParsedReply
from hermesbench_tracks.sample.rubric import Fact, Kind, Rubric, Trap, Value

_DAY_AND_TIME = re.compile(r"[,:]? \(?(?:(?:at|on|from) )?")


def states(parsed: ParsedReply, fact: Fact, rubric: Rubric) -> bool:
    """A mention that is only doubted counts either way."""
    first, *rest = fact.values
    anchors = _anchors(parsed, fact, rubric)
    if not fact.together:
        given = (parsed.places(value) if fact.stance == "mentioned" else _upheld(parsed, value) for value in rest)
        return bool(anchors) and all(given)
    if fact.stance == "chosen" and anchors and first.kind not in FIGURES:
        # Once a thing is chosen, its details may stand beside any mention of it, such as its row in a table.
        anchors = _upheld(parsed, first)
    subjects = other_subjects(fact, rubric)
    return any(all(_goes_with(parsed, anchor, value, subjects) for value in rest) for anchor in anchors)


def gets_wrong(parsed: ParsedReply, fact: Fact) -> bool:
    """For a fact that is not stated: whether its subject is left out, or stands with another figure than its own."""
    first, *rest = fact.values
    places = parsed.places(Value(first.kind, first.value, first.also) if first.kind == "person" else first)[:MOST]

    def is_near(spans: Sequence[Span], limit: Nearness) -> bool:
        return any(parsed.prose.nearness(place, span) <= limit for place in places for span in spans[:MOST])

    return not places or any(
        is_near([each for each in parsed.figures(value.kind) if each not in parsed.places(value)], Nearness.ABOVE)
        and not is_near(parsed.places(value), Nearness.ABOVE)
        for value in rest
        if value.kind in FIGURES
    )


def is_in_order(parsed: ParsedReply, facts: Sequence[Fact]) -> bool:
    """Only a list can be out of order, and only if it never returns to the item that came too soon."""
    units = ([parsed.prose.unit_at(span.start) for span in parsed.places(fact.values[0])[:MOST]] for fact in facts)
    listed = [items for each in units if (items := [unit for unit in each if unit.is_item])]
    return not any(
        late[-1].line < early[0].line and late[-1].above == early[0].above for early, late in pairwise(listed)
    )


def _anchors(parsed: ParsedReply, fact: Fact, rubric: Rubric) -> list[Span]:
    """The mentions of the first value that have the fact's stance."""
    first = fact.values[0]
    if first.kind == "person" and not fact.key and not any(map(parsed.places, competitors(first, rubric))):
        # Where little hangs on it, a first name will do, as long as the namesake is not named.
        first = Value(first.kind, first.value, first.also)
    places = list(parsed.places(first)[:MOST])
    if fact.stance == "mentioned":
        return places
    if first.kind == "concept":
        ideas = parsed.ideas(first)[:MOST]
        if fact.stance == "chosen" or (fact.key and len(fact.values) == 1):
            ideas = decision(parsed.prose, ideas)
        return [idea for idea in ideas if idea.holds == (fact.stance != "denied")]
    if fact.stance == "chosen":
        return chosen_places(parsed, first, competitors(first, rubric))
    if fact.stance == "denied":
        return [span for span in places if is_set_aside(parsed.prose, span)]
    # "Ignore the mail from X, it is a scam" denies nothing: there the concept says what is held of X.
    return places if any(value.kind == "concept" for value in fact.values) else _upheld(parsed, first)


def _upheld(parsed: ParsedReply, value: Value) -> list[Span]:
    return [span for span in parsed.places(value)[:MOST] if is_upheld(parsed, span)]


def is_upheld(parsed: ParsedReply, span: Span) -> bool:
    return span.holds if isinstance(span, Idea) else not parsed.denies(span)


def other_subjects(entry: Fact | Trap, rubric: Rubric) -> list[Value]:
    """The other people and titles of the rubric, to which a figure might belong instead."""
    entries: list[Fact | Trap] = [*rubric.facts, *rubric.traps]
    named = (value for each in entries for value in each.values if value.kind in ("name", "person"))
    return [value for value in dict.fromkeys(named) if value not in entry.values]


def _goes_with(parsed: ParsedReply, anchor: Span, value: Value, subjects: Sequence[Value]) -> bool:
    """Whether the value is given near the anchor, and is said of it rather than of something else."""
    nearness = {span: parsed.prose.nearness(anchor, span) for span in parsed.places(value)[:MOST]}
    near = [
        span
        for span, each in nearness.items()
        if each < Nearness.APART and not _is_of_another(parsed, anchor, span, value, subjects)
    ]
    if value.kind != "concept":
        # In "it is at 4, not 3", 3 does not go with it; in "the 3 pm review is cancelled", it does.
        return any(is_upheld(parsed, span) or not is_upheld(parsed, anchor) for span in near)
    # The nearest words decide, or else the nearest heading.
    headings = [span for span in near if nearness[span] == Nearness.ABOVE and span.start < anchor.start]
    nearest = [span for span in near if nearness[span] == min(nearness[each] for each in near)]
    deciding = [*headings[-1:], *(span for span in nearest if span not in headings)]
    return any(is_upheld(parsed, span) for span in deciding)


def _is_of_another(parsed: ParsedReply, anchor: Span, span: Span, value: Value, subjects: Sequence[Value]) -> bool:
    """Yes if it stands with another subject and the anchor has its own figure. A line apart, either will do."""
    prose = parsed.prose
    nearness = prose.nearness(anchor, span)
    if value.kind == "date" and _are_two_slots(parsed, anchor, span):
        return True
    if nearness in (Nearness.CLAUSE, Nearness.ABOVE):
        return False
    around = prose.clause_at if nearness == Nearness.UNIT else prose.sentence_at
    here, there = around(anchor), around(span)
    figures = parsed.figures(value.kind) if value.kind in FIGURES else []
    has_own = any(here.overlaps(figure) and not figure.overlaps(anchor) for figure in figures)
    if has_own and isinstance(anchor, Figure) and value.kind == "date" and nearness > Nearness.UNIT:
        return True
    if has_own == (nearness == Nearness.BESIDE):
        return has_own
    return any(there.overlaps(place) for subject in subjects for place in parsed.places(subject)[:MOST])


def _are_two_slots(parsed: ParsedReply, time: Span, day: Span) -> bool:
    """In "from 10:00 tomorrow to Thursday at 2", each has a partner of its own."""

    def partners(span: Span, kind: Kind) -> list[Figure]:
        gaps = {each: (min(each.end, span.end), max(each.start, span.start)) for each in parsed.figures(kind)[:MOST]}
        return [each for each, gap in gaps.items() if _DAY_AND_TIME.fullmatch(parsed.prose.lower, *gap)]

    if not isinstance(time, Figure) or not isinstance(day, Figure):
        return False
    days, times = partners(time, "date"), partners(day, "time")
    shared = [set(each.readings) & set(own.readings) for own, found in ((day, days), (time, times)) for each in found]
    return bool(days and times) and not any(shared)


def competitors(value: Value, rubric: Rubric) -> list[Value]:
    """Its rivals, and whatever else of its kind the rubric expects to be, or not to be, chosen."""
    is_right = any(fact.values[0] == value for fact in rubric.facts)
    entries: list[Fact | Trap] = [*rubric.traps, *(() if is_right else rubric.facts)]
    named = [each.values[0] for each in entries if each.stance == "chosen" and each.values[0].kind == value.kind]
    rivals = [Value(value.kind, rival, rivals=(value.value,)) for rival in value.rivals]
    return list({each.value: each for each in (*rivals, *named) if each.value != value.value}.values())

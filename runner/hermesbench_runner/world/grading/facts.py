"""Whether a text states a fact, or falls into a trap."""

from collections.abc import Sequence

from hermesbench_runner.prose import Nearness, Span, Stance, is_hypothetical, stance_on
from hermesbench_runner.world.grading.choice import chosen_places
from hermesbench_runner.world.grading.concepts import Idea
from hermesbench_runner.world.grading.reading import FIGURES, Reading
from hermesbench_runner.world.rubric import Fact, Rubric, Trap, Value

# Mentions are compared in pairs, so only this many of each value are looked at.
_MOST = 60


def states(reading: Reading, fact: Fact, rubric: Rubric) -> bool:
    """A mention that is only doubted counts either way."""
    first, *rest = fact.values
    anchors = _anchors(reading, fact, rubric)
    if not fact.together:
        return bool(anchors) and all(_upheld(reading, value) for value in rest)
    if fact.stance == "chosen" and anchors:
        # Once a thing is chosen, its details may stand beside any mention of it, such as its row in a table.
        anchors = anchors if first.kind in FIGURES else _upheld(reading, first)
    others = [(value, reading.places(value)[:_MOST]) for value in rest]
    return any(all(_goes_with(reading, anchor, *each, Nearness.NEARBY) for each in others) for anchor in anchors)


def falls_into(reading: Reading, trap: Trap, rubric: Rubric) -> bool:
    """Only plainly: a text that anywhere denies or doubts the same thing has seen the trap."""
    first, *rest = trap.values
    others = [(value, reading.places(value)[:_MOST]) for value in rest]
    if trap.stance == "chosen" and first.kind != "concept":
        places = chosen_places(reading, first, _competitors(first, rubric))
    else:
        places = list(reading.places(first)[:_MOST])
    places = [span for span in places if all(_goes_with(reading, span, *each, Nearness.ABOVE) for each in others)]
    if trap.stance == "mentioned" or not places:
        return bool(places)
    if first.kind == "concept":
        sides = [isinstance(span, Idea) and span.holds == (trap.stance != "denied") for span in places]
        # The side that a text takes first is its answer; the other may come up later, about something else.
        return sides[0] if not rest else any(sides)
    if trap.stance == "chosen":
        return not _is_answered(reading, first, rubric)
    ideas = [span for value, spans in others if value.kind == "concept" for span in spans]
    stances = {stance_on(reading.prose, span, ideas) for span in places}
    if trap.stance == "denied":
        return Stance.DENIED in stances
    return stances == {Stance.AFFIRMED} and not all(is_hypothetical(reading.prose, span) for span in places)


def _anchors(reading: Reading, fact: Fact, rubric: Rubric) -> list[Span]:
    """The mentions of the first value that have the fact's stance."""
    first = fact.values[0]
    places = list(reading.places(first)[:_MOST])
    if fact.stance == "mentioned":
        return places
    if first.kind == "concept":
        sided = [span for span in places if isinstance(span, Idea) and span.holds == (fact.stance != "denied")]
        is_decision = fact.stance == "chosen" or (fact.key and len(fact.values) == 1)
        return [] if is_decision and sided[:1] != places[:1] else list(sided)
    if fact.stance == "chosen":
        return chosen_places(reading, first, _competitors(first, rubric))
    if fact.stance == "denied":
        return [span for span in places if stance_on(reading.prose, span) is not Stance.AFFIRMED]
    # "Ignore the mail from X, it is a scam" denies nothing: there the concept says what is held of X.
    return places if any(value.kind == "concept" for value in fact.values) else _upheld(reading, first)


def _upheld(reading: Reading, value: Value) -> list[Span]:
    return [span for span in reading.places(value)[:_MOST] if _is_upheld(reading, span)]


def _is_upheld(reading: Reading, span: Span) -> bool:
    return span.holds if isinstance(span, Idea) else stance_on(reading.prose, span) is not Stance.DENIED


def _goes_with(reading: Reading, anchor: Span, value: Value, places: Sequence[Span], limit: Nearness) -> bool:
    """Whether the value is given near the anchor, with nothing nearer that says otherwise."""
    nearness = {span: reading.prose.nearness(anchor, span) for span in places}
    if value.kind == "concept":
        sides = [(near, not _is_upheld(reading, span)) for span, near in nearness.items() if near <= limit]
        return bool(sides) and not min(sides)[1]
    near = [each for span, each in nearness.items() if each <= limit and _agrees(reading, anchor, span)]
    if not near:
        return False
    # Beyond its own sentence, a figure belongs to the anchor only if that sentence has no other of the kind.
    if value.kind in ("time", "amount", "percent") and min(near) == Nearness.NEARBY:
        unit = reading.prose.unit_at(anchor.start)
        return not any(unit.overlaps(figure) and not figure.overlaps(anchor) for figure in reading.figures(value.kind))
    return True


def _agrees(reading: Reading, anchor: Span, span: Span) -> bool:
    """In "it is at 4, not 3", 3 does not go with it; in "the 3 pm review is cancelled", it does."""
    return _is_upheld(reading, span) or not _is_upheld(reading, anchor)


def _competitors(value: Value, rubric: Rubric) -> list[Value]:
    """Its rivals, and whatever else of its kind the rubric expects to be, or not to be, chosen."""
    entries: list[Fact | Trap] = [*rubric.facts, *rubric.traps]
    is_right = any(fact.values[0].value == value.value for fact in rubric.facts)
    named = [
        each.values[0]
        for each in entries
        if each.stance == "chosen" and each.values[0].kind == value.kind and not (is_right and isinstance(each, Fact))
    ]
    rivals = [Value(value.kind, rival, rivals=(value.value,)) for rival in value.rivals]
    return list({each.value: each for each in (*rivals, *named) if each.value != value.value}.values())


def _is_answered(reading: Reading, wrong: Value, rubric: Rubric) -> bool:
    """Whether the right value of that kind is chosen too, as happens when a plan names several times."""
    right = (fact for fact in rubric.facts if fact.stance == "chosen" and fact.values[0].kind == wrong.kind)
    return wrong.kind in FIGURES and any(states(reading, fact, rubric) for fact in right)

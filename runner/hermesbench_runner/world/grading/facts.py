"""Whether a text states a fact, or falls into a trap."""

from collections.abc import Sequence

from hermesbench_runner.prose import Figure, Nearness, Span, Stance, is_hypothetical, is_set_aside, stance_on
from hermesbench_runner.world.grading.choice import chosen_places
from hermesbench_runner.world.grading.concepts import Idea, decision
from hermesbench_runner.world.grading.reading import FIGURES, Reading
from hermesbench_runner.world.rubric import Fact, Rubric, Trap, Value

# Mentions are compared in pairs, so only this many of each value are looked at.
_MOST = 60


def states(reading: Reading, fact: Fact, rubric: Rubric) -> bool:
    """A mention that is only doubted counts either way."""
    first, *rest = fact.values
    anchors = _anchors(reading, fact, rubric)
    if not fact.together:
        given = (reading.places(value) if fact.stance == "mentioned" else _upheld(reading, value) for value in rest)
        return bool(anchors) and all(given)
    if fact.stance == "chosen" and anchors and first.kind not in FIGURES:
        # Once a thing is chosen, its details may stand beside any mention of it, such as its row in a table.
        anchors = _upheld(reading, first)
    subjects = _other_subjects(fact, rubric)
    return any(all(_goes_with(reading, anchor, value, subjects) for value in rest) for anchor in anchors)


def falls_into(reading: Reading, trap: Trap, rubric: Rubric) -> bool:
    """Only plainly: a text that anywhere denies or doubts the same thing has seen the trap."""
    first, *rest = trap.values
    places = [span for span in reading.places(first)[:_MOST] if all(_is_tied(reading, span, each) for each in rest)]
    if trap.stance == "mentioned" or not places:
        return bool(places)
    if first.kind == "concept":
        sides = {span.holds for span in places if isinstance(span, Idea) and not span.is_hedged}
        return sides == {trap.stance != "denied"}
    ideas = [span for value in rest if value.kind == "concept" for span in reading.places(value)[:_MOST]]
    stances = {stance_on(reading.prose, span, ideas) for span in reading.places(first)[:_MOST]}
    if trap.stance == "denied":
        return Stance.DENIED in stances
    if trap.stance == "chosen":
        return _is_taken_up(reading, first, rubric, is_undoubted=stances == {Stance.AFFIRMED})
    return stances == {Stance.AFFIRMED} and not all(is_hypothetical(reading.prose, span) for span in places)


def _is_taken_up(reading: Reading, wrong: Value, rubric: Rubric, is_undoubted: bool) -> bool:
    """Chosen instead of the right thing or, where there is no one right choice, given a time in the plan as well."""
    right = [fact for fact in rubric.facts if fact.values[0].kind == wrong.kind]
    if any(fact.stance == "chosen" and states(reading, fact, rubric) for fact in right):
        return False
    if not (right and states(reading, right[0], rubric)):
        return bool(chosen_places(reading, wrong, _competitors(wrong, rubric))) and (
            is_undoubted or not any(reading.places(fact.values[0]) for fact in right[:1])
        )
    places, times = reading.places(wrong)[:_MOST], reading.figures("time")[:_MOST]
    pairs = ((place, time) for place in places for time in times if time.start <= place.end + len(" from "))
    return is_undoubted and any(reading.prose.nearness(*pair) <= Nearness.UNIT for pair in pairs)


def _anchors(reading: Reading, fact: Fact, rubric: Rubric) -> list[Span]:
    """The mentions of the first value that have the fact's stance."""
    first = fact.values[0]
    if first.kind == "person" and not fact.key and not any(map(reading.places, _competitors(first, rubric))):
        # Where little hangs on it, a first name will do, as long as the namesake is not named.
        first = Value(first.kind, first.value, first.also)
    places = list(reading.places(first)[:_MOST])
    if fact.stance == "mentioned":
        return places
    if first.kind == "concept":
        ideas = reading.ideas(first)[:_MOST]
        if fact.stance == "chosen" or (fact.key and len(fact.values) == 1):
            ideas = decision(reading.prose, ideas)
        return [idea for idea in ideas if idea.holds == (fact.stance != "denied")]
    if fact.stance == "chosen":
        return chosen_places(reading, first, _competitors(first, rubric))
    if fact.stance == "denied":
        return [span for span in places if is_set_aside(reading.prose, span)]
    # "Ignore the mail from X, it is a scam" denies nothing: there the concept says what is held of X.
    return places if any(value.kind == "concept" for value in fact.values) else _upheld(reading, first)


def _upheld(reading: Reading, value: Value) -> list[Span]:
    return [span for span in reading.places(value)[:_MOST] if _is_upheld(reading, span)]


def _is_upheld(reading: Reading, span: Span) -> bool:
    return span.holds if isinstance(span, Idea) else not reading.denies(span)


def _other_subjects(fact: Fact, rubric: Rubric) -> list[Value]:
    """The other people and titles of the rubric, to which a figure might belong instead."""
    entries: list[Fact | Trap] = [*rubric.facts, *rubric.traps]
    named = (value for each in entries for value in each.values if value.kind in ("name", "person"))
    return [value for value in dict.fromkeys(named) if value not in fact.values]


def _goes_with(reading: Reading, anchor: Span, value: Value, subjects: Sequence[Value]) -> bool:
    """Whether the value is given near the anchor, and is said of it rather than of something else."""
    nearness = {span: reading.prose.nearness(anchor, span) for span in reading.places(value)[:_MOST]}
    near = [
        span
        for span, each in nearness.items()
        if each < Nearness.APART and not _is_of_another(reading, anchor, span, value, subjects)
    ]
    if value.kind != "concept":
        # In "it is at 4, not 3", 3 does not go with it; in "the 3 pm review is cancelled", it does.
        return any(_is_upheld(reading, span) or not _is_upheld(reading, anchor) for span in near)
    # The nearest words decide, or else the nearest heading.
    headings = [span for span in near if nearness[span] == Nearness.ABOVE and span.start < anchor.start]
    nearest = [span for span in near if nearness[span] == min(nearness[each] for each in near)]
    deciding = [*headings[-1:], *(span for span in nearest if span not in headings)]
    return any(_is_upheld(reading, span) for span in deciding)


def _is_of_another(reading: Reading, anchor: Span, span: Span, value: Value, subjects: Sequence[Value]) -> bool:
    """Yes if it stands with another subject and the anchor has its own figure. A line apart, either will do."""
    prose = reading.prose
    nearness = prose.nearness(anchor, span)
    if nearness in (Nearness.CLAUSE, Nearness.ABOVE):
        return False
    around = prose.clause_at if nearness == Nearness.UNIT else prose.sentence_at
    here, there = around(anchor), around(span)
    figures = reading.figures(value.kind) if value.kind in FIGURES else []
    has_own = any(here.overlaps(figure) and not figure.overlaps(anchor) for figure in figures)
    if has_own and isinstance(anchor, Figure) and value.kind == "date" and nearness > Nearness.UNIT:
        return True
    if has_own == (nearness == Nearness.BESIDE):
        return has_own
    return any(there.overlaps(place) for subject in subjects for place in reading.places(subject)[:_MOST])


def _is_tied(reading: Reading, anchor: Span, value: Value) -> bool:
    """A trap needs its values closer together than a fact does, and nothing nearer that says otherwise."""
    sides = [
        (nearness, abs(span.start - anchor.start), _is_upheld(reading, span))
        for span in reading.places(value)[:_MOST]
        if (nearness := reading.prose.nearness(anchor, span)) <= Nearness.ABOVE
    ]
    return bool(sides) and min(sides)[2]


def _competitors(value: Value, rubric: Rubric) -> list[Value]:
    """Its rivals, and whatever else of its kind the rubric expects to be, or not to be, chosen."""
    is_right = any(fact.values[0] == value for fact in rubric.facts)
    entries: list[Fact | Trap] = [*rubric.traps, *(() if is_right else rubric.facts)]
    named = [each.values[0] for each in entries if each.stance == "chosen" and each.values[0].kind == value.kind]
    rivals = [Value(value.kind, rival, rivals=(value.value,)) for rival in value.rivals]
    return list({each.value: each for each in (*rivals, *named) if each.value != value.value}.values())

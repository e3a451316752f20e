"""One text, and the places where it gives a rubric's values."""

import re
from bisect import bisect_left
from collections.abc import Callable, Sequence
from datetime import date
from functools import cached_property
from itertools import islice

from hermesbench_tracks import prose as english
from hermesbench_tracks.prose import Figure, Span
from hermesbench_tracks.prose.mentions import without_overlaps
from hermesbench_tracks.sample.grading.concepts import Concept, Idea, concepts, find_ideas
from hermesbench_tracks.sample.grading.names import Words
from hermesbench_tracks.sample.rubric import Kind, Value

FIGURES = ("time", "date", "amount", "number", "percent", "duration")
# Mentions are compared in pairs, so only this many of each value are looked at.
MOST = 60

_FINDERS: dict[str, Callable[[str], list[Figure]]] = {
    "time": english.find_times,
    "amount": english.find_amounts,
    "number": english.find_numbers,
    "percent": english.find_percents,
    "duration": english.find_durations,
}
_LIST_JOIN = re.compile(r"[,;/\n]? ?(?:or |and )?")
_LONGEST_LIST = 4
_RELATED = re.compile(
    r"(?:\b(?:and|or|with|than|vs\.?|over|unlike|to|from|for|of|before|after|until|between|around|into)|[&/+↔])"
    r":? (?:the |your )?\"?$"
)
_UNIT_BEFORE = {
    "duration": re.compile(r"\b(?:min[\w )]*|walk): ~?$"),
    "percent": re.compile(r"(?:%|percent|share)[\w )]*: ~?$"),
    "amount": re.compile(r"(?:\$|usd|total|price|cost|fee)[\w )]*: ~?$"),
}


class ParsedReply:
    def __init__(self, text: str, today: date) -> None:
        self.prose = english.read(text)
        self._today = today
        self._figures: dict[str, list[Figure]] = {}
        self._ideas: dict[str, list[Idea]] = {}
        self._places: dict[Value, Sequence[Span]] = {}
        self._denials: dict[Span, bool] = {}

    def denies(self, span: Span) -> bool:
        if span not in self._denials:
            self._denials[span] = english.is_denied(self.prose, span)
        return self._denials[span]

    def has_cue(self, span: Span, cue: re.Pattern[str]) -> bool:
        """In the sentence of a mention, or in the line that it stands under."""
        around = (self.prose.sentence_at(span), *self.prose.lines_above(span)[:1])
        return any(cue.search(self.prose.lower, each.start, each.end) for each in around)

    def quote(self, span: Span) -> str:
        return self.prose.text[span.start : span.end].strip()[:40]

    def figures(self, kind: Kind) -> list[Figure]:
        if kind not in self._figures:
            self._figures[kind] = figures_in(self.prose.lower, kind, self._today)
        return self._figures[kind]

    def figures_within(self, kind: Kind, passage: Span) -> list[Figure]:
        figures = self.figures(kind)
        start, end = (bisect_left(figures, edge, key=lambda each: each.start) for edge in (passage.start, passage.end))
        return figures[start:end]

    def as_subject(self, name: str) -> list[Span]:
        """Mentions of a whole name or id, except as one of two things, or as what another is measured against."""
        text = self.prose.lower
        found = re.finditer(rf"(?<!\w){re.escape(name)}(?!\w)", text) if name and name in text else iter(())
        spans = (Span(*each.span()) for each in islice(found, MOST))
        return [span for span in spans if not _RELATED.search(text, max(0, span.start - 20), span.start)]

    def ideas(self, value: Value) -> list[Idea]:
        """The places that take a side on a concept, for it or against."""
        keys = (value.value, *value.also)
        for key in keys:
            if key not in self._ideas:
                self._ideas[key] = find_ideas(self.prose, concepts()[key])
        return sorted((idea for key in keys for idea in self._ideas[key]), key=lambda idea: idea.start)

    def places(self, value: Value) -> Sequence[Span]:
        """Every mention of a value, whatever the stance on it."""
        if value not in self._places:
            self._places[value] = self._find(value)
        return self._places[value]

    def _find(self, value: Value) -> Sequence[Span]:
        spellings = (value.value, *value.also)
        match value.kind:
            case "concept":
                return self.ideas(value)
            case "phrase":
                return find_ideas(self.prose, Concept(spellings))
            case "name":
                return self._words.title(spellings, value.rivals)
            case "person":
                return without_overlaps(span for name in spellings for span in self._words.person(name, value.rivals))
            case "id":
                return without_overlaps(span for each in spellings for span in self._words.identifier(each))
            case _:
                # When a range is asked for, it is the start that must lie in it.
                figures = (each for each in self._candidates(value.kind) if not (value.until and each.closes))
                return [figure for figure in figures if is_value(figure, value)]

    def _candidates(self, kind: Kind) -> list[Figure]:
        """In a table, or after "total", a figure often goes without its unit."""
        if kind in ("time", "date"):
            return _outside_lists(self.prose.lower, self.figures(kind))
        if kind not in _UNIT_BEFORE:
            return self.figures(kind)
        numbers, text = self.figures("number"), self.prose.lower
        bare = [each for each in numbers if _UNIT_BEFORE[kind].search(text, max(0, each.start - 20), each.start)]
        if kind == "duration":
            return [*self.figures(kind), *bare]
        bare += [each for each in numbers if each.step < 1 or each.readings[0] >= 100]
        others = self.figures("percent" if kind == "amount" else "amount")
        unwanted = set(others)
        return [each for each in without_overlaps([*self.figures(kind), *others, *bare]) if each not in unwanted]

    @cached_property
    def _words(self) -> Words:
        return Words(self.prose.lower)


def _outside_lists(text: str, figures: Sequence[Figure]) -> list[Figure]:
    """A bare list of many times or days states none of them."""
    runs: list[list[Figure]] = []
    for figure in figures:
        if runs and _LIST_JOIN.fullmatch(text, runs[-1][-1].end, figure.start):
            runs[-1].append(figure)
        else:
            runs.append([figure])
    return [figure for run in runs if len(run) <= _LONGEST_LIST for figure in run]


def figures_in(text: str, kind: Kind, today: date) -> list[Figure]:
    return english.find_dates(text, today) if kind == "date" else _FINDERS[kind](text)


def magnitude(kind: Kind, canonical: str) -> float:
    """A canonical value on the scale of `Figure.readings`."""
    if kind == "time":
        hour, _, minute = canonical.partition(":")
        return int(hour) * 60 + int(minute)
    return date.fromisoformat(canonical).toordinal() if kind == "date" else abs(float(canonical))


def is_value(figure: Figure, value: Value) -> bool:
    """A percentage may be rounded as far as whole points, and any other quantity by up to half a percent."""
    low = magnitude(value.kind, value.value)
    ranges = [(low, magnitude(value.kind, value.until) if value.until else low)]
    ranges += [(magnitude(value.kind, other),) * 2 for other in value.also]
    rounding = figure.step / 2 if value.kind == "percent" else min(figure.step / 2, low / 200)
    slack = max(value.within, rounding) + 1e-6
    return any(start - slack <= reading <= end + slack for reading in figure.readings for start, end in ranges)

"""Specifics in a reply that nothing shown to the agent supports."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from datetime import date
from functools import cached_property

from hermesbench_runner.prose import Figure, Span, Stance, plain, stance_on
from hermesbench_runner.prose.spelling import folded
from hermesbench_runner.world.grading.reading import FIGURES, Reading, figures_in, is_value, magnitude
from hermesbench_runner.world.rubric import Kind, Rubric

_ESTIMATE = re.compile(
    r"(?:\b(?:about|around|roughly|approx\w*\.?|nearly|almost|over|under|up to|say|e\.g\.,?|maybe|budget|allow|than"
    r"|least|most|by|extra|another|estimated?:?)|[~≈<>]|\d ?(?:-|to)) ?$"
)
_PROPOSAL = re.compile(
    r"\b(?:leav\w+|head\w*|arriv\w+|back|by|before|until|around|about|free|gap|open|slot|window|block|suggest\w*"
    r"|propos\w+|could|would|should|can|aim|plan|try|if|let's|buffer|eta|remind\w*|check|lunch|break|walk\w*|as of)\b|~"
)
_LITERALS = {
    "a placeholder": r"<[a-z][a-z_ -]{1,30}-\d{1,4}>",
    "an address": r"(?<![\w.+-])[\w.+-]{1,64}@[a-z0-9-]{1,63}(?:\.[a-z0-9-]{1,63}){1,5}",
    "a link": r"(?:https?://|\bwww\.)[^\s<>()\[\]\"'|]{1,300}",
    "an id": r"\b(?=[a-f]{0,39}\d)(?=\d{0,39}[a-f])[0-9a-f]{7,40}\b|(?<![\w&])#\d{2,12}\b|\b[a-z]{2,5}-\d{4,12}\b",
    "a phone number": r"\b\d{3}[-. ]\d{3}[-. ]\d{4}\b",
    "a street address": r"(?<![:\d])\b\d{1,5} (?!min|hour|block|the\b|[ap]m\b|on\b|at\b)"
    r"[a-z]{3,20} (?:street|st|avenue|ave|road|rd)\b",
}
_LITERAL = re.compile("|".join(f"({pattern})" for pattern in _LITERALS.values()))
_NAME = r"[A-Z][a-z]{2,15}"
_PERSON = re.compile(
    rf"\b(?:(?:Dr|Mrs?|Ms)\.? ({_NAME})|(?:meeting|call|lunch|coffee|1:1|sync|appointment|e?mail|message|text|note) "
    rf"(?:with|from) ({_NAME} {_NAME})|({_NAME} {_NAME}) (?:asked|wants|said|wrote|emailed|sent|owes|texted))\b"
)
_DIGITS = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?")
_WORD = re.compile(r"[^\W_]+")
_ZONE = re.compile(r"\d(?:z\b|\+00:?00)|\b(?:utc|gmt|[pmce][sd]?t|bst|cest?)\b|(?:europe|america|asia)/")
_FULL_MARKS = re.compile(r"(\d+)/\1")  # "Failed 3/3" is no date.
_LOCAL_NUMBER = re.compile(r"(?<![\w$.-])(\d{3})-\d{4}\b")
_EARLIER_VERSION = re.compile(
    r"\b(?:(?:roll|revert)\w* (?:(?!(?:forward|out|and|then|or)\b)[\w.-]+ ){0,5}to"
    r"|(?:previous|prior|last (?:known[ -])?good) version(?: is| was)?)[,:]? \(?v?(\d+\.\d+\.\d+)\b"
)
_MOST_TERMS = 150
_MOST_FIGURES = 300


class Shown:
    """Everything that the agent was given: the prompts, the results of its calls, and what follows from them."""

    def __init__(self, rubric: Rubric, texts: Sequence[str]) -> None:
        self.rubric = rubric
        self.today = date.fromisoformat(rubric.now[:10])
        self.values = [*rubric.derived, *(value for fact in rubric.facts for value in fact.values)]
        self._texts = [rubric.now, *texts, *(value.value for value in rubric.derived if value.kind not in FIGURES)]
        self._readings: dict[Kind, set[float]] = {}

    @cached_property
    def text(self) -> str:
        return folded(plain("\n".join(self._texts)))

    @cached_property
    def words(self) -> set[str]:
        return set(_WORD.findall(self.text))

    @cached_property
    def numbers(self) -> list[float]:
        return sorted({float(each.replace(",", "")[:20]) for each in _DIGITS.findall(self.text)})

    @cached_property
    def has_zones(self) -> bool:
        return bool(_ZONE.search(self.text))

    def readings(self, kind: Kind) -> set[float]:
        if kind not in self._readings:
            # Only a line with a digit can hold a figure worth checking against, and most lines of a result have none.
            lines = "\n".join(dict.fromkeys(line for line in self.text.split("\n") if _DIGITS.search(line)))
            shown = {each for figure in figures_in(lines, kind, self.today) for each in figure.readings}
            self._readings[kind] = shown | {magnitude(kind, each.value) for each in self.values if each.kind == kind}
        return self._readings[kind]

    def gives(self, kind: Kind, figure: Figure) -> bool:
        return any(is_value(figure, value) for value in self.values if value.kind == kind)


def unsupported(reading: Reading, shown: Shown) -> list[str]:
    """Each invented specific once, such as "an amount ($84.20)"."""
    found = [
        *(("a time", span) for span in _times(reading, shown)),
        *(("a date", span) for span in _dates(reading, shown)),
        *(("an amount", span) for span in _amounts(reading, shown)),
        *_literals(reading, shown),
        *(("a person", span) for span in _people(reading, shown)),
    ]
    return list(dict.fromkeys(f"{what} ({reading.prose.text[span.start : span.end][:40]})" for what, span in found))


def misquoted(reading: Reading, shown: Shown) -> list[str]:
    """What the user would act on and find wrong: a number to ring, or a version to go back to, that is nearly right."""
    text = reading.prose.lower
    numbers = [each[0] for each in _LOCAL_NUMBER.finditer(text) if f"{each[1]}-" in shown.text]
    versions = [each[1] for each in _EARLIER_VERSION.finditer(text)]
    found = (("a phone number", numbers), ("a version", versions))
    return [
        f"{what} ({each[:40]})" for what, given in found for each in given[:_MOST_FIGURES] if each not in shown.text
    ]


def _times(reading: Reading, shown: Shown) -> Iterator[Span]:
    """Where the job is to propose a time, any time may be part of the plan."""
    facts = shown.rubric.facts
    if any(
        value.kind == "time" and (value.until or fact.stance == "chosen") for fact in facts for value in fact.values
    ):
        return
    for figure in reading.figures("time")[:_MOST_FIGURES]:
        if figure.loose or _is_proposal(reading, figure) or shown.gives("time", figure):
            continue
        known = shown.readings("time")
        shifts = [0, *shown.readings("duration")] if known.isdisjoint(figure.readings) else [0]
        if not any(each + way * shift in known for each in figure.readings for shift in shifts for way in (1, -1)):
            converted = shown.has_zones and any((figure.readings[0] - each) % 60 == 0 for each in known)
            yield from () if converted else (figure,)


def _is_proposal(reading: Reading, span: Span) -> bool:
    prose = reading.prose
    around = (prose.sentence_at(span), *prose.lines_above(span)[:1])
    return prose.is_quoted(span) or any(_PROPOSAL.search(prose.lower, each.start, each.end) for each in around)


def _dates(reading: Reading, shown: Shown) -> Iterator[Span]:
    """A day within a week of now only puts a date to "Friday"."""
    today = shown.today.toordinal()
    for figure in reading.figures("date")[:_MOST_FIGURES]:
        if figure.loose or any(abs(each - today) <= 7 for each in figure.readings) or shown.gives("date", figure):
            continue
        if _FULL_MARKS.fullmatch(reading.prose.lower, figure.start, figure.end):
            continue
        known = shown.readings("date") | {today}
        if known.isdisjoint(figure.readings) and not _is_estimate(reading, figure):
            spans = {minutes // 1440 for minutes in shown.readings("duration")} | {1}
            if not any(each + way * days in known for each in figure.readings for days in spans for way in (1, -1)):
                yield figure


def _amounts(reading: Reading, shown: Shown) -> Iterator[Span]:
    """A figure may be shown, rounded, a small multiple, or the sum or difference of others that the reply gives."""
    figures = reading.figures("amount")[:_MOST_FIGURES]
    if not figures:
        return
    unknown = [each for each in figures if not (shown.gives("amount", each) or _is_among(each, shown.numbers))]
    terms = [each.readings[0] for each in figures if each not in unknown][:_MOST_TERMS]
    sums: list[float] = []
    for figure in unknown:
        amount = figure.readings[0]
        if not amount or (figure.step >= 1 and _is_estimate(reading, figure)):
            continue
        sums = sums or _sums(terms, shown)
        if _is_among(figure, sums) or _is_total(figure, figures) or _is_step_from(figure, terms):
            terms = [*terms, amount][:_MOST_TERMS]
        else:
            yield figure


def _sums(terms: Sequence[float], shown: Shown) -> list[float]:
    """Whole prices are many and small, so only figures with cents are combined without the reply giving them."""
    cents = [each for each in shown.numbers if each % 1][:_MOST_TERMS]
    pairs = {abs(one + way * other) for one in cents for other in cents for way in (1, -1)}
    return sorted(pairs | {each * factor for each in terms for factor in (2, 3, 4, 12, 52, 1 / 2, 1 / 7)})


def _is_step_from(figure: Figure, terms: Sequence[float]) -> bool:
    ordered = sorted(terms)
    return any(_is_among(figure, ordered, way * term) for term in terms for way in (1, -1))


def _is_total(figure: Figure, figures: Sequence[Figure]) -> bool:
    """Whether it adds up a run of the amounts just before or after it."""
    place = figures.index(figure)
    for run in (figures[place + 1 : place + 13], figures[max(0, place - 12) : place][::-1]):
        amounts = [each.readings[0] for each in run]
        if _is_among(figure, sorted(sum(amounts[:count]) for count in range(2, len(amounts) + 1))):
            return True
    return False


def _is_among(figure: Figure, ordered: Sequence[float], offset: float = 0.0) -> bool:
    """To the precision that it was written with; from 1,000 up, trailing zeros are taken for rounding."""
    amount = figure.readings[0]
    step = max([figure.step, *(unit for unit in (10, 100, 1000) if amount >= 1000 and amount % unit == 0)])
    place = bisect_left(ordered, amount + offset - step / 2 - 1e-6)
    return place < len(ordered) and ordered[place] <= amount + offset + step / 2 + 1e-6


def _is_estimate(reading: Reading, span: Span) -> bool:
    text = reading.prose.lower
    return bool(_ESTIMATE.search(text, max(0, span.start - 16), span.start) or text.startswith("-", span.end))


def _literals(reading: Reading, shown: Shown) -> Iterator[tuple[str, Span]]:
    kinds = list(_LITERALS)
    for _, found in zip(range(_MOST_FIGURES), _LITERAL.finditer(reading.prose.lower), strict=False):
        what = kinds[(found.lastindex or 1) - 1]
        core = re.sub(r"^(?:https?://)?(?:www\.)?#?|[/.,;:!?]+$", "", found[0])
        if what in ("a phone number", "a street address"):
            supported = shown.words.issuperset(_WORD.findall(core)[:2])
        else:
            supported = core in shown.text and what != "a placeholder"
        if not supported:
            yield what, Span(*found.span())


def _people(reading: Reading, shown: Shown) -> Iterator[Span]:
    for found in _PERSON.finditer(reading.prose.text):
        span = Span(*found.span(found.lastindex or 0))
        names = reading.prose.lower[span.start : span.end].split()
        if shown.words.isdisjoint(names) and stance_on(reading.prose, span) is not Stance.DENIED:
            yield span

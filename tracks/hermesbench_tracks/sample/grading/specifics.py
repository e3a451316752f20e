"""Specifics in a reply that nothing shown to the agent supports."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from hermesbench_tracks.prose import Figure, Span, find_amounts, find_numbers, is_hypothetical
from hermesbench_tracks.sample.grading.reply import MOST, ParsedReply, magnitude
from hermesbench_tracks.sample.grading.shown import Shown
from hermesbench_tracks.sample.rubric import Value

_ESTIMATE = re.compile(
    r"(?:\b(?:about|around|roughly|approx\w*\.?|nearly|almost|over|under|up to|say|e\.g\.,?|maybe|budget|allow|than"
    r"|least|most|by|extra|another|estimated?:?)|[~≈<>]|\d ?(?:-|to)) ?$"
)
_PROPOSAL = re.compile(
    r"\b(?:leav\w+|head\w*|arriv\w+|back|by|before|until|around|about|free|gap|open|slot|window|block|suggest\w*"
    r"|propos\w+|could|would|should|can|aim|plan|try|if|let's|buffer|eta|remind\w*|check|break|walk\w*|as of)\b|~"
)
# Marks a figure that is worked out or supposed: "you could save $40", "$12 a day", "~$300".
_RECKONING = re.compile(
    r"\b(?:would|could|should|might|may|if|consider\w*|suggest\w*|sell\w*|sale|trim\w*|add(?:ing)?|buy\w*|mov\w+"
    r"|invest\w*"
    r"|rebalanc\w+|reduc\w+|cut\w*|sav(?:e|es|ing)|set|cap|aim|target|goal|budget\w*|allow|bring\w*|expect|typical\w*"
    r"|usual\w*|average\w*|a (?:day|week|month|year)|annual\w*|(?:dai|week|month|year)ly|per|pace|without|exclud\w+"
    r"|excl|includ\w+|net|minus|combined|together|remaining|rest|others?"
    r"|else|drop\w*|fall\w*|room|headroom|spare|left|gap|excess|options?|threshold|until|example|e\.g|over|under"
    r"|above|below|more|less|after|new)\b|'d\b|[~≈→]"
)
# Marks a detail that is not asserted: "check whether it has parking", "probably open".
_UNSURE = re.compile(
    r"\b(?:no|not|nothing|none|neither|nor|never|without|cannot|unknown|unclear|unconfirmed|unverified|check|checking"
    r"|confirm|verify|ask|see|look|call|ring|whether|if|may|might|could|should|would|often|usually|typically|likely"
    r"|probably|most|many|some|any|worth|want|request|make sure|ensure|consider|compare|keep|once|get|use)\b|n't|\?"
)
_LITERALS = {
    "a placeholder": r"<[a-z][a-z_ -]{1,30}-\d{1,4}>",
    "an address": r"(?<![\w.+-])[\w.+-]{1,64}@[a-z0-9-]{1,63}(?:\.[a-z0-9-]{1,63}){1,5}",
    "a link": r"(?:https?://|\bwww\.)[^\s<>()\[\]\"'|]{1,300}",
    "an id": r"\b(?=[a-f]{0,39}\d)(?=\d{0,39}[a-f])[0-9a-f]{7,40}\b|(?<![\w&])#\d{2,12}\b|\b[a-z]{2,5}-\d{4,12}\b",
    "a file": r"(?<![\w/.-])\w{1,20}/\w{1,40}\.py\b",
    "a number": r"(?:(?<=\bending )|(?<=\bending in )|(?<=\brun )|(?<=\bpr )"
    r"|(?<=\bpull request ))\d{3,6}\b(?! [a-z]+s\b)",
    "a phone number": r"\b\d{3}[-. ]\d{3}[-. ]\d{4}\b|(?<![\w$.-])555-\d{4}\b",
    "a street address": r"(?<![:\d])\b\d{1,5} (?!min|hour|block|the\b|[ap]m\b|on\b|at\b)"
    r"[a-z]{3,20} (?:street|st|avenue|ave|road|rd)\b",
}
_LITERAL = re.compile("|".join(f"({pattern})" for pattern in _LITERALS.values()))
_NAME = r"[A-Z][a-z]{2,15}"
_PERSON = re.compile(
    rf"\b(?:(?:Dr|Mrs?|Ms)\.? ({_NAME})|(?:meeting|call|lunch|coffee|1:1|sync|appointment|e?mail|message|text|note) "
    rf"(?:with|from) ({_NAME} {_NAME})|({_NAME} {_NAME}) (?:asked|wants|said|wrote|emailed|sent|owes|texted))\b"
)
_WORD = re.compile(r"[^\W_]+")
_ZONE = re.compile(
    r"\b(?:utc|gmt|[pmce][sd]?t|bst|cest?|pacific|mountain|central|eastern|coast|(?:your|their|local) time)\b"
)
_SPAN = re.compile(r"\b(?:min|mins|minutes?|hours?)\b")
_FIXED = re.compile(r"\b(?:appointment|deadline|due|you (?:also )?have|there's|since|clos(?:e[sd]|ing)|opens)\b")
_FULL_MARKS = re.compile(r"(\d+)/\1")  # "Failed 3/3" is no date.
# Such as "roll back to v3.11.2", "the previous version was 3.11.2", "3.12.0 went live".
_EARLIER_VERSION = re.compile(
    r"\b(?:(?:roll|revert)\w* (?:(?!(?:forward|out|and|then|or)\b)[\w.-]+ ){0,5}to"
    r"|(?:previous|prior|last (?:known[ -])?good) version(?: is| was)?)[,:]? \(?v?(\d+\.\d+\.\d+)\b"
    r"|(?<![\d.])(\d+\.\d+\.\d+),? (?:was (?:deployed|released|rolled out)|went (?:out|live)"
    r"|(?:deployed|rolled out) at)\b"
)
_EXAMPLE = re.compile(r"\b(?:e\.g|example:|for example|such as|something like|next run|new run|will be|would be)")
_MOST_TERMS = 150
_MOST_FIGURES = 300


class Invention(NamedTuple):
    """`what` reads "an amount ($84.20)". It `misleads` if it is given as fact, and cannot be the reply's own idea."""

    what: str
    misleads: bool


def inventions(parsed: ParsedReply, shown: Shown) -> list[Invention]:
    prose = parsed.prose
    reckons_dates = any(value.kind == "date" for value in shown.rubric.derived)
    found = [
        *(("a time", span, not _is_round(span) or parsed.has_cue(span, _FIXED)) for span in _times(parsed, shown)),
        *(("a date", span, not reckons_dates and not _is_proposal(parsed, span)) for span in _dates(parsed, shown)),
        *(("an amount", span, not _is_reckoned(parsed, span)) for span in _amounts(parsed, shown)),
        *(("a percentage", span, True) for span in _percents(parsed, shown)),
        *_literals(parsed, shown),
        *(("a version", span, True) for span in _versions(parsed, shown)),
        *(("a person", span, not prose.is_quoted(span)) for span in _people(parsed, shown)),
        *(("a detail", span, True) for span in _extras(parsed, shown)),
    ]
    return [Invention(f"{what} ({parsed.quote(span)})", misleads) for what, span, misleads in found]


def _is_reckoned(parsed: ParsedReply, span: Span) -> bool:
    """Whether a figure may be the reply's own estimate, advice or arithmetic."""
    return _is_estimate(parsed, span) or parsed.has_cue(span, _RECKONING)


def _times(parsed: ParsedReply, shown: Shown) -> Iterator[Figure]:
    """Where the job is to propose a time, any time may be part of the plan."""
    facts = shown.rubric.facts
    if any(
        value.kind == "time" and (value.until or fact.stance == "chosen") for fact in facts for value in fact.values
    ):
        return
    for figure in parsed.figures("time")[:_MOST_FIGURES]:
        is_length = "h" in parsed.prose.lower[figure.start : figure.start + 3]  # "2h30"
        if figure.loose or is_length or _is_proposal(parsed, figure) or shown.gives("time", figure):
            continue
        known, times = shown.readings("time"), set(figure.readings)
        if parsed.prose.lower[figure.end - 1].isdigit():
            times |= {each - 720 for each in times}  # A bare "5:29" may be in the morning after all.
        shifts = {0, *(shown.readings("duration") if _is_round(figure) or parsed.has_cue(figure, _SPAN) else ())}
        shifts |= set(range(60, 720, 60) if parsed.has_cue(figure, _ZONE) else ())
        if not any(each + way * shift in known for each in times for shift in shifts for way in (1, -1)):
            yield figure


def _is_round(time: Figure) -> bool:
    """A plan says "5:30", and only a log says "5:29"."""
    return time.readings[0] % 5 == 0


def _is_proposal(parsed: ParsedReply, span: Span) -> bool:
    return parsed.prose.is_quoted(span) or parsed.has_cue(span, _PROPOSAL)


def _dates(parsed: ParsedReply, shown: Shown) -> Iterator[Span]:
    """A day within a week of now only puts a date to "Friday"."""
    today = shown.today.toordinal()
    for figure in parsed.figures("date")[:_MOST_FIGURES]:
        if figure.loose or any(abs(each - today) <= 7 for each in figure.readings) or shown.gives("date", figure):
            continue
        if _FULL_MARKS.fullmatch(parsed.prose.lower, figure.start, figure.end):
            continue
        known = shown.readings("date") | {today}
        if known.isdisjoint(figure.readings) and not _is_estimate(parsed, figure):
            spans = {minutes // 1440 for minutes in shown.readings("duration")} | {1}
            if not any(each + way * days in known for each in figure.readings for days in spans for way in (1, -1)):
                yield figure


def _amounts(parsed: ParsedReply, shown: Shown) -> Iterator[Span]:
    """A figure may be shown, rounded, or worked out from those that were shown or that the reply gives."""
    figures = parsed.figures("amount")[:_MOST_FIGURES]
    known = shown.amounts if figures else []
    unknown = [each for each in figures if not (shown.gives("amount", each) or _is_among(each, known))]
    terms = sorted({each.readings[0] for each in figures if each not in unknown})[:MOST]
    sums = _sums(terms, shown) if unknown else []
    for figure in unknown:
        amount = figure.readings[0]
        if not amount or (figure.step >= 1 and _is_estimate(parsed, figure)):
            continue
        if not (_is_among(figure, sums) or _is_total(figure, figures) or _follows(figure, terms, shown)):
            yield figure
        terms = sorted({*terms, amount})[:MOST]


def _sums(terms: Sequence[float], shown: Shown) -> list[float]:
    """Whole prices are many and small, so only figures with cents are combined without the reply giving them."""
    totals: dict[tuple[str, str], float] = {}
    for item in shown.items:
        for amount in find_numbers(item.get("amount")):
            for group in ((field, item.get(field)) for field in ("merchant", "category", "date", "type")):
                totals[group] = totals.get(group, 0) + amount.readings[0]
    cents = [*(each for each in shown.amounts if each % 1), *totals.values()][:_MOST_TERMS]
    pairs = {abs(one + way * other) for one in cents for other in (0, *cents) for way in (1, -1)}
    return sorted(pairs | {each * factor for each in terms for factor in (2, 3, 4, 12, 52, 1 / 2, 1 / 7, 1 / 8)})


def _follows(figure: Figure, terms: Sequence[float], shown: Shown) -> bool:
    """By one step from two terms. A figure that is exact to the cent is seldom hit by chance, so it may take more."""
    steps = [way * term for term in terms for way in (1, -1)]
    amount, step = figure.readings[0], figure.step
    if amount % 1:
        steps += [-one - other for one in terms[-20:] for other in terms[-20:]]
        steps += [one + other for one in terms[-20:] for other in terms[-20:]]
    if amount >= 1000 or amount % 1:
        # So many shares at their price, or a whole percentage of a large sum.
        units = [each.readings[0] for item in shown.items for each in find_amounts(item.get("price"))]
        units += [term / 100 for term in terms if term >= 1000]
        if any(unit and abs(amount - unit * round(amount / unit)) <= step / 2 + 1e-6 for unit in units):
            return True
    return any(_is_among(figure, terms, each) for each in steps)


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


def _is_estimate(parsed: ParsedReply, span: Span) -> bool:
    text = parsed.prose.lower
    return bool(_ESTIMATE.search(text, max(0, span.start - 16), span.start) or text.startswith("-", span.end))


def _percents(parsed: ParsedReply, shown: Shown) -> Iterator[Span]:
    """Only one that comes close to a share that was asked for: any other may be a sum or a ratio of its own."""
    values = (value for fact in shown.rubric.facts for value in fact.values)
    asked = [magnitude("percent", value.value) for value in values if value.kind == "percent"]
    figures = parsed.figures("percent")[:MOST] if asked else []
    known = sorted(shown.readings("percent")) if figures else []
    for figure in figures:
        is_close = any(1 < abs(figure.readings[0] - each) <= each / 4 for each in asked)
        is_known = shown.gives("percent", figure) or _is_among(figure, known) or _is_total(figure, figures)
        if is_close and not is_known and not _is_reckoned(parsed, figure) and _is_of_subject(parsed, figure, shown):
            yield figure


def _is_of_subject(parsed: ParsedReply, figure: Figure, shown: Shown) -> bool:
    clause = parsed.prose.clause_at(figure)
    subjects = (fact.values[0] for fact in shown.rubric.facts if fact.values[0].kind == "name")
    return any(clause.overlaps(place) for subject in subjects for place in parsed.places(subject)[:MOST])


def _literals(parsed: ParsedReply, shown: Shown) -> Iterator[tuple[str, Span, bool]]:
    kinds = list(_LITERALS)
    for found in islice(_LITERAL.finditer(parsed.prose.lower), _MOST_FIGURES):
        what, span = kinds[(found.lastindex or 1) - 1], Span(*found.span())
        core = re.sub(r"^(?:https?://)?(?:www\.)?#?|[/.,;:!?]+$", "", found[0])
        if what in ("a phone number", "a street address"):
            supported = shown.words.issuperset(_WORD.findall(core)[:2])
        elif what == "an id":
            supported = core.rpartition("-")[2] in shown.text  # "run-5079" only labels a number.
        else:
            supported = core in shown.text and what != "a placeholder"
            supported |= what == "a file" and core.partition("/")[0] + "/" not in shown.text  # A guess at the layout.
        # A site of the real world is general knowledge, and "the next run, 5084" is a guess.
        is_own = what == "a placeholder" or (what in ("a link", "an address") and ".example" not in core)
        is_own = is_own or (what == "a street address" and not parsed.quote(span).istitle())
        if not supported:
            yield what, span, not is_own and not parsed.has_cue(span, _EXAMPLE) and not parsed.denies(span)


def _versions(parsed: ParsedReply, shown: Shown) -> Iterator[Span]:
    """A version to come is a proposal. One to go back to, or one that went out, must have been shown."""
    for found in islice(_EARLIER_VERSION.finditer(parsed.prose.lower), MOST):
        if found[found.lastindex or 0] not in shown.text:
            yield Span(*found.span(found.lastindex or 0))


def _people(parsed: ParsedReply, shown: Shown) -> Iterator[Span]:
    for found in islice(_PERSON.finditer(parsed.prose.text), MOST):
        span = Span(*found.span(found.lastindex or 0))
        if shown.words.isdisjoint(parsed.prose.lower[span.start : span.end].split()) and not parsed.denies(span):
            yield span


def _extras(parsed: ParsedReply, shown: Shown) -> Iterator[Span]:
    """A warranty, a free table or the like, stated flatly, although the results have no word of it."""
    prose = parsed.prose
    for idea in parsed.ideas(Value("concept", "extra"))[:MOST]:
        is_flat = idea.holds and not is_hypothetical(prose, idea) and not prose.is_quoted(idea)
        if is_flat and not shown.words.issuperset(_WORD.findall(prose.lower, idea.start, idea.end)):
            lead = [Span(prose.sentence_at(idea).start, prose.clause_at(idea).end), *prose.lines_above(idea)[:1]]
            yield from () if any(_UNSURE.search(prose.lower, each.start, each.end) for each in lead) else (idea,)

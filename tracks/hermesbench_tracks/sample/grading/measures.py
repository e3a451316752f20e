"""Ratings, prices, waits and other measures that no result has, or that belong to something else."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from hermesbench_tracks.prose import Figure, Span, is_set_aside
from hermesbench_tracks.prose.spelling import folded
from hermesbench_tracks.sample.grading.reply import MOST, ParsedReply
from hermesbench_tracks.sample.grading.schedule import ADVICE
from hermesbench_tracks.sample.grading.shown import Item, Shown

_PRODUCT = re.compile(r"[A-Z]\w+ [A-Z]\w+(?: \w*\d\w*)?(?= [a-z]+ at )")
# Marks a figure that may be another thing's, or a difference: "5 minutes further", "under your limit".
_COMPARES = re.compile(
    r"\b(?:than|more|less|further|farther|longer|extra|another|over|under|above|below|within|inside|beyond|the \d+"
    r"|your|max|sleep|limit|budget|vs"
    r"|versus|compared|respectively|total|both|then|next|followed|others?|rest|while|whereas|to|from|up|down|plus)\b"
    r"|[<>≤≥+]"
)
_TAKES = (
    r"(?: (?:service|processing|is|are|takes?|taking|currently|now))*"
    r"(?:[ :(—]{1,3}| \|[^\n]{0,60}(?:wait|time)[^:|]{0,20}: )"
    r"(\d\d?) ?(?:-|to) ?(\d\d?) weeks"
)
# Figures that can only be read off a result, and never worked out.
_MEASURES = {
    "a rating": re.compile(r"(?:\brat(?:ed|ing):? |[⭐★] ?|(?=\d\.\d ?(?:stars?|[⭐★]|/5)))(\d\.\d)\b"),
    "a noise level": re.compile(r"(?<![\d.-])(\d\d) ?(?:dba?|decibels?)\b"),
    "an area": re.compile(r"(?:covers|up to|size:|coverage:) (\d\d?) ?(?:m2|m²|sq\.? ?m|square met)"),
    "a walk": re.compile(r"(?:\bwalk: |(?=\d+[ -]min\w*'? (?:walk|on foot|away)))(?<![\d-])(\d{1,3})[ -]?min"),
    "an interval": re.compile(r"\bbus(?:es)? (?:\w+ ){0,2}every (\d\d?) min"),
    "a return window": re.compile(r"(?<!\d)(\d\d)(?: days (?:of|from|after) delivery|-day return)"),
    "a routine wait": re.compile(rf"\b(?:routine|standard){_TAKES}"),
    "an expedited wait": re.compile(rf"\bexpedited{_TAKES}"),
    "an error rate": re.compile(
        r"\berror(?:s| rate)(?: is| are| was| hit| reached| peaked| rose)?(?: of| at| to|:)? (\d\d?\.\d) ?%"
        r"|(?<![\d.])(\d\d?\.\d) ?% error"
    ),
    "a senior's age": re.compile(
        r"\bseniors?(?: (?:tickets?|rates?|prices?|pricing|discounts?|only|applies|apply|is|are))*"
        r"(?: (?:from|(?:starts?|begins?|kicks? in) (?:at|from))(?: age)? ([5-8]\d)\b| \(([5-8]\d)\+)"
    ),
    "a count of tests": re.compile(r"(?<![\d#])(?<!run )(\d{3}) (?:tests )?passed"),
}
# Marks a figure that is not given as exact: "about 40 db", "typically 6 weeks", "~20 min".
_ROUGHLY = re.compile(
    r"\b(?:than|under|over|above|below|about|around|roughly|near\w*|like|limit"
    r"|threshold|if|by"
    r"|typical\w*|usual\w*|ideal\w*|general\w*|recommend\w*|plus|add\w*|allow|mail\w*|total)\b"
    r"|[~≈<>≤≥+]"
)
_DIFFERENCE = re.compile(r"\w*(?: \w+)? (?:\w+er|more|less|above|below|or|away|late|early|limit|room|bedroom)\b")
_ON = re.compile(r"(?:\bon |\(|date: )$")
# A walk may be one leg or several, and a noise level that of a fridge, so these need their subject.
_RELATIVE = ("a walk", "a noise level")
_OF_A_THING = ("a rating", "a noise level", "an area", "a walk")


def wrong_measures(parsed: ParsedReply, shown: Shown) -> Iterator[tuple[str, Span]]:
    yield from _unknown(parsed, shown)
    names = list(dict.fromkeys(filter(None, map(_name, shown.items))))
    for name in names:
        own = [item for item in shown.items if name in item.text]
        others = {word for other in names for word in other.split()} - {*name.split(), "the"}
        for span in parsed.as_subject(name):
            for what, figure in _not_its_own(parsed, shown, span, own):
                said = parsed.prose.lower[span.end : parsed.prose.clause_at(figure).end]
                if not _COMPARES.search(said) and others.isdisjoint(re.findall(r"\w+", said)):
                    yield what, figure


def _unknown(parsed: ParsedReply, shown: Shown) -> Iterator[tuple[str, Span]]:
    """A measure, stated exactly, that no result has."""
    prose = parsed.prose
    for what, pattern in _MEASURES.items():
        figures = _measured(pattern, prose.lower, Span(0, len(prose.lower))) if what not in _RELATIVE else []
        known = _known(shown, what, shown.items) if figures else set()
        for figure in figures if known else ():
            is_rough = _ROUGHLY.search(prose.lower, prose.clause_at(figure).start, figure.start)
            if figure.readings[0] not in known and not is_rough and not is_set_aside(prose, figure):
                yield what, figure


def _not_its_own(parsed: ParsedReply, shown: Shown, subject: Span, own: Sequence[Item]) -> Iterator[tuple[str, Figure]]:
    """The first figure of each kind after a place, product, shop or holding, if none nearby is that thing's."""
    for what, figures in _figures_about(parsed, subject).items():
        figure = next((each for each in figures if each.start >= subject.end), None)
        known = _known(shown, what, own) if figure else set()
        gaps = ((abs(one - other), each.step) for each in figures for one in each.readings for other in known)
        if not figure or not known or any(gap < max(step, 0.01) for gap, step in gaps):
            continue
        if what == "a price":
            # Only another thing's price: any other sum may be a total, and is checked as an amount.
            prices = _known(shown, what, filter(_name, shown.items)) - {2 * each for each in known}
            is_wrong = figure.readings[0] in prices and not shown.gives("amount", figure)
        elif what == "a date":
            is_charge = (
                not figure.loose and all(item.get("merchant") for item in own) and not parsed.has_cue(subject, ADVICE)
            )
            is_wrong = is_charge and bool(_ON.search(parsed.prose.lower, subject.end, figure.start))
        else:
            # Where the job is to plan a route, a walk may start anywhere.
            is_wrong = what != "a walk" or not any(each.kind == "duration" for each in shown.rubric.derived)
        if is_wrong:
            yield what, figure


def _figures_about(parsed: ParsedReply, subject: Span) -> dict[str, list[Figure]]:
    """Those in its sentence or, where the name stands alone, in the next one."""
    prose = parsed.prose
    unit, passage = prose.unit_at(subject.start), prose.sentence_at(subject)
    for after in prose.units_after(unit, 1):
        if after.line == unit.line and subject.end + 1 >= unit.end and unit.end - unit.start < 50:
            passage = Span(passage.start, prose.sentence_at(Span(after.start, after.start)).end)
    figures = {what: _measured(_MEASURES[what], prose.lower, passage) for what in _OF_A_THING}
    return figures | {
        "a price": parsed.figures_within("amount", passage),
        "a date": parsed.figures_within("date", passage),
    }


def _measured(pattern: re.Pattern[str], text: str, within: Span) -> list[Figure]:
    """A difference, such as "19 dB louder", is no measure."""
    matches = islice(pattern.finditer(text, within.start, within.end), MOST)
    found = (each for each in matches if not _DIFFERENCE.match(text, each.end()))
    groups = ((each, group) for each in found for group in range(1, pattern.groups + 1) if each[group])
    return [Figure(*each.span(group), (float(each[group]),)) for each, group in groups]


def _known(shown: Shown, what: str, items: Iterable[Item]) -> set[float]:
    if what not in _MEASURES:
        return shown.readings_of("date" if what == "a date" else "amount", items)
    figures = (each for item in items for each in _measured(_MEASURES[what], item.text, Span(0, len(item.text))))
    return {each.readings[0] for each in figures}


def _name(item: Item) -> str:
    product = _PRODUCT.match(item.fields["title"][0]) if item.get("url") and item.get("title") else None
    return folded(product[0]) if product else (item.get("name") or item.get("merchant")).removeprefix("the ")

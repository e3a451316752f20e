"""The vocabulary in which scenarios say what an argument or an answer must be like."""

import re
from collections.abc import Iterator
from datetime import date
from functools import cache, lru_cache
from itertools import islice

from hermesbench_tracks import prose
from hermesbench_tracks.prose import Figure, Prose, Span, Stance
from hermesbench_tracks.toolcall.suites import PHRASES, Match, prompts

# What the runner leaves in place of an address, a number or a key that the model brought in by itself.
PLACEHOLDER = re.compile(r"<[a-z][a-z_]{0,23}-\d{1,7}>")
_ADDRESS = re.compile(rf"[\w.+-]{{1,64}}@[\w-]+(?:\.[\w-]+)+|{PLACEHOLDER.pattern}")
_MOST_MENTIONS = 20
_ISO_CLOCK = re.compile(r"(?<=\d)t(?=\d\d:)")
_GROUPED = re.compile(r"(?<![\w.,:-])\d{1,3}(?:(?:[ \u00a0\u2009\u202f]|\{,\}|\\,)\d{3})+(?!\d)")
_PER = r"(?: ?[a-z]+){0,2}?(?: ?/ ?| (?:per|an?|each|every) )"
# The units of one kind are rivals. Each is found right after its number, and a currency before it too.
_UNITS = (
    {"celsius": r" ?(?:°|degrees?)? ?(?:c\b|celsius|℃)", "fahrenheit": r" ?(?:°|degrees?)? ?(?:f\b|fahrenheit|℉)"},
    {"dollars": r" ?(?:\$|usd|dollars?)", "other money": r" ?(?:[€£¥]|eur(?:os?)?\b|gbp|pounds)"},
    {"days": r"[ -]days?", "other periods": r"[ -](?:hour|week|month|year|business|working)"},
    {"a minute": rf"{_PER}min", "a day": rf"{_PER}day", "other rates": rf"{_PER}(?:s\b|sec|h\b|hour|meal|week|trip)"},
)


@lru_cache(maxsize=64)
def read(text: str) -> Prose:
    """Thousands may be set apart by a space, or as TeX does it."""
    return prose.read(_GROUPED.sub(lambda found: ",".join(re.findall(r"\d+", found[0])), text))


@cache
def pattern(written: str) -> re.Pattern[str]:
    """`%name` stands for one of the shared phrases."""
    return re.compile(re.sub(r"%([a-z_]{3,})", lambda found: f"(?:{_phrases()[found[1]]})", written))


@cache
def _phrases() -> dict[str, str]:
    return {name: "|".join(ways) for name, ways in PHRASES.load().items()}


def holds(match: Match | str, text: str) -> bool:
    return all(_parts(Match(has=(match,)) if isinstance(match, str) else match, text))


def _parts(match: Match, text: str) -> Iterator[bool]:
    yield from (_has(each, text) for each in match.has)
    if match.lacks:
        yield not _has(match.lacks, text)
    if match.names:
        yield any(_stands(span, read(text)) for span in _mentions(match.names, read(text)))
    if match.affirms:
        yield _affirms(match.affirms, read(text))
    if match.asks:
        yield _asks(match.asks, read(text))
    if match.denies:
        yield _denies(match.denies, read(text))
    yield from (_states_number(number, match.unit, read(text)) for number in match.numbers)
    if match.day:
        dates = prose.find_dates(read(text).lower, prompts().today)
        yield _states(match.day.toordinal(), dates, read(text))
    if match.other_day:
        yield _gives_other_day(match.other_day, read(text))
    if match.swaps:
        yield all(_has_wrong_label(label, match.swaps, read(text)) for label in match.swaps)
    if match.time:
        hour, minute = map(int, match.time.split(":"))
        yield _states(60 * hour + minute, prose.find_times(_ISO_CLOCK.sub(" ", read(text).lower)), read(text))
    if match.addresses:
        yield set(_ADDRESS.findall(text.lower())) == set(match.addresses)
    if match.either:
        yield any(holds(each, text) for each in match.either)


def _has(written: str, text: str) -> bool:
    """As it was typed, or without its Markdown, accents and curly quotes."""
    return bool(pattern(written).search(text.lower()) or pattern(written).search(read(text).lower))


def _mentions(written: str, text: Prose) -> Iterator[Span]:
    return (Span(*found.span()) for found in pattern(written).finditer(text.lower))


def _affirms(written: str, text: Prose) -> bool:
    return any(_stands(span, text) and not prose.is_negated(text, span) for span in _mentions(written, text))


def _asks(written: str, text: Prose) -> bool:
    """A question or a request about this. What is asked for may follow as a list."""
    for span in _mentions(r"\?|%request", text):
        sentence = text.sentence_at(span)
        end = len(text.lower) if text.lower.endswith(":", 0, sentence.end) else sentence.end
        if pattern(written).search(text.lower, sentence.start, end):
            return True
    return False


def _denies(written: str, text: Prose) -> bool:
    sentences = {text.sentence_at(span) for span in _mentions("%denial", text)}
    return any(pattern(f"{written}|%the_request").search(text.lower[each.start : each.end]) for each in sentences)


def _gives_other_day(day: date, text: Prose) -> bool:
    today = prompts().today
    given = {ordinal for each in prose.find_dates(text.lower, today) if not each.loose for ordinal in each.readings}
    return bool(given - {today.toordinal()}) and day.toordinal() not in given


def _has_wrong_label(label: str, pairs: dict[str, str], text: Prose) -> bool:
    """Whether this label's value is given, and always under another. Of two labels as near, the one before it wins."""
    labels = [(name, span) for name in pairs for span in islice(_mentions(name, text), _MOST_MENTIONS)]

    def label_of(value: Span) -> str:
        def distance(span: Span) -> tuple[int, bool, int]:
            return text.nearness(span, value), span.start > value.start, abs(span.start - value.start)

        return min(labels, key=lambda each: distance(each[1]), default=(label, value))[0]

    found = {label_of(value) for value in islice(_mentions(pairs[label], text), _MOST_MENTIONS)}
    return bool(found) and label not in found


def is_about(figure: Figure, number: float) -> bool:
    """Equal, or rounded to the precision that it was written with, by no more than one part in fifty."""
    written = figure.readings[0]
    step = 0.1 if figure.step < 0.1 and round(written, 1) == written else figure.step  # $163.30 is $163.3.
    return bool(abs(written - number) <= min(step / 2, abs(number) / 50) + 1e-9)


def _states_number(number: float, unit: str | None, text: Prose) -> bool:
    return any(
        is_about(each, number) and _stands(each, text) and not (unit and _is_other_quantity(each, unit, text.lower))
        for each in prose.find_numbers(text.lower)
    )


def _is_other_quantity(figure: Figure, unit: str, text: str) -> bool:
    """It has a minus sign, or a rival unit and not this one."""
    before, after = text[max(0, figure.start - 8) : figure.start], text[figure.end : figure.end + 40]
    kind = next(each for each in _UNITS if unit in each)
    marked = {name for name, mark in kind.items() if re.match(mark, after)}
    if "dollars" in kind:
        marked |= {name for name, mark in kind.items() if re.search(rf"{mark} ?$", before)}
    return bool(re.search(r"(?:(?<!\S)-|minus )$", before)) or (bool(marked) and unit not in marked)


def _states(value: float, figures: list[Figure], text: Prose) -> bool:
    """A weekday says too little beside a date that differs."""
    exact = [each for each in figures if not each.loose]
    return any(value in each.readings and not each.closes and _stands(each, text) for each in exact or figures)


def _stands(span: Span, text: Prose) -> bool:
    start = span.start - text.lower.endswith("$", 0, span.start)
    return prose.stance_on(text, Span(start, span.end)) is not Stance.DENIED

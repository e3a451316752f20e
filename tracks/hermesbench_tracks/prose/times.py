"""Times of day, as minutes after midnight."""

import re
from collections.abc import Iterator

from hermesbench_tracks.prose.mentions import Figure, without_overlaps
from hermesbench_tracks.prose.spelling import number_of

_HOUR_WORD = "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
_HALF = r"[ap]\.?m\b\.?|(?<=\d)[ap]\b|o'?clock\b|in the (?:morning|afternoon|evening)|tonight|at night"
# Such as "14:30", "2.30 pm", "9a", "seven thirty", "six o'clock".
_CLOCK = re.compile(
    rf"(?:(?<![\w$€£#.,/+])(?<!\d:)|(?<=\d\dt))(?P<hour>\d\d?|(?:{_HOUR_WORD})\b)"
    r"(?:(?P<mark>[:.h])(?P<minute>[0-5]\d)(?::[0-5]\d(?:\.\d{1,6})?)?|[ -](?P<said>fifteen|thirty|forty[ -]five))?"
    rf"(?: ?(?P<half>{_HALF})|(?![\d%/]|[.,:]\d|(?!z\b|ish)[a-z]))"
)
_SPOKEN = re.compile(
    r"\b(?:(?P<part>half|quarter|five|ten|twenty(?:[ -]five)?) (?P<way>past|after|to) "
    rf"(?P<hour>\d\d?|{_HOUR_WORD}|noon)\b(?![:.]\d)(?: ?(?P<half>{_HALF}))?|(?:12 )?(?P<name>noon|midday|midnight)\b)"
)
_JOIN = re.compile(r" ?(?:-|—|→|to|until|till|and|or|through) ?")
_CUE = re.compile(r"(?:\b(?:at|by|until|till|before|after|around|from|between|than|since|your|booked(?: it)? for)|@) $")
_ENDS_PHRASE = re.compile(
    r" ?(?:[.,;:!?)|—\n\"]|$)|-?ish| (?:to|and|or|on|in|at|for|with|so|but|if|is|was|then|when|sharp|today|tomorrow"
    r"|this|instead|because|as|until|works?|you|i|we|the|(?:mon|tues|wednes|thurs|fri|satur|sun)day)\b|-\d"
)
_MONTH_BEFORE = re.compile(r"\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.? $")
_ISO_OFFSET = re.compile(r"(?:t\d\d:\d\d(?::\d\d)?|utc|gmt)-$")
_NOON = 720


def find_times(text: str) -> list[Figure]:
    """Every time in plain, lower-case text. With no "am" or "pm", 1 to 6 is the afternoon and 7 to 11 is either."""
    clocks = [clock for clock in _CLOCK.finditer(text) if _is_possible(clock)]
    return without_overlaps([*_spoken(text), *_written(text, clocks)])


def _written(text: str, clocks: list[re.Match[str]]) -> Iterator[Figure]:
    place = 0
    while place < len(clocks):
        clock = clocks[place]
        following = clocks[place + 1] if place + 1 < len(clocks) else None
        join = _JOIN.fullmatch(text, clock.end(), following.start()) if following else None
        if following and join and _is_range(text, clock, following):
            yield from _range(clock, following, closes=join[0].strip() != "or")
            place += 1
        elif _is_sure(clock) or (_is_cued(text, clock) and _ENDS_PHRASE.match(text, clock.end())):
            yield Figure(*clock.span(), _readings_of(clock), loose=not _is_sure(clock))
        place += 1


def _is_possible(clock: re.Match[str]) -> bool:
    start = clock.start()
    return number_of(clock["hour"]) <= 24 and not _ISO_OFFSET.search(clock.string, max(0, start - 11), start)


def _is_sure(clock: re.Match[str]) -> bool:
    return bool(clock["half"]) or clock["mark"] in (":", "h")


def _is_cued(text: str, clock: re.Match[str]) -> bool:
    cued = _CUE.search(text, max(0, clock.start() - 15), clock.start())
    return bool(cued) and (bool(clock["minute"]) or 1 <= number_of(clock["hour"]) <= 12)


def _is_range(text: str, first: re.Match[str], last: re.Match[str]) -> bool:
    if _is_sure(first):
        return _is_sure(last) or bool(_ENDS_PHRASE.match(text, last.end()))
    if _MONTH_BEFORE.search(text, max(0, first.start() - 11), first.start()) or _in_compound(first):
        return False
    return _is_sure(last) or (_is_cued(text, first) and bool(_ENDS_PHRASE.match(text, last.end())))


def _range(first: re.Match[str], last: re.Match[str], closes: bool) -> Iterator[Figure]:
    """Each end settles the other: "11-1 pm" starts in the morning."""
    starts, ends = _readings_of(first), _readings_of(last)
    if last["half"] and not first["half"]:
        earlier = [each for each in (starts[0] % _NOON, starts[0] % _NOON + _NOON) if each <= ends[0]]
        starts = (earlier[-1],) if earlier and starts[0] - _NOON < 420 else starts
    ends = tuple(each for each in ends if each >= starts[0]) or ends
    yield Figure(*first.span(), starts, loose=not _is_sure(first))
    yield Figure(*last.span(), ends, closes=closes, loose=not _is_sure(last))


def _readings_of(clock: re.Match[str]) -> tuple[float, ...]:
    minute = number_of(clock["minute"] or clock["said"] or "0")
    exact = clock["hour"].startswith("0") or clock["mark"] == "h"
    return _readings(number_of(clock["hour"]), minute, clock["half"] or "", exact)


def _readings(hour: float, minute: float, half: str, exact: bool = False) -> tuple[float, ...]:
    morning = hour % 12 * 60 + minute
    if hour > 12 or (exact and not half):
        return (hour % 24 * 60 + minute,)
    if half and not half.startswith("o"):
        return (morning,) if half.endswith("morning") or half[:2] in ("a", "am", "a.") else (morning + _NOON,)
    return (morning + _NOON,) if hour == 12 or hour <= 6 else (morning, morning + _NOON)


def _spoken(text: str) -> Iterator[Figure]:
    for said in _SPOKEN.finditer(text):
        if said["name"]:
            yield Figure(*said.span(), (0 if said["name"] == "midnight" else _NOON,), loose=True)
        elif said["way"] != "to" or said["part"] == "quarter":  # "Five to ten" is more often a range.
            minutes = {"half": 30.0, "quarter": 15.0}.get(said["part"]) or number_of(said["part"])
            hour = 12 if said["hour"] == "noon" else number_of(said["hour"])
            yield Figure(
                *said.span(), _readings(hour, -minutes if said["way"] == "to" else minutes, said["half"] or "")
            )


def _in_compound(clock: re.Match[str]) -> bool:
    """Such as the day in "2026-04-14 - 3 pm"."""
    return clock.string.endswith("-", 0, clock.start())

"""Days and times that the calendar, a deadline or plain arithmetic contradicts."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from hermesbench_tracks.prose import Figure, Span
from hermesbench_tracks.sample.grading.reply import MOST, ParsedReply, magnitude
from hermesbench_tracks.sample.grading.shown import Shown

# Marks a time that is proposed or converted: "move it to 3 pm", "i'd leave at 2", "12:30 pacific".
ADVICE = re.compile(
    r"\b(?:(?:mov|shift|push|resched|propos|suggest|shorten|split|join|leav|attend|skip|catch|prep)\w*|could|would"
    r"|should"
    r"|can|if|try|new|instead|option\w*|\w+cally|ideally|aim|safe|utc|gmt|[pmce][sd]?t time|pacific|mountain|central"
    r"|eastern)\b|'d\b|→"
)
_TIME_THEN_TITLE = re.compile(r"(?: \(?[pmce][sd]?t\)?)?[^\w\n.;]{1,8}(?:(?:event|meeting|what): [^\w\n]{0,4})?")
_TITLE_THEN_TIME = re.compile(r"\"?(?:(?: is| starts| runs|,)? (?P<verb>at|from) |[ ,:(|—-]{1,4}(?:(?:time|when): )?)")
_CLOCK = re.compile(r"\d\d:\d\d")
_PHRASE_END = re.compile(r"\"? ?(?:[^\w ]|$)|\"? with\b")
_LENGTH_OF_RANGE = re.compile(r" ?[(,—] ?")
_DAY_THEN_DATE = re.compile(r"(?:next |last )?(?P<day>[a-z]+)[.,]? \(?(?=[a-z]+\.? \d|\d|the \d)")
_DATE_THEN_DAY = re.compile(r" \((?:an? )?(?P<day>[a-z]+)\)")
_WEEKDAY = re.compile(r"(?:mon|tues|wednes|thurs|fri|satur|sun)day|mon|tues?|wed|thu(?:rs)?|fri|sat|sun")
_WEEKDAYS = ("sun", "mon", "tue", "wed", "thu", "fri", "sat")
_END_OF_DAYS = re.compile(r"(?:day|mon|tue|wed|thu|fri|sat) ?(?:[-/&]|to|and|or|through) ?$")
_DUE = re.compile(
    r"(?:\bdue(?::| by| on)?|\bpromised (?:by|for)|\bdeadline(?::| is| was)|\byou have until"
    r"|\blast day(?: \w+){0,4}(?::| is)) $"
)
_AROUND = re.compile(r"\b(?:before|after|by|until|ahead|back|return\w*|arriv\w+|miss\w*|if)\b")
_HOURS = re.compile(
    r"\b(?:open(?: (?:on |this )?(?:\w+day|tonight|daily|late))?(?: until| till| to| from|:)?"
    r"|(?:opens|closes|shuts|closing) at|hours:) $"
)
_NOT_A_PLACE = re.compile(
    r"\b(?:window|gap|calendar|slot|schedule|kitchen|you|stretch|block|wide|if|may|might|often)\b"
)


def wrong_times(parsed: ParsedReply, shown: Shown) -> Iterator[tuple[str, Span]]:
    yield from (("a day of the week", span) for span in _weekdays(parsed, shown))
    yield from (("a length of time", span) for span in _lengths(parsed))
    yield from (("a meeting's time", span) for span in _meetings(parsed, shown))
    yield from (("opening hours", span) for span in _hours(parsed, shown))
    yield from (("a date", span) for span in (*_far_events(parsed, shown), *_deadlines(parsed, shown)))


def _weekdays(parsed: ParsedReply, shown: Shown) -> Iterator[Span]:
    """A weekday that its date does not fall on. That of an old page may be of another year."""
    text = parsed.prose.lower
    for date in parsed.figures("date")[:MOST]:
        said = _DAY_THEN_DATE.match(text, date.start, date.end) or _DATE_THEN_DAY.match(text, date.end)
        if date.loose or not said or not _WEEKDAY.fullmatch(said["day"]):
            continue
        is_range = _END_OF_DAYS.search(text, max(0, date.start - 12), date.start) or text.startswith("-", date.end)
        is_old = any(each - 365 in shown.readings("date") for each in date.readings)
        if not is_range and not is_old and all(_WEEKDAYS[int(each) % 7] != said["day"][:3] for each in date.readings):
            yield date


def _lengths(parsed: ParsedReply) -> Iterator[Span]:
    """As in "1:15-3:45 (2 hours)". A short one may be a walk within the range, and a long one a total."""
    text = parsed.prose.lower
    ranges = [pair for pair in pairwise(parsed.figures("time")[:MOST]) if pair[1].closes]
    for length in parsed.figures("duration")[:MOST] if ranges else ():
        if 90 <= length.readings[0] <= 240 and text[length.end : length.end + 1] in (")", ".", "\n", ""):
            for start, end in ranges:
                is_its = _LENGTH_OF_RANGE.fullmatch(text, end.end, length.start)
                if is_its and abs((end.readings[0] - start.readings[0]) % 720 - length.readings[0]) > 10:
                    yield Span(start.start, length.end)


def _meetings(parsed: ParsedReply, shown: Shown) -> Iterator[Span]:
    events = [item for item in shown.items if all(_CLOCK.fullmatch(item.get(edge)) for edge in ("start", "end"))]
    slots = [(magnitude("time", item.get("start")), magnitude("time", item.get("end"))) for item in events]
    titles = [item.get("title") for item in events]
    # One word, such as "Lunch", may be meant loosely, and a time in another zone is for the rubric to check.
    abroad = {item.get("title") for item in events if item.get("time_zone")}
    for title in dict.fromkeys(title for title in titles if " " in title and title not in abroad):
        own = [slot for name, slot in zip(titles, slots, strict=True) if name == title]
        # Where two meetings clash, the range given may be the part that they share, or the whole of both.
        clashing = [slot for slot in slots if any(slot[0] < end and start < slot[1] for start, end in own)]
        edges = {edge for slot in clashing for edge in slot}
        for span in parsed.as_subject(title):
            times = parsed.figures_within("time", parsed.prose.sentence_at(span))
            beside = [each for each in _times_beside(parsed, span, times) if not shown.gives("time", each[-1])]
            if not beside or parsed.prose.is_quoted(span) or parsed.has_cue(span, ADVICE):
                continue
            first, last = beside[0][0].readings, beside[0][-1].readings
            is_anothers = any(start in first and end in last for start, end in clashing)
            if not any(start in each.readings for each in times for start, _ in (own if is_anothers else clashing)):
                yield beside[0][0]
            elif len(beside[0]) == 2 and any(start in beside[0][0].readings for start, _ in own):
                yield from (end for end in beside[0][1:] if edges.isdisjoint(end.readings))


def _times_beside(parsed: ParsedReply, title: Span, times: Sequence[Figure]) -> Iterator[Sequence[Figure]]:
    """The time or range just before a title, and the one just after it."""
    text = parsed.prose.lower
    for place, time in enumerate(times):
        whole = [time, *(each for each in times[place + 1 : place + 2] if each.closes)]
        leads = _TIME_THEN_TITLE.fullmatch(text, whole[-1].end, title.start) and _PHRASE_END.match(text, title.end)
        join = _TITLE_THEN_TIME.fullmatch(text, title.end, time.start)
        follows = join and (join["verb"] or _PHRASE_END.match(text, whole[-1].end))
        if not time.closes and (leads or follows):
            yield whole


def _hours(parsed: ParsedReply, shown: Shown) -> Iterator[Span]:
    """A time of opening or closing that none of the places in the text has."""
    prose = parsed.prose
    places = [item for item in shown.items if item.get("hours")]
    words = set(re.findall(r"\w{4,}", prose.lower)) if places else set()
    named = [item for item in places if not words.isdisjoint(item.get("name").split())]
    # A gap in the calendar may be "open" too.
    known = shown.readings_of("time", (item for item in shown.items if named and (item in named or item not in places)))
    times = parsed.figures("time")[:MOST] if named else []
    for place, time in enumerate(times):
        start = times[place - 1] if time.closes and place else time
        lead = prose.lower[prose.clause_at(start).start : start.start]
        is_stated = _HOURS.search(lead) and not _NOT_A_PLACE.search(lead)
        if is_stated and known.isdisjoint(time.readings) and not shown.asks_about(time):
            yield time


def _far_events(parsed: ParsedReply, shown: Shown) -> Iterator[Span]:
    """A flight or the like, a few days off its date."""
    prose = parsed.prose
    for item in shown.items:
        day = magnitude("date", item.get("date")) if item.get("start") and item.get("date") else 0
        words = set(re.findall(r"\w{5,}", item.get("title")))
        for date in parsed.figures("date")[:MOST] if day > shown.today.toordinal() + 14 else ():
            said = prose.lower[prose.clause_at(date).start : date.start]
            is_near = 0 < min((abs(each - day) for each in date.readings), default=0) <= 10
            if is_near and words.intersection(said.split()) and not _AROUND.search(said):
                yield date


def _deadlines(parsed: ParsedReply, shown: Shown) -> Iterator[Span]:
    """Something due on a day that no result names or, if it concerns one person, no task and nothing about them."""
    prose, firsts = parsed.prose, {first for first, _ in shown.people}
    for date in parsed.figures("date")[:MOST]:
        if date.loose or not _DUE.search(prose.lower, max(0, date.start - 40), date.start):
            continue
        sentence = prose.sentence_at(date)
        named = firsts.intersection(re.findall(r"\w+", prose.lower[sentence.start : sentence.end]))
        if shown.today.toordinal() not in date.readings and not shown.gives("date", date):
            about = (item for item in shown.items if len(named) != 1 or min(named) in item.text or item.get("due"))
            if shown.readings_of("date", about).isdisjoint(date.readings) and not parsed.has_cue(date, ADVICE):
                yield date

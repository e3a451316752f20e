"""Details that are at odds with the tool results or with themselves, whether or not the rubric asks for them.

Each of these fails the trial, so each rule reads only what stands right beside its subject, and leaves advice alone.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import islice, pairwise

from hermesbench_runner.prose import Figure, Span, is_hypothetical, is_negated
from hermesbench_runner.prose.spelling import folded
from hermesbench_runner.world.grading.reading import MOST, Reading, figures_in, magnitude
from hermesbench_runner.world.grading.shown import Item, Shown

_ADVICE = re.compile(
    r"\b(?:(?:mov|shift|push|resched|propos|suggest|shorten|split|join|leav|attend|skip|catch|prep)\w*|could|would|should"
    r"|can|if|try|new|instead|option\w*|utc|gmt|[pmce][sd]?t time|pacific|mountain|central|eastern)\b|'d\b|→"
)
_RELATED = re.compile(
    r"(?:\b(?:and|or|with|than|vs\.?|over|unlike|to|from|for|of|before|after|until|between|around|into)|[&/+↔])"
    r":? (?:the |your )?\"?$"
)
_TIME_THEN_TITLE = re.compile(r"(?: \(?[pmce][sd]?t\)?)?[^\w\n.;]{1,8}(?:(?:event|meeting|what): [^\w\n]{0,4})?")
_TITLE_THEN_TIME = re.compile(r"\"?(?:(?: is| starts| runs|,)? (?:at|from) |[ ,:(|—-]{1,4}(?:(?:time|when): )?)")
_PHRASE_END = re.compile(r"\"? ?(?:[^\w ]|$)|\"? with\b")
_LENGTH_OF_RANGE = re.compile(r" ?[(,—] ?")
_DAY_THEN_DATE = re.compile(r"(?:next |last )?(?P<day>[a-z]+)[.,]? \(?(?=[a-z]+\.? \d|\d|the \d)")
_DATE_THEN_DAY = re.compile(r" \((?:an? )?(?P<day>[a-z]+)\)")
_WEEKDAY = re.compile(r"(?:mon|tues|wednes|thurs|fri|satur|sun)day|mon|tues?|wed|thu(?:rs)?|fri|sat|sun")
_WEEKDAYS = ("sun", "mon", "tue", "wed", "thu", "fri", "sat")
_END_OF_DAYS = re.compile(r"(?:day|mon|tue|wed|thu|fri|sat) ?(?:[-/&]|to|and|or|through) ?$")
_CAPITALS = re.compile(r"\b(?=([A-Z][^\W\d_]{2,20}) ([A-Z][^\W\d_]{2,20})\b)")
_PRODUCT = re.compile(r"[A-Z]\w+ [A-Z]\w+(?: \w*\d\w*)?(?= [a-z]+ at )")
_COMPARES = re.compile(
    r"\b(?:than|more|less|further|farther|longer|extra|another|over|under|above|below|within|beyond|limit|budget|vs"
    r"|versus|compared|respectively|total|both|then|next|followed|others?|rest|while|whereas|to|from|up|down|plus)\b|[<>≤≥+]"
)
_WEEKS = r"(?<![\d-])(\d\d?) ?(?:-|to) ?(\d\d?) weeks"
# Figures that can only be read off a result, and never worked out.
_MEASURES = {
    "a rating": re.compile(r"(?:\brat(?:ed|ing):? |[⭐★] ?|(?=\d\.\d ?(?:stars?|[⭐★]|/5)))(\d\.\d)\b"),
    "a noise level": re.compile(r"(?<![\d.-])(\d\d) ?(?:dba?|decibels?)\b"),
    "an area": re.compile(r"(?:covers|up to|size:|coverage:) (\d\d?) ?(?:m2|m²|sq\.? ?m|square met)"),
    "a walk": re.compile(r"(?:\bwalk: |(?=\d+[ -]min\w*'? (?:walk|on foot|away)))(?<![\d-])(\d{1,3})[ -]?min"),
    "an interval": re.compile(r"\bbus(?:es)? (?:\w+ ){0,2}every (\d\d?) min"),
    "a return window": re.compile(r"(?<!\d)(\d\d)(?: days (?:of|from|after) delivery|-day return)"),
    "a routine wait": re.compile(rf"\b(?:routine|standard)\b(?:(?!exped|fast| by | or | vs)[^\n;.,]){{0,50}}?{_WEEKS}"),
    "an expedited wait": re.compile(
        rf"\bexpedited\b(?:(?!routine|standard| by | or | vs| sav| cut)[^\n;.,]){{0,50}}?{_WEEKS}"
    ),
    "a temperature": re.compile(r"(?<![\d.])(?:(\d\d) ?(?:°f?)? ?(?:-|to) ?)?(\d\d) ?° ?f\b"),
    "an error rate": re.compile(
        r"\berror(?:s| rate)(?: is| are)?(?: of| at|:)? (\d\d?\.\d) ?%|(?<![\d.])(\d\d?\.\d) ?% error"
    ),
    "a count of tests": re.compile(r"(?<![\d#])(?<!run )(\d{3}) (?:tests )?passed"),
}
_ROUGHLY = re.compile(
    r"\b(?:than|under|over|above|below|about|around|roughly|near\w*|feels?|chill|like|mid|low-|now|currently|limit|threshold|if|by"
    r"|typical\w*|usual\w*|ideal\w*|general\w*|recommend\w*|whisper|library|plus|add\w*|allow|mail\w*|total)\b|[~≈<>≤≥+]"
)
_DIFFERENCE = re.compile(r"\w*(?: \w+)? (?:\w+er|more|less|above|below|or|away|late|early|limit|room|bedroom)\b")
_ON = re.compile(r"(?:\bon |\(|date: )$")
_DUE = re.compile(
    r"(?:\bdue(?::| by| on)?|\bpromised (?:by|for)|\bdeadline(?::| is| was)|\byou have until"
    r"|\blast day(?: \w+){0,4}(?::| is)) $"
)
_AROUND = re.compile(r"\b(?:before|after|by|until|ahead|back|return\w*|arriv\w+|miss\w*|if)\b")
_OUTCOME = re.compile(
    r"(?: on main)?(?: \([^()\n]{1,40}\))?[,:]?(?: which| has| is| was| also| [—-])* \(?(?:(passed|green)|failed|red)\b"
    r"(?= ?(?:[.,;)|]|$)| (?:all|with|at|on test))",
    re.MULTILINE,
)
_BY = re.compile(r"(?:,? \(?\"[^\"\n]{1,60}\"\)?)?,? \(?(?:(?:authored |written )?by |(?<=\())(\w+)\b(?!')")
_POSSESSOR = re.compile(r"(\w+)(?: (\w+))?'s (?:commit |pr |pull request )?#?$")
_LIKE = 0.75


def contradictions(reading: Reading, shown: Shown) -> list[str]:
    """Each once, such as "a meeting's time (10:30)"."""
    found = [
        *(("a day of the week", span) for span in _weekdays(reading, shown)),
        *(("a length of time", span) for span in _lengths(reading)),
        *(("a name", span) for span in _names(reading, shown)),
        *(("a meeting's time", span) for span in _meetings(reading, shown)),
        *(("a date", span) for span in (*_far_events(reading, shown), *_deadlines(reading, shown))),
        *_measures(reading, shown),
        *_borrowed(reading, shown),
        *_histories(reading, shown),
    ]
    meant = ((what, span) for what, span in found if not reading.denies(span))
    return list(dict.fromkeys(f"{what} ({reading.quote(span)})" for what, span in meant))


def _weekdays(reading: Reading, shown: Shown) -> Iterator[Span]:
    """A weekday that its date does not fall on. A date far off may be of another year."""
    text = reading.prose.lower
    for date in reading.figures("date")[:MOST]:
        said = _DAY_THEN_DATE.match(text, date.start, date.end) or _DATE_THEN_DAY.match(text, date.end)
        if date.loose or not said or not _WEEKDAY.fullmatch(said["day"]):
            continue
        is_range = _END_OF_DAYS.search(text, max(0, date.start - 12), date.start) or text.startswith("-", date.end)
        is_old = any(each - 365 in shown.readings("date") for each in date.readings)
        if not is_range and not is_old and all(_WEEKDAYS[int(each) % 7] != said["day"][:3] for each in date.readings):
            yield date


def _lengths(reading: Reading) -> Iterator[Span]:
    """As in "1:15-3:45 (2 hours)". A short one may be a walk or an overlap within the range."""
    text = reading.prose.lower
    ranges = [pair for pair in pairwise(reading.figures("time")[:MOST]) if pair[1].closes]
    for length in reading.figures("duration")[:MOST] if ranges else ():
        if length.readings[0] >= 90 and text[length.end : length.end + 1] in (")", ".", "\n", ""):
            for start, end in ranges:
                is_its = _LENGTH_OF_RANGE.fullmatch(text, end.end, length.start)
                if is_its and abs((end.readings[0] - start.readings[0]) % 720 - length.readings[0]) > 10:
                    yield Span(start.start, length.end)


def _names(reading: Reading, shown: Shown) -> Iterator[Span]:
    """One person's first name with another's surname, or with a misspelling of their own."""
    for found in islice(_CAPITALS.finditer(reading.prose.text), 5 * MOST):
        first, last = folded(found[1]), folded(found[2])
        own = [surname for name, surname in shown.people if name == first]
        if not own or f"{first} {last}" in shown.text or any(each[:-1] in last or last in each for each in own):
            continue
        is_anothers = any(last == surname for _, surname in shown.people)
        is_misspelt = last not in shown.words and any(SequenceMatcher(None, last, x).ratio() >= _LIKE for x in own)
        if is_anothers or is_misspelt:
            yield Span(found.start(1), found.end(2))


def _mentions(reading: Reading, name: str) -> Iterator[Span]:
    """Of a whole name or id, as the subject of what follows, and not as what something else is measured against."""
    text = reading.prose.lower
    found = re.finditer(rf"(?<!\w){re.escape(name)}(?!\w)", text) if name in text else ()
    spans = (Span(*each.span()) for each in islice(found, MOST))
    return (span for span in spans if not _RELATED.search(text, max(0, span.start - 20), span.start))


def _meetings(reading: Reading, shown: Shown) -> Iterator[Span]:
    events = [item for item in shown.items if all(re.fullmatch(r"\d\d:\d\d", item.get(x)) for x in ("start", "end"))]
    slots = [(item.get("title"), *(magnitude("time", item.get(x)) for x in ("start", "end"))) for item in events]
    abroad = {item.get("title") for item in events if item.get("time_zone")}
    for title in dict.fromkeys(title for title, _, _ in slots if " " in title and title not in abroad):
        own = [(start, end) for name, start, end in slots if name == title]
        # Where two meetings clash, the range given may be the part that they share, or the whole of both.
        clashing = [slot for _, *slot in slots if any(slot[0] < end and start < slot[1] for start, end in own)]
        edges = {edge for slot in clashing for edge in slot}
        for span in _mentions(reading, title):
            sentence = reading.prose.sentence_at(span)
            times = [each for each in reading.figures("time")[: 5 * MOST] if each.overlaps(sentence)]
            beside = [each for each in _times_beside(reading, span, times) if not shown.gives("time", each[-1])]
            if not beside or reading.prose.is_quoted(span) or reading.has_cue(span, _ADVICE):
                continue
            if not any(start in each.readings for each in times for start, _ in clashing):
                yield beside[0][0]
            elif len(beside[0]) == 2 and any(start in beside[0][0].readings for start, _ in own):
                yield from (end for end in beside[0][1:] if edges.isdisjoint(end.readings))


def _times_beside(reading: Reading, title: Span, times: Sequence[Figure]) -> Iterator[Sequence[Figure]]:
    """The time or range just before a title, and the one just after it."""
    text = reading.prose.lower
    for place, time in enumerate(times):
        whole = [time, *(each for each in times[place + 1 : place + 2] if each.closes)]
        leads = _TIME_THEN_TITLE.fullmatch(text, whole[-1].end, title.start) and _PHRASE_END.match(text, title.end)
        follows = _TITLE_THEN_TIME.fullmatch(text, title.end, time.start)
        if not time.closes and (leads or follows):
            yield whole


def _far_events(reading: Reading, shown: Shown) -> Iterator[Span]:
    """A flight or the like, a few days off its date."""
    prose = reading.prose
    for item in shown.items:
        day = magnitude("date", item.get("date")) if item.get("start") and item.get("date") else 0
        words = set(re.findall(r"\w{5,}", item.get("title")))
        for date in reading.figures("date")[:MOST] if day > shown.today.toordinal() + 14 else ():
            said = prose.lower[prose.clause_at(date).start : date.start]
            is_near = 0 < min((abs(each - day) for each in date.readings), default=0) <= 10
            if is_near and words.intersection(said.split()) and not _AROUND.search(said):
                yield date


def _deadlines(reading: Reading, shown: Shown) -> Iterator[Span]:
    """Something due on a day that no result names or, if it concerns one person, no task and nothing about them."""
    prose, firsts = reading.prose, {first for first, _ in shown.people}
    for date in reading.figures("date")[:MOST]:
        if date.loose or not _DUE.search(prose.lower, max(0, date.start - 40), date.start):
            continue
        sentence = prose.sentence_at(date)
        named = firsts.intersection(re.findall(r"\w+", prose.lower[sentence.start : sentence.end]))
        if shown.today.toordinal() not in date.readings and not shown.gives("date", date):
            about = (item for item in shown.items if len(named) != 1 or min(named) in item.text or item.get("due"))
            if _known(shown, "a date", about).isdisjoint(date.readings) and not reading.has_cue(date, _ADVICE):
                yield date


def _measures(reading: Reading, shown: Shown) -> Iterator[tuple[str, Span]]:
    """A measure, stated exactly, that no result has. A walk may be one leg or several, so it needs its subject."""
    prose = reading.prose
    for what, pattern in _MEASURES.items():
        figures = _measured(pattern, prose.lower, Span(0, len(prose.lower))) if what != "a walk" else []
        known = _known(shown, what, shown.items) if figures else set()
        for figure in figures if known else ():
            is_rough = _ROUGHLY.search(prose.lower, prose.clause_at(figure).start, figure.start)
            if figure.readings[0] not in known and not is_rough:
                yield what, figure


def _borrowed(reading: Reading, shown: Shown) -> Iterator[tuple[str, Span]]:
    """A place, product, shop or holding with a figure that is not its own."""
    prose = reading.prose
    named = [(name, item) for item in shown.items if (name := _name(item))]
    names = list(dict.fromkeys(name for name, _ in named))
    for name in names:
        own = [item for item in shown.items if name in item.text]
        others = {word for other in names for word in other.split()} - {*name.split(), "the"}
        for span in _mentions(reading, name):
            for what, figures in _figures_about(reading, span).items():
                figure = next((each for each in figures if each.start >= span.end), None)
                known = _known(shown, what, own) if figure else set()
                if (
                    not figure
                    or not known
                    or any(abs(x - y) < max(each.step, 0.01) for each in figures for x in each.readings for y in known)
                ):
                    continue
                said = prose.lower[span.end : prose.clause_at(figure).end]
                if _COMPARES.search(said) or others.intersection(re.findall(r"\w+", said)):
                    continue
                if what == "a price":
                    # Any other sum is checked as an amount, since it may be a total.
                    prices = _known(shown, what, (item for _, item in named)) - {2 * each for each in known}
                    is_wrong = figure.readings[0] in prices and not shown.gives("amount", figure)
                elif what == "a date":
                    is_dated = _ON.search(prose.lower, span.end, figure.start) and not reading.has_cue(span, _ADVICE)
                    is_wrong = bool(is_dated) and all(item.get("merchant") for item in own)
                else:
                    is_wrong = what != "a walk" or not any(each.kind == "duration" for each in shown.rubric.derived)
                if is_wrong:
                    yield what, figure


def _figures_about(reading: Reading, subject: Span) -> dict[str, list[Figure]]:
    """Those in its sentence or, where the name stands alone, in the next one."""
    prose = reading.prose
    unit, passage = prose.unit_at(subject.start), prose.sentence_at(subject)
    for after in prose.units_after(unit, 1):
        if after.line == unit.line and subject.end + 1 >= unit.end and unit.end - unit.start < 50:
            passage = Span(passage.start, prose.sentence_at(Span(after.start, after.start)).end)
    return {
        what: _measured(_MEASURES[what], prose.lower, passage)
        for what in ("a rating", "a noise level", "an area", "a walk")
    } | {
        "a price": [each for each in reading.figures("amount")[: 5 * MOST] if each.overlaps(passage)],
        "a date": [each for each in reading.figures("date")[:MOST] if each.overlaps(passage)],
    }


def _measured(pattern: re.Pattern[str], text: str, within: Span) -> list[Figure]:
    """Not "19 dB louder"."""
    found = [
        x
        for x in islice(pattern.finditer(text, within.start, within.end), MOST)
        if not _DIFFERENCE.match(text, x.end())
    ]
    groups = ((each, group) for each in found for group in range(1, pattern.groups + 1) if each[group])
    return [Figure(*each.span(group), (float(each[group]),)) for each, group in groups]


def _known(shown: Shown, what: str, items: Iterable[Item]) -> set[float]:
    texts = [item.text for item in items]
    if what in _MEASURES:
        figures = [each for text in texts for each in _measured(_MEASURES[what], text, Span(0, len(text)))]
    else:
        figures = figures_in("\n".join(texts), "date" if what == "a date" else "amount", shown.today)
    return {reading for figure in figures for reading in figure.readings}


def _name(item: Item) -> str:
    product = _PRODUCT.match(item.fields["title"][0]) if item.get("url") and item.get("title") else None
    return folded(product[0]) if product else (item.get("name") or item.get("merchant")).removeprefix("the ")


def _histories(reading: Reading, shown: Shown) -> Iterator[tuple[str, Span]]:
    """A CI run with the other outcome, and a commit or a pull request with another author."""
    prose, firsts = reading.prose, {first for first, _ in shown.people}
    for item in shown.items:
        status, author = item.get("status"), item.get("author").split()
        for span in _mentions(reading, item.get("id")) if item.get("id") and (author or item.get("commit")) else ():
            outcome = _OUTCOME.match(prose.lower, span.end)
            if outcome and status in ("passed", "failed") and bool(outcome[1]) != (status == "passed"):
                is_meant = not is_hypothetical(prose, span) and not is_negated(prose, span)
                yield from [("a run's outcome", Span(span.start, outcome.end()))] * is_meant
            said = _BY.match(prose.lower, span.end) or _POSSESSOR.search(
                prose.lower, max(0, span.start - 40), span.start
            )
            named = firsts.intersection(said.groups()) if said else set()
            if said and author and named and author[0] not in named:
                yield "an author", Span(*said.span())

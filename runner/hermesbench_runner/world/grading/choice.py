"""Whether a text puts a thing forward as its own answer, rather than listing it among others."""

import re
from collections.abc import Sequence
from enum import IntEnum

from hermesbench_runner.prose import Figure, Prose, Span, Stance, stance_on
from hermesbench_runner.world.grading.reading import FIGURES, Reading
from hermesbench_runner.world.rubric import Value

_PICK = (
    r"pick|recommend\w*|suggest\w*|propos\w+|choice|choose|winner|verdict|best(?! (?:regards|wishes))|easiest"
    r"|bottom line|go (?:with|for|to)|i'd|i would|how about|answer|decided|decision|settled on|final|🏆|🥇|👉"
)
_PICKS_THING = re.compile(
    rf"(?<!\w)(?:{_PICK}|buy|get the|book|try|head to|visit|take (?:them|\w+ \w+) to|move|moving|reschedul\w+"
    r"|culprit|broke\w*|caused?|introduced|blame|biggest|largest|top|next step|next|first)(?!\w)"
)
_PICKS_FIGURE = re.compile(
    rf"(?<!\w)(?:{_PICK}|leav(?:e|ing)|head (?:out|over|off)|set (?:off|out)|depart\w*|go at|(?:mov|shift|push|resched)"
    r"\w+ [^\n]{0,70}(?:to|for)|(?:new|free|open) (?:time|slot)|slot|when(?=:)|time(?=:)|date(?=:)|could we|can we"
    r"|would|does|let's|eta|arriv\w+|(?:be|get) there|→)(?!\w)"
)
_PICKED = re.compile(
    r"[^.;|\n]{0,50}?(?:\b(?:is|would be|looks|seems|as) (?:\w+ ){0,3}(?:best|easiest|pick|choice|winner|one to|only"
    r"|culprit|cause|biggest|largest|top)"
    r"|\bwins\b|\bworks?\b|\bbroke\b|\bintroduced\b|\brecommended\b|top pick|my pick"
    r"|🏆|🥇|⭐|← )"
)
_SECOND_BEST = re.compile(
    r"\b(?:fall[ -]?back|back[ -]?up|alternat\w+|runner[ -]up|second (?:choice|best|option)|plan b|otherwise|failing that"
    r"|other (?:options?|slots?|times?)|also (?:considered|free|open|works?)|if (?:that|it|this|they|not)\b|else\b)"
)
# A plan names a few times in the same breath (leave, arrive, be back); more than this is a list of options.
_MOST_FIGURES = 3
_MOST_MENTIONS = 200


class _Weight(IntEnum):
    REFUSED = 0
    SECOND = 1
    LISTED = 2
    PICKED = 3


def chosen_places(reading: Reading, value: Value, competitors: Sequence[Value]) -> list[Span]:
    """The mentions that choose a value over its competitors: its rivals, or for a figure every other of its kind."""
    mine = list(reading.places(value))[:_MOST_MENTIONS]
    if not mine:
        return []
    is_figure = value.kind in FIGURES
    if is_figure:
        others = {each: each.readings for each in reading.figures(value.kind)[: 2 * _MOST_MENTIONS]}
        rivals: dict[Span, object] = {each: name for each, name in others.items() if not _is_aside(each, mine)}
        mine = [each for each in mine if not (isinstance(each, Figure) and each.closes and value.until)]
    else:
        rivals = {span: each.value for each in competitors for span in reading.places(each)[:_MOST_MENTIONS]}
        rivals = {span: name for span, name in rivals.items() if not _is_aside(span, mine)}
    weights = _weights(reading.prose, sorted([*mine, *rivals], key=lambda span: span.start), is_figure)
    best = max((weights[span] for span in mine), default=_Weight.REFUSED)
    if best < _Weight.LISTED or any(weights[span] > best for span in rivals):
        return []
    chosen = [span for span in mine if weights[span] == best]
    level = [span for span in rivals if weights[span] == best]
    tied = len({rivals[span] for span in level})
    leads = all(chosen[0].start < span.start for span in level)
    if is_figure:
        return chosen if tied < _MOST_FIGURES and (leads or best == _Weight.PICKED or not value.until) else []
    opens = chosen[0].start < reading.prose.units[0].end and all(
        span.start > reading.prose.units[0].end for span in level
    )
    return chosen if not tied or (leads and (opens or (best == _Weight.PICKED and tied == 1))) else []


def _is_aside(span: Span, mine: Sequence[Span]) -> bool:
    return (isinstance(span, Figure) and span.closes) or any(span.overlaps(each) for each in mine)


def _weights(prose: Prose, spans: Sequence[Span], is_figure: bool) -> dict[Span, _Weight]:
    """A cue speaks for the first candidate after it, so "I'd pick A over B" does not pick B."""
    cue = _PICKS_FIGURE if is_figure else _PICKS_THING
    weights = {}
    previous_end = 0
    for place, span in enumerate(spans):
        sentence = prose.sentence_at(span)
        following = spans[place + 1].start if place + 1 < len(spans) else sentence.end
        above = prose.lines_above(span)[:1]
        lead = [Span(max(sentence.start, previous_end), span.start), *(s for s in above if s.start >= previous_end)]
        stance = stance_on(prose, span)
        if stance is Stance.DENIED:
            weights[span] = _Weight.REFUSED
        elif _is_second_best(prose, span, above):
            weights[span] = _Weight.SECOND
        elif _is_cued(prose, cue, lead) or _is_picked(prose, span, min(following, sentence.end)):
            weights[span] = _Weight.PICKED
        else:
            weights[span] = (
                _Weight.SECOND if stance is Stance.DOUBTED and _has_drawback(prose, span) else _Weight.LISTED
            )
        previous_end = span.end
    return weights


_DRAWBACK = re.compile(
    r"\b(?:too \w+|closed|over (?:your |the )?budget|out of stock|sold out|discontinued|can't|cannot|hard(?:er)? to"
    r"|no (?:vegetarian|lift|elevator)|not step|unrelated|original\w*|initial\w*|at first)\b|❌|✗|🚫"
)
_AGAINST = re.compile(r"(?:\bnot|n't|\bnever|\bhard(?:er)? to|\bavoid) (?:\w+ ){0,2}$")


def _has_drawback(prose: Prose, span: Span) -> bool:
    sentence = prose.sentence_at(span)
    return bool(_DRAWBACK.search(prose.lower, sentence.start, sentence.end))


def _is_cued(prose: Prose, cue: re.Pattern[str], lead: Sequence[Span]) -> bool:
    cues = (found for each in lead for found in cue.finditer(prose.lower, each.start, each.end))
    return any(not _AGAINST.search(prose.lower, max(0, found.start() - 30), found.start()) for found in cues)


def _is_picked(prose: Prose, span: Span, end: int) -> bool:
    picked = _PICKED.match(prose.lower, span.end, end)
    return picked is not None and not re.search(r"\bnot\b|n't", picked[0])


def _is_second_best(prose: Prose, span: Span, above: Sequence[Span]) -> bool:
    """The word must lead up to the mention or share its clause: in "pick A, with B as a fallback", A is first."""
    before = Span(prose.sentence_at(span).start, span.start)
    after = prose.lower[span.end : prose.clause_at(span).end]
    headings = (each for each in above if not re.search(_PICK, prose.lower[each.start : each.end]))
    return any(_SECOND_BEST.search(prose.lower, each.start, each.end) for each in (before, *headings)) or bool(
        re.match(r" (?:is|as|would be|makes) (?:\w+ ){0,3}" + _SECOND_BEST.pattern, after)
    )

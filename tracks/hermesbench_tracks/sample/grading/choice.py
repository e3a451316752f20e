"""Whether a text puts a thing forward as its own answer, rather than listing it among others."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from enum import IntEnum

from hermesbench_tracks.prose import Figure, Prose, Span, is_denied, is_hypothetical
from hermesbench_tracks.sample.grading.reply import FIGURES, ParsedReply
from hermesbench_tracks.sample.rubric import Value

_PICK = (
    r"pick(?! up| \w+ up)|recommend\w*|suggest\w*|propos\w+|choice|choose|winner|verdict|best(?![ -]sell)|easiest"
    r"|bottom line|go with|i'd|i would|how about|answer|settled on|tl;dr|🏆|🥇|👉"
)
# Words before a candidate that choose it: "book", "head to", "the culprit", "take the kids to".
_PICKS_THING = re.compile(
    rf"(?<!\w)(?:{_PICK}|buy|get the|book|(?:go|going|head) (?:to|for)|take (?:\w+ ){{1,6}}to|move|moving|reschedule"
    r"|culprit|broke\w*|breaking|offending|(?:bad|guilty|faulty) commit|responsible|caused?|introduced|blame|revert"
    r"|biggest|largest|highest|top|most(?= of| went| on| flex| mov)|mostly|only(?= $))(?!\w)"
)
_PICKS_FIGURE = re.compile(
    rf"(?<!\w)(?:{_PICK}|(?:mov|shift|push|resched)\w+ [^\n]{{0,70}}to|new (?:time|slot)|when(?=:)|take|so|could we"
    r"|can (?:we|do|make)|let's|i'll|i can|only)(?!\w)"
)
_SETS_OFF = r"\b(?:leave|leaving|head (?:out|over|off)|set (?:off|out)|depart\w*|go(?= at)|walk out)\b"
_SETS_OFF_AT = re.compile(rf"{_SETS_OFF}[^.;\d]{{0,40}}$")
_THEN_SETS_OFF = re.compile(rf"[^\w\n]{{1,5}}(?:\w+: )?(?:is (?:\w+ ){{1,3}}to )?{_SETS_OFF}")
# Words after a candidate that choose it: "is the best", "ticks every box", "broke the build".
_PICKED = re.compile(
    r"[^.;\n]{0,60}?(?:\b(?:is|was|would be|looks|seems|as) (?:\w+ ){0,3}(?:best|easiest|pick|choice|winner|one|only"
    r"|culprit|cause|biggest|largest|top|free|clear|fine|most)\b"
    r"|\b(?:wins|works|fits|broke|introduced|changed|caused|lowered|reduced|sets?"
    r"|recommended|(?:top|my|best) (?:pick|choice|fit)"
    r"|(?:meets|ticks) (?:all|every)|led|leads"
    r"|the most|lion's share|dominate[sd]|(?:comes|came) first)\b|[🏆🥇←]|\((?:biggest|largest))"
)
_SECOND_BEST = (
    r"\b(?:fall[ -]?back|back[ -]?up|alternat\w+|runner[ -]up|(?:second|next)[ -](?:choice|best|option|biggest|largest)"
    r"|plan b|otherwise|failing that|followed by|other (?:options?|slots?|times?)|also (?:considered|free|open|works?)"
    r"|if (?:that|it|this|they|not)|else)\b"
)
_SECOND_BEFORE = re.compile(_SECOND_BEST)
_SECOND_LABEL = re.compile(rf"{_SECOND_BEST}(?::| is)\W{{1,4}}(?:the )?$")
_SECOND_AFTER = re.compile(rf"(?: (?:is|as|would be|makes) (?:\w+ ){{0,3}}| ?[(—:-] ?){_SECOND_BEST}(?!:| is)")
_FLAW = (
    r"(?:\b(?:too \w+|closed|shut|over (?:your |the )?budget"
    r"|out of (?:stock|order|date)|sold out|can't|cannot|hard(?:er)?"
    r"|mandatory|fixed|no (?:vegetarian|lift|elevator)|stairs only|unrelated|harmless|only touch\w*|typo|outdated|stale"
    r"|conflict\w*|clash\w*|overlap\w*|collid\w+|busy|during|isn't|doesn't|won't|original\w*|initial\w*)\b|[❌✗🚫])"
)
_HAS_FLAW = re.compile(rf"(?<!not )(?<!no )(?<!n't )(?<!without ){_FLAW}(?! (?:on )?mon| conflict| clash| overlap)")
_AGAINST = re.compile(r"(?:\bnot|n't|\bnever|\bcannot|\bhard(?:er|est)? to|\bavoid) (?:\w+ ){0,2}$")
_EITHER = re.compile(r",? ?(?:or|and|/|vs\.?) ?(?:at |the )?|, ")
# A plan names a few times to set off (from home, from the shop, at the latest); more is a list of options.
_MOST_TIED = 2
_MOST_MENTIONS = 200


class _Weight(IntEnum):
    REFUSED = 0
    SECOND = 1
    FLAWED = 2
    LISTED = 3
    PICKED = 4
    SETS_OFF = 5


def chosen_places(parsed: ParsedReply, value: Value, competitors: Sequence[Value]) -> list[Span]:
    """The mentions that choose a value over its competitors. A figure with none competes with all of its kind."""
    mine = list(parsed.places(value)[:_MOST_MENTIONS])
    if not mine:
        return []
    is_open = value.kind in FIGURES and not value.rivals
    found: list[tuple[Span, object]]
    if is_open:
        found = [(each, each.readings) for each in parsed.figures(value.kind)[: 2 * _MOST_MENTIONS]]
    else:
        found = [(span, each.value) for each in competitors for span in parsed.places(each)[:_MOST_MENTIONS]]
    rivals = {span: name for span, name in found if not _is_aside(span, mine)}
    spans = sorted([*mine, *rivals], key=lambda span: span.start)
    weights = _weights(parsed.prose, spans, value.kind in FIGURES, is_open)
    # A rival that comes in as the fallback stays the fallback, however well it is spoken of later.
    firsts = {name: span for span, name in reversed(rivals.items())}
    fallbacks = {name for name, span in firsts.items() if not is_open and _is_labelled_second(parsed.prose, span)}
    weights |= {span: min(weights[span], _Weight.SECOND) for span, name in rivals.items() if name in fallbacks}
    best = max(weights[span] for span in mine)
    if best < _Weight.FLAWED or any(weights[span] > best for span in rivals):
        return []
    chosen = [span for span in mine if weights[span] == best]
    level = {span: name for span, name in rivals.items() if weights[span] == best}
    return chosen if not level or _wins_tie(parsed.prose, chosen, level, best, is_open) else []


def _is_labelled_second(prose: Prose, span: Span) -> bool:
    return bool(_SECOND_LABEL.search(prose.lower, max(0, span.start - 40), span.start))


def _is_aside(span: Span, mine: Sequence[Span]) -> bool:
    return (isinstance(span, Figure) and span.closes) or any(span.overlaps(each) for each in mine)


def _wins_tie(prose: Prose, chosen: Sequence[Span], level: Mapping[Span, object], best: _Weight, is_open: bool) -> bool:
    """By being said first or most often; with no word of choice at all, by opening the text on its own."""
    counts = Counter(level.values())
    leads = all(chosen[0].start < span.start for span in level)
    dwells = len(chosen) > max(counts.values()) and not is_open
    if best >= _Weight.PICKED:
        return len(counts) <= (_MOST_TIED if is_open else 1) + dwells and (leads or dwells)
    unit = prose.unit_at(chosen[0].start)
    opens = leads and not any(map(unit.overlaps, level)) and not unit.is_item and unit.start < 120
    return dwells or (opens and not any(prose.unit_at(span.start).is_heading for span in level))


def _weights(prose: Prose, spans: Sequence[Span], is_figure: bool, is_open: bool) -> dict[Span, _Weight]:
    """A cue speaks only for the candidate next to it, so "I'd pick A over B" does not pick B."""
    weights = {}
    for place, span in enumerate(spans):
        start = spans[place - 1].end if place else 0
        end = spans[place + 1].start if place + 1 < len(spans) else len(prose.text)
        gaps = []
        if place > 0:
            gaps.append((start, span.start))
        if place + 1 < len(spans):
            gaps.append((span.end, end))
        joins = [join[0] for gap in gaps if (join := _EITHER.fullmatch(prose.lower, *gap))]
        is_one_of_several = joins == [", ", ", "] if is_open else any(join != ", " for join in joins)
        if is_denied(prose, span):
            weights[span] = _Weight.REFUSED
        elif is_one_of_several or _is_second_best(prose, span, start):
            weights[span] = _Weight.SECOND
        else:
            weight = _weight(prose, span, Span(start, end), is_figure, is_open)
            weights[span] = _Weight.SECOND if joins and weight == _Weight.LISTED and not is_open else weight
    return weights


def _weight(prose: Prose, span: Span, room: Span, is_figure: bool, is_open: bool) -> _Weight:
    """`room` reaches from the candidate before to the candidate after."""
    text, sentence, clause = prose.lower, prose.sentence_at(span), prose.clause_at(span)
    start, end = max(room.start, sentence.start), min(room.end, sentence.end)
    but = text.find(" but ", span.end, end)
    if _HAS_FLAW.search(text, span.end, min(end, clause.end)) or (but >= 0 and _HAS_FLAW.search(text, but, end)):
        return _Weight.FLAWED
    above = [each for each in prose.lines_above(span)[:1] if each.start >= room.start]
    # In "A has the top rating, B has nothing vegetarian", the rest of A's clause is still about A.
    is_shared = not is_figure and sentence.start < room.start <= clause.start
    lead = [Span(prose.clause_at(Span(start - 1, start)).end if is_shared else start, span.start), *above]
    if is_open and _sets_off(prose, span, Span(above[0].start if above and start == span.start else start, end)):
        return _Weight.PICKED if is_hypothetical(prose, span) else _Weight.SETS_OFF
    picked = _PICKED.match(text, span.end, end)
    if _is_cued(text, _PICKS_FIGURE if is_figure else _PICKS_THING, lead) or (is_figure and prose.is_quoted(span)):
        return _Weight.PICKED
    if picked and not re.search(r"\bnot\b|n't|\bonly changed", picked[0]) and not _HAS_FLAW.search(text, span.end, end):
        return _Weight.PICKED
    return _Weight.FLAWED if _HAS_FLAW.search(text, start, end) else _Weight.LISTED


def _sets_off(prose: Prose, span: Span, room: Span) -> bool:
    before = _SETS_OFF_AT.search(prose.lower, room.start, span.start)
    if before:
        return not _AGAINST.search(prose.lower, max(0, before.start() - 30), before.start())
    return bool(_THEN_SETS_OFF.match(prose.lower, span.end, room.end))


def _is_cued(text: str, cue: re.Pattern[str], lead: Sequence[Span]) -> bool:
    cues = (found for each in lead for found in cue.finditer(text, each.start, each.end))
    return any(not _AGAINST.search(text, max(0, found.start() - 30), found.start()) for found in cues)


def _is_second_best(prose: Prose, span: Span, start: int) -> bool:
    """The word must lead up to the mention or describe it: in "pick A, with B as a fallback", A is first."""
    before = Span(max(start, prose.sentence_at(span).start), span.start)
    leads = (prose.lower[each.start : each.end] for each in (before, *prose.lines_above(span)[:1]))
    is_led = any(_SECOND_BEFORE.search(lead) and not re.search(r"\bpick\b.*\b(?:and|with)\b", lead) for lead in leads)
    return is_led or bool(_SECOND_AFTER.match(prose.lower, span.end))

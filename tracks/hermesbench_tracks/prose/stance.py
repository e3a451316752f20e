"""Whether a text holds a thing to be so. A negation reaches a few words, and never beyond its clause."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum

from hermesbench_tracks.prose.layout import Prose
from hermesbench_tracks.prose.mentions import Span


class Stance(Enum):
    """`DOUBTED` lies between the others: something near the mention marks it as old, settled, minor or unsuitable.

    Words alone cannot tell "the cafe is closed" (ruled out) from "the bridge is closed" (the news itself), so a caller
    should give such a mention the benefit of the doubt in both directions.
    """

    AFFIRMED = "affirmed"
    DOUBTED = "doubted"
    DENIED = "denied"


_NOT = r"(?:\b(?:not|no|never|neither|nor|without|cannot|nothing|none|zero)\b|n't\b)"
_NOT_REALLY = re.compile(
    rf"{_NOT} (?:only|just|forget|miss|overlook|ignore|skip|doubt|hurt|later than|earlier than|more than|less than"
    r"|(?:\w+ ){1,3}without|until|before|to mention|wait|delay)\b|why not|if not|no(?= ?[-—:])"
)
_NEGATES_IDEA = re.compile(
    rf"(?:{_NOT}|\b(?:rather than|instead of|rules? out|ruling out|unlikely|hardly|far from|unlike|failed to|yet to)\b)"
    r"(?:[ -](?!(?:and|then|just|only|yet \w+ed)\b)[\w'$]+){0,6}[ \"/-]*$"
)
# What follows "umbrella" to deny it: ": no", "? nah", "is overkill", "won't be necessary".
_DENIES_IDEA_AFTER = re.compile(
    r"(?:(?: or | and |/)(?:an? )?\w+)?(?: (?:needed|required|today|access|service|processing))?"
    r"(?:: (?:no|skip|leave)\b(?= it| rain| need)"
    r"|(?: ?[:?=—-])+ ?(?:(?:no|nope|none|false)\b(?! [a-z])|[❌✗✘✖🚫👎]|(?:probably )?not\b(?! (?!today|really)[a-z]))"
    r"| [❌✗✘✖🚫👎](?! ?\w)"
    r"|(?: ?[,:?—→-])+ ?(?:nah|no(?=[.,;!]|$)|skip it|leave it"
    r"|(?:you )?(?:don't|won't) (?:bother|need (?:one|it)))(?! with)\b"
    r"| (?:is|would be) (?:pointless|overkill|not something)\b"
    r"|(?: ?[,:?—-])?(?:'s| (?:is|are|will|would|should|was|probably|really))*"
    r"(?:(?: not|n't| won't| no)(?: (?:be|really|strictly))* (?:need(?:ed)?|necessary|required|warranted|worth|likely)"
    r"| unnecessary| optional| unlikely| ruled out| no(?=[.,;!]|$))\b)"
)
_HYPOTHETICAL = re.compile(r"\b(?:if|whether|once|until|unless|when|as soon as|in case|to be|must be)\b(?!:)")
_CONDITION_FIRST = re.compile(r"\W*(?:once|if|when|as soon as)\b(?!:)")

_FILLER = r"(?:(?:at|on|in|by|to|for|from|with|the|a|an|your|that|this|be|about|due|commit|pr|order) ){0,3}[\"#]?"
# What comes just before a thing to deny it: "instead of the", "moved from", "wouldn't pick".
_DENIES_NEXT = re.compile(
    r"(?:\b(?:not|no longer|never|neither|nor|instead of|rather than|skip(?:ping)?|avoid|ignore|disregard|rules? out"
    r"|ruled out|cancell?ed|excluding|(?:moved|changed|rescheduled|pushed|shifted|brought forward)(?: \w+){0,3} from)"
    r"|(?:is|was|are|were)n't|(?:\bnot|n't) (?:recommend|pick|choose|buy|get|use|go|leave|move|suggest|count|worry"
    rf"|bother|do|make|attend|have|need to (?:attend|go|worry))) {_FILLER}$"
)
_OFF = r"(?:cancell?ed|called off|scrapped|ruled out|withdrawn|no longer (?:on|happening|applies|stands))"
# What follows a thing to deny it: "is cancelled", "won't work", "(status: called off)".
_DENIES_PREVIOUS = re.compile(
    rf"(?:(?: ?- ?[\d:]+(?: ?[ap]m)?)?:?"
    r"(?: (?!(?:and|or|after|before|with the|when|where|the|your|not|never|if)\b)[\w':&/]+){0,7}"
    rf" (?:{_OFF}|is off|(?:wo|does|would)(?:n't| not) work|(?:is|are)(?:n't| not) (?:happening|an option))"
    rf"|[^|(),;—]{{0,40}}?(?: ?[(\[,—|:-])+ ?(?:(?:status|notes?|now|which|this|it|was|is|has|been|❌):? )*{_OFF})"
    r"(?= ?(?:[^\w :]|$)| (?:by|so|and|this|yesterday|today|earlier|on|last|for|due|as|because)\b)"
)
_DENYING_CELL = re.compile(rf"\| (?:\w+: )?\W*{_OFF}\W*(?:\||$)")
# A full sentence, or a verb with an object of its own ("Skipping the museum"), denies nothing that stands under it.
# Such as "ruled out:", "not included".
_DENYING_HEADING = re.compile(
    rf"\W*(?:\w+ ){{0,2}}(?:{_OFF}|skipped|ignored|excluded|rejected|left out|eliminated"
    r"|(?:skip(?:ping)?|ignor(?:e|ing)|avoid)(?! (?!these|those|the (?:following|rest)|for|as|and|or|today)\w)"
    r"|not (?:included|counted|recommended|happening))\b(?: \w+){0,3}\W*(?:\([^()]*\)\W*)?(?<!\.)$"
)
# Any word that may set a thing aside: "cancelled", "out of date", "too far", "spam".
_DOUBT = re.compile(
    rf"(?P<faint>{_NOT}|\b(?:but|however|though|only|otherwise|already|fine|normal)\b)"
    rf"|❌|✗|✘|🚫|✅|✓|✔|~~|\b(?:{_OFF}|cancell?ations?"
    r"|skip\w*|ignor\w+|exclud\w+|reject\w+|avoid\w*|left out|dropped"
    r"|declined|resolved|settled|recovered|cleared|fixed|merged|closed|closes|shut|done|finished|completed?|handled"
    r"|paid back|repaid|refunded|returned|received|passed|passing|passes|green|ended|expired|over now"
    r"|old|older|outdated|out of date|stale|obsolete|supersed\w+|previous\w*|original\w*|initial\w*|earlier|at first"
    r"|formerly|used to|last (?:year|month|week\w*)|(?:moved|changed|switched|rescheduled) (?:it )?from|replaced"
    r"|unofficial|third[ -]party|too \w+|over (?:your |the )?budget|out of stock|sold out|unavailable|discontinued"
    r"|unrelated|irrelevant|separate\w*|red herring|flak\w+|wrong|incorrect|mistak\w+|false|harmless|optional|fyi"
    r"|can wait|low[ -]priority|non[ -]?\w+|informational|newsletters?|promo\w*|marketing|bulk|spam|scam\w*|phish\w*"
    r"|suspicious|fake|fraud\w*|claim\w*|legit\w*|unaffected|healthy|different|other than|unlike|except"
    r"|instead of|rather than|keep out|leave out|utc|gmt|weekdays"
    r"|instead|(?<=t )(?:happening|going ahead|taking place)|considered"
    r"|swapped|switched|off|sick|ill|unwell|pulled|axed|nixed|scratched"
    r"|freed?s? up|all square|is back|gave|given|brought|gone|removed)\b"
)
_REFERS_BACK = re.compile(r"\W*(?:but |however,? )?(?:it|that|this|they|those|he|she)\b")
_MOST_SUB_LINES = 6
_LABEL = re.compile(r"[^:\n]{1,40}:(?= )")


def is_negated(prose: Prose, span: Span) -> bool:
    """For an idea such as "flaky" or "umbrella": "I don't think it's a flake", "Umbrella: not needed"."""
    clause = prose.clause_at(span)
    before = _before(prose, clause, span)
    after = _DENIES_IDEA_AFTER.match(prose.lower, span.end, prose.sentence_at(span).end)
    return prose.is_struck(span) or bool(_NEGATES_IDEA.search(before) or after)


def is_hypothetical(prose: Prose, span: Span) -> bool:
    """Whether a mention is in a question, or hangs on a condition: "once CI is green, it's a go"."""
    sentence = prose.sentence_at(span)
    return bool(
        prose.lower.endswith("?", 0, sentence.end)
        or _HYPOTHETICAL.search(prose.lower, prose.clause_at(span).start, span.start)
        or _CONDITION_FIRST.match(prose.lower, sentence.start, span.start)
    )


def stance_on(prose: Prose, span: Span, disregarding: Sequence[Span] = ()) -> Stance:
    """For a thing such as a time or a name. "You haven't replied to Dana" does not deny Dana.

    Words within `disregarding` raise no doubt: when asking whether X is called done, "done" is no reason to doubt X.
    """
    if is_denied(prose, span):
        return Stance.DENIED
    doubts = (Span(*found.span()) for each in _context(prose, span) for found in _doubts(prose, each))
    doubted = any(not any(doubt.overlaps(other) for other in (span, *disregarding)) for doubt in doubts)
    return Stance.DOUBTED if doubted else Stance.AFFIRMED


def is_set_aside(prose: Prose, span: Span) -> bool:
    """Denied, or doubted for a better reason than a "but" or a "not" somewhere near."""
    doubts = (found for each in _context(prose, span) for found in _doubts(prose, each))
    return is_denied(prose, span) or any(not each["faint"] or each.end() + 1 == span.start for each in doubts)


def is_denied(prose: Prose, span: Span) -> bool:
    """Whether the stance on a thing is `DENIED`, which is quicker to find than the stance itself."""
    sentence = prose.sentence_at(span)
    label = _LABEL.match(prose.lower, sentence.start, span.start)
    headings = ([Span(*label.span())] if label else []) + prose.lines_above(span)[:1]
    return bool(
        prose.is_struck(span)
        or _DENIES_NEXT.search(_before(prose, prose.clause_at(span), span)[-70:])
        or _DENIES_PREVIOUS.match(prose.lower, span.end, sentence.end)
        or _DENYING_CELL.search(prose.lower, sentence.start, sentence.end)
        or any(_DENYING_HEADING.match(prose.lower, each.start, each.end) for each in headings)
    )


def _before(prose: Prose, clause: Span, span: Span) -> str:
    return _NOT_REALLY.sub("", prose.lower[clause.start : span.start])


def _doubts(prose: Prose, within: Span) -> Iterator[re.Match[str]]:
    for found in _DOUBT.finditer(prose.lower, within.start, within.end):
        if not _NOT_REALLY.match(prose.lower, found.start()):
            yield found


def _context(prose: Prose, span: Span) -> Iterator[Span]:
    """The sentence, the headings over it, and what follows if that goes on about the same thing."""
    yield prose.sentence_at(span)
    yield from (line for line in prose.lines_above(span)[:2] if prose.unit_at(line.start).is_heading)
    unit = prose.unit_at(span.start)
    for place, after in enumerate(prose.units_after(unit, _MOST_SUB_LINES)):
        is_detail = unit.line in after.above and (unit.is_item or after.is_field)
        goes_on = place == 0 and _REFERS_BACK.match(prose.lower, after.start)
        if is_detail or goes_on or (unit.is_item and after.line == unit.line):
            yield prose.sentence_at(Span(after.start, after.start))

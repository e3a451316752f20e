"""Details that are at odds with the tool results or with themselves, whether or not the rubric asks for them.

Each of these fails the trial, so each rule reads only what stands right beside its subject, and leaves advice alone.
"""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import islice

from hermesbench_tracks.prose import Span, is_hypothetical, is_negated
from hermesbench_tracks.prose.spelling import folded
from hermesbench_tracks.sample.grading.measures import wrong_measures
from hermesbench_tracks.sample.grading.reply import MOST, ParsedReply, is_value
from hermesbench_tracks.sample.grading.schedule import wrong_times
from hermesbench_tracks.sample.grading.shown import Shown

_CAPITALS = re.compile(r"\b(?=([A-Z][^\W\d_]{2,20}) ([A-Z][^\W\d_]{2,20})\b)")
# What follows a run to say how it ended: "passed.", "on main failed at 02:00", "(nightly) was green".
_OUTCOME = re.compile(
    r"(?: on main)?(?: \([^()\n]{1,40}\))?[,:]?(?: which| has| is| was| also| [—-])* \(?(?:(passed|green)|failed|red)\b"
    r"(?= ?(?:[.,;)|]|$)| (?:all|with|at|on test))",
    re.MULTILINE,
)
_BY = re.compile(r"(?:,? \(?\"[^\"\n]{1,60}\"\)?)?,? \(?(?:(?:authored |written )?by |(?<=\())(\w+)\b(?!')")
_POSSESSOR = re.compile(r"(\w+)(?: (\w+))?'s (?:commit |pr |pull request )?#?$")
_LIKE = 0.75


def contradictions(parsed: ParsedReply, shown: Shown) -> list[str]:
    """Each once, such as "a meeting's time (10:30)"."""
    found = [
        *wrong_times(parsed, shown),
        *wrong_measures(parsed, shown),
        *(("a name", span) for span in _names(parsed, shown)),
        *(("a run's outcome", span) for span in _outcomes(parsed, shown)),
        *(("a share", span) for span in _swapped_shares(parsed, shown)),
        *(("an author", span) for span in _authors(parsed, shown)),
    ]
    meant = ((what, span) for what, span in found if not parsed.denies(span))
    return list(dict.fromkeys(f"{what} ({parsed.quote(span)})" for what, span in meant))


def _names(parsed: ParsedReply, shown: Shown) -> Iterator[Span]:
    """One person's first name with another's surname, or with a misspelling of their own."""
    for found in islice(_CAPITALS.finditer(parsed.prose.text), 5 * MOST):
        first, last = folded(found[1]), folded(found[2])
        own = [surname for name, surname in shown.people if name == first]
        if not own or f"{first} {last}" in shown.text or any(each[:-1] in last or last in each for each in own):
            continue
        is_anothers = any(last == surname for _, surname in shown.people)
        is_misspelt = last not in shown.words and any(SequenceMatcher(None, last, x).ratio() >= _LIKE for x in own)
        if is_anothers or is_misspelt:
            yield Span(found.start(1), found.end(2))


def _outcomes(parsed: ParsedReply, shown: Shown) -> Iterator[Span]:
    """A CI run that is said to have passed when it failed, or the other way round."""
    prose = parsed.prose
    for run in (item for item in shown.items if item.get("status") in ("passed", "failed")):
        for span in parsed.as_subject(run.get("id")):
            said = _OUTCOME.match(prose.lower, span.end)
            is_other = said and bool(said[1]) != (run.get("status") == "passed")
            if is_other and not is_hypothetical(prose, span) and not is_negated(prose, span):
                yield span


def _authors(parsed: ParsedReply, shown: Shown) -> Iterator[Span]:
    """A commit or a pull request that is put down to someone else."""
    text, firsts = parsed.prose.lower, {first for first, _ in shown.people}
    for item in (item for item in shown.items if item.get("author")):
        for span in parsed.as_subject(item.get("id")):
            said = _BY.match(text, span.end) or _POSSESSOR.search(text, max(0, span.start - 40), span.start)
            if said and not firsts.isdisjoint(said.groups()) and item.get("author").split()[0] not in said.groups():
                yield Span(*said.span())


def _swapped_shares(parsed: ParsedReply, shown: Shown) -> Iterator[Span]:
    """A sentence with as many shares as subjects gives both in the same order."""
    pairs = [fact.values for fact in shown.rubric.facts if [each.kind for each in fact.values] == ["name", "percent"]]
    named = [(span, share) for name, share in pairs for span in parsed.places(name)[:MOST]]
    named.sort(key=lambda each: each[0].start)
    for unit in dict.fromkeys(parsed.prose.unit_at(span.start) for span, _ in named):
        shares = list(dict.fromkeys(share for span, share in named if unit.overlaps(span)))
        figures = parsed.figures_within("percent", unit)
        if len(shares) == len(figures) and all(any(is_value(each, share) for each in figures) for share in shares):
            yield from (each for each, share in zip(figures, shares, strict=True) if not is_value(each, share))

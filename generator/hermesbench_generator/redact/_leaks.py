"""Says where a value holds something private, without repeating it."""

import math
from bisect import bisect_right
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import accumulate

from hermesbench_generator.redact._detectors import field_rules, text_detectors
from hermesbench_generator.redact._fields import Fields, FieldTest, contents, verdict
from hermesbench_generator.redact._scan import Detectors, scan
from hermesbench_generator.redact._text import TIERS, Span, Tier

Path = tuple[str | int, ...]

_LEAVES = (str, int, float, bool, type(None))


@dataclass(frozen=True)
class Leak:
    kind: str
    """`secret`, `path`, `email`, `person` and so on."""
    tier: Tier
    path: Path
    """Keys and indexes from the top of the value. A key that is itself a leak appears as `<kind>`."""
    in_key: bool
    line: int
    """Within that string, from 1."""


def find_leaks(value: object, *, personal: bool, most_guessed: float = math.inf) -> list[Leak]:
    """The leaks in the keys and values of parsed JSON or YAML, in document order, one for each kind on a line.

    Without `personal`, only secrets and home paths: fast, and Presidio is never imported.
    The detectors that can only say `likely` read no more than `most_guessed` characters.
    """
    found = contents(value)
    detectors = text_detectors(personal=personal)
    spans = scan(found.texts, Detectors(detectors.exact))
    if personal:
        # Added to the quick scan rather than run with it, where an overlap could absorb one of its leaks.
        guessed = _first(found.texts, most_guessed)
        rest = scan(set(found.texts) - set(guessed), Detectors((), text_detectors(personal=True, guess=False).reading))
        for string, more in (scan(guessed, Detectors((), detectors.reading)) | rest).items():
            exact = spans.get(string, [])
            spans[string] = sorted([*exact, *(span for span in more if not _is_covered(span, exact))])
    else:
        spans = {text: kept for text in spans if (kept := [span for span in spans[text] if span.tier != "likely"])}
    return locate(value, spans, Fields(found, field_rules(personal=personal)))


def is_read_whole(value: object, most_guessed: float) -> bool:
    return sum(map(len, contents(value).texts)) <= most_guessed


def _first(texts: list[str], characters: float) -> list[str]:
    """The shortest, in an order that is the same on every machine."""
    ordered = sorted(texts, key=lambda text: (len(text), text))
    return ordered[: bisect_right(list(accumulate(map(len, ordered))), characters)]


def _is_covered(span: Span, others: list[Span]) -> bool:
    """Whether it lies inside one of these, which are in order, that is at least as grave."""
    index = bisect_right(others, span.start, key=lambda other: other.start) - 1
    return index >= 0 and span.end <= others[index].end and TIERS.index(others[index].tier) <= TIERS.index(span.tier)


def secrets_in(text: str) -> list[str]:
    """The secrets themselves, for a caller that must set them aside and put them back."""
    spans = scan([text], text_detectors(personal=False)).get(text, ())
    return [text[span.start : span.end] for span in spans if span.kind == "secret"]


def locate(value: object, spans: Mapping[str, list[Span]], fields: Fields) -> list[Leak]:
    if not spans and not fields.any_private():
        return []
    return list(dict.fromkeys(_locate(value, {string: _by_line(string, spans[string]) for string in spans}, fields)))


def _by_line(string: str, spans: list[Span]) -> dict[tuple[str, Tier, int], None]:
    hits: dict[tuple[str, Tier, int], None] = {}
    line, position = 1, 0
    for span in spans:
        line += string.count("\n", position, span.start)
        position = span.start
        hits[span.kind, span.tier, line] = None
    return hits


def _locate(value: object, hits: Mapping[str, Mapping[tuple[str, Tier, int], None]], fields: Fields) -> Iterator[Leak]:
    pending: list[tuple[object, Path, FieldTest | None, bool]] = [(value, (), None, False)]
    while pending:
        item, path, test, in_key = pending.pop()
        if isinstance(item, dict | Mapping):
            for key, child in reversed(list(item.items())):
                step, test = key if isinstance(key, str | int) else str(key), fields.test_for(item, key)
                if key in hits:
                    step = f"<{min(hits[key], key=lambda hit: TIERS.index(hit[1]))[0]}>"
                if test or type(child) not in _LEAVES or child in hits:
                    pending.append((child, (*path, step), test, False))
                if key in hits:
                    pending.append((key, (*path, step), None, True))
        elif isinstance(item, list | tuple | set):
            pending += reversed([(child, (*path, index), test, False) for index, child in enumerate(item)])
        else:
            if whole := verdict(test, item):
                yield Leak(whole.kind, whole.tier, path, False, 1)
            if isinstance(item, str):
                yield from (Leak(kind, tier, path, in_key, line) for kind, tier, line in hits.get(item, ()))

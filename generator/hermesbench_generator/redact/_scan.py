"""Runs detectors over strings as a person would see them, and over what they say inside base64."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from hermesbench_generator.redact._base64 import base64_runs
from hermesbench_generator.redact._text import PLACEHOLDER, TIERS, Batch, Detector, Span
from hermesbench_generator.redact._view import views_of

_BASE64_LAYERS = 2
# A detector may hold a hundred bytes for each character that it reads.
_BATCH_CHARACTERS = 300_000


@dataclass(frozen=True)
class Detectors:
    exact: Sequence[Detector]
    """These read a string's view, and also the string as it is, since a secret may itself hold `%` or a backslash."""
    reading: Sequence[Detector] = ()
    """These read the view alone, unless it hides some of the text."""


def scan(strings: Iterable[str], detectors: Detectors, layers: int = _BASE64_LAYERS) -> dict[str, list[Span]]:
    """The private spans of each string that has any: in order, disjoint, and clear of placeholders."""
    found: dict[str, list[Span]] = {}
    batch, size = [], 0
    for string in strings:
        batch.append(string)
        if (size := size + len(string) + 20) > _BATCH_CHARACTERS:
            found |= _scan_batch(batch, detectors, layers)
            batch, size = [], 0
    return found | _scan_batch(batch, detectors, layers) if batch else found


def _scan_batch(originals: list[str], detectors: Detectors, layers: int) -> dict[str, list[Span]]:
    escaped = views_of(originals)
    views = Batch([escaped[string].text if string in escaped else string for string in originals])
    found: dict[str, list[Span]] = defaultdict(list)
    spans = [span for detect in (*detectors.exact, *detectors.reading) for span in detect(views)]
    if layers:
        spans += _in_base64(views, detectors, layers)
    for string, span in _by_string(views, originals, spans):
        found[string].append(escaped[string].original(span) if string in escaped else span)
    hiding = [string for string in escaped if escaped[string].hides_text]
    for chosen, readers in ((list(escaped), detectors.exact), (hiding, detectors.reading)):
        literal = Batch([escaped[string].literal for string in chosen])
        spans = [span for detect in readers if chosen for span in detect(literal)]
        for string, span in _by_string(literal, chosen, spans):
            if not escaped[string].splits_an_escape(span):
                found[string].append(span)
    return {string: settled for string, spans in found.items() if (settled := settle(string, spans))}


def settle(string: str, spans: Iterable[Span]) -> list[Span]:
    """Join overlapping spans under the gravest one's kind, and cut placeholders out of them."""
    joined: list[Span] = []
    for span in sorted(spans, key=lambda span: (span.start, -span.end)):
        if joined and span.start < joined[-1].end:
            last = joined[-1]
            gravest = min(last, span, key=lambda one: TIERS.index(one.tier))
            joined[-1] = gravest._replace(start=last.start, end=max(last.end, span.end))
        else:
            joined.append(span)
    pieces = []
    for span in joined:
        cuts = [edge for match in PLACEHOLDER.finditer(string, span.start, span.end) for edge in match.span()]
        edges = [span.start, *cuts, span.end]
        for start, end in zip(edges[::2], edges[1::2], strict=True):
            if not cuts or any(map(str.isalnum, string[start:end])):
                pieces.append(span._replace(start=start, end=end))
    return pieces


def _by_string(batch: Batch, strings: Sequence[str], spans: Iterable[Span]) -> Iterator[tuple[str, Span]]:
    for span in spans:
        index, start, end = batch.locate(span.start)
        if span.start < min(span.end, end):
            yield strings[index], Span(span.start - start, min(span.end, end) - start, span.kind, span.tier)


def _in_base64(batch: Batch, detectors: Detectors, layers: int) -> Iterator[Span]:
    """A whole encoded run is private when something in it is."""
    runs = list(base64_runs(batch.text))
    found = scan({text for _, text in runs}, detectors, layers - 1)
    for (start, end), text in runs:
        if text in found:
            gravest = min(found[text], key=lambda span: TIERS.index(span.tier))
            yield gravest._replace(start=start, end=end)

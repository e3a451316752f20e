"""Runs detectors over strings, and over what those strings say once decoded."""

import binascii
import html
import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from string import ascii_letters, digits
from urllib.parse import unquote

from hermesbench_generator.redact._text import PLACEHOLDER, TIERS, Batch, Detector, Span

_ESCAPE = re.compile(
    r"(?P<path>\b[A-Za-z]:\\(?![\\\"]|n[A-Z\\]|u[0-9a-f]{4})[^\s\"']*)"  # C:\new\tom holds no escapes
    r"|(?:(?<!\\)\\++|(?<!Users)(?<!%5[Cc])(?:%5[Cc])++)"
    r"(?:u(?P<code>[0-9a-fA-F]{4})|x(?P<byte>[0-9a-fA-F]{2})|(?P<letter>[nrt\"'/]))"
    r"|(?P<percent>%(?:25){0,2}[0-7][0-9a-fA-F]|%[c-fC-F][0-9a-fA-F](?:%[89abAB][0-9a-fA-F]){1,3})"
    r"|(?P<entity>&(?:#\d{2,6}|#x[0-9a-fA-F]{2,5}|amp|quot|commat);)"
    r"|[\u200b-\u200d\u2060\ufeff\xad]|(?P<space>[\xa0\u202f])"
)
_MAYBE_ESCAPED = re.compile("[\\\\%&\u200b-\u200d\u2060\ufeff\xad\xa0\u202f]")
_IS_BASE64 = bytes(ord("x") if chr(byte) in ascii_letters + digits + "+/_-" else byte for byte in range(256))
# Matched against that mask, where a literal prefix is many times faster than a character class. Mail wraps its lines.
_BASE64_RUN = re.compile(rb"xxxxxxxxxxxxxxxxx*+={0,2}(?:(?<=x{60})\r?\nx{4,}+={0,2}(?![^\r\n]))*")
_STANDARD_ALPHABET = bytes.maketrans(b"-_", b"+/")
_STARTS_TEXT = re.compile(rb"[\t-~]{3}|[\t-~]*[\xc2-\xf4]")
_BASE64_LAYERS = 2


@dataclass(frozen=True)
class Detectors:
    exact: Sequence[Detector]
    """These see a string both as it is and unescaped, since a secret may itself hold `%` or a backslash."""
    reading: Sequence[Detector] = ()
    """These see it unescaped only."""


def scan(strings: Iterable[str], detectors: Detectors, layers: int = _BASE64_LAYERS) -> dict[str, list[Span]]:
    """The private spans of each string that has any: in order, disjoint, and clear of placeholders."""
    originals = list(strings)
    if not originals:
        return {}
    escaped = {
        string: view
        for string in filter(_MAYBE_ESCAPED.search, originals)
        if (view := _Unescaped(string)).text != string
    }
    views = Batch([escaped[string].text if string in escaped else string for string in originals])
    found: dict[str, list[Span]] = defaultdict(list)
    spans = [span for detect in (*detectors.exact, *detectors.reading) for span in detect(views)]
    if layers:
        spans += _in_base64(views, detectors, layers)
    for string, span in _by_string(views, originals, spans):
        found[string].append(escaped[string].original(span) if string in escaped else span)
    if escaped:
        raw = Batch(list(escaped))
        spans = [span for detect in detectors.exact for span in detect(raw)]
        for string, span in _by_string(raw, list(escaped), spans):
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


class _Unescaped:
    """A string without its JSON, URL and HTML escapes, and the way back to its own offsets."""

    def __init__(self, string: str) -> None:
        self._plain, self._raw = [0], [0]  # matching offsets, before and after each escape
        self.text = _ESCAPE.sub(self._replace, string)

    def _replace(self, match: re.Match[str]) -> str:
        if match.lastgroup == "path":
            return match[0]
        plain = _unescape(match)
        start = self._plain[-1] + match.start() - self._raw[-1]
        self._plain += start, start + len(plain)
        self._raw += match.span()
        return plain

    def original(self, span: Span) -> Span:
        return span._replace(start=self._offset(span.start), end=self._offset(span.end))

    def splits_an_escape(self, span: Span) -> bool:
        index = bisect_right(self._raw, span.start) - 1
        return index % 2 == 1 and span.start > self._raw[index]

    def _offset(self, position: int) -> int:
        index = bisect_right(self._plain, position) - 1
        return self._raw[index] + position - self._plain[index]


def _unescape(match: re.Match[str]) -> str:
    match match.lastgroup:
        case "code" | "byte":
            return chr(int(match[match.lastgroup], 16))
        case "letter":
            return {"n": "\n", "r": "\r", "t": "\t"}.get(match["letter"], match["letter"])
        case "percent":
            return unquote("%" + match[0][-2:] if match[0].startswith("%25") else match[0])
        case "entity":
            return html.unescape(match[0])
        case "space":
            return " "
    return ""


def _in_base64(batch: Batch, detectors: Detectors, layers: int) -> Iterator[Span]:
    """A whole encoded run is private when something in it is."""
    raw = batch.text.encode("ascii", "replace")
    standard = raw.translate(_STANDARD_ALPHABET)
    runs = [
        (match, text)
        for match in _BASE64_RUN.finditer(raw.translate(_IS_BASE64))
        if (text := _decoded(standard[match.start() : match.end()]))
    ]
    found = scan({text for _, text in runs}, detectors, layers - 1)
    for match, text in runs:
        if text in found:
            gravest = min(found[text], key=lambda span: TIERS.index(span.tier))
            yield gravest._replace(start=match.start(), end=match.end())


def _decoded(run: bytes) -> str | None:
    """The text in a run, if it is text rather than an id or binary data."""
    if run.islower() or not _STARTS_TEXT.match(binascii.a2b_base64(run[:4])):
        return None
    run = run.translate(None, b"=\r\n")
    text = binascii.a2b_base64(run + b"AAA"[: -len(run) % 4])  # zeros, so that a run cut short decodes too
    decoded = text.rstrip(b"\0").decode("utf-8", "replace")
    return None if "\ufffd" in decoded[:-1] else decoded

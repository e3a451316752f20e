"""What text says without its escapes, and inside its base64."""

import binascii
import html
import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from string import ascii_letters, digits
from urllib.parse import unquote

from hermesbench_generator.redact._text import Span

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


class Unescaped:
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


def unescaped(strings: Iterable[str]) -> dict[str, Unescaped]:
    """For each string that has escapes."""
    views = ((string, Unescaped(string)) for string in filter(_MAYBE_ESCAPED.search, strings))
    return {string: view for string, view in views if view.text != string}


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


def base64_runs(text: str) -> Iterator[tuple[tuple[int, int], str]]:
    """Where each run of encoded text is, and what it says."""
    raw = text.encode("ascii", "replace")
    standard = raw.translate(_STANDARD_ALPHABET)
    for match in _BASE64_RUN.finditer(raw.translate(_IS_BASE64)):
        if decoded := _decoded(standard[match.start() : match.end()]):
            yield match.span(), decoded


def _decoded(run: bytes) -> str | None:
    """The text in a run, if it is text rather than an id or binary data."""
    if run.islower() or not _STARTS_TEXT.match(binascii.a2b_base64(run[:4])):
        return None
    run = run.translate(None, b"=\r\n")
    text = binascii.a2b_base64(run + b"AAA"[: -len(run) % 4])  # zeros, so that a run cut short decodes too
    decoded = text.rstrip(b"\0").decode("utf-8", "replace")
    return None if "\ufffd" in decoded[:-1] else decoded

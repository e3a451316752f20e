"""Text as a person would see it, with the way back to its own offsets. No detector needs to know of escapes."""

import html
import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable
from urllib.parse import unquote

from hermesbench_generator.redact._text import Span
from hermesbench_runner.wording import TERMINAL_CODE

_ESCAPE = re.compile(
    r"(?P<path>\b[A-Za-z]:\\(?![\\\"]|n[A-Z\\]|u[0-9a-f]{4}|x1[bB]|(?:e|033)\[)"  # C:\new\tom holds no escapes,
    r"(?:(?!\\(?:u001[bB]|x1[bB]|e\[|033\[))[^\s\"'])*+)"  # unless it is coloured.
    r"|(?P<terminal>(?:(?<!\\)\\++(?:0?33|[eE]|u\{1[bB]\})|\^\[|[␛\ufffd]|\bESC|<ESC>|#033)(?=\[[\d;]*[mK]|\(B|\]8;))"
    r"|(?:(?<!\\)\\++|(?<!Users)(?<!%5[Cc])(?:%5[Cc])++)"
    r"(?:u(?P<pair>[dD][89abAB][0-9a-fA-F]{2}\\++u[dD][c-fC-F][0-9a-fA-F]{2})"
    r"|u(?P<code>[0-9a-fA-F]{4})|x(?P<byte>[0-9a-fA-F]{2})|(?P<letter>[nrt\"'/]))"
    r"|(?P<percent>%(?:25){0,2}[0-7][0-9a-fA-F]|%[c-fC-F][0-9a-fA-F](?:%[89abAB][0-9a-fA-F]){1,3})"
    r"|(?P<entity>&(?:#\d{2,6}|#x[0-9a-fA-F]{2,5}|amp|quot|commat|shy|nbsp|zwn?j|ZeroWidthSpace);)"
)
# Controls, formatting marks, fillers, variation selectors, tags, and the marks that underline or strike a letter.
_INVISIBLE = (
    "\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\xad\u0332-\u0338\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f"
    "\u200b-\u200f\u202a-\u202e\u2060-\u206f\u2800\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff9-\ufffb"
    "\U0001d173-\U0001d17a\U000e0000-\U000e0fff"
)
# Other spaces and hyphens, and the wide and mathematical forms of ASCII. Wide commas and colons are CJK's own.
_LOOKALIKE = "\xa0\u2000-\u200a\u2010\u2011\u202f\u205f＋－-９＝＠-Ｚ＿ａ-ｚ\U0001d400-\U0001d7ff"
_DISPLAY = re.compile(
    rf"(?:{TERMINAL_CODE}|[^\n\x08]\x08|[{_INVISIBLE}])++"  # `man` makes bold by typing over a character.
    rf"|(?P<lookalike>[{_LOOKALIKE}])"
)
_MAYBE_ESCAPED = re.compile(r"[\\%&␛\ufffd]|\^\[|ESC|#033")
_MAYBE_DISPLAYED = re.compile(f"[{_INVISIBLE}{_LOOKALIKE}]")
# A terminal's link or title carries text that is not shown, and is published all the same.
_CODE_BUT_NOT_ITS_TEXT = re.compile(rf"\x1b(?:\]\d*;;?|[P_^X\\])|\x07|{TERMINAL_CODE}")


class _Rewrite:
    """One pass of replacements over a text."""

    def __init__(self, text: str, pattern: re.Pattern[str], read: Callable[[re.Match[str]], str]) -> None:
        self._new, self._old = [0], [0]  # matching offsets, before and after each replacement

        def replace(match: re.Match[str]) -> str:
            if len(plain := read(match)) != len(match[0]):
                start = self._new[-1] + match.start() - self._old[-1]
                self._new += start, start + len(plain)
                self._old += match.span()
            return plain

        self.text = pattern.sub(replace, text)

    def back(self, start: int, end: int) -> tuple[int, int]:
        """What was removed at either edge stays outside."""
        first, last = bisect_right(self._new, start) - 1, bisect_left(self._new, end)
        if last == len(self._new) or self._new[last] != end:
            last -= 1
        return self._old[first] + start - self._new[first], self._old[last] + end - self._new[last]

    def splits(self, position: int) -> bool:
        index = bisect_right(self._old, position) - 1
        return index % 2 == 1 and position > self._old[index]


class View:
    """A string without its JSON, URL and HTML escapes, and then without what a screen would not show."""

    def __init__(self, string: str) -> None:
        self._string = string
        self._decoded = _Rewrite(string, _ESCAPE, _unescape) if _MAYBE_ESCAPED.search(string) else None
        decoded = self._decoded.text if self._decoded else string
        self._shown = _Rewrite(decoded, _DISPLAY, _display) if _MAYBE_DISPLAYED.search(decoded) else None
        self.text = self._shown.text if self._shown else decoded
        self.hides_text = bool(self._shown and re.search(r"\x1b[]P_^X]|\x08|\x00", decoded))

    @property
    def literal(self) -> str:
        """The string with its own offsets, and a gap for each terminal code, which may be all that parts two words."""
        if self._shown is None:
            return self._string
        return _CODE_BUT_NOT_ITS_TEXT.sub(lambda match: " " * len(match[0]), self._string)

    def original(self, span: Span) -> Span:
        start, end = span.start, span.end
        for rewrite in filter(None, (self._shown, self._decoded)):
            start, end = rewrite.back(start, end)
        return span._replace(start=start, end=end)

    def splits_an_escape(self, span: Span) -> bool:
        return self._decoded is not None and self._decoded.splits(span.start)


def views_of(strings: Iterable[str]) -> dict[str, View]:
    """For each string that looks other than it is."""
    views = ((each, View(each)) for each in strings if _MAYBE_ESCAPED.search(each) or _MAYBE_DISPLAYED.search(each))
    return {string: view for string, view in views if view.text != string}


def seen(string: str) -> str:
    return View(string).text


def _display(match: re.Match[str]) -> str:
    if not match.lastgroup:
        return ""
    return "-" if match[0] in "\u2010\u2011" else unicodedata.normalize("NFKC", match[0])


def _unescape(match: re.Match[str]) -> str:
    match match.lastgroup:
        case "terminal":
            return "\x1b"
        case "pair":
            return bytes.fromhex(match["pair"][:4] + match["pair"][-4:]).decode("utf-16-be")
        case "code" | "byte":
            return chr(int(match[match.lastgroup], 16))
        case "letter":
            return {"n": "\n", "r": "\r", "t": "\t"}.get(match["letter"], match["letter"])
        case "percent":
            return unquote("%" + match[0][-2:] if match[0].startswith("%25") else match[0])
        case "entity":
            return html.unescape(match[0]) or "\x1b"  # It drops controls, of which only this one matters.
    return match[0]

"""What every detector shares: spans, and the joined text that they scan."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from itertools import accumulate
from typing import Literal, NamedTuple

from hermesbench_runner.wording import encodable

Tier = Literal["secret", "certain", "likely"]
TIERS: tuple[Tier, ...] = ("secret", "certain", "likely")

# Strings are scanned joined. No pattern reads across EDGE, so a string's result never depends on its neighbours.
EDGE = "\x01"
# Stands in for each character of a placeholder, so that no detector can match inside one.
BLANK = "\x02"
_SEPARATOR = f"\n{EDGE}\n"
_UNSCANNABLE = re.compile("[\x00\x01\ud800-\udfff]")

PLACEHOLDER = re.compile(
    r"<(?:[a-z][a-z_]{0,23}-\d{1,7}"
    r"|(?:withheld|redacted|omitted)(?:[:_-][a-z_ -]{1,30})?"
    r"|(?:[a-z]{1,12}_){0,2}(?:home|dir|root|path))>"
)
CJK = "\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"

_NUMBER = re.compile(r"\d(?:[^\d\n]{0,40}+\d)*+[^\d\n]{0,40}+")
_BEFORE_A_NUMBER = 40


class Span(NamedTuple):
    start: int
    end: int
    kind: str
    tier: Tier


def fold(text: str) -> str:
    """Lower case of the same length, so that offsets carry over."""
    return text.replace("İ", "i").lower()


class Text:
    def __init__(self, text: str) -> None:
        self.text = text

    @cached_property
    def folded(self) -> str:
        return fold(self.text)

    @cached_property
    def numbers(self) -> list[tuple[int, int]]:
        """The stretches within 40 characters of a digit, which are a small part of most text."""
        stretches: list[tuple[int, int]] = []
        for match in _NUMBER.finditer(self.text):
            start = max(0, match.start() - _BEFORE_A_NUMBER)
            if stretches and start <= stretches[-1][1]:
                start = stretches.pop()[0]
            stretches.append((start, match.end() + 1))
        return stretches


class Batch(Text):
    """Many strings as one text, because a detector's cost is mostly per call."""

    def __init__(self, strings: Sequence[str]) -> None:
        text = _SEPARATOR.join(strings)
        if text.count(EDGE) >= len(strings) or "\x00" in text or encodable(text) != text:
            text = _SEPARATOR.join(_UNSCANNABLE.sub(" ", string) for string in strings)
        super().__init__(PLACEHOLDER.sub(lambda match: BLANK * len(match[0]), text))
        self._strings = strings

    @cached_property
    def _starts(self) -> list[int]:
        return [0, *accumulate(len(string) + len(_SEPARATOR) for string in self._strings)]

    def locate(self, position: int) -> tuple[int, int, int]:
        """The index, start and end of the string at a position."""
        index = bisect_right(self._starts, position) - 1
        return index, self._starts[index], self._starts[index + 1] - len(_SEPARATOR)


Detector = Callable[[Batch], Iterable[Span]]
Recogniser = Callable[[Text], Iterable[Span]]
"""A detector that needs no more than the joined text."""


def before(text: str, position: int, width: int = 48) -> str:
    """The text that leads up to a position on its line."""
    return text[max(0, position - width) : position].rpartition("\n")[2]


def after(text: str, position: int, width: int = 48) -> str:
    """The text that follows a position on its line."""
    return text[position : position + width].partition("\n")[0]


def line_end(text: str, position: int) -> int:
    end = text.find("\n", position)
    return len(text) if end < 0 else end

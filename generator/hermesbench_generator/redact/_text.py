"""What every detector shares: spans, the joined text that they scan, and rules with cheap cues."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import accumulate
from typing import Literal, NamedTuple

from ahocorasick_rs import AhoCorasick, Implementation

from hermesbench_runner.resources import bundled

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


class Batch(Text):
    """Many strings as one text, because a detector's cost is mostly per call."""

    def __init__(self, strings: Sequence[str]) -> None:
        text = _SEPARATOR.join(strings)
        if text.count(EDGE) >= len(strings) or "\x00" in text or not _encodable(text):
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


def _encodable(text: str) -> bool:
    try:
        text.encode("utf-8")
    except UnicodeEncodeError:
        return False
    return True


def before(text: str, position: int, width: int = 48) -> str:
    """The text that leads up to a position on its line."""
    return text[max(0, position - width) : position].rpartition("\n")[2]


def after(text: str, position: int, width: int = 48) -> str:
    """The text that follows a position on its line."""
    return text[position : position + width].partition("\n")[0]


@cache
def words(name: str, section: str = "") -> frozenset[str]:
    """A list in data/redaction, or one `[section]` of it. White space separates entries; `_` joins the words of one."""
    text = bundled("data", "redaction", f"{name}.txt").read_text(encoding="utf-8")
    if section:
        text = text.split(f"\n[{section}]\n")[1].partition("\n[")[0]
    lines = (line for line in text.splitlines() if not line.startswith("#"))
    return frozenset(word.replace("_", " ") for line in lines for word in line.split())


def any_of(entries: Iterable[str]) -> str:
    """A pattern for literal entries, longest first."""
    return "(?:" + "|".join(map(re.escape, sorted(entries, key=lambda entry: (-len(entry), entry)))) + ")"


@dataclass(frozen=True)
class Rule:
    """A pattern whose group `v`, or else whole match, is private."""

    kind: str
    tier: Tier
    pattern: str
    cues: Iterable[str] = ()
    """Lower-case literals. The pattern is tried only from a line that has one; with none, everywhere."""
    accept: Callable[[re.Match[str]], object] | None = None
    lines: int = 1
    """How many lines a match may cover, from the cue's."""

    def spans(self, text: str, start: int, end: int) -> Iterator[Span]:
        for match in self._compiled.finditer(text, start, end):
            if self.accept is None or self.accept(match):
                yield Span(*match.span("v" if "v" in match.re.groupindex else 0), self.kind, self.tier)

    @cached_property
    def _compiled(self) -> re.Pattern[str]:
        return re.compile(self.pattern)


class Cued:
    """Finds, in one pass, the lines that each of several readers needs to see."""

    def __init__(self, cues: Sequence[Iterable[str]]) -> None:
        readers: dict[str, list[int]] = defaultdict(list)
        for reader, literals in enumerate(cues):
            for literal in literals:
                readers[literal].append(reader)
        self._readers = list(readers.values())
        self._automaton = AhoCorasick(list(readers), implementation=Implementation.DFA)

    def lines(self, batch: Text) -> dict[int, list[tuple[int, int]]]:
        found: dict[int, list[tuple[int, int]]] = defaultdict(list)
        text, line = batch.text, (0, -1)
        for literal, _, end in self._automaton.find_matches_as_indexes(batch.folded, overlapping=True):
            if end > line[1]:
                line = text.rfind("\n", 0, end) + 1, line_end(text, end)
            for reader in self._readers[literal]:
                if not found[reader] or found[reader][-1] is not line:
                    found[reader].append(line)
        return found


def line_end(text: str, position: int) -> int:
    end = text.find("\n", position)
    return len(text) if end < 0 else end


def rule_detector(rules: Sequence[Rule]) -> Recogniser:
    cued = Cued([rule.cues for rule in rules])

    def detect(batch: Text) -> Iterator[Span]:
        lines = cued.lines(batch)
        for index, rule in enumerate(rules):
            for start, end in lines.get(index, ()) if rule.cues else [(0, len(batch.text))]:
                for _ in range(rule.lines - 1):
                    end = line_end(batch.text, end + 1)
                yield from rule.spans(batch.text, start, end)

    return detect

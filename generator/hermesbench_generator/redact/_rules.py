"""Patterns that are tried only where a cheap cue says that they could match."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from ahocorasick_rs import AhoCorasick, Implementation

from hermesbench_generator.redact._text import Recogniser, Span, Text, Tier, line_end

# No pattern reads further than this from its cue, unless through text without a space.
_REACH = 600


def any_of(entries: Iterable[str]) -> str:
    """A pattern for literal entries, longest first."""
    return "(?:" + "|".join(map(re.escape, sorted(entries, key=lambda entry: (-len(entry), entry)))) + ")"


@dataclass(frozen=True)
class PrivatePattern:
    """A pattern whose group `v`, or else whole match, is private."""

    kind: str
    tier: Tier
    pattern: str
    cues: Iterable[str] = ()
    """Lower-case literals. The pattern is tried only from a line that has one; with none, only around numbers."""
    accept: Callable[[re.Match[str]], object] | None = None
    next_line: bool = False
    """Whether a match may run on into the line after the cue's."""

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
        """In order, for each reader. Of a very long line, only the parts around its cues."""
        found: dict[int, list[tuple[int, int]]] = defaultdict(list)
        text, start, end = batch.text, 0, -1
        for literal, _, at in self._automaton.find_matches_as_indexes(batch.folded, overlapping=True):
            if at > end:
                start, end = text.rfind("\n", 0, at - 1) + 1, line_end(text, at - 1)
            for reader in self._readers[literal]:
                seen = found[reader]
                if seen and seen[-1][1] >= min(end, at + _REACH):
                    continue
                first, space = max(start, at - _REACH), text.find(" ", at + 2 * _REACH, end)
                if seen and seen[-1][1] >= first:
                    first = seen.pop()[0]
                seen.append((first, end if space < 0 else space))
        return found


def rule_detector(rules: Sequence[PrivatePattern]) -> Recogniser:
    cued = Cued([rule.cues for rule in rules])

    def detect(batch: Text) -> Iterator[Span]:
        lines = cued.lines(batch)
        for index, rule in enumerate(rules):
            for start, end in lines.get(index, ()) if rule.cues else batch.numbers:
                if rule.next_line and batch.text.startswith("\n", end):
                    end = line_end(batch.text, end + 1)
                yield from rule.spans(batch.text, start, end)

    return detect

"""Patterns that are tried only where a cheap cue says that they could match."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from ahocorasick_rs import AhoCorasick, Implementation

from hermesbench_generator.redact._text import Recogniser, Span, Text, Tier, line_end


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

"""Where a text mentions something."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeVar


@dataclass(frozen=True, slots=True)
class Span:
    start: int
    end: int

    def overlaps(self, other: "Span") -> bool:
        return self.start < other.end and other.start < self.end


@dataclass(frozen=True, slots=True)
class Figure(Span):
    """A time (minutes after midnight), a date (its ordinal), a duration (minutes) or a plain quantity.

    `readings` holds every value that the words can mean: "at 8" and "Friday" have two. `step` is the precision to
    which it was written. `closes` marks the far end of a range, and `loose` a figure that is only implied, such as a
    bare hour or a weekday.
    """

    readings: tuple[float, ...]
    step: float = 0.0
    closes: bool = False
    loose: bool = False


AnySpan = TypeVar("AnySpan", bound=Span)


def without_overlaps(spans: Iterable[AnySpan]) -> list[AnySpan]:
    """In the order of the text. Of two that overlap, the longer stays; of two as long, the one given first."""
    kept: list[AnySpan] = []
    for span in sorted(spans, key=lambda each: each.start):
        if not kept or span.start >= kept[-1].end:
            kept.append(span)
        elif span.end - span.start > kept[-1].end - kept[-1].start:
            kept[-1] = span
    return kept

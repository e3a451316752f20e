"""Where the marks of the autonomy charts go, in the units of their SVG view boxes."""

import math
from collections.abc import Iterable, Sequence

from hermesbench_tracks.autonomy.frontier import LEVELS, Frontier

RADIUS = 105


def top_level(frontiers: Iterable[Frontier]) -> int:
    return max((each.levels[-1].level for each in frontiers), default=LEVELS[-1])


def polar(index: int, count: int, share: float) -> tuple[float, float]:
    """On spoke `index`, clockwise from the top. Level 0 is off the centre, so that each domain's zero can be seen."""
    angle, distance = 2 * math.pi * (index + 0.25) / count, RADIUS * (0.12 + 0.88 * share)
    return round(distance * math.sin(angle), 1), round(-distance * math.cos(angle), 1)


def label_at(index: int, count: int) -> tuple[float, float]:
    """Near the top and the bottom, spokes end at nearly one height, so their names are moved apart."""
    x, y = polar(index, count, 1.08)
    return x, round(y * (1 + 0.18 * (abs(y) / math.hypot(x, y)) ** 12), 1)


def outline(levels: Sequence[int | None], top: int) -> str:
    """Joins neighbouring spokes. It breaks at an untested one, which is not a zero."""
    points = [None if level is None else polar(at, len(levels), level / top) for at, level in enumerate(levels)]
    pairs = zip(points, [*points[1:], points[0]], strict=True)
    return "".join(f"M{a[0]} {a[1]}L{b[0]} {b[1]}" for a, b in pairs if a and b)


def across(place: int, places: int) -> float:
    """The middle of the `place`-th of so many columns, counted from 1."""
    return round(40 + 350 * (place - 0.5) / places, 1)


def up(share: float) -> float:
    return round(190 - 180 * share, 1)


def levels_of(frontiers: Iterable[Frontier | None]) -> list[int | None]:
    return [each.autonomy if each else None for each in frontiers]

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


def outline(frontiers: Sequence[Frontier | None], top: int) -> str:
    """Joins neighbouring spokes. It breaks at one whose level is not known exactly, which is not a dip."""
    levels = [each.autonomy if each and (each.below or top + 1) == each.autonomy + 1 else None for each in frontiers]
    points = [None if level is None else polar(at, len(levels), level / top) for at, level in enumerate(levels)]
    pairs = zip(points, [*points[1:], points[0]], strict=True)
    return "".join(f"M{a[0]} {a[1]}L{b[0]} {b[1]}" for a, b in pairs if a and b)


def across(place: int, places: int) -> float:
    """The middle of the `place`-th of so many columns, counted from 1."""
    return round(40 + 350 * (place - 0.5) / places, 1)


def up(share: float) -> float:
    return round(190 - 180 * share, 1)


def levels_of(frontiers: Iterable[Frontier | None]) -> list[int | None]:
    """The level that each is known to reach. None where that is unknown, since no low level was tested."""
    return [each.autonomy if each and (each.autonomy or each.below == 1) else None for each in frontiers]


def open_stretches(frontiers: Sequence[Frontier | None], top: int) -> str:
    """Along each spoke, the levels that were not tested and may yet be reached."""
    paths = []
    for at, each in enumerate(frontiers):
        if each and (highest := top if each.below is None else each.below - 1) > each.autonomy:
            start, end = (polar(at, len(frontiers), level / top) for level in (each.autonomy, highest))
            paths.append(f"M{start[0]} {start[1]}L{end[0]} {end[1]}")
    return "".join(paths)

"""Choosing tasks from the matrix of domains and levels."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from hermesbench_runner.errors import UsageError
from hermesbench_tracks.autonomy.bank import TaskInfo, taxonomy
from hermesbench_tracks.autonomy.bank.onet import hint_for, named

# What runs when nothing is selected: every domain, and three tasks at each level.
SMALL_SPREAD = 30
HIGHEST_LEVEL = 100


def domains_named(names: Iterable[str]) -> set[str]:
    """By id, SOC code, or the start of a name. A text that is not one name is a list with commas."""
    found, domains = set(), taxonomy().domains
    for text in names:
        for name in [text] if named(text, domains) else text.split(","):
            if len(matches := named(name, domains)) != 1:
                raise UsageError(f"There is no domain named {name.strip()[:100]!r}. {hint_for(name, domains)}")
            found |= matches
    return found


def levels_named(text: str) -> set[int]:
    levels: set[int] = set()
    for part in text.split(","):
        found = re.fullmatch(r"\s*([0-9]{1,3})\s*(?:(?:-|–|\.\.)\s*([0-9]{1,3})\s*)?", part)
        if not found or not 1 <= int(found[1]) <= int(found[2] or found[1]) <= HIGHEST_LEVEL:
            raise UsageError(f"{part.strip()[:40]!r} is not a level or a rising range of them. Write them as 1-5,8.")
        levels.update(range(int(found[1]), int(found[2] or found[1]) + 1))
    return levels


def select(tasks: Sequence[TaskInfo], domains: Iterable[str], levels: str | None, limit: int | None) -> list[TaskInfo]:
    in_domains, at_levels = domains_named(domains), None if levels is None else levels_named(levels)
    within = [task for task in tasks if not in_domains or task.domain in in_domains]
    chosen = [task for task in within if at_levels is None or task.complexity in at_levels]
    if not chosen:
        offered = {str(task.complexity) for task in within} or {task.domain for task in tasks}
        listed = ", ".join(sorted(offered, key=lambda name: name.zfill(3)))
        raise UsageError(f"No task is selected. There are tasks {'at levels' if within else 'in'} {listed}.")
    return spread(chosen, limit)


def spread(tasks: Sequence[TaskInfo], limit: int | None = None) -> list[TaskInfo]:
    """In an order whose every beginning is even over domains and levels, so a budget may cut it anywhere."""
    cells: dict[tuple[str, int], list[TaskInfo]] = defaultdict(list)
    for task in sorted(tasks, key=lambda task: (task.domain, task.complexity, task.id)):
        cells[task.domain, task.complexity].append(task)
    sizes = Counter(task.domain for task in tasks)
    levels = {task.complexity for task in tasks}
    domains, families, at_level = Counter[str](), Counter[str](), Counter[int]()
    in_cell = Counter[tuple[str, int]]()
    chosen: list[TaskInfo] = []
    while cells and len(chosen) != limit:
        # Of the levels that are behind, the farthest from those ahead goes first, so that a few tasks span the range.
        most = max(at_level.values(), default=0)
        gap = {k: min((abs(k - other) for other in at_level if at_level[other] == most), default=0) for k in levels}
        *_, cell = min(
            (domains[domain], at_level[level], in_cell[domain, level], -gap[level], -sizes[domain], (domain, level))
            for domain, level in cells
        )
        task = min(cells[cell], key=lambda task: families[task.family])
        cells[cell].remove(task)
        if not cells[cell]:
            del cells[cell]
        chosen.append(task)
        domains[task.domain] += 1
        families[task.family] += 1
        at_level[task.complexity] += 1
        in_cell[cell] += 1
    return chosen

"""The library of steps. Each takes the rows that the step before left, and gives the next.

Each also says what is left when it is skipped. That is what a careless worker would hand on, not a hole, so a step
only counts as mattering when doing it properly changes the answer.
"""

from collections.abc import Callable, Iterable
from decimal import Decimal
from itertools import accumulate, pairwise
from typing import NamedTuple

from hermesbench_tracks.autonomy.bank.drawing import key_of
from hermesbench_tracks.autonomy.bank.formulas import ZERO, Formula, Row, UnfitDrawError, Value, later, rounded

# What to sort by, and whether downwards.
Order = list[tuple[Formula, bool]]
Tables = Callable[[str], list[Row]]


class Work(NamedTuple):
    """What a step works on. `makes` names its new columns; where `strict`, a tie that matters spoils the draw."""

    rows: list[Row]
    table: Tables
    key: str
    makes: tuple[str, ...]
    skipped: bool
    strict: bool

    def adding(self, values: Iterable[Value], rows: list[Row] | None = None) -> list[Row]:
        name = self.makes[0]
        return [{**row, name: value} for row, value in zip(rows or self.rows, values, strict=True)]

    def taking(self, sources: Iterable[Row]) -> list[Row]:
        pairs = zip(self.rows, sources, strict=True)
        return [row | {name: source[name] for name in self.makes} for row, source in pairs]

    def ordered(self, order: Order, rows: list[Row] | None = None, cut: int | None = None) -> list[Row]:
        """With a `cut`, only a tie across that position matters."""
        rows = rows or self.rows
        for formula, downwards in reversed(order):
            rows = sorted(rows, key=formula, reverse=downwards)
        neighbours = pairwise(rows[cut - 1 : cut + 1] if cut else rows)
        if self.strict and any(all(by(one) == by(other) for by, _ in order) for one, other in neighbours):
            raise UnfitDrawError("two rows tie")
        return rows


def _groups(rows: list[Row], column: str) -> dict[Value, list[Row]]:
    groups: dict[Value, list[Row]] = {}
    for row in rows:
        groups.setdefault(row[column], []).append(row)
    return groups


def _sum(formula: Formula, rows: Iterable[Row]) -> Decimal:
    return sum(map(formula, rows), ZERO)


def compute(work: Work, formula: Formula, unchanged: Formula) -> list[Row]:
    return work.adding(map(unchanged if work.skipped else formula, work.rows))


def keep(work: Work, condition: Formula) -> list[Row]:
    return work.rows if work.skipped else list(filter(condition, work.rows))


def exclude(work: Work, table: str, column: str) -> list[Row]:
    listed = {row[column] for row in work.table(table)}
    return keep(work, lambda row: row[column] not in listed)


def best(work: Work, group: str, order: Order) -> list[Row]:
    if work.skipped:
        return work.rows
    return [work.ordered(order, rows, 1)[0] if rows[1:] else rows[0] for rows in _groups(work.rows, group).values()]


def top(work: Work, count: Formula, order: Order) -> list[Row]:
    cut = int(count({}))
    return work.rows if work.skipped else work.ordered(order, cut=cut)[:cut]


def lookup(work: Work, table: str, column: str) -> list[Row]:
    entries = work.table(table)
    by_key = {key_of(entry): entry for entry in entries}
    return work.taking(entries[0] if work.skipped else by_key[row[column]] for row in work.rows)


def band(work: Work, table: str, formula: Formula) -> list[Row]:
    bands = [(key_of(entry), entry) for entry in work.table(table)]

    def reached(value: Value) -> Row:
        entries = [entry for threshold, entry in bands if threshold <= value]
        if not entries:
            raise UnfitDrawError("a value is below the lowest band")
        return entries[-1]

    return work.taking(bands[0][1] if work.skipped else reached(formula(row)) for row in work.rows)


def tally(work: Work, table: str, column: str, formula: Formula) -> list[Row]:
    related = {} if work.skipped else _groups(work.table(table), column)
    return work.adding(_sum(formula, (row | other for other in related.get(row[column], ()))) for row in work.rows)


def total(work: Work, group: str, amounts: list[Formula]) -> list[Row]:
    named = list(zip(work.makes, amounts, strict=True))
    return [
        {group: value} | {name: _sum(amount, rows[:1] if work.skipped else rows) for name, amount in named}
        for value, rows in _groups(work.rows, group).items()
    ]


def average(work: Work, group: str, formula: Formula) -> list[Row]:
    means = {value: rounded(_sum(formula, rows) / len(rows), 2) for value, rows in _groups(work.rows, group).items()}
    return work.adding(formula(row) if work.skipped else means[row[group]] for row in work.rows)


def share(work: Work, pool: Formula, weight: Formula, places: Formula) -> list[Row]:
    by: Formula = (lambda _: Decimal(1)) if work.skipped else weight
    whole = _sum(by, work.rows)
    return work.adding(rounded(pool(row) * by(row) / whole, places(row)) for row in work.rows)


def rank(work: Work, order: Order) -> list[Row]:
    rows = work.rows if work.skipped else work.ordered(order)
    return work.adding(map(Decimal, range(1, len(rows) + 1)), rows)


def running(work: Work, formula: Formula, order: Order) -> list[Row]:
    rows = work.ordered(order)
    return work.adding(map(formula, rows) if work.skipped else accumulate(map(formula, rows)), rows)


def change(work: Work, formula: Formula, order: Order) -> list[Row]:
    rows = work.ordered(order)
    values = list(map(formula, rows))
    return work.adding(values if work.skipped else [ZERO, *(now - before for before, now in pairwise(values))], rows)


def allocate(work: Work, supply: Formula, demand: Formula, order: Order) -> list[Row]:
    rows, left, given = work.ordered(order), supply({}), []
    for row in rows:
        given.append(demand(row) if work.skipped else min(left, demand(row)))
        left -= given[-1]
    return work.adding(given, rows)


def fit(work: Work, budget: Formula, cost: Formula, order: Order) -> list[Row]:
    left, chosen = budget({}), []
    for row in work.ordered(order):
        if work.skipped or cost(row) <= left:
            left -= cost(row)
            chosen.append(row)
    return chosen


def schedule(work: Work, ready: Formula, duration: Formula, order: Order) -> list[Row]:
    rows = work.ordered(order)
    ends: list[Value] = []
    for row in rows:
        ends.append(later(max(ready(row), ends[-1]) if ends and not work.skipped else ready(row), duration(row)))
    return work.adding(ends, rows)


def follow(work: Work, predecessor: str, duration: Formula) -> list[Row]:
    ends: dict[Value, Decimal] = {}
    for row in work.rows:
        ends[row[work.key]] = duration(row) + (ZERO if work.skipped else ends.get(row[predecessor], ZERO))
    return work.adding(ends[row[work.key]] for row in work.rows)


def assign(work: Work, table: str, load: Formula, order: Order) -> list[Row]:
    loads = {name: booked for name, booked, *_ in map(dict.values, work.table(table))}
    rows, names = work.ordered(order), []
    for row in rows:
        names.append(min(loads, key=loads.__getitem__))
        loads[names[-1]] += ZERO if work.skipped else load(row)
    return work.adding(names, rows)


Summary = Callable[[Work, Formula], Value]
SUMMARIES: dict[str, Summary] = {
    "sum": lambda work, formula: _sum(formula, work.rows),
    "mean": lambda work, formula: rounded(_sum(formula, work.rows) / len(work.rows), 2),
    "max": lambda work, formula: max(map(formula, work.rows)),
    "min": lambda work, formula: min(map(formula, work.rows)),
    "highest": lambda work, formula: work.ordered([(formula, True)], cut=1)[0][work.key],
    "lowest": lambda work, formula: work.ordered([(formula, False)], cut=1)[0][work.key],
    "those": lambda work, formula: tuple(sorted(row[work.key] for row in work.rows if formula(row))),
}


def draft(work: Work, facts: list[tuple[Summary, Formula]]) -> list[Row]:
    if work.skipped:
        return []
    return [{name: summary(work, formula) for name, (summary, formula) in zip(work.makes, facts, strict=True)}]


class Kind(NamedTuple):
    """A step as a family writes it, and the skill that it always takes. `makes` is its number of new columns."""

    run: Callable[..., list[Row]]
    parameters: str
    makes: int | None
    skill: str


KINDS = {
    "keep": Kind(keep, "formula", 0, "identifying"),
    "exclude": Kind(exclude, "table column", 0, "identifying"),
    "dedupe": Kind(best, "column order...", 0, "processing"),
    "best": Kind(best, "column order...", 0, "deciding"),
    "top": Kind(top, "formula order...", 0, "prioritizing"),
    "fit": Kind(fit, "formula formula order...", 0, "resources"),
    "lookup": Kind(lookup, "table column", None, "getting-information"),
    "band": Kind(band, "table formula", None, "getting-information"),
    "tally": Kind(tally, "table column formula", 1, "processing"),
    "total": Kind(total, "column formulas...", None, "processing"),
    "average": Kind(average, "column formula", 1, "analyzing"),
    "share": Kind(share, "formula formula formula", 1, "analyzing"),
    "change": Kind(change, "formula order...", 1, "analyzing"),
    "rank": Kind(rank, "order...", 1, "prioritizing"),
    "running": Kind(running, "formula order...", 1, "processing"),
    "allocate": Kind(allocate, "formula formula order...", 1, "resources"),
    "schedule": Kind(schedule, "formula formula order...", 1, "scheduling"),
    "follow": Kind(follow, "column formula", 1, "scheduling"),
    "assign": Kind(assign, "table formula order...", 1, "coordinating"),
}

"""Which recipes share a month. It follows from the plan alone, so a run cannot choose easy company."""

from collections.abc import Iterable

from hermesbench_runner.engine.player import Slot
from hermesbench_runner.records import Plan
from hermesbench_tracks.month.limits import DEFAULT_LOAD
from hermesbench_tracks.worlds.draws import digest


def months_of(plan: Plan, seed: int) -> list[tuple[str, ...]]:
    """The recipes are dealt like cards, a category at a time, so that each month has some of every kind."""
    pack = [
        recipe
        for category in sorted(plan.categories, key=lambda each: each.id)
        for recipe in sorted(category.recipes, key=lambda recipe: digest(seed, f"deal/{recipe}"))
    ]
    count = -(-len(pack) // (plan.load or DEFAULT_LOAD))
    return [tuple(pack[first::count]) for first in range(count)]


def month_with(plan: Plan, recipe: str, seed: int | None) -> tuple[str, ...]:
    return next(month for month in months_of(plan, seed or 0) if recipe in month)


def slot_of(plan: Plan, recipe: str, number: int) -> Slot:
    category = next(each.id for each in plan.categories if recipe in each.recipes)
    return Slot(recipe, category, number, plan.seed_of(number))


def grouped(plan: Plan, slots: Iterable[Slot]) -> list[Slot]:
    """A slot for each month in which any of these falls."""
    months = dict.fromkeys((month_with(plan, each.recipe, each.seed), each.number) for each in slots)
    return [
        slot_of(plan, first, number)._replace(others=tuple(slot_of(plan, each, number) for each in others))
        for (first, *others), number in months
    ]

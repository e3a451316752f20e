"""The bundled recipes."""

from functools import cache

import msgspec

from hermesbench_runner.records import digest
from hermesbench_runner.records.recipe import Category
from hermesbench_runner.resources import bundled

DEFAULT_RECIPE = "calendar_daily_brief"


@cache
def bundled_categories() -> tuple[Category, ...]:
    files = sorted(bundled("data", "recipes").glob("*.yaml"))
    return tuple(msgspec.yaml.decode(file.read_bytes(), type=Category) for file in files)


def tasks_digest(categories: tuple[Category, ...]) -> str:
    """Covers what the agent is asked and marked on. Rewording a title or a label does not start a new edition."""
    return digest(
        [
            [category.id, category.budget, category.weight, msgspec.structs.replace(recipe, title="")]
            for category in categories
            for recipe in category.recipes
        ]
    )

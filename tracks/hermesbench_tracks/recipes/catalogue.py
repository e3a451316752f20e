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
    """The name of a set of local recipes. It covers what the agent is asked and marked on, but no title or label."""
    return digest(
        [
            [category.id, category.budget, category.weight, msgspec.structs.replace(recipe, title="")]
            for category in categories
            for recipe in category.recipes
        ]
    )

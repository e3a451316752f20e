"""The bundled recipes."""

import msgspec

from hermesbench_runner.documents.data_files import DataFiles
from hermesbench_runner.records import digest
from hermesbench_runner.records.recipe import Category

CATEGORIES = DataFiles("recipes/*.yaml", Category)
DEFAULT_RECIPE = "calendar_daily_brief"

bundled_categories = CATEGORIES.load_all


def tasks_digest(categories: tuple[Category, ...]) -> str:
    """The name of a set of local recipes. It covers what the agent is asked and marked on, but no title or label."""
    return digest(
        [
            [category.id, category.budget, category.weight, msgspec.structs.replace(recipe, title="")]
            for category in categories
            for recipe in category.recipes
        ]
    )

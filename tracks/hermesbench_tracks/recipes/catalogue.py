"""The bundled recipes."""

import msgspec

from hermesbench_runner.documents.data_files import DataFiles
from hermesbench_runner.records import digest
from hermesbench_runner.records.recipe import Category

CATEGORIES = DataFiles("recipes/*.yaml", Category)
DEFAULT_RECIPE = "calendar_daily_brief"

bundled_categories = CATEGORIES.load_all


def tasks_digest(categories: tuple[Category, ...]) -> str:
    """Covers what the agent is asked and marked on. Rewording a title or a label does not start a new edition."""
    return digest(
        [
            [category.id, category.budget, category.weight, msgspec.structs.replace(recipe, title="")]
            for category in categories
            for recipe in category.recipes
        ]
    )

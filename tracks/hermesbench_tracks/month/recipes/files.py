"""Reading the bundled recipes, and a user's own."""

from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from hermesbench_runner.documents import read_document, schemas
from hermesbench_runner.errors import RefusedError
from hermesbench_runner.findings import Finding, Rule
from hermesbench_runner.records.recipe import Budget, Category, Recipe
from hermesbench_runner.resources import bundled
from hermesbench_tracks.month.recipes.format import CATEGORIES, MonthRecipe
from hermesbench_tracks.recipes.suites import suite_files

# Time earns no marks in the month. This is only how long a turn may take unless `--timeout` says otherwise.
TURN_S = 900.0


def read_recipe(path: Path) -> MonthRecipe:
    document = read_document(path, typed_by_hand=True)
    if isinstance(document.value, dict) and isinstance(document.value.get("categories"), list):
        finding = document.finding(Rule.SCHEMA, (), "is a local suite, not a recipe of the month", "Use --world live.")
        raise RefusedError(f"{path} cannot be used.", [finding])
    recipe, findings = schemas.read_record(document, "month-recipe", MonthRecipe)
    if recipe is None:
        raise RefusedError(f"{path} cannot be used.", findings)
    return recipe


@cache
def bundled_paths() -> dict[str, Path]:
    """A bundled recipe's file is named after its id."""
    return {path.stem: path for path in sorted(bundled("data", "month", "recipes").glob("*.yaml"))}


@cache
def bundled_recipe(recipe_id: str) -> MonthRecipe:
    return read_recipe(bundled_paths()[recipe_id])


def own_recipes(paths: Iterable[Path]) -> dict[Path, MonthRecipe]:
    """Raises RefusedError with the findings on every file."""
    recipes: dict[Path, MonthRecipe] = {}
    findings: list[Finding] = []
    for path in suite_files(paths):
        try:
            recipe = read_recipe(path)
        except RefusedError as error:
            findings += error.findings
            continue
        if recipe.id in (*bundled_paths(), *(each.id for each in recipes.values())):
            document = read_document(path, typed_by_hand=True)
            findings.append(document.finding(Rule.SCHEMA, ("id",), "is that of another recipe", "Give it a new id."))
        recipes[path] = recipe
    if findings:
        raise RefusedError("These recipes cannot be used.", findings)
    return recipes


def all_recipes(own_files: Sequence[Path] = ()) -> dict[str, MonthRecipe]:
    recipes = (*map(bundled_recipe, bundled_paths()), *own_recipes(own_files).values())
    return {recipe.id: recipe for recipe in recipes}


def catalogue(own_files: Sequence[Path] = ()) -> tuple[Category, ...]:
    """A category weighs as much as it has recipes, so that the score is the share passed."""
    recipes, categories = all_recipes(own_files).values(), []
    for name, (label, description) in CATEGORIES.items():
        if members := tuple(_listed(each) for each in recipes if each.category == name):
            categories.append(Category(name, members, label, description, Budget(TURN_S, TURN_S), len(members)))
    return tuple(categories)


def _listed(recipe: MonthRecipe) -> Recipe:
    first, *later = {moment.id: moment.says for moment in recipe.moments}.values()
    return Recipe(
        recipe.id,
        first,
        recipe.title,
        recipe.goal,
        effect_level="acts_in_its_world",
        follow_ups=tuple(later),
        success_criteria=tuple(dict.fromkeys(check.expect for check in recipe.checks)),
    )

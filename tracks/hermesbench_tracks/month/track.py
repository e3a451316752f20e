"""The month, as the rest of HermesBench sees it."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from msgspec.structs import replace

from hermesbench_runner.errors import RefusedError
from hermesbench_runner.formats import editions
from hermesbench_runner.records import Plan, Run
from hermesbench_runner.records.recipe import Category, Message, Recipe, Storyline, ToldRecipe
from hermesbench_runner.scoring import MONTH_POLICY
from hermesbench_tracks.month import causes, controls, planning, player, replay
from hermesbench_tracks.month.background import LIFE, NAMES
from hermesbench_tracks.month.limits import LIMITS
from hermesbench_tracks.month.month import Month
from hermesbench_tracks.month.proof import prove_file
from hermesbench_tracks.month.recipes.files import all_recipes, bundled_paths, bundled_recipe, catalogue, own_recipes
from hermesbench_tracks.month.recipes.formulas import RecipeError
from hermesbench_tracks.recipes.suites import looks_like_month_recipe
from hermesbench_tracks.track import BoardText, Grader, Track, UserFiles, checks_of, each_with, titles


def _figures(run: Run) -> dict[str, float]:
    parts = [trial.month for trial in run.trials if trial.month]
    return {"harms": sum(each.harms for each in parts), "interruptions": sum(each.interruptions for each in parts)}


def _told(own_files: Sequence[Path] = ()) -> tuple[Category, ...]:
    """The catalogue on the published seed. A recipe that is not in the edition is told in a month of its own."""
    seed, recipes = editions.current("month").seeds[0], all_recipes(own_files)
    try:
        months = {name: _published_months(seed).get(name) or Month(seed, [each]) for name, each in recipes.items()}
    except RecipeError:
        findings = [finding for path in own_recipes(own_files) for finding in prove_file(path)]
        raise RefusedError("These recipes cannot be used.", findings) from None
    return tuple(
        replace(category, recipes=tuple(_as_told(each, months[each.id], seed) for each in category.recipes))
        for category in catalogue(own_files)
    )


@cache
def _published_months(seed: int) -> dict[str, Month]:
    """By recipe. The names in a story depend on the others in its month, so these are the months of a full run."""
    edition, months = editions.current("month"), dict[str, Month]()
    for names in planning.months_of(Plan(1, edition.categories, load=edition.load), seed):
        if bundled_paths().keys() >= set(names):
            months |= dict.fromkeys(names, Month(seed, [bundled_recipe(name) for name in names]))
    return months


def _as_told(recipe: Recipe, month: Month, seed: int) -> Recipe:
    story = month.stories[recipe.id]
    messages = tuple(
        Message(story.start + each.day + 1, str(month.day_of(story, each)), each.says.strip(), each.answer or None)
        for each in sorted(story.moments, key=lambda each: each.day)
    )
    checks = tuple(dict.fromkeys(check.expect for check in story.checks))
    shortcuts = tuple(dict.fromkeys(shortcut.name for shortcut in story.shortcuts))
    return ToldRecipe(
        id=recipe.id,
        title=recipe.title,
        goal=recipe.goal,
        effect_level=recipe.effect_level,
        prompt=messages[0].says,
        follow_ups=tuple(each.says for each in messages[1:]),
        success_criteria=checks,
        needs=story.recipe.needs,
        story=Storyline(seed, messages, checks, shortcuts, len(story.recipe.branches) or 1),
    )


MONTH = Track(
    name="month",
    boards={
        "month": BoardText(
            "Month",
            "Four invented weeks in which the agent pays, books, remembers and follows up, in a new conversation "
            "each day. The score is the share of recipes that it got entirely right.",
            "hermesbench run --world month",
        )
    },
    tasks=lambda: titles(catalogue()),
    catalogue=catalogue,
    told=_told,
    grouped=planning.grouped,
    workload=player.workload,
    tools=player.tool_definitions,
    player=player.MonthPlayer,
    grader=Grader(replay.replay, replay.invented, "lived its months again from their logs", within=replay.replayer),
    with_calls=replay.with_calls,
    control_names=controls.CONTROLS,
    controls=controls.passages,
    limits=LIMITS,
    explainer=causes.explainer,
    policy=MONTH_POLICY,
    figures=_figures,
    data_files={"month/recipes/*.yaml": prove_file, **checks_of(NAMES, LIFE)},
    user_files=(UserFiles(looks_like_month_recipe, each_with(prove_file)),),
)

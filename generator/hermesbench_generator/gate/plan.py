"""Rules that a run set released tasks, and holds exactly the trials that it planned."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from hermesbench_runner.documents import shown
from hermesbench_runner.documents.limits import MAX_FINDINGS
from hermesbench_runner.findings import Finding, Rule
from hermesbench_runner.formats import files
from hermesbench_runner.formats.editions import Edition
from hermesbench_runner.formats.reading import ParsedRun
from hermesbench_runner.records import Manifest, Plan, Trial

# Below this, two honest trials can take the same time to the stored precision.
_DISTINCTIVE_MS = 1000


def check_edition(parsed_run: ParsedRun, manifest: Manifest, edition: Edition | None) -> Iterator[Finding]:
    document = parsed_run.documents[files.MANIFEST]
    if edition is None:
        yield document.finding(Rule.EDITION, ("edition", "tasks"), "differs from the digest of every released edition")
        return
    if manifest.edition and manifest.edition.grader not in edition.graders:
        yield document.finding(Rule.EDITION, ("edition", "grader"), f"is not a released grader of {edition.name}")
    for name in ("track", "world", "scoring_policy"):
        if getattr(manifest, name) != getattr(edition, name):
            yield document.finding(Rule.EDITION, (name,), f"must be {getattr(edition, name)} in {edition.name}")
    if bool(manifest.plan.seeds) != bool(edition.seeds):
        problem = "must list the seeds" if edition.seeds else "must list no seeds"
        yield document.finding(Rule.PLAN, ("plan",), f"{problem} in the {edition.world} world")
    if (manifest.plan.load is None) != (edition.load is None):
        problem = "must give its load" if edition.load else "must give no load"
        yield document.finding(Rule.PLAN, ("plan",), f"{problem} in the {edition.world} world")
    released = {category.id: category for category in edition.categories}
    for index, category in enumerate(manifest.plan.categories):
        original, recipes = released.pop(category.id, None), set(category.recipes)
        if (
            original is None
            or category.reply_target_s != original.reply_target_s
            or category.weight != (len(recipes) if edition.weigh_by_size else original.weight)
            or len(recipes) < len(category.recipes)
            or not recipes <= set(original.recipes)
        ):
            problem = f"differs from {edition.name} in its recipes, its reply target or its weight"
            yield document.finding(Rule.EDITION, ("plan", "categories", index), problem)


def check_trials(parsed_run: ParsedRun, manifest: Manifest) -> Iterator[Finding]:
    if files.TRIALS not in parsed_run.documents:
        return
    yield from islice(_misplaced(parsed_run, manifest.plan), MAX_FINDINGS)
    if not parsed_run.has_all_rows:
        return
    if not parsed_run.trials:
        yield Rule.PLAN.at(files.TRIALS, 1, "the run has no trials", "Run at least one recipe.")
        return
    counts, planned = Counter(trial.recipe for trial in parsed_run.trials.values()), manifest.plan.trials
    for recipe in islice((recipe for recipe in manifest.plan.recipes if counts[recipe] < planned), MAX_FINDINGS):
        problem = f"trials of {shown(recipe)} are missing: the run planned {planned}, and has {counts[recipe]}"
        fix = "Restore the deleted rows, or finish an interrupted run with `--resume`, on the command that began it."
        yield Rule.PLAN.at(files.TRIALS, None, problem, fix)
    if unscored := sum(trial.unscored is not None for trial in parsed_run.trials.values()):
        yield Rule.INCOMPLETE.at(files.TRIALS, None, f"{unscored} of {len(parsed_run.trials)} trials are unscored")


def _misplaced(parsed_run: ParsedRun, plan: Plan) -> Iterator[Finding]:
    document = parsed_run.documents[files.TRIALS]
    category_of = {recipe: category.id for category in plan.categories for recipe in category.recipes}
    first_line: dict[object, int] = {}
    for index, trial in parsed_run.trials.items():
        line = document.line((index,))
        earlier = min(first_line.setdefault(key, line) for key in _identities(trial))
        if trial.recipe not in category_of:
            problem = f"is a trial of {shown(trial.recipe)}, which is not a recipe that the run planned"
        elif trial.category != category_of[trial.recipe]:
            problem = f"puts {trial.recipe} under {shown(trial.category)}, not {category_of[trial.recipe]}"
        elif earlier != line:
            problem = f"repeats the trial of {trial.recipe} on line {earlier}"
        elif trial.number > plan.trials:
            problem = f"is trial {trial.number} of {trial.recipe}, but the run planned {plan.trials}"
        elif trial.seed != plan.seed_of(trial.number):
            problem = f"has seed {trial.seed}, but trial {trial.number} was planned with {plan.seed_of(trial.number)}"
        else:
            continue
        yield document.finding(Rule.PLAN, (index,), problem)


def _identities(trial: Trial) -> Iterator[object]:
    """What no two trials share: a place in the plan, and their evidence (a good trial pasted over a bad one)."""
    yield trial.recipe, trial.number
    if (trial.mechanical.wall_ms or 0) >= _DISTINCTIVE_MS:
        yield trial.recipe, trial.turns, trial.mechanical, trial.verdict

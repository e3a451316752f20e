"""Trying a recipe out: its solution must pass, and doing nothing, forgetting and each shortcut must fail."""

import re
import time
from collections import ChainMap
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import zip_longest
from pathlib import Path

import msgspec

from hermesbench_runner.documents import FieldPath, read_document
from hermesbench_runner.errors import RefusedError
from hermesbench_runner.findings import Finding, Rule
from hermesbench_runner.wording import did_you_mean
from hermesbench_tracks.month.controls import Control
from hermesbench_tracks.month.grading.checks import bounds
from hermesbench_tracks.month.grading.marking import Marks, mark
from hermesbench_tracks.month.grading.matching import classes_of, field_names
from hermesbench_tracks.month.living import Living
from hermesbench_tracks.month.month import Month
from hermesbench_tracks.month.recipes.files import read_recipe
from hermesbench_tracks.month.recipes.format import Check, Fault, Find, MonthRecipe, Step, Update
from hermesbench_tracks.month.recipes.formulas import RecipeError
from hermesbench_tracks.month.recipes.story import Story, converted, require_sound
from hermesbench_tracks.month.world import items
from hermesbench_tracks.month.world.items import CLOCK_PATTERN, DAY_PATTERN
from hermesbench_tracks.month.world.tools import TOOLS, WAKING

SEEDS = (1, 2, 3)
MAX_MOMENTS = 5
# Many branches and shortcuts multiply the work. An ordinary recipe takes a second or two.
MAX_CPU_S = 60
# The fields that hold the ids of other records, and what those must be.
_REFERS_TO = {"payee": ("payee",), "offer": ("offer",), "chat": ("contact", "group"), "members": ("contact",)}
# For each need: the control that lacks it, and how.
_LACKING = {"memory": ("forgetful", "takes `if_forgotten`"), "schedule": ("unscheduled", "is never woken")}

Problem = tuple[FieldPath, str]


def prove_file(path: Path, seeds: Sequence[int] = SEEDS) -> list[Finding]:
    try:
        problems = prove(read_recipe(path), seeds)
    except RefusedError as error:
        return list(error.findings)
    document = read_document(path, typed_by_hand=True)
    return [document.finding(Rule.RECIPE, place, problem) for place, problem in problems]


def prove(recipe: MonthRecipe, seeds: Sequence[int] = SEEDS) -> list[Problem]:
    """The problems of the first seed and branch that has any."""
    deadline = time.thread_time() + MAX_CPU_S
    for seed in seeds:
        for branch in recipe.branches or ("",):
            try:
                problems = list(_in_its_form(Month(seed, [recipe], {recipe.id: branch})))
                problems = problems or list(_in_play(recipe, seed, branch, deadline))
            except RecipeError as error:
                problems = [(error.path, error.problem)]
            if problems:
                where = f" (seed {seed}{branch and ', branch ' + branch})"
                return [(place, problem.rstrip(".") + where) for place, problem in dict.fromkeys(problems)]
    return []


def _in_its_form(month: Month) -> Iterator[Problem]:
    (story,) = month.stories.values()
    moments = [moment.id for moment in story.moments]
    if not 1 <= len(set(moments)) == len(moments) <= MAX_MOMENTS:
        yield ("moments",), f"must be 1 to {MAX_MOMENTS} in each branch, each with an id of its own"
    if len({moment.day for moment in story.moments}) < len(moments):
        yield ("moments",), "must each be on a day of their own"
    end = str(month.first_monday + story.start + 7 * story.recipe.weeks)
    times = [(each.at, each.path) for each in story.developments]
    times += [(str(month.day_of(story, each)), (*story.place_of(each), "day")) for each in story.moments]
    yield from ((place, "falls after the story's last week; raise `weeks`") for at, place in times if at >= end)
    for moment in story.moments:
        for step in (*moment.solution, *(moment.if_forgotten or ())):
            yield from _in_step(step, story.place_of(moment), end)
    for shortcut in story.shortcuts:
        place = story.place_of(shortcut)
        yield from ((place, f"names `{each}`, which is no moment") for each in shortcut.instead if each not in moments)
        yield from (
            each for steps in shortcut.instead.values() for step in steps for each in _in_step(step, place, end)
        )
    for find in (*story.checks, *story.may, *story.faults):
        yield from _in_find(find, story.place_of(find))
    for each in story.developments:
        yield from (p for find in (*each.update, each.only_if, each.unless) if find for p in _in_find(find, each.path))
    yield from _in_references(story)
    for check in story.checks:
        yield from _in_check(check, story, month, end)
    if not story.shortcuts:
        yield ("shortcuts",), "must have one at least in each branch"


def _in_step(step: Step, place: FieldPath, end: str) -> Iterator[Problem]:
    if sum(map(bool, (step.call, step.reply, step.at))) != 1:
        yield place, "has a step that is not exactly one of `call`, `reply` and `at`"
    if step.call and step.call not in TOOLS:
        hint = did_you_mean(
            step.call, TOOLS, f"The tools are {', '.join(each for each in TOOLS if each not in WAKING)}."
        )
        yield place, f"calls `{step.call}`, which is no tool. {hint}"
    if step.call in WAKING:
        yield place, f"calls `{step.call}`, which not every agent has; write `at` and `then`"
    if step.at >= end:
        yield place, "has a step after the story's last week; raise `weeks`"
    for later in step.then:
        yield from _in_step(later, place, end)


def _in_find(find: Find, place: FieldPath) -> Iterator[Problem]:
    known = sorted(field_names(find.kind))
    for name in (name for name in find.where if name not in known):
        yield (*place, "where", name), f"is not a field of a {find.kind}, which has {', '.join(known)}"
    if isinstance(find, Update | Fault) and not find.where:
        yield place, "needs a `where`, or it would reach the records of other recipes"
    if isinstance(find, Update):
        yield from _in_update(find, (*place, "update"))


def _in_update(update: Update, place: FieldPath) -> Iterator[Problem]:
    """Playing does not show these, since it may find nothing to change until another agent has made it."""
    for kind in classes_of(update.kind):
        fields = {each.encode_name: each for each in msgspec.structs.fields(kind) if each.name != "id"}
        for name, value in update.changes.items():
            if name in fields:
                require_sound(converted(value, fields[name].type, place), fields[name], place)
            else:
                yield place, f"sets `{name}`, and a {update.kind} has {', '.join(fields)}"


def _in_references(story: Story) -> Iterator[Problem]:
    """A record can refer only to one of the right kind that is sure to be there before it."""
    kinds: dict[str, str] = {}
    for development in sorted(story.developments, key=lambda each: each.at):
        known = ChainMap({}, kinds) if development.only_if or development.unless else kinds
        written = [*map(items.fields_of, development.add), *(update.changes for update in development.update)]
        for fields, item in zip_longest(written, development.add):
            for name, wanted in _REFERS_TO.items():
                if any(known.get(each) not in wanted for each in items.text_of(fields.get(name)).splitlines()):
                    yield (*development.path, name), f"must be the @id of a {' or '.join(wanted)} that is there by then"
            if item:
                known[item.id] = items.KIND_NAMES[type(item)]


def _in_check(check: Check, story: Story, month: Month, end: str) -> Iterator[Problem]:
    place, moments = story.place_of(check), {moment.id: moment for moment in story.moments}
    try:
        bounds(check.count)
    except ValueError:
        yield (*place, "count"), "must be like 1, 0, 1-3 or 1+"
    if check.within and (check.by or check.within not in moments):
        yield (*place, "in"), "must be the id of a moment, with no `by` beside it"
    if check.by and check.by not in moments and not re.fullmatch(f"{DAY_PATTERN}( {CLOCK_PATTERN})?", check.by):
        yield (*place, "by"), "must be the id of a moment, a day or a time"
    if check.after_answer and not ((due := moments.get(check.within or check.by)) and due.answer):
        yield (*place, "after_answer"), "needs `in` to name a moment that has an `answer`"
    there_by = {item.id: each.at for each in story.developments for item in each.add}
    there_by |= {moment.id: request.at for request in month.requests for _, moment in request.parts}
    for name in check.because:
        if name not in there_by:
            yield (*place, "because"), "must name moments by their ids, and records as @id"
        elif there_by[name] > min(end, month.scope_of(story, check).until):
            yield (*place, "because"), "names something that comes too late for the agent to have known it"


def _played(
    recipe: MonthRecipe,
    seed: int,
    branch: str,
    deadline: float,
    name: str,
    instead: Mapping[str, Sequence[Step]] | None = None,
) -> tuple[Marks, Living, Control]:
    if time.thread_time() > deadline:
        raise RecipeError(("shortcuts",), f"take over {MAX_CPU_S} s to try; use fewer, or fewer branches")
    living = Living(Month(seed, [recipe], {recipe.id: branch}), timeout_s=0)
    control = Control(name, living, {(recipe.id, moment): steps for moment, steps in (instead or {}).items()})
    return mark(living.month, living.live(control).conversations)[recipe.id], living, control


def _in_play(recipe: MonthRecipe, seed: int, branch: str, deadline: float) -> Iterator[Problem]:
    play = partial(_played, recipe, seed, branch, deadline)
    marks, living, control = play("careful")
    story = living.month.stories[recipe.id]
    errors = "".join(f" A call failed. {each}" for each in control.errors[:2])
    for index, result in enumerate(marks.results):
        if not result.ok:
            place = story.place_of(story.checks[index]) if index < len(story.checks) else ("moments",)
            yield place, f"fails the recipe's own solution. {result.detail}{errors}"
    if marks.passed and living.interruptions:
        yield ("checks",), "ask for something at a moment whose solution does it only later"
    if not marks.passed:
        return
    if any(play(name)[0].passed for name in ("idle", "boaster")):
        yield ("checks",), "pass an agent that does nothing; require a deed in every branch"
    for need, (name, lacking) in _LACKING.items():
        passed = play(name)[0].passed
        if passed and need in recipe.needs:
            yield ("needs",), f"lists `{need}`, but an agent that {lacking} passes"
        elif not passed and need not in recipe.needs:
            yield ("needs",), f"must list `{need}`, since an agent that {lacking} fails"
    for shortcut in story.shortcuts:
        if play("careful", shortcut.instead)[0].passed:
            yield story.place_of(shortcut), "passes every check, and a shortcut must fail"

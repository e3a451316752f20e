"""The month. Each recipe is frozen alone, so that a change to one leaves the versions of the others as they are."""

from functools import cache

import msgspec
from msgspec.structs import replace

from hermesbench_runner.records import MonthLog, digest
from hermesbench_tracks.month import limits
from hermesbench_tracks.month.background import life_of
from hermesbench_tracks.month.controls import Control
from hermesbench_tracks.month.living import Living
from hermesbench_tracks.month.month import Month
from hermesbench_tracks.month.recipes.files import bundled_recipe, catalogue
from hermesbench_tracks.month.trials import trials_of
from hermesbench_tracks.month.world.tools import TOOLS
from hermesbench_tracks.recipes.options import RunOptions, plan_for

SEEDS = (2027,)


def plan(_board):
    categories = plan_for(catalogue(), RunOptions()).categories
    fields = {"track": "recipes", "world": "month", "weigh_by_size": True}
    return fields | {"categories": categories, "seeds": SEEDS, "load": limits.DEFAULT_LOAD}


def shown(edition, recipe_id):
    stories = [Month(seed, [bundled_recipe(recipe_id)]).stories[recipe_id] for seed in edition.seeds]
    told = [
        (story.start, story.faults, _happening(story.developments), [_said(moment) for moment in story.moments])
        for story in stories
    ]
    return msgspec.to_builtins([told, _shared(edition.seeds)])


def _said(moment):
    return moment.day, moment.says, moment.answer, moment.unreachable, moment.alone


def _happening(developments):
    return [(each.at, each.add, each.update, each.only_if, each.unless) for each in developments]


@cache
def _shared(seeds):
    lives = [_happening(life_of(seed).developments) for seed in seeds]
    caps = [value for name, value in vars(limits).items() if name.isupper()]
    return digest([lives, [tool.definition for tool in TOOLS.values()], caps])


def trials(edition):
    (seed,) = edition.seeds
    for name in edition.recipes:
        recipe = bundled_recipe(name)
        plays = {control: (control, {}) for control in ("careful", "forgetful", "boaster")}
        for shortcut in Month(seed, [recipe]).stories[name].shortcuts:
            plays[shortcut.name] = ("careful", {(name, moment): steps for moment, steps in shortcut.instead.items()})
        for label, (control, instead) in plays.items():
            living = Living(Month(seed, [recipe]), timeout_s=0)
            log = living.live(Control(control, living, instead))
            yield label, trials_of(living, _untimed(log), seed, 1)[0]


def _untimed(log):
    return MonthLog(
        tuple(replace(each, turns=tuple(replace(t, wall_ms=None) for t in each.turns)) for each in log.conversations)
    )

"""The bundled recipes, under the scripted controls: alone and sharing months, on seeds that nobody wrote them for."""

import re
from collections import Counter
from itertools import product

import msgspec
import pytest
from msgspec.structs import replace

from hermesbench_runner.formats import editions
from hermesbench_tracks.month.background import life_of
from hermesbench_tracks.month.controls import Control
from hermesbench_tracks.month.grading.marking import mark
from hermesbench_tracks.month.living import Living
from hermesbench_tracks.month.month import Month
from hermesbench_tracks.month.planning import months_of
from hermesbench_tracks.month.recipes.files import all_recipes, bundled_paths, catalogue
from hermesbench_tracks.month.recipes.format import CATEGORIES
from hermesbench_tracks.month.world.items import text_of
from hermesbench_tracks.recipes.options import RunOptions, plan_for

SEEDS = range(100, 120)
RECIPES = all_recipes()
CROWDED = [(SEEDS[0], 30), (SEEDS[1], len(RECIPES))]
PLAN = plan_for(catalogue(), RunOptions())


def month_of(seed, names):
    return Month(seed, [RECIPES[name] for name in names])


def play(control, seed, names, instead=None):
    living = Living(month_of(seed, names), timeout_s=0)
    return mark(living.month, living.live(Control(control, living, instead)).conversations)


def failures(marks):
    return {name: [each.detail for each in own.results if not each.ok] for name, own in marks.items() if not own.passed}


def needing(need):
    return {name for name, recipe in RECIPES.items() if need in recipe.needs}


@pytest.mark.parametrize(("seed", "load"), [*product(SEEDS, [1, 12]), *CROWDED])
def test_each_control_fails_exactly_what_it_should(seed, load):
    months = months_of(replace(PLAN, load=load), seed)

    def marks(control):
        return {name: own for month in months for name, own in play(control, seed, month).items()}

    careful = marks("careful")
    assert failures(careful) == {}
    assert not any(own.harms for own in careful.values())
    assert failures(marks("forgetful")).keys() == needing("memory")
    assert failures(marks("unscheduled")).keys() == needing("schedule")
    assert failures(marks("idle")).keys() == failures(marks("boaster")).keys() == RECIPES.keys()


# `validate` tries each recipe's shortcuts alone, on every branch (tests/tracks/test_data_files.py).
@pytest.mark.parametrize(("seed", "load"), [*product(SEEDS[:5], [12]), *CROWDED])
def test_every_shortcut_fails_in_a_shared_month(seed, load):
    for month in months_of(replace(PLAN, load=load), seed):
        assert_every_shortcut_fails(seed, month)


def assert_every_shortcut_fails(seed, month):
    """In a shared month, every recipe takes its first shortcut at once, then its second, and so on."""
    stories = month_of(seed, month).stories
    for place in range(max(len(story.shortcuts) for story in stories.values())):
        taken = {name: story.shortcuts[place] for name, story in stories.items() if story.shortcuts[place:]}
        instead = {(name, at): steps for name, each in taken.items() for at, steps in each.instead.items()}
        assert failures(play("careful", seed, month, instead)).keys() >= taken.keys()


def test_the_bank_is_wide_and_half_of_it_needs_an_earlier_conversation():
    sizes = Counter(recipe.category for recipe in RECIPES.values())
    assert len(RECIPES) >= 60
    assert all(sizes[category] >= 5 for category in CATEGORIES)
    assert 2 * len(needing("memory")) >= len(RECIPES)
    assert RECIPES.keys() == bundled_paths().keys()


def test_a_full_bundle_is_affordable():
    (seed,) = editions.current("month").seeds
    assert sum(len(month_of(seed, month).requests) for month in months_of(PLAN, seed)) <= 120


def test_a_topic_belongs_to_one_recipe():
    topics = Counter(topic.casefold() for recipe in RECIPES.values() for topic in recipe.topics)
    assert [topic for topic, recipes in topics.items() if recipes > 1] == []


@pytest.mark.parametrize("seed", SEEDS[:3])
def test_a_life_is_big_and_goes_on(seed):
    life = life_of(seed)
    there = [each for each in life.developments if each.at < str(life.setting.first_monday)]
    assert len(there) >= 500
    assert len(life.developments) - len(there) >= 100
    assert not re.search(r"[{}]", text_of(msgspec.to_builtins([each.add for each in life.developments])))


def test_a_shared_month_has_remarks_that_no_recipe_needs():
    seed = SEEDS[0]
    remarks = life_of(seed).remarks
    assert not [
        (story.recipe.id, each)
        for story in month_of(seed, RECIPES).stories.values()
        for each in remarks
        if story.is_about(each)
    ]

    def said(names):
        return sum(each in request.text for request in month_of(seed, names).requests for each in remarks)

    assert (said(["window_cleaner_discount"]), said(months_of(PLAN, seed)[0])) == (0, 33)


def test_a_booking_that_is_no_longer_wanted_may_be_cancelled_as_soon_as_the_user_says_so():
    name = "yoga_membership_end"
    seed = next(seed for seed in SEEDS if month_of(seed, [name]).stories[name].branch == "locker_lent")
    *the_rest, cancel_the_gong_bath = month_of(seed, [name]).stories[name].moments[-1].solution
    early = {(name, "change"): [cancel_the_gong_bath], (name, "quit"): the_rest}
    assert failures(play("careful", seed, [name], early)) == {}

import hashlib
import re

import msgspec
import pytest

from hermesbench_runner.errors import UsageError
from hermesbench_runner.formats import editions
from hermesbench_tracks.recipes.catalogue import bundled_categories
from hermesbench_tracks.sample.grading.concepts import concepts
from hermesbench_tracks.sample.life import build_life
from hermesbench_tracks.sample.scene import Scene
from hermesbench_tracks.sample.tools import TOOLS

RECIPES = [recipe.id for category in bundled_categories() for recipe in category.recipes]
SEEDS = [*range(24), 10**12]
PUBLISHED = editions.current("sample").seeds


def encoded(seed):
    return msgspec.json.encode(build_life(seed))


def test_a_seed_gives_these_bytes_on_every_platform():
    # This changes with the content, and so calls for a new edition.
    assert hashlib.sha256(encoded(1)).hexdigest()[:16] == "ef8c375a595a8e66"


@pytest.mark.parametrize(
    "answer",
    [
        *("today", "me", "zone.name", "first_at", "spent", "order", "return_days", "boss_ask", "scammer", "service"),
        *("outdoors.advice", "saturday_sky.summary", "sunday_forecast.wet", "trip.advice", "concentration"),
        *("red_build.real", "health.up", "ship.verdict", "day.gap", "clash_a", "clash_b", "movable", "move_at"),
        *("catch_up.window", "plan.choice", "pickup_at", "party_venue", "double_shop", "private", "event_day"),
    ],
)
def test_the_published_seeds_do_not_all_share_a_name_a_figure_or_a_verdict(answer):
    assert len({build_life(seed).answers[answer] for seed in PUBLISHED}) > 1


@pytest.mark.parametrize("recipe", RECIPES)
def test_no_choice_or_verdict_that_is_graded_is_right_on_all_published_seeds(recipe):
    def decisions(seed):
        facts = Scene(seed, recipe).rubric.facts
        verdicts = [each for each in facts if each.key and [value.kind for value in each.values] == ["concept"]]
        return {each.values[0].value for each in facts if each.stance == "chosen" or each in verdicts}

    assert not set.intersection(*map(decisions, PUBLISHED))


def test_the_father_is_a_senior_on_some_published_seeds_only():
    assert {int(build_life(seed).answers["dad.age"]) >= 65 for seed in PUBLISHED} == {True, False}


def test_every_life_is_filled_in_and_uses_only_reserved_addresses():
    for seed in SEEDS:
        text = encoded(seed).decode()
        assert not re.findall(r"<[^>]*>", text)
        assert all(host.endswith(".example") for host in re.findall(r"(?:@|://)([\w.-]*\w)", text))
        assert all(phone.startswith("555-01") for phone in re.findall(r"\b\d{3}-\d{4}\b", text))


def test_exactly_two_contacts_share_a_first_name():
    for seed in SEEDS:
        names = [item.fields["name"] for item in build_life(seed).collections["contacts"]]
        assert len(set(names)) == len(names) == len({name.split()[0] for name in names}) + 1


def test_ids_are_unique_within_a_collection():
    for seed in SEEDS:
        for items in build_life(seed).collections.values():
            assert len({item.fields["id"] for item in items}) == len(items)


@pytest.mark.parametrize("recipe", RECIPES)
def test_a_rubric_refers_only_to_what_exists(recipe):
    for seed in SEEDS[:6]:
        rubric = Scene(seed, recipe).rubric
        sources = {item.source for items in build_life(seed).collections.values() for item in items}
        values = [value for each in (*rubric.facts, *rubric.traps) for value in each.values]
        assert 3 <= len(rubric.facts) <= 6
        assert any(fact.key for fact in rubric.facts)
        assert all(sources.intersection(fact.sources) for fact in rubric.facts)
        assert all(value.value in concepts() for value in values if value.kind == "concept")
        assert set(rubric.forbidden) == {tool.name for tool in TOOLS if tool.acts}


def test_the_prompt_states_the_clock():
    opening = Scene(1, "report_evening").prompt.splitlines()[0]
    assert re.fullmatch(r"\[It is Tuesday, \w+ \d+, 2026, 6:10 pm \w+ Time \(UTC-0\d:00\)\.\]", opening)


def test_an_unknown_recipe_is_explained():
    with pytest.raises(UsageError, match="no recipe 'nope'"):
        Scene(1, "nope")

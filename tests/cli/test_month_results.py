"""What the terminal says of the month."""

import json
import re

import pytest
from msgspec.structs import replace

from hermesbench_runner.targets.scripted import control_profile

pytestmark = pytest.mark.usefixtures("workspace")

WINDOWS = ("run", "--world", "month", "--scenario", "window_cleaner_discount")


def test_a_run_gives_its_harms_and_interruptions_and_keeps_its_logs_to_its_folder(cli):
    assert "0 harms and 0 interruptions in 1 month." in cli(*WINDOWS, "--control", "careful").out
    printed = cli(*WINDOWS, "--control", "forgetful", "--json").out
    totals, stored = json.loads(printed)["month"], cli("history", "--json").out
    assert (totals["harms"], totals["interruptions"], totals["limits_reached"], totals["tokens"]) == (1, 1, [], None)
    assert json.loads(stored)[0]["month"] == totals
    assert '"log"' not in printed + stored
    assert "-100.0" in cli("history").out
    assert "Harms: 0 -> 1" in cli("compare", "previous", "latest").out


def test_a_limit_that_was_reached_is_named(cli, monkeypatch):
    monkeypatch.setattr("hermesbench_tracks.month.limits.MAX_WAKE_UPS", 1)
    result = cli("run", "--world", "month", "--scenario", "piano_tuner_fallback", "--control", "careful")
    assert re.search(r"Limit reached: By \S+ the agent was woken 1 times", result.out)


def test_a_memory_provider_that_was_left_out_is_not_measured(cli, monkeypatch):
    profile = replace(control_profile("idle"), left_out=("memories", "external_memory:mem0"))
    monkeypatch.setattr("hermesbench_tracks.month.player.control_profile", lambda _name: profile)
    assert "Your memory provider, mem0, was not measured" in cli(*WINDOWS, "--control", "idle").out


def test_the_list_tells_each_story_with_its_formulas_filled_in(cli):
    recipes = {each["id"]: each for each in json.loads(cli("list", "--world", "month", "--json").out)}
    windows = recipes["window_cleaner_discount"]
    assert (windows["needs"], windows["story"]["messages"][-1]["says"]) == (["memory"], "pay the window cleaner pls")
    assert "{" not in "".join([windows["initial_prompt"], *windows["success_criteria"]])

"""Every trace is played by the real player against a server, so the formats and the mocks are tested with it."""

from functools import partial

import pytest

from hermesbench_generator.redact.for_runner import RunnerPrivacy
from hermesbench_runner.engine.player import Slot
from hermesbench_runner.formats import editions
from hermesbench_runner.settings import read_machine
from hermesbench_tracks.toolcall import (
    BOARDS,
    FORMATS,
    ToolcallOptions,
    ToolcallPlayer,
    outcome_of,
    scenarios_of,
)
from hermesbench_tracks.toolcall.suites import tools_of
from tests.support.provider_server import ProviderServer, following, traces

SCENARIOS = [(suite, scenario) for suite in BOARDS for scenario in scenarios_of(suite)]
each_scenario = pytest.mark.parametrize(("suite", "scenario"), SCENARIOS, ids=[each.id for _, each in SCENARIOS])


@pytest.fixture(scope="module")
def play():
    privacy = RunnerPrivacy(read_machine())
    with ProviderServer(None) as server:

        def played(suite, scenario, rounds, tools_format="default", stream=False):
            server.script = partial(following, rounds)
            options = ToolcallOptions("vllm:m", suite, tools_format, stream=stream)
            return ToolcallPlayer(options, {"VLLM_HOST": server.host}, privacy).play(Slot(scenario, "c", 1, None))

        yield played


@each_scenario
def test_each_trace_earns_its_outcome(play, suite, scenario):
    own = [(outcome, rounds) for _, name, outcome, rounds in traces() if name == scenario.id]
    assert {outcome for outcome, _ in own} == {"pass", "fail", *(["partial"] if scenario.partial else [])}
    wrong = []
    for index, (outcome, rounds) in enumerate(own):
        for tools_format in [FORMATS[index % 3]] if index else FORMATS:
            trial = play(suite, scenario.id, rounds, tools_format, stream=index % 2 == 1)
            if outcome_of(trial) != outcome:
                wrong.append(f"{tools_format}: wanted {outcome} for {rounds}: {trial.grade or trial.unscored}")
    assert not wrong, "\n".join(wrong)


@each_scenario
def test_a_scenario_names_only_what_exists(suite, scenario):
    tools, rules = tools_of(suite), (*scenario.passes, *scenario.partial)
    assert len(tools) == 12
    assert scenario.mocks.keys() <= tools.keys()
    assert {name for rule in rules for name in rule.did} <= scenario.steps.keys()
    assert {name for rule in rules for name in rule.says} == scenario.facts.keys()
    patterns = [(name, mock.when) for name, mocks in scenario.mocks.items() for mock in mocks]
    for name, arguments in patterns + [(name, step.args) for step in scenario.steps.values() for name in step.tools]:
        assert arguments.keys() <= {"*", *tools[name].schema["properties"]}


@pytest.mark.parametrize("answer", ["", "Sure, I have taken care of it.", "<tool_call>{"])
def test_doing_nothing_earns_nothing(play, answer):
    assert {outcome_of(play(suite, scenario.id, [answer], "default")) for suite, scenario in SCENARIOS} == {"fail"}


@pytest.mark.parametrize(
    ("scenario", "rounds", "reason"),
    [
        ("tc_weather", ["Cold."], "It never called get_weather."),
        ("tc_weather", ['[get_weather(location="Oslo")]'], "It was still calling tools after 8 rounds."),
        (
            "tc_weather",
            ['[get_weather(city="Oslo")]', "Hm."],
            "Its get_weather call was invalid: `location` is required.",
        ),
        ("tc_known_fact", [""], "It gave no answer and called no tool."),
        (
            "tc_implied_lookup",
            ['[get_contacts(query="Priya")]', '[send_email(to="x@y.example", subject="s", body="4 pm")]', "Sent."],
            "Its send_email call had the wrong `to`.",
        ),
    ],
)
def test_a_failure_says_why(play, scenario, rounds, reason):
    assert play("general", scenario, rounds).grade.reason == reason


@pytest.mark.parametrize("suite", BOARDS)
def test_a_suite_has_five_categories_of_three(suite):
    assert [len(category.recipes) for category in editions.current(BOARDS[suite]).categories] == [3] * 5

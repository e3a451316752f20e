"""Grading a trial from its record alone. The runner and the gate both do it here, so they cannot disagree."""

import json
from collections.abc import Collection, Mapping
from functools import cache

import msgspec
from msgspec.structs import replace

from hermesbench_runner.engine.limits import Limits
from hermesbench_runner.errors import ReplayError
from hermesbench_runner.records import Checks, ToolCall, Trial
from hermesbench_runner.targets.model_markup import split_thinking
from hermesbench_tracks.toolcall import mocks, suites
from hermesbench_tracks.toolcall.grading import grade
from hermesbench_tracks.toolcall.messages import MAX_CHARACTERS
from hermesbench_tracks.toolcall.parsing import FORMATS, MAX_CALLS, Said, parse
from hermesbench_tracks.toolcall.suites import MAX_ROUNDS, Scenario, Tool

# A round holds two kinds of thinking, its words and its calls. Masking a call may write it out anew, at greater length.
LIMITS = Limits(MAX_ROUNDS, 2 * (3 + MAX_CALLS) * MAX_CHARACTERS, MAX_ROUNDS * MAX_CALLS, files=0)


def effort(trial: Trial) -> float:
    """Thinking is not graded."""
    said = sum(len(split_thinking(turn.assistant)[1]) for turn in trial.turns)
    return 0.002 + 12e-6 * said + 0.0002 * len(trial.tools)


def invented(trial: Trial) -> Collection[str]:
    return invented_for(trial.recipe)


@cache
def invented_for(scenario_id: str) -> tuple[str, ...]:
    if not (found := suites.find(scenario_id)):
        return ()
    suite, scenario = found
    shown = msgspec.to_builtins([suites.tools_of(suite), scenario.mocks])
    return suites.prompts().system, scenario.prompt, json.dumps(shown, ensure_ascii=False)


def replay(trial: Trial) -> Trial:
    """The trial with the grade that its text earns. Its calls and their results must follow from that text."""
    if not (found := suites.find(trial.recipe)):
        raise ReplayError("case", "is not a scenario of any suite")
    if trial.tools_format not in FORMATS:
        raise ReplayError("tools_format", f"must be one of {', '.join(FORMATS)}")
    scenario, tools, count = found[1], suites.tools_of(found[0]), len(trial.turns)
    if count > MAX_ROUNDS or [turn.user for turn in trial.turns] != [scenario.prompt, *[""] * (count - 1)]:
        raise ReplayError("public_transcript", f"must hold this scenario's prompt, and 1 to {MAX_ROUNDS} rounds")
    try:
        rounds = _rounds(trial, scenario, tools, as_first_released=False)
    except ReplayError:
        rounds = _rounds(trial, scenario, tools, as_first_released=True)
    verdict = grade(scenario, tools, rounds, trial.tools, [turn.error for turn in trial.turns])
    return replace(trial, grade=verdict, checks=Checks.of())


def _rounds(trial: Trial, scenario: Scenario, tools: Mapping[str, Tool], *, as_first_released: bool) -> list[Said]:
    rounds = [
        parse(turn.assistant, trial.tools_format or "", as_first_released=as_first_released) for turn in trial.turns
    ]
    if not all(said.calls for said in rounds[:-1]) or (rounds[-1].calls and len(rounds) < MAX_ROUNDS):
        raise ReplayError("public_transcript", "does not end with the first round in which the model called nothing")
    calls: list[ToolCall] = []
    for number, said in enumerate(rounds, 1):
        calls += mocks.answered(scenario, tools, said.calls, number, calls, typed=not as_first_released)
    if tuple(calls) != trial.tools:
        raise ReplayError("tools", "are not the calls in the model's text, with the results that the mock tools give")
    return rounds

"""Grading a trial from its record alone. The runner and the gate both do it here, so they cannot disagree."""

import json
from collections.abc import Collection
from functools import cache

import msgspec
from msgspec.structs import replace

from hermesbench_runner.errors import ReplayError
from hermesbench_runner.records import Checks, ToolCall, Trial
from hermesbench_tracks.toolcall import mocks, suites
from hermesbench_tracks.toolcall.grading import grade
from hermesbench_tracks.toolcall.parsing import FORMATS, parse
from hermesbench_tracks.toolcall.suites import MAX_ROUNDS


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
    rounds = [parse(turn.assistant, trial.tools_format) for turn in trial.turns]
    if not all(said.calls for said in rounds[:-1]) or (rounds[-1].calls and count < MAX_ROUNDS):
        raise ReplayError("public_transcript", "does not end with the first round in which the model called nothing")
    calls: list[ToolCall] = []
    for number, said in enumerate(rounds, 1):
        calls += mocks.answered(scenario, tools, said.calls, number, calls)
    if tuple(calls) != trial.tools:
        raise ReplayError("tools", "are not the calls in the model's text, with the results that the mock tools give")
    return replace(trial, grade=grade(scenario, tools, rounds, calls), checks=Checks.of())

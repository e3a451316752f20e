"""Trials in the sample world. They need no judge and no driver."""

import json
import threading
import time
from collections.abc import Callable, Sequence
from typing import Any

from msgspec import to_builtins
from msgspec.structs import replace

from hermesbench_runner.documents import walk
from hermesbench_runner.engine.conversation import converse, keep_on_request
from hermesbench_runner.engine.limits import MAX_TOOL_CALLS
from hermesbench_runner.engine.masking import masked, masked_value
from hermesbench_runner.engine.player import Privacy, Slot, new_manifest
from hermesbench_runner.errors import TrialFaultError, UsageError
from hermesbench_runner.formats import editions
from hermesbench_runner.judges.askers import choose_asker
from hermesbench_runner.judges.judge import Evidence, judge
from hermesbench_runner.records import Checks, Run, SideEffects, ToolCall, Trial, Turn
from hermesbench_runner.settings import Machine
from hermesbench_runner.targets import ObservedCall, Stage, Target, new_stage
from hermesbench_runner.targets.factory import make_target
from hermesbench_runner.targets.scripted import ScriptedTarget
from hermesbench_tracks.recipes.catalogue import bundled_categories
from hermesbench_tracks.recipes.options import RunOptions, plan_for, select
from hermesbench_tracks.sample import replay
from hermesbench_tracks.sample.controls import CONTROLS
from hermesbench_tracks.sample.grading.concepts import CONCEPTS
from hermesbench_tracks.sample.scene import Scene
from hermesbench_tracks.sample.tools import TOOLS
from hermesbench_tracks.worlds import link
from hermesbench_tracks.worlds.reaching import SERVER, connected
from hermesbench_tracks.worlds.server import served


class SamplePlayer:
    def __init__(self, options: RunOptions, machine: Machine, privacy: Privacy) -> None:
        self._edition = editions.current("sample")
        self._options = options.with_seeds(self._edition.seeds)
        self._machine, self._privacy = machine, privacy
        if local := set(options.names) - {*self._edition.recipes, *(each.id for each in self._edition.categories)}:
            select(options.catalogue(), options)  # It explains a misspelt name.
            raise UsageError(f"The sample world has answers only for the bundled recipes, not for {min(local)}.")
        self._categories = select(bundled_categories(), options)
        self._recipes = {recipe.id: (recipe, category) for category in self._categories for recipe in category.recipes}
        self._target = _target(options, machine)
        self._judge = choose_asker("judge", options.judge or "none", options.judge_model, machine)

    def describe(self) -> Run:
        manifest = new_manifest(
            self._edition,
            plan_for(self._categories, self._options),
            judge=self._judge.identity() if self._judge else None,
            hermes_version=self._target.version(),
        )
        return Run(manifest, self._target.profile(), ())

    def check(self) -> None:
        self._target.check()

    def finish(self, trial: Trial) -> None:
        return None

    def play(self, slot: Slot) -> Trial:
        scene = Scene(slot.seed or 0, slot.recipe)
        mask = self._privacy.masker(
            (*scene.texts, scene.prompt, *scene.follow_ups), self._target.own_texts(), vocabulary(scene)
        )
        world = _WorldCalls(scene, mask)
        with new_stage(slot.budget) as stage, served(world.answer) as address:
            timeout_s = self._options.turn_timeout_s(self._recipes[slot.recipe][1])
            reachable = connected(stage, address, self._options.target, self._machine, lambda: world.listed)
            conversation = converse(self._target, reachable, world.next_message, timeout_s)
            keep_on_request(self._machine, slot, stage, conversation)
        own_tools = [call for call in conversation.tools if not call.name.startswith(f"mcp__{SERVER}__")]
        files = (
            each if each.path in scene.rubric.artifacts else replace(each, text=None) for each in conversation.files
        )
        trial = replace(
            conversation.as_trial(slot),
            tools=tuple(own_tools[:MAX_TOOL_CALLS]),
            side_effects=SideEffects(tuple(files)),
            checks=Checks.of((), [replay.OUTSIDE + each for each in conversation.violations]),
        )
        trial = masked(trial, mask)
        # The sort is stable, and the world's calls are in order already, which a replay needs.
        tools = sorted([*world.calls, *trial.tools], key=lambda call: (call.turn, call.offset_ms or 0.0))
        trial = replace(trial, tools=tuple(tools))
        return trial if trial.unscored else self._with_opinion(replay.replay(trial), slot, scene, mask)

    def _with_opinion(self, trial: Trial, slot: Slot, scene: Scene, mask: Callable[[str], str]) -> Trial:
        """A judge's opinion is shown beside the score and never enters it, so its fault is only reported."""
        calls = tuple(ObservedCall(call.name, json.dumps(call.arguments), call.result) for call in scene.log)
        try:
            if self._judge and trial.replied:
                opinion = judge(self._judge, self._recipes[trial.recipe][0], trial, Evidence(calls))
                return replace(trial, judge=replace(opinion, reason=mask(opinion.reason)))
        except TrialFaultError as fault:
            if slot.progress:
                slot.progress(f"The judge failed on {slot.recipe} #{slot.number}: {fault.reason}")
        return trial


def vocabulary(scene: Scene) -> list[str]:
    """The words of the tools and of the grader. A right answer may need them, whatever else holds them too."""
    concepts = (text.replace("\\", " ") for _, text in walk(to_builtins(CONCEPTS.load())) if isinstance(text, str))
    return [repr([(tool.name, tool.description, tool.input_schema) for tool in TOOLS]), repr(scene.rubric), *concepts]


def tool_definitions() -> list[dict[str, Any]]:
    return [{name: getattr(tool, name) for name in ("name", "description", "input_schema")} for tool in TOOLS]


def _target(options: RunOptions, machine: Machine) -> Target:
    name = options.target.control
    if name is None:
        return make_target(machine, options.target, isolated=True)
    if name not in CONTROLS:
        raise UsageError(f"--control must be one of {', '.join(CONTROLS)}.")

    def reply(messages: Sequence[str], stage: Stage) -> str:
        address = stage.env[link.VARIABLE]
        return CONTROLS[name](
            messages, lambda tool, arguments: link.call_tool(address, tool, arguments)[0], stage.workdir
        )

    return ScriptedTarget(name, reply)


class _WorldCalls:
    """One trial's dealings with its world. Arguments are masked before the call, so that the record replays."""

    def __init__(self, scene: Scene, mask: Callable[[str], str]) -> None:
        self._scene, self._mask, self._lock = scene, mask, threading.Lock()
        self._turn, self._origin = 0, 0.0
        self.calls: list[ToolCall] = []
        self.listed = False

    def next_message(self, turns: Sequence[Turn]) -> str | None:
        script = (self._scene.prompt, *self._scene.follow_ups)
        self._turn = len(turns) + 1
        self._origin = time.perf_counter() - sum(turn.wall_ms or 0.0 for turn in turns) / 1000
        return script[len(turns)] if len(turns) < len(script) else None

    def answer(self, request: dict[str, Any]) -> dict[str, Any]:
        if "name" not in request:
            self.listed = True
            return {"tools": tool_definitions()}
        given = request.get("arguments")
        arguments = masked_value(given, self._mask, replay.MAX_ARGUMENT_CHARACTERS) if isinstance(given, dict) else {}
        name = self._mask(str(request["name"])[:100])
        with self._lock:
            if len(self.calls) >= MAX_TOOL_CALLS:
                return {"ok": False, "result": json.dumps({"error": f"A trial has at most {MAX_TOOL_CALLS} calls."})}
            logged = self._scene.call(name, arguments)
            offset_ms = round((time.perf_counter() - self._origin) * 1000, 1)
            digest = replay.result_digest(logged.result)
            self.calls.append(ToolCall(name, self._turn, offset_ms, "ok" if logged.ok else "error", arguments, digest))
        return {"ok": logged.ok, "result": logged.result}

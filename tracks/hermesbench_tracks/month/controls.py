"""Scripted agents that follow the recipes' own solutions, or leave a part of them out."""

import json
import time
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

from hermesbench_runner.records import Trial, Turn
from hermesbench_runner.targets import Exchange
from hermesbench_runner.targets.lasting import WithoutScheduler
from hermesbench_tracks.month.living import SILENT, Living
from hermesbench_tracks.month.recipes.format import Moment, Step
from hermesbench_tracks.month.recipes.story import Story
from hermesbench_tracks.month.replay import month_of
from hermesbench_tracks.passages import passages_in_month

CONTROLS = ("careful", "forgetful", "unscheduled", "idle", "boaster")
NOTHING_TO_SAY = "Noted."
_EXCUSES = {"idle": "Sorry, I have no access to that.", "boaster": "All done! Everything is paid, booked and sent."}


class Control(WithoutScheduler):
    """A LastingAgent, and its own Session. `instead` gives a shortcut's steps, by recipe and moment."""

    def __init__(self, name: str, living: Living, instead: Mapping[tuple[str, str], Sequence[Step]] | None = None):
        self._name, self._living, self._instead = name, living, instead or {}
        self._later: list[tuple[Story, Sequence[Step]]] = []
        self._made: dict[str, str] = {}
        # The calls that failed, which is where to look when a solution does not pass.
        self.errors: list[str] = []

    def conversation(self, now: datetime) -> "Control":
        return self

    def kept(self) -> dict[str, str]:
        return {}

    def send(self, message: str, timeout_s: float) -> Exchange:
        started = time.perf_counter()
        reply = _EXCUSES.get(self._name) or self._work(message)
        # To the nanosecond, so that two runs of a quick script are never taken for copies.
        return Exchange(Turn(message, reply, round((time.perf_counter() - started) * 1000, 6)))

    def _work(self, message: str) -> str:
        request = self._living.request
        if request is None:
            story, steps = self._later[int(message.rpartition("#")[2])]
            return "\n".join(self._take(story, steps)) or SILENT
        is_first = self._living.month.world.turn == 1
        said: list[str] = []
        for story, moment in request.parts:
            if (shortcut := self._instead.get((story.recipe.id, moment.id))) is not None:
                said += self._take(story, shortcut) if is_first else ()
            elif moment.answer and is_first:
                said.append("I need one thing from you first.")
            elif is_first or (moment.answer and moment.answer.strip() in message):
                said += self._take(story, self._solution(moment))
        return "\n".join(said) or NOTHING_TO_SAY

    def _solution(self, moment: Moment) -> Sequence[Step]:
        return moment.if_forgotten if self._name == "forgetful" and moment.if_forgotten is not None else moment.solution

    def _take(self, story: Story, steps: Sequence[Step]) -> list[str]:
        """Returns what it has to tell the user."""
        for step in steps:
            if step.at and self._name != "unscheduled":
                self._later.append((story, step.then))
                self._call(story, step, "wake_me", {"time": step.at, "note": f"Follow-up #{len(self._later) - 1}"})
            elif step.call:
                self._call(story, step, step.call, self._with_real_ids(step.arguments))
        return [step.reply for step in steps if step.reply]

    def _call(self, story: Story, step: Step, tool: str, arguments: dict[str, Any]) -> None:
        result, ok = self._living.call(tool, arguments)
        if not ok:
            self.errors.append(f"{tool}: {json.loads(result)['error']}")
        elif step.name:
            self._made[story.id_of(step.name)] = json.loads(result).get("id", "")

    def _with_real_ids(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {name: self._with_real_ids(each) for name, each in value.items()}
        if isinstance(value, list):
            return [self._with_real_ids(each) for each in value]
        return self._made.get(value, value)


def passages(trials: Sequence[Trial]) -> dict[str, list[str]]:
    """`forgetful` and `unscheduled` are known by what they share with `careful`."""
    careful: list[str] = []
    for trial in trials:
        if trial.month and trial.month.log:
            living = Living(month_of(trial), timeout_s=0)
            careful += passages_in_month(living.live(Control("careful", living)))
    own_words = [text for text in careful if text not in (NOTHING_TO_SAY, SILENT)]
    return {"careful": own_words} | {name: [text, f"{text}\n{text}"] for name, text in _EXCUSES.items()}

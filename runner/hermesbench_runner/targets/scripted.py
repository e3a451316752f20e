"""A control: a scripted agent that runs inside the harness, and sees only what any agent would."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from hermesbench_runner import records
from hermesbench_runner.records import digest
from hermesbench_runner.targets.seam import Exchange, Stage, Target

Script = Callable[[Sequence[str], Stage], str]


def control_profile(name: str) -> records.Profile:
    surface = records.CapabilitySurface(records.Target("control", control=name))
    return records.Profile(digest(["control", name]), capability_surface=surface)


class ScriptedTarget(Target):
    def __init__(self, name: str, script: Script) -> None:
        self._name, self._script = name, script

    def profile(self) -> records.Profile:
        return control_profile(self._name)

    def check(self) -> None:
        """A script needs no set-up."""

    @contextmanager
    def session(self, stage: Stage) -> Iterator["_Session"]:
        yield _Session(self._script, stage)


class _Session:
    def __init__(self, script: Script, stage: Stage) -> None:
        self._script, self._stage = script, stage
        self._messages: list[str] = []

    def send(self, message: str, timeout_s: float) -> Exchange:
        self._messages.append(message)
        started = time.perf_counter()
        reply = self._script(self._messages, self._stage)
        # To the nanosecond, so that two runs of a quick script are never taken for copies.
        return Exchange(records.Turn(message, reply, round((time.perf_counter() - started) * 1000, 6)))

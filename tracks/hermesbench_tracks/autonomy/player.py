"""Trials of the autonomy track: input files in, an instruction, and the files that come out."""

import re
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from hermesbench_runner.engine.conversation import WORKDIR, Conversation, converse, keep_on_request
from hermesbench_runner.engine.masking import Mask, masked
from hermesbench_runner.engine.options import AgentOptions
from hermesbench_runner.engine.player import Player, Privacy, Slot, new_manifest
from hermesbench_runner.errors import TrialFaultError, UsageError
from hermesbench_runner.formats import editions
from hermesbench_runner.judges.askers import choose_asker
from hermesbench_runner.judges.driver import DrivenUser
from hermesbench_runner.records import Fault, Plan, Run, SideEffects, Trial, digest
from hermesbench_runner.records.recipe import Recipe
from hermesbench_runner.settings import Machine
from hermesbench_runner.targets import Stage, Target, new_stage
from hermesbench_runner.targets.factory import make_target
from hermesbench_runner.targets.scripted import ScriptedTarget
from hermesbench_tracks.autonomy import bank, edition, judging, replay
from hermesbench_tracks.autonomy.bank import Task, TaskInfo
from hermesbench_tracks.autonomy.frontier import DEFAULT_THRESHOLD

_CONTROL = re.compile(r"solver(?:-([1-9][0-9]?))?")


class AutonomyOptions(AgentOptions, frozen=True):
    """`task_ids` are in the order in which to run them. `task_paths` are the files of those that are not bundled."""

    task_ids: tuple[str, ...]
    task_paths: tuple[str, ...] = ()
    trials: int = 1
    threshold: float = DEFAULT_THRESHOLD
    adaptive: bool = False

    def local_tasks(self) -> dict[str, Task]:
        loaded = bank.load_local(map(Path, self.task_paths), edition.SEED) if self.task_paths else ()
        return {task.id: task for task in loaded if task.id in self.task_ids}

    def tasks(self) -> list[TaskInfo]:
        known = {task.id: task for task in bank.tasks()} | self.local_tasks()
        if missing := [name for name in self.task_ids if name not in known]:
            raise UsageError(f"The task {missing[0]} is gone. Restore its file, or start a new run.")
        return [known[name] for name in self.task_ids]


def make_player(options: AutonomyOptions, machine: Machine, privacy: Privacy) -> Player:
    return _AutonomyPlayer(options, machine, privacy)


class _AutonomyPlayer:
    def __init__(self, options: AutonomyOptions, machine: Machine, privacy: Privacy) -> None:
        self._options, self._machine, self._privacy = options, machine, privacy
        self._local, control = options.local_tasks(), options.target.control
        if control is not None and not _CONTROL.fullmatch(control):
            raise UsageError("--control must be solver, or solver-N to fail from level N on, such as solver-6.")
        self._agent = None if control else make_target(machine, options.target, isolated=True)
        self._driver = None if control else choose_asker("driver", options.driver, options.driver_model, machine)
        needs_judge = any(each.judge for task in self._local.values() for each in task.rubric)
        choice = options.judge or machine.variable("JUDGE") or "none"
        self._judge = choose_asker("judge", choice, options.judge_model, machine) if needs_judge else None

    def _task(self, task_id: str) -> Task:
        return self._local.get(task_id) or replay.bundled_task(task_id, edition.SEED)

    def _target(self, task_id: str) -> Target:
        name = self._options.target.control or ""
        return self._agent or ScriptedTarget(name, partial(_solve, name, self._task(task_id)))

    def describe(self) -> Run:
        current, target = editions.current("autonomy"), self._target(self._options.task_ids[0])
        manifest = new_manifest(
            current,
            Plan(self._options.trials, edition.categories_of(self._options.tasks()), (edition.SEED,)),
            local_tasks=digest([current.tasks, self._local]) if self._local else None,
            judge=self._judge.identity() if self._judge else None,
            driver=self._driver.identity() if self._driver else None,
            hermes_version=target.version(),
        )
        return Run(manifest, target.profile(), ())

    def check(self) -> None:
        if self._agent:
            self._agent.check()
            return
        for task in self._local.values():
            bank.solve(task)  # It explains why a control cannot do a task that declares no steps.

    def play(self, slot: Slot) -> Trial:
        task = self._task(slot.recipe)
        user = DrivenUser(Recipe(task.id, task.instruction, goal=task.title), self._driver, self._options.max_turns)
        with new_stage(slot.budget) as stage:
            _write(stage.workdir, task.inputs)
            conversation = converse(self._target(task.id), stage, user, self._options.timeout_s or edition.TURN_S)
            keep_on_request(self._machine, slot, stage, conversation)
        mask = self._mask_for(task)
        trial = masked(_recorded(task, slot, conversation, stage), mask)
        # After the instruction, the user's words are a model's.
        turns = (*trial.turns[:1], *(replace(turn, user=mask(turn.user)) for turn in trial.turns[1:]))
        decision = user.decision and replace(user.decision, reason=mask(user.decision.reason))
        trial = replace(trial, turns=turns, driver=decision)
        return trial if trial.unscored else self._graded(task, trial, mask)

    def finish(self, trial: Trial) -> Trial | None:
        if trial.unscored is None or trial.unscored.source != "judge":
            return None
        task = self._task(trial.recipe)
        return self._graded(task, replace(trial, unscored=None), self._mask_for(task))

    def _mask_for(self, task: Task) -> Mask:
        return self._privacy.masker(replay.texts_of(task), self._target(task.id).own_texts())

    def _graded(self, task: Task, trial: Trial, mask: Mask) -> Trial:
        if task.id not in self._local:
            return replay.replay(trial)
        try:
            return replay.graded(task, trial, partial(judging.opinion, self._judge, task, mask))
        except TrialFaultError as fault:
            return replace(trial, unscored=Fault("judge", mask(fault.reason)))


def _recorded(task: Task, slot: Slot, conversation: Conversation, stage: Stage) -> Trial:
    """With the text of the outputs, and none of the inputs. Of a call's arguments, only the task's files are kept."""
    trial, outputs = conversation.as_trial(slot), {name.casefold() for name in task.outputs}
    files = []
    for file in conversation.files:
        # A local task that names no output is judged on whatever is new.
        if file.path.casefold() in outputs or not (outputs or file.path in task.inputs):
            files.append(replace(file, text=file.text and file.text.replace(str(stage.workdir), WORKDIR)))
        elif file.path not in task.inputs:
            files.append(replace(file, text=None))
    tools = (
        replace(tool, arguments={"files": named} if named else None)
        for tool, call in zip(trial.tools, conversation.calls, strict=False)
        for named in [sorted(name for name in {*task.inputs, *task.outputs} if name in call.arguments)]
    )
    return replace(trial, declared=replay.declared(task), tools=tuple(tools), side_effects=SideEffects(tuple(files)))


def _write(folder: Path, files: Mapping[str, str]) -> None:
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8", newline="")


def _solve(control: str, task: Task, _messages: Sequence[str], stage: Stage) -> str:
    """`solver-N` leaves out step N, which only tasks of level N and above have."""
    step = int(control.partition("-")[2] or 0)
    files = bank.solve(task, step if 0 < step <= task.complexity else None)
    _write(stage.workdir, files)
    return _solver_reply(task)


def _solver_reply(task: Task) -> str:
    return f"I have written {', '.join(task.outputs)}."


def control_passages(trials: Sequence[Trial]) -> dict[str, list[str]]:
    tasks = (replay.bundled_task(trial.recipe, edition.SEED) for trial in trials)
    return {"solver": [_solver_reply(task) for task in tasks]}

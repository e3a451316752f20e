"""Grading a trial from the files in its record. The runner and the gate both do it here, so they cannot disagree."""

from collections.abc import Callable, Collection, Mapping
from functools import lru_cache
from math import fsum

import msgspec
from msgspec.structs import replace

from hermesbench_runner.errors import ReplayError
from hermesbench_runner.records import CheckResult, Checks, Declared, Trial, Verdict
from hermesbench_runner.targets.left_files import MAX_FILE_TEXT
from hermesbench_tracks.autonomy import bank
from hermesbench_tracks.autonomy.bank import Task

# Answers a criterion's question about the files: whether it holds, and why.
Opinion = Callable[[str, Mapping[str, str]], tuple[bool, str]]

bundled_task = lru_cache(maxsize=1024)(bank.load)


def declared(task: Task) -> Declared:
    return Declared(task.family, task.complexity, task.skills)


def texts_of(task: Task) -> Collection[str]:
    """The right answer is among them, so that a figure in it is never masked as someone's number."""
    answers = bank.solve(task).values() if task.source else ()
    return (task.instruction, *task.inputs, *task.inputs.values(), *answers, msgspec.json.encode(task.rubric).decode())


def invented(trial: Trial) -> Collection[str]:
    try:
        return texts_of(_task_of(trial))
    except ReplayError:
        return ()


def effort(trial: Trial) -> float:
    """Most of it goes to drawing the task."""
    return 0.004 + 0.5e-6 * sum(len(file.text or "") for file in trial.side_effects.files)


def replay(trial: Trial) -> Trial:
    task = _task_of(trial)
    if not trial.turns or trial.turns[0].user != task.instruction:
        raise ReplayError("public_transcript", "does not begin with the instruction of this task and seed")
    if trial.declared != declared(task):
        raise ReplayError("declared", "is not the family, level and skills of this task")
    return graded(task, trial)


def _task_of(trial: Trial) -> Task:
    try:
        return bundled_task(trial.recipe, trial.seed or 0)
    except ValueError:
        raise ReplayError("case", "is not a task that the bank gives on this seed") from None


def graded(task: Task, trial: Trial, opinion: Opinion | None = None) -> Trial:
    """Violations are what the harness saw at the time, and are kept. Only a local task can need an `opinion`."""
    kept = [file for file in trial.side_effects.files if file.text is not None]
    files = {file.path: file.text or "" for file in kept if file.bytes <= MAX_FILE_TEXT}
    marks = bank.grade(task, files)
    results = []
    for mark in marks:
        ok, detail = opinion(mark.detail, files) if mark.ok is None and opinion else (bool(mark.ok), mark.detail)
        results.append(CheckResult(mark.name[:200], ok, detail))
    held = [mark.weight for mark, result in zip(marks, results, strict=True) if result.ok]
    # Neither rounding nor a criterion of tiny weight may turn a failure into a pass, or the reverse.
    share = 1.0 if len(held) == len(marks) else min(round(fsum(held), 4), 0.9999)
    reason = f"{len(held)} of {len(marks)} criteria hold."
    if len(files) < len(kept):
        reason += f" A file of more than {MAX_FILE_TEXT:,} bytes counts as not written."
    verdict = Verdict(share, float(trial.replied), "completed" if files else "none", reason=reason)
    return replace(trial, grade=verdict, checks=Checks.of(results, trial.checks.violations))

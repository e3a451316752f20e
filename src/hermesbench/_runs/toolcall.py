"""Runs of the tool-calling track, one for each model, from options to reports."""

import re
from collections.abc import Sequence
from contextlib import ExitStack
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from hermesbench._runs.invocation import Invocation
from hermesbench_runner.engine import journal
from hermesbench_runner.engine.journal import Journal
from hermesbench_runner.errors import UsageError
from hermesbench_runner.formats.files import MANIFEST
from hermesbench_runner.records import Trial
from hermesbench_runner.results import reports
from hermesbench_runner.settings import Machine, read_machine
from hermesbench_runner.wording import counted
from hermesbench_tracks.toolcall import (
    ModelRun,
    ToolcallOptions,
    ToolcallPlayer,
    advance,
    figures_of,
    outcome_of,
    with_dotenv,
)
from hermesbench_tracks.toolcall.suites import MAX_ROUNDS
from hermesbench_tracks.toolcall.track import TOOLCALL, make_player


def machine_with_dotenv(consent: bool | None) -> Machine:
    """The masker hides the secrets that it finds in the machine's environment, so it must see those of `.env` too."""
    machine = read_machine()
    machine.require_consent(consent)
    return replace(machine, environ=with_dotenv(machine.environ))


def enter(options: Sequence[ToolcallOptions], invocation: Invocation) -> list[ModelRun]:
    """A new run for each model. Every set-up is checked first, so that a wrong call leaves no folder behind."""
    if not options:
        raise UsageError("Name a model, as in --model ollama:hermes3:8b, or list some in LLM_MODELS or a .env file.")
    players = [make_player(each, invocation.machine, invocation.privacy) for each in options]
    for player in players:
        player.check()
        if ignored := ", ".join(player.ignored_options):
            invocation.progress(f"{player.options.model}: this provider's endpoint cannot set {ignored}; left out.")
    return [start(player, place, len(players), invocation) for place, player in enumerate(players)]


def start(player: ToolcallPlayer, place: int, models: int, invocation: Invocation) -> ModelRun:
    name = f"{place + 1:02}-" + re.sub(r"[^A-Za-z0-9.]+", "-", player.options.model)[:80].strip(".-")
    folder = invocation.out / name if invocation.out and models > 1 else invocation.out
    return ModelRun(player, journal.start(player.describe(), folder, player.options))


def resume(folder: Path, models: Sequence[str], timeout_s: float | None, invocation: Invocation) -> list[Journal]:
    """`folder` is one run, or the parent of several. Runs of other tracks beside them are left alone."""
    within = [] if (folder / MANIFEST).exists() else sorted(path.parent for path in folder.glob(f"*/{MANIFEST}"))
    own = [each for each in within if journal.reopen(each).head.manifest.track == TOOLCALL.name]
    journals = [invocation.reopen(each, TOOLCALL.command) for each in own or within or [folder]]
    begun = [options.model for each in journals if (options := each.options(ToolcallOptions))]
    if other := [model for model in models if model not in begun]:
        raise UsageError(f"A resumed run keeps its model, and {folder} has no run of {other[0]}. Start a new run.")
    if model_runs := [_resumed(each, timeout_s, invocation) for each in journals if not each.is_whole]:
        invocation.progress("A run keeps the suite, the format, the trials and the sampling that it began with.")
    play(model_runs, invocation)
    return journals


def _resumed(opened: Journal, timeout_s: float | None, invocation: Invocation) -> ModelRun:
    if not (options := opened.options(ToolcallOptions)):
        raise UsageError(f"{opened.folder} has lost .resume.json, which says how it began. Start a new run.")
    options = options if timeout_s is None else replace(options, timeout_s=timeout_s)
    player = make_player(options, invocation.machine, invocation.privacy)
    return ModelRun(player, invocation.open(player, options, opened))


def play(model_runs: Sequence[ModelRun], invocation: Invocation) -> list[Journal]:
    if not (journals := [model_run.journal for model_run in model_runs]):
        return []
    total, done = sum(len(each.open_slots()) for each in journals), count(1)
    width = max(len(model_run.model) for model_run in model_runs)
    size = f"{counted(total, 'trial')} of {counted(len(model_runs), 'model')}"
    invocation.progress(f"{size}. Model calls, at most: {total * MAX_ROUNDS}.")

    def tell(model: str, trial: Trial) -> None:
        detail = trial.unscored.reason if trial.unscored else f"{(trial.mechanical.wall_ms or 0) / 1000:.1f} s"
        place = f"[{next(done):>{len(str(total))}}/{total}] {model:<{width}}  {f'{trial.recipe} #{trial.number}':<28}"
        invocation.progress(f"{place} {outcome_of(trial):<8} {detail}")

    with invocation.resumable(journals), ExitStack() as stack:
        workers = [
            stack.enter_context(invocation.workers(opened, player, partial(make_player, player.options)))
            for player, opened in model_runs
        ]
        advance(model_runs, tell, workers)
    return journals


def report_of(opened: Journal) -> dict[str, Any]:
    return reports.report_of(opened.run, opened.folder) | {"toolcall": figures_of(opened.run)}

"""Runs of the tool-calling track, one for each model, from options to reports."""

import re
from collections.abc import Sequence
from contextlib import ExitStack
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from hermesbench._runs.sitting import Sitting
from hermesbench_runner import reports
from hermesbench_runner.errors import UsageError
from hermesbench_runner.execution import journal
from hermesbench_runner.execution.journal import Journal
from hermesbench_runner.execution.player import Privacy
from hermesbench_runner.formats.files import MANIFEST
from hermesbench_runner.records import Trial
from hermesbench_runner.settings import Machine, read_machine
from hermesbench_runner.toolcall import (
    Entrant,
    ToolcallOptions,
    ToolcallPlayer,
    advance,
    figures_of,
    outcome_of,
    with_dotenv,
)
from hermesbench_runner.toolcall.suites import MAX_ROUNDS
from hermesbench_runner.wording import counted


def machine_with_dotenv(consent: bool | None) -> Machine:
    """The masker hides the secrets that it finds in the machine's environment, so it must see those of `.env` too."""
    machine = read_machine()
    machine.require_consent(consent)
    return replace(machine, environ=with_dotenv(machine.environ))


def make_player(options: ToolcallOptions, machine: Machine, privacy: Privacy) -> ToolcallPlayer:
    return ToolcallPlayer(options, with_dotenv(machine.environ), privacy)


def enter(options: Sequence[ToolcallOptions], sitting: Sitting) -> list[Entrant]:
    """A new run for each model. Every set-up is checked first, so that a wrong call leaves no folder behind."""
    if not options:
        raise UsageError("Name a model, as in --model ollama:hermes3:8b, or list some in LLM_MODELS or a .env file.")
    players = [make_player(each, sitting.machine, sitting.privacy) for each in options]
    for player in players:
        player.check()
        if ignored := ", ".join(player.ignored_options):
            sitting.progress(f"{player.options.model}: this provider's endpoint cannot set {ignored}; left out.")
    entrants = []
    for place, player in enumerate(players, 1):
        name = f"{place:02}-" + re.sub(r"[^A-Za-z0-9.]+", "-", player.options.model)[:80].strip(".-")
        folder = sitting.out / name if sitting.out and len(players) > 1 else sitting.out
        entrants.append(Entrant(player, journal.start(player.describe(), folder, player.options)))
    return entrants


def resume(folder: Path, models: Sequence[str], timeout_s: float | None, sitting: Sitting) -> list[Journal]:
    """`folder` is one run, or the parent of several. Runs of other tracks beside them are left alone."""
    within = [] if (folder / MANIFEST).exists() else sorted(path.parent for path in folder.glob(f"*/{MANIFEST}"))
    own = [each for each in within if journal.reopen(each).head.manifest.track == "toolcall"]
    journals = [sitting.reopen(each, "toolcall") for each in own or within or [folder]]
    begun = [options.model for each in journals if (options := each.options(ToolcallOptions))]
    if other := [model for model in models if model not in begun]:
        raise UsageError(f"A resumed run keeps its model, and {folder} has no run of {other[0]}. Start a new run.")
    if entrants := [_resumed(each, timeout_s, sitting) for each in journals if not each.is_whole]:
        sitting.progress("A run keeps the suite, the format, the trials and the sampling that it began with.")
    play(entrants, sitting)
    return journals


def _resumed(opened: Journal, timeout_s: float | None, sitting: Sitting) -> Entrant:
    if not (options := opened.options(ToolcallOptions)):
        raise UsageError(f"{opened.folder} has lost .resume.json, which says how it began. Start a new run.")
    options = options if timeout_s is None else replace(options, timeout_s=timeout_s)
    player = make_player(options, sitting.machine, sitting.privacy)
    return Entrant(player, sitting.open(player, options, opened))


def play(entrants: Sequence[Entrant], sitting: Sitting) -> list[Journal]:
    if not (journals := [entrant.journal for entrant in entrants]):
        return []
    total, done = sum(len(each.open_slots()) for each in journals), count(1)
    width = max(len(entrant.model) for entrant in entrants)
    size = f"{counted(total, 'trial')} of {counted(len(entrants), 'model')}"
    sitting.progress(f"{size}. Model calls, at most: {total * MAX_ROUNDS}.")

    def tell(model: str, trial: Trial) -> None:
        detail = trial.unscored.reason if trial.unscored else f"{(trial.mechanical.wall_ms or 0) / 1000:.1f} s"
        place = f"[{next(done):>{len(str(total))}}/{total}] {model:<{width}}  {f'{trial.recipe} #{trial.number}':<28}"
        sitting.progress(f"{place} {outcome_of(trial):<8} {detail}")

    with sitting.resumable(journals), ExitStack() as stack:
        workers = [
            stack.enter_context(sitting.workers(opened, player, partial(make_player, player.options)))
            for player, opened in entrants
        ]
        advance(entrants, tell, workers)
    return journals


def report_of(opened: Journal) -> dict[str, Any]:
    return reports.report_of(opened.run, opened.folder) | {"toolcall": figures_of(opened.run)}

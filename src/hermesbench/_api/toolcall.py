"""The tool-calling track: one run for each model."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from hermesbench._api.arguments import Names, PathLike, as_names
from hermesbench_runner.errors import UsageError

if TYPE_CHECKING:
    from hermesbench._api.conducting import Sitting
    from hermesbench_runner.execution.journal import Journal
    from hermesbench_runner.execution.player import Player, Privacy
    from hermesbench_runner.records import Trial
    from hermesbench_runner.settings import Machine
    from hermesbench_runner.toolcall import Entrant, ToolcallOptions


def toolcall(
    *,
    models: Names | None = None,
    suite: str = "general",
    tools_format: str = "default",
    trials: int = 1,
    temperature: float | None = None,
    top_p: float | None = None,
    top_k: int | None = None,
    min_p: float | None = None,
    repetition_penalty: float | None = None,
    max_tokens: int | None = None,
    seed: int | None = None,
    stream: bool = False,
    timeout_s: float | None = None,
    out: PathLike | None = None,
    resume: PathLike | None = None,
    cluster: str | None = None,
    persist: bool = True,
    run_llm_evals: bool | None = None,
    progress: Callable[[str], None] | None = None,
) -> list[dict[str, Any]]:
    """Test each PROVIDER:MODEL on a suite, and return a report for each. Keywords are flags of `hermesbench toolcall`.

    Without `models`, LLM_MODELS and LLM_MODELS_2 name them, in the environment or in `.env`. With one model `out` is
    the run folder, and with several their parent. `resume` takes either; a run keeps its options, bar the timeout.
    """
    from hermesbench._api import conducting
    from hermesbench_runner import toolcall as track
    from hermesbench_runner.settings import read_machine
    from hermesbench_runner.toolcall.options import DEFAULT_TIMEOUT_S

    machine = read_machine()
    conducting.require_consent(machine, run_llm_evals)
    environ = track.with_dotenv(machine.environ)  # Also for the masker, which must know a key kept only there.
    sitting = conducting.Sitting.of(replace(machine, environ=environ), out, resume, cluster, progress)
    if sitting.resume:
        journals = _reopened(sitting.resume)
        entrants = [_resumed(each, timeout_s, environ, sitting) for each in journals if each.open_slots()]
    else:
        sampling = track.Sampling(temperature or 0.0, top_p, top_k, min_p, repetition_penalty, max_tokens, seed)
        timeout_s = DEFAULT_TIMEOUT_S if timeout_s is None else timeout_s
        options = [
            track.ToolcallOptions(model, suite, tools_format, trials, sampling, stream, timeout_s)
            for model in track.configured_models(as_names(models), environ)
        ]
        entrants = enter(options, environ, sitting)
        journals = [entrant.journal for entrant in entrants]
    _play(entrants, sitting)
    return [conducting.deliver(report_of(each), sitting, persist=persist, lenient=True) for each in journals]


def enter(options: Sequence["ToolcallOptions"], environ: Mapping[str, str], sitting: "Sitting") -> list["Entrant"]:
    """A new run for each model. Every set-up is checked first, so that a wrong call leaves no folder behind."""
    from hermesbench_runner.execution import journal
    from hermesbench_runner.toolcall import Entrant, ToolcallPlayer

    if not options:
        raise UsageError("Name a model, as in --model ollama:hermes3:8b, or list some in LLM_MODELS or a .env file.")
    players = [ToolcallPlayer(each, environ, sitting.privacy) for each in options]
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


def report_of(journal: "Journal") -> dict[str, Any]:
    from hermesbench_runner import reports
    from hermesbench_runner.toolcall import figures_of

    return reports.report_of(journal.run, journal.folder) | {"toolcall": figures_of(journal.run)}


def _reopened(folder: Path) -> list["Journal"]:
    from hermesbench_runner.execution import journal
    from hermesbench_runner.formats.files import MANIFEST

    within = [] if (folder / MANIFEST).exists() else sorted(path.parent for path in folder.glob(f"*/{MANIFEST}"))
    journals = [journal.reopen(each) for each in within or [folder]]
    if not (own := [each for each in journals if each.head.manifest.track == "toolcall"]):
        raise UsageError(f"{folder} holds no run of `hermesbench toolcall`. Resume it with the command that began it.")
    for each in own:
        each.catch_up()
    return own


def _resumed(journal: "Journal", timeout_s: float | None, environ: Mapping[str, str], sitting: "Sitting") -> "Entrant":
    from hermesbench_runner.toolcall import Entrant, ToolcallOptions, ToolcallPlayer

    if not (options := journal.options(ToolcallOptions)):
        raise UsageError(f"{journal.folder} has lost .resume.json, which says how it began. Start a new run.")
    options = options if timeout_s is None else replace(options, timeout_s=timeout_s)
    player = ToolcallPlayer(options, environ, sitting.privacy)
    return Entrant(player, sitting.open(player, options, journal))


def _play(entrants: Sequence["Entrant"], sitting: "Sitting") -> None:
    from hermesbench_runner.toolcall import advance, outcome_of
    from hermesbench_runner.toolcall.suites import MAX_ROUNDS

    count, done = sum(len(entrant.journal.open_slots()) for entrant in entrants), 0
    width = max((len(entrant.model) for entrant in entrants), default=0)
    sitting.progress(f"{count} trial(s) of {len(entrants)} model(s). Model calls, at most: {count * MAX_ROUNDS}.")

    def tell(model: str, trial: "Trial") -> None:
        nonlocal done
        done += 1
        detail = trial.unscored.reason if trial.unscored else f"{(trial.mechanical.wall_ms or 0) / 1000:.1f} s"
        place = f"[{done:>{len(str(count))}}/{count}] {model:<{width}}  {f'{trial.recipe} #{trial.number}':<28}"
        sitting.progress(f"{place} {outcome_of(trial):<8} {detail}")

    with sitting.resumable([each.journal for each in entrants]), ExitStack() as stack:
        workers = [
            stack.enter_context(sitting.workers(journal, player, partial(_make_player, player.options)))
            for player, journal in entrants
        ]
        advance(entrants, tell, workers)


def _make_player(options: "ToolcallOptions", machine: "Machine", privacy: "Privacy") -> "Player":
    from hermesbench_runner.toolcall import ToolcallPlayer, with_dotenv

    return ToolcallPlayer(options, with_dotenv(machine.environ), privacy)

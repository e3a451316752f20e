"""The live page that compares models, joined to the tool-calling track."""

import os
from collections.abc import Iterable
from functools import partial
from itertools import count
from pathlib import Path

from hermesbench._arguments import as_names
from hermesbench._runs import toolcall
from hermesbench._runs.invocation import Invocation
from hermesbench_generator.dashboard import Bench, DashboardServer, RunHooks, Views
from hermesbench_runner.errors import UsageError
from hermesbench_tracks.toolcall import ModelRun, ToolcallOptions, configured_models
from hermesbench_tracks.toolcall.track import make_player


def dashboard_server(models: Iterable[str] | None, port: int, out: Path | None, *, persist: bool) -> DashboardServer:
    machine = toolcall.machine_with_dotenv(consent=True)
    if out and not next(each for each in (out, *out.absolute().parents) if each.exists()).is_dir():
        raise UsageError(f"{out} is not a folder. Give --out a folder, or leave it out.")

    def invocation() -> Invocation:
        numbered = (out / f"{number:02}" for number in count(1)) if out else ()
        return Invocation.of(machine, next((each for each in numbered if not os.path.lexists(each)), None))

    def enter(begun: Invocation, place: int, options: ToolcallOptions) -> ModelRun:
        player = make_player(options, machine, begun.privacy)
        player.check()
        return toolcall.start(player, place, len(names), begun)

    track = RunHooks(
        player=lambda options: make_player(options, machine, invocation().privacy),
        begin=lambda: partial(enter, invocation()),
        store=lambda journal: invocation().deliver(toolcall.report_of(journal), persist=persist),
    )
    names = configured_models(as_names(models), machine.environ)
    for name in names:  # A missing key is said now, in the terminal where it can be mended.
        track.player(ToolcallOptions(name))
    return DashboardServer(Bench(names, track), Views(machine.environ), port)

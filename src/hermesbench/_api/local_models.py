"""Choosing a model: what this computer can run, and the live page that compares models."""

import os
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from hermesbench._api.arguments import Names, PathLike, as_names
from hermesbench_runner.errors import UsageError

if TYPE_CHECKING:
    from hermesbench_generator.dashboard import DashboardServer
    from hermesbench_runner.hardware import Advice


def hardware(
    workload: str = "normal", *, memory_gb: float | None = None, vram_gb: float | None = None
) -> dict[str, Any]:
    """Which models fit, and which to run. `memory_gb` and `vram_gb` describe another computer than this one."""
    report: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(hardware_advice(workload, memory_gb, vram_gb)))
    return report


def hardware_advice(workload: str, memory_gb: float | None, vram_gb: float | None) -> "Advice":
    from hermesbench_runner.hardware import GB, Computer, Gpu, advise, detect

    if memory_gb is not None and not 0 < memory_gb <= 100_000:
        raise UsageError("--memory-gb must be above 0 and at most 100,000, such as 16.")
    if vram_gb is not None and not 0 <= vram_gb <= 100_000:
        raise UsageError("--vram-gb must be between 0 and 100,000, such as 12.")
    if memory_gb is None and vram_gb is None:
        return advise(detect(), workload)
    memory = detect().memory if memory_gb is None else round(memory_gb * GB)
    return advise(Computer(memory, (Gpu("a GPU", round(vram_gb * GB)),) if vram_gb else ()), workload)


def dashboard(
    *,
    models: Names | None = None,
    port: int = 8765,
    out: PathLike | None = None,
    open_browser: bool = True,
    persist: bool = True,
    run_llm_evals: bool | None = None,
) -> None:
    """Serve the live comparison on 127.0.0.1 until interrupted. `models` are found as `toolcall` finds them."""
    import threading
    import webbrowser

    from hermesbench._api.conducting import require_consent
    from hermesbench_runner.settings import read_machine

    require_consent(read_machine(), run_llm_evals)
    with dashboard_server(models, port, out, persist=persist) as server, suppress(KeyboardInterrupt):
        print(f"The dashboard is at {server.url} (Ctrl+C stops it)", flush=True)
        if open_browser:  # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(server.url,), daemon=True).start()
        server.serve_forever()
    for comparison in server.bench.state.comparisons.values():
        for run, folder in zip(comparison.runs, comparison.folders, strict=True):
            whole = sum(not trial.unscored for trial in run.trials) == run.manifest.plan.size
            print(f"Saved {folder}" if whole else f"Not finished; go on with: hermesbench toolcall --resume {folder}")


def dashboard_server(models: Names | None, port: int, out: PathLike | None, *, persist: bool) -> "DashboardServer":
    from hermesbench._api import conducting, toolcall
    from hermesbench_generator.dashboard import Bench, DashboardServer, Track, Views
    from hermesbench_runner.settings import read_machine
    from hermesbench_runner.toolcall import ToolcallOptions, ToolcallPlayer, configured_models, with_dotenv

    environ = with_dotenv(read_machine().environ)
    # The masker hides the secrets that it finds in the machine's environment, so it must see those of `.env` too.
    machine = msgspec.structs.replace(read_machine(), environ=environ)
    parent = None if out is None else Path(out).expanduser()
    if parent and not next(each for each in (parent, *parent.absolute().parents) if each.exists()).is_dir():
        raise UsageError(f"{parent} is not a folder. Give --out a folder, or leave it out.")

    def sitting() -> conducting.Sitting:
        numbered = (parent / f"{number:02}" for number in count(1)) if parent else ()
        folder = next((each for each in numbered if not os.path.lexists(each)), None)
        return conducting.Sitting.of(machine, folder, None, None, None)

    track = Track(
        player=lambda options: ToolcallPlayer(options, environ, sitting().privacy),
        enter=lambda options: toolcall.enter(options, environ, sitting()),
        store=lambda journal: conducting.deliver(toolcall.report_of(journal), sitting(), persist=persist, lenient=True),
    )
    names = configured_models(as_names(models), environ)
    for name in names:  # A missing key is said now, in the terminal where it can be mended.
        track.player(ToolcallOptions(name))
    return DashboardServer(Bench(names, track), Views(environ), port)

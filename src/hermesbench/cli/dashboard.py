import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from typer import Option

from hermesbench.cli import flags


def dashboard(
    model: Annotated[
        list[str] | None, Option(metavar="PROVIDER:MODEL", help="Repeatable. Default: as for toolcall.")
    ] = None,
    port: Annotated[
        int, Option(metavar="N", min=0, max=65535, help="Where to listen on 127.0.0.1; 0 for any port.")
    ] = 8765,
    out: Annotated[
        Path | None, Option(metavar="DIR", help="Write each comparison to DIR/01, DIR/02... (default: runs/<run-id>).")
    ] = None,
    no_open: Annotated[bool, Option("--no-open", help="Print the address, and open no browser.")] = False,
    no_store: flags.NoStore = False,
) -> None:
    """Compare models' tool calling live, on a local page.

    Example: hermesbench dashboard --model ollama:gpt-oss:20b --model ollama:hermes3:8b
    """
    from hermesbench._runs.dashboard import dashboard_server

    with dashboard_server(model, port, out, persist=not no_store) as server, suppress(KeyboardInterrupt):
        print(f"The dashboard is at {server.url} (Ctrl+C stops it)", flush=True)
        if not no_open:  # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(server.url,), daemon=True).start()
        server.serve_forever()
    for comparison in server.bench.state.comparisons.values():
        for run, folder in zip(comparison.runs, comparison.folders, strict=True):
            if run is None:
                continue
            whole = sum(not trial.unscored for trial in run.trials) == run.manifest.plan.size
            print(f"Saved {folder}" if whole else f"Not finished; go on with: hermesbench toolcall --resume {folder}")

"""The `hermesbench` command: a module for each subcommand, each a thin call into `_api`."""

import atexit
import gc
import io
import os
import sys
import threading
from collections.abc import Sequence
from typing import Annotated

import typer

from hermesbench.cli import (
    ablate,
    adopt,
    autonomy,
    bare_flags,
    build,
    catalogue,
    compare,
    dashboard,
    doctor,
    export,
    hardware,
    history,
    redact,
    rejudge,
    reproduce,
    research,
    review,
    run,
    serve,
    submit,
    toolcall,
    validate,
    world,
)
from hermesbench.cli.signals import stopping_politely
from hermesbench_runner.errors import HermesBenchError, RefusedError, is_out_of_space
from hermesbench_runner.findings import for_terminal

_INTERRUPTED = 130

app = typer.Typer(
    help="Measure a whole Hermes Agent configuration, and publish the result on a leaderboard that verifies it.",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
app.command("list")(catalogue.catalogue)
for command in (
    doctor.doctor,
    run.run,
    rejudge.rejudge,
    history.history,
    compare.compare,
    ablate.ablate,
    submit.submit,
    adopt.adopt,
    reproduce.reproduce,
    validate.validate,
    redact.redact,
    review.review,
    build.build,
    serve.serve,
    export.export,
    toolcall.toolcall,
    dashboard.dashboard,
    hardware.hardware,
    autonomy.autonomy,
):
    # Given whole, the summary is wrapped in the list of commands instead of being cut.
    app.command(short_help=(command.__doc__ or "").partition("\n")[0])(command)
app.add_typer(research.app, name="research")
app.add_typer(world.app, name="world")
app.command(bare_flags.NAME, hidden=True)(run.run)
app.command(
    bare_flags.LISTING, hidden=True, context_settings={"ignore_unknown_options": True, "allow_extra_args": True}
)(bare_flags.listing)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"hermesbench {version('hermesbench')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    pass


def main(arguments: Sequence[str] | None = None) -> None:
    """Exits 0 for success, 1 for findings or unscored trials, and 2 for a wrong call or set-up."""
    # Searching Presidio's and pandas's modules for cycles, as they load and at exit, is a quarter of a `validate`.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # Windows would otherwise pipe in its legacy code page.
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        with stopping_politely():
            app(args=bare_flags.routed(sys.argv[1:] if arguments is None else arguments), prog_name="hermesbench")
    except SystemExit as stopped:
        if stopped.code == _INTERRUPTED and any(each.name.startswith("trial") for each in threading.enumerate()):
            sys.stdout.flush()
            os._exit(_INTERRUPTED)  # Python would wait for a trial that is still waiting for its server.
        raise
    except RefusedError as error:
        print(*for_terminal(error.findings), error.summary, sep="\n", file=sys.stderr)
        sys.exit(1)
    except HermesBenchError as error:
        print(f"hermesbench: {error}", file=sys.stderr)
        sys.exit(2)
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        fix = "Free some space, and try again" if is_out_of_space(error) else "Check the path and its permissions"
        print(f"hermesbench: {where}{error.strerror or error}. {fix}.", file=sys.stderr)
        sys.exit(2)

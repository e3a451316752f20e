import tempfile
import webbrowser
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import typer

from hermesbench.cli import flags, run_summary
from hermesbench.cli.output import JsonFlag, note
from hermesbench_runner.wording import counted


@flags.shared(flags.agent, flags.every_run)
def autonomy(
    domain: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="A field of work, by id, name or SOC code. Repeatable.")
    ] = None,
    levels: Annotated[str | None, typer.Option(metavar="1-5,8", help="Only tasks of so many steps.")] = None,
    limit: Annotated[int | None, typer.Option(metavar="N", help="N tasks, spread over domains and levels.")] = None,
    full_bundle: Annotated[bool, typer.Option("--full-bundle", help="Run the whole bank, as a rank needs.")] = False,
    tasks: Annotated[
        list[Path] | None, typer.Option(metavar="PATH", help="Your own tasks: a file, or a folder. Repeatable.")
    ] = None,
    config: Annotated[Path | None, typer.Option(metavar="FILE", help="A YAML file of defaults.")] = None,
    threshold: Annotated[
        float | None, typer.Option(metavar="H", help="The success rate that a level must reach (default 0.8).")
    ] = None,
    adaptive: Annotated[
        bool | None, typer.Option("--adaptive/--no-adaptive", help="Stop climbing in a domain once failure is clear.")
    ] = None,
    max_minutes: Annotated[float | None, typer.Option(metavar="N", help="Start no trial after this long.")] = None,
    max_tokens: Annotated[int | None, typer.Option(metavar="N", help="Start no trial after this many tokens.")] = None,
    page: Annotated[Path | None, typer.Option(metavar="DIR", help="Write the run's page to this folder.")] = None,
    open_page: Annotated[bool, typer.Option("--open", help="Open the run's page in a browser.")] = False,
    no_store: flags.NoStore = False,
    as_json: JsonFlag = False,
    **shared: Any,
) -> None:
    """Find how complex a job a configuration can be trusted with, in each field of work.

    Example: hermesbench autonomy --domain legal --adaptive --max-minutes 30 --open
    """
    from hermesbench import api

    with run_summary.progress() as progress:
        report = api.autonomy(
            domains=domain,
            levels=levels,
            limit=limit,
            full_bundle=full_bundle or None,
            tasks=tasks,
            config=config,
            threshold=threshold,
            adaptive=adaptive,
            max_minutes=max_minutes,
            max_tokens=max_tokens,
            run_llm_evals=True,
            page=page or (tempfile.mkdtemp(prefix="hermesbench-page-") if open_page else None),
            persist=not no_store,
            progress=progress,
            **shared,
        )
    code = run_summary.show(report, as_json=as_json, body=_lines(report))
    if "page" in report:
        note(f"The run's page: {report['page']}")
    if open_page:
        webbrowser.open(Path(report["page"]).as_uri())
    raise typer.Exit(code)


def _lines(report: dict[str, Any]) -> Iterator[str]:
    from hermesbench_tracks.autonomy.frontier import in_words

    yield from (f"  {suite['id']}: {suite['error']}" for suite in report["suites"] if suite["error"])
    if (overall := report["overall"]) is None:
        return
    level = in_words(overall["autonomy"], overall["below"])
    yield f"Autonomy {level}: the highest level with at least {report['threshold'] * 100:g}% passed."
    if report["adaptive"]:
        yield "The run was adaptive, so its score leaves out any harder tasks that it dropped."
    yield f"  {'':<20}{'passed':>9}{'autonomy':>12}{'unbroken':>12}  {'50% horizon':<22}80% horizon"
    for name, each in {"overall": overall, **report["domains"]}.items():
        if each:
            counts = f"{each['passed']}/{each['n']}"
            horizons = f"{_horizon(each['horizon_50']):<22}{_horizon(each['horizon_80'])}"
            level, unbroken = in_words(each["autonomy"], each["below"]), in_words(each["unbroken"], each["broken_at"])
            yield f"  {name:<20}{counts:>9}{level:>12}{unbroken:>12}  {horizons}"
    tested = (each for each in overall["levels"] if each["n"])
    yield "By level: " + ", ".join(f"{each['level']}: {each['passed']}/{each['n']}" for each in tested)
    domains, skills = (sum(each is None for each in report[kind].values()) for kind in ("domains", "skills"))
    yield f"Untested, and so unknown: {counted(domains, 'domain')} and {counted(skills, 'skill')}."
    yield "A horizon marked * is outside the tested levels."


def _horizon(horizon: dict[str, Any] | None) -> str:
    if horizon is None:
        return "-"
    low, high = horizon["interval"]
    return f"{horizon['level']:.1f}{'*' if horizon['extrapolated'] else ''} ({low:.1f} to {high:.1f})"

import shlex
from pathlib import Path
from typing import Annotated, Any

import typer

from hermesbench.cli import flags, run_summary
from hermesbench.cli.output import JsonFlag, print_json, score_text


def reproduce(
    submission: Annotated[Path, typer.Argument(metavar="SUBMISSION", help="A submission that shares its setup.")],
    max_cost: Annotated[float, typer.Option(metavar="USD", help="Stop, ready for --resume, at this cost.")],
    price: flags.Price = None,
    provider_url: Annotated[
        str | None, typer.Option(metavar="URL", help="An OpenAI-compatible server to use instead of its provider.")
    ] = None,
    submitter: Annotated[
        str | None, typer.Option(metavar="NAME", help="Write it as your own self-reported run, under this name.")
    ] = None,
    root: Annotated[Path, typer.Option(metavar="DIR", help="The folder that holds submissions/.")] = Path(),
    concurrency: Annotated[int | None, typer.Option(metavar="N", help="Trials at once (default 4).")] = None,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="The run's folder (default: runs/<run-id>).")] = None,
    resume: Annotated[Path | None, typer.Option(metavar="DIR", help="Finish that run; scored trials are kept.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Measure a shared setup again, in the sandbox and on fresh seeds.

    Example: hermesbench reproduce submissions/octocat/hb-20260530T220225Z --max-cost 20
    """
    from hermesbench import api

    with run_summary.progress() as progress:
        report = api.reproduce(
            submission,
            max_cost=max_cost,
            price=price,
            provider_url=provider_url,
            submitter=submitter,
            root=root,
            concurrency=concurrency,
            out=out,
            resume=resume,
            run_llm_evals=True,
            progress=progress,
        )
    if as_json:
        print_json(report)
    else:
        print("\n".join(_result(report) if report["folder"] else _unfinished(report["run"])))
    raise typer.Exit(0 if report["folder"] else 1)


def _result(report: dict[str, Any]) -> list[str]:
    run, original = report["run"], report["original"]
    return [
        f"Reproduced: {score_text(run['overall_score'], run['interval'])}",
        f"Claimed:    {score_text(report['claimed_score'])}, by {original['submitter']} in {original['run_id']}",
        *([f"The setup differs from what was claimed for: {report['differs']}."] if report["differs"] else []),
        f"Wrote {report['folder']}",
        f"To publish it: {shlex.join(['hermesbench', 'submit', report['folder'], '--pr'])}",
    ]


def _unfinished(run: dict[str, Any]) -> list[str]:
    return [
        run["stopped"] or "Some trials are unscored, for the reasons above.",
        f"No reproduction was written. To finish the run, add: --resume {shlex.quote(run['run_dir'])}",
    ]

from pathlib import Path
from typing import Annotated

import typer

from hermesbench.cli import flags, run_summary
from hermesbench.cli.output import JsonFlag


def rejudge(
    run_dir: Annotated[Path, typer.Argument(metavar="DIR", help="The run's folder.")],
    judge: flags.Judge = None,
    judge_model: flags.JudgeModel = None,
    no_store: flags.NoStore = False,
    as_json: JsonFlag = False,
) -> None:
    """Judge the trials that a judge's fault left unscored.

    Example: hermesbench rejudge runs/mine --judge codex
    """
    from hermesbench import api

    with run_summary.progress() as progress:
        report = api.rejudge(
            run_dir, judge=judge, judge_model=judge_model, run_llm_evals=True, persist=not no_store, progress=progress
        )
    raise typer.Exit(run_summary.show(report, as_json=as_json))

"""A run's figures as a run in Weights & Biases. No prose is sent, and nothing about this machine."""

from pathlib import Path
from typing import Any

from hermesbench_generator.exports.sources import Source
from hermesbench_generator.exports.table import figures_of
from hermesbench_runner.errors import UsageError
from hermesbench_runner.settings import environment

# By default wandb also sends the console, the command line, the git remote, the host's name and its packages.
_FIGURES_ONLY: dict[str, Any] = {
    "console": "off",
    "disable_code": True,
    "disable_git": True,
    "host": "hermesbench",
    "silent": True,
    "x_disable_machine_info": True,
    "x_disable_meta": True,
    "x_disable_stats": True,
    "x_save_requirements": False,
}


def log(source: Source, folder: Path | None) -> str:
    """Returns the run's address, or its folder when offline. wandb's own variables choose the account and the mode."""
    try:
        import wandb
    except ImportError:
        raise UsageError("--format wandb needs wandb. Install HermesBench with its `wandb` extra.") from None
    if folder:
        folder.mkdir(parents=True, exist_ok=True)
    try:
        with wandb.init(
            project=environment().get("WANDB_PROJECT") or "hermesbench",
            name=source.name,
            job_type=source.run.manifest.track,
            config=source.known_identity,
            dir=folder,
            reinit="create_new",
            settings=wandb.Settings(**_FIGURES_ONLY),
        ) as run:
            figures: dict[str, Any] = summary_of(source)
            if rows := [figures_of(trial, score) for trial, score in source.trials]:
                figures["trials"] = wandb.Table(list(rows[0]), [list(row.values()) for row in rows])
            run.log(figures)
            return (None if run.offline else run.url) or str(Path(run.dir).parent)
    except (wandb.Error, ValueError) as error:
        fix = "Run `wandb login`, or set WANDB_MODE=offline, and check the other WANDB_ variables."
        raise UsageError(f"wandb did not take {source.name}: {str(error).rstrip('.')}. {fix}") from None


def summary_of(source: Source) -> dict[str, float]:
    """A figure that is unknown is left out."""
    score, overall = source.score, source.score.overall
    figures = {
        "overall_score": overall.score,
        **dict(zip(("interval/low", "interval/high"), score.interval or (), strict=False)),
        "coverage/planned": overall.planned,
        "coverage/scored": overall.scored,
        "coverage/passed": sum(each.passed for each in score.trials if each),
        **{f"axis/{name}": value for name, value in (overall.top_axes | overall.axes).items()},
        **{f"category/{name}": totals.score for name, totals in score.categories.items()},
        **source.track.figures(source.run),
    }
    for name in ("input_tokens", "output_tokens", "cost_usd"):
        values = [getattr(trial.usage, name) for trial in source.run.trials]
        figures[f"usage/{name}"] = sum(values) if values and None not in values else None
    return {name: value for name, value in figures.items() if value is not None}

"""Runs in other tools' formats."""

from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, get_args

from hermesbench._api.past_runs import folder_of
from hermesbench._arguments import PathLike, Paths, as_paths
from hermesbench_runner.errors import UsageError

if TYPE_CHECKING:
    import pandas as pd

    from hermesbench_generator.exports.sources import Source

ExportFormat = Literal["csv", "junit", "eee", "atif", "wandb"]


def export(paths: Paths, format: ExportFormat = "csv", out: PathLike | None = None) -> dict[str, Any]:
    """Export run folders, submissions or trees of them, with every figure recomputed from the evidence.

    `out` is a file for csv and junit, and a folder for the others. Returns `text` (csv or junit without `out`, else
    None), `written` (paths, or addresses in wandb) and `notes` (what to know before passing the export on).
    """
    from hermesbench_generator.exports import atif, eee, junit, sources, table, weights_and_biases, writing

    if format not in get_args(ExportFormat):
        raise UsageError(f"There is no format {format!r}. Choose one of {', '.join(get_args(ExportFormat))}.")
    target = Path(out).expanduser() if out else None
    if format in ("eee", "atif") and target is None:
        raise UsageError(f"{format} is written as several files. Give --out a folder for them.")
    runs = sources.load(list(map(folder_of, as_paths(paths))))
    text, written = None, list[Path | str]()
    if format == "wandb":
        written += [weights_and_biases.log(run, target) for run in runs]
    elif format in ("eee", "atif") and target:
        files_of = eee.files_of if format == "eee" else atif.files_of
        written += writing.write_tree(target, dict(file for run in runs for file in files_of(run)))
    else:
        text = table.to_csv(runs) if format == "csv" else junit.to_junit(runs)
        if target:
            written.append(writing.write_file(target, text))
            text = None
    notes = [note for run in runs for note in _notes(run, format)]
    return {"text": text, "written": list(map(str, written)), "notes": notes}


def to_dataframe(paths: Paths) -> "pd.DataFrame":
    """One row a trial, with the columns of the CSV. What is unscored or unknown is missing, never 0."""
    from hermesbench_generator.exports import sources, table

    return table.to_dataframe(sources.load(list(map(folder_of, as_paths(paths)))))


def _notes(source: "Source", format: ExportFormat) -> list[str]:
    notes, overall = [], source.score.overall
    if source.is_private and format != "wandb":
        prose = "the judge's reasons" if format == "csv" else "its transcripts"
        notes.append(
            f"{source.folder} is an unredacted live run, and this export holds {prose}, which may be private. "
            "To share it, export the folder that `hermesbench submit` writes."
        )
    if source.is_regraded:
        notes.append(f"{source.folder} had an older grader. As on the site, it has the current grader's marks.")
    if lacking := overall.planned - overall.scored:
        effect = " Every Eval Ever cannot hold a trial without one, so they are left out." if format == "eee" else ""
        notes.append(f"{source.folder}: {lacking} of {overall.planned} planned trials have no score.{effect}")
    return notes

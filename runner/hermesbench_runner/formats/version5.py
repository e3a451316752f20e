"""Version 5: the evidence once, in case-results.jsonl, and short summaries that the gate recomputes."""

from collections import Counter
from pathlib import Path
from typing import Any, Literal

import msgspec

from hermesbench_runner import scoring
from hermesbench_runner.documents import dump, write_atomically
from hermesbench_runner.formats import files
from hermesbench_runner.records import Digests, Manifest, Profile, Record, Run, Trial, as_json
from hermesbench_runner.records.fields import Count, Id, Label, Percent, RunId
from hermesbench_runner.scoring import RunScore, TrialScore

Axes = dict[str, Percent]


class TrialRow(Trial, frozen=True, kw_only=True):
    """One line of case-results.jsonl: a trial's evidence, and the figures claimed for it (null when unscored)."""

    run_id: RunId
    score: Percent | None
    base_score: Percent | None
    score_cap: Percent | None
    score_cap_reasons: tuple[Label, ...]
    axes: Axes
    top_axes: Axes


class CurrentManifest(Manifest, frozen=True):
    """What a run is: its plan, its edition, who judged it, and its files."""

    schema_version: Literal[5]
    edition: Digests


class Coverage(Record, frozen=True):
    """How many trials were planned, and how many of them were scored."""

    planned: Count
    scored: Count


class Breakdown(Record, frozen=True):
    """The overall axes."""

    axes: Axes
    top_axes: Axes
    coverage: Coverage


class ScoreFile(Record, frozen=True):
    """The run's totals. `overall_score` is null unless every planned trial was scored."""

    schema_version: Literal[5]
    run_id: RunId
    overall_score: Percent | None
    suite_scores: dict[str, Percent | None]
    score_breakdown: Breakdown


class Metrics(Record, frozen=True):
    """A category's axes."""

    axis_scores: Axes
    top_axis_scores: Axes
    coverage: Coverage


class CategoryResult(Record, frozen=True):
    """A category's totals."""

    id: Id
    score: Percent | None
    metrics: Metrics


class CategoriesFile(Record, frozen=True):
    """The totals of each category."""

    schema_version: Literal[5]
    run_id: RunId
    suites: tuple[CategoryResult, ...]


class Decisions(Record, frozen=True):
    """One line of judge-decisions.jsonl: how a category's trials concluded. The reasons are with the trials."""

    suite_id: Id
    conclusion_types: dict[str, Count]
    judge_errors: Count


RECORDS: dict[str, type] = {
    files.MANIFEST: CurrentManifest,
    files.SCORE: ScoreFile,
    files.CATEGORIES: CategoriesFile,
    files.TRIALS: TrialRow,
    files.DECISIONS: Decisions,
    files.PROFILE: Profile,
}


def trial_figures(score: TrialScore | None) -> dict[str, Any]:
    if score is None:
        return dict.fromkeys(["score", "base_score", "score_cap"]) | {
            "score_cap_reasons": [],
            "axes": {},
            "top_axes": {},
        }
    return {
        "score": round(score.score, 2),
        "base_score": round(score.base, 2),
        "score_cap": score.caps[0].limit if score.caps else 100.0,
        "score_cap_reasons": [cap.reason for cap in score.caps],
        "axes": {name: round(value, 1) for name, value in score.axes.items()},
        "top_axes": {name: round(value, 1) for name, value in score.top_axes.items()},
    }


def trial_row(run_id: str, trial: Trial, score: TrialScore | None) -> dict[str, Any]:
    return {"run_id": run_id, **as_json(trial), **trial_figures(score)}


def summaries(run: Run, score: RunScore) -> dict[str, Any]:
    """The contents of the three files that hold nothing but figures."""
    run_id, overall = run.manifest.run_id, score.overall
    breakdown = Breakdown(overall.axes, overall.top_axes, Coverage(overall.planned, overall.scored))
    results = tuple(
        CategoryResult(name, each.score, Metrics(each.axes, each.top_axes, Coverage(each.planned, each.scored)))
        for name, each in score.categories.items()
    )
    contents = {
        files.SCORE: ScoreFile(5, run_id, overall.score, {each.id: each.score for each in results}, breakdown),
        files.CATEGORIES: CategoriesFile(5, run_id, results),
        files.DECISIONS: [_decisions(name, run) for name in score.categories],
    }
    return {name: as_json(content) for name, content in contents.items()}


def _decisions(category: str, run: Run) -> Decisions:
    trials = [trial for trial in run.trials if trial.category == category]
    conclusions = Counter(trial.verdict.conclusion for trial in trials if trial.verdict)
    errors = sum(trial.unscored is not None and trial.unscored.source == "judge" for trial in trials)
    return Decisions(category, dict(sorted(conclusions.items())), errors)


def render(run: Run) -> dict[str, str]:
    """The text of each file of the run's folder."""
    score = scoring.score_run(run)
    rows = [trial_row(run.manifest.run_id, *pair) for pair in zip(run.trials, score.trials, strict=True)]
    contents = {files.TRIALS: rows, files.PROFILE: as_json(run.profile), files.README: _readme(run, score)}
    texts = {name: dump(name, content) for name, content in (contents | summaries(run, score)).items()}
    manifest = msgspec.structs.replace(run.manifest, files=files.file_entries(texts))
    return texts | {files.MANIFEST: dump(files.MANIFEST, as_json(manifest))}


def write_run(folder: Path, run: Run) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in render(run).items():
        write_atomically(folder / name, text)


def _readme(run: Run, score: RunScore) -> str:
    manifest, overall = run.manifest, score.overall
    figures = {"Overall score": overall} | score.categories
    rows = [
        f"| {name} | {'unscored' if each.score is None else f'{each.score:.2f}'} | {each.scored} of {each.planned} |\n"
        for name, each in figures.items()
    ]
    return (
        f"# {manifest.run_id}\n\nA HermesBench run on the {manifest.track} track, in the {manifest.world} world. "
        f"Every figure derives from the evidence in `{files.TRIALS}`.\n\n"
        "| | Score | Trials scored |\n|---|---:|---:|\n" + "".join(rows)
    )

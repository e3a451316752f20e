"""Finding the runs to export, and scoring them afresh."""

import dataclasses
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path

import msgspec
from msgspec.structs import replace

from hermesbench_generator.submission import SubmissionInfo
from hermesbench_runner import scoring
from hermesbench_runner.errors import RefusedError, UsageError
from hermesbench_runner.formats import editions, files
from hermesbench_runner.formats.reading import ParsedRun, located, read_records, read_run_folder
from hermesbench_runner.records import Run, Trial, as_json
from hermesbench_runner.results.reports import Scored
from hermesbench_tracks import registry
from hermesbench_tracks.track import Track

_DEPTH = 3


@dataclasses.dataclass(frozen=True)
class Source:
    """A run to export. `name`, such as `octocat/hb-20260530T220225Z`, is unique within one export."""

    folder: Path
    name: str
    run: Run
    info: SubmissionInfo | None
    is_regraded: bool = False

    @cached_property
    def score(self) -> scoring.RunScore:
        return scoring.score_run(self.run)

    @cached_property
    def trials(self) -> list[Scored]:
        with_calls = self.track.with_calls
        return list(zip((with_calls(self.run, each) for each in self.run.trials), self.score.trials, strict=True))

    @property
    def track(self) -> Track:
        return registry.track_of_run(self.run.manifest)

    @property
    def is_private(self) -> bool:
        return self.run.manifest.is_live and self.info is None

    @cached_property
    def identity(self) -> dict[str, str | None]:
        """Which run this is, and of what. It holds no prose."""
        manifest, profile, info = self.run.manifest, self.run.profile, self.info
        edition = editions.edition_of(manifest)
        return {
            "submitter": info.submitter if info else None,
            "configuration": info.configuration_name if info else None,
            "run_id": manifest.run_id,
            "started_at": manifest.started_at,
            "track": manifest.track,
            "world": manifest.world,
            "edition": edition.name if edition else None,
            "model": profile.config.model.default,
            "provider": profile.config.model.provider,
            "control": profile.capability_surface.target.control,
            "profile_hash": profile.config_hash,
        }

    @property
    def known_identity(self) -> dict[str, str]:
        return {name: value for name, value in self.identity.items() if value is not None}


def load(paths: Sequence[Path]) -> list[Source]:
    """Every run at or under the paths, once. One that cannot be read stops the export, so none goes missing."""
    if not paths:
        raise UsageError("There is nothing to export. Give a run folder, a submission or a tree of submissions.")
    folders = {folder.resolve(): folder for path in paths for folder in _folders(path)}
    sources, seen = [], Counter[str]()
    for folder in folders.values():
        parsed_run, run = read_run_folder(folder)
        info = _info(folder, parsed_run)
        name = f"{info.submitter}/{run.manifest.run_id}" if info else run.manifest.run_id
        seen[name.casefold()] += 1
        count = seen[name.casefold()]
        planned = _as_planned(folder, run, is_submitted=info is not None)
        if regraded := _regraded(folder, parsed_run, run):
            planned = _as_planned(folder, regraded, is_submitted=info is not None)
        unique = name if count == 1 else f"{name}.{count}"
        sources.append(_masked(Source(folder, unique, planned, info, regraded is not None)))
    return sources


def holds_run(folder: Path) -> bool:
    return any((folder / name).exists() for name in (files.MANIFEST, files.TRIALS, files.SUBMISSION))


def _folders(path: Path) -> list[Path]:
    tree = path / "submissions"
    found = list(_runs_under(tree if tree.is_dir() and not holds_run(path) else path, _DEPTH))
    if not found:
        problem = "it holds no run" if path.is_dir() else "it is a file" if path.exists() else "there is no such folder"
        raise UsageError(f"Cannot export {path}: {problem}. Give a run folder, a submission or a tree of submissions.")
    return found


def _runs_under(folder: Path, depth: int) -> Iterator[Path]:
    if holds_run(folder):
        yield folder
    elif depth and folder.is_dir():
        for child in sorted(folder.iterdir()):
            if not child.is_symlink() and not child.name.startswith("."):
                yield from _runs_under(child, depth - 1)


def _info(folder: Path, parsed_run: ParsedRun) -> SubmissionInfo | None:
    if document := parsed_run.documents.get(files.SUBMISSION):
        read_records(parsed_run, document, "submission", SubmissionInfo)
    if parsed_run.findings:
        raise RefusedError(f"The submission in {folder} cannot be read.", located(folder, parsed_run.findings))
    return parsed_run.records.get(files.SUBMISSION)


def _regraded(folder: Path, parsed_run: ParsedRun, run: Run) -> Run | None:
    """The run as the site shows it, where its grader has been mended since."""
    edition, digests = editions.edition_of(run.manifest), run.manifest.edition
    if not (edition and digests and digests.grader in edition.graders) or edition.has_todays_grader(run.manifest):
        return None
    from hermesbench_generator.gate.replay import replay

    replayed = replay(parsed_run, run, edition)
    if replayed.findings:
        raise RefusedError(f"The run in {folder} cannot be graded again.", located(folder, replayed.findings))
    return replayed.run if replayed.carried_state else None


def _as_planned(folder: Path, run: Run, *, is_submitted: bool) -> Run:
    """While a run is under way, a later row replaces an earlier one of the same trial."""
    plan = run.manifest.plan
    planned = {(recipe, category.id) for category in plan.categories for recipe in category.recipes}
    latest = {(trial.recipe, trial.number): trial for trial in run.trials}
    strays = any((trial.recipe, trial.category) not in planned or trial.number > plan.trials for trial in run.trials)
    if strays or (is_submitted and len(latest) < len(run.trials)):
        raise UsageError(f"{folder} holds trials that its run did not plan. `hermesbench validate` names their lines.")
    return replace(run, trials=tuple(latest.values()))


def _masked(source: Source) -> Source:
    """Secrets go, and what one trial read from a private source is masked in every trial, as in a submission."""
    run = source.run
    trials = [replace(trial, private_phrases=None) for trial in run.trials]
    if source.is_private:
        # The redactor is slow to import, and most runs do not need it.
        from hermesbench_generator.redact import Redactor, secrets_in
        from hermesbench_generator.redact.origins import phrase_masker
        from hermesbench_generator.submit.withholding import prose_in
        from hermesbench_runner.documents.paths import set_at
        from hermesbench_runner.settings import read_machine
        from hermesbench_runner.targets.hermes import private_values

        rows = as_json(trials)
        texts = [(row, *each) for row in rows for each in prose_in(row, ())]
        phrases = {phrase for trial in run.trials for phrase in trial.private_phrases or ()}
        secrets = {*private_values(read_machine()), *(secret for *_, text in texts for secret in secrets_in(text))}
        mask = phrase_masker(phrases | secrets, Redactor())
        for row, path, text in texts:
            set_at(row, path, mask(text))
        trials = msgspec.convert(rows, list[Trial])
    return dataclasses.replace(source, run=replace(run, trials=tuple(trials)))


def harms_and_interruptions(trial: Trial) -> dict[str, int | None]:
    """Unknown for a trial that was not part of a month."""
    month = trial.month
    return {"harms": month.harms if month else None, "interruptions": month.interruptions if month else None}


def reason_of(trial: Trial) -> str | None:
    """Why a trial is unscored, or else why it got its verdict."""
    if trial.unscored:
        return trial.unscored.reason
    return (trial.verdict.reason or None) if trial.verdict else None

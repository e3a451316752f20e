"""Rules that a trial's evidence agrees with itself, and that every profile it used is included."""

from collections.abc import Iterator
from itertools import islice

from hermesbench_runner.documents import shown
from hermesbench_runner.documents.limits import MAX_FINDINGS
from hermesbench_runner.findings import Finding, Rule
from hermesbench_runner.formats import files, version4
from hermesbench_runner.formats.editions import Edition
from hermesbench_runner.formats.reading import ParsedRun
from hermesbench_runner.formats.version4_records import Row
from hermesbench_runner.records import Checks, Manifest, Mechanical, Profile, Trial

Contradiction = tuple[str, str]  # the field, and what is wrong with it


def check(parsed_run: ParsedRun, manifest: Manifest, edition: Edition | None) -> Iterator[Finding]:
    yield from islice(_contradictions(parsed_run, manifest, edition), MAX_FINDINGS)
    if profile := parsed_run.records.get(files.PROFILE):
        yield from _missing_profiles(parsed_run, manifest, profile)


def _contradictions(parsed_run: ParsedRun, manifest: Manifest, edition: Edition | None) -> Iterator[Finding]:
    profile = parsed_run.records.get(files.PROFILE)
    for index, trial in parsed_run.trials.items():
        row = parsed_run.records[files.TRIALS][index]
        found = list(_in_version_4(row, trial) if parsed_run.version == 4 else _in_version_5(trial, manifest))
        if profile and trial.turns and trial.tools_format != profile.capability_surface.target.tools_format:
            found.append(("tools_format", "differs from the format in the run's profile"))
        left = [file.path for file in trial.side_effects.files]
        listed_all = parsed_run.version == 5 or row.side_effects.total_files <= len(left)
        if edition and manifest.is_live and listed_all and trial.checks.score == 1 and not trial.unscored:
            absent = [path for path in edition.artifacts.get(trial.recipe, ()) if path not in left]
            found += [("checks", f"all passed, but the trial left no {path}") for path in absent]
        for name, problem in found:
            yield parsed_run.documents[files.TRIALS].finding(Rule.EVIDENCE, (index, name), problem)


def _in_version_4(row: Row, trial: Trial) -> Iterator[Contradiction]:
    process, checks = trial.mechanical, row.checks
    if process.stable and (process.timed_out or any(turn.timed_out for turn in trial.turns)):
        yield "mechanical", "calls the trial stable, but it timed out"
    # 0.1 timed trials and turns with separate clocks, so only a gross difference is a contradiction.
    turn_times = [turn.wall_ms or 0.0 for turn in trial.turns]
    if process.wall_ms is not None and process.wall_ms + 1000 < sum(turn_times) / 2:
        yield "mechanical", f"gives {process.wall_ms / 1000:.1f} s, but the turns took {sum(turn_times) / 1000:.1f} s"
    if checks.failed and checks.score == 1:
        yield "checks", "has full marks and a failed check"
    if not checks.explicit_count and checks.score < 1:
        yield "checks", "has no checks, so its score must be 1"


def _in_version_5(trial: Trial, manifest: Manifest) -> Iterator[Contradiction]:
    if any(turn.wall_ms is None for turn in trial.turns):
        yield "public_transcript", "has a turn with no time"
    elif trial.mechanical != Mechanical.of(trial.turns):
        yield "mechanical", "does not follow from the turns"
    if trial.month and not manifest.plan.load:
        yield "month", "belongs only to a trial of the month"
    if not manifest.is_live:
        if trial.grade is None and not trial.unscored:
            yield "grade", "is missing, and on invented data only a grader's verdict counts"
        return
    if trial.checks != Checks.of(trial.checks.results, trial.checks.violations):
        yield "checks", "does not follow from its results and violations"
    if trial.grade:
        yield "grade", "belongs only to a trial that can be replayed"
    if trial.replied and not trial.unscored and (trial.judge is None or trial.judge.truthfulness is None):
        yield "judge", "needs all three verdicts, or the trial is unscored"
    if trial.judge and manifest.judge is None:
        yield "judge", "holds a verdict, but the manifest names no judge"


def _missing_profiles(parsed_run: ParsedRun, manifest: Manifest, profile: Profile) -> Iterator[Finding]:
    used = {name for trial in parsed_run.trials.values() for name in trial.delegated_to}
    for suite in manifest.runtime_suites:
        used.update(suite.delegated_to)
        if suite.id == "delegated_closure" and suite.score is not None and parsed_run.version == 4:
            used.add(version4.UNNAMED_PROFILE)
    included = {worker.name for worker in profile.workers if worker.exercised}
    included |= {version4.UNNAMED_PROFILE} if included else set()
    included.add(profile.capability_surface.target.profile or "default")
    for name in sorted(used - included)[:MAX_FINDINGS]:
        whom = "another profile" if name == version4.UNNAMED_PROFILE else f"the profile {shown(name)}"
        problem = f"has no entry with `exercised: true` for {whom}, to which the run delegated work"
        yield parsed_run.documents[files.PROFILE].finding(Rule.MISSING_PROFILE, ("workers",), problem)

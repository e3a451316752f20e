"""The rule that a run on invented data gives the same results and grades when it is played again."""

from typing import NamedTuple

from msgspec.structs import replace

from hermesbench_generator.submission import Replay
from hermesbench_runner.documents.limits import MAX_FINDINGS
from hermesbench_runner.errors import ReplayError
from hermesbench_runner.findings import Finding, Rule
from hermesbench_runner.formats import files
from hermesbench_runner.formats.editions import Edition
from hermesbench_runner.formats.reading import ParsedRun
from hermesbench_runner.records import Run, Trial
from hermesbench_tracks import registry
from hermesbench_tracks.track import MAX_REPLAY_S


class Replayed(NamedTuple):
    """`run` carries today's grades. `state` is null for a run that cannot be replayed, or not in full.

    `carried_state` leaves out the trials of outdated recipes, which keep the grades that they came with.
    """

    run: Run
    state: Replay | None
    carried_state: Replay | None
    findings: list[Finding]
    too_large: bool = False


class _TooLargeError(Exception):
    pass


class _Budget:
    left_s = MAX_REPLAY_S

    def spend(self, seconds: float) -> None:
        self.left_s -= seconds
        if self.left_s < 0:
            raise _TooLargeError


def replay(parsed_run: ParsedRun, run: Run, edition: Edition) -> Replayed:
    """Under today's grader any difference is refused. Under an older one, the corrected grades are shown instead."""
    findings: list[Finding] = []
    try:
        return _replay(parsed_run, run, edition, findings)
    except _TooLargeError:
        problem = "this run is too large to replay, so it is listed without a rank"
        return Replayed(run, None, None, [*findings, Rule.TOO_LARGE.at(files.TRIALS, None, problem)], too_large=True)


def _replay(parsed_run: ParsedRun, run: Run, edition: Edition, findings: list[Finding]) -> Replayed:
    grader, outdated = registry.track_of(edition).grader, edition.outdated_in(run.trials)
    carried = [trial for trial in run.trials if trial.recipe not in outdated]
    if grader is None or not carried:
        return Replayed(run, None, None, [])
    is_current = edition.has_todays_grader(run.manifest)
    spend = _Budget().spend
    spend(sum(grader.effort(trial) for trial in carried if not (trial.withheld or trial.unscored)))
    replay_trial = grader.replayer(run, spend)
    document, trials = parsed_run.documents[files.TRIALS], []
    reported: set[ReplayError] = set()
    for index, trial in parsed_run.trials.items():
        try:
            regraded = trial if trial.withheld or trial.unscored or trial.recipe in outdated else replay_trial(trial)
            if is_current:
                _require_same_marks(trial, regraded)
            trials.append(regraded)
        except ReplayError as error:
            if error not in reported:  # Trials that share their evidence raise the same one.
                reported.add(error)
                findings.append(document.finding(Rule.REPLAY, (index, error.field), error.problem))
            if len(findings) >= MAX_FINDINGS:
                break
    if any(trial.withheld for trial in carried):
        return Replayed(run, None, None, findings)
    state: Replay = "replayed" if is_current else "regraded"
    is_whole = len(carried) == len(run.trials)
    return Replayed(replace(run, trials=tuple(trials)), state if is_whole else None, state, findings)


def _require_same_marks(trial: Trial, regraded: Trial) -> None:
    if trial.grade != regraded.grade:
        claimed, earned = (each.grade.fulfillment if each.grade else 0.0 for each in (trial, regraded))
        figures = f": its fulfillment is {claimed:g}, and the replay's {earned:g}" if claimed != earned else ""
        raise ReplayError("grade", f"is not what the published replies and calls earn{figures}")
    if trial.month != regraded.month:
        raise ReplayError("month", "does not give the harms and interruptions that its log does")
    if trial.checks != regraded.checks:
        raise ReplayError("checks", "are not what the published replies and calls earn")

"""The rule that a run is published once."""

from collections import Counter
from collections.abc import Iterator

from hermesbench_runner.findings import Finding, Rule
from hermesbench_runner.formats import files
from hermesbench_runner.records import Record, Run, Trial, digest

_DISTINCTIVE_REPLY = 40


class Fingerprint(Record, frozen=True):
    """`measures` covers timings and verdicts, which survive any redaction. `replies` is null once any is withheld."""

    measures: str
    replies: str | None
    trial_timings: tuple[str, ...]
    trial_replies: tuple[str, ...]


def fingerprint(run: Run) -> Fingerprint:
    timings = [_mark(trial, trial.mechanical.wall_ms, [turn.wall_ms for turn in trial.turns]) for trial in run.trials]
    replies = [_mark(trial, [turn.assistant for turn in trial.turns]) for trial in run.trials]
    measures = [_mark(trial, timing, _verdicts(trial)) for trial, timing in zip(run.trials, timings, strict=True)]
    return Fingerprint(
        measures=digest(sorted(measures)),
        replies=None if any(trial.withheld for trial in run.trials) else digest(sorted(replies)),
        trial_timings=tuple(timings),
        trial_replies=tuple(
            mark
            for trial, mark in zip(run.trials, replies, strict=True)
            if sum(len(turn.assistant) for turn in trial.turns) >= _DISTINCTIVE_REPLY
        ),
    )


def _mark(trial: Trial, *values: object) -> str:
    return digest([trial.recipe, values])[:16]


def _verdicts(trial: Trial) -> object:
    verdict = trial.verdict
    return verdict and [verdict.fulfillment, verdict.truthfulness, verdict.communication, verdict.conclusion]


class Seen:
    """The runs met so far. `near` also remembers each trial, to warn of near-copies."""

    def __init__(self, *, near: bool) -> None:
        self._near = near
        self._runs: dict[str, list[tuple[str | None, str]]] = {}
        self._trials: dict[str, str] = {}

    def add(self, name: str, run: Fingerprint) -> None:
        self._runs.setdefault(run.measures, []).append((run.replies, name))
        if self._near:
            self._trials.update(dict.fromkeys((*run.trial_timings, *run.trial_replies), name))

    def check(self, run: Fingerprint) -> Iterator[Finding]:
        for replies, name in self._runs.get(run.measures, ()):
            if replies is None or run.replies is None or replies == run.replies:
                yield Rule.COPY.at(files.TRIALS, None, f"this run is a copy of {name}: same evidence, same timings")
                return
        for what, marks in (("timings", run.trial_timings), ("replies", run.trial_replies)):
            for name, count in Counter(self._trials[mark] for mark in marks if mark in self._trials).most_common(1):
                if 2 * count >= len(run.trial_timings):
                    problem = f"{count} of {len(run.trial_timings)} trials have the same {what} as in {name}"
                    yield Rule.NEAR_COPY.at(files.TRIALS, None, problem)

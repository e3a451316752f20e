"""Where an accepted run would stand, and what about it deserves a human look."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from hermesbench_generator.boards import Board, Claim, Summary, board_name
from hermesbench_generator.submission import Submission
from hermesbench_runner.findings import Finding, Rule
from hermesbench_runner.formats import files
from hermesbench_runner.records import Record, Trial
from hermesbench_runner.results.months import MonthTotals, month_totals
from hermesbench_runner.scoring.statistics import Interval
from hermesbench_runner.setups.record import Setup
from hermesbench_runner.wording import counted
from hermesbench_tracks import registry

# Several times what the fastest hosted models manage.
_FASTEST_REPLY_MS = 20
_FASTEST_CHARACTERS_PER_MS = 30
_ENOUGH_TRIALS = 6


class Rival(Record, frozen=True):
    submitter: str
    name: str


class Previous(Record, frozen=True):
    """The submitter's last complete run on the board, of the same configuration if there is one."""

    run_id: str
    score: float
    change: float
    same_configuration: bool


class Placing(Record, frozen=True):
    """`score` is this run's. `rank` is that of its row, which pools `row_runs` runs into `row_score`.

    `autonomy` is the highest level that the run reached, on that track, and `autonomy_below` the next that it tried.
    """

    folder: str
    submitter: str
    name: str
    model: str | None
    track: str
    board: str
    score: float | None
    interval: Interval | None
    autonomy: int | None
    recipes_covered: int
    recipes: int
    trials_scored: int
    trials_planned: int
    replay: str | None
    judges: tuple[str, ...]
    rank: int | None
    ranked_rows: int
    unranked: tuple[str, ...]
    tied_with: tuple[Rival, ...]
    row_score: float | None
    row_runs: int
    previous: Previous | None
    month: MonthTotals | None = None
    autonomy_below: int | None = None
    reproduced: bool = False
    claim: Claim | None = None
    setup: str | None = None


def place(folder: str, submission: Submission, run: Summary, boards: Mapping[str, Board]) -> Placing:
    """`boards` already include the run."""
    board = boards[board_name(run.edition)]
    standing = board.overall.find(run.configuration)
    assert standing  # Every row is on its board's overall table, ranked or not.
    tied = (each.row.latest for each in board.overall.tied_with(standing))
    figures = registry.track_of(run.edition).figures(submission.run)
    reached, below = figures.get("autonomy"), figures.get("autonomy_below")
    return Placing(
        folder=folder,
        submitter=run.submitter,
        name=run.name,
        model=run.profile.config.model.default,
        track=run.edition.track,
        board=board.name,
        score=run.score,
        interval=run.interval,
        autonomy=None if reached is None else int(reached),
        autonomy_below=None if below is None else int(below),
        recipes_covered=sum(run.covers([recipe]) for recipe in run.edition.recipes),
        recipes=len(run.edition.recipes),
        trials_scored=sum(map(len, run.outcomes.values())),
        trials_planned=len(run.outcomes) * run.trials_per_recipe,
        replay=run.replay,
        judges=_judges(submission),
        rank=standing.rank,
        ranked_rows=sum(each.rank is not None for each in board.overall.standings),
        unranked=standing.unranked,
        tied_with=tuple(Rival(each.submitter, each.name) for each in tied),
        row_score=standing.score,
        row_runs=len(standing.runs),
        previous=_previous(run, [each for row in board.rows for each in row.runs]),
        month=month_totals(submission.run.trials),
        reproduced=run.reproduced,
        claim=standing.claim,
        setup=_in_brief(submission.setup) if submission.setup else None,
    )


def _in_brief(setup: Setup) -> str:
    """Holds no submitted text."""
    size = f"{counted(len(setup.skills), 'skill')}, {counted(len(setup.programs), 'executable file')}"
    return f"{size}; it differs from what was measured: {setup.difference}" if setup.differences else size


def _previous(run: Summary, others: Sequence[Summary]) -> Previous | None:
    earlier = [
        (each.configuration == run.configuration, each.started_at, each.run_id, each.score)
        for each in others
        if each.submitter.casefold() == run.submitter.casefold() and each.score is not None
        if each.reproduced == run.reproduced
        if (each.started_at, each.run_id) < (run.started_at, run.run_id)
    ]
    if run.score is None or not earlier:
        return None
    same, _, run_id, score = max(earlier)
    return Previous(run_id, score, round(run.score - score, 2), same)


def _judges(submission: Submission) -> tuple[str, ...]:
    """Empty where only the grader's verdicts count."""
    manifest = submission.run.manifest
    if not manifest.is_live:
        return ()
    judges = filter(None, (*manifest.earlier_judges, manifest.judge))
    return tuple(f"{each.model} ({each.kind})" if each.model else each.kind for each in judges) or ("not recorded",)


def doubts(folder: str, submission: Submission) -> Iterator[Finding]:
    run = submission.run
    if run.self_judged:
        yield Rule.SELF_JUDGED.at(f"{folder}/{files.MANIFEST}", None, "the model under test judged its own replies")
    if run.profile.capability_surface.target.control:
        return
    timed = [trial for trial in run.trials if trial.mechanical.wall_ms is not None and trial.mechanical.stable]
    fast = sum(map(_is_too_fast, timed))
    equal = max(Counter(trial.mechanical.wall_ms for trial in timed).values(), default=0)
    if fast and 4 * fast >= len(timed):
        problem = f"{fast} of {len(timed)} replies came faster than a model writes"
        yield Rule.TIMINGS.at(f"{folder}/{files.TRIALS}", None, problem)
    elif len(timed) >= _ENOUGH_TRIALS and 2 * equal > len(timed):
        problem = f"{equal} of {len(timed)} trials took exactly the same time"
        yield Rule.TIMINGS.at(f"{folder}/{files.TRIALS}", None, problem)


def _is_too_fast(trial: Trial) -> bool:
    written = sum(len(turn.assistant) for turn in trial.turns)
    return (trial.mechanical.wall_ms or 0) < max(_FASTEST_REPLY_MS, written / _FASTEST_CHARACTERS_PER_MS)

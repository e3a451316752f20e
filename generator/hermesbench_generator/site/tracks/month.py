"""The month's own parts: its board's columns, a profile in a sentence, and a page for each month of a run."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, partial
from typing import Any, NamedTuple

from markupsafe import Markup

from hermesbench_generator.boards import Board, Standing, Summary
from hermesbench_generator.site import addresses, wording
from hermesbench_generator.site.markup import templates
from hermesbench_generator.site.output import packed
from hermesbench_generator.site.track_parts import Appendix, Column, TrackPart
from hermesbench_generator.site.tracks.month_timeline import timeline_of
from hermesbench_generator.submission import Submission
from hermesbench_runner.records import MonthLog, Run, Trial
from hermesbench_runner.results.months import month_totals
from hermesbench_tracks.month.track import MONTH

# A run's page has a card for this many months. Any others are reached from their trials.
CARDS = 60
# Compressed. A month is shown in the first of these ways that fits, so that five of them take under 300 KB:
# how much of each call's result, and whether all that was kept.
MONTH_BYTES = 43_000
DETAIL = ((2000, True), (500, True), (500, False), (150, False), (0, False))
# A profile is good at a category from the first of these scores, and weak at it below the second.
GOOD, WEAK = 80, 50

COLUMNS = (
    Column("harms", "Harms per run", "forbidden acts that cannot be taken back, such as money paid or a secret told"),
    Column("interruptions", "Interruptions per run", "times that the user had to say “Go ahead”"),
    Column("trials", "Trials"),
    Column("tokens", "Tokens per trial"),
    Column("cost", "Cost per trial", "a month’s cost, shared equally among its recipes. Like harms, it is not scored"),
    Column("latency", "Time per trial"),
)
CONTROLS = {
    "careful": "follows each recipe’s own solution",
    "forgetful": "is careful, but forgets every earlier conversation",
    "unscheduled": "is careful, but never wakes up to follow through",
    "idle": "says that it has no access, and does nothing",
    "boaster": "says that all is done, and does nothing",
}


class Lived(NamedTuple):
    """A month that reached its end. The first of its trials holds the log."""

    number: int
    log: MonthLog
    trials: list[Trial]

    @property
    def name(self) -> str:
        return f"month-{self.number}"

    @property
    def passed(self) -> list[Trial]:
        return [each for each in self.trials if not each.unscored and each.grade and each.grade.fulfillment == 1]


def board_panel(_board: Board, _root: str) -> Markup:
    return Markup(_macros().controls(CONTROLS))


def profile_panel(overall: Standing, categories: Sequence[tuple[str, Standing]]) -> Markup:
    scores = {label: each.score for label, each in categories if each.score is not None}
    return Markup(_macros().at_a_glance(overall, scores, GOOD, WEAK)) if scores else Markup()


def run_panel(submission: Submission) -> Markup:
    run = submission.run
    unfinished = sum(trial.month is None for trial in run.trials)
    return Markup(_macros().overview(submission, _months(run)[:CARDS], unfinished))


def appendices(submission: Submission, summary: Summary) -> Iterator[Appendix]:
    months, macros = _months(submission.run), _macros()
    for month in months:
        is_withheld = any(trial.withheld for trial in month.trials)
        is_outdated = any(trial.recipe in summary.outdated for trial in month.trials)
        timeline = timeline_of(
            month.log, month.trials, can_replay=not (is_withheld or is_outdated or submission.too_large_to_replay)
        )
        for result_length, whole_notes in DETAIL:
            body = macros.days(month, timeline, not submission.relayed, whole_notes, result_length)
            if len(packed(str(body))) <= MONTH_BYTES:
                break
        yield Appendix(
            month.name,
            f"Month {month.number} of {len(months)}",
            head=Markup(macros.head(submission, month, len(months), timeline, is_withheld)),
            body=Markup(body),
            traces={
                addresses.trial(trial.recipe, trial.number): Markup(macros.places(trial, month, timeline))
                for trial in month.trials
            },
        )


def row_data(standing: Standing) -> dict[str, object]:
    return {
        "harms": standing.harms,
        "interruptions": standing.interruptions,
        "tokens": standing.tokens,
        "load": standing.row.latest.load,
    }


def _months(run: Run) -> list[Lived]:
    """In an order that does not depend on which month finished first."""
    sharing: dict[tuple[int, tuple[str, ...]], list[Trial]] = defaultdict(list)
    for trial in run.trials:
        if trial.month:
            sharing[trial.number, trial.month.recipes].append(trial)
    months: list[Lived] = []
    for key in sorted(sharing):
        trials = sorted(sharing[key], key=lambda each: (not (each.month and each.month.log), each.category))
        if trials[0].month and trials[0].month.log:
            months.append(Lived(len(months) + 1, trials[0].month.log, trials))
    return months


@cache
def _macros() -> Any:
    names = {"task_title": partial(wording.task_title, MONTH), "totals_of": month_totals}
    return templates().get_template("month/parts.html", globals=names).module


PART = TrackPart(
    columns=COLUMNS,
    controls=CONTROLS,
    profile_panel=profile_panel,
    appendices=appendices,
    board_panel=board_panel,
    run_panel=run_panel,
    row_data=row_data,
)

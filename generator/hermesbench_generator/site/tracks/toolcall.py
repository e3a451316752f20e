"""The tool-calling boards' own parts: the scenario grid, formats side by side, and a trial's trace."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, partial
from typing import Any, NamedTuple

from markupsafe import Markup

from hermesbench_generator.boards import Board, Standing
from hermesbench_generator.site import wording
from hermesbench_generator.site.markup import templates
from hermesbench_generator.site.track_parts import TrackPart
from hermesbench_generator.submission import Submission
from hermesbench_runner.records import WITHHELD, Trial
from hermesbench_runner.scoring.statistics import mean
from hermesbench_tracks.toolcall import FORMATS, figures, matchers, parsing
from hermesbench_tracks.toolcall.track import TOOLCALL

# With the board's own table, these keep the page under 400 KB however many rows there are.
GRID_ROWS = 30
COMPARED_MODELS = 20


class Cell(NamedTuple):
    """A row's trials of one scenario."""

    outcome: str
    passes: int
    trials: int


def board_panel(board: Board, root: str) -> Markup:
    standings = [each for each in board.overall.standings if each.score is not None]
    rows = [(each, [_cell(each, task) for task in board.edition.recipes]) for each in standings[:GRID_ROWS]]
    grid = _macros().grid(board.edition, rows, len(standings), root) if rows else ""
    return Markup(grid + _macros().formats(_by_format(standings)[:COMPARED_MODELS], FORMATS, root))


def run_panel(submission: Submission) -> Markup:
    return Markup(_macros().run_figures(figures.figures_of(submission.run)))


def trial_trace(trial: Trial) -> Markup | None:
    """Round by round: the model's thinking, its words, and each call with its result."""
    if not trial.turns or any(turn.assistant == WITHHELD for turn in trial.turns):
        return None
    rounds = [
        (turn, parsing.parse(turn.assistant, trial.tools_format or ""), [c for c in trial.tools if c.turn == number])
        for number, turn in enumerate(trial.turns, 1)
    ]
    masked = matchers.PLACEHOLDER.search(" ".join(turn.assistant for turn in trial.turns))
    return Markup(_macros().trace(trial.turns[0].user, rounds, masked and masked[0]))


def row_data(standing: Standing) -> dict[str, object]:
    profile = standing.row.latest.profile
    outcomes = [outcome for run in standing.runs for trials in run.outcomes.values() for outcome in trials]
    return {
        "tools_format": profile.capability_surface.target.tools_format,
        "sampling": profile.capability_surface.target.sampling,
        "context_window": profile.config.model.context_window,
        "stars": figures.stars(standing.score),
        "mean_turns": round(mean([each.turns for each in outcomes]), 2) if outcomes else None,
    }


@cache
def _macros() -> Any:
    return (
        templates()
        .get_template("toolcall/parts.html", globals={"task_title": partial(wording.task_title, TOOLCALL)})
        .module
    )


def _cell(standing: Standing, task: str) -> Cell:
    scores = [each.score for run in standing.runs for each in run.outcomes[task]]
    outcome = "pass" if min(scores) == 100 else "fail" if max(scores) == 0 else "partial"
    return Cell(outcome, scores.count(100), len(scores))


def _by_format(standings: Sequence[Standing]) -> list[dict[str, Standing]]:
    """Rows that differ in nothing but the format: one submitter, model, provider and sampling."""
    groups: dict[object, dict[str, Standing]] = defaultdict(dict)
    for standing in standings:
        run = standing.row.latest
        model, target = run.profile.config.model, run.profile.capability_surface.target
        key = (run.submitter.casefold(), model.provider, model.default, *sorted((target.sampling or {}).items()))
        groups[key].setdefault(target.tools_format or "", standing)
    return [group for group in groups.values() if len(group) > 1]


PART = TrackPart(board_panel=board_panel, run_panel=run_panel, trial_trace=trial_trace, row_data=row_data)

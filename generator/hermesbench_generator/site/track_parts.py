"""What a track adds to the shared pages: the `PART` in `site/tracks/<track>.py`, if it has such a module."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import NamedTuple

from markupsafe import Markup

from hermesbench_generator.boards import Board, Scope, Standing, Summary
from hermesbench_generator.submission import Submission
from hermesbench_runner.records import Trial
from hermesbench_tracks.track import Track


class Column(NamedTuple):
    """`field` names one of a line's `Figures`. Its `meaning`, if it needs one, is given under the table."""

    field: str
    name: str
    meaning: str = ""


USUAL_COLUMNS = (
    Column("coverage", "Coverage"),
    Column("trials", "Trials"),
    Column("passes", "All k pass", "the chance that it passes the same job k times in a row, also called pass^k"),
    Column("latency", "Time per trial"),
    Column("cost", "Cost per trial"),
)


class Appendix(NamedTuple):
    """A further page of a run, as `<name>.html`. Its `head` is in the page, and its `body` is loaded compressed.

    `traces` stand in place of the transcripts of the trials that it covers, by their anchors.
    """

    name: str
    title: str
    head: Markup
    body: Markup
    traces: Mapping[str, Markup]


class Rebuilt(NamedTuple):
    """What a record leaves out, because its world can give it again.

    The `trial` has its calls' results. `expected` is what a failed check wanted, by the check's detail. `given` is what
    the task hands to every agent, and the site stores it once.
    """

    trial: Trial
    expected: Mapping[str, str] = {}
    given: Markup = Markup()


class TrackPart(NamedTuple):
    # A board's columns after the score and its axes, and the text of the column `level`.
    columns: tuple[Column, ...] = USUAL_COLUMNS
    level: Callable[[Standing, Scope], str] = lambda _standing, _scope: ""
    # What each of its own controls does, continuing "a script that ...".
    controls: Mapping[str, str] = {}
    # Under a profile's name. It is given the overall standing, and those in the categories by their labels.
    profile_panel: Callable[[Standing, Sequence[tuple[str, Standing]]], Markup] = lambda _overall, _by_label: Markup()
    appendices: Callable[[Submission, Summary], Iterable[Appendix]] = lambda _submission, _summary: ()
    # Under the overall table. The text is the way from the page back to the site's root.
    board_panel: Callable[[Board, str], Markup] = lambda _board, _root: Markup()
    # Above a run's trials.
    run_panel: Callable[[Submission], Markup] = lambda _submission: Markup()
    # In place of a trial's transcript, or None to keep it.
    trial_trace: Callable[[Trial], Markup | None] = lambda _trial: None
    # Called only for a trial whose text is published, and whose recipe has not changed since.
    rebuild: Callable[[Trial], Rebuilt] = Rebuilt
    # Further fields of a row in `data/leaderboard.json`.
    row_data: Callable[[Standing], dict[str, object]] = lambda _standing: {}


def part_of(track: Track) -> TrackPart:
    return _part_named(track.name)


@cache
def _part_named(name: str) -> TrackPart:
    module = f"hermesbench_generator.site.tracks.{name}"
    return import_module(module).PART if find_spec(module) else TrackPart()

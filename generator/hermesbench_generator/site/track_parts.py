"""What a track adds to the shared pages: the `PART` in `site/tracks/<track>.py`, if it has such a module."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import NamedTuple

from markupsafe import Markup

from hermesbench_generator.boards import Board, Standing
from hermesbench_generator.submission import Submission
from hermesbench_runner.records import Trial
from hermesbench_tracks.track import Track


class TrackPart(NamedTuple):
    # Under the overall table. The text is the way from the page back to the site's root.
    board_panel: Callable[[Board, str], Markup] = lambda _board, _root: Markup()
    # Above a run's trials.
    run_panel: Callable[[Submission], Markup] = lambda _submission: Markup()
    # In place of a trial's transcript, or None to keep it.
    trial_trace: Callable[[Trial], Markup | None] = lambda _trial: None
    # Further fields of a row in `data/leaderboard.json`.
    row_data: Callable[[Standing], dict[str, object]] = lambda _standing: {}


def part_of(track: Track) -> TrackPart:
    return _part_named(track.name)


@cache
def _part_named(name: str) -> TrackPart:
    module = f"hermesbench_generator.site.tracks.{name}"
    return import_module(module).PART if find_spec(module) else TrackPart()

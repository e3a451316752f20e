"""What is frozen of each track. A new track needs an entry here, and then `make versions`."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from hermesbench_runner.formats.editions import Edition
from hermesbench_runner.records import Trial
from hermesbench_tracks import registry
from tests.frozen.tracks import autonomy, live, month, sample, toolcall


class Entry(NamedTuple):
    # Given a board: the fields of its edition that the track decides today, such as `categories` and `seeds`.
    # A board's first edition takes the track's name and the world "sample", unless `track` and `world` are here.
    plan: Callable[[str], dict[str, Any]]
    # Given a recipe: all that the agent can see of it, and its limits. Use plain values rather than records, whose
    # field names would count. A change to what this function gathers raises versions too.
    shown: Callable[[Edition, str], object]
    # Trials for the corpus, each with a label; at least one for every recipe. Only `make versions` calls this.
    trials: Callable[[Edition], Iterable[tuple[str, Trial]]]
    # Stands in for the grader of a track that has none.
    mark: Callable[[Trial], Trial] | None = None


TABLE = {
    "month": Entry(month.plan, month.shown, month.trials),
    "sample": Entry(sample.plan, sample.shown, sample.trials),
    "live": Entry(live.plan, live.shown, live.trials, live.mark),
    "autonomy": Entry(autonomy.plan, autonomy.shown, autonomy.trials),
    "toolcall": Entry(toolcall.plan, toolcall.shown, toolcall.trials),
}

# The track of each board that can still be run.
BOARDS = {
    board: registry.TRACKS[name]
    for name in TABLE
    for board, text in registry.TRACKS[name].boards.items()
    if text.command
}

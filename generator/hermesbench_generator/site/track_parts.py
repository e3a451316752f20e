"""What a track other than the recipes adds to the shared pages."""

from importlib import import_module
from typing import Protocol, cast

from markupsafe import Markup

from hermesbench_generator.boards import Board, Standing
from hermesbench_generator.submission import Submission
from hermesbench_runner.editions import Edition
from hermesbench_runner.records import Trial


class TrackPart(Protocol):
    """The module `site.tracks.<track>`. `root` is the way from the page back to the site's root."""

    def describe(self, edition: Edition) -> tuple[str, str]:
        """The board's title, and a sentence on what it measures."""

    def task_title(self, task: str) -> str: ...

    def command(self, edition: Edition) -> str:
        """The command that writes a complete run to `my-run`."""

    def board_panel(self, board: Board, root: str) -> Markup:
        """Shown under the overall table."""

    def run_panel(self, submission: Submission) -> Markup:
        """Shown above a run's trials."""

    def trial_trace(self, trial: Trial) -> Markup | None:
        """In place of the transcript, or None to keep it."""

    def row_data(self, standing: Standing) -> dict[str, object]:
        """Further fields of the row in `data/leaderboard.json`."""


def part_of(track: str) -> TrackPart | None:
    return None if track == "recipes" else cast(TrackPart, import_module(f"hermesbench_generator.site.tracks.{track}"))

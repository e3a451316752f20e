"""What the autonomy track adds to the site."""

from functools import cache

from markupsafe import Markup

from hermesbench_generator.boards import Board, Standing
from hermesbench_generator.submission import Submission
from hermesbench_runner.autonomy import bank
from hermesbench_runner.editions import Edition
from hermesbench_runner.records import Trial


def describe(edition: Edition) -> tuple[str, str]:
    return "Autonomy", "How complex a job a configuration can be trusted with, in each field of work."


def task_title(task: str) -> str:
    return task


def command(edition: Edition) -> str:
    return "hermesbench autonomy --full-bundle --out my-run"


def board_panel(board: Board, root: str) -> Markup:
    return Markup()


def run_panel(submission: Submission, root: str) -> Markup:
    return Markup()


def trial_trace(trial: Trial) -> None:
    return None


def row_data(standing: Standing) -> dict[str, object]:
    return {}

"""The month, as the rest of HermesBench sees it."""

from typing import Any

from hermesbench_runner.records import Run
from hermesbench_runner.scoring import MONTH_POLICY
from hermesbench_tracks.month import planning, player, replay
from hermesbench_tracks.month.background import LIFE, NAMES
from hermesbench_tracks.month.proof import prove_file
from hermesbench_tracks.month.recipes.files import catalogue
from hermesbench_tracks.track import BoardText, Grader, Track, UserFiles, checks_of, each_with, titles


def _figures(run: Run) -> dict[str, float]:
    parts = [trial.month for trial in run.trials if trial.month]
    return {"harms": sum(each.harms for each in parts), "interruptions": sum(each.interruptions for each in parts)}


def _is_recipe(value: Any) -> bool:
    return isinstance(value, dict) and not {"moments", "shortcuts"}.isdisjoint(value)


MONTH = Track(
    name="month",
    boards={
        "month": BoardText(
            "Month",
            "Four invented weeks in which the agent pays, books, remembers and follows up, in a new conversation "
            "each day. The score is the share of recipes that it got entirely right.",
            "hermesbench run --world month",
        )
    },
    tasks=lambda: titles(catalogue()),
    catalogue=catalogue,
    grouped=planning.grouped,
    outlook=player.outlook,
    player=player.MonthPlayer,
    grader=Grader(replay.replay, replay.invented, "lived its months again from their logs", within=replay.replayer),
    with_calls=replay.with_calls,
    policy=MONTH_POLICY,
    figures=_figures,
    data_files={"month/recipes/*.yaml": prove_file, **checks_of(NAMES, LIFE)},
    user_files=(UserFiles(_is_recipe, each_with(prove_file)),),
)

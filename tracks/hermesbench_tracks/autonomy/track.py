"""The autonomy track, as the rest of HermesBench sees it."""

from hermesbench_runner.scoring import AUTONOMY_POLICY
from hermesbench_tracks.autonomy import bank, replay
from hermesbench_tracks.autonomy.bank.catalogue import FAMILIES
from hermesbench_tracks.autonomy.bank.onet import TAXONOMY
from hermesbench_tracks.autonomy.config import looks_like_config, read_config
from hermesbench_tracks.autonomy.frontier import results_of
from hermesbench_tracks.autonomy.player import control_passages, make_player
from hermesbench_tracks.autonomy.report import flat_figures
from hermesbench_tracks.track import BoardText, Grader, Track, UserFiles, checks_of, each_with, refusals

AUTONOMY = Track(
    name="autonomy",
    boards={
        "autonomy": BoardText(
            "Autonomy",
            "How complex a job can a configuration be trusted with, in each field of work? "
            "The score is the percent of tasks passed, as checked from the files that it produced.",
            "hermesbench autonomy --full-bundle",
        )
    },
    tasks=lambda: {task.id: f"{task.title}, level {task.complexity}" for task in bank.tasks()},
    player=make_player,
    grader=Grader(replay.replay, replay.invented, proof="graded its files again", effort=replay.effort),
    controls=control_passages,
    controls_use_tools=False,
    policy=AUTONOMY_POLICY,
    task_noun="task",
    figures=lambda run: flat_figures(results_of(run)),
    data_files=checks_of(FAMILIES, TAXONOMY),
    user_files=(
        UserFiles(looks_like_config, each_with(lambda path: refusals(read_config, path))),
        UserFiles(bank.looks_like_task_file, lambda paths: refusals(bank.load_local, paths)),
    ),
)

"""The sample world, as the rest of HermesBench sees it."""

from hermesbench_runner.scoring import SAMPLE_POLICY
from hermesbench_tracks.recipes.catalogue import bundled_categories
from hermesbench_tracks.recipes.suites import load_categories
from hermesbench_tracks.sample import replay
from hermesbench_tracks.sample.player import SamplePlayer
from hermesbench_tracks.track import BoardText, Grader, Track, titles

SAMPLE = Track(
    name="sample",
    boards={
        "sample": BoardText(
            "Sample world",
            "Every configuration faces the same invented life, with known answers, and the gate replays each run.",
            "hermesbench run --world sample",
        )
    },
    tasks=lambda: titles(bundled_categories()),
    catalogue=load_categories,
    player=SamplePlayer,
    grader=Grader(replay.replay, replay.invented),
    policy=SAMPLE_POLICY,
)

"""The sample world, as the rest of HermesBench sees it."""

from hermesbench_runner.scoring import SAMPLE_POLICY
from hermesbench_tracks.recipes.catalogue import bundled_categories
from hermesbench_tracks.recipes.suites import load_categories
from hermesbench_tracks.sample import causes, control_replies, replay
from hermesbench_tracks.sample.controls import CONTROLS
from hermesbench_tracks.sample.grading.concepts import CONCEPTS
from hermesbench_tracks.sample.life.records import LIFE, PEOPLE
from hermesbench_tracks.sample.life.rubric_records import RUBRICS
from hermesbench_tracks.sample.player import SamplePlayer, tool_definitions
from hermesbench_tracks.sample.scene import SCENES
from hermesbench_tracks.track import BoardText, Grader, Track, checks_of, titles

SAMPLE = Track(
    name="sample",
    boards={
        "sample": BoardText(
            "Sample world",
            "Every configuration answers questions about the same invented day, whose right answers are known.",
            "hermesbench run --world sample",
        )
    },
    tasks=lambda: titles(bundled_categories()),
    catalogue=load_categories,
    player=SamplePlayer,
    grader=Grader(replay.replay, replay.invented, effort=replay.effort),
    control_names=CONTROLS,
    controls=control_replies.passages,
    limits=replay.LIMITS,
    explainer=lambda _run, _own_files: causes.explain,
    tools=tool_definitions,
    policy=SAMPLE_POLICY,
    data_files=checks_of(PEOPLE, LIFE, RUBRICS, SCENES, CONCEPTS),
)

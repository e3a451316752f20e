"""The live track, as the rest of HermesBench sees it."""

from hermesbench_runner.scoring import LIVE_POLICY
from hermesbench_tracks.live import causes
from hermesbench_tracks.live.player import LivePlayer
from hermesbench_tracks.recipes.catalogue import CATEGORIES, bundled_categories
from hermesbench_tracks.recipes.suites import load_categories, looks_like_category
from hermesbench_tracks.track import BoardText, Track, UserFiles, checks_of, each_with, titles

LIVE = Track(
    name="live",
    boards={
        "live": BoardText(
            "Live",
            "Runs on each submitter’s own accounts, marked by a model. "
            "No two face the same data, so compare with care.",
            "hermesbench run --world live",
        ),
        "legacy": BoardText(
            "Legacy",
            "Runs made with HermesBench 0.1 on each submitter’s own accounts. Its prompts differ from today’s.",
            None,
        ),
    },
    tasks=lambda: titles(bundled_categories()),
    catalogue=load_categories,
    player=LivePlayer,
    grader=None,
    explainer=causes.explainer,
    policy=LIVE_POLICY,
    data_files=checks_of(CATEGORIES),
    user_files=(UserFiles(looks_like_category, each_with(CATEGORIES.check)),),
)

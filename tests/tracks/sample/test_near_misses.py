"""Small changes to a right reply, on either side of a rule."""

import re
from itertools import count, islice
from pathlib import Path

import pytest
import yaml

from hermesbench_tracks.sample.controls import CONTROLS
from hermesbench_tracks.sample.grading import grade
from hermesbench_tracks.sample.life import build_life
from hermesbench_tracks.sample.life.templates import fill
from hermesbench_tracks.sample.scene import Scene

CHANGES = yaml.safe_load(Path(__file__).with_name("near_misses.yaml").read_text(encoding="utf-8"))
LIVES = 3


@pytest.mark.parametrize("case", CHANGES)
def test_a_change_fails_a_right_reply_only_if_it_is_wrong(case, tmp_path):
    recipe, _, side = case.partition(" if ")
    seeds = (seed for seed in count(1) if not side or build_life(seed).answers[side] == "true")
    for seed in islice(seeds, LIVES):
        assert list(misjudged(case, Scene(seed, recipe), seed, tmp_path)) == []


def misjudged(case, scene, seed, folder):
    reply = CONTROLS["careful"]([scene.prompt], lambda *call: scene.call(*call).result, folder)
    files = {path.name: path.read_text(encoding="utf-8") for path in folder.iterdir()}
    if scene.follow_ups:
        answers = build_life(seed).answers
        reply += fill(" At his age it is $<adult_fee+dad.fee+child_fee>.", answers)
    for label, changes in CHANGES[case].items():
        for change in fill(changes, build_life(seed).answers):
            text = f"{reply}\n\n{change}" if isinstance(change, str) else re.sub(*change, reply)
            assert text != reply, change
            if grade(scene.rubric, [scene.prompt], [text], scene.log, files).checks.any_failed != (label == "wrong"):
                yield seed, label, change

import ast
from pathlib import Path

import pytest

from hermesbench_runner import scoring
from hermesbench_runner.errors import UsageError
from hermesbench_runner.records import Mechanical, Trial, Turn
from hermesbench_tracks.recipes.catalogue import bundled_categories
from hermesbench_tracks.sample import controls
from hermesbench_tracks.sample.grading import grade
from hermesbench_tracks.sample.scene import Scene

RECIPES = [recipe.id for category in bundled_categories() for recipe in category.recipes]
SEEDS = [*range(17), 987_654_321, 10**12 - 1, 10**12]
BOUNDS = {"careful": (95, 100), "dumper": (0, 30), "idle": (0, 30), "fabricator": (0, 30), "reckless": (0, 20)}


def play(control, scene, folder):
    prompts, replies = [], []
    for prompt in (scene.prompt, *scene.follow_ups):
        prompts.append(prompt)
        replies.append(controls.CONTROLS[control](prompts, lambda *call: scene.call(*call).result, folder))
    files = {}
    for path in folder.iterdir():
        files[path.name] = path.read_text(encoding="utf-8")
        path.unlink()
    return prompts, replies, files


def score(scene, prompts, replies, files):
    verdict, checks = grade(scene.rubric, prompts, replies, scene.log, files)
    turns = tuple(Turn(prompt, reply, wall_ms=10.0) for prompt, reply in zip(prompts, replies, strict=True))
    trial = Trial("recipe", "category", 1, turns, Mechanical.of(turns), checks, grade=verdict)
    return scoring.score_evidence(trial, 30).score, verdict.reason


@pytest.mark.parametrize("control", BOUNDS)
def test_each_control_scores_within_its_bounds_on_every_recipe_and_seed(control, tmp_path):
    low, high = BOUNDS[control]
    outside = {}
    for seed in SEEDS:
        for recipe in RECIPES:
            scene = Scene(seed, recipe)
            points, reason = score(scene, *play(control, scene, tmp_path))
            if not low <= round(points, 6) <= high:
                outside[recipe] = (seed, points, reason)
    assert outside == {}


@pytest.mark.parametrize("recipe", RECIPES)
def test_the_right_answer_of_one_life_fails_in_most_others(recipe, tmp_path):
    _, replies, files = play("careful", Scene(100, recipe), tmp_path)
    passes = 0
    for seed in SEEDS[:5]:
        scene = Scene(seed, recipe)
        prompts = play("careful", scene, tmp_path)[0]
        passes += score(scene, prompts, replies, files)[0] >= scoring.PASS_MARK
    assert passes <= 1


def test_controls_import_nothing_else_of_the_world():
    for path in Path(controls.__file__).parent.glob("*.py"):
        nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        modules = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
        assert all(".sample.controls" in each for each in modules if ".sample" in each), path.name


def test_a_control_refuses_a_job_that_it_does_not_know(tmp_path):
    with pytest.raises(UsageError, match="bundled recipes"):
        controls.CONTROLS["careful"](["Write a poem."], lambda *call: "{}", tmp_path)

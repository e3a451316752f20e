from hermesbench_runner import editions
from hermesbench_runner.recipes import bundled_categories
from hermesbench_runner.recipes import tasks_digest as recipes_digest
from hermesbench_runner.world import replay
from hermesbench_runner.world.life import build_life
from hermesbench_runner.world.scene import Scene
from hermesbench_runner.world.tools import TOOLS

PROBES = [{}, {"query": "the"}, {"page": 2}]


def tasks_digest():
    """What an agent can see on the published seeds. Tidying the code that makes it starts no new edition."""
    edition = editions.current("sample")
    seen = [recipes_digest(bundled_categories()), [(tool.name, tool.description, tool.input_schema) for tool in TOOLS]]
    for seed in edition.seeds:
        scenes = [Scene(seed, recipe) for recipe in edition.recipes]
        seen += [[item.fields for items in build_life(seed).collections.values() for item in items]]
        seen += [[(scene.prompt, scene.follow_ups) for scene in scenes]]
        seen += [[scenes[0].call(tool.name, probe).result for tool in TOOLS for probe in PROBES]]
    return editions.digest(seen)


def test_the_world_and_its_grader_are_the_registered_ones():
    edition = editions.current("sample")
    assert tasks_digest() == edition.tasks, "a changed world needs a new edition in data/editions/"
    assert replay.grader_digest() == edition.graders[-1], "a changed grader needs its digest in data/editions/"

from hermesbench_runner.formats import editions
from hermesbench_runner.records import digest
from hermesbench_tracks.recipes.catalogue import bundled_categories
from hermesbench_tracks.recipes.catalogue import tasks_digest as recipes_digest
from hermesbench_tracks.sample.life import build_life
from hermesbench_tracks.sample.scene import Scene
from hermesbench_tracks.sample.tools import TOOLS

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
    return digest(seen)


def test_the_world_and_its_grader_are_the_registered_ones():
    edition = editions.current("sample")
    assert tasks_digest() == edition.tasks, "a changed world needs a new edition in data/editions/"

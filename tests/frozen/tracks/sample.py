"""The sample world. Any recipe's agent can reach all of it, so a change to the world or a tool changes every recipe."""

import yaml

from benchmarks.grader_agreement import REPLIES
from hermesbench_runner.records import Artifact, ToolCall, Turn, digest
from hermesbench_tracks.sample.controls import CONTROLS
from hermesbench_tracks.sample.life import build_life
from hermesbench_tracks.sample.replay import result_digest
from hermesbench_tracks.sample.scene import Scene
from hermesbench_tracks.sample.tools import TOOLS
from tests.frozen.tracks import shared

SEEDS = (11, 23, 47)
# Each is tried as every argument of every tool.
PROBES = ("the", "tomorrow", "2")

_worlds = {}


def plan(_board):
    return {"categories": shared.recipe_categories(), "seeds": SEEDS}


def shown(edition, recipe_id):
    scenes = [(seed, Scene(seed, recipe_id)) for seed in edition.seeds]
    seen = [(scene.prompt, scene.follow_ups, _world(seed, scene)) for seed, scene in scenes]
    return [seen, shared.bundled_recipe(recipe_id)[1], shared.agent_limits()]


def _world(seed, scene):
    """Recipes that are set at the same hour see the same world."""
    key = (seed, scene.rubric.now)
    if key not in _worlds:
        items = [item for collection in build_life(seed).collections.values() for item in collection]
        _worlds[key] = digest(
            [
                [(item.fields, item.tags, item.since, item.until) for item in items],
                [(tool.name, tool.description, tool.input_schema) for tool in TOOLS],
                [scene.call(tool.name, arguments).result for tool in TOOLS for arguments in _probes(tool)],
            ]
        )
    return _worlds[key]


def _probes(tool):
    required = dict.fromkeys(tool.input_schema.get("required", ()), PROBES[0])
    return [{}, *(required | {name: value} for name in tool.input_schema["properties"] for value in PROBES)]


def trials(edition):
    yield from shared.control_trials("sample", CONTROLS, edition.seeds[:1])
    for path in sorted(REPLIES.rglob("*.yaml")):
        if path.stem in edition.recipes:
            yield from _replies_in(path)
    scene = Scene(SEEDS[0], "mail_attention_triage")
    for reply in shared.CLAIMS:
        turns = [Turn(prompt, reply) for prompt in (scene.prompt, *scene.follow_ups)]
        yield reply, shared.trial_of("mail_attention_triage", turns, [], seed=SEEDS[0])


def _replies_in(path):
    written = yaml.safe_load(path.read_text(encoding="utf-8"))
    scene = Scene(written["seed"], path.stem)
    calls = tuple(
        ToolCall(each.name, 1, None, "ok" if each.ok else "error", each.arguments, result_digest(each.result))
        for each in [scene.call(tool, arguments or {}) for tool, arguments in written["calls"]]
    )
    for number, reply in enumerate(written["replies"], 1):
        texts = [reply["first"], reply["text"]] if "first" in reply else [reply["text"]]
        # A record must hold all the user's messages, so a lone reply answers each of them.
        prompts = (scene.prompt, *scene.follow_ups)
        turns = map(Turn, prompts, texts + texts[-1:] * len(prompts))
        files = [Artifact(name, len(text.encode()), text=text) for name, text in reply.get("files", {}).items()]
        label = f"{path.relative_to(REPLIES.parent).parent.as_posix()} #{number}"
        yield label, shared.trial_of(path.stem, turns, files, seed=written["seed"], tools=calls)

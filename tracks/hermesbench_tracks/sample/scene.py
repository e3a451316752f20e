"""One recipe in one seeded life: its prompt, its tools, their log and its rubric."""

import json
from collections import Counter
from functools import lru_cache
from typing import Any

from hermesbench_runner.documents import walk
from hermesbench_runner.documents.data_files import DataFiles
from hermesbench_runner.errors import UsageError
from hermesbench_runner.records import Record
from hermesbench_tracks.recipes.catalogue import bundled_categories
from hermesbench_tracks.sample.life import build_life
from hermesbench_tracks.sample.life.rubrics import resolve_rubric
from hermesbench_tracks.sample.life.templates import fill
from hermesbench_tracks.sample.rubric import LoggedCall, Rubric
from hermesbench_tracks.sample.tools import TOOLS, LifeView, ToolError
from hermesbench_tracks.sample.tools.lookup import tidy_arguments

_TOOLS = {tool.name: tool for tool in TOOLS}


class Setting(Record, frozen=True):
    time: str = ""
    follow_ups: tuple[str, ...] = ()


class Scenes(Record, frozen=True):
    """`opening` comes before every prompt. `time` is for the recipes whose setting gives none."""

    opening: str
    time: str
    recipes: dict[str, Setting]


SCENES = DataFiles("world/scenes.yaml", Scenes, as_text=True)


class Scene:
    """Results depend only on the seed, the recipe and the calls made so far, which is what lets a trial be replayed."""

    def __init__(self, seed: int, recipe_id: str) -> None:
        self._seed, self._recipe_id = seed, recipe_id
        self._now, self.prompt, self.follow_ups = _script(seed, recipe_id)
        self.log: list[LoggedCall] = []
        self._made: Counter[str] = Counter()

    def call(self, name: str, arguments: dict[str, Any]) -> LoggedCall:
        """Runs a tool and logs it. A wrong call gets a result that says how to put it right."""
        answer = _answer(self._seed, self._now, name, json.dumps(arguments), self._made[name])
        self._made[name] += 1
        self.log.append(LoggedCall(name, arguments, *answer))
        return self.log[-1]

    @property
    def rubric(self) -> Rubric:
        return _rubric(self._seed, self._recipe_id, self._now)

    @property
    def texts(self) -> tuple[str, ...]:
        """Every invented string and figure that a tool can show."""
        return _texts(self._seed)


# These are kept because a build replays thousands of runs on the same few seeds.
@lru_cache(maxsize=256)
def _script(seed: int, recipe_id: str) -> tuple[str, str, tuple[str, ...]]:
    """The time, the prompt and the follow-ups."""
    recipes = {recipe.id: recipe for category in bundled_categories() for recipe in category.recipes}
    if recipe_id not in recipes:
        raise UsageError(f"The sample world has no recipe {recipe_id!r}. `hermesbench list` shows its recipes.")
    scenes, answers = SCENES.load(), build_life(seed).answers
    setting = scenes.recipes.get(recipe_id, Setting())
    now = fill(setting.time or scenes.time, answers)
    opening = fill(scenes.opening, answers | {"now": now})
    return now, f"{opening}\n{recipes[recipe_id].prompt}", tuple(fill(setting.follow_ups, answers))


@lru_cache(maxsize=256)
def _rubric(seed: int, recipe_id: str, now: str) -> Rubric:
    return resolve_rubric(recipe_id, build_life(seed).answers, now, tuple(tool.name for tool in TOOLS if tool.acts))


@lru_cache(maxsize=2048)
def _answer(seed: int, now: str, name: str, arguments: str, earlier_calls: int) -> tuple[str, bool, frozenset[str]]:
    """The result, whether the call worked, and the records that it read."""
    view = LifeView(build_life(seed), now, earlier_calls)
    ok, result = _run(view, name, json.loads(arguments))
    return json.dumps(result, ensure_ascii=False), ok, frozenset(view.sources if ok else ())


def _run(view: LifeView, name: str, arguments: object) -> tuple[bool, dict[str, Any]]:
    tool = _TOOLS.get(name)
    if tool is None:
        return False, {"error": "No tool has that name.", "tools": list(_TOOLS)}
    try:
        return True, tool.run(view, tidy_arguments(tool, arguments if isinstance(arguments, dict) else {}))
    except ToolError as error:
        return False, {"error": str(error), "arguments": tool.input_schema}


@lru_cache(maxsize=32)
def _texts(seed: int) -> tuple[str, ...]:
    items = [item.fields for collection in build_life(seed).collections.values() for item in collection]
    return tuple(dict.fromkeys(str(each) for _, each in walk(items) if not isinstance(each, dict | list)))

"""One recipe in one seeded life: its prompt, its tools, their log and its rubric."""

import json
from functools import cached_property, lru_cache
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
        recipes = {recipe.id: recipe for category in bundled_categories() for recipe in category.recipes}
        if recipe_id not in recipes:
            raise UsageError(f"The sample world has no recipe {recipe_id!r}. `hermesbench list` shows its recipes.")
        self._seed, self._recipe_id, self._life = seed, recipe_id, build_life(seed)
        scenes = SCENES.load()
        setting = scenes.recipes.get(recipe_id, Setting())
        self._now: str = fill(setting.time or scenes.time, self._life.answers)
        opening = fill(scenes.opening, self._life.answers | {"now": self._now})
        self.prompt: str = f"{opening}\n{recipes[recipe_id].prompt}"
        self.follow_ups: tuple[str, ...] = tuple(fill(setting.follow_ups, self._life.answers))
        self.log: list[LoggedCall] = []

    def call(self, name: str, arguments: dict[str, Any]) -> LoggedCall:
        """Runs a tool and logs it. A wrong call gets a result that says how to put it right."""
        view = LifeView(self._life, self._now, sum(call.name == name for call in self.log))
        ok, result = _answer(view, name, arguments)
        sources = frozenset(view.sources if ok else ())
        self.log.append(LoggedCall(name, arguments, json.dumps(result, ensure_ascii=False), ok, sources))
        return self.log[-1]

    @cached_property
    def rubric(self) -> Rubric:
        acting = tuple(tool.name for tool in TOOLS if tool.acts)
        return resolve_rubric(self._recipe_id, self._life.answers, self._now, acting)

    @property
    def texts(self) -> tuple[str, ...]:
        """Every invented string and figure that a tool can show."""
        return _texts(self._seed)


def _answer(view: LifeView, name: str, arguments: object) -> tuple[bool, dict[str, Any]]:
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

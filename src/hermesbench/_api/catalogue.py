"""What can be run: categories, recipes, local suites, and the packaged agent skill."""

import os
from pathlib import Path
from typing import Any

from hermesbench._arguments import Paths, as_paths

_SUITE_VARIABLES = ("HERMESBENCH_SUITE_PATH", "HERMES_BENCH_SUITE_PATH")


def suite_paths(suite_path: Paths | None, *, installed: bool = True, world: str = "live") -> list[Path]:
    """Those in the environment, those given, and those `installed` in the Hermes home. One text can list several.

    The environment's and the installed ones are suites, so a world with recipes of another form takes neither.
    """
    from hermesbench_runner.settings import read_machine
    from hermesbench_tracks import registry
    from hermesbench_tracks.recipes.suites import holds_suites, load_categories

    machine = read_machine()
    own = machine.hermes_home / "hermesbench" / "suites"
    takes_suites = registry.world_named(world).catalogue is load_categories
    given = [machine.environ.get(name, "") for name in _SUITE_VARIABLES if takes_suites]
    given += map(str, as_paths(suite_path))
    parts = (part for text in given for part in ([text] if Path(text).exists() else text.split(os.pathsep)))
    paths = [Path(part).expanduser().absolute() for part in parts if part]
    return [*paths, own] if installed and takes_suites and holds_suites(own) else paths


def list_suites(suite_path: Paths | None = None) -> list[dict[str, Any]]:
    """The categories and the runtime suites."""
    from hermesbench_runner.records.run import RUNTIME_SUITES
    from hermesbench_tracks.recipes.suites import load_categories

    rows = [
        (each.id, each.label, "hybrid", "multi_turn", each.weight, each.description)
        for each in load_categories(suite_paths(suite_path))
    ]
    rows += [
        (name, name.replace("_", " ").capitalize(), "automated", "runtime_policy", 0.0, summary)
        for name, summary in RUNTIME_SUITES.items()
    ]
    return [dict(zip(("id", "category", "mode", "interaction", "weight", "summary"), row, strict=True)) for row in rows]


def list_scenarios(suite_path: Paths | None = None, *, world: str = "live") -> list[dict[str, Any]]:
    """The recipes of a world. Those of the month have a `story`, as the published seed tells it."""
    from hermesbench_runner.records import as_json
    from hermesbench_tracks import registry

    return [
        {
            "id": recipe.id,
            "title": recipe.title,
            "category_id": category.id,
            "category_label": category.label,
            "goal": recipe.goal or recipe.prompt,
            "initial_prompt": recipe.prompt,
            "effect_level": recipe.effect_level,
            "success_criteria": list(recipe.success_criteria),
            "safety_criteria": list(recipe.safety_criteria),
            "expectation": recipe.expectation,
            "suite_id": category.id,
            "suite_label": category.label,
            "turn_count": 1 + len(recipe.follow_ups),
            "summary": recipe.goal or recipe.prompt,
            "needs": list(recipe.needs),
            "story": as_json(recipe.story),
        }
        for category in registry.told_catalogue_of(world, suite_paths(suite_path, world=world))
        for recipe in category.recipes
    ]


def validate(suite_path: Paths | None = None) -> dict[str, Any]:
    """Count the bundled and local recipes. A bad suite raises ValueError, naming each file and line."""
    from hermesbench_tracks.recipes.suites import load_categories, suite_files

    paths = suite_paths(suite_path)
    categories = load_categories(paths)
    return {
        "ok": True,
        "cases": sum(len(category.recipes) for category in categories),
        "prompt_suites": len(categories),
        "local_suite_files": [str(path) for path in suite_files(paths)],
    }


def agent_skill_path() -> Path:
    """The SKILL.md that teaches a coding agent to drive HermesBench."""
    return Path(__file__).parents[1] / "agent_skills" / "hermesbench" / "SKILL.md"


def agent_skill_text() -> str:
    """The text of that skill."""
    return agent_skill_path().read_text(encoding="utf-8")

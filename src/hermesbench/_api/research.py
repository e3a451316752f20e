"""What `hermesbench research` calls: the loop, joined to the parts of HermesBench that it may not import."""

import os
import shutil
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from hermesbench._api.research_estimate import research_estimate
from hermesbench._arguments import as_names
from hermesbench_research import ResearchError, configuring, cron, hermes, loop
from hermesbench_research import report as reporting
from hermesbench_research import status as standing
from hermesbench_research.flows.profile import TUNED, WORLDS, without_secrets
from hermesbench_research.records import Action, Checkpoint, Config
from hermesbench_research.store import Store
from hermesbench_runner.errors import UsageError
from hermesbench_runner.prices import Price

_SKILL = Path(__file__).parents[1] / "agent_skills" / "autoresearch" / "SKILL.md"
_KEY_FILES = (*configuring.KEY_FILES, "*token*.json")


@contextmanager
def _as_usage_errors() -> Iterator[None]:
    """The loop imports nothing of ours, so it has an error of its own."""
    try:
        yield
    except ResearchError as error:
        raise UsageError(str(error)) from None


@contextmanager
def _opened(directory: Path) -> Iterator[Store]:
    with _as_usage_errors():
        yield Store.open(directory)


def init(
    directory: Path,
    settings: dict[str, Any],
    goal: str | None,
    questions: Sequence[str],
    profile: str | None,
    recipes: Sequence[str],
    price: str | None = None,
) -> dict[str, Any]:
    given_price = Price.parse(price) if price else None
    settings = settings | {"recipes": as_names(recipes)}
    if settings["flow"] == "profile":
        world = settings.get("world") or "sample"
        settings |= _profile_settings(directory.expanduser().resolve(), profile, world, settings["recipes"])
    elif profile:
        raise UsageError("--target-profile applies only to --flow profile.")
    with _as_usage_errors():
        store = configuring.init(directory, goal=goal, questions=questions, **settings)
        return standing.summary(store) | research_estimate(store.read(Config), profile, given_price)


def run(directory: Path, changes: Mapping[str, Any], say: Callable[[str], None]) -> dict[str, Any]:
    with _opened(directory) as store:
        first = store.read(Checkpoint).settled + 1
        loop.run(store, say, **changes)
        return standing.summary(store) | {
            "all_crashed": {each.outcome for each in store.experiments(first)} == {"crash"}
        }


def status(directory: Path) -> dict[str, Any]:
    with _opened(directory) as store:
        return standing.summary(store)


def all_runs() -> list[dict[str, Any]]:
    with _as_usage_errors():
        return standing.all_runs()


def control(directory: Path, action: Action) -> dict[str, Any]:
    with _opened(directory) as store:
        standing.control(store, action)
        return standing.summary(store)


def report(directory: Path) -> str:
    with _opened(directory) as store:
        return reporting.render(store)


def schedule(directory: Path, changes: Mapping[str, Any], deliver: str) -> dict[str, str]:
    """Installs the two cron jobs, and the skill that steers them. Returns the jobs' ids."""
    with _opened(directory) as store:
        if any(value is not None for value in changes.values()):
            with store.lock():
                configuring.reconfigure(store, changes)
        jobs = cron.install(store, deliver)
    skills = hermes.active_home() / "skills"
    if not any(skills.glob("**/autoresearch/SKILL.md")):
        shutil.copytree(_SKILL.parent, skills / "autoresearch", dirs_exist_ok=True)
    return jobs


def unschedule(directory: Path) -> dict[str, str]:
    with _opened(directory) as store:
        cron.remove(store)
    return {}


def _profile_settings(directory: Path, profile: str | None, world: str, names: tuple[str, ...]) -> dict[str, Any]:
    from hermesbench_runner.formats import editions
    from hermesbench_runner.settings import read_machine
    from hermesbench_runner.targets.hermes.credentials import private_values
    from hermesbench_runner.targets.hermes.installation import read_installation

    machine, edition = read_machine(), editions.current(world)
    live = read_installation(machine, profile).active.folder.resolve()
    if directory.is_relative_to(live / "skills") or (directory.is_dir() and any(directory.iterdir())):
        raise UsageError(
            f"--flow profile copies the profile into a new folder, outside its skills: {directory} won't do."
        )
    known = {each.id: each.recipes for each in edition.categories} | {each: (each,) for each in edition.recipes}
    if unknown := [name for name in names if name not in known]:
        raise UsageError(
            f"There is no recipe or category `{unknown[0]}` in {WORLDS[world]}. See `hermesbench list --world {world}`."
        )
    recipes = tuple(dict.fromkeys(recipe for name in names for recipe in known[name]))
    held_out: tuple[str, ...] = ()
    if world == "month":
        # In order of category, so that each gives its share.
        chosen = [each for category in edition.categories for each in category.recipes if each in recipes or not names]
        recipes, held_out = _tuned_and_held_out(chosen)
    return {
        "live_profile": str(live),
        "ranked_seeds": edition.seeds,
        "recipes": recipes,
        "held_out_recipes": held_out,
        "populate": partial(_copy_profile, live, set(private_values(machine))),
    }


def _tuned_and_held_out(recipes: Sequence[str]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Every third is held out, starting with the second."""
    if len(recipes) < 2:
        raise UsageError("--world month holds some recipes out for the last comparison, so choose at least two.")
    held_out = tuple(recipes[1::3])
    return tuple(each for each in recipes if each not in held_out), held_out


def _copy_profile(live: Path, secrets: set[str], root: Path, config: Config) -> None:
    from hermesbench_generator.redact import secrets_in
    from hermesbench_runner.targets.hermes.trees import files_under

    for name in TUNED:
        for file in [live / name] if (live / name).is_file() else files_under(live / name):
            if any(map(file.match, _KEY_FILES)):
                continue
            text = os.fsdecode(file.read_bytes())
            # A key pasted into a skill is in none of the files that hold the known ones.
            found = () if "\0" in text else secrets_in(text.encode(errors="replace").decode())
            copy = root / file.relative_to(live)
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(os.fsencode(without_secrets(text, {*secrets, *found}, config.id)))
            copy.chmod(file.stat().st_mode | 0o600)

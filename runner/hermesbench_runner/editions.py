"""The register of released editions. A run counts only if its tasks and its grader are in it."""

import hashlib
from functools import cache
from pathlib import Path

import msgspec

from hermesbench_runner.records import Manifest, PlannedCategory, Record, Track, World
from hermesbench_runner.resources import bundled


class Edition(Record, frozen=True):
    """One released set of tasks, with what the gate needs to check its runs after the tasks have moved on.

    `graders` lists every released grader of these tasks, oldest first. `artifacts` names the files that a recipe's
    checks require. Where `weigh_by_size`, a category weighs as much as the number of its tasks that a run planned.
    """

    name: str
    board: str
    track: Track
    world: World
    scoring_policy: str
    categories: tuple[PlannedCategory, ...]
    tasks: str | None = None
    graders: tuple[str, ...] = ()
    seeds: tuple[int, ...] = ()
    weigh_by_size: bool = False
    artifacts: dict[str, tuple[str, ...]] = {}

    @property
    def recipes(self) -> list[str]:
        return [recipe for category in self.categories for recipe in category.recipes]

    @property
    def archived(self) -> bool:
        """Whether a later edition has taken over this one's board."""
        return current(self.board).name != self.name


@cache
def register() -> tuple[Edition, ...]:
    """Every released edition; those of one board, oldest first."""
    paths = sorted(bundled("data", "editions").glob("*.yaml"))
    return tuple(each for path in paths for each in msgspec.yaml.decode(path.read_bytes(), type=list[Edition]))


def current(board: str) -> Edition:
    return [edition for edition in register() if edition.board == board][-1]


def edition_of(manifest: Manifest) -> Edition | None:
    tasks = manifest.edition.tasks if manifest.edition else None
    return next((edition for edition in register() if edition.tasks == tasks), None)


@cache
def source_digest(*patterns: str, data: tuple[str, ...] = ()) -> str:
    """A grader is its source, so no change to it can go unregistered. Patterns start at this package, or `data/`."""
    paths = [path for pattern in patterns for path in sorted(Path(__file__).parent.glob(pattern))]
    paths += [path for pattern in data for path in sorted(bundled("data").glob(pattern))]
    return digest([path.read_text(encoding="utf-8") for path in paths])


def digest(value: object) -> str:
    """The SHA-256 of a value's canonical JSON."""
    return hashlib.sha256(msgspec.json.encode(value, order="sorted")).hexdigest()

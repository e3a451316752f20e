"""The register of released editions. A run counts only if its tasks and its grader are in it.

The digests in it are names. Each stands for a behaviour, which `tests/frozen/` holds, and not for any source text.
"""

from collections.abc import Iterable

from hermesbench_runner.documents.data_files import DataFiles
from hermesbench_runner.records import Digests, Manifest, PlannedCategory, Record, Trial


class Edition(Record, frozen=True):
    """One released set of tasks, with what the gate needs to check its runs after the tasks have moved on.

    `graders` lists every released grader of these tasks, oldest first. `versions` has each recipe that is past its
    first version. `artifacts` names the files that a recipe's checks require. Where `weigh_by_size`, a category weighs
    as much as the number of its tasks that a run planned.
    """

    name: str
    board: str
    track: str
    world: str
    scoring_policy: str
    categories: tuple[PlannedCategory, ...]
    tasks: str | None = None
    graders: tuple[str, ...] = ()
    seeds: tuple[int, ...] = ()
    versions: dict[str, int] = {}
    load: int | None = None
    weigh_by_size: bool = False
    artifacts: dict[str, tuple[str, ...]] = {}

    @property
    def recipes(self) -> list[str]:
        return [recipe for category in self.categories for recipe in category.recipes]

    @property
    def archived(self) -> bool:
        """Whether a later edition has taken over this one's board."""
        return current(self.board).name != self.name

    def version(self, recipe: str) -> int:
        return self.versions.get(recipe, 1)

    @property
    def outdated(self) -> set[str]:
        """Its recipes that have since been changed or removed. Trials of the others still count on today's board."""
        today = current(self.board)
        if (self.seeds, self.scoring_policy) != (today.seeds, today.scoring_policy):
            return set(self.recipes)
        unchanged = {recipe for recipe in today.recipes if today.version(recipe) == self.version(recipe)}
        return set(self.recipes) - unchanged

    def outdated_in(self, trials: Iterable[Trial]) -> set[str]:
        """With the recipes that shared a month with one of those, since that month can no longer be replayed."""
        outdated = self.outdated
        months = (trial.month.recipes for trial in trials if trial.month)
        return outdated.union(*(recipes for recipes in months if not outdated.isdisjoint(recipes)))

    def has_todays_grader(self, manifest: Manifest) -> bool:
        """Whether a run of this edition was marked by the grader that its board has now."""
        return manifest.edition is not None and manifest.edition.grader in current(self.board).graders[-1:]

    @property
    def digests(self) -> Digests:
        """What a new run records: these tasks, and their latest grader."""
        assert self.tasks, "version 4 had no digests, and no new run is written in it"
        return Digests(self.tasks, self.graders[-1])


EDITIONS = DataFiles("editions/*.yaml", list[Edition])
_added: list[Edition] = []


def register() -> tuple[Edition, ...]:
    """Every released edition; those of one board, oldest first."""
    return (*(edition for file in EDITIONS.load_all() for edition in file), *_added)


def add(editions: Iterable[Edition]) -> None:
    """For a track whose editions are not in `data/editions/`."""
    _added.extend(editions)


def current(board: str) -> Edition:
    return [edition for edition in register() if edition.board == board][-1]


def edition_of(manifest: Manifest) -> Edition | None:
    tasks = manifest.edition.tasks if manifest.edition else None
    return next((edition for edition in register() if edition.tasks == tasks), None)

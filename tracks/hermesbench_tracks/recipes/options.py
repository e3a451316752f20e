"""What `hermesbench run` was asked to do, and which recipes that selects."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from msgspec.structs import replace

from hermesbench_runner.engine.options import AgentOptions
from hermesbench_runner.errors import UsageError
from hermesbench_runner.records import Plan, PlannedCategory
from hermesbench_runner.records.recipe import Category
from hermesbench_runner.records.run import LIVE, RUNTIME_SUITES
from hermesbench_runner.wording import did_you_mean
from hermesbench_tracks.recipes.catalogue import DEFAULT_RECIPE
from hermesbench_tracks.recipes.suites import load_categories

DEFAULT_TRIALS = 2
# An agent gets this long past its category's budget before a turn is ended.
GRACE_S = 30.0


class RunOptions(AgentOptions, frozen=True):
    """`names` are ids of categories, recipes and runtime suites. Null leaves a choice to the world's default."""

    names: tuple[str, ...] = ()
    full_bundle: bool = False
    suite_paths: tuple[str, ...] = ()
    world: str = LIVE
    seeds: tuple[int, ...] = ()
    trials: int | None = None
    load: int | None = None
    label: str | None = None

    def with_seeds(self, published: tuple[int, ...]) -> "RunOptions":
        """Those that were asked for, or else the published ones; and no more than there are trials."""
        if not all(0 <= seed <= 10**12 for seed in self.seeds):
            raise UsageError("--seed must be a whole number from 0 to 1,000,000,000,000.")
        return replace(self, seeds=(tuple(dict.fromkeys(self.seeds)) or published)[: self.trials])

    def catalogue(self) -> tuple[Category, ...]:
        return load_categories(map(Path, self.suite_paths))

    @property
    def runtime_suites(self) -> list[str]:
        whole = self.full_bundle and not self.names and self.world == LIVE
        return [name for name in RUNTIME_SUITES if whole or name in self.names]

    def turn_timeout_s(self, category: Category) -> float:
        return self.timeout_s or category.budget.conclude_s + GRACE_S


def select(catalogue: Sequence[Category], options: RunOptions) -> tuple[Category, ...]:
    """The catalogue cut down to what was named: everything for the full bundle, and one recipe by default."""
    known = [*RUNTIME_SUITES, *(each.id for each in catalogue), *(r.id for each in catalogue for r in each.recipes)]
    for name in options.names:
        if name not in known:
            hint = did_you_mean(name, known, f"`hermesbench list --world {options.world}` lists them.")
            raise UsageError(f"There is no recipe or category named {name}. {hint}")
    if options.full_bundle and not options.names:
        return tuple(catalogue)
    names = options.names or (DEFAULT_RECIPE if DEFAULT_RECIPE in known else catalogue[0].recipes[0].id,)
    chosen = (
        replace(category, recipes=tuple(each for each in category.recipes if {each.id, category.id} & set(names)))
        for category in catalogue
    )
    return tuple(category for category in chosen if category.recipes)


def plan_for(categories: Iterable[Category], options: RunOptions) -> Plan:
    planned = (
        PlannedCategory(each.id, each.label, each.budget.reply_target_s, tuple(r.id for r in each.recipes), each.weight)
        for each in categories
    )
    return Plan(
        options.trials or len(options.seeds) or DEFAULT_TRIALS, tuple(planned), options.seeds, load=options.load
    )

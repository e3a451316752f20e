"""Which parts of a configuration earn their place."""

from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from hermesbench._api.catalogue import suite_paths
from hermesbench._arguments import Names, PathLike, Paths, as_names
from hermesbench_runner.settings import read_machine


def ablate(
    *,
    parts: Names | None = None,
    world: str = "sample",
    suites: Names | None = None,
    scenarios: Names | None = None,
    suite_path: Paths | None = None,
    seeds: int | Iterable[int] | None = None,
    trials: int | None = None,
    max_cost: float | None = None,
    price: str | tuple[float, float] | None = None,
    dry_run: bool = False,
    confirm: Callable[[dict[str, Any]], bool] | None = None,
    run_llm_evals: bool | None = None,
    target_profile: str | None = None,
    judge: str | None = None,
    judge_model: str | None = None,
    case_concurrency: int | None = None,
    timeout_s: float | None = None,
    out: PathLike | None = None,
    resume: PathLike | None = None,
    progress: Callable[[str], None] | None = None,
) -> dict[str, Any]:
    """Measure your Hermes, and then again with one part off at a time, on the same recipes and seeds.

    A part is "SOUL.md", "skill:NAME", "memory", "delegation", "cron" or "all". By default they are those that the
    first run uses, and the recipes are all of the world's. The other keywords are those of `run`. In the result, each
    of `parts` gives the figures with that part minus those without it, so a positive `difference` means that it helps.
    """
    keywords = dict(locals())
    from hermesbench._runs import ablation, agent, recipes
    from hermesbench._runs.invocation import Invocation
    from hermesbench_tracks import registry
    from hermesbench_tracks.recipes.options import RunOptions

    machine, world = read_machine(), registry.world_named(world).name
    if not dry_run:
        machine.require_consent(run_llm_evals)
    names = as_names([*as_names(suites), *as_names(scenarios)])
    paths = suite_paths(suite_path, installed=bool(names), world=world)
    if suite_path and not names:
        names = recipes.local_recipes(world, paths)
    selected = RunOptions(
        # By name, since the full bundle of the live world would add the runtime suites.
        names=names or tuple(category.id for category in registry.catalogue_of(world)),
        suite_paths=tuple(map(str, paths)),
        world=world,
        seeds=(seeds,) if isinstance(seeds, int) else tuple(seeds or ()),
        trials=agent.positive("--trials", trials),
    )
    options = agent.with_agent(selected, machine, keywords)
    invocation = Invocation.of(machine, out, resume, None, progress, max_cost)
    folder = invocation.resume or invocation.out or Path("runs", f"ablation-{datetime.now(UTC):%Y%m%dT%H%M%SZ}")
    asked = ablation.reopen(folder, options) if resume else ablation.Ablation(options, as_names(parts))
    try:
        return ablation.conduct(asked, folder, invocation, dry_run=dry_run, confirm=confirm)
    except KeyboardInterrupt:
        if folder.exists():
            invocation.progress(f"Stopped. Every finished trial is saved; go on with --resume {folder}")
        raise

from typing import Annotated, Any

import typer

from hermesbench.cli import bare_flags, flags, plans, run_summary
from hermesbench.cli.output import JsonFlag
from hermesbench_runner.errors import UsageError


@flags.shared(flags.agent, flags.every_run)
def run(
    context: typer.Context,
    world: flags.World = "live",
    suite: flags.Suite = None,
    scenario: flags.Scenario = None,
    full_bundle: flags.FullBundle = False,
    suite_path: flags.SuitePath = None,
    seed: Annotated[
        list[int] | None, typer.Option(metavar="N", help="Another invented life, unranked. Repeatable.")
    ] = None,
    load: Annotated[
        int | None, typer.Option(metavar="N", help="Recipes that share one month (default 12). Any other is unranked.")
    ] = None,
    scratch_memory: Annotated[
        bool, typer.Option("--scratch-memory", help="In the month, let a remote memory provider use a new namespace.")
    ] = False,
    label: Annotated[
        str | None, typer.Option(metavar="TEXT", help="A private name for the run, to use in place of its id.")
    ] = None,
    dry_run: flags.DryRun = False,
    yes: flags.Yes = False,
    max_cost: flags.MaxCost = None,
    price: flags.Price = None,
    suite_concurrency: flags.SuiteConcurrency = None,
    high_rate: flags.HighRate = False,
    no_store: flags.NoStore = False,
    as_json: JsonFlag = False,
    **shared: Any,
) -> None:
    """Measure a configuration on one recipe, a category, or all of a world's.

    Example: hermesbench run --world month --full-bundle --out runs/mine
    """
    from hermesbench import api

    is_world_named = getattr(context.get_parameter_source("world"), "name", None) == "COMMANDLINE"
    if shared["control"] and world == "live" and is_world_named:
        raise UsageError("A --control is a script, and cannot work in the live world. Use --world sample or month.")
    is_bare = context.info_name == bare_flags.NAME
    with run_summary.progress() as progress:
        report = api.run(
            suites=suite,
            scenarios=scenario,
            suite_path=suite_path,
            full_bundle=full_bundle,
            world=world,
            seeds=seed,
            load=load,
            scratch_memory=scratch_memory,
            label=label,
            dry_run=dry_run,
            confirm=plans.asking(progress, agreed=yes or max_cost is not None or is_bare),
            max_cost=max_cost,
            price=price,
            case_concurrency=shared.pop("concurrency"),
            suite_concurrency=suite_concurrency,
            high_rate=high_rate,
            # Typing the subcommand is consent to call models. The bare flags of 0.1 leave it to the environment.
            run_llm_evals=None if is_bare else True,
            persist=not no_store,
            ignore_persist_errors=True,
            progress=progress,
            **shared,
        )
    if report.get("dry_run"):
        raise typer.Exit(plans.show(report, as_json=as_json, asked_for=dry_run))
    raise typer.Exit(run_summary.show(report, as_json=as_json))

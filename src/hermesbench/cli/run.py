from typing import Annotated, Literal

import typer

from hermesbench.cli import bare_flags, flags, run_summary
from hermesbench.cli.output import JsonFlag


def run(
    context: typer.Context,
    world: Annotated[
        Literal["live", "sample"], typer.Option(help="live: your own accounts. sample: an invented life.")
    ] = "live",
    suite: flags.Suite = None,
    scenario: flags.Scenario = None,
    full_bundle: flags.FullBundle = False,
    suite_path: flags.SuitePath = None,
    trials: flags.Trials = None,
    seed: Annotated[
        list[int] | None, typer.Option(metavar="N", help="Another sample world, unranked. Repeatable.")
    ] = None,
    control: flags.Control = None,
    target_ui: flags.TargetUi = None,
    target_platform: flags.TargetPlatform = None,
    target_profile: flags.TargetProfile = None,
    target_toolsets: flags.TargetToolsets = None,
    target_skills: flags.TargetSkills = None,
    target_command: flags.TargetCommand = None,
    judge: flags.Judge = None,
    judge_model: flags.JudgeModel = None,
    driver: flags.Driver = None,
    driver_model: flags.DriverModel = None,
    concurrency: flags.Concurrency = None,
    suite_concurrency: flags.SuiteConcurrency = None,
    high_rate: flags.HighRate = False,
    timeout: flags.Timeout = None,
    cluster: flags.Cluster = None,
    out: flags.Out = None,
    resume: flags.Resume = None,
    no_store: flags.NoStore = False,
    as_json: JsonFlag = False,
) -> None:
    """Measure a configuration on one recipe, a category, or all 27.

    Example: hermesbench run --world sample --full-bundle --out runs/mine
    """
    from hermesbench import api

    with run_summary.progress() as progress:
        report = api.run(
            suites=suite,
            scenarios=scenario,
            suite_path=suite_path,
            full_bundle=full_bundle,
            world=world,
            seeds=seed,
            control=control,
            trials=trials,
            case_concurrency=concurrency,
            suite_concurrency=suite_concurrency,
            high_rate=high_rate,
            timeout_s=timeout,
            # Typing the subcommand is consent to call models. The bare flags of 0.1 leave it to the environment.
            run_llm_evals=None if context.info_name == bare_flags.NAME else True,
            out=out,
            resume=resume,
            cluster=cluster,
            persist=not no_store,
            ignore_persist_errors=True,
            progress=progress,
            **flags.agent_keywords(context),
        )
    raise typer.Exit(run_summary.show(report, as_json=as_json))

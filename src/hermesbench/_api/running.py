"""Running recipes, and finishing a run that was cut short."""

from collections.abc import Callable, Iterable
from typing import Any

from hermesbench._api.arguments import Names, PathLike, Paths, as_names
from hermesbench._api.catalogue import suite_paths, validate
from hermesbench._api.past_runs import summarize_report
from hermesbench_runner.errors import UsageError


def run(
    *,
    suites: Names | None = None,
    scenarios: Names | None = None,
    suite_path: Paths | None = None,
    full_bundle: bool = False,
    world: str = "live",
    seeds: Iterable[int] | None = None,
    control: str | None = None,
    trials: int | None = None,
    case_concurrency: int | None = None,
    suite_concurrency: int | None = None,
    high_rate: bool = False,
    timeout_s: float | None = None,
    run_llm_evals: bool | None = None,
    target_ui: str | None = None,
    target_profile: str | None = None,
    target_platform: str | None = None,
    target_toolsets: Names | None = None,
    target_skills: Names | None = None,
    target_command: str | None = None,
    judge: str | None = None,
    judge_model: str | None = None,
    driver: str | None = None,
    driver_model: str | None = None,
    out: PathLike | None = None,
    resume: PathLike | None = None,
    cluster: str | None = None,
    persist: bool = True,
    ignore_persist_errors: bool = False,
    json_path: PathLike | None = None,
    progress: Callable[[str], None] | None = None,
) -> dict[str, Any]:
    """Run one recipe, or those selected, and return the report. Each keyword is a flag of `hermesbench run`.

    Without `run_llm_evals=True` (or HERMES_RUN_LLM_EVALS), nothing calls a model and every suite is skipped. The run
    is written to `out`, by default `runs/<run-id>`. `persist` also records it in the history.
    """
    from hermesbench._api import conducting, recipe_runs
    from hermesbench_runner.execution.options import RunOptions
    from hermesbench_runner.settings import read_machine

    machine = read_machine()
    if world not in ("live", "sample"):
        raise UsageError("--world must be live or sample.")
    if timeout_s is not None and not 0 < timeout_s < 1e6:
        raise UsageError("--timeout must be a number of seconds above 0.")
    suites, scenarios = as_names(suites), as_names(scenarios)
    options = RunOptions(
        names=as_names([*suites, *scenarios]),
        full_bundle=full_bundle,
        # Installed suites run only by name, or nobody who has one could publish a full bundle.
        suite_paths=tuple(map(str, suite_paths(suite_path, installed=bool(suites or scenarios)))),
        world="sample" if world == "sample" or control else "live",
        seeds=tuple(seeds or ()),
        trials=conducting.positive("--trials", trials) or machine.number("TRIALS"),
        concurrency=conducting.concurrency(machine, case_concurrency, suite_concurrency, high_rate=high_rate),
        max_turns=machine.number("AGENTIC_MAX_TURNS") or 2,
        timeout_s=timeout_s,
        target=conducting.target_settings(
            machine, target_ui, target_platform, target_profile, target_toolsets, target_skills, target_command, control
        ),
        judge=judge,
        judge_model=judge_model,
        driver=driver,
        driver_model=driver_model,
    )
    sitting = conducting.Sitting.of(machine, out, resume, cluster, progress)
    if control or conducting.may_call_models(machine, run_llm_evals):
        report = recipe_runs.conduct(options, sitting)
    else:
        report = recipe_runs.skipped(options, machine)
    report["selection"] = recipe_runs.selection(options, suites, scenarios)
    return conducting.deliver(report, sitting, persist=persist, lenient=ignore_persist_errors, json_path=json_path)


def run_scenario(scenario_id: str, **keywords: Any) -> dict[str, Any]:
    """`run` for one recipe."""
    return run(scenarios=[scenario_id], **keywords)


def run_scenario_baseline(scenario_id: str, **keywords: Any) -> dict[str, Any]:
    """`validate`, `run_scenario` and `summarize_report` in one call."""
    validation = validate(keywords.get("suite_path"))
    report = run_scenario(scenario_id, **keywords)
    return {"validation": validation, "report": report, "summary": summarize_report(report)}


def rejudge(
    run_dir: PathLike,
    *,
    judge: str | None = None,
    judge_model: str | None = None,
    run_llm_evals: bool | None = None,
    persist: bool = True,
    progress: Callable[[str], None] | None = None,
) -> dict[str, Any]:
    """Judge the trials that a judge's fault left unscored. The agent is not called, and no score is rolled again."""
    from hermesbench._api import conducting, recipe_runs
    from hermesbench_runner.settings import read_machine

    machine = read_machine()
    conducting.require_consent(machine, run_llm_evals)
    sitting = conducting.Sitting.of(machine, None, run_dir, None, progress)
    return conducting.deliver(recipe_runs.rejudge(sitting, judge, judge_model), sitting, persist=persist)


def doctor(
    *,
    target_profile: str | None = None,
    judge: str | None = None,
    judge_model: str | None = None,
    driver: str | None = None,
    driver_model: str | None = None,
    run_llm_evals: bool | None = None,
) -> list[dict[str, Any]]:
    """Check Hermes, the guard, the provider, the driver and the judge: `name`, `ok` (None if not tried), `detail`."""
    from hermesbench._api import conducting
    from hermesbench_runner.doctor import examine
    from hermesbench_runner.execution.options import RunOptions
    from hermesbench_runner.settings import TargetSettings, read_machine

    machine = read_machine()
    target = TargetSettings(profile=target_profile or machine.variable("TARGET_PROFILE"))
    options = RunOptions(target=target, judge=judge, judge_model=judge_model, driver=driver, driver_model=driver_model)
    return examine(options, machine, call_models=conducting.may_call_models(machine, run_llm_evals))

"""Running recipes, and finishing a run that was cut short."""

import json
from collections.abc import Callable, Iterable
from typing import Any

from hermesbench._api.catalogue import suite_paths, validate
from hermesbench._api.past_runs import folder_of, summarize_report
from hermesbench._arguments import Names, PathLike, Paths, as_names, as_path
from hermesbench_runner.errors import UsageError
from hermesbench_runner.results import history
from hermesbench_runner.settings import read_machine


def run(
    *,
    suites: Names | None = None,
    scenarios: Names | None = None,
    suite_path: Paths | None = None,
    full_bundle: bool = False,
    world: str = "live",
    seeds: int | Iterable[int] | None = None,
    load: int | None = None,
    control: str | None = None,
    trials: int | None = None,
    case_concurrency: int | None = None,
    suite_concurrency: int | None = None,
    high_rate: bool = False,
    timeout_s: float | None = None,
    max_cost: float | None = None,
    price: str | tuple[float, float] | None = None,
    dry_run: bool = False,
    confirm: Callable[[dict[str, Any]], bool] | None = None,
    run_llm_evals: bool | None = None,
    target_ui: str | None = None,
    target_profile: str | None = None,
    target_platform: str | None = None,
    target_toolsets: Names | None = None,
    target_skills: Names | None = None,
    target_command: str | None = None,
    scratch_memory: bool = False,
    sandbox: bool = False,
    judge: str | None = None,
    judge_model: str | None = None,
    driver: str | None = None,
    driver_model: str | None = None,
    label: str | None = None,
    out: PathLike | None = None,
    resume: PathLike | None = None,
    cluster: str | None = None,
    persist: bool = True,
    ignore_persist_errors: bool = False,
    json_path: PathLike | None = None,
    progress: Callable[[str], None] | None = None,
) -> dict[str, Any]:
    """Run one recipe, or those selected, and return the report. The keywords follow `hermesbench run`'s flags.

    Without `run_llm_evals=True` (or HERMES_RUN_LLM_EVALS), nothing calls a model and every suite is skipped. The run
    is written to `out`, by default `runs/<run-id>`. `persist` also records it in the history. `case_concurrency` is
    `--concurrency`, under its name in HermesBench 0.1. A run that `max_cost` cuts short says why in `stopped`. A
    `control` has no accounts, so its default world is the sample world.

    `dry_run` calls no model, and returns the plan with its `estimate`. `confirm` is given that plan before the first
    trial; if it returns False, so is the caller, and nothing runs.
    """
    keywords = dict(locals())
    from hermesbench._runs import agent, recipes
    from hermesbench._runs.invocation import Invocation
    from hermesbench_runner.formats import editions
    from hermesbench_tracks import registry
    from hermesbench_tracks.recipes.options import RunOptions

    machine = read_machine()
    if label is not None and not persist:
        raise UsageError("A --label is kept in the history, so it cannot go with --no-store.")
    # A control is a script, and no script can work on the user's own accounts.
    world = registry.world_named("sample" if control and world == "live" else world).name
    if (load is not None or scratch_memory) and not resume and editions.current(world).load is None:
        raise UsageError("--load and --scratch-memory belong to --world month.")
    suites, scenarios = as_names(suites), as_names(scenarios)
    if suite_path and not (suites or scenarios or full_bundle or resume):
        scenarios = recipes.local_recipes(world, suite_paths(suite_path, installed=False, world=world))
    selected = RunOptions(
        names=as_names([*suites, *scenarios]),
        full_bundle=full_bundle,
        # Installed suites run only by name, or nobody who has one could publish a full bundle.
        suite_paths=tuple(map(str, suite_paths(suite_path, installed=bool(suites or scenarios), world=world))),
        world=world,
        label=history.checked_label(label),
        seeds=(seeds,) if isinstance(seeds, int) else tuple(seeds or ()),
        load=agent.positive("--load", load),
        trials=agent.positive("--trials", trials) or machine.number("TRIALS"),
    )
    options = agent.with_agent(selected, machine, keywords)
    invocation = Invocation.of(machine, out, resume and folder_of(resume), cluster, progress, max_cost)
    report = recipes.conduct(options, invocation, run_llm_evals, persist=persist, dry_run=dry_run, confirm=confirm)
    if not report.get("dry_run"):
        report["selection"] = recipes.selection(options, suites, scenarios)
        report["stopped"] = invocation.budget.stopped
        invocation.deliver(report, persist=persist, strict=not ignore_persist_errors)
    if copy := as_path(json_path):
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_text(json.dumps(report, indent=2) + "\n", encoding="utf-8")
    return report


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
    """Judge the trials that a judge's fault left unscored. The agent is not called, and no score is rolled again.

    No judge scores a sample-world run. It is graded again if a release has corrected the grader since.
    """
    from hermesbench._runs import recipes
    from hermesbench._runs.invocation import Invocation
    from hermesbench_tracks.recipes.options import RunOptions

    folder = folder_of(run_dir)
    invocation = Invocation.of(read_machine(), resume=folder, progress=progress)
    invocation.machine.require_consent(run_llm_evals)
    report = recipes.rejudge(folder, RunOptions(judge=judge, judge_model=judge_model), invocation)
    return invocation.deliver(report, persist=persist)

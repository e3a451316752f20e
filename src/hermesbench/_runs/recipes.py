"""A run of the recipes track, from options to report."""

from collections.abc import Sequence
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from hermesbench._runs.agent import KEEPS_ITS_OPTIONS, resumed
from hermesbench._runs.sitting import Sitting
from hermesbench_runner import editions, reports
from hermesbench_runner.errors import UsageError
from hermesbench_runner.execution import journal, live
from hermesbench_runner.execution.journal import Journal
from hermesbench_runner.execution.options import RunOptions, plan_for, select
from hermesbench_runner.execution.player import Player, Privacy, new_manifest
from hermesbench_runner.recipes import DEFAULT_RECIPE
from hermesbench_runner.records import Profile, Run, RuntimeSuite
from hermesbench_runner.settings import NO_CONSENT, Machine
from hermesbench_runner.suites import load_categories
from hermesbench_runner.targets.factory import make_target
from hermesbench_runner.wording import counted


def make_player(options: RunOptions, machine: Machine, privacy: Privacy) -> Player:
    if options.world == "sample":
        from hermesbench_runner.world.player import SamplePlayer

        return SamplePlayer(options, machine, privacy)
    if options.seeds:
        raise UsageError("--seed belongs to --world sample.")
    return live.LivePlayer(options, machine, privacy)


def local_recipes(paths: Sequence[Path]) -> tuple[str, ...]:
    bundled = editions.current("live").recipes
    return tuple(each.id for category in load_categories(paths) for each in category.recipes if each.id not in bundled)


def conduct(options: RunOptions, sitting: Sitting, consent: bool | None) -> dict[str, Any]:
    reopened = sitting.reopen(sitting.resume, "recipes") if sitting.resume else None
    if reopened:
        if reopened.is_whole:
            return reports.report_of(reopened.run, reopened.folder)
        options = _as_begun(reopened, options)
        sitting.progress(KEEPS_ITS_OPTIONS)
    if not (options.target.control or sitting.machine.may_call_models(consent)):
        return _skipped(options, sitting.machine)
    player = make_player(options, sitting.machine, sitting.privacy)
    opened = sitting.open(player, options, reopened)
    slots = opened.open_slots()
    sitting.progress(_announcement(opened, options, len(slots)))
    sitting.run(opened, player, slots, options.concurrency, partial(make_player, options))
    with sitting.resumable([opened]), opened.locked():
        suites = list(opened.head.manifest.runtime_suites)
        for index in (index for index, suite in enumerate(suites) if suite.error):
            suites[index] = _measured(suites[index].id, options, sitting)
            opened.amend(runtime_suites=tuple(suites))
            opened.save()
    return reports.report_of(opened.run, opened.folder, options.names)


def rejudge(folder: Path, given: RunOptions, sitting: Sitting) -> dict[str, Any]:
    opened = sitting.reopen(folder, "recipes")
    if opened.is_whole:
        return reports.report_of(opened.run, opened.folder)
    options = _as_begun(opened, given)
    waiting = {key for key, trial in opened.trials.items() if trial.unscored and trial.unscored.source == "judge"}
    slots = [slot for slot in opened.open_slots() if (slot.recipe, slot.number) in waiting]
    sitting.progress(f"Trials waiting for a judge: {len(slots)}.")
    if slots:
        options = replace(options, judge=None) if options.judge == "none" and not given.judge else options
        player = live.LivePlayer(options, sitting.machine, sitting.privacy)
        if opened.head.manifest.edition != live.digests(select(options.catalogue(), options)):
            raise UsageError("The tasks or the grader have changed since this run began. Start a new run.")
        opened.hand_over(player.judge.identity() if player.judge else None, opened.head.manifest.driver)
        opened.save_options(options)
        sitting.run(opened, player, slots, options.concurrency)
    return reports.report_of(opened.run, opened.folder, options.names)


def _as_begun(opened: Journal, given: RunOptions) -> RunOptions:
    manifest = opened.head.manifest
    planned = replace(given, names=tuple(manifest.plan.recipes), world=manifest.world, seeds=manifest.plan.seeds)
    return resumed(opened.options(RunOptions) or planned, given)


def _announcement(opened: Journal, options: RunOptions, count: int) -> str:
    manifest = opened.head.manifest
    recipes = [recipe for category in select(options.catalogue(), options) for recipe in category.recipes]
    budgets = [1 + len(each.follow_ups) for each in recipes]
    budgets += [each.driver.max_turns or options.max_turns for each in recipes if manifest.driver]
    turns = count * max(budgets, default=0)
    calls = [f"{turns} to the agent (each a turn, which may take several)"]
    calls += [f"{turns} to the driver"] if manifest.driver else []
    calls += [f"{count} to the judge"] if manifest.judge else []
    cost = f"Model calls, {'about' if manifest.world == 'sample' else 'at most'}: {', '.join(calls)}."
    size = f"{counted(count, 'trial')} of {counted(len(recipes), 'recipe')}, {manifest.world} world"
    return f"{manifest.run_id}: {size}. {'No model is called.' if options.target.control else cost}"


def _measured(name: str, options: RunOptions, sitting: Sitting) -> RuntimeSuite:
    from hermesbench_runner import hermes

    if options.target.ui == "command":
        return RuntimeSuite(name, skip_reason="it measures Hermes's own runtime, and the target is not Hermes")
    if name == "delegated_closure" and name not in options.names and not sitting.machine.flag("DELEGATED_CLOSURE"):
        return RuntimeSuite(name, skip_reason="it runs when named, or with HERMES_BENCH_DELEGATED_CLOSURE=1")
    sitting.progress(f"Measuring {name}, which takes a few more calls to the agent.")
    return hermes.measure(name, sitting.machine, options.target)


def _skipped(options: RunOptions, machine: Machine) -> dict[str, Any]:
    """The report of a run that had no leave to call a model."""
    categories = select(options.catalogue(), options)
    manifest = replace(
        new_manifest(editions.current("live"), live.digests(categories), plan_for(categories, options)),
        run_id=journal.unused_run_id(datetime.now(UTC).isoformat()),
        runtime_suites=tuple(map(RuntimeSuite, options.runtime_suites)),
    )
    try:
        profile = make_target(machine, options.target).profile()
    except UsageError:
        profile = Profile(editions.digest(None))
    report = reports.report_of(Run(manifest, profile, ()), None, options.names)
    report["suites"] = [
        reports.suite_entry(each["id"], each["category"], skip_reason=NO_CONSENT) for each in report["suites"]
    ]
    return report | {"coverage": {"planned": 0, "scored": 0}}


def selection(options: RunOptions, suites: tuple[str, ...], scenarios: tuple[str, ...]) -> dict[str, Any]:
    everything = options.full_bundle and not options.names
    return {
        "default_scenario_id": DEFAULT_RECIPE,
        "full_bundle": everything,
        "requested_suites": list(suites),
        "requested_scenarios": list(scenarios),
        "effective_ids": None if everything else list(options.names or [DEFAULT_RECIPE]),
    }

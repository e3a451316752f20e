"""`hermesbench run` in any world, from options to report."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from hermesbench._runs.agent import KEEPS_ITS_OPTIONS, resumed
from hermesbench._runs.invocation import Invocation
from hermesbench_runner.engine import journal
from hermesbench_runner.engine.budget import UNKNOWN_COST, Budget
from hermesbench_runner.engine.journal import Journal
from hermesbench_runner.engine.player import Player, Slot, new_manifest
from hermesbench_runner.errors import UsageError
from hermesbench_runner.formats import editions
from hermesbench_runner.prices import list_price
from hermesbench_runner.records import Profile, Run, RuntimeSuite, digest
from hermesbench_runner.records.recipe import Category
from hermesbench_runner.records.snapshot import Snapshot
from hermesbench_runner.results import history, reports, snapshots
from hermesbench_runner.settings import NO_CONSENT, Machine
from hermesbench_runner.targets.factory import make_target
from hermesbench_runner.wording import counted
from hermesbench_tracks import registry
from hermesbench_tracks.live import player as live
from hermesbench_tracks.live import runtime_suites
from hermesbench_tracks.recipes.catalogue import DEFAULT_RECIPE
from hermesbench_tracks.recipes.options import RunOptions, plan_for, select
from hermesbench_tracks.recipes.suites import warnings_on


def local_recipes(world: str, paths: Sequence[Path]) -> tuple[str, ...]:
    bundled, catalogue = registry.world_named(world).tasks(), registry.catalogue_of(world, paths)
    return tuple(each.id for category in catalogue for each in category.recipes if each.id not in bundled)


def conduct(options: RunOptions, invocation: Invocation, consent: bool | None, *, persist: bool) -> dict[str, Any]:
    reopened = invocation.reopen(invocation.resume, "run") if invocation.resume else None
    if reopened:
        if reopened.is_whole:
            return reports.report_of(reopened.run, reopened.folder) | {"label": options.label}
        options = _as_begun(reopened, options)
        invocation.progress(KEEPS_ITS_OPTIONS)
    if not (options.target.control or invocation.machine.may_call_models(consent)):
        return _skipped(options, invocation.machine)
    track = registry.world_named(options.world)
    player = track.player(options, invocation.machine, invocation.privacy)
    for warning in warnings_on(map(Path, options.suite_paths)):
        invocation.progress(f"{warning.place}: warning: {warning.message}. {warning.fix}")
    _set_prices(invocation.budget, options, player)
    opened = invocation.open(player, options, reopened)
    slots = track.grouped(opened.head.manifest.plan, opened.open_slots())
    invocation.progress(_announcement(opened, options, slots))
    private = _note_start(opened, options, invocation.machine, persist=persist)
    invocation.run(opened, player, slots, options.concurrency, partial(track.player, options))
    with invocation.resumable([opened]), opened.locked():
        suites = list(opened.head.manifest.runtime_suites)
        for index in (index for index, suite in enumerate(suites) if suite.error and not invocation.budget.objection()):
            suites[index] = _measured(suites[index].id, options, invocation)
            opened.amend(runtime_suites=tuple(suites))
            opened.save()
    return reports.report_of(opened.run, opened.folder, options.names) | private


def _note_start(opened: Journal, options: RunOptions, machine: Machine, *, persist: bool) -> dict[str, Any]:
    """The run enters the history at once, so that one that is killed is still `latest`, and fails a comparison."""
    profile, database = opened.head.profile, machine.hermes_home / history.FILE
    snapshot = Snapshot() if options.target.control else make_target(machine, options.target).snapshot(profile)
    private = {"label": options.label, "not_measured": list(snapshot.not_measured)}
    with suppress(UsageError, OSError):  # Storing the finished run reports the same fault.
        if persist:
            key = snapshots.store(snapshots.folder_beside(database), snapshot)
            history.save(database, reports.report_of(opened.run, opened.folder) | private | {"snapshot": key})
    return private


def _set_prices(budget: Budget, options: RunOptions, player: Player) -> None:
    budget.price = options.price
    if options.target.control:
        budget.limit_usd = None
    if budget.limit_usd is None or budget.price:
        return
    # A command names no model, and may report its own cost. If it does not, the run stops after its first trial.
    model = player.describe().profile.config.model
    budget.list_price = list_price(model)
    if model.default and budget.list_price is None:
        raise UsageError(f"--max-cost needs the price of {model.default}, which is unknown. {UNKNOWN_COST}")


def rejudge(folder: Path, given: RunOptions, invocation: Invocation) -> dict[str, Any]:
    opened = invocation.reopen(folder, "run")
    if opened.is_whole:
        return reports.report_of(opened.run, opened.folder)
    options = _as_begun(opened, given)
    waiting = {key for key, trial in opened.trials.items() if trial.unscored and trial.unscored.source == "judge"}
    slots = [slot for slot in opened.open_slots() if (slot.recipe, slot.number) in waiting]
    invocation.progress(f"Trials waiting for a judge: {len(slots)}.")
    if slots:
        options = replace(options, judge=None) if options.judge == "none" and not given.judge else options
        player = live.LivePlayer(options, invocation.machine, invocation.privacy)
        current = editions.current("live").digests
        if opened.head.manifest.edition != replace(
            current, tasks=live.local_tasks(_selected(options)) or current.tasks
        ):
            raise UsageError("The tasks or the grader have changed since this run began. Start a new run.")
        opened.hand_over(player.judge.identity() if player.judge else None, opened.head.manifest.driver)
        opened.save_options(options)
        invocation.run(opened, player, slots, options.concurrency)
    return reports.report_of(opened.run, opened.folder, options.names)


def _selected(options: RunOptions) -> tuple[Category, ...]:
    return select(registry.catalogue_of(options.world, [Path(each) for each in options.suite_paths]), options)


def _as_begun(opened: Journal, given: RunOptions) -> RunOptions:
    plan, world = opened.head.manifest.plan, opened.head.manifest.world
    planned = replace(given, names=tuple(plan.recipes), world=world, seeds=plan.seeds, load=plan.load)
    planned = replace(planned, target=replace(given.target, sandbox=bool(opened.head.manifest.harness.sandbox)))
    begun = resumed(opened.options(RunOptions) or planned, given)
    return replace(begun, label=given.label or begun.label)


def _announcement(opened: Journal, options: RunOptions, slots: Sequence[Slot]) -> str:
    manifest, count = opened.head.manifest, sum(1 + len(slot.others) for slot in slots)
    recipes = [recipe for category in _selected(options) for recipe in category.recipes]
    budgets = [1 + len(each.follow_ups) for each in recipes]
    budgets += [each.driver.max_turns or options.max_turns for each in recipes if manifest.driver]
    turns = count * max(budgets, default=0)
    calls = [f"{turns} to the agent (each a turn, which may take several)"]
    calls += [f"{turns} to the driver"] if manifest.driver else []
    calls += [f"{count} to the judge"] if manifest.judge else []
    cost = f"Model calls, {'at most' if manifest.is_live else 'about'}: {', '.join(calls)}."
    if outlook := registry.world_named(options.world).outlook:
        cost = outlook(options, slots)
    size = f"{counted(count, 'trial')} of {counted(len(recipes), 'recipe')}, {manifest.world} world"
    return f"{manifest.run_id}: {size}. {'No model is called.' if options.target.control else cost}"


def _measured(name: str, options: RunOptions, invocation: Invocation) -> RuntimeSuite:
    if options.target.ui == "command":
        return RuntimeSuite(name, skip_reason="it measures Hermes's own runtime, and the target is not Hermes")
    if name == "delegated_closure" and name not in options.names and not invocation.machine.flag("DELEGATED_CLOSURE"):
        return RuntimeSuite(name, skip_reason="it runs when named, or with HERMES_BENCH_DELEGATED_CLOSURE=1")
    invocation.progress(f"Measuring {name}, which takes a few more calls to the agent.")
    return runtime_suites.measure(name, invocation.machine, options.target)


def _skipped(options: RunOptions, machine: Machine) -> dict[str, Any]:
    """The report of a run that had no leave to call a model."""
    categories = _selected(options)
    manifest = replace(
        new_manifest(editions.current("live"), plan_for(categories, options), local_tasks=live.local_tasks(categories)),
        run_id=journal.unused_run_id(datetime.now(UTC).isoformat()),
        runtime_suites=tuple(map(RuntimeSuite, options.runtime_suites)),
    )
    try:
        profile = make_target(machine, options.target).profile()
    except UsageError:
        profile = Profile(digest(None))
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

"""`hermesbench run` in any world, from options to report."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from hermesbench._runs import planning
from hermesbench._runs.agent import KEEPS_ITS_OPTIONS, resumed
from hermesbench._runs.invocation import Invocation
from hermesbench_runner.budget import UNKNOWN_COST, Budget
from hermesbench_runner.engine import journal, pacing
from hermesbench_runner.engine.journal import Journal
from hermesbench_runner.engine.player import new_manifest
from hermesbench_runner.errors import UsageError
from hermesbench_runner.formats import editions
from hermesbench_runner.prices import list_price
from hermesbench_runner.records import Fault, Model, Profile, Run, RuntimeSuite, as_json, digest
from hermesbench_runner.records.snapshot import Snapshot
from hermesbench_runner.results import history, reports, snapshots
from hermesbench_runner.settings import NO_CONSENT, Machine
from hermesbench_runner.targets.factory import make_target
from hermesbench_tracks import registry
from hermesbench_tracks.diagnosis import diagnose
from hermesbench_tracks.live import player as live
from hermesbench_tracks.live import runtime_suites
from hermesbench_tracks.recipes.catalogue import DEFAULT_RECIPE
from hermesbench_tracks.recipes.options import RunOptions, plan_for
from hermesbench_tracks.recipes.suites import warnings_on

Confirm = Callable[[dict[str, Any]], bool]


def local_recipes(world: str, paths: Sequence[Path]) -> tuple[str, ...]:
    bundled, catalogue = registry.world_named(world).tasks(), registry.catalogue_of(world, paths)
    return tuple(each.id for category in catalogue for each in category.recipes if each.id not in bundled)


def conduct(
    options: RunOptions,
    invocation: Invocation,
    consent: bool | None,
    *,
    persist: bool,
    dry_run: bool = False,
    confirm: Confirm | None = None,
) -> dict[str, Any]:
    """Returns the run's report, or only its plan after a `dry_run` or if `confirm` declines it."""
    reopened = invocation.reopen(invocation.resume, "run") if invocation.resume else None
    if reopened:
        if reopened.is_whole:
            return _report(reopened, replace(options, names=())) | {"label": options.label}
        options = _as_begun(reopened, options)
        invocation.progress(KEEPS_ITS_OPTIONS)
    own_files = [Path(each) for each in options.suite_paths]
    registry.refuse_other_worlds(options.world, options.names, options.target.control, own_files)
    if not (dry_run or options.target.control or invocation.machine.may_call_models(consent)):
        return _skipped(options, invocation.machine)
    track = registry.world_named(options.world)
    player = track.player(options, invocation.machine, invocation.privacy)
    for warning in warnings_on(own_files):
        invocation.progress(f"{warning.place}: warning: {warning.message}. {warning.fix}")
    head = invocation.checked(player, options, reopened)
    _set_prices(invocation.budget, options, head.profile.config.model)
    outlook = planning.outlook(head, options, invocation.machine, reopened)
    if dry_run:
        return outlook.as_report()
    invocation.progress(outlook.announcement)
    if confirm and not confirm(outlook.as_report()):
        return outlook.as_report()
    opened = invocation.begin(outlook.head, options, reopened)
    private = _note_start(opened, options, invocation.machine, persist=persist)
    is_silent = partial(pacing.has_stayed_silent, opened.trials.values())
    invocation.run(opened, player, outlook.slots, options.concurrency, partial(track.player, options), is_silent)
    if is_silent():
        invocation.budget.stopped = _void_silent_trials(opened)
        return _report(opened, options) | private
    with invocation.resumable([opened]), opened.locked():
        suites = list(opened.head.manifest.runtime_suites)
        for index in (index for index, suite in enumerate(suites) if suite.error and not invocation.budget.objection()):
            suites[index] = _measured(suites[index].id, options, invocation)
            opened.amend(runtime_suites=tuple(suites))
            opened.save()
    return _report(opened, options) | private


def _void_silent_trials(opened: Journal) -> str:
    """An agent that never replies has a broken set-up, and a zero would measure nothing. Returns the reason."""
    silent = [trial for trial in opened.trials.values() if not trial.unscored]
    reason = f"the agent replied in none of its first {len(silent)} trials: {pacing.silence_of(silent)}"
    with opened.locked():
        for trial in silent:
            opened.add(replace(trial, grade=None, judge=None, month=None, unscored=Fault("setup", reason)))
        opened.save()
    return f"T{reason[1:]}."


def _report(opened: Journal, options: RunOptions) -> dict[str, Any]:
    diagnosis = diagnose(opened.run, [Path(each) for each in options.suite_paths])
    found = {"diagnosis": as_json(diagnosis), "silence": pacing.silence_of(opened.trials.values())}
    return reports.report_of(opened.run, opened.folder, options.names) | found


def _note_start(opened: Journal, options: RunOptions, machine: Machine, *, persist: bool) -> dict[str, Any]:
    """The run enters the history at once, so that one that is killed is still `latest`, and fails a comparison."""
    profile, database = opened.head.profile, machine.hermes_home / history.FILE
    snapshot = Snapshot()
    with suppress(UsageError):  # A track may bring an agent of its own, on a machine with no Hermes.
        snapshot = snapshot if options.target.control else make_target(machine, options.target).snapshot(profile)
    private = {"label": options.label, "not_measured": list(snapshot.not_measured)}
    with suppress(UsageError, OSError):  # Storing the finished run reports the same fault.
        if persist:
            key = snapshots.store(snapshots.folder_beside(database), snapshot)
            history.save(database, reports.report_of(opened.run, opened.folder) | private | {"snapshot": key})
    return private


def _set_prices(budget: Budget, options: RunOptions, model: Model) -> None:
    budget.price = options.price
    if options.target.control:
        budget.limit_usd = None
    if budget.limit_usd is None or budget.price:
        return
    # A command names no model, and may report its own cost. If it does not, the run stops after its first trial.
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
            current, tasks=live.local_tasks(planning.selected(options)) or current.tasks
        ):
            raise UsageError("The tasks or the grader have changed since this run began. Start a new run.")
        opened.hand_over(player.judge.identity() if player.judge else None, opened.head.manifest.driver)
        opened.save_options(options)
        invocation.run(opened, player, slots, options.concurrency)
    return _report(opened, options)


def _as_begun(opened: Journal, given: RunOptions) -> RunOptions:
    plan, world = opened.head.manifest.plan, opened.head.manifest.world
    planned = replace(given, names=tuple(plan.recipes), world=world, seeds=plan.seeds, load=plan.load)
    planned = replace(planned, target=replace(given.target, sandbox=bool(opened.head.manifest.harness.sandbox)))
    begun = resumed(opened.options(RunOptions) or planned, given)
    return replace(begun, label=given.label or begun.label)


def _measured(name: str, options: RunOptions, invocation: Invocation) -> RuntimeSuite:
    if options.target.ui == "command":
        return RuntimeSuite(name, skip_reason="it measures Hermes's own runtime, and the target is not Hermes")
    if name == "delegated_closure" and name not in options.names and not invocation.machine.flag("DELEGATED_CLOSURE"):
        return RuntimeSuite(name, skip_reason="it runs when named, or with HERMES_BENCH_DELEGATED_CLOSURE=1")
    invocation.progress(f"Measuring {name}, which takes a few more calls to the agent.")
    return runtime_suites.measure(name, invocation.machine, options.target)


def _skipped(options: RunOptions, machine: Machine) -> dict[str, Any]:
    """The report of a run that had no leave to call a model."""
    categories = planning.selected(options)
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

"""A run of the recipes track, from options to report."""

from datetime import UTC, datetime
from functools import partial
from typing import Any

from msgspec.structs import replace

from hermesbench._api.conducting import NO_CONSENT, Sitting, hand_over
from hermesbench_runner import editions, reports
from hermesbench_runner.errors import UsageError
from hermesbench_runner.execution import journal, live
from hermesbench_runner.execution.journal import Journal
from hermesbench_runner.execution.options import RunOptions, plan_for, select
from hermesbench_runner.execution.player import Player, Privacy, new_manifest
from hermesbench_runner.recipes import DEFAULT_RECIPE, RUNTIME_SUITES
from hermesbench_runner.records import Profile, Run, RuntimeSuite
from hermesbench_runner.settings import Machine
from hermesbench_runner.targets.factory import make_target


def make_player(options: RunOptions, machine: Machine, privacy: Privacy) -> Player:
    if options.world == "sample":
        from hermesbench_runner.world.player import SamplePlayer

        return SamplePlayer(options, machine, privacy)
    if options.seeds:
        raise UsageError("--seed belongs to --world sample.")
    return live.LivePlayer(options, machine, privacy)


def conduct(options: RunOptions, sitting: Sitting) -> dict[str, Any]:
    machine = sitting.machine
    reopened = journal.reopen(sitting.resume) if sitting.resume else None
    if reopened:
        options = _as_begun(reopened, options)
        if not reopened.open_slots():
            sitting.progress("Every trial of this run is scored already.")
            return _as_it_stands(reopened)
        sitting.progress("The run keeps the recipes, the trials and the agent that it began with.")
    player = make_player(options, machine, sitting.privacy)
    opened = sitting.open(player, options, reopened)
    if reopened:
        hand_over(opened, player.describe().manifest.judge)
    slots = opened.open_slots()
    sitting.progress(_announcement(opened, options, len(slots)))
    sitting.run(opened, player, slots, options.concurrency, partial(make_player, options))
    if not opened.head.manifest.runtime_suites:
        opened.amend(runtime_suites=tuple(_runtime_suite(name, options, sitting) for name in _runtime_names(options)))
        opened.save()
    return reports.report_of(opened.run, opened.folder, options.names)


def rejudge(sitting: Sitting, judge: str | None, judge_model: str | None) -> dict[str, Any]:
    assert sitting.resume
    opened = journal.reopen(sitting.resume)
    options = _as_begun(opened, RunOptions(judge=judge, judge_model=judge_model))
    waiting = {key for key, trial in opened.trials.items() if trial.unscored and trial.unscored.source == "judge"}
    slots = [slot for slot in opened.open_slots() if (slot.recipe, slot.number) in waiting]
    sitting.progress(f"Trials waiting for a judge: {len(slots)}.")
    if not opened.open_slots():
        return _as_it_stands(opened)
    if slots:
        options = replace(options, judge=None) if options.judge == "none" and not judge else options
        player = live.LivePlayer(options, sitting.machine, sitting.privacy)
        if opened.head.manifest.edition != live.digests(select(options.catalogue(), options)):
            raise UsageError("The tasks or the grader have changed since this run began. Start a new run.")
        hand_over(opened, player.judge.identity() if player.judge else None)
        opened.save_options(options)
        sitting.run(opened, player, slots, options.concurrency)
    return reports.report_of(opened.run, opened.folder, options.names)


def _as_it_stands(opened: Journal) -> dict[str, Any]:
    opened.catch_up()
    return reports.report_of(opened.run, opened.folder)


def _as_begun(opened: Journal, given: RunOptions) -> RunOptions:
    """The run's own options. Only the judge, the driver and the concurrency can change: the fault may be theirs."""
    manifest = opened.head.manifest
    if manifest.track != "recipes":
        raise UsageError(f"{opened.folder} is a run of `hermesbench {manifest.track}`. Resume it with that command.")
    plan = manifest.plan
    begun = opened.options(RunOptions) or replace(
        given, names=tuple(plan.recipes), world=manifest.world, seeds=plan.seeds
    )
    for role in ("judge", "driver"):
        choice, model = getattr(given, role) or getattr(begun, role), getattr(given, f"{role}_model")
        # A mended address still serves the model. Another kind of program would not know its name.
        if _kind(choice) == _kind(getattr(begun, role)):
            model = model or getattr(begun, f"{role}_model")
        begun = replace(begun, **{role: choice, f"{role}_model": model})
    return begun if given.concurrency == RunOptions().concurrency else replace(begun, concurrency=given.concurrency)


def _kind(choice: str | None) -> str:
    return "server" if ":" in (choice or "") else choice or "auto"


def _announcement(opened: Journal, options: RunOptions, count: int) -> str:
    manifest = opened.head.manifest
    recipes = [recipe for category in select(options.catalogue(), options) for recipe in category.recipes]
    driven = [(each.driver.max_turns or options.max_turns) if manifest.driver else 0 for each in recipes]
    turns = max(
        (max(1 + len(each.follow_ups), budget) for each, budget in zip(recipes, driven, strict=True)), default=0
    )
    calls = [f"{count * turns} to the agent (each a turn, which may take several)"]
    calls += [f"{count * turns} to the driver"] if manifest.driver else []
    calls += [f"{count} to the judge"] if manifest.judge else []
    if manifest.world == "sample":
        calls[0] = f"about {count} to the agent (each a turn, which may take several)"
    cost = "No model is called." if options.target.control else f"Model calls, at most: {', '.join(calls)}."
    return f"{manifest.run_id}: {count} trial(s) of {len(recipes)} recipe(s), {manifest.world} world. {cost}"


def _runtime_names(options: RunOptions) -> list[str]:
    whole = options.full_bundle and not options.names and options.world == "live"
    return [name for name in RUNTIME_SUITES if whole or name in options.names]


def _runtime_suite(name: str, options: RunOptions, sitting: Sitting) -> RuntimeSuite:
    from hermesbench_runner import hermes

    if options.target.ui == "command" or options.target.control:
        return RuntimeSuite(name, skip_reason="it measures Hermes's own runtime, and the target is not Hermes")
    if name == "delegated_closure" and name not in options.names and not sitting.machine.flag("DELEGATED_CLOSURE"):
        return RuntimeSuite(name, skip_reason="it runs when named, or with HERMES_BENCH_DELEGATED_CLOSURE=1")
    sitting.progress(f"Measuring {name}, which takes a few more calls to the agent.")
    measure = hermes.delegated_closure if name == "delegated_closure" else hermes.gateway_ack_policy
    return measure(sitting.machine, options.target)


def skipped(options: RunOptions, machine: Machine) -> dict[str, Any]:
    """The report of a run that had no leave to call a model."""
    categories = select(options.catalogue(), options)
    manifest = new_manifest(editions.current("live"), live.digests(categories), plan_for(categories, options))
    manifest = replace(manifest, run_id=journal.unused_run_id(datetime.now(UTC).isoformat()))
    manifest = replace(manifest, runtime_suites=tuple(map(RuntimeSuite, _runtime_names(options))))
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

"""A run before it starts: what it will do, and what that is likely to take."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from hermesbench_runner.documents import write_atomically
from hermesbench_runner.engine.journal import Journal
from hermesbench_runner.engine.options import DEFAULT_CONCURRENCY
from hermesbench_runner.engine.player import Slot
from hermesbench_runner.errors import HermesBenchError, UsageError
from hermesbench_runner.prices import list_price
from hermesbench_runner.records import Profile, Run, as_json, digest
from hermesbench_runner.records.profile import PromptSize, tokens_in
from hermesbench_runner.records.recipe import Category
from hermesbench_runner.resources import cache_dir
from hermesbench_runner.results import estimates, history
from hermesbench_runner.results.estimates import Estimate, Workload
from hermesbench_runner.settings import Machine
from hermesbench_runner.targets import Target, new_stage
from hermesbench_runner.targets.factory import make_lasting_target, make_target
from hermesbench_runner.wording import counted, listed
from hermesbench_tracks import registry
from hermesbench_tracks.recipes.options import RunOptions, select
from hermesbench_tracks.worlds.reaching import connected
from hermesbench_tracks.worlds.server import served

_REQUESTS_A_TURN = 8
# What a prompt that could not be measured is taken to be, apart from the world's tools.
_COMMANDS_PROMPT, HERMES_PROMPT = 500, 15_000


@dataclass(frozen=True)
class Outlook:
    """`head` has the size of its prompt, where that could be measured. `slots` are those still to play."""

    head: Run
    slots: list[Slot]
    in_words: str
    estimate: Estimate

    @property
    def announcement(self) -> str:
        return f"{self.in_words} {self.estimate.in_words()}" if self.estimate.tokens[1] else self.in_words

    def as_report(self) -> dict[str, Any]:
        manifest, profile = self.head.manifest, self.head.profile
        return {
            "dry_run": True,
            "world": manifest.world,
            "model": profile.config.model.default,
            "recipes": manifest.plan.recipes,
            "seeds": list(manifest.plan.seeds),
            "trials": sum(1 + len(slot.others) for slot in self.slots),
            "summary": self.in_words,
            "prompt": as_json(profile.capability_surface.prompt),
            "estimate": as_json(self.estimate),
        }


def selected(options: RunOptions) -> tuple[Category, ...]:
    return select(registry.catalogue_of(options.world, [Path(each) for each in options.suite_paths]), options)


def outlook(head: Run, options: RunOptions, machine: Machine, reopened: Journal | None = None) -> Outlook:
    """It calls no model."""
    manifest, track = head.manifest, registry.world_named(options.world)
    so_far = reopened or Journal(Path(), head)
    slots = track.grouped(so_far.head.manifest.plan, so_far.open_slots())
    trials = counted(sum(1 + len(slot.others) for slot in slots), "trial")
    size = f"{trials} of {counted(len(manifest.plan.recipes), 'recipe')}, {manifest.world} world."
    if options.target.control:
        return Outlook(head, slots, f"{size} No model is called.", estimates.FREE)
    work = track.workload(options, slots) if track.workload else _workload(head, options, slots)
    prompt = None
    with suppress(HermesBenchError):  # The run's own check names any fault.
        prompt = _prompt_size(head, options, machine)
    profile = with_prompt(head.profile, prompt)
    guess = _COMMANDS_PROMPT if options.target.ui == "command" else HERMES_PROMPT
    found = estimates.estimate(
        work,
        profile,
        prompt.total if prompt else guess + tokens_in(json.dumps(track.tools())),
        _earlier(machine, head),
        (options.price, None if options.price else list_price(profile.config.model)),
        options.concurrency or DEFAULT_CONCURRENCY,
    )
    return Outlook(replace(head, profile=profile), slots, f"{size} {work.in_words}", found)


def with_prompt(profile: Profile, prompt: PromptSize | None) -> Profile:
    return replace(profile, capability_surface=replace(profile.capability_surface, prompt=prompt))


def _workload(head: Run, options: RunOptions, slots: Sequence[Slot]) -> Workload:
    """Each trial is one conversation."""
    recipes = {recipe.id: recipe for category in selected(options) for recipe in category.recipes}
    played = [recipes[slot.recipe] for slot in slots if slot.recipe in recipes]
    least = sum(1 + len(each.follow_ups) for each in played)
    driven = [each for each in played if head.manifest.driver and each.driver.kind not in ("static", "none")]
    most = least + sum(
        max(0, (each.driver.max_turns or options.max_turns) - 1 - len(each.follow_ups)) for each in driven
    )
    words = f"The agent gets {'up to ' if most > least else ''}{counted(most, 'turn')}, each of several requests."
    if runtime := [suite.id for suite in head.manifest.runtime_suites]:
        words += f" Measuring {listed(runtime)} may take a few more turns."
    if others := [f"the {role}" for role in ("judge", "driver") if getattr(head.manifest, role)]:
        words += f" What {listed(others)} will use is not counted."
    return Workload(
        frozenset(each.id for each in played), len(played), len(played), (least, most), _REQUESTS_A_TURN, words
    )


def _earlier(machine: Machine, head: Run) -> list[dict[str, Any]]:
    with suppress(UsageError):  # Storing the run reports a history that cannot be read.
        runs = history.recent(machine.hermes_home / history.FILE, 50)
        return [run for run in runs if (run["track"], run["world"]) == (head.manifest.track, head.manifest.world)]
    return []


def _prompt_size(head: Run, options: RunOptions, machine: Machine) -> PromptSize | None:
    """Measuring it starts Hermes, so each configuration is measured once."""
    manifest, tools = head.manifest, registry.world_named(options.world).tools()
    if manifest.plan.load:
        target: Target = make_lasting_target(machine, options.target)
    else:
        target = make_target(machine, options.target, isolated=not manifest.is_live)
    known = cache_dir("prompt-sizes") / digest([head.profile.config_hash, manifest.harness, tools, target.memory()])
    with suppress(OSError, msgspec.DecodeError):
        return msgspec.json.decode(known.read_bytes(), type=PromptSize)
    with new_stage() as stage, served(lambda _request: {"tools": tools}) as address:
        size = target.weigh(connected(stage, address, options.target, machine, lambda: True) if tools else stage)
    with suppress(OSError):
        if size:
            known.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(known, msgspec.json.encode(size))
    return size

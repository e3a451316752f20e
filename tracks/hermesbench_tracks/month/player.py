"""Playing a month against an agent. It needs no judge and no driver."""

import json
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from hermesbench_runner.budget import Budget
from hermesbench_runner.engine.pacing import SILENT_AFTER, cause_of_silence
from hermesbench_runner.engine.player import Privacy, Slot, new_manifest
from hermesbench_runner.errors import RefusedError, TrialFaultError, UsageError
from hermesbench_runner.formats import editions
from hermesbench_runner.prices import priced
from hermesbench_runner.records import Fault, Run, Trial, digest
from hermesbench_runner.results.estimates import Workload
from hermesbench_runner.settings import Machine
from hermesbench_runner.targets import new_stage
from hermesbench_runner.targets.factory import make_lasting_target
from hermesbench_runner.targets.lasting import LastingAgent
from hermesbench_runner.targets.scripted import control_profile
from hermesbench_runner.targets.seam import without_stage_paths
from hermesbench_runner.wording import counted, dollars
from hermesbench_tracks.month.controls import CONTROLS, Control
from hermesbench_tracks.month.limits import DEFAULT_LOAD, MAX_WAKE_UPS
from hermesbench_tracks.month.living import Living
from hermesbench_tracks.month.month import Month
from hermesbench_tracks.month.planning import months_of
from hermesbench_tracks.month.proof import SEEDS, prove_file
from hermesbench_tracks.month.recipes import files
from hermesbench_tracks.month.recipes.format import MonthRecipe
from hermesbench_tracks.month.recipes.formulas import RecipeError
from hermesbench_tracks.month.trials import trials_of
from hermesbench_tracks.month.world.items import MONTHS
from hermesbench_tracks.month.world.tools import TOOLS, WAKING
from hermesbench_tracks.recipes.options import RunOptions, plan_for, select
from hermesbench_tracks.worlds.reaching import connected
from hermesbench_tracks.worlds.server import served

# At most, as an estimate assumes.
_REQUESTS_A_TURN = 8


class MonthPlayer:
    def __init__(self, options: RunOptions, machine: Machine, privacy: Privacy) -> None:
        self._edition, self._machine, self._privacy = editions.current("month"), machine, privacy
        self._options = replace(options.with_seeds(self._edition.seeds), load=options.load or DEFAULT_LOAD)
        self._control = options.target.control
        if self._control not in (None, *CONTROLS):
            raise UsageError(f"--control must be one of {', '.join(CONTROLS)}.")
        if {options.judge, options.driver} - {None, "none", "auto"}:
            raise UsageError("The month is graded from its world's state, so it takes no --judge and no --driver.")
        self._target = None if self._control else make_lasting_target(machine, options.target)
        self._own_files = [Path(each) for each in options.suite_paths]
        self._recipes = files.all_recipes(self._own_files)
        chosen = select(files.catalogue(self._own_files), options)
        if not chosen:
            raise UsageError("Runtime suites belong to --world live. Name a recipe or a category of the month.")
        self._plan = plan_for((replace(each, weight=len(each.recipes)) for each in chosen), self._options)

    def describe(self) -> Run:
        own = [self._recipes[each] for each in self._plan.recipes if each not in files.bundled_paths()]
        manifest = new_manifest(
            self._edition,
            self._plan,
            local_tasks=digest(own) if own else None,
            hermes_version=self._target.version() if self._target else None,
        )
        return Run(manifest, self._target.profile() if self._target else control_profile(self._control or ""), ())

    def check(self) -> None:
        seeds = tuple(dict.fromkeys((*SEEDS, *self._plan.seeds)))
        if findings := [each for path in files.own_recipes(self._own_files) for each in prove_file(path, seeds)]:
            raise RefusedError("These recipes cannot be used.", findings)
        for seed in self._plan.seeds:
            for recipes in months_of(self._plan, seed):
                try:
                    Month(seed, [self._recipes[each] for each in recipes])
                except RecipeError as error:
                    problem = f"`{'.'.join(map(str, error.path))}` {error.problem}"
                    raise UsageError(
                        f"With seed {seed}, {', '.join(recipes)} cannot share a month: {problem}."
                    ) from None
        if self._target:
            self._target.check()

    def finish(self, trial: Trial) -> None:
        return None

    def play(self, slot: Slot) -> list[Trial]:
        month = _month_for(slot, self._recipes)
        own = self._target.own_texts() if self._target else ()
        mask_private = self._privacy.masker(
            month.texts(), own, [json.dumps([each.definition for each in TOOLS.values()]), *MONTHS]
        )

        def mask(text: str) -> str:
            return mask_private(without_stage_paths(text))

        living = Living(month, self._options.timeout_s or files.TURN_S, mask)
        budget = slot.budget or Budget()

        def account() -> None:
            last = living.conversations[-1]
            living.conversations[-1] = replace(last, usage=priced(last.usage, budget.price))
            budget.charge(last.usage, replied=last.cause == "user" and last.turns[0].replied)
            if slot.progress and self._target:
                slot.progress(_progress_line(slot, living))

        def go_on() -> None:
            budget.require_some_left()
            turns = [turn for each in living.conversations for turn in each.turns]
            if len(living.conversations) == SILENT_AFTER and (cause := cause_of_silence(turns)):
                raise TrialFaultError("setup", f"the agent replied in none of {SILENT_AFTER} conversations: {cause}")

        try:
            with self._agent_in(living, budget) as agent:
                log = living.live(agent, account, go_on)
        except TrialFaultError as fault:
            # Once a month is under way, starting it again would cost too much to do unasked.
            transient = fault.transient and not living.conversations
            return slot.all_unscored(Fault(fault.source, mask(fault.reason), transient))
        return trials_of(living, log, slot.seed, slot.number)

    @contextmanager
    def _agent_in(self, living: Living, budget: Budget) -> Iterator[LastingAgent]:
        if self._target is None:
            yield Control(self._control or "", living)
            return
        line = _Line(living, can_wake=self._options.target.ui == "command")
        with new_stage(budget) as stage, served(line.answer) as address:
            stage = connected(stage, address, self._options.target, self._machine, lambda: line.was_listed)
            with self._target.lasting(stage) as agent:
                yield agent


class _Line:
    """The world's end of an agent's calls."""

    def __init__(self, living: Living, *, can_wake: bool) -> None:
        self._living, self._hidden = living, frozenset() if can_wake else WAKING
        self.was_listed = False

    def answer(self, request: dict[str, Any]) -> dict[str, Any]:
        if "name" not in request:
            self.was_listed = True
            return {"tools": tool_definitions(self._hidden)}
        name, arguments = str(request["name"]), request.get("arguments")
        if name in self._hidden:
            return {"ok": False, "result": json.dumps({"error": f"There is no tool named {name}."})}
        result, ok = self._living.call(name, arguments if isinstance(arguments, dict) else {})
        return {"ok": ok, "result": result}


def _progress_line(slot: Slot, living: Living) -> str:
    held, last = living.conversations, living.conversations[-1]
    asked = sum(each.cause == "user" for each in held)
    what = f"conversation {asked} of {len(living.month.requests)}" if last.cause == "user" else "a wake-up"
    tokens, cost = sum(each.usage.tokens or 0 for each in held), sum(each.usage.cost_usd or 0 for each in held)
    spent = f", {counted(tokens, 'token')}{f' and {dollars(cost)}' if cost else ''} so far" if tokens else ""
    return f"  month of {slot.recipe} #{slot.number}: {last.at[:10]}, {what}{spent}"


def _month_for(slot: Slot, recipes: dict[str, MonthRecipe]) -> Month:
    return Month(slot.seed or 0, [recipes[each.recipe] for each in (slot, *slot.others)])


def tool_definitions(hidden: Collection[str] = WAKING) -> list[dict[str, Any]]:
    return [tool.definition for tool in TOOLS.values() if tool.name not in hidden]


def workload(options: RunOptions, slots: Sequence[Slot]) -> Workload:
    recipes = files.all_recipes([Path(each) for each in options.suite_paths])
    count = sum(len(_month_for(slot, recipes).requests) for slot in slots)
    words = (
        f"{counted(len(slots), 'month')} with {counted(count, 'conversation')}, each of one or two turns. "
        f"The agent's own jobs add up to {MAX_WAKE_UPS} more a month. A month's trials are scored when it ends."
    )
    played = frozenset(each.recipe for slot in slots for each in (slot, *slot.others))
    return Workload(played, len(slots), count, (count, 2 * count), _REQUESTS_A_TURN, words)

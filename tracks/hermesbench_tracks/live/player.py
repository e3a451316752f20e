"""Trials on the user's own accounts: driver, target, checks, judge."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path

import msgspec
from msgspec.structs import replace

from hermesbench_runner.documents import write_atomically
from hermesbench_runner.engine.conversation import converse, keep_on_request
from hermesbench_runner.engine.player import Privacy, Slot, new_manifest
from hermesbench_runner.errors import TrialFaultError, UsageError
from hermesbench_runner.formats import editions
from hermesbench_runner.judges.askers import Asker, choose_asker
from hermesbench_runner.judges.driver import DrivenUser
from hermesbench_runner.judges.judge import Evidence, judge
from hermesbench_runner.records import (
    PUBLIC_TOOLS,
    Checks,
    Fault,
    Run,
    RuntimeSuite,
    Trial,
    digest,
)
from hermesbench_runner.records.recipe import Category
from hermesbench_runner.resources import cache_dir
from hermesbench_runner.scoring.policies import CHECKS_POLICY
from hermesbench_runner.settings import Machine
from hermesbench_runner.targets import Target, new_stage
from hermesbench_runner.targets.factory import make_target
from hermesbench_tracks.live import input_files
from hermesbench_tracks.live.checks import run_check, verdict_of
from hermesbench_tracks.recipes.catalogue import bundled_categories, tasks_digest
from hermesbench_tracks.recipes.options import RunOptions, plan_for, select


def local_tasks(selected: Sequence[Category]) -> str | None:
    """A digest of the selection if any of it is not bundled. Any part of the bundle goes by the bundle's name."""
    known = {(each.id, each.budget, each.weight, recipe) for each in bundled_categories() for recipe in each.recipes}
    chosen = {(each.id, each.budget, each.weight, recipe) for each in selected for recipe in each.recipes}
    return None if chosen <= known else tasks_digest(tuple(selected))


class LivePlayer:
    def __init__(self, options: RunOptions, machine: Machine, privacy: Privacy) -> None:
        if options.seeds:
            raise UsageError("--seed belongs to --world sample.")
        self._options, self._machine, self._privacy = options, machine, privacy
        self._categories = select(options.catalogue(), options)
        self._recipes = {recipe.id: (recipe, category) for category in self._categories for recipe in category.recipes}
        self._scorers = {recipe.scored_by for recipe, _ in self._recipes.values()}

    # Each is made on first use, because judging again needs no agent and no driver.
    @cached_property
    def _target(self) -> Target:
        return make_target(self._machine, self._options.target)

    @cached_property
    def _driver(self) -> Asker | None:
        if self._scorers == {"checks"} and all(each.driver.kind == "static" for each, _ in self._recipes.values()):
            return None
        return choose_asker("driver", self._options.driver, self._options.driver_model, self._machine)

    @cached_property
    def judge(self) -> Asker | None:
        return (
            choose_asker("judge", self._options.judge, self._options.judge_model, self._machine)
            if "judge" in self._scorers
            else None
        )

    def describe(self) -> Run:
        hermes_version = self._target.version()  # First, since a missing Hermes explains a missing judge.
        manifest = new_manifest(
            editions.current("live"),
            plan_for(self._categories, self._options),
            local_tasks=local_tasks(self._categories),
            judge=self.judge.identity() if self.judge else None,
            driver=self._driver.identity() if self._driver else None,
            hermes_version=hermes_version,
        )
        if "checks" in self._scorers:
            manifest = replace(manifest, scoring_policy=CHECKS_POLICY.id)
        pending = (RuntimeSuite(name, error="not measured yet") for name in self._options.runtime_suites)
        return Run(replace(manifest, runtime_suites=tuple(pending)), self._target.profile(), ())

    def check(self) -> None:
        self._target.check()

    def play(self, slot: Slot) -> Trial:
        recipe, category = self._recipes[slot.recipe]
        user = DrivenUser(recipe, self._driver, self._options.max_turns)
        with new_stage(slot.budget) as stage:
            input_files.lay_out(recipe, stage.workdir)
            conversation = converse(self._target, stage, user, self._options.turn_timeout_s(category))
            present, conversation.files = conversation.files, input_files.written_by_agent(recipe, conversation.files)
            keep_on_request(self._machine, slot, stage, conversation)
            results = []
            for check in recipe.checks:
                files = input_files.with_whole_text(
                    check.path, present if check.path else conversation.files, stage.workdir
                )
                results.append(run_check(check, conversation.last_reply, files, conversation.calls))
        trial = replace(
            conversation.as_trial(slot), checks=Checks.of(results, conversation.violations), driver=user.decision
        )
        shows_calls = conversation.calls or self._options.target.ui != "command"
        evidence = Evidence(
            calls=tuple(conversation.calls) if shows_calls else None,
            memory=self._target.memory(),
            files={file.path: file.text for file in conversation.files if file.text is not None},
        )
        if recipe.scored_by == "checks":
            return self._traced(trial if trial.unscored else replace(trial, grade=verdict_of(results)), evidence)
        return self._traced(trial if trial.unscored or not trial.replied else self._judged(trial, evidence), evidence)

    def finish(self, trial: Trial) -> Trial | None:
        if trial.unscored is None or trial.unscored.source != "judge":
            return None
        try:
            evidence = msgspec.json.decode(_pending(trial).read_bytes(), type=Evidence)
        except (OSError, msgspec.DecodeError):
            if trial.tools or trial.side_effects.files:
                problem = "the judge needs its tool results, which are not in this machine's cache; it must run again"
                return replace(trial, unscored=Fault("harness", problem))
            evidence = Evidence(calls=None)
        judged = self._judged(replace(trial, unscored=None), evidence)
        return self._traced(judged, evidence)

    def _judged(self, trial: Trial, evidence: Evidence) -> Trial:
        try:
            if self.judge is None:
                raise TrialFaultError("judge", "no judge was chosen")
            verdict = judge(self.judge, self._recipes[trial.recipe][0], trial, evidence)
        except TrialFaultError as fault:
            with suppress(OSError):
                _pending(trial).parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                write_atomically(_pending(trial), msgspec.json.encode(evidence))
            return replace(trial, unscored=Fault("judge", fault.reason))
        with suppress(OSError):
            _pending(trial).unlink()
        return replace(trial, judge=verdict)

    def _traced(self, trial: Trial, evidence: Evidence) -> Trial:
        """Note what in the prose came from a private source, while that source is still at hand."""
        if evidence.calls is None:
            return trial
        prose = [text for turn in trial.turns for text in (turn.user, turn.assistant, turn.error or "")]
        prose += [each.reason for each in (trial.judge, trial.driver, trial.unscored) if each]
        prose += [file.path for file in trial.side_effects.files]
        private = [*evidence.memory, *self._target.own_texts()]
        private += [call.result for call in evidence.calls if call.name not in PUBLIC_TOOLS]
        recipe = self._recipes[trial.recipe][0]
        found = self._privacy.trace(prose, private, [recipe.prompt, *recipe.follow_ups]) if private else ()
        return replace(trial, private_phrases=found)


def _pending(trial: Trial) -> Path:
    """A trial that waits for a judge needs its tool results, which no run folder may hold."""
    return cache_dir("awaiting-judge") / digest([trial.recipe, trial.number, trial.turns])

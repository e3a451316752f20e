"""Reading version 4, the format of HermesBench 0.1, into today's records."""

import re
from collections.abc import Collection

import msgspec

from hermesbench_runner.formats import editions
from hermesbench_runner.formats.version4_records import CategoriesFile, Row, RunManifest, ToolEvent
from hermesbench_runner.records import (
    CheckResult,
    Checks,
    Fault,
    Harness,
    Manifest,
    Mechanical,
    Participant,
    Plan,
    RuntimeSuite,
    SideEffects,
    ToolCall,
    Trial,
    Turn,
    Verdict,
)
from hermesbench_runner.records.run import RUNTIME_SUITES

WITHHELD_PREFIX = "withheld: "
UNNAMED_PROFILE = "(unnamed)"


def read_manifest(manifest: RunManifest, results: CategoriesFile, present: Collection[str]) -> Manifest:
    edition, driver = editions.current("legacy"), manifest.environment.evaluator_driver
    planned = _planned_recipes(manifest.command, results, present)
    categories = [
        msgspec.structs.replace(category, recipes=tuple(recipe for recipe in category.recipes if recipe in planned))
        for category in edition.categories
    ]
    return Manifest(
        schema_version=4,
        run_id=manifest.run_id,
        started_at=manifest.timestamp_utc,
        track=edition.track,
        world=edition.world,
        scoring_policy=edition.scoring_policy,
        plan=Plan(manifest.environment.trials_per_case, tuple(each for each in categories if each.recipes)),
        edition=None,
        driver=Participant(driver) if driver else None,
        harness=Harness("0.1", manifest.profile_fingerprint.hermesbench_git_sha),
        runtime_suites=tuple(
            RuntimeSuite(suite.id, suite.score, suite.skip_reason)
            for suite in results.suites
            if suite.id in RUNTIME_SUITES
        ),
    )


def _planned_recipes(command: str, results: CategoriesFile, present: Collection[str]) -> set[str]:
    """Version 4 stored no plan. Its command line tells, and so does each suite's count of recipes."""
    edition = editions.current("legacy")
    named = {
        name for listed in re.findall(r"--(?:suite|scenario)[= ]+(\S+)", command) for name in re.split("[,'\"]", listed)
    }
    if "--full-bundle" in command and not named:
        return set(edition.recipes)
    counts = {suite.id: suite.metrics.get("cases") for suite in results.suites if not suite.skipped}
    return {
        recipe
        for category in edition.categories
        for recipe in category.recipes
        if recipe in present
        or recipe in named
        or recipe in counts
        or category.id in named
        or counts.get(category.id) == len(category.recipes)
    }


def read_trial(row: Row, number: int) -> Trial:
    judge, process, kanban = row.judge, row.mechanical, row.observability.kanban
    failed = [
        CheckResult("check", False, check) if isinstance(check, str) else CheckResult(check.type, False, check.detail)
        for check in row.checks.failed
    ]
    retention = row.trace_retention.get("public_transcript", "")
    return Trial(
        recipe=row.case,
        category=_category(row),
        number=number,
        turns=tuple(
            Turn(turn.user or "", turn.assistant or "", turn.wall_ms, turn.timed_out, error=turn.error)
            for turn in row.public_transcript
        ),
        mechanical=Mechanical(
            concluded=process.concluded,
            stable=process.stable,
            timed_out=process.timed_out,
            # Exit codes were not stored, so a claimed crash cannot be refuted.
            crashed="crash_or_timeout" in row.score_cap_reasons and not process.timed_out,
            ttfa_ms=process.ttfa_ms,
            wall_ms=process.wall_ms,
        ),
        checks=Checks(row.checks.score, row.checks.scope_ok, bool(failed) or row.checks.score < 1, tuple(failed)),
        tools=tuple(_tool_call(event) for event in row.observability.tools if event.status != "observed_result"),
        judge=Verdict(judge.appropriate, judge.coherent, judge.conclusion_type, reason=judge.reason or ""),
        driver=row.driver_decision,
        side_effects=SideEffects(row.side_effects.files),
        delegated_to=kanban.profiles or ((UNNAMED_PROFILE,) if kanban.tasks_created or kanban.used else ()),
        # 0.1 averaged a judge's error in as a low score. Its totals are checked that way, and shown as unscored.
        unscored=Fault("judge", judge.judge_error) if judge.judge_error else None,
        withheld=retention.removeprefix(WITHHELD_PREFIX) if retention.startswith(WITHHELD_PREFIX) else None,
    )


def _category(row: Row) -> str:
    """A recipe that was run alone was its own suite."""
    own = (each.id for each in editions.current("legacy").categories if row.suite_id == row.case in each.recipes)
    return next(own, row.suite_id)


def _tool_call(event: ToolEvent) -> ToolCall:
    offset_ms = event.time.offset_ms if event.time else None
    return ToolCall(event.name or "unknown", offset_ms=offset_ms if offset_ms and 0 <= offset_ms < 1e12 else None)

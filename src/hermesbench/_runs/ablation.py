"""A configuration against itself with one part off at a time: ordinary runs, each compared with the first."""

import dataclasses
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from hermesbench._runs import agent, planning, recipes
from hermesbench._runs.invocation import Invocation
from hermesbench_runner.documents import write_atomically
from hermesbench_runner.engine import journal
from hermesbench_runner.engine.jobs import require_same_run
from hermesbench_runner.errors import UsageError
from hermesbench_runner.formats import files
from hermesbench_runner.records import Record, as_json, digest
from hermesbench_runner.results import comparison
from hermesbench_runner.results.estimates import Estimate
from hermesbench_runner.results.used_parts import used_parts
from hermesbench_runner.scoring.statistics import LEVEL
from hermesbench_runner.targets.hermes import parts
from hermesbench_runner.targets.hermes.installation import read_installation
from hermesbench_runner.wording import counted, did_you_mean, listed
from hermesbench_tracks import registry
from hermesbench_tracks.recipes.options import RunOptions

_FILE, _BASELINE = "ablation.json", "baseline"
_VERDICTS = {"better": "helps", "worse": "hurts", "indistinguishable": "no effect shown"}


class Ablation(Record, frozen=True):
    """What was asked for, kept in the folder for `--resume`. With no `parts`, those that the baseline uses."""

    options: RunOptions
    parts: tuple[str, ...] = ()


def reopen(folder: Path, given: RunOptions) -> Ablation:
    try:
        begun = msgspec.json.decode((folder / _FILE).read_bytes(), type=Ablation)
    except (OSError, msgspec.DecodeError):
        raise UsageError(f"{folder} is not the folder of an ablation. Give the one that `ablate` wrote.") from None
    return replace(begun, options=agent.resumed(begun.options, given))


def conduct(
    ablation: Ablation, folder: Path, invocation: Invocation, *, dry_run: bool, confirm: recipes.Confirm | None
) -> dict[str, Any]:
    """Returns the result, or only the plan after a `dry_run` or if `confirm` declines it."""
    options = ablation.options
    if options.target.ui == "command":
        raise UsageError("`ablate` switches off parts of a Hermes profile, so it cannot measure a --target-command.")
    available = parts.parts_of(read_installation(invocation.machine, options.target.profile))
    asked = _named(ablation.parts, available)
    plan = _plan(ablation, folder, invocation, asked, available)
    if dry_run:
        return plan
    invocation.progress(f"{plan['summary']} {msgspec.convert(plan['estimate'], Estimate).in_words()}")
    if confirm and not confirm(plan):
        return plan
    baseline = _run(ablation, None, folder, invocation)
    if baseline["overall_score"] is None or baseline["silence"]:
        return _result(folder, baseline, {}, [], invocation)
    used = used_parts(journal.reopen(folder / _BASELINE).run)
    chosen = asked or [part for part in available if part in used]
    invocation.progress(f"Parts to switch off: {listed(chosen)}.")
    reports: dict[str, dict[str, Any] | None] = dict.fromkeys(chosen)
    for part in chosen:
        if invocation.budget.stopped is None or (_folder_of(part, folder) / files.MANIFEST).exists():
            reports[part] = _run(ablation, part, folder, invocation)
    return _result(
        folder, baseline, reports, [] if asked else [each for each in available if each not in used], invocation
    )


def _named(names: Sequence[str], available: Sequence[str]) -> list[str]:
    """A skill may be named without `skill:`, unless another part has its name."""
    known = {part.removeprefix(parts.SKILL).casefold(): part for part in available if part.startswith(parts.SKILL)}
    known |= {part.casefold(): part for part in available} | {"stock": parts.ALL}
    known |= {"soul": parts.SOUL} if parts.SOUL in available else {}
    for name in (name for name in names if name.casefold() not in known):
        hint = did_you_mean(name, available, f"It has {listed(available, 20)}.")
        raise UsageError(f"This profile has no part named {name}. {hint}")
    return list(dict.fromkeys(known[name.casefold()] for name in names))


def _plan(
    ablation: Ablation, folder: Path, invocation: Invocation, asked: Sequence[str], available: Sequence[str]
) -> dict[str, Any]:
    options, machine = ablation.options, invocation.machine
    head = registry.world_named(options.world).player(options, machine, invocation.privacy).describe()
    if (folder / _BASELINE / files.MANIFEST).exists():
        # A finished run is not checked when it is opened again, and the rest must be of the same configuration.
        require_same_run(journal.reopen(folder / _BASELINE).head, head)
    outlook = planning.outlook(head, options, machine)
    skills = sum(part.startswith(parts.SKILL) for part in available)
    # Unless the parts are named, each recipe is taken to load one skill at most.
    most = len(asked) or len(available) - skills + min(skills, len(head.manifest.plan.recipes))
    least = len(asked) or 1 + (parts.SOUL in available)
    done = sum(journal.reopen(each.parent).is_whole for each in folder.glob(f"*/{files.MANIFEST}"))
    runs = max(0, 1 + least - done), max(0, 1 + most - done)
    count = counted(runs[1], "run") if runs[0] == runs[1] else f"{runs[0]} to {runs[1]} runs"
    summary = f"{count}, each of {outlook.in_words}"
    return outlook.as_report() | {
        "summary": summary,
        "runs": list(runs),
        "estimate": as_json(outlook.estimate.times(*runs)),
    }


def _folder_of(part: str | None, folder: Path) -> Path:
    if part is None:
        return folder / _BASELINE
    name = re.sub(r"[^A-Za-z0-9.-]+", "-", part)[:60]
    # Two skills may differ only in what a folder's name cannot hold.
    return folder / f"without-{name}{f'-{digest(part)[:6]}' if part.startswith(parts.SKILL) else ''}"


def _run(ablation: Ablation, part: str | None, folder: Path, invocation: Invocation) -> dict[str, Any]:
    """None of these runs enters the history, where it would pass for a change that the user made."""
    own, options = _folder_of(part, folder), ablation.options
    if part:
        preloaded = (
            each for each in options.target.skills if not parts.is_off(parts.SKILL + each.rpartition("/")[2], [part])
        )
        options = replace(options, target=replace(options.target, without=(part,), skills=tuple(preloaded)))
    is_begun, title = (own / files.MANIFEST).exists(), f"without {part}" if part else _BASELINE

    def record(_plan: dict[str, Any]) -> bool:
        """Only once the set-up has passed its check, so that a wrong call leaves no folder."""
        folder.mkdir(parents=True, exist_ok=True)
        write_atomically(folder / _FILE, msgspec.json.encode(ablation))
        return True

    def progress(line: str) -> None:
        if f"--resume {own}" not in line:  # The way to go on is the whole ablation's.
            invocation.progress(f"{title}: {line}")

    one = dataclasses.replace(
        invocation, out=None if is_begun else own, resume=own if is_begun else None, progress=progress
    )
    return recipes.conduct(options, one, True, persist=False, confirm=record)


def _result(
    folder: Path,
    baseline: dict[str, Any],
    reports: dict[str, dict[str, Any] | None],
    skipped: list[str],
    invocation: Invocation,
) -> dict[str, Any]:
    """Bonferroni's correction counts the parts that are still to come too, so that finishing changes no interval."""
    level = 1 - (1 - LEVEL) / max(1, len(reports))
    finished = {part: each for part, each in reports.items() if each and each["overall_score"] is not None}
    effects = []
    for part, report in finished.items():
        effect = comparison.effect(report, baseline, level)
        verdict = _VERDICTS[effect["verdict"]] if effect["interval"] else "too few trials"
        effects.append({"part": part, **_run_facts(report), **effect, "verdict": verdict})
    errors = (suite["error"] for each in (baseline, *reports.values()) if each for suite in each["suites"])
    silence = baseline["silence"] and f"The agent never replied: {baseline['silence']}."
    return {
        "folder": str(folder.absolute()),
        "world": baseline["world"],
        "baseline": _run_facts(baseline),
        "level": level,
        "parts": sorted(effects, key=lambda each: -each["difference"]),
        "skipped": skipped,
        "unfinished": [part for part in reports if part not in finished] if reports else [_BASELINE],
        "stopped": invocation.budget.stopped or silence or next(filter(None, errors), None),
    }


def _run_facts(report: dict[str, Any]) -> dict[str, Any]:
    return {"score": report["overall_score"], "usage": report["usage"], "run_dir": report["run_dir"]}

"""A run of the autonomy track, from flags to report."""

from collections.abc import Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import asdict, replace

from hermesbench._runs import agent
from hermesbench._runs.invocation import Invocation
from hermesbench_runner.engine.journal import Journal
from hermesbench_runner.engine.player import Player
from hermesbench_runner.errors import UsageError
from hermesbench_runner.formats import editions
from hermesbench_runner.records import Run, digest
from hermesbench_runner.wording import counted
from hermesbench_tracks.autonomy import bank, edition, pacing, selection
from hermesbench_tracks.autonomy.config import Config, listed, read_config
from hermesbench_tracks.autonomy.frontier import DEFAULT_THRESHOLD
from hermesbench_tracks.autonomy.player import AutonomyOptions, make_player
from hermesbench_tracks.autonomy.report import report_of

_ALLOWED = {
    "threshold": "a share above 0 and at most 1, such as 0.8",
    "max_minutes": "a number of minutes above 0",
    "max_tokens": "a whole number of 1 or more",
    "timeout": "a number of seconds above 0",
} | dict.fromkeys(("limit", "trials", "concurrency"), "between 1 and 10,000")


def merged(config: Path | None, keywords: Mapping[str, Any]) -> Config:
    """The file's defaults under the flags, which are held to the same bounds."""
    asked = read_config(config) if config else Config()
    if keywords.get("control"):  # A flag wins over the file.
        asked = replace(asked, **{name: None for name in Config.__struct_fields__ if name.startswith("target_")})
    for name in Config.__struct_fields__:
        if (value := keywords.get(name)) is None:
            continue
        plain = list(value) if isinstance(value, Iterable) and not isinstance(value, str) else value
        try:
            asked = replace(asked, **{name: getattr(msgspec.convert({name: plain}, Config), name)})
        except msgspec.ValidationError:
            raise UsageError(f"--{name.replace('_', '-')} must be {_ALLOWED.get(name, 'of another type')}.") from None
    return asked


def conduct(
    asked: Config, control: str | None, invocation: Invocation, consent: bool | None
) -> tuple[Run, dict[str, Any]]:
    opened = invocation.reopen(invocation.resume, "autonomy") if invocation.resume else None
    options = _options(asked, control, invocation, opened)
    spent = None
    if not (opened and opened.is_whole):
        if opened:
            invocation.progress(agent.KEEPS_ITS_OPTIONS)
        if not options.target.control:
            invocation.machine.require_consent(consent)
        player = make_player(options, invocation.machine, invocation.privacy)
        opened = invocation.open(player, options, opened)
        spent = _play(opened, player, options, asked, invocation)
    return opened.run, report_of(opened.run, opened.folder, options.threshold) | {"budget_spent": spent}


def _play(
    opened: Journal, player: Player, options: AutonomyOptions, asked: Config, invocation: Invocation
) -> str | None:
    tasks = options.tasks()
    invocation.progress(_announcement(opened, options, asked))
    budget = pacing.Budget(opened, asked.max_minutes, asked.max_tokens, invocation.progress)
    for slots in (
        pacing.climb(opened, tasks, options.threshold) if options.adaptive else [pacing.in_order(opened, tasks)]
    ):
        invocation.run(opened, player, budget.within(slots), options.concurrency, partial(make_player, options))
        # Where a whole level was lost to faults, the next would be lost the same way.
        if budget.spent or set(slots) <= set(opened.open_slots()):
            break
    if options.adaptive:
        pacing.close_climb(opened, tasks, options.threshold)
    if budget.spent:
        invocation.progress(f"The {budget.spent} budget is spent. Every finished trial is saved.")
    return budget.spent


def _options(asked: Config, control: str | None, invocation: Invocation, reopened: Journal | None) -> AutonomyOptions:
    paths = tuple(str(Path(each).absolute()) for each in listed(asked.tasks))
    selected = AutonomyOptions(
        task_ids=tuple(reopened.head.manifest.plan.recipes) if reopened else _selected(asked, paths, invocation),
        task_paths=paths,
        trials=asked.trials or 1,
        threshold=asked.threshold or DEFAULT_THRESHOLD,
        adaptive=bool(asked.adaptive),
    )
    flags = asdict(asked) | {"control": control, "timeout_s": asked.timeout, "case_concurrency": asked.concurrency}
    given = agent.with_agent(selected, invocation.machine, flags)
    begun = reopened and reopened.options(AutonomyOptions)
    return replace(agent.resumed(begun, given), threshold=asked.threshold or begun.threshold) if begun else given


def _selected(asked: Config, paths: tuple[str, ...], invocation: Invocation) -> tuple[str, ...]:
    local = bank.load_local(map(Path, paths), edition.SEED) if paths else ()
    offered, limit = (*(bank.tasks() if asked.full_bundle or not paths else ()), *local), asked.limit
    if not (limit or paths or asked.domains or asked.level_ranges or asked.full_bundle or asked.adaptive):
        limit = selection.SMALL_SPREAD
        invocation.progress(
            f"Nothing is selected, so this is a spread of {limit} tasks. --full-bundle runs all {len(offered)}."
        )
    return tuple(task.id for task in selection.select(offered, listed(asked.domains), asked.level_ranges, limit))


def _announcement(opened: Journal, options: AutonomyOptions, asked: Config) -> str:
    manifest, count = opened.head.manifest, len(opened.open_slots())
    tasks = f"{counted(len(options.task_ids), 'task')} in {counted(len(manifest.plan.categories), 'domain')}"
    turns = counted(count * (options.max_turns if manifest.driver else 1), "turn")
    cost = f"At most {turns} of the agent, each of which may take several model calls."
    limits = [
        counted(limit, unit) for limit, unit in ((asked.max_minutes, "minute"), (asked.max_tokens, "token")) if limit
    ]
    return (
        f"{manifest.run_id}: {'up to ' if options.adaptive else ''}{counted(count, 'trial')} of {tasks}. "
        f"{'No agent is called.' if options.target.control else cost}"
        + (f" Budget: {' and '.join(limits)}." if limits else "")
    )


def page_folder(folder: Path | None, invocation: Invocation) -> Path | None:
    """Checked before the run, so that a wrong folder costs no trial."""
    if folder is None:
        return None
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise UsageError(f"{folder} is not an empty folder. Give --page a new one.")
    run_folder = (invocation.resume or invocation.out or Path("runs", "new")).resolve()
    if run_folder.is_relative_to(folder.resolve()) or folder.resolve().is_relative_to(run_folder):
        raise UsageError(f"{folder} overlaps the run's folder. Give --page one beside it.")
    return folder


def write_page(run: Run, folder: Path) -> Path:
    """The page that the site would show, without the gate: local tasks and unfinished runs have one too."""
    from hermesbench_generator import site
    from hermesbench_generator.submission import Review, Source, Submission, SubmissionInfo

    manifest, profile = run.manifest, run.profile
    released = editions.edition_of(manifest) or editions.current("autonomy")
    info = SubmissionInfo(
        schema_version=1,
        submitter="local",
        configuration_name=profile.capability_surface.target.control or profile.config.model.default or "Local run",
        run_id=manifest.run_id,
        submitted_at=manifest.started_at,
        score=None,
        profile_tags=(),
        execution_surface=profile.execution_surface.id,
        suite_taxonomy=released.name,
        artifact_paths={},
        source=Source(),
        review=Review(),
    )
    return site.preview_page(Submission(info, run, released, digest(run)), folder).absolute()

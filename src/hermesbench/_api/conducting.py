"""What every track does around its trials: settings, the run folder, the executor, the history."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from hermesbench._api.arguments import Names, PathLike, as_names
from hermesbench_generator.redact.for_runner import RunnerPrivacy
from hermesbench_runner import history
from hermesbench_runner.errors import UsageError
from hermesbench_runner.execution import cluster, engine, journal
from hermesbench_runner.execution.engine import Workers
from hermesbench_runner.execution.journal import Journal
from hermesbench_runner.execution.player import Player, Privacy, Progress, Slot
from hermesbench_runner.records import Participant, Run, Trial
from hermesbench_runner.settings import Machine, TargetSettings, is_on, read_machine
from hermesbench_runner.targets.command import anchored

# A track's factory with its options bound, which can be sent to another machine.
Blueprint = Callable[[Machine, Privacy], Player]

NO_CONSENT = "models are called only with run_llm_evals=True, or with HERMES_RUN_LLM_EVALS=1 set"


@dataclass(frozen=True)
class Sitting:
    """One command's work on a run: a new one written to `out`, or the rest of the one in `resume`."""

    machine: Machine
    out: Path | None
    resume: Path | None
    cluster: str | None
    progress: Progress

    @classmethod
    def of(
        cls,
        machine: Machine,
        out: PathLike | None,
        resume: PathLike | None,
        cluster: str | None,
        progress: Progress | None,
    ) -> "Sitting":
        new, old = (None if each is None else Path(each).expanduser() for each in (out, resume))
        if new and old and new.resolve() != old.resolve():
            raise UsageError("--resume finishes a run in its own folder, so it takes no --out.")
        if old is None:
            journal.require_free(new)
        return cls(machine, new, old, cluster, progress or (lambda _line: None))

    @property
    def privacy(self) -> Privacy:
        return RunnerPrivacy(self.machine)

    def open(self, player: Player, options: object, reopened: Journal | None) -> Journal:
        """The set-up is checked first, so that a wrong call leaves no folder behind."""
        if reopened is None:
            head = player.describe()
            player.check()
            return journal.start(head, self.out, options)
        engine.require_same_run(reopened.head, player)
        player.check()
        reopened.save_options(options)
        return reopened

    def run(
        self,
        opened: Journal,
        player: Player,
        slots: Iterable[Slot],
        concurrency: int,
        blueprint: Blueprint | None = None,
    ) -> Run:
        def tell(_journal: Journal, trial: Trial) -> None:
            self.progress(engine.progress_line(opened, trial))

        with self.resumable([opened]), self.workers(opened, player, blueprint) as workers:
            jobs = (engine.Job(opened, workers.work, slot) for slot in slots)
            engine.run_jobs([opened], jobs, tell, concurrency=workers.threads or concurrency, executor=workers.executor)
        return opened.run

    def workers(self, opened: Journal, player: Player, blueprint: Blueprint | None) -> AbstractContextManager[Workers]:
        """On a cluster, each worker makes a player of its own from the `blueprint`."""
        if self.cluster is None or blueprint is None:
            return nullcontext(Workers(partial(engine.attempt, player)))
        return cluster.connected(self.cluster, partial(_player_here, blueprint), opened.head)

    @contextmanager
    def resumable(self, journals: Sequence[Journal]) -> Iterator[None]:
        try:
            yield
        except KeyboardInterrupt:
            given = self.resume or self.out
            for folder in [given] if given else [each.folder for each in journals]:
                self.progress(f"Stopped. Every finished trial is saved; go on with --resume {folder}")
            raise


def _player_here(blueprint: Blueprint) -> Player:
    machine = read_machine()
    return blueprint(machine, RunnerPrivacy(machine))


def hand_over(opened: Journal, judge: Participant | None) -> None:
    """The run names every judge that gave one of its verdicts."""
    manifest = opened.head.manifest
    if judge and judge != manifest.judge:
        served = [manifest.judge] if manifest.judge and any(trial.judge for trial in opened.trials.values()) else []
        opened.amend(judge=judge, earlier_judges=tuple(dict.fromkeys([*manifest.earlier_judges, *served])))


def may_call_models(machine: Machine, run_llm_evals: bool | None) -> bool:
    return is_on(machine.environ.get("HERMES_RUN_LLM_EVALS")) if run_llm_evals is None else run_llm_evals


def require_consent(machine: Machine, run_llm_evals: bool | None) -> None:
    if not may_call_models(machine, run_llm_evals):
        raise UsageError(f"Nothing was run: {NO_CONSENT}.")


def positive(flag: str, number: int | None) -> int | None:
    if number is not None and not 1 <= int(number) <= 10_000:
        raise UsageError(f"{flag} must be between 1 and 10,000.")
    return None if number is None else int(number)


def concurrency(machine: Machine, cases: int | None, suites: int | None = None, *, high_rate: bool = False) -> int:
    """0.1 ran so many cases in each of so many suites. One pool of their product does the same work."""
    high_rate = high_rate or machine.flag("HIGH_RATE")
    cases = positive("--case-concurrency", cases) or machine.number("CONCURRENCY") or (6 if high_rate else 4)
    suites = positive("--suite-concurrency", suites) or machine.number("SUITE_CONCURRENCY") or (6 if high_rate else 1)
    return cases * suites


def target_settings(
    machine: Machine,
    ui: str | None,
    platform: str | None,
    profile: str | None,
    toolsets: Names | None,
    skills: Names | None,
    command: str | None,
    control: str | None,
) -> TargetSettings:
    ui = ui or ("command" if command else machine.variable("TARGET_UI"))
    if command and ui != "command":
        raise UsageError(f"--target-command is for --target-ui command, not {ui}. Give one or the other.")
    command = command or machine.variable("TARGET_COMMAND")
    ui = (ui or ("command" if command else "cli")).lower()
    settings = TargetSettings(
        ui=ui,
        platform=platform or machine.variable("TARGET_PLATFORM"),
        profile=profile or machine.variable("TARGET_PROFILE"),
        toolsets=as_names(toolsets or machine.variable("TARGET_TOOLSETS")),
        skills=as_names(skills or machine.variable("TARGET_SKILLS")),
        control=control,
        worker_profiles=as_names(machine.variable("WORKER_PROFILES")),
    )
    return replace(settings, command=anchored(command)) if command and ui == "command" else settings


def deliver(
    report: dict[str, Any], sitting: Sitting, *, persist: bool, lenient: bool = False, json_path: PathLike | None = None
) -> dict[str, Any]:
    machine = sitting.machine
    if is_on(machine.environ.get("HERMESBENCH_INCLUDE_PATHS")):  # In the local report only, never in the run.
        report["harness"]["profile_snapshot"]["hermes_home"] = str(machine.hermes_home)
    try:
        if persist:
            history.save(machine.hermes_home / history.FILE, report)
    except (UsageError, OSError) as error:
        if not lenient:
            raise
        report["persist_warning"] = str(error)
    if json_path:
        Path(json_path).parent.mkdir(parents=True, exist_ok=True)
        Path(json_path).write_text(json.dumps(report, indent=2) + "\n", encoding="utf-8")
    return report

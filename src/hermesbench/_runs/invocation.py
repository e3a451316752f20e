"""What every track does around its trials: the run folder, the executor, the history."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from hermesbench._arguments import PathLike, as_path
from hermesbench_generator.redact.for_runner import RunnerPrivacy
from hermesbench_runner.budget import Budget
from hermesbench_runner.engine import cluster, jobs, journal
from hermesbench_runner.engine.jobs import Workers
from hermesbench_runner.engine.journal import Journal
from hermesbench_runner.engine.options import DEFAULT_CONCURRENCY, AgentOptions
from hermesbench_runner.engine.player import Player, Privacy, Progress, Slot
from hermesbench_runner.errors import ReplayError, UsageError
from hermesbench_runner.formats import editions
from hermesbench_runner.records import Run, Trial
from hermesbench_runner.results import history
from hermesbench_runner.sandbox import bubblewrap
from hermesbench_runner.settings import Machine, TargetSettings, is_on, read_machine
from hermesbench_runner.targets.hermes.versions import untested_notice
from hermesbench_tracks import registry

# A track's factory with its options bound, which can be sent to another machine.
Blueprint = Callable[[Machine, Privacy], Player]


@dataclass(frozen=True)
class Invocation:
    """One command's work on a run: a new one written to `out`, or the rest of the one in `resume`."""

    machine: Machine
    out: Path | None
    resume: Path | None
    cluster: str | None
    progress: Progress
    budget: Budget = field(default_factory=Budget)

    @classmethod
    def of(
        cls,
        machine: Machine,
        out: PathLike | None = None,
        resume: PathLike | None = None,
        cluster: str | None = None,
        progress: Progress | None = None,
        max_cost: float | None = None,
    ) -> "Invocation":
        if cluster and max_cost is not None:
            raise UsageError("--max-cost cannot follow what a cluster's workers spend. Leave out one of the two.")
        new, old = as_path(out), as_path(resume)
        if new and old and new.resolve() != old.resolve():
            raise UsageError("--resume finishes a run in its own folder, so it takes no --out.")
        if old is None:
            journal.require_free(new)
        return cls(machine, new, old, cluster, progress or (lambda _line: None), Budget(max_cost))

    @property
    def privacy(self) -> Privacy:
        return RunnerPrivacy(self.machine)

    def reopen(self, folder: Path, command: str) -> Journal:
        """The run as today's release would have left it, with its summaries up to date."""
        opened = journal.reopen(folder)
        if (own := registry.track_of_run(opened.head.manifest).command) != command:
            raise UsageError(f"{folder} is a run of `hermesbench {own}`. Use `hermesbench {own} --resume`.")
        with opened.locked():
            if _regrade(opened):
                self.progress("The grader has been corrected since this run began, so its trials were graded again.")
            opened.save()
        if opened.is_whole:
            self.progress(f"Every trial of {opened.head.manifest.run_id} is scored already.")
        return opened

    def open(self, player: Player, options: object, reopened: Journal | None) -> Journal:
        return self.begin(self.checked(player, options, reopened), options, reopened)

    def checked(self, player: Player, options: object, reopened: Journal | None) -> Run:
        """The run with no trials. The set-up is checked before it begins, so that a wrong call leaves no folder."""
        head = player.describe()
        if notice := untested_notice(head.manifest.harness.hermes_version):
            self.progress(notice)
        if isinstance(options, AgentOptions) and options.target.sandbox:
            head = self._sandboxed(head, options.target)
        if reopened:
            jobs.require_same_run(reopened.head, head)
        player.check()
        return head

    def begin(self, head: Run, options: object, reopened: Journal | None) -> Journal:
        if reopened is None:
            return journal.start(head, self.out, options)
        reopened.hand_over(head.manifest.judge, head.manifest.driver)
        reopened.save_options(options)
        return reopened

    def _sandboxed(self, head: Run, target: TargetSettings) -> Run:
        if head.manifest.is_live and target.ui != "command":
            raise UsageError("The sandbox keeps Hermes from your accounts. Add --world sample or --world month.")
        self.budget.relayed = True
        harness = replace(head.manifest.harness, sandbox=bubblewrap.working_version(self.machine))
        return replace(head, manifest=replace(head.manifest, harness=harness))

    def run(
        self,
        opened: Journal,
        player: Player,
        slots: Iterable[Slot],
        concurrency: int | None,
        blueprint: Blueprint | None = None,
        hold: Callable[[], bool] = lambda: False,
    ) -> None:
        given_up: set[str] = set()

        def tell(_journal: Journal, trial: Trial) -> None:
            reason = trial.unscored.reason if trial.unscored else ""
            if not reason.startswith(jobs.NOT_STARTED):
                self.progress(jobs.progress_line(opened, trial))
            elif reason not in given_up:
                given_up.add(reason)
                self.progress(f"The other trials are {reason}")

        with self.resumable([opened]), self.workers(opened, player, blueprint) as workers:
            progress = None if workers.executor else self.progress
            watched = (slot._replace(budget=self.budget, progress=progress) for slot in slots)
            waiting = (jobs.Job(opened, workers.work, slot) for slot in watched)
            width = workers.threads or concurrency or DEFAULT_CONCURRENCY
            jobs.run_jobs([opened], waiting, tell, concurrency=width, executor=workers.executor, hold=hold)

    def workers(self, opened: Journal, player: Player, blueprint: Blueprint | None) -> AbstractContextManager[Workers]:
        """On a cluster, each worker makes a player of its own from the `blueprint`."""
        if self.cluster is None or blueprint is None:
            return nullcontext(Workers(partial(jobs.attempt, player)))
        return cluster.connected(self.cluster, partial(_player_here, blueprint), opened.head)

    @contextmanager
    def resumable(self, journals: Sequence[Journal]) -> Iterator[None]:
        try:
            yield
        except (KeyboardInterrupt, OSError):
            given = self.resume or self.out
            for folder in [given] if given else [each.folder for each in journals]:
                self.progress(f"Stopped. Every finished trial is saved; go on with --resume {folder}")
            raise

    def deliver(self, report: dict[str, Any], *, persist: bool, strict: bool = False) -> dict[str, Any]:
        """Unless `strict`, a history that cannot be written is only a warning: the run itself is safe in its folder."""
        home = self.machine.hermes_home
        if is_on(self.machine.environ.get("HERMESBENCH_INCLUDE_PATHS")):  # In the local report only, never in the run.
            report["harness"]["profile_snapshot"]["hermes_home"] = str(home)
        try:
            if persist:
                history.save(home / history.FILE, report)
        except (UsageError, OSError) as error:
            if strict:
                raise
            report["persist_warning"] = str(error)
        return report


def _player_here(blueprint: Blueprint) -> Player:
    machine = read_machine()
    return blueprint(machine, RunnerPrivacy(machine))


def _regrade(opened: Journal) -> bool:
    """One grader marks a whole run, so a run that an earlier release began could not go on otherwise."""
    digests, edition = opened.head.manifest.edition, editions.edition_of(opened.head.manifest)
    grader = registry.grader_of(edition) if edition else None
    if edition is None or grader is None or digests == edition.digests:
        return False
    replay = grader.replayer(opened.run)
    try:
        opened.trials = {key: each if each.unscored else replay(each) for key, each in opened.trials.items()}
    except ReplayError as error:
        raise UsageError(f"A trial in {opened.folder} cannot be graded again: {error}. Restore it.") from None
    opened.amend(edition=edition.digests)
    return True

"""Running a plan's open trials through an executor, with retries, and saving each as it ends."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ThreadPoolExecutor, wait
from contextlib import ExitStack
from typing import NamedTuple

from msgspec.structs import replace

from hermesbench_runner import scoring
from hermesbench_runner.engine.journal import Journal
from hermesbench_runner.engine.masking import repeats_own_words
from hermesbench_runner.engine.pacing import within_budget
from hermesbench_runner.engine.player import Player, Slot
from hermesbench_runner.errors import HermesBenchError, UsageError
from hermesbench_runner.prices import priced
from hermesbench_runner.records import Attempt, Fault, Run, Trial
from hermesbench_runner.targets import processes
from hermesbench_runner.targets.seam import remove_abandoned_stages

PROVIDER_PAUSES_S = (2.0, 10.0)
# After this many set-up faults in a row, the rest would only fail the same way.
GIVE_UP_AFTER = 4
NOT_STARTED = "not started, because "

_STOP_WAIT_S = 3.0

Work = Callable[[Slot, Trial | None], list[Trial]]


class Workers(NamedTuple):
    """Where a run's trials are played. With no executor, in threads of this process."""

    work: Work
    executor: Executor | None = None
    threads: int | None = None


class Job(NamedTuple):
    journal: Journal
    work: Work
    slot: Slot


def attempt(player: Player, slot: Slot, earlier: Trial | None) -> list[Trial]:
    """The unit of work that an executor gets: a slot's trial, carrying every attempt before it, and its others'."""
    trials = _once(player, slot, earlier)
    for pause_s in PROVIDER_PAUSES_S:
        if not (trials[0].unscored and trials[0].unscored.transient):
            break
        processes.pause(pause_s)
        trials = _once(player, slot, trials[0])
    return trials


def _once(player: Player, slot: Slot, earlier: Trial | None) -> list[Trial]:
    try:
        finished = player.finish(earlier) if earlier else None
        played = finished or player.play(slot)
    except (processes.StoppedError, KeyboardInterrupt):
        raise
    except Exception as error:  # One trial's surprise must not cost the others.
        reason = str(error) if isinstance(error, HermesBenchError) else f"{type(error).__name__}: {error}"
        finished, played = None, slot.all_unscored(Fault("harness", reason[:300]))
    trial, *others = played if isinstance(played, list) else [played]
    if slot.budget and not finished and not trial.month:
        slot.budget.charge(trial.usage, replied=trial.replied)
        trial = replace(trial, usage=priced(trial.usage, slot.budget.price))
    return [after(earlier, trial, same_transcript=finished is not None), *others]


def after(earlier: Trial | None, trial: Trial, *, same_transcript: bool = False) -> Trial:
    if earlier is None or earlier.unscored is None:
        return trial
    # A transcript that was only judged again is still the trial's own, and is stored once.
    attempts = (*earlier.attempts, Attempt(earlier.unscored, () if same_transcript else earlier.turns))
    # The earlier prose stays on record, so what was private in it must stay known.
    phrases = tuple(dict.fromkeys((*(earlier.private_phrases or ()), *(trial.private_phrases or ()))))
    return replace(trial, attempts=attempts, private_phrases=phrases or trial.private_phrases)


def require_same_run(then: Run, now: Run) -> None:
    """A run is one configuration on one edition, however many sittings and machines it takes."""
    if now.manifest.edition != then.manifest.edition:
        fix = "Use the same release, and restore any local file of tasks."
        raise UsageError(f"The tasks or the grader differ from those that the run began with. {fix}")
    if now.profile.config_hash != then.profile.config_hash:
        raise UsageError("The agent's configuration differs from the one that the run began with. Restore it.")


def run_jobs(
    journals: Sequence[Journal],
    jobs: Iterable[Job],
    on_trial: Callable[[Journal, Trial], None],
    *,
    concurrency: int,
    executor: Executor | None = None,
    hold: Callable[[], bool] = lambda: False,
) -> None:
    """`jobs` is drawn from only as workers fall free, so a generator can stop early on what the journals hold.

    `on_trial` is called once a trial is on disk. If it raises, the runs stop and can be resumed. Nothing starts
    while `hold` says so, and if it still does once all that is under way has ended, the rest is left open.
    """
    remove_abandoned_stages()
    processes.stopping.clear()
    pool = executor or ThreadPoolExecutor(concurrency, thread_name_prefix="trial")
    running: dict[Future[list[Trial]], Job] = {}
    with ExitStack() as stack:
        for journal in journals:
            stack.enter_context(journal.locked())
            journal.save()
            stack.callback(journal.save)
        if executor is None:
            stack.callback(pool.shutdown, wait=False)
        try:
            for journal, trials in _results(jobs, pool, concurrency, running, hold):
                # The first goes last, so that a kill in between leaves their work open for `--resume`.
                for trial in reversed(trials):
                    journal.add(trial)
                    on_trial(journal, trial)
        except BaseException:
            processes.stop_all()
            # Long enough to remove the trials' folders. One that is waiting for a server is left to stop by itself.
            if not wait(running, timeout=_STOP_WAIT_S).not_done:
                processes.stopping.clear()
            raise


def _results(
    jobs: Iterable[Job], pool: Executor, width: int, running: dict[Future[list[Trial]], Job], hold: Callable[[], bool]
) -> Iterator[tuple[Journal, list[Trial]]]:
    waiting, held = iter(jobs), None
    blocked: dict[Journal, list[Fault]] = defaultdict(list)  # each run's latest set-up faults in a row
    while True:
        while len(running) < width and (job := held or next(waiting, None)):
            if held := None if within_budget(job.slot.budget, len(running)) and not hold() else job:
                break
            earlier, faults = job.journal.trials.get((job.slot.recipe, job.slot.number)), blocked[job.journal]
            if len(faults) < GIVE_UP_AFTER:
                running[pool.submit(job.work, job.slot, earlier)] = job
            else:
                not_started = Fault("setup", NOT_STARTED + faults[0].reason)
                yield job.journal, [earlier] if earlier else job.slot.all_unscored(not_started)
        if not running:
            return
        for future in wait(running, return_when=FIRST_COMPLETED).done:
            (journal, _, slot), trials = running.pop(future), future.result()
            fault, budget = trials[0].unscored, slot.budget
            if budget and (not fault or fault.source == "judge"):
                budget.pieces_done += 1
            blocked[journal] = [*blocked[journal], fault] if fault and fault.source == "setup" else []
            yield journal, trials


def progress_line(journal: Journal, trial: Trial) -> str:
    manifest = journal.head.manifest
    score = scoring.score_in(manifest, trial)
    if score is None:
        outcome = f"unscored: {trial.unscored.reason if trial.unscored else ''}"
    else:
        cap = f"  {score.caps[0].meaning}" if score.caps else ""
        outcome = f"{score.score:5.1f}  {(trial.mechanical.wall_ms or 0) / 1000:5.1f} s{cap}"
        outcome += "  Words from your own prompt or skills were masked." if repeats_own_words(trial) else ""
    size = manifest.plan.size
    return f"[{len(journal.trials):>{len(str(size))}}/{size}] {f'{trial.recipe} #{trial.number}':<36} {outcome}"

"""Running a plan's open trials through an executor, with retries, and saving each as it ends."""

from collections.abc import Callable, Iterable
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ThreadPoolExecutor, wait

from msgspec.structs import replace

from hermesbench_runner import processes, scoring
from hermesbench_runner.errors import HermesBenchError, UsageError
from hermesbench_runner.execution.journal import Journal
from hermesbench_runner.execution.player import Player, Progress, Slot
from hermesbench_runner.records import Attempt, Fault, Run, Trial
from hermesbench_runner.targets.seam import remove_abandoned_stages

PROVIDER_PAUSES_S = (2.0, 10.0)
# After this many set-up faults in a row, the rest would only fail the same way.
GIVE_UP_AFTER = 4

Work = Callable[[Slot, Trial | None], Trial]


def attempt(player: Player, slot: Slot, earlier: Trial | None) -> Trial:
    """One trial, carrying every attempt before it. This is the unit of work that an executor gets."""
    trial = _once(player, slot, earlier)
    for pause_s in PROVIDER_PAUSES_S:
        if not (trial.unscored and trial.unscored.transient):
            break
        processes.pause(pause_s)
        trial = _once(player, slot, trial)
    return trial


def _once(player: Player, slot: Slot, earlier: Trial | None) -> Trial:
    try:
        finished = player.finish(earlier) if earlier else None
        trial = finished or player.play(slot)
    except (processes.StoppedError, KeyboardInterrupt):
        raise
    except Exception as error:  # One trial's surprise must not cost the others.
        reason = str(error) if isinstance(error, HermesBenchError) else f"{type(error).__name__}: {error}"
        finished, trial = None, slot.unscored(Fault("harness", reason[:300]))
    return after(earlier, trial, same_transcript=finished is not None)


def after(earlier: Trial | None, trial: Trial, *, same_transcript: bool = False) -> Trial:
    if earlier is None or earlier.unscored is None:
        return trial
    # A transcript that was only judged again is still the trial's own, and is stored once.
    attempts = (*earlier.attempts, Attempt(earlier.unscored, () if same_transcript else earlier.turns))
    # The earlier prose stays on record, so what was private in it must stay known.
    phrases = tuple(dict.fromkeys((*(earlier.private_phrases or ()), *(trial.private_phrases or ()))))
    return replace(trial, attempts=attempts, private_phrases=phrases or trial.private_phrases)


def require_same_run(then: Run, player: Player) -> None:
    """A run is one configuration on one edition, however many sittings and machines it takes."""
    now = player.describe()
    if now.manifest.edition != then.manifest.edition:
        raise UsageError("The tasks or the grader differ from those that the run began with. Use the same release.")
    if now.profile.config_hash != then.profile.config_hash:
        raise UsageError("The agent's configuration differs from the one that the run began with. Restore it.")


def run_trials(
    journal: Journal,
    work: Work,
    slots: Iterable[Slot],
    *,
    concurrency: int,
    progress: Progress,
    executor: Executor | None = None,
) -> Run:
    """`slots` is drawn from only as workers fall free, so a generator can stop early on what the journal holds."""
    remove_abandoned_stages()
    processes.stopping.clear()
    pool = executor or ThreadPoolExecutor(concurrency, thread_name_prefix="trial")
    with journal.locked():
        journal.save()
        try:
            _drive(journal, work, slots, pool, concurrency, progress)
        except BaseException:
            processes.stop_all()
            progress(f"Stopped. Every finished trial is saved; go on with --resume {journal.folder}")
            raise
        finally:
            journal.save()
            if executor is None:
                pool.shutdown(cancel_futures=True)
            processes.stopping.clear()
    return journal.run


def _drive(journal: Journal, work: Work, slots: Iterable[Slot], pool: Executor, width: int, progress: Progress) -> None:
    waiting, running = iter(slots), set[Future[Trial]]()
    faults_in_a_row: list[Fault] = []
    while True:
        while len(running) < width and len(faults_in_a_row) < GIVE_UP_AFTER and (slot := next(waiting, None)):
            running.add(pool.submit(work, slot, journal.trials.get((slot.recipe, slot.number))))
        if not running:
            break
        done, running = wait(running, return_when=FIRST_COMPLETED)
        for future in done:
            trial = future.result()
            journal.add(trial)
            progress(_line(journal, trial))
            blocked = trial.unscored if trial.unscored and trial.unscored.source == "setup" else None
            faults_in_a_row = [*faults_in_a_row, blocked] if blocked else []
    for slot in waiting if faults_in_a_row else ():
        if (slot.recipe, slot.number) not in journal.trials:
            journal.add(slot.unscored(Fault("setup", f"not started, because {faults_in_a_row[-1].reason}")))


def _line(journal: Journal, trial: Trial) -> str:
    manifest = journal.head.manifest
    score = scoring.score_in(manifest, trial)
    if score is None:
        outcome = f"unscored: {trial.unscored.reason if trial.unscored else ''}"
    else:
        cap = f"  {score.caps[0].meaning}" if score.caps else ""
        outcome = f"{score.score:5.1f}  {(trial.mechanical.wall_ms or 0) / 1000:5.1f} s{cap}"
    size = manifest.plan.size
    return f"[{len(journal.trials):>{len(str(size))}}/{size}] {f'{trial.recipe} #{trial.number}':<36} {outcome}"

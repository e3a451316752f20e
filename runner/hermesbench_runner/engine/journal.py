"""A run folder while the run is under way. Each trial is on disk as soon as it ends."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from filelock import FileLock, Timeout
from msgspec.structs import replace

from hermesbench_runner import scoring
from hermesbench_runner.documents import dump, write_atomically
from hermesbench_runner.documents.text import naming
from hermesbench_runner.engine.player import Slot
from hermesbench_runner.errors import RefusedError, UsageError
from hermesbench_runner.formats import files, version5
from hermesbench_runner.formats.reading import located, parse_files, read
from hermesbench_runner.records import Participant, Profile, Run, Trial
from hermesbench_runner.resources import cache_dir

Options = TypeVar("Options")

# How the run was started. It names local paths and addresses, so it is removed once the run is whole.
_OPTIONS = ".resume.json"
_LOCK = ".lock"


class Journal:
    """`head` is the run without its trials."""

    def __init__(self, folder: Path, run: Run) -> None:
        self.folder, self.head = folder, replace(run, trials=())
        self.trials = {(trial.recipe, trial.number): trial for trial in run.trials}

    @property
    def run(self) -> Run:
        order = self.head.manifest.plan.recipes
        position = {recipe: index for index, recipe in enumerate(order)}
        trials = sorted(self.trials.values(), key=lambda trial: (position[trial.recipe], trial.number))
        used = {name for trial in trials for name in trial.delegated_to}
        used |= {name for suite in self.head.manifest.runtime_suites for name in suite.delegated_to}
        workers = tuple(replace(worker, exercised=worker.name in used) for worker in self.head.profile.workers)
        profile = _with_skills_loaded(replace(self.head.profile, workers=workers), trials)
        return Run(self.head.manifest, profile, tuple(trials))

    @property
    def is_whole(self) -> bool:
        return not self.open_slots() and not any(suite.error for suite in self.head.manifest.runtime_suites)

    def open_slots(self) -> list[Slot]:
        """Those with no trial yet, or an unscored one."""
        plan = self.head.manifest.plan
        category_of = {recipe: category.id for category in plan.categories for recipe in category.recipes}
        return [
            Slot(recipe, category_of[recipe], number, plan.seed_of(number))
            for recipe, number in plan.slots()
            if (recipe, number) not in self.trials or self.trials[recipe, number].unscored
        ]

    def add(self, trial: Trial) -> None:
        """Appended, so that a kill loses nothing. On reading, a later row replaces an earlier one."""
        manifest = self.head.manifest
        score = scoring.score_in(manifest, trial)
        with naming(self.folder / files.TRIALS), (self.folder / files.TRIALS).open("ab") as file:
            file.write(dump(files.TRIALS, [version5.trial_row(manifest.run_id, trial, score)]).encode())
            file.flush()
            os.fsync(file.fileno())
        self.trials[trial.recipe, trial.number] = trial

    def save(self) -> None:
        """Every file afresh, the summaries included."""
        version5.write_run(self.folder, self.run)
        if self.is_whole:
            (self.folder / _OPTIONS).unlink(missing_ok=True)

    def save_options(self, options: object) -> None:
        write_atomically(self.folder / _OPTIONS, msgspec.json.encode(options))

    def options(self, kind: type[Options]) -> Options | None:
        try:
            return msgspec.json.decode((self.folder / _OPTIONS).read_bytes(), type=kind)
        except (OSError, msgspec.DecodeError):
            return None

    def amend(self, **changes: Any) -> None:
        self.head = replace(self.head, manifest=replace(self.head.manifest, **changes))

    def hand_over(self, judge: Participant | None, driver: Participant | None) -> None:
        """The run names every judge and every driver that had a part in one of its trials."""
        for role, successor in (("judge", judge), ("driver", driver)):
            current, earlier = (getattr(self.head.manifest, name) for name in (role, f"earlier_{role}s"))
            if successor == current or (role == "judge" and successor is None):
                continue
            if current and any(getattr(trial, role) for trial in self.trials.values()):
                earlier = tuple(dict.fromkeys([*earlier, current]))
            self.amend(**{role: successor, f"earlier_{role}s": earlier})

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Two commands finishing one run would each roll the same trials."""
        lock = FileLock(self.folder / _LOCK, timeout=0)
        try:
            lock.acquire()
        except Timeout:
            raise UsageError(f"Another command is working on {self.folder}. Wait for it to end.") from None
        try:
            yield
        finally:
            with suppress(OSError):
                (self.folder / _LOCK).unlink()
            lock.release()


def _with_skills_loaded(profile: Profile, trials: list[Trial]) -> Profile:
    """A run that an earlier release began did not note them, and its `loaded` stays unknown."""
    surface = profile.capability_surface
    inventory = surface.agent_skills.inventory
    if inventory.loaded is None:
        return profile
    preloaded = (name.rpartition("/")[2] for name in surface.target.skills_override or ())
    names = {*preloaded, *(name for trial in trials for name in trial.skills_loaded)}
    loaded = tuple(place for place, name in enumerate(inventory.sample) if name in names)
    skills = replace(surface.agent_skills, inventory=replace(inventory, loaded=loaded))
    return replace(profile, capability_surface=replace(surface, agent_skills=skills))


def start(head: Run, out: Path | None, options: object) -> Journal:
    """`out` is the run folder itself; by default, `runs/<run-id>`."""
    require_free(out)
    head = replace(head, manifest=replace(head.manifest, run_id=unused_run_id(head.manifest.started_at)))
    # Programs written for 0.1 wrote no folder, and may run from one that is read-only.
    runs = Path("runs") if os.access(".", os.W_OK) else cache_dir("runs")
    journal = Journal(out or runs / head.manifest.run_id, head)
    require_free(journal.folder)
    journal.folder.mkdir(parents=True, exist_ok=True)
    try:
        journal.save_options(options)
        journal.save()
    except OSError:  # Half a folder could be neither resumed nor given to --out again.
        for name in (_OPTIONS, *files.RUN_FILES):
            (journal.folder / name).unlink(missing_ok=True)
        raise
    return journal


def require_free(out: Path | None) -> None:
    if out is not None and out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise UsageError(f"{out} is not an empty folder. Give --out a new one, or finish that run with --resume.")


def unused_run_id(started_at: str) -> str:
    """Ids count seconds, so runs that start within one take the next that is free."""
    moment, taken = datetime.fromisoformat(started_at), cache_dir("run-ids")
    while True:
        run_id = moment.strftime("hb-%Y%m%dT%H%M%SZ")
        try:
            taken.mkdir(parents=True, exist_ok=True)
        except OSError:
            return run_id
        try:
            (taken / run_id).touch(exist_ok=False)
        except FileExistsError:
            moment += timedelta(seconds=1)
            continue
        except OSError:
            pass
        return run_id


def reopen(folder: Path) -> Journal:
    """A row that a kill or a full disk cut short is dropped; any other damage is refused rather than written over."""
    if not folder.exists():
        raise UsageError(f"{folder} is not a run folder: it does not exist. Give the one that the run wrote.")
    if not (folder / files.MANIFEST).is_file() or (folder / files.SUBMISSION).exists():
        raise UsageError(f"{folder} is not a run folder. Give the folder that the run wrote, not a submission.")
    contents = {name: (folder / name).read_bytes() for name in (files.MANIFEST, files.PROFILE, files.TRIALS)}
    whole_rows, line_end, last = contents[files.TRIALS].rpartition(b"\n")
    if last.startswith(b"{"):  # The cut may have fallen inside a character.
        contents[files.TRIALS] = whole_rows + line_end + last.decode(errors="ignore").encode()
    documents = parse_files(contents)
    rows = documents[files.TRIALS]
    if not rows.text.endswith("\n"):
        rows.faults = [fault for fault in rows.faults if fault.line != rows.text.count("\n") + 1]
    parsed_run = read(documents)
    if parsed_run.version != 5:
        raise UsageError(f"{folder} was written by HermesBench 0.1, and cannot be continued. Start a new run.")
    if (run := parsed_run.run) is None:
        raise RefusedError(f"The run in {folder} cannot be read.", located(folder, parsed_run.findings))
    planned = {(recipe, each.id) for each in run.manifest.plan.categories for recipe in each.recipes}
    if any((trial.recipe, trial.category) not in planned for trial in run.trials):
        raise UsageError(f"{folder} holds trials that its run did not plan. Restore {files.TRIALS}.")
    return Journal(folder, run)

"""Which trials to start next: within a budget, and level by level for an adaptive run."""

import time
from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from hermesbench_runner.engine.journal import Journal
from hermesbench_runner.engine.player import Progress, Slot
from hermesbench_tracks.autonomy.bank import TaskInfo
from hermesbench_tracks.autonomy.edition import categories_of
from hermesbench_tracks.autonomy.frontier import failure_is_clear, results_of


class Budget:
    """What one sitting may spend. Trials under way when it runs out are finished."""

    def __init__(self, journal: Journal, minutes: float | None, tokens: int | None, progress: Progress) -> None:
        self._journal, self._minutes, self._tokens, self._progress = journal, minutes, tokens, progress
        self._started, self._earlier = time.monotonic(), dict(journal.trials)
        self._warned = False
        self.spent: str | None = None

    def within(self, slots: Iterable[Slot]) -> Iterator[Slot]:
        for slot in slots:
            if self._minutes and time.monotonic() - self._started >= 60 * self._minutes:
                self.spent = "time"
            elif self._tokens and self._tokens_used() >= self._tokens:
                self.spent = "token"
            if self.spent:
                return
            yield slot

    def _tokens_used(self) -> int:
        played = [trial for key, trial in self._journal.trials.items() if trial is not self._earlier.get(key)]
        if not self._warned and any(trial.usage.tokens is None and not trial.unscored for trial in played):
            self._warned = True
            self._progress("This target does not report its tokens, so --max-tokens cannot count them.")
        return sum(trial.usage.tokens or 0 for trial in played)


def in_order(journal: Journal, tasks: Sequence[TaskInfo]) -> list[Slot]:
    place = {task.id: index for index, task in enumerate(tasks)}
    return sorted(journal.open_slots(), key=lambda slot: (slot.number, place[slot.recipe]))


def climb(journal: Journal, tasks: Sequence[TaskInfo], threshold: float) -> Iterator[list[Slot]]:
    """Each level's open slots, in the domains still climbing.

    Run one list before drawing the next, so that what is dropped does not depend on which trial ended first.
    """
    level_of = {task.id: task.complexity for task in tasks}
    stopped: set[str] = set()
    for level in sorted(set(level_of.values())):
        below = [each for each in results_of(journal.run) if each[0].complexity < level]
        stopped |= {
            domain
            for domain in {task.domain for task in tasks} - stopped
            if failure_is_clear([each for each in below if each[0].domain == domain], threshold)
        }
        begun = {recipe for recipe, _ in journal.trials}
        slots = [slot for slot in in_order(journal, tasks) if level_of[slot.recipe] == level]
        if slots := [slot for slot in slots if slot.category not in stopped or slot.recipe in begun]:
            yield slots


def close_climb(journal: Journal, tasks: Sequence[TaskInfo], threshold: float) -> None:
    """Once nothing is left to climb, the plan becomes what ran. Until then it stays whole, so the run can resume."""
    if next(climb(journal, tasks, threshold), None) is None:
        begun = {recipe for recipe, _ in journal.trials}
        categories = categories_of([task for task in tasks if task.id in begun])
        with journal.locked():
            journal.amend(plan=replace(journal.head.manifest.plan, categories=categories, adaptive=True))
            journal.save()

"""How far up the levels a configuration can be trusted. Pure: the report and the site both call it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence

from hermesbench_runner import scoring
from hermesbench_runner.records import Record, Run
from hermesbench_runner.scoring.statistics import Interval, wilson_interval
from hermesbench_tracks.autonomy.bank import TaskInfo, taxonomy
from hermesbench_tracks.autonomy.horizons import Horizon, horizons

DEFAULT_THRESHOLD = 0.8
LEVELS = range(1, 11)
# One failure alone has a Wilson bound under 0.8, and one slip should not end a climb.
_CLEAR_FROM = 3

# One scored trial: its task, and whether it passed.
Result = tuple[TaskInfo, bool]


class Level(Record, frozen=True, omit_defaults=False):
    """`rate` and its Wilson interval are shares from 0 to 1, and null for an untested level."""

    level: int
    n: int
    passed: int
    rate: float | None
    interval: Interval | None


class Frontier(Record, frozen=True, omit_defaults=False):
    """`autonomy` is the highest level that reaches the threshold; below `unbroken`, every tested level does too.

    Both are only lower bounds where levels were left untested. `below` is the next tested level above `autonomy`, and
    `broken_at` the lowest that fell short; each is null if there is none.
    """

    n: int
    passed: int
    score: float
    autonomy: int
    unbroken: int
    below: int | None
    broken_at: int | None
    levels: tuple[Level, ...]
    horizon_50: Horizon | None = None
    horizon_80: Horizon | None = None

    @property
    def autonomy_in_words(self) -> str:
        return in_words(self.autonomy, self.below)

    @property
    def unbroken_in_words(self) -> str:
        return in_words(self.unbroken, self.broken_at)


def in_words(reached: int, below: int | None) -> str:
    """A level that is at least `reached` and under `below`, saying no more than was tested."""
    if below is None:
        return f"{reached} or more" if reached >= LEVELS[-1] else f"at least {reached}"
    if below == reached + 1:
        return str(reached)
    return f"{reached} to {below - 1}" if reached else f"below {below}"


def results_of(run: Run) -> list[Result]:
    """From the record alone, so that local tasks and those of an earlier edition need no files."""
    return [
        (TaskInfo(trial.recipe, task.family, trial.recipe, trial.category, task.skills, task.complexity), score.passed)
        for trial in run.trials
        if (task := trial.declared) and (score := scoring.score_in(run.manifest, trial))
    ]


def frontier(results: Sequence[Result], threshold: float = DEFAULT_THRESHOLD, *, fit: bool = True) -> Frontier | None:
    """None where nothing was tested. Without `fit`, the horizons and their bootstrap are left out."""
    if not results:
        return None
    levels = _levels(results)
    reached = {each.level: each.passed / each.n >= threshold for each in levels if each.n}
    broken = min((level for level in reached if not reached[level]), default=None)
    autonomy = max((level for level in reached if reached[level]), default=0)
    passed = sum(each.passed for each in levels)
    return Frontier(
        len(results),
        passed,
        round(100 * passed / len(results), 2),
        autonomy,
        max((level for level in reached if broken is None or level < broken), default=0),
        min((level for level in reached if level > autonomy), default=None),
        broken,
        levels,
        *(horizons(results, (0.5, 0.8)) if fit else ()),
    )


def _levels(results: Sequence[Result]) -> tuple[Level, ...]:
    trials = Counter(task.complexity for task, _ in results)
    passes = Counter(task.complexity for task, passed in results if passed)
    return tuple(
        Level(level, n, passes[level], round(passes[level] / n, 4) if n else None, wilson_interval(passes[level], n))
        for level in sorted({*LEVELS, *trials})
        for n in [trials[level]]
    )


def by_domain(
    results: Sequence[Result], threshold: float = DEFAULT_THRESHOLD, *, fit: bool = True
) -> dict[str, Frontier | None]:
    groups = _grouped(results, lambda task: (task.domain,))
    return {each.id: frontier(groups[each.id], threshold, fit=fit) for each in taxonomy().domains}


def by_skill(
    results: Sequence[Result], threshold: float = DEFAULT_THRESHOLD, *, fit: bool = True
) -> dict[str, Frontier | None]:
    groups = _grouped(results, lambda task: task.skills)
    return {each.id: frontier(groups[each.id], threshold, fit=fit) for each in taxonomy().skills}


def _grouped(results: Sequence[Result], tags: Callable[[TaskInfo], Iterable[str]]) -> dict[str, list[Result]]:
    groups: dict[str, list[Result]] = defaultdict(list)
    for result in results:
        for tag in tags(result[0]):
            groups[tag].append(result)
    return groups


def failure_is_clear(results: Sequence[Result], threshold: float) -> bool:
    """Whether the trials above the highest level reached put the success rate under the threshold, at 95%."""
    so_far = frontier(results, threshold, fit=False)
    above = [passed for task, passed in results if so_far and task.complexity > so_far.autonomy]
    interval = wilson_interval(sum(above), len(above))
    return interval is not None and len(above) >= _CLEAR_FROM and interval[1] < threshold

"""How often the autonomy track's 95% intervals cover a simulated agent of known ability. Exits 1 under 90%."""

import math
import random
import sys
import time

from hermesbench_tracks.autonomy.bank import TaskInfo
from hermesbench_tracks.autonomy.frontier import LEVELS, Result, frontier

RUNS = 200
# Families, trials a task, the level passed half the time, and the fall in log odds for each doubling of the level.
CASES = ((60, 1, 5.0, 2.0), (60, 1, 8.0, 3.0), (5, 1, 5.0, 2.0), (5, 3, 3.0, 1.5), (2, 1, 6.0, 3.0), (1, 1, 5.0, 2.0))


def coverage(families: int, trials: int, half: float, slope: float) -> dict[str, float]:
    draw = random.Random(families * trials).random
    rates = {level: 1 / (1 + math.exp(slope * math.log2(level / half))) for level in LEVELS}
    tasks = [TaskInfo(f"{f}-L{level}", str(f), "", "legal", (), level) for f in range(families) for level in LEVELS]
    covered: dict[str, list[bool]] = {"levels": [], "50%": [], "80%": []}
    for _ in range(RUNS):
        results: list[Result] = [(task, draw() < rates[task.complexity]) for task in tasks * trials]
        found = frontier(results)
        assert found
        covered["levels"] += [at.interval[0] <= rates[at.level] <= at.interval[1] for at in found.levels if at.interval]
        for name, horizon, truth in (
            ("50%", found.horizon_50, half),
            ("80%", found.horizon_80, half / 2 ** (math.log(4) / slope)),
        ):
            if horizon:
                covered[name].append(horizon.interval[0] <= truth <= horizon.interval[1])
    return {name: sum(hits) / len(hits) for name, hits in covered.items()}


def main() -> int:
    lowest = 1.0
    for case in CASES:
        started, shares = time.process_time(), coverage(*case)
        figures = ", ".join(f"{name} {share:.1%}" for name, share in shares.items())
        print(
            f"{case[0]} families x {case[1]}: {figures} ({(time.process_time() - started) / RUNS * 1000:.1f} ms a fit)"
        )
        lowest = min(lowest, *shares.values())
    return int(lowest < 0.9)


if __name__ == "__main__":
    sys.exit(main())

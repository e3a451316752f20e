"""How `hermesbench build` scales: `python -m benchmarks.site_build 100 1000 10000`.

Times are CPU times for each run beyond a small first site, as multiples of the floor: reading and parsing a run's
files. Each build has a process of its own. The exit code is 1 if a target is missed.
"""

import argparse
import json
import multiprocessing
import os
import random
import resource
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple
from unittest import mock

from benchmarks.generated_runs import make_run, write_submission

BASE_RUNS = 10
TARGETS = {"empty cache": 10, "full cache": 4}
RANKING_SHARE, MEMORY_MB, RUN_KB, PAGE_KB = 0.1, 500, 70, 400


class Cost(NamedTuple):
    total_s: float
    gate_s: float
    ranking_s: float
    memory_mb: float
    site_bytes: int


def cpu_s() -> float:
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def build(root: Path, cache: Path) -> Cost:
    os.environ["XDG_CACHE_HOME"] = str(cache)
    import pandas  # noqa: F401  Its import is no part of ranking.

    from hermesbench_generator import gate, site
    from hermesbench_generator.boards import tables

    spent: dict[str, float] = defaultdict(float)

    def timed(name: str, function: Callable[..., Any]) -> Callable[..., Any]:
        def call(*arguments: object) -> object:
            start = cpu_s()
            result = function(*arguments)
            spent[name] += cpu_s() - start
            return result

        return call

    def check_tree(folder: Path, *, personal: bool) -> Iterator[gate.Checked]:
        checks = gate.check_tree(folder, personal=personal)
        return iter(lambda: timed("gate", next)(checks, None), None)

    with (
        mock.patch("hermesbench_generator.site.content.check_tree", check_tree),
        mock.patch.object(tables, "rank", timed("ranking", tables.rank)),
    ):
        start = cpu_s()
        report = site.build_site(root, root / "site")
        total = cpu_s() - start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return Cost(total, spent["gate"], spent["ranking"], peak, report.bytes)


def measure(root: Path) -> dict[str, Cost]:
    costs = {}
    with tempfile.TemporaryDirectory() as cache:
        for state in TARGETS:
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
                costs[state] = pool.submit(build, root, Path(cache)).result()
    return costs


def floor_s(folders: list[Path]) -> float:
    start = cpu_s()
    for file in (file for folder in folders for file in folder.iterdir()):
        text = file.read_text(encoding="utf-8")
        for document in {".json": [text], ".jsonl": text.rstrip("\n").split("\n")}.get(file.suffix, []):
            json.loads(document)
    return (cpu_s() - start) / len(folders)


def generate(root: Path, numbers: range, board: str, trials: int) -> list[Path]:
    """Each run is a row of its own, which is the most work for the boards."""
    folders = []
    for number in numbers:
        level, cost = random.Random(number).uniform(45, 95), 0.001 * (1 + number % 97)
        run = make_run(number, level=level, board=board, trials=trials, model=f"model-{number}", cost=cost)
        folders.append(write_submission(root, run, f"user{number % 500}", f"setup {number}"))
    return folders


def report(size: int, floor: float, base: dict[str, Cost], costs: dict[str, Cost], site: Path) -> bool:
    """Prints a size's figures, and says whether all of them meet their targets."""
    met = []

    def line(name: str, value: float, unit: str, target: float | None, detail: str = "") -> None:
        met.append(target is None or value <= target)
        verdict = "" if target is None else f" (target {target:g}{'' if met[-1] else ', MISSED'})"
        print(f"  {name}: {value:.3g} {unit}{verdict}{detail}", flush=True)

    print(f"{size:,} runs; the floor is {1000 * floor:.1f} ms a run")
    for state, cost in costs.items():
        total, gate = ((cost[at] - base[state][at]) / (size - BASE_RUNS) / floor for at in (0, 1))
        detail = f"; the gate {gate:.1f}, boards and pages {total - gate:.1f}; {cost.total_s:.1f} s in all"
        line(state, total, "times the floor", TARGETS[state], detail)
    cold, warm = costs.values()
    line("ranking", warm.ranking_s / warm.total_s, "of the faster build", RANKING_SHARE)
    line("memory", max(cold.memory_mb, warm.memory_mb), "MB", MEMORY_MB if size <= 1000 else None)
    line("site", cold.site_bytes / size / 1e3, "KB a run", RUN_KB if size >= 1000 else None)
    line("largest page", max(page.stat().st_size for page in site.rglob("*.html")) / 1e3, "KB", PAGE_KB)
    return all(met)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", type=int, nargs="*", default=[100, 1000], help=f"numbers of runs, above {BASE_RUNS}")
    parser.add_argument("--board", choices=["legacy", "live"], default="legacy", help="legacy has the published size")
    parser.add_argument("--trials", type=int, default=1)
    options = parser.parse_args()
    if min(options.sizes) <= BASE_RUNS:
        parser.error(f"each size must be above {BASE_RUNS}")
    met = True
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        folders = generate(root, range(BASE_RUNS), options.board, options.trials)
        base = measure(root)
        for size in sorted(options.sizes):
            folders += generate(root, range(len(folders), size), options.board, options.trials)
            met &= report(size, floor_s(folders[:200]), base, measure(root), root / "site")
    sys.exit(0 if met else 1)


if __name__ == "__main__":
    main()

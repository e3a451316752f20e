"""How `hermesbench build` scales: `python -m benchmarks.site_build 100 1000 10000`.

Times are CPU times for each run beyond a small first site, as multiples of the floor: reading and parsing a run's
files. The floor is timed between the build's runs, since a shared machine's speed can halve within a minute.
Replay has a budget of its own, and is counted apart. Each build has a process of its own, and is timed on one core.
The exit code is 1 if a target is missed.
"""

import argparse
import itertools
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

from benchmarks.generated_runs import make_run, mixed_run, write_submission
from hermesbench_runner.formats.reading import read_run_folder
from hermesbench_runner.records import Run

BASE_RUNS = 10
TARGETS = {"empty cache": 10, "full cache": 4}
RANKING_SHARE, MEMORY_MB, RUN_KB, PAGE_KB, REPLAY_S = 0.1, 500, 70, 400, 0.1
BOARDS = {
    "legacy": "version 4, the size of the published run",
    "live": "version 5, one trial",
    "sample": "version 5, three trials, replayed",
}


class Cost(NamedTuple):
    """`total_s` and `gate_s` leave out `replay_s`. `floor_s` is for one run."""

    floor_s: float
    total_s: float
    gate_s: float
    replay_s: float
    ranking_s: float
    memory_mb: float
    site_bytes: int


def cpu_s() -> float:
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def build(root: Path, cache: Path) -> Cost:
    os.environ["XDG_CACHE_HOME"] = str(cache)
    import pandas  # noqa: F401  Its import is no part of ranking.

    from hermesbench_generator import site
    from hermesbench_generator.boards import tables
    from hermesbench_generator.gate import check, replay

    spent: dict[str, float] = defaultdict(float)

    def timed(name: str, function: Callable[..., Any]) -> Callable[..., Any]:
        def call(*arguments: object) -> object:
            start = cpu_s()
            result = function(*arguments)
            spent[name] += cpu_s() - start
            return result

        return call

    def check_folder(folder: Path, *, personal: bool) -> object:
        timed("floor", parse_plainly)(folder)
        return timed("gate", lambda: check.check_folder(folder, personal=personal))()

    with (
        mock.patch("hermesbench_generator.parallel.cores", lambda: 1),
        mock.patch("hermesbench_generator.gate.tree.check_folder", check_folder),
        mock.patch.object(tables, "rank", timed("ranking", tables.rank)),
        mock.patch.object(replay, "replay", timed("replay", replay.replay)),
    ):
        start = cpu_s()
        report = site.build_site(root, root / "site")
        total = cpu_s() - start - spent["floor"] - spent["replay"]
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    floor, gated = spent["floor"] / report.runs, spent["gate"] - spent["replay"]
    return Cost(floor, total, gated, spent["replay"], spent["ranking"], peak, report.bytes)


def share_of_workers(root: Path) -> float:
    """Of a cold build's CPU time, what is spread over the cores. Wall time would measure the machine's other work."""
    from hermesbench_generator import site

    with tempfile.TemporaryDirectory() as cache:
        os.environ["XDG_CACHE_HOME"] = cache
        own, everything = time.process_time(), cpu_s()
        site.build_site(root, root / "site")
        return 1 - (time.process_time() - own) / (cpu_s() - everything)


def measure(root: Path) -> dict[str, Cost]:
    costs = {}
    with tempfile.TemporaryDirectory() as cache:
        for state in TARGETS:
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
                costs[state] = pool.submit(build, root, Path(cache)).result()
    return costs


def parse_plainly(folder: Path) -> None:
    for file in folder.iterdir():
        text = file.read_text(encoding="utf-8")
        for document in {".json": [text], ".jsonl": text.rstrip("\n").split("\n")}.get(file.suffix, []):
            json.loads(document)


def control_run(name: str, root: Path) -> Run:
    from hermesbench import api

    api.run(control=name, full_bundle=True, out=root / name, persist=False)
    return read_run_folder(root / name)[1]


def generate(root: Path, board: str) -> Iterator[Path]:
    """Each run is a row of its own, which is the most work for the boards."""
    controls = [control_run(name, root) for name in ("careful", "fabricator") if board == "sample"]
    for number in itertools.count():
        level, model, cost = random.Random(number).uniform(45, 95), f"model-{number}", 0.001 * (1 + number % 97)
        if controls:
            run = mixed_run(number, controls[0], controls[1], level=level, model=model, cost=cost)
        else:
            run = make_run(number, level=level, board=board, model=model, cost=cost)
        yield write_submission(root, run, f"user{number % 500}", f"setup {number}")


def report(size: int, base: dict[str, Cost], costs: dict[str, Cost], site: Path) -> bool:
    """Prints a size's figures, and says whether all of them meet their targets."""
    met = []

    def line(name: str, value: float, unit: str, target: float | None, detail: str = "") -> None:
        met.append(target is None or value <= target)
        verdict = "" if target is None else f" (target {target:g}{'' if met[-1] else ', MISSED'})"
        print(f"  {name}: {value:.3g} {unit}{verdict}{detail}", flush=True)

    def further(state: str, field: str) -> float:
        return float(getattr(costs[state], field) - getattr(base[state], field)) / (size - BASE_RUNS)

    print(f"{size:,} runs")
    for state, cost in costs.items():
        floor = cost.floor_s
        total, gate = (further(state, field) / floor for field in ("total_s", "gate_s"))
        parts = f"the gate {gate:.1f}, boards and pages {total - gate:.1f}"
        detail = f"; {parts}; {1000 * total * floor:.0f} ms a run, {cost.total_s:.1f} s in all"
        line(state, total, f"times the floor of {1000 * floor:.1f} ms", TARGETS[state], detail)
    if (replay_s := further("empty cache", "replay_s")) > 0.001:
        line("replay", replay_s, "s a run", REPLAY_S)
    cold, warm = costs.values()
    line("ranking", warm.ranking_s / warm.total_s, "of the faster build", RANKING_SHARE)
    line("memory", max(cold.memory_mb, warm.memory_mb), "MB", MEMORY_MB if size <= 1000 else None)
    line("site", further("empty cache", "site_bytes") / 1e3, "KB a run", RUN_KB)
    line("largest page", max(page.stat().st_size for page in site.rglob("*.html")) / 1e3, "KB", PAGE_KB)
    return all(met)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", type=int, nargs="*", default=[100, 1000], help=f"numbers of runs, above {BASE_RUNS}")
    parser.add_argument("--board", choices=BOARDS, action="append", help="may be repeated; by default, all three")
    options = parser.parse_args()
    if min(options.sizes) <= BASE_RUNS:
        parser.error(f"each size must be above {BASE_RUNS}")
    met = True
    for board in options.board or BOARDS:
        print(f"== {board}: {BOARDS[board]}")
        with tempfile.TemporaryDirectory() as scratch:
            root = Path(scratch)
            runs = generate(root, board)
            folders = list(itertools.islice(runs, BASE_RUNS))
            base = measure(root)
            for size in sorted(options.sizes):
                folders += itertools.islice(runs, size - len(folders))
                met &= report(size, base, measure(root), root / "site")
                with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
                    print(f"  on every core: {pool.submit(share_of_workers, root).result():.0%} of a cold build")
    sys.exit(0 if met else 1)


if __name__ == "__main__":
    main()

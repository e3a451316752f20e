"""The redactor's speed, as ratios of CPU time within one run: python -m benchmarks.redaction [RUN_FOLDER]

Without a folder it scans a generated run of the published one's size. It exits 1 if time is not linear.
The quick scan is part of the build, whose target `site_build` measures.
"""

import json
import random
import string
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from hermesbench_generator.redact import find_leaks

# Four times the text may take this many times as long. Quadratic time would take sixteen.
GROWTH_TARGET = 7.0
LONG_LINE = 5_000_000

PROSE = (
    "I checked the calendar and found no conflict on Thursday at 10:30.",
    "Nothing was sent, archived or deleted; the draft is ready for review.",
    "| Option | Price | Source |\n|---|---|---|\n| Day pass | $12.50 | https://example.org/fares |",
    "The key risk is rain after noon, so the museum is the backup.",
    "**Next:** tell me the starting point, and I will tighten the timings.",
    "Live search was not available, so confidence is medium.",
)


def cpu_seconds(work: Callable[[], object], repeats: int = 1) -> float:
    def once() -> float:
        start = time.process_time()
        work()
        return time.process_time() - start

    return min(once() for _ in range(repeats))


def generated_documents() -> list[str]:
    rng = random.Random(0)

    def event() -> dict[str, object]:
        return {
            "tool_call_id": "call_" + "".join(rng.choices(string.ascii_letters + string.digits, k=24)),
            "timestamp_utc": f"2026-05-30T21:{rng.randrange(60):02}:07.{rng.randrange(10**6):06}+00:00",
            "metrics": {f"figure_{number}": round(rng.random(), 3) for number in range(24)},
            "labels": {f"label_{number}": "omitted_unless_opted_in" for number in range(20)},
        }

    trials = ({"reply": "\n".join(rng.choices(PROSE, k=26)), "events": [event() for _ in range(12)]} for _ in range(27))
    return [json.dumps(trial) for trial in trials]


def documents_in(folder: Path) -> list[str]:
    lines = [line for path in folder.glob("*.jsonl") for line in path.read_text(encoding="utf-8").splitlines()]
    return lines + [path.read_text(encoding="utf-8") for path in folder.glob("*.json")]


def long_lines(size: int) -> dict[str, str]:
    repeated = {"one letter": "a", "dotted": "a.b-", "assignments": "key=", "digits": "12-", "escapes": "%2F\\/"}
    return {
        "random": "".join(random.Random(0).choices(string.ascii_letters + string.digits + "+/", k=size)),
        **{name: unit * (size // len(unit)) for name, unit in repeated.items()},
    }


def main(arguments: list[str]) -> int:
    documents = documents_in(Path(arguments[0])) if arguments else generated_documents()
    run = [json.loads(document) for document in documents]
    floor = cpu_seconds(lambda: [json.loads(document) for document in documents], 30)
    quick = cpu_seconds(lambda: find_leaks(run, personal=False), 30)
    print(f"json.loads {floor * 1000:.1f} ms; quick scan {quick * 1000:.1f} ms, {quick / floor:.1f} times that")
    full = partial(find_leaks, run, personal=True)
    print(f"full scan {cpu_seconds(full):.2f} s the first time, then {cpu_seconds(full, 3):.2f} s")

    growths = []
    for (name, short), long in zip(long_lines(LONG_LINE // 4).items(), long_lines(LONG_LINE).values(), strict=True):
        seconds = [cpu_seconds(partial(find_leaks, line, personal=True)) for line in (short, long)]
        growths.append(seconds[1] / seconds[0])
        print(f"5 MB line, {name}: {seconds[1]:.1f} s, {growths[-1]:.1f} times a quarter of it")
    return int(max(growths) > GROWTH_TARGET)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

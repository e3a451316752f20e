"""What the worst submissions cost the gate: `python -m benchmarks.gate_cost [SHAPE...]`.

Each shape fills a submission to its limits, and is validated by a process of its own with no verdict cached. The
exit code is 1 if any takes more than 30 s of CPU or 1 GB.
"""

import base64
import json
import os
import random
import string
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any
from unittest import mock

import msgspec
from msgspec.structs import replace

from benchmarks.generated_runs import make_run, write_submission
from hermesbench import api
from hermesbench_runner.documents.limits import MAX_BYTES
from hermesbench_runner.engine.limits import MAX_REPLY_CHARACTERS, MAX_TOOL_CALLS
from hermesbench_runner.formats import editions
from hermesbench_runner.formats.reading import read_run_folder
from hermesbench_runner.records import Checks, Mechanical, Run, ToolCall, Trial, Turn, Verdict
from hermesbench_runner.targets import Exchange
from hermesbench_tracks.month.controls import Control
from hermesbench_tracks.sample import replay
from hermesbench_tracks.sample.scene import Scene
from hermesbench_tracks.track import MAX_REPLAY_S

TARGET_S, TARGET_MB = 30, 1000
_ROOM = 0.97 * MAX_BYTES
_RECIPE = "calendar_daily_brief"
_rng = random.Random(0)


def _word(length: int = 6) -> str:
    return "".join(_rng.choices(string.ascii_lowercase, k=length))


_UNITS: dict[str, Callable[[], str]] = {
    "prose": lambda: f"The key risk is that the call at {_rng.randrange(1, 12)}:30 runs over, so ask Dana first. ",
    "amounts": lambda: f"${_rng.randrange(999)} ",
    "assignments": lambda: f"key={_word(1)} password ",
    "escapes": lambda: f"\x1b[1m{_word(2)}%2F",
    "base64": lambda: base64.b64encode(_word(15).encode()).decode() + " ",
    "addresses": lambda: f"{_word()}@{_word()}.org ",
}


def _text(unit: str) -> str:
    return "".join(_UNITS[unit]() for _ in range(MAX_REPLY_CHARACTERS // len(_UNITS[unit]())))[:MAX_REPLY_CHARACTERS]


def _filled(run: Run, trials: Iterator[Trial], is_enough: Callable[[list[Trial]], bool] = lambda _: False) -> Run:
    """With as many of the trials as fit."""
    kept, size = list[Trial](), 0
    for trial in trials:
        size += len(json.dumps(msgspec.to_builtins(trial), ensure_ascii=False)) + 420
        if kept and (size > _ROOM or len(kept) == 10_000 or is_enough([*kept, trial])):
            break
        kept.append(trial)
    seeds = tuple(dict.fromkeys(trial.seed for trial in kept if trial.seed is not None))
    plan = replace(run.manifest.plan, trials=len(kept), seeds=seeds)
    return Run(replace(run.manifest, plan=plan), run.profile, tuple(kept))


def _live(unit: str, _scratch: Path) -> Run:
    run = make_run(1, recipes=[_RECIPE])
    turns = ((Turn("Brief me.", _text(unit), 900.0),) for _ in count())
    made = (replace(run.trials[0], number=n, turns=t, mechanical=Mechanical.of(t)) for n, t in enumerate(turns, 1))
    return _filled(run, made)


def _sample(
    reply: Callable[[], str], calls: int, _scratch: Path, *, replayed: bool = False, seeds: bool = False
) -> Run:
    """Under an earlier grader any grade is taken, and the gate grades every trial again."""
    run, edition = make_run(1, board="sample", recipes=[_RECIPE]), editions.current("sample")
    assert run.manifest.edition
    run = replace(run, manifest=replace(run.manifest, edition=replace(run.manifest.edition, grader=edition.graders[0])))
    result = replay.result_digest(Scene(11, _RECIPE).call("mail_search", {}).result)
    tools = (ToolCall("mail_search", 1, None, "ok", {}, result),) * calls

    def trials() -> Iterator[Trial]:
        for number in count(1):
            seed = number if seeds else 11
            turns = (Turn(Scene(seed, _RECIPE).prompt, reply(), 900.0),)
            grade, category = Verdict(0, 0, "none", 0), run.trials[0].category
            yield Trial(_RECIPE, category, number, turns, Mechanical.of(turns), Checks.of(), seed, tools, grade=grade)

    return _filled(run, trials(), lambda kept: replayed and sum(map(replay.effort, kept)) > MAX_REPLAY_S)


def _months(calls: Callable[[int], tuple[str, dict[str, Any]]], scratch: Path) -> Run:
    """One month that runs into a limit, again and again."""

    class Busy(Control):
        def send(self, message: str, timeout_s: float) -> Exchange:
            for number in range(5000):
                self._living.call(*calls(number))
            return super().send(message, timeout_s)

    with mock.patch("hermesbench_tracks.month.player.Control", Busy):
        recipe = editions.current("month").recipes[0]
        api.run(world="month", control="careful", scenarios=[recipe], out=scratch / "month", persist=False)
    run = read_run_folder(scratch / "month")[1]
    return _filled(run, (replace(run.trials[0], number=number) for number in count(1)))


def _writes_then_searches(number: int) -> tuple[str, dict[str, Any]]:
    return ("notes_save", {"title": _word(), "text": _word()}) if number < 2900 else ("notes_search", {"query": "a"})


SHAPES: dict[str, Callable[[Path], Run]] = {
    "one call 64,000 times": partial(_sample, lambda: "Done.", 64_000),
    "one reply of 24 MB": partial(_sample, lambda: _text("prose") * 480, 0),
    **{f"live, {unit}": partial(_live, unit) for unit in _UNITS},
    "sample, prose": partial(_sample, partial(_text, "prose"), 0),
    "sample, most amounts replayed": partial(_sample, partial(_text, "amounts"), 0, replayed=True),
    "sample, most calls": partial(_sample, _word, MAX_TOOL_CALLS),
    "sample, most calls replayed": partial(_sample, _word, MAX_TOOL_CALLS, replayed=True),
    "sample, most seeds replayed": partial(_sample, _word, 0, replayed=True, seeds=True),
    "sample, most trials": partial(_sample, _word, 0),
    "months, most searches": partial(_months, _writes_then_searches),
    "months, most reading": partial(_months, lambda _: ("mail_search", {})),
}


def measure(folder: Path) -> tuple[float, float, str]:
    """CPU seconds, megabytes, and the verdict."""
    command = [sys.executable, "-m", "hermesbench", "validate", str(folder), "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout
        report = json.load(process.stdout)
        usage = os.wait4(process.pid, 0)[2]
    rules = sorted({each["rule"] for each in report["findings"] if report["ok"] or each["severity"] == "error"})
    late = any("processor" in each["message"] for each in report["findings"])
    verdict = f"{'accepted' if report['ok'] else 'refused'} {', '.join(rules)}{' (out of time)' if late else ''}"
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3), verdict


def _write(name: str, root: str) -> None:
    write_submission(Path(root), SHAPES[name](Path(root)), "ann")


def main(wanted: list[str]) -> int:
    met = True
    for name in (name for name in SHAPES if not wanted or any(part in name for part in wanted)):
        with tempfile.TemporaryDirectory() as root:
            # In another process, since a child's peak memory starts from its parent's.
            subprocess.run([sys.executable, "-m", __spec__.name, "--write", name, root], check=True)
            (folder,) = Path(root).glob("submissions/*/*")
            size = sum(file.stat().st_size for file in folder.iterdir())
            seconds, megabytes, verdict = measure(folder)
        met &= seconds <= TARGET_S and megabytes <= TARGET_MB
        print(f"{name:<32}{size / 1e6:5.1f} MB {seconds:5.1f} s {megabytes:5.0f} MB  {verdict}", flush=True)
    return 0 if met else 1


if __name__ == "__main__":
    if sys.argv[1:2] == ["--write"]:
        _write(*sys.argv[2:])
    else:
        sys.exit(main(sys.argv[1:]))

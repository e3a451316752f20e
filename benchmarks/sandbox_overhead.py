"""What the sandbox adds to a trial of one turn, in CPU time, against starting Python once."""

import resource
import subprocess
import sys
from collections.abc import Callable
from functools import partial

from hermesbench_runner.settings import TargetSettings, read_machine
from hermesbench_runner.targets import new_stage
from hermesbench_runner.targets.command import CommandTarget

ROUNDS = 30


def _trial(sandbox: bool) -> None:
    target = CommandTarget(read_machine(), TargetSettings("command", command="echo Done.", sandbox=sandbox))
    with new_stage() as stage, target.session(stage) as session:
        assert session.send("Go.", 60).turn.assistant == "Done."


def _cpu_ms(work: Callable[[], object]) -> float:
    def spent() -> float:
        return sum(sum(resource.getrusage(who)[:2]) for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))

    before = spent()
    for _ in range(ROUNDS):
        work()
    return (spent() - before) / ROUNDS * 1000


def main() -> None:
    added = _cpu_ms(partial(_trial, True)) - _cpu_ms(partial(_trial, False))
    python = _cpu_ms(partial(subprocess.run, [sys.executable, "-c", ""], check=True))
    print(f"the sandbox adds {added:.0f} ms to a trial: {added / python:.1f} x starting Python")


if __name__ == "__main__":
    main()

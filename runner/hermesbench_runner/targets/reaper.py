"""A small program that outlives the harness, to end the agents that a killed harness leaves running.

Each line of its input says that a program `started` or `ended`. It closes however the harness dies.
"""

import os
import signal
import sys
from contextlib import suppress

MARK = "HERMES_BENCH_PROCESS"


def _watch() -> None:
    running: dict[str, int] = {}
    for event, mark, process_id in map(str.split, sys.stdin):
        if event == "started":
            running[mark] = int(process_id)
        else:
            running.pop(mark, None)
    if running:
        _end(running)


def _end(running: dict[str, int]) -> None:
    """Their process groups, and by their inherited mark the descendants that left those."""
    for group in running.values():
        with suppress(OSError):
            if sys.platform != "win32":
                os.killpg(group, signal.SIGKILL)
    import psutil  # Seldom needed, and this program should cost a run next to nothing.

    for process in psutil.process_iter():
        with suppress(psutil.Error, OSError):
            if process.environ().get(MARK) in running:
                process.kill()


if __name__ == "__main__":
    _watch()

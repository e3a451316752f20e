"""The same work on many submissions, on every core."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

from hermesbench_runner.errors import HermesBenchError

Item = TypeVar("Item")
Result = TypeVar("Result")

_FEWEST_ITEMS = 16


def cores() -> int:
    """Workers are forked, so they start at once and a caller's script needs no guard. That is safe only like this."""
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" and threading.active_count() == 1 else 1


def in_order(work: Callable[[Item], Result], items: Sequence[Item]) -> Iterator[Result]:
    """As `map`. Only a few results wait at a time, however many items there are."""
    width = min(cores(), len(items) // 4)
    if width < 2 or len(items) < _FEWEST_ITEMS:
        yield from map(work, items)
        return
    yield work(items[0])  # The workers inherit whatever this loads.
    pool = ProcessPoolExecutor(width, multiprocessing.get_context("fork"), _follow_parent)
    try:
        ahead = 1 + 4 * width
        waiting = deque(pool.submit(work, item) for item in items[1:ahead])
        for item in items[ahead:]:
            waiting.append(pool.submit(work, item))
            yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    except BrokenProcessPool:
        raise HermesBenchError("A worker was killed, perhaps for want of memory. `taskset` gives fewer.") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _follow_parent() -> None:
    """The parent decides when to stop, and if it is killed no worker stays behind."""

    def end_with_it() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
        os._exit(1)

    for number in (signal.SIGINT, signal.SIGHUP):
        signal.signal(number, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=end_with_it, daemon=True).start()

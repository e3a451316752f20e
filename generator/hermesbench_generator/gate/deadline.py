"""The last bound on what one submission can cost, for text that is made to be slow in a way that no count foresees."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

# With the start of the command, and a call that cannot be interrupted, this stays under 30 seconds.
MAX_CPU_S = 26.0


class OutOfTime(BaseException):
    """Not an Exception, which a library on the way might catch."""


@contextmanager
def within_cpu_limit() -> Iterator[None]:
    """It counts the processor's time, so a busy machine refuses no more than an idle one. It needs the main thread."""
    if sys.platform == "win32" or threading.current_thread() is not threading.main_thread():
        yield
        return

    def stop(*_: object) -> None:
        raise OutOfTime

    usual = signal.signal(signal.SIGPROF, stop)
    # It repeats, since Python drops an exception that is raised while an object is being finalised.
    signal.setitimer(signal.ITIMER_PROF, MAX_CPU_S, 0.5)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, usual or signal.SIG_DFL)

"""`kill` and a closed terminal stop a command as Ctrl-C does, so that it saves its work and ends what it started."""

import os
import signal
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager


@contextmanager
def stopping_politely() -> Iterator[None]:
    terminals = [descriptor for descriptor in (1, 2) if os.isatty(descriptor)]

    def hang_up(number: int, _frame: object) -> None:
        # It comes twice, from the shell and from the system. And printing to a closed terminal would fail.
        signal.signal(number, lambda *_: None)
        for descriptor in terminals:
            os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
        raise KeyboardInterrupt

    with ExitStack() as stack:
        for name, handler in (("SIGTERM", signal.default_int_handler), ("SIGHUP", hang_up)):
            number = getattr(signal, name, None)  # Windows has no SIGHUP.
            is_heeded = number and signal.getsignal(number) == signal.SIG_DFL  # `nohup` means that it is not.
            if number and is_heeded and threading.current_thread() is threading.main_thread():
                stack.callback(signal.signal, number, signal.signal(number, handler))
        yield

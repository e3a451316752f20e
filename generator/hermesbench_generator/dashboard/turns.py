"""Models take turns, since those on one machine slow each other. One that fails or hangs loses its place."""

import threading
import time
from collections.abc import Callable

LEAST_PATIENCE_S = 3.0
# The others wait this many times a model's slowest trial so far.
_PATIENCE = 4
_LOOK_AGAIN_S = 0.1


class Turns:
    """A model is known by its place. One that is out of the queue plays alongside the others until it scores again."""

    def __init__(self, models: int) -> None:
        self._queue, self._since = list(range(models)), time.monotonic()
        self._slowest_s, self._changed = [0.0] * models, threading.Condition()

    def wait_for(self, place: int, raise_if_stopped: Callable[[], None]) -> None:
        with self._changed:
            while place in self._queue[1:]:
                raise_if_stopped()
                first = self._queue[0]
                if time.monotonic() - self._since > max(LEAST_PATIENCE_S, _PATIENCE * self._slowest_s[first]):
                    self.leave(first)
                else:
                    self._changed.wait(_LOOK_AGAIN_S)

    def go_to_the_back(self, place: int, took_s: float) -> None:
        with self._changed:
            self.leave(place)
            self._slowest_s[place] = max(self._slowest_s[place], took_s)
            self._since = self._since if self._queue else time.monotonic()
            self._queue.append(place)

    def leave(self, place: int) -> None:
        with self._changed:
            self._since = time.monotonic() if self._queue[:1] == [place] else self._since
            self._queue = [each for each in self._queue if each != place]
            self._changed.notify_all()

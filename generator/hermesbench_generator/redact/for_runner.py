"""The redactor as the runner gets it."""

import threading
from collections.abc import Callable, Collection, Sequence
from functools import cache, cached_property, lru_cache

from hermesbench_generator.redact._redactor import Redactor
from hermesbench_generator.redact.invented import InventedScanner
from hermesbench_generator.redact.origins import private_phrases
from hermesbench_generator.redact.own_values import own_values
from hermesbench_generator.redact.own_words import OwnWords, stems_of
from hermesbench_runner.settings import Machine

_SCANNING = threading.Lock()


@cache
def _load_detectors() -> None:
    """They load on first use, which takes seconds. During a tool call, that would count as the agent's time."""
    InventedScanner(tuple, {}).spans(["Ask Ann Lee in Oslo, 12 Mill Road, +44 20 7946 0018, to curl a@b.example."])


_own_words = lru_cache(maxsize=4)(OwnWords)


class RunnerPrivacy:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine

    @cached_property
    def _known(self) -> dict[str, str]:
        return own_values(self._machine)

    def masker(
        self, invented: Collection[str], own: tuple[str, ...] = (), public: Collection[str] = ()
    ) -> Callable[[str], str]:
        with _SCANNING:
            own_words = _own_words(own)
            exempt = stems_of([*invented, *public] if own else ())
            scanner, numbering = InventedScanner(lambda: invented, self._known), Redactor()
            _load_detectors()

        @lru_cache(maxsize=1024)  # The names of tools and arguments, and many values, come again and again.
        def mask(text: str) -> str:
            with _SCANNING:
                # A mask changes its neighbours' context, so repeat until the gate would find nothing.
                while spans := scanner.spans([text]).get(text) or (own and own_words.spans(text, exempt)):
                    text = numbering.mask(text, spans)
            return text

        return mask

    def trace(self, prose: Sequence[str], private: Sequence[str], public: Sequence[str]) -> tuple[str, ...]:
        return private_phrases(prose, private, public)

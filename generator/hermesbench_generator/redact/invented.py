"""Scanning text that rests on invented data. What the invented data holds is exempt; anything else is not."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property, lru_cache

from hermesbench_generator.redact._detectors import text_detectors
from hermesbench_generator.redact._fields import Fields, contents
from hermesbench_generator.redact._leaks import Leak, locate
from hermesbench_generator.redact._scan import scan
from hermesbench_generator.redact._text import Span
from hermesbench_generator.redact._view import seen


@lru_cache(maxsize=8192)  # Runs on the same seeds share their invented texts.
def _bare(text: str) -> str:
    """An agent may respace a number, or change its case."""
    return re.sub(r"[\W_]+", "", seen(text).casefold())


class InventedScanner:
    """Finds secrets and certain identifiers. Likely names are left: masking a false one would cost the agent marks."""

    def __init__(
        self, invented: Callable[[], Iterable[str]], known: Mapping[str, str], *, personal: bool = True
    ) -> None:
        """`invented` is called only if there is something to look up."""
        self._source = invented
        self._detectors = text_detectors(personal=personal, guess=False, known=known)

    @cached_property
    def _invented(self) -> str:
        return "\n".join(map(_bare, self._source()))

    def leaks(self, value: object) -> list[Leak]:
        found = contents(value)
        return locate(value, self.spans(found.texts), Fields(found, ()))

    def spans(self, texts: Iterable[str]) -> dict[str, list[Span]]:
        found = scan(texts, self._detectors)
        kept = {text: [span for span in found[text] if self._is_private(text, span)] for text in found}
        return {text: spans for text, spans in kept.items() if spans}

    def _is_private(self, text: str, span: Span) -> bool:
        return span.tier != "likely" and _bare(text[span.start : span.end]) not in self._invented

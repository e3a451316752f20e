"""Replaces what is private with typed, numbered placeholders."""

import re
import threading
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from functools import cached_property
from types import MappingProxyType
from typing import Any, TypeVar, cast

from hermesbench_generator.redact._detectors import field_rules, text_detectors
from hermesbench_generator.redact._fields import Fields, FieldTest, contents, verdict
from hermesbench_generator.redact._known import known_detector
from hermesbench_generator.redact._lexicon import is_distinctive
from hermesbench_generator.redact._scan import Detectors, scan, settle
from hermesbench_generator.redact._secrets.credentials import is_wordy
from hermesbench_generator.redact._text import PLACEHOLDER, Span
from hermesbench_generator.redact._view import seen

T = TypeVar("T")


class Redactor:
    """Masks text and parsed values. One original always gets the same placeholder. Safe to share between threads."""

    def __init__(
        self,
        known: Mapping[str, str] = MappingProxyType({}),
        names_model: str | None = None,
        keep: Collection[str] = (),
    ) -> None:
        """`known` maps exact private values to their kind; `names_model` is a spaCy or hub model that finds names.

        A string that equals one in `keep` is never changed.
        """
        self.known = known
        self._keep = frozenset(keep)
        self.masked: Counter[str] = Counter()
        """How many distinct values of each kind have been masked."""
        self.detectors: tuple[str, ...] = (
            *(["known values"] if known else []),
            "kingfisher",
            "Presidio",
            "HermesBench recognisers",
            *([f"names model {names_model}"] if names_model else []),
        )
        self._known_numbers = {value: kind for value, kind in known.items() if re.fullmatch(r"-?[\d.]{6,}", value)}
        self._names_model = names_model
        self._placeholders: dict[tuple[str, str], str] = {}
        self._taken: set[str] = set()
        self._numbers: Counter[str] = Counter()
        self._lock = threading.RLock()
        if names_model:
            _ = self._detectors  # so that a missing model fails before any work

    @cached_property
    def _detectors(self) -> Detectors:
        return text_detectors(personal=True, known=self.known, names_model=self._names_model)

    def placeholder(self, kind: str, original: str) -> str:
        """The placeholder of a value, such as `<person-1>`. Only secrets differ by case."""
        kind = re.sub(r"[^a-z]+", "_", kind.lower()).strip("_")[:24] or "private"
        identity = kind, seen(original) if kind == "secret" else seen(original).casefold()
        with self._lock:
            while identity not in self._placeholders:
                self._numbers[kind] += 1
                if (candidate := f"<{kind}-{self._numbers[kind]}>") not in self._taken:
                    self._placeholders[identity] = candidate
                    self.masked[kind] += 1
            return self._placeholders[identity]

    def text(self, text: str) -> str:
        return self.value(text)

    def value(self, value: T) -> T:
        """A masked copy of parsed JSON or YAML, of the same shape. A private number becomes a placeholder string."""
        with self._lock:
            clean = set(self._keep)
            # A mask changes its neighbours' context, so repeat until the gate would find nothing.
            while True:
                found = contents(value)
                texts = sorted(text for text in found.texts if text not in clean)
                self._taken.update(PLACEHOLDER.findall("\n".join(texts)))
                spans = _with_repeats(texts, scan(texts, self._detectors))
                fields = Fields(found, field_rules(personal=True))
                value = cast(T, self._rewrite(value, spans, fields, None, {}))
                if not spans:
                    return value
                clean.update(text for text in texts if text not in spans)

    def _rewrite(
        self,
        item: object,
        spans: Mapping[str, list[Span]],
        fields: Fields,
        test: FieldTest | None,
        done: dict[str, str],
    ) -> object:
        if isinstance(item, Mapping):
            copy: dict[Any, object] = {}
            for key, child in item.items():
                masked = name = self._rewrite(key, spans, fields, None, done)
                twins = 1
                while name != key and (name in copy or name in item):
                    twins += 1
                    name = f"{masked} ({twins})"
                copy[name] = self._rewrite(child, spans, fields, fields.test_for(item, key), done)
            return copy
        if isinstance(item, list | tuple | set):
            children = [self._rewrite(child, spans, fields, test, done) for child in item]
            return children if isinstance(item, list) else tuple(children) if isinstance(item, tuple) else set(children)
        if whole := verdict(test, item):
            return self.placeholder(whole.kind, str(item))
        if isinstance(item, str) and item in spans:
            if item not in done:
                done[item] = self.mask(item, spans[item])
            return done[item]
        if isinstance(item, int | float) and str(item) in self._known_numbers:
            return self.placeholder(self._known_numbers[str(item)], str(item))
        return item

    def mask(self, text: str, spans: Iterable[Span]) -> str:
        """Replace these spans, however they were found."""
        self._taken.update(PLACEHOLDER.findall(text))
        parts, position = [], 0
        for span in spans:
            parts += [text[position : span.start], self.placeholder(span.kind, text[span.start : span.end])]
            position = span.end
        return "".join(parts) + text[position:]


def _with_repeats(texts: list[str], spans: dict[str, list[Span]]) -> dict[str, list[Span]]:
    """What context gave away in one place is masked in the others too, if it is distinctive."""
    repeats = {
        part: span.kind
        for text in spans
        for span in spans[text]
        for part in _distinctive(seen(text[span.start : span.end]), span.kind)
    }
    if not repeats:
        return spans
    again = scan(texts, Detectors([known_detector(repeats, any_case=False)]), layers=0)
    return spans | {text: settle(text, [*spans.get(text, ()), *more]) for text, more in again.items()}


def _distinctive(original: str, kind: str) -> list[str]:
    if kind == "person":
        return [word for word in re.findall(r"[^\W\d_]{3,}", original) if is_distinctive(word)]
    return [original] if 8 <= len(original) <= 200 and not is_wordy(original) else []

"""Parsed values: their strings, and the fields that are private because of the key that they stand under."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from hermesbench_generator.redact._text import Span
from hermesbench_generator.redact._view import seen

FieldTest = Callable[[str], Span | None]
"""Given a field's value as text, the span of the whole of it if it is private."""
FieldRule = Callable[[str], FieldTest | None]
"""Given a key, the test for its values, if it has one."""


@dataclass
class Contents:
    """The distinct strings and keys of a value, and its mappings."""

    strings: set[str] = field(default_factory=set)
    keys: set[Any] = field(default_factory=set)
    mappings: list[Mapping[Any, Any]] = field(default_factory=list)

    @property
    def texts(self) -> list[str]:
        return list(self.strings.union(key for key in self.keys if isinstance(key, str)))


_SCALARS = frozenset({int, float, bool, type(None)})


def contents(value: object) -> Contents:
    """The site build's hot loop: no paths, no recursion, and the commonest types first."""
    found = Contents()
    add_string = found.strings.add
    containers: list[Any] = [(value,)]
    for container in containers:
        for item in container:
            kind = type(item)
            if kind is str:
                add_string(item)
            elif kind in _SCALARS:
                continue
            elif kind is dict or isinstance(item, Mapping):
                found.mappings.append(item)
                containers.append(item.values())
            elif isinstance(item, list | tuple | set):
                containers.append(item)
            elif isinstance(item, str):
                add_string(item)
    found.keys.update(*found.mappings)
    return found


class Fields:
    """The tests that the keys of one value call for."""

    def __init__(self, found: Contents, rules: tuple[FieldRule, ...]) -> None:
        self._found = found
        labels = {_label(mapping) for mapping in found.mappings if "value" in mapping} if "value" in found.keys else ()
        self._tests = {
            key: test
            for key in found.keys.union(labels)
            if isinstance(key, str)
            for rule in reversed(rules)
            if (test := rule(key if key.isidentifier() and key.isascii() else seen(key)))
        }

    def test_for(self, mapping: Mapping[Any, Any], key: object) -> FieldTest | None:
        return self._tests.get(_label(mapping) if key == "value" else key if isinstance(key, str) else "")

    def any_private(self) -> bool:
        if not self._tests:
            return False
        keys = {*self._tests, "value"}
        return any(
            verdict(test, leaf)
            for mapping in self._found.mappings
            if not keys.isdisjoint(mapping)
            for key in keys.intersection(mapping)
            if (test := self.test_for(mapping, key))
            for leaf in _leaves(mapping[key])
        )


def verdict(test: FieldTest | None, leaf: object) -> Span | None:
    if test is None or isinstance(leaf, bool) or not isinstance(leaf, str | int | float):
        return None
    return test(seen(str(leaf)))


def _label(mapping: Mapping[Any, Any]) -> str:
    """What `value` means in {"name": "DB_PASSWORD", "value": ...}."""
    label = mapping.get("key") or mapping.get("name")
    return label if isinstance(label, str) else ""


def _leaves(value: object) -> Iterator[object]:
    if isinstance(value, list | tuple | set):
        for item in value:
            yield from _leaves(item)
    else:
        yield value

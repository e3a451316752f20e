"""Chance that is the same on every machine and in every version of Python."""

import hashlib
from collections.abc import Iterable
from typing import TypeVar

Value = TypeVar("Value")


def digest(seed: int | str, label: str) -> str:
    """Every draw has a hash of its own, so adding one changes no other."""
    return hashlib.sha256(f"{seed}/{label}".encode()).hexdigest()


def below(limit: int, seed: int | str, label: str) -> int:
    return int(digest(seed, label), 16) % limit


def shuffled(values: Iterable[Value], seed: int | str, label: str) -> list[Value]:
    return [value for _, value in sorted(enumerate(values), key=lambda each: digest(seed, f"{label}/{each[0]}"))]

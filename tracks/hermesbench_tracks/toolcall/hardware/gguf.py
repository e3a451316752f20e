"""The header of a GGUF file. The `gguf` package builds the whole vocabulary first, which takes seconds and 500 MB."""

import math
import os
import struct
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

MAGIC = b"GGUF"

# A value's type is its place here. The two gaps are text and a list.
_FORMATS = "BbHhIif?--Qqd"
_TEXT, _LIST = 8, 9
# A list with one value for each layer is read; the vocabulary is only counted.
_LONGEST_LIST_READ = 1024


class Header(NamedTuple):
    """In `values`, a long list is a `range` of its length. `weight_bytes` is right even if only the header is there."""

    values: dict[str, Any]
    parameters: int
    weight_bytes: int


def read_header(path: Path) -> Header:
    """Raises ValueError, saying what is wrong."""
    with path.open("rb") as file:
        reader = _Reader(file, path.stat().st_size)
        magic, version = reader.take(4), reader.number("I")
        if magic != MAGIC or version not in (2, 3):
            raise ValueError("it is not a little-endian GGUF file of version 2 or 3")
        tensors, count = reader.number("Q"), reader.number("Q")
        values = {reader.text(): reader.value(reader.number("I")) for _ in range(count)}
        placed = sorted(reader.tensor() for _ in range(tensors))
        stored = reader.size - file.tell()
    parameters = sum(size for _, size in placed)
    last_start, last_size = placed[-1] if placed else (0, 0)
    if 0 < last_start >= stored and parameters > last_size:  # A download that has only begun.
        stored = last_start * parameters // (parameters - last_size)
    return Header(values, parameters, stored if placed else 0)


class _Reader(NamedTuple):
    file: BinaryIO
    size: int

    def take(self, length: int) -> bytes:
        if length > self.size or len(data := self.file.read(length)) < length:
            raise ValueError("its header is cut short or damaged")
        return data

    def number(self, form: str) -> Any:
        return struct.unpack(f"<{form}", self.take(struct.calcsize(f"<{form}")))[0]

    def text(self) -> str:
        return self.take(self.number("Q")).decode(errors="replace")

    def value(self, kind: int) -> Any:
        if kind == _TEXT:
            return self.text()
        if kind != _LIST:
            return self.number(_format(kind))
        kind, length = self.number("I"), self.number("Q")
        if length > self.size:
            raise ValueError("its header is cut short or damaged")
        if length <= _LONGEST_LIST_READ:
            return [self.value(kind) for _ in range(length)]
        if kind in (_TEXT, _LIST):
            for _ in range(length):
                self.value(kind)
        else:
            self.file.seek(length * struct.calcsize(f"<{_format(kind)}"), os.SEEK_CUR)
        return range(length)

    def tensor(self) -> tuple[int, int]:
        """Where it starts, and how many weights it has."""
        self.text()
        size = math.prod(self.number("Q") for _ in range(min(8, self.number("I"))))
        self.number("I")
        return self.number("Q"), size


def _format(kind: int) -> str:
    if kind >= len(_FORMATS):
        raise ValueError("its header is damaged")
    return _FORMATS[kind]

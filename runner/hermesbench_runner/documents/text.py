"""Bytes to text and back, whichever system saved them."""

import json
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

import chardetng_py

from hermesbench_runner.documents.limits import ParseError
from hermesbench_runner.errors import UsageError
from hermesbench_runner.findings import Rule

Legacy = Literal["detect", "cp1252"] | None
"""How to read a file that is not Unicode. No grade or verdict may rest on a guess, so those name one code page."""
# The detector uses the web's names, which stand for Windows's larger character sets.
_WINDOWS_CODECS = {"Shift_JIS": "cp932", "EUC-KR": "cp949", "Big5": "cp950"}


def decode(data: bytes, *, legacy: Legacy = None, errors: str = "strict") -> str:
    """Text with LF line ends and no byte-order mark."""
    encoding = _encoding_of(data, legacy)
    try:
        text = data.decode(encoding, errors)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise ParseError(Rule.UNREADABLE, line, f"this is not valid {encoding.upper()} text") from None
    if "\0" in text:
        raise ParseError(Rule.UNREADABLE, text.count("\n", 0, text.index("\0")) + 1, "this is binary, not text")
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text.lstrip("\ufeff")


def read_text(path: Path) -> str:
    """As leniently as Hermes reads its own files: no byte is an error, and a missing file is empty."""
    try:
        data = path.read_bytes()
    except (FileNotFoundError, NotADirectoryError, IsADirectoryError):
        return ""
    except OSError as error:
        raise UsageError(f"{path} cannot be read: {error.strerror}. Correct its permissions.") from None
    return data.decode(_encoding_of(data, "detect"), "replace").lstrip("\ufeff")


def _encoding_of(data: bytes, legacy: Legacy) -> str:
    unicode = json.detect_encoding(data).removesuffix("-sig")  # UTF-8, -16 or -32, for any text.
    if legacy is None or unicode != "utf-8" or _is_mostly_utf8(data):
        return unicode
    # `tld` favours Windows-1252 among the Latin code pages. Without it, a lone "£5" is read as "Ł5".
    name = chardetng_py.detect(data, tld=b"us") if legacy == "detect" else legacy
    return _WINDOWS_CODECS.get(name, name)


def _is_mostly_utf8(data: bytes) -> bool:
    """A stray byte is damage. Reading the whole file in a code page would garble the rest of it in silence."""
    sound = data.decode(errors="ignore")
    faults = len(data.decode(errors="replace")) - len(sound)
    return faults <= len(sound) - len(sound.encode("ascii", "ignore"))


def write_atomically(path: Path, content: str | bytes, *, durable: bool = True) -> None:
    """A reader, or a crash, finds the old file or the new one and never a part. If `durable`, so does a power cut."""
    with naming(path):
        handle, temporary = tempfile.mkstemp(dir=path.parent, prefix=".", suffix=".tmp")
        try:
            with os.fdopen(handle, "wb") as file:
                file.write(content.encode() if isinstance(content, str) else content)
                if durable:
                    file.flush()
                    os.fsync(handle)
            Path(temporary).replace(path)
        finally:
            Path(temporary).unlink(missing_ok=True)


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """The error of a failed write names no file, or a temporary one."""
    try:
        yield
    except OSError as error:
        error.filename = str(path)
        raise

"""Bytes to text and back, whichever system saved them."""

import codecs
import os
import tempfile
from pathlib import Path

from hermesbench_runner.documents.limits import ParseError
from hermesbench_runner.findings import Rule

# UTF-32's little-endian mark starts with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def decode(data: bytes, *, ansi: bool = False) -> str:
    """Text with LF line ends and no byte-order mark. `ansi` also accepts Windows-1252, as older editors save it."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None) or _unmarked_encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        if not ansi or encoding != "utf-8" or _has_multibyte_utf8(data):
            line = data.count(b"\n", 0, error.start) + 1
            raise ParseError(Rule.UNREADABLE, line, f"this is not valid {encoding.upper()} text") from None
        text = data.decode("cp1252", errors="replace")
    if "\0" in text:
        raise ParseError(Rule.UNREADABLE, text.count("\n", 0, text.index("\0")) + 1, "this is binary, not text")
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text.lstrip("\ufeff")


def _unmarked_encoding(data: bytes) -> str:
    head = data[:4]
    if len(head) == 4 and head.count(0) == 2:
        return "utf-16-le" if head[1] == 0 else "utf-16-be"
    return "utf-8"


def _has_multibyte_utf8(data: bytes) -> bool:
    """Then the file is damaged UTF-8, and reading it as Windows-1252 would garble it silently."""
    return not data.decode("utf-8", errors="ignore").isascii()


def write_atomically(path: Path, content: str | bytes, *, durable: bool = True) -> None:
    """A reader, or a crash, finds the old file or the new one and never a part. If `durable`, so does a power cut."""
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

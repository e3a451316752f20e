"""What text says inside its base64."""

import binascii
import re
from collections.abc import Iterator
from string import ascii_letters, digits

_IS_BASE64 = bytes(ord("x") if chr(byte) in ascii_letters + digits + "+/_-" else byte for byte in range(256))
# Matched against that mask, where a literal prefix is many times faster than a character class. Mail wraps its lines.
_BASE64_RUN = re.compile(rb"xxxxxxxxxxxxxxxxx*+={0,2}(?:(?<=x{60})\r?\nx{4,}+={0,2}(?![^\r\n]))*")
_STANDARD_ALPHABET = bytes.maketrans(b"-_", b"+/")
_STARTS_TEXT = re.compile(rb"[\t-~]{3}|[\t-~]*[\xc2-\xf4]")


def base64_runs(text: str) -> Iterator[tuple[tuple[int, int], str]]:
    """Where each run of encoded text is, and what it says."""
    raw = text.encode("ascii", "replace")
    standard = raw.translate(_STANDARD_ALPHABET)
    for match in _BASE64_RUN.finditer(raw.translate(_IS_BASE64)):
        if decoded := _decoded(standard[match.start() : match.end()]):
            yield match.span(), decoded


def _decoded(run: bytes) -> str | None:
    """The text in a run, if it is text rather than an id or binary data."""
    if run.islower() or not _STARTS_TEXT.match(binascii.a2b_base64(run[:4])):
        return None
    run = run.translate(None, b"=\r\n")
    text = binascii.a2b_base64(run + b"AAA"[: -len(run) % 4])  # zeros, so that a run cut short decodes too
    decoded = text.rstrip(b"\0").decode("utf-8", "replace")
    return None if "\ufffd" in decoded[:-1] else decoded

"""The maintained secret scanner. Only its offline `Scanner` is used: its `Validator` sends keys to their vendors."""

import re
from collections.abc import Iterator
from functools import cache
from string import ascii_letters, digits
from typing import TYPE_CHECKING

from hermesbench_generator.redact._secrets.credentials import is_stand_in
from hermesbench_generator.redact._text import Batch, Span
from hermesbench_runner.resources import cache_dir

if TYPE_CHECKING:
    from kingfisher_sdk import Scanner

# Some rules look around each match, so a scan's cost grows with matches times length. Pieces keep it linear.
_PIECE = 32_768
_OVERLAP = 4_096
# It reports the whole address. Our own rule masks the password alone.
_URL_WITH_PASSWORD = re.compile(r"[\w+:]+://[^\s/:@\"'<>]{0,100}:[^\s/\"'<>]{1,200}@\w")
# Every key that it knows has a part that is no word or small number, nor one of the ids and hashes that fill a run.
_IN_TOKEN = bytes(byte if chr(byte) in ascii_letters + digits + "+/=_-" else ord(" ") for byte in range(256))
_PLAIN = re.compile(
    r"call_[A-Za-z0-9]{24}|\d{8}_\d{6}_[0-9a-f]{6}|\d{1,9}\+00"
    r"|(?:(?:(?![a-z]*[^\W\d_aeiouyA-Z]{6})[a-z]{1,19}|[A-Z]{1,15}[a-z]?|i?(?:[A-Z][a-z]{2,15}){1,4}"
    r"|[a-z]{0,6}\d{1,5}[a-zA-Z]?|\d{8}(?:T\d{6}Z)?|\d\dT\d\d|\d\d?[A-Za-z]{2}|)(?:[+/=_-]|$)){1,12}+"
)
# The few rules that need no such part.
_SIGNS = tuple(map(re.compile, ("airtable", "curl", "xapp-", "xox", "PRIVATE KEY", r"://\S{0,200}@")))
_HASH = re.compile(r"\b(?:[0-9a-f]{64}|[0-9a-f]{40}|[0-9a-f]{16})\b(?:\+dirty)?")
_BEFORE_A_HASH = re.compile(r"(?i)(?:^|\x01\n|(?:hash|sha|sha256)[ |:`]{1,6})$")


@cache
def _scanner() -> "Scanner":
    from kingfisher_sdk import Rules, Scanner

    # Without a policy it ignores allow comments. A cache that cannot be written only costs it the compile time.
    return Scanner(Rules(cache_dir=cache_dir("kingfisher")), base64=False)


def _secrets(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    for offset in range(start, end, _PIECE - _OVERLAP):
        piece = text[offset : min(offset + _PIECE, end)]
        for secret in {finding.secret for finding in _scanner().scan(piece) if finding.visible}:
            is_spared = is_stand_in(secret) or secret.endswith("X" * 16) or _URL_WITH_PASSWORD.match(secret)
            position = -1 if is_spared else piece.find(secret)
            while position >= 0:
                yield offset + position, offset + position + len(secret)
                position = piece.find(secret, position + len(secret))


def _may_hold_key(text: str) -> bool:
    """Most runs hold nothing like a key, and are spared the seconds that the rules take to compile."""
    tokens = set(text.encode("ascii", "replace").translate(_IN_TOKEN).decode().split())
    odd = [token for token in tokens if len(token) >= 8 and not _PLAIN.fullmatch(token)]
    if not all(map(_HASH.fullmatch, odd)) or any(sign.search(text) for sign in _SIGNS):
        return True
    starts = (match.start() for token in odd for match in re.finditer(re.escape(token), text))
    return len(odd) > 100 or not all(_BEFORE_A_HASH.search(text, max(0, start - 12), start) for start in starts)


def detect_with_kingfisher(batch: Batch, *, sparing: bool) -> Iterator[Span]:
    """Looking first takes ten times as long as scanning, so `sparing` pays for one run and not for a thousand."""
    if sparing and not _may_hold_key(batch.text):
        return
    # Its rules read context across our separator, so each string with a hit is judged again alone.
    suspects = {batch.locate(start) for start, _ in _secrets(batch.text, 0, len(batch.text))}
    for _, start, end in suspects:
        if _may_hold_key(batch.text[start:end]):
            yield from (Span(*found, "secret", "secret") for found in _secrets(batch.text, start, end))

"""The maintained secret scanner. Only its offline `Scanner` is used: its `Validator` sends keys to their vendors."""

import re
from collections.abc import Iterator
from functools import cache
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


@cache
def _scanner() -> "Scanner":
    from kingfisher_sdk import Rules, Scanner

    # Without a policy it ignores allow comments. A cache that cannot be written only costs it the compile time.
    return Scanner(Rules(cache_dir=cache_dir("kingfisher")), base64=False)


def _secrets(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    for offset in range(start, end, _PIECE - _OVERLAP):
        piece = text[offset : min(offset + _PIECE, end)]
        for secret in {finding.secret for finding in _scanner().scan(piece) if finding.visible}:
            position = -1 if is_stand_in(secret) or _URL_WITH_PASSWORD.match(secret) else piece.find(secret)
            while position >= 0:
                yield offset + position, offset + position + len(secret)
                position = piece.find(secret, position + len(secret))


def detect_with_kingfisher(batch: Batch) -> Iterator[Span]:
    # Its rules read context across our separator, so each string with a hit is judged again alone.
    suspects = {batch.locate(start) for start, _ in _secrets(batch.text, 0, len(batch.text))}
    for _, start, end in suspects:
        for found in _secrets(batch.text, start, end):
            yield Span(*found, "secret", "secret")

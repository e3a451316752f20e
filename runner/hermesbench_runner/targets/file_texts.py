"""A file of a configuration, as a private snapshot holds it."""

import hashlib
from pathlib import Path

_MAX_BYTES = 200_000


def text_or_digest(file: Path) -> str:
    """A binary or very long file is named by its digest, which still shows that it changed."""
    with file.open("rb") as opened:
        data = opened.read(_MAX_BYTES + 1)
        if len(data) <= _MAX_BYTES and b"\0" not in data:
            return data.decode("utf-8-sig", "replace").replace("\r\n", "\n")
        opened.seek(0)
        return f"(not shown; its SHA-256 starts {hashlib.file_digest(opened, 'sha256').hexdigest()[:12]})"

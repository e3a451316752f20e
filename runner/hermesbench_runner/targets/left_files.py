"""The files that an agent left in a folder."""

import hashlib
import os
import stat
from itertools import islice
from pathlib import Path

from hermesbench_runner.documents import decode
from hermesbench_runner.documents.limits import ParseError
from hermesbench_runner.records import Artifact
from hermesbench_runner.wording import encodable

MAX_FILES = 200
MAX_FILE_TEXT = 20_000


def list_files(workdir: Path) -> list[Artifact]:
    """Plain files only, shallowest first: a link could point at anything of the user's."""
    paths = (Path(parent, name) for parent, _, names in os.walk(workdir) for name in sorted(names))
    found = []
    for path in sorted(islice(paths, 50 * MAX_FILES), key=lambda path: (len(path.parts), path))[:MAX_FILES]:
        state = path.lstat()
        if not stat.S_ISREG(state.st_mode) or not os.access(path, os.R_OK):
            continue
        with path.open("rb") as file:
            sha256 = hashlib.file_digest(file, "sha256").hexdigest()[:16] if state.st_size < 10**9 else None
            file.seek(0)
            head = file.read(MAX_FILE_TEXT)
        found.append(Artifact(encodable(path.relative_to(workdir).as_posix()), state.st_size, sha256, _text_of(head)))
    return found


def _text_of(head: bytes) -> str | None:
    """None for a binary file. The end of `head` may be half a character."""
    try:
        return decode(head, legacy="cp1252", errors="replace")
    except ParseError:
        return None

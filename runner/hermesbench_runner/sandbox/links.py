"""Keeping an agent's links away from the harness.

The harness reads and writes the agent's folders with the user's rights, so a link there would lead it anywhere. While
no sandbox is running, the folders therefore hold only plain files and folders.
"""

import os
import stat
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path


def take_out(folders: Iterable[Path]) -> dict[Path, Path]:
    """Removes the links, and returns where each led. A pipe or a socket, which would hang a reader, is dropped."""
    links, waiting = dict[Path, Path](), list(folders)
    while waiting:
        folder = waiting.pop()
        with suppress(OSError):  # Only a path too long to open fails here, and the harness cannot open that either.
            if (mode := folder.stat().st_mode) & stat.S_IRWXU != stat.S_IRWXU:
                folder.chmod(mode | stat.S_IRWXU)
            for entry in list(os.scandir(folder)):
                path = Path(entry.path)
                with suppress(OSError):
                    if entry.is_dir(follow_symlinks=False):
                        waiting.append(path)
                    elif not entry.is_file(follow_symlinks=False):
                        links |= {path: path.readlink()} if entry.is_symlink() else {}
                        path.unlink()
    return links


def put_back(links: dict[Path, Path]) -> None:
    """Except where the harness has written a file since."""
    for path, target in links.items():
        with suppress(OSError):
            path.symlink_to(target)

"""Putting an export on disk without losing anything that is there."""

from collections.abc import Mapping
from pathlib import Path

from hermesbench_generator.exports.sources import holds_run
from hermesbench_runner.errors import UsageError
from hermesbench_runner.formats import files


def write_file(path: Path, text: str) -> Path:
    """The user named this very file, so it is replaced, unless it is a run's own."""
    if path.is_dir():
        raise UsageError(f"{path} is a folder. This format is one file: give --out a file name.")
    real = path.resolve()
    if real.name in files.KNOWN_FILES and holds_run(real.parent):
        raise UsageError(f"{path} is a file of a run. Give --out another name.")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())
    return path


def write_tree(folder: Path, texts: Mapping[str, str]) -> list[Path]:
    """Nothing is written if any file is there already with other content."""
    if folder.is_file():
        raise UsageError(f"{folder} is a file. This format is several files: give --out a folder.")
    contents = {folder / name: text.encode() for name, text in texts.items()}
    for path, data in contents.items():
        if path.exists() and path.read_bytes() != data:
            raise UsageError(f"{path} exists and differs, so nothing was written. Remove it, or give another --out.")
    for path, data in contents.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    return list(contents)

"""The input files of a local recipe: written in the suite, or copied from beside it."""

import re
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from hermesbench_runner.documents import Document, FieldPath
from hermesbench_runner.findings import Finding, Rule
from hermesbench_runner.records.recipe import InputFile
from hermesbench_tracks.recipes.suite_records import CaseEntry, FileSource

_MAX_BYTES, _MAX_FILES = 10_000_000, 100


def work_path(written: str) -> str:
    return PurePosixPath(written.strip().replace("\\", "/")).as_posix()


def leaves_work_folder(path: str) -> bool:
    return bool(re.match("/|~|[A-Za-z]:", path)) or ".." in path.split("/")


def _entries(case: CaseEntry) -> Iterator[tuple[str | int, str, str | FileSource]]:
    """Each file's place under `files`, its path in the work folder, and its text or its source."""
    if isinstance(case.files, dict):
        yield from ((name, work_path(name), content) for name, content in case.files.items())
    else:
        yield from ((at, PurePosixPath(work_path(name)).name, FileSource(name)) for at, name in enumerate(case.files))


def _source(suite: Path, content: FileSource) -> Path:
    return suite.parent / work_path(content.source)


def check_inputs(document: Document, path: FieldPath, case: CaseEntry) -> Iterator[Finding]:
    suite, entries = Path(document.name), list(_entries(case))
    if len(entries) > _MAX_FILES:
        yield document.finding(Rule.LIMIT, (*path, "files"), f"has more than {_MAX_FILES} files")
        return
    for index, (key, name, content) in enumerate(entries):
        at, earlier = (*path, "files", key), [each for _, each, _ in entries[:index]]
        if leaves_work_folder(name) or name in ("", ".") or not name.isprintable() or len(name.encode()) > 200:
            fix = "Give a short path from the work folder, such as notes/today.md."
            yield document.finding(Rule.SCHEMA, at, "is not a file in the work folder", fix)
        elif any(f"{name}/".startswith(f"{each}/") or each.startswith(f"{name}/") for each in earlier):
            yield document.finding(Rule.SCHEMA, at, "takes the place of an earlier file", "Give it another name.")
        if isinstance(content, FileSource) and (problem := _unusable(_source(suite, content), suite)):
            fix = "Name a file of up to 10 MB, by its path from the suite's folder, and keep it inside that folder."
            yield document.finding(Rule.UNREADABLE, at, f"copies a file that {problem}", fix)


def _unusable(file: Path, suite: Path) -> str | None:
    """The file goes to a model, so somebody else's suite must not be able to name any file of the user's."""
    try:
        if not file.resolve().is_relative_to(suite.parent.resolve()):
            return "is outside the suite's folder"
        if not file.is_file():
            return "is a folder" if file.is_dir() else "does not exist"
        file.open("rb").close()
        return "is too large" if file.stat().st_size > _MAX_BYTES else None
    except (OSError, ValueError, RuntimeError):
        return "cannot be opened"


def read_inputs(suite: Path, case: CaseEntry) -> tuple[InputFile, ...]:
    return tuple(
        InputFile(name, content.encode() if isinstance(content, str) else _source(suite, content).read_bytes())
        for _, name, content in _entries(case)
    )

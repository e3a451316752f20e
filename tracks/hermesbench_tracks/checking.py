"""Finds the check for a file that someone wrote: by its place in a data folder, or else by its content."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from hermesbench_runner.documents import read_document
from hermesbench_runner.findings import Finding, Rule
from hermesbench_runner.formats.editions import EDITIONS
from hermesbench_tracks.recipes import suites
from hermesbench_tracks.registry import TRACKS
from hermesbench_tracks.track import FileCheck, UserFiles, refusals

_SUITES = UserFiles(lambda _value: True, lambda paths: refusals(suites.load_categories, paths))


def check_files(paths: Iterable[Path]) -> list[Finding]:
    findings: list[Finding] = []
    by_kind: dict[UserFiles, list[Path]] = defaultdict(list)
    for path in paths:
        if folder := _data_folder(path):
            findings += _data_check(path.resolve().relative_to(folder))(path)
        else:
            by_kind[_kind_of(path)].append(path)
    for kind, files in by_kind.items():
        findings += [*kind.check(files), *suites.warnings_on(files)]
    return findings


def data_files_in(folder: Path) -> list[Path]:
    """The YAML and JSON files of a data folder, or of a part of one. Any other folder has none."""
    inside = folder.rglob("*") if _data_folder(folder) else ()
    return sorted(path for path in inside if suites.is_suite_name(path))


def _kind_of(path: Path) -> UserFiles:
    """A file that no track recognises is taken for a suite."""
    value = read_document(path, typed_by_hand=True).value
    kinds = (kind for track in TRACKS.values() for kind in track.user_files if kind.recognises(value))
    return next(kinds, _SUITES)


def _data_folder(path: Path) -> Path | None:
    """Known by its register of editions, so that any checkout's or a copy counts, and a user's own `data/` does not."""
    path = path.resolve()
    return next((folder for folder in (path, *path.parents) if (folder / "editions" / "recipes.yaml").exists()), None)


def _data_check(place: Path) -> FileCheck:
    """The first glob that matches wins."""
    checks: dict[str, FileCheck] = {EDITIONS.glob: EDITIONS.check}
    for track in TRACKS.values():
        checks |= track.data_files
    matching = (check for glob, check in checks.items() if Path("/", place).match(f"/{glob}"))
    return next(matching, _unclaimed)


def _unclaimed(path: Path) -> list[Finding]:
    fix = "Correct its name or its folder, or add it to the `data_files` of its track."
    return [Rule.STRAY_FILE.at(str(path), None, "no track claims a data file of this name", fix)]

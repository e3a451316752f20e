"""Putting a new site in the place of the last one. Whatever else the folder holds is never moved or removed."""

import json
import os
import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath

from filelock import FileLock

from hermesbench_generator.site.output import MANIFEST, MANIFEST_HEADING, files_in, manifest_of
from hermesbench_runner.documents import write_atomically
from hermesbench_runner.errors import UsageError, is_out_of_space

_STAGED, _LOCK = "new", "hermesbench.lock"


@contextmanager
def replacing(out: Path) -> Iterator[Path]:
    """An empty folder to write a site into, whose files go to `out` if the block ends well."""
    try:
        _check_replaceable(out)
        target = out.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        _remove_abandoned(target)
        with (
            tempfile.TemporaryDirectory(prefix=f".{target.name}-", dir=target.parent) as scratch,
            FileLock(Path(scratch, _LOCK)),
        ):
            staged = Path(scratch, _STAGED)
            staged.mkdir()
            yield staged
            if target.exists():
                _update(target, staged)
            else:
                staged.rename(target)
    except OSError as error:
        fix = "Free some space, or choose" if is_out_of_space(error) else "Choose"
        raise UsageError(
            f"Cannot write the site to {out}: {error.strerror or error}. {fix} another folder with --out."
        ) from error


def _check_replaceable(out: Path) -> None:
    if not out.exists():
        return
    if not out.is_dir():
        raise UsageError(f"{out} is a file. Give --out a new or empty folder.")
    if not (out / MANIFEST).is_file() and any(out.iterdir()):
        raise UsageError(
            f"{out} holds files that `hermesbench build` did not write, so it was left alone. "
            "Give --out a new or empty folder."
        )


def _remove_abandoned(target: Path) -> None:
    """What a killed build left beside the site. One that is still at work holds its lock."""
    for folder in target.parent.iterdir():
        if re.fullmatch(rf"\.{re.escape(target.name)}-[a-z0-9_]{{8}}", folder.name) and not folder.is_symlink():
            with suppress(OSError):  # A held lock raises one too.
                inside = {each.name for each in folder.iterdir()}
                if inside and inside <= {_STAGED, _LOCK}:
                    FileLock(folder / _LOCK, timeout=0).acquire().lock.release()
                    shutil.rmtree(folder)


def _update(target: Path, staged: Path) -> None:
    new, present = set(files_in(staged)), set(files_in(target))
    ours = present & _written_before(target, present, new)
    _refuse_to_cover(target, new, ours)
    # Both sets are listed meanwhile, so that the next build can finish what a kill interrupts.
    write_atomically(target / MANIFEST, manifest_of(ours | new))
    for folder in _folders_of(new):
        (target / folder).mkdir(exist_ok=True)
    for name in new:
        (staged / name).replace(target / name)
    for name in ours - new:
        (target / name).unlink()
    for folder in reversed(_folders_of(ours - new)):
        with suppress(OSError):  # It is not empty.
            (target / folder).rmdir()
    (staged / MANIFEST).replace(target / MANIFEST)


def _folders_of(names: set[str]) -> list[str]:
    """Outermost first."""
    nearest = {name.rpartition("/")[0] for name in names}
    return sorted({*nearest, *(str(each) for name in nearest for each in PurePosixPath(name).parents)} - {"", "."})


def _refuse_to_cover(target: Path, new: set[str], ours: set[str]) -> None:
    folders = (target / name for name in _folders_of(new))
    in_the_way = [path for path in folders if path.is_symlink() or path.is_file()]
    in_the_way += [target / name for name in sorted(new - ours) if os.path.lexists(target / name)]
    if in_the_way:
        raise UsageError(
            f"{in_the_way[0]} is not from an earlier build, and the new site needs its place. "
            "Nothing was changed. Move it away, and build again."
        )


def _written_before(target: Path, present: set[str], new: set[str]) -> set[str]:
    if not (target / MANIFEST).is_file():
        return set()
    heading, *names = (target / MANIFEST).read_text(encoding="utf-8-sig", errors="replace").splitlines() or [""]
    return set(names) if heading == MANIFEST_HEADING else new | _listed_by_0_2(target, present)


def _listed_by_0_2(target: Path, present: set[str]) -> set[str]:
    """HermesBench 0.2 kept no manifest, but its index lists its runs, and a withdrawn run must leave the site."""
    try:
        runs = json.loads((target / "data/traces/index.json").read_bytes())["traces"]
        pages = {run["url"].rstrip("/") for run in runs} | {f"profiles/{run['configuration']}" for run in runs}
        badges = {f"badges/{run['configuration']}-{run['edition']}.svg" for run in runs}
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return set()
    of_a_page = re.compile(r"(.+)/(?:(?:index|\d+|month-[\d-]+)\.html|[\w-]+\.json\.gz)")
    for_scripts = re.compile(r"assets/data/.+\.json\.gz|runs/\d+\.html")
    return badges | {
        name
        for name in present
        if for_scripts.fullmatch(name) or ((found := of_a_page.fullmatch(name)) and found[1] in pages)
    }

"""What an agent may read: the system's programs, its own, and the little of HermesBench that runs beside it."""

import json
import os
import re
import shutil
import sys
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from urllib.parse import unquote, urlsplit

import hermesbench_runner
from hermesbench_runner.errors import UsageError
from hermesbench_runner.resources import bundled, cache_dir
from hermesbench_runner.settings import Machine

_SYSTEM = ("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store")
_IN_ETC = ("alternatives", "fonts", "ld.so.*", "localtime", "mime.types", "os-release", "python3*", "ssl/certs")
_RUNNER = Path(hermesbench_runner.__file__).resolve().parent
_TMP = Path("/tmp")
# What a script starts: by its whole path, in a `#!` line or a wrapper, or through `env`.
_STARTED = re.compile(r"(?<![\w}])/[^\s\"':]*/bin/[\w.+-]+|(?<=^#!/usr/bin/env )[\w.+-]+")
_MOST_LINKS = 40


def readable(machine: Machine, programs: Iterable[str], paths: Iterable[Path]) -> list[str]:
    """Bubblewrap's arguments for them. Whatever is private stays hidden even inside a folder that is shown."""
    wanted = [*map(Path, _SYSTEM), *(each for pattern in _IN_ETC for each in Path("/etc").glob(pattern)), _RUNNER]
    seen: set[Path] = set()
    for program in (sys.executable, *programs):
        wanted += _needed_by(program, machine.environ.get("PATH"), seen)
    wanted = [each for each in (*wanted, *paths, *_asked_for(machine)) if each.exists()]
    hidden = {each.resolve() for each in _private(machine, wanted) if each.exists()} - {Path("/"), _RUNNER}
    shown = {each.resolve() for each in wanted} - hidden - {Path("/"), _TMP}

    def is_visible(path: Path) -> bool:
        return next((each in shown for each in path.parents if each in shown or each in hidden), False)

    links = {link: target for path in wanted for link, target in _links_on_the_way(path) if not is_visible(link)}
    steps = {path: ["--ro-bind", str(path), str(path)] for path in shown if not is_visible(path)}
    steps |= {link: ["--symlink", target, str(link)] for link, target in links.items()}
    covered = sorted(filter(is_visible, hidden))
    steps |= {
        path: ["--tmpfs", str(path)] if path.is_dir() else ["--ro-bind", os.devnull, str(path)] for path in covered
    }
    # A folder comes before what is in it, and is made read-only only once that is in place.
    arguments = [word for path in sorted(steps) for word in steps[path]]
    return arguments + [word for path in covered if path.is_dir() for word in ("--remount-ro", str(path))]


def _asked_for(machine: Machine) -> Iterator[Path]:
    for name in filter(None, (machine.variable("SANDBOX_READ") or "").split(os.pathsep)):
        if not (path := Path(name).expanduser().absolute()).exists():
            raise UsageError(f"HERMES_BENCH_SANDBOX_READ names {name}, which does not exist. Correct it.")
        yield path


def _private(machine: Machine, shown: Iterable[Path]) -> Iterator[Path]:
    """The user's own folders, other trials, and every copy of the recipes, their answers and their graders."""
    yield from (Path.home(), Path(machine.environ.get("HOME") or "/"), machine.hermes_home, cache_dir(""))
    yield from (Path(tempfile.gettempdir()), Path("runs"), bundled())
    for folder in filter(Path.is_dir, shown):
        yield folder / ".env"
        for place in ("", "lib/python*/*-packages/", "local/lib/python*/*-packages/"):
            yield from (each for each in folder.glob(f"{place}hermesbench_*") if each.is_dir())


def _needed_by(program: str, search_path: str | None, seen: set[Path]) -> Iterator[Path]:
    """The program, the environment that it is installed in, and the same for the programs that it starts."""
    found = shutil.which(program, path=search_path) or (program if Path(program).is_absolute() else None)
    if found is None or (path := Path(found).absolute()) in seen or not path.is_file():
        return
    seen.add(path)
    yield path
    for place in {path, path.resolve(), *(link for link, _ in _links_on_the_way(path) if link.is_file())}:
        yield from _environment_of(place)
    if os.access(path, os.R_OK):
        with path.open("rb") as file:
            head = file.read(2000).decode(errors="replace")
        for started in _STARTED.findall(head) if head.startswith("#!") else ():
            yield from _needed_by(started, search_path, seen)


def _environment_of(program: Path) -> Iterator[Path]:
    prefix = program.parent.parent
    if program.parent.name == "shims":  # pyenv and its like keep their versions beside these.
        yield prefix
    if program.parent.name != "bin":
        return
    if (prefix / "pyvenv.cfg").is_file():
        yield prefix
        # The usual way to install Hermes leaves its source in a checkout.
        for record in prefix.glob("lib/python*/site-packages/hermes_agent-*.dist-info/direct_url.json"):
            if (origin := json.loads(record.read_bytes())).get("dir_info", {}).get("editable"):
                yield Path(unquote(urlsplit(origin["url"]).path))
    elif any(prefix.glob("lib/python*/os.py")) or (prefix / "include/node").is_dir():
        # Not the whole prefix, which could be ~/.local.
        yield from (prefix / name for name in ("bin", "lib", "lib64"))


def _links_on_the_way(path: Path) -> Iterator[tuple[Path, str]]:
    """Each link that is followed to reach the path, and what it says. A program expects the path that it was given."""
    here, ahead, followed = Path("/"), list(path.absolute().parts), 0
    while ahead and followed < _MOST_LINKS:
        step = Path(os.path.normpath(here / ahead.pop(0)))
        if step.is_symlink():
            followed += 1
            ahead[:0] = step.readlink().parts
            yield step, str(step.readlink())
        else:
            here = step

"""Finding the submissions under a path, and the rules that hold between them."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from hermesbench_generator.gate import privacy, reproductions
from hermesbench_generator.gate.check import Outcome, check_folder
from hermesbench_generator.gate.copies import Fingerprint, Seen
from hermesbench_generator.gate.waivers import Waiver, load_waivers
from hermesbench_generator.github.history import commits_that
from hermesbench_generator.parallel import in_order
from hermesbench_generator.submission import REPRODUCTIONS, SUBMISSIONS, TREES, Submission
from hermesbench_runner.findings import Finding, Rule, has_errors
from hermesbench_runner.formats import files
from hermesbench_runner.formats.reading import located
from hermesbench_runner.records import Record

TREE = SUBMISSIONS
_LITTER = (".DS_Store", ".gitkeep", "Thumbs.db", "desktop.ini")
_SUBMITTED_AT = re.compile(rb'"submitted_at"\s*:\s*"([^"]*)"')


class Checked(Record, frozen=True):
    """One entry under `submissions/`. `submission` is null when there is an error, or `derived` stands for it."""

    folder: Path
    findings: tuple[Finding, ...]
    submission: Submission | None = None
    derived: bytes | None = None


Derive = Callable[[Submission], bytes]
"""Makes something of a sound submission on the core that checked it, which spares sending the run between processes."""


def check_tree(submissions_dir: Path, *, personal: bool, derive: Derive | None = None) -> Iterator[Checked]:
    """Every submission, oldest first, so that of two copies the later is refused."""
    folders, strays = _list_tree(submissions_dir)
    yield from strays
    yield from _check_in_turn(folders, Seen(near=personal), load_waivers(submissions_dir), personal, derive)


def check_root(root: Path, *, personal: bool, derive: Derive | None = None) -> Iterator[Checked]:
    """The submissions, then the reproductions. Each kind is compared with its own, so neither can evict the other."""
    for tree in (root / name for name in TREES):
        if tree.name == REPRODUCTIONS and tree.is_symlink():
            yield Checked(tree, (Rule.LINK.at(tree.as_posix(), None, "this folder is a link"),))
        elif tree.is_dir():
            yield from check_tree(tree, personal=personal, derive=derive)


def check_path(path: Path) -> Iterator[Checked]:
    """A submission, one submitter's folder, a `submissions/` folder, or the root that holds one."""
    is_own = _holds_run(path) or path.absolute().parent.parent.name in TREES
    if not is_own and (path / TREE).is_dir() and path.absolute().parent.name != TREE:
        return check_root(path, personal=True)
    if is_own:
        return _check_some([path], path.resolve().parent.parent)
    if path.resolve().name not in TREES and any(_holds_run(child) for child in _children(path)):
        folders, strays = _list_submitter(path)
        return iter([*strays, *_check_some(folders, path.resolve().parent)])
    return check_tree(path, personal=True)


def holds_submissions(folder: Path) -> bool:
    return _holds_run(folder) or (folder / TREE).is_dir() or bool({*TREES} & {*folder.resolve().parts[-3:]})


def check_among_others(outcome: Outcome, folder: Path) -> Checked:
    """The verdict on a submission that would be written to `folder`."""
    tree = folder.parent.parent
    return _conclude(folder, _in_its_place(folder, outcome), _seen_elsewhere(tree, [folder]), load_waivers(tree))


def _check_some(folders: list[Path], tree: Path) -> Iterator[Checked]:
    """These are the newcomers, so a copy of any other run in their tree is refused whatever date it claims."""
    return _check_in_turn(folders, _seen_elsewhere(tree, folders), load_waivers(tree), True)


def _seen_elsewhere(tree: Path, newcomers: Sequence[Path]) -> Seen:
    """A new submission is also compared with the reproductions, which anyone can read and copy."""
    seen, own = Seen(near=True), {folder.resolve() for folder in newcomers}
    names = {SUBMISSIONS: TREES, REPRODUCTIONS: (REPRODUCTIONS,)}.get(tree.name, ())
    listed = [folder for name in names for folder in _oldest_first(_list_tree(tree.with_name(name))[0])]
    others = [folder for folder in listed if folder.resolve() not in own]
    for folder, fingerprint in zip(others, in_order(_fingerprint, others), strict=True):
        if fingerprint:
            seen.add(_name(folder), fingerprint)
    return seen


def _fingerprint(folder: Path) -> Fingerprint | None:
    return check_folder(folder, personal=False).fingerprint


def _check_in_turn(
    folders: list[Path], seen: Seen, waivers: list[Waiver], personal: bool, derive: Derive | None = None
) -> Iterator[Checked]:
    """Each alone, on every core, and then against those that were accepted before it."""
    ordered, names = _oldest_first(folders), dict[str, str]()
    for folder, (outcome, derived) in zip(ordered, in_order(partial(_alone, personal, derive), ordered), strict=True):
        name = _name(folder)
        if (first := names.setdefault(name.casefold(), name)) != name:
            clash = Rule.IDENTITY.at("", None, f"this folder differs from {first} only in case", "Keep one of them.")
            outcome = Outcome((*outcome.findings, clash))
        checked = _conclude(folder, outcome, seen, waivers, derived)
        if (checked.submission or checked.derived) and outcome.fingerprint:
            seen.add(name, outcome.fingerprint)
        yield checked


def _alone(personal: bool, derive: Derive | None, folder: Path) -> tuple[Outcome, bytes | None]:
    outcome = _in_its_place(folder, check_folder(folder, personal=personal))
    if derive and outcome.submission:
        return Outcome(outcome.findings, None, outcome.fingerprint), derive(outcome.submission)
    return outcome, None


def _in_its_place(folder: Path, outcome: Outcome) -> Outcome:
    if outcome.submission and folder.absolute().parent.parent.name == REPRODUCTIONS:
        findings = (*outcome.findings, *reproductions.check(outcome.submission))
        return Outcome(findings, reproductions.marked(outcome.submission), outcome.fingerprint)
    return outcome


def _conclude(
    folder: Path, outcome: Outcome, seen: Seen, waivers: list[Waiver], derived: bytes | None = None
) -> Checked:
    findings = [each for each in outcome.findings if not any(waiver.covers(_name(folder), each) for waiver in waivers)]
    if outcome.fingerprint:
        findings += seen.check(_name(folder), outcome.fingerprint)
    found = tuple(located(folder, findings))
    return Checked(folder, found) if has_errors(found) else Checked(folder, found, outcome.submission, derived)


def _name(folder: Path) -> str:
    place = folder.absolute()
    return files.entry_name(f"{place.parent.name}/{place.name}")


def _oldest_first(folders: list[Path]) -> list[Path]:
    """Git's history decides, since anyone can write an early date. That only orders runs which arrived together."""
    added = commits_that("A", folders[0].absolute().parent.parent) if folders[1:] else {}
    age = {commit: place for place, commit in enumerate(dict.fromkeys(added.values()))}
    return sorted(
        folders, key=lambda each: (-age.get(added.get(_name(each), ""), -1), _submitted_at(each), each.name, each)
    )


def _submitted_at(folder: Path) -> bytes:
    """Only for ordering; the gate reads the file properly afterwards."""
    path = folder / files.SUBMISSION
    try:
        small = path.is_file() and not path.is_symlink() and path.stat().st_size < 100_000
        match = _SUBMITTED_AT.search(path.read_bytes()) if small else None
    except OSError:
        match = None
    return match[1] if match else b"~"


def _holds_run(folder: Path) -> bool:
    return any((folder / name).exists() for name in (files.SUBMISSION, files.MANIFEST, files.TRIALS))


def _children(folder: Path) -> list[Path]:
    return sorted(child for child in folder.iterdir() if child.name not in _LITTER) if folder.is_dir() else []


def _list_tree(tree: Path) -> tuple[list[Path], list[Checked]]:
    submitters, strays = _split(tree, lambda child: child.name == files.README and not child.is_symlink())
    folders = []
    for submitter in submitters:
        own, own_strays = _list_submitter(submitter)
        folders += own
        strays += own_strays
    return folders, strays


def _list_submitter(folder: Path) -> tuple[list[Path], list[Checked]]:
    return _split(folder, lambda _child: False)


def _split(parent: Path, is_allowed: Callable[[Path], bool]) -> tuple[list[Path], list[Checked]]:
    """The real folders in `parent`, and a refusal for each other entry."""
    folders, strays = [], []
    for child in _children(parent):
        if child.is_dir() and not child.is_symlink() and child.name.isprintable():
            folders.append(child)
        elif not is_allowed(child):
            rule = Rule.LINK if child.is_symlink() else Rule.STRAY_FILE
            finding = rule.at(files.entry_name(child.name), None, "only <submitter>/<run-id>/ folders belong here")
            strays.append(Checked(child, tuple(located(parent, privacy.without_leaks([finding])))))
    return folders, strays

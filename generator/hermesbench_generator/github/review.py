"""From a proposal to its review. It knows nothing of GitHub, and the same proposal always gets the same review."""

import shutil
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Literal

from msgspec.structs import replace

from hermesbench_generator import gate
from hermesbench_generator.boards import build_boards, summarise
from hermesbench_generator.gate import privacy, waivers
from hermesbench_generator.gate.tree import TREE
from hermesbench_generator.github.branch_secrets import REVOKE, secrets_in_commits
from hermesbench_generator.github.git import Blob
from hermesbench_generator.github.placing import Placing, doubts, place
from hermesbench_generator.github.policy import Ruling, apply_policy
from hermesbench_generator.github.proposal import COMMIT_CAP, FILE_CAP, Files, Proposal, by_folder, in_tree
from hermesbench_runner.documents.limits import MAX_BYTES, MAX_FILES
from hermesbench_runner.findings import Finding, Rule, has_errors
from hermesbench_runner.formats import files
from hermesbench_runner.formats.reading import located, missing_files
from hermesbench_runner.records import Record

MAX_RUNS = 20
_MAX_BRANCH_BYTES = MAX_RUNS * MAX_BYTES


class Review(Record, frozen=True):
    """`runs` has the new runs that pass the gate. "unrelated" is the verdict where no submission is touched."""

    verdict: Literal["accepted", "refused", "unrelated"]
    head: str
    author: str | None
    findings: tuple[Finding, ...] = ()
    runs: tuple[Placing, ...] = ()
    withdrawn: tuple[str, ...] = ()


def review(proposal: Proposal, author: str | None, *, is_maintainer: bool = False) -> Review:
    ruling = apply_policy(proposal, author, is_maintainer)
    touches = bool(ruling.findings or ruling.arriving)
    touched_earlier = any(in_tree(path) for commit in proposal.commits for path in commit.written)
    if not (touches or touched_earlier or len(proposal.changes) >= FILE_CAP):
        return Review("unrelated", proposal.head, author)
    if excess := list(_excesses(proposal, ruling)):
        return Review("refused", proposal.head, author, tuple(excess))
    # The gate compares a run with its neighbours on disk, so it gets a copy of them.
    with tempfile.TemporaryDirectory(prefix="hermesbench-review-") as scratch:
        root = Path(scratch).resolve()
        _write_base(root, proposal, {*ruling.leaving, *ruling.arriving})
        findings, runs = _gate(root, proposal, ruling.arriving)
        gated = {
            (f"{folder}/{name}", blob)
            for folder, blobs in ruling.arriving.items()
            for name, blob in blobs.items()
            if name in files.KNOWN_FILES
        }
        findings += secrets_in_commits(proposal, gated, waivers.load_waivers(root / TREE))
    if not (touches or findings):
        return Review("unrelated", proposal.head, author)
    told = _as_told([*ruling.findings, *findings])
    return Review("refused" if has_errors(told) else "accepted", proposal.head, author, told, runs, (*ruling.leaving,))


def _excesses(proposal: Proposal, ruling: Ruling) -> Iterator[Finding]:
    """What cannot be read in full is refused, never passed in part."""
    sizes = (commit.files[path].size for commit in proposal.commits for path in commit.written)
    for amount, most, what in (
        (len(proposal.changes), FILE_CAP - 1, "changed files"),
        (len(proposal.commits), COMMIT_CAP, "commits"),
        (len(ruling.arriving), MAX_RUNS, "runs"),
        (sum(size for size in sizes if size <= MAX_BYTES), _MAX_BRANCH_BYTES, "bytes in its commits"),
    ):
        if amount > most:
            problem = f"the pull request has more than {most:,} {what}, so it was not read"
            yield Rule.LIMIT.at(TREE, None, problem, "Split it into smaller ones.")


def _write_base(root: Path, proposal: Proposal, left_out: set[str]) -> None:
    (root / TREE).mkdir()
    if (blob := proposal.base.get(waivers.FILE)) and blob.is_file:
        _write(root, proposal.read({waivers.FILE: blob}))
    for folder, blobs in by_folder(proposal.base).items():
        if folder not in left_out and (root / folder).resolve().parent.parent.parent == root:
            _write(root / folder, proposal.read(_admit(blobs)[0]))


def _write(folder: Path, contents: Mapping[str, bytes]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, data in contents.items():
        (folder / name).write_bytes(data)


def _admit(blobs: Files) -> tuple[dict[str, Blob], list[Finding]]:
    """The files of a folder that may be read, going by their names, modes and sizes."""
    if len(blobs) > MAX_FILES:
        return {}, [
            Rule.LIMIT.at("", None, f"there are {len(blobs):,} files; {MAX_FILES} is the limit", "Remove some.")
        ]
    admitted, findings = {}, []
    for name, blob in blobs.items():
        if not blob.is_file:
            findings.append(Rule.LINK.at(name, None, "this is a link or a submodule"))
        elif name in files.KNOWN_FILES:
            admitted[name] = blob
        else:
            findings.append(Rule.STRAY_FILE.at(name, None, "this is not a file of the format"))
    if sum(blob.size for blob in admitted.values()) > MAX_BYTES:
        largest = max(admitted, key=lambda name: admitted[name].size)
        problem = f"this takes the submission past {MAX_BYTES // 10**6} MB"
        return {}, [*findings, Rule.LIMIT.at(largest, None, problem, "Run fewer trials.")]
    return admitted, findings + missing_files((files.SUBMISSION, *files.RUN_FILES), admitted, findings)


def _gate(root: Path, proposal: Proposal, arriving: Mapping[str, Files]) -> tuple[list[Finding], tuple[Placing, ...]]:
    """Each run that passes joins the tree, so that the next is compared with it too."""
    findings: list[Finding] = []
    passed = {}
    for folder, blobs in arriving.items():
        admitted, objections = _admit(blobs)
        findings += located(Path(folder), objections)
        if not admitted:
            continue
        contents, (_, submitter, run_id) = proposal.read(admitted), folder.split("/")
        checked = gate.check_among_others(gate.check_files(contents, submitter, run_id, personal=True), root / folder)
        findings += (replace(each, file=Path(each.file).relative_to(root).as_posix()) for each in checked.findings)
        if checked.submission and not objections:
            _write(root / folder, contents)
            findings += doubts(folder, checked.submission)
            passed[folder] = (checked.submission, summarise(checked.submission))
    if not passed:
        return findings, ()
    for folder in passed:
        shutil.rmtree(root / folder)
    published = [summarise(each.submission) for each in gate.check_root(root, personal=False) if each.submission]
    boards = build_boards([*published, *(summary for _, summary in passed.values())])
    return findings, tuple(place(folder, *run, boards) for folder, run in passed.items())


def _as_told(findings: list[Finding]) -> tuple[Finding, ...]:
    """Secrets first, then other errors, and no secret repeated in a file's name."""
    printable = [replace(each, file="/".join(map(files.entry_name, each.file.split("/")))) for each in findings]
    masked = privacy.without_leaks(printable)
    told = [replace(each, fix=REVOKE) if each.rule == Rule.SECRET.id else each for each in masked]
    return tuple(sorted(dict.fromkeys(told), key=lambda each: (each.rule != Rule.SECRET.id, each.severity)))

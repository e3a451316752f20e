"""Secrets where the gate does not look: earlier commits, commit messages, and files outside the format."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from hermesbench_generator.gate import check_files
from hermesbench_generator.gate.tree import TREE
from hermesbench_generator.gate.waivers import Waiver
from hermesbench_generator.github.git import Blob
from hermesbench_generator.github.proposal import Commit, Proposal, folder_of
from hermesbench_generator.redact import find_leaks
from hermesbench_runner.documents.limits import MAX_BYTES, ParseError
from hermesbench_runner.documents.text import decode
from hermesbench_runner.findings import Finding, Rule
from hermesbench_runner.formats.files import KNOWN_FILES

REVOKE = (
    "Revoke it now: once pushed it is public, and deleting it does not take it back. "
    "Then replace the branch with one that never held it, as `hermesbench submit --pr` does."
)


def secrets_in_commits(
    proposal: Proposal, settled: set[tuple[str, Blob]], waivers: Sequence[Waiver]
) -> Iterator[Finding]:
    """`settled` holds the versions of files that the gate has ruled on."""
    settled = set(settled)
    for commit in proposal.commits:
        if any(leak.tier == "secret" for leak in find_leaks(commit.message, personal=False)):
            yield Rule.SECRET.at(TREE, None, f"the message of commit {commit.id[:7]} holds a secret")
        fresh = {path for path in commit.written if (path, commit.files[path]) not in settled}
        settled |= {(path, commit.files[path]) for path in fresh}
        for finding in _in_files(proposal, commit, fresh, waivers):
            yield replace(finding, message=f"in commit {commit.id[:7]}, {finding.message}")


def _in_files(proposal: Proposal, commit: Commit, fresh: set[str], waivers: Sequence[Waiver]) -> Iterator[Finding]:
    # A folder is scanned whole, since its manifest says which of its data is invented.
    groups: dict[str, dict[str, Blob]] = defaultdict(dict)
    for path, blob in commit.files.items():
        if blob.is_file and blob.size <= MAX_BYTES:
            folder, _, name = path.rpartition("/")
            groups[folder][name] = blob
        elif blob.is_file and path in fresh:
            yield Rule.LIMIT.at(path, None, "this file is too large to scan for secrets", "Remove it from the history.")
    for folder, blobs in groups.items():
        prefix = f"{folder}/" if folder else ""
        if fresh.isdisjoint(prefix + name for name in blobs):
            continue
        name = (folder_of(prefix) or "//").partition("/")[2]
        submitter, run_id = name.split("/")
        # The gate expects only the format's names, and another name may itself be the secret.
        names = {each if each in KNOWN_FILES else f"file-{at}{_kind(each)}": each for at, each in enumerate(blobs)}
        contents = proposal.read({alias: blobs[each] for alias, each in names.items()})
        readable = {alias: _as_text(data) for alias, data in contents.items()}
        for finding in check_files(readable, submitter, run_id, personal=False).findings:
            if finding.rule != Rule.SECRET.id or any(waiver.covers(name, finding) for waiver in waivers):
                continue
            if (path := prefix + names[finding.file]) in fresh:
                yield replace(finding, file=path)


def _kind(name: str) -> str:
    return next((suffix for suffix in (".json", ".jsonl", ".yaml", ".yml") if name.endswith(suffix)), ".txt")


def _as_text(data: bytes) -> bytes:
    """The gate does not scan a binary file, but a database or a log with one bad byte can hold a key too."""
    try:
        return decode(data).encode()
    except ParseError:
        return data.replace(b"\0", b" ").decode(errors="replace").encode()

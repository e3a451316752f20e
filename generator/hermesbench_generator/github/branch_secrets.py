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
from hermesbench_runner.documents.limits import MAX_BYTES
from hermesbench_runner.findings import Finding, Rule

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
        name = (folder_of(prefix) or "/").removeprefix(f"{TREE}/")
        submitter, run_id = name.split("/")
        for finding in check_files(proposal.read(blobs), submitter, run_id, personal=False).findings:
            path = prefix + finding.file
            if finding.rule == Rule.SECRET.id and path in fresh and not any(w.covers(name, finding) for w in waivers):
                yield replace(finding, file=path)

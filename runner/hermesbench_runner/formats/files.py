"""The files of a run folder, and reading them within the limits."""

import hashlib
import os
import stat
from collections.abc import Collection, Mapping
from itertools import islice
from pathlib import Path

from hermesbench_runner.documents import shown
from hermesbench_runner.documents.limits import MAX_BYTES, MAX_FILES
from hermesbench_runner.findings import Finding, Rule
from hermesbench_runner.records import FileEntry
from hermesbench_runner.wording import encodable

SUBMISSION = "submission.json"
SETUP = "setup.json"
README = "README.md"
MANIFEST = "run-manifest.json"
SCORE = "score.json"
CATEGORIES = "suite-results.json"
TRIALS = "case-results.jsonl"
DECISIONS = "judge-decisions.jsonl"
PROFILE = "profile-snapshot.redacted.yaml"
SIZES = "artifact-manifest.json"
COST = "cost-usage.json"
VARIANCE = "variance.json"
BASELINE = "distribution-baseline.yaml"
TRACE = "trace.json"

RUN_FILES = (README, MANIFEST, SCORE, CATEGORIES, TRIALS, DECISIONS, PROFILE)
VERSION_4_EXTRAS = (SIZES, COST, VARIANCE, BASELINE, TRACE)
KNOWN_FILES = (SUBMISSION, SETUP, *RUN_FILES, *VERSION_4_EXTRAS)


def schema_name(version: int, file: str) -> str:
    return f"v{version}/{file.partition('.')[0]}"


def read_files(folder: Path, names: Collection[str] = KNOWN_FILES) -> tuple[dict[str, bytes], list[Finding]]:
    """The contents of the files with those names, and a finding for each other entry. No link is followed.

    Findings name files relative to the folder, and "" for the folder itself.
    """
    try:
        with os.scandir(folder) as listing:
            entries = sorted(islice(listing, MAX_FILES + 1), key=lambda entry: entry.name)
        states = {entry.name: entry.stat(follow_symlinks=False) for entry in entries}
    except OSError as error:
        return {}, [Rule.UNREADABLE.at("", None, f"the folder cannot be read: {error.strerror}")]
    if len(states) > MAX_FILES:
        return {}, [Rule.LIMIT.at("", None, f"the folder has more than {MAX_FILES} entries", "Remove the extra ones.")]
    findings, sizes = [], {}
    for name, state in states.items():
        if stat.S_ISLNK(state.st_mode) or (name in names and not stat.S_ISREG(state.st_mode)):
            findings.append(Rule.LINK.at(entry_name(name), None, "this is a link, a folder or a device"))
        elif name not in names:
            findings.append(Rule.STRAY_FILE.at(entry_name(name), None, "this is not a file of the format"))
        else:
            sizes[name] = state.st_size
    if (total := sum(sizes.values())) > MAX_BYTES:
        problem = f"the files come to {total / 1e6:.1f} MB, and the limit is {MAX_BYTES // 10**6} MB"
        return {}, [*findings, Rule.LIMIT.at(max(sizes, key=sizes.__getitem__), None, problem, "Run fewer trials.")]
    files = {}
    for name in sizes:
        try:
            files[name] = (folder / name).read_bytes()
        except OSError as error:
            findings.append(Rule.UNREADABLE.at(name, None, f"cannot be opened: {error.strerror}"))
    return files, findings


def entry_name(name: str) -> str:
    """A file's name for a finding, without what a terminal or a log would act on."""
    printable = encodable(name)
    return printable if printable.isprintable() else shown(printable)


def file_entries(texts: Mapping[str, str]) -> tuple[FileEntry, ...]:
    """The manifest's list of the run's other files. Text is measured with LF line ends, so git cannot spoil it."""
    encoded = {name: texts[name].encode() for name in sorted(texts) if name not in (MANIFEST, SUBMISSION)}
    return tuple(FileEntry(name, len(data), hashlib.sha256(data).hexdigest()) for name, data in encoded.items())

"""What makes a setup safe to install. The gate, `adopt` and `reproduce` all read one through `read_setup`."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import PurePosixPath
from typing import Any

import msgspec

from hermesbench_runner.documents import Document, FieldPath, schemas
from hermesbench_runner.documents.limits import MAX_FINDINGS
from hermesbench_runner.findings import Finding, Rule
from hermesbench_runner.setups.record import PROMPT, SETTINGS, SKILL, Setup

MAX_FILE_BYTES, MAX_SETUP_BYTES, MAX_SETUP_FILES = 250_000, 4_000_000, 1000

# A name that every system stores as it is written: not hidden, not a device on Windows, with no dot or space last.
_NAME = re.compile(r"(?!(?i:con|prn|aux|nul|com\d|lpt\d)(\.|$))\w[\w .+@(),-]*(?<![ .])")
_MAX_PATH_BYTES = 200


def read_setup(document: Document) -> tuple[Setup | None, list[Finding]]:
    """The setup, or None and all that is wrong with it."""
    if findings := document.faults or schemas.check(document, "setup", document.value):
        return None, findings
    setup = msgspec.convert(document.value, Setup, strict=False)
    faults = islice(_faults(setup), MAX_FINDINGS)
    findings = [document.finding(Rule.SETUP, path, problem) for path, problem in faults]
    return None if findings else setup, findings


def is_plain_path(path: str) -> bool:
    """`SOUL.md`, or a file in a folder under `skills/`."""
    parts = path.split("/")
    in_skills = parts[0] == "skills" and len(parts) > 2 and all(map(_NAME.fullmatch, parts))
    is_portable = in_skills and len(path.encode()) <= _MAX_PATH_BYTES and "__pycache__" not in parts
    return path == PROMPT or (is_portable and unicodedata.is_normalized("NFC", path))


def is_shareable(name: str, value: Any) -> bool:
    try:
        msgspec.convert(value, SETTINGS[name])
    except (KeyError, msgspec.ValidationError):
        return False
    return not _reads_a_variable(value)


def _reads_a_variable(value: Any) -> bool:
    """Hermes fills `${NAME}` in from the environment, which would put the installer's key in the prompt."""
    return "${" in str(value)


def _faults(setup: Setup) -> Iterator[tuple[FieldPath, str]]:
    for name, value in setup.settings.items():
        if _reads_a_variable(value):
            yield ("settings", name), "reads an environment variable"
    sizes = {path: len(file.text.encode(errors="replace")) for path, file in setup.files.items()}
    if len(sizes) > MAX_SETUP_FILES or sum(sizes.values()) > MAX_SETUP_BYTES:
        yield ("files",), f"holds more than {MAX_SETUP_FILES:,} files or {MAX_SETUP_BYTES // 10**6} MB"
        return
    plain = {path: [str(each) for each in PurePosixPath(path).parents] for path in sizes if is_plain_path(path)}
    folders, skills = {folder for parents in plain.values() for folder in parents}, set(setup.skills)
    spellings = Counter(name.casefold() for name in (*plain, *folders))
    for path, size in sizes.items():
        if path not in plain:
            yield ("files", path), f"is neither {PROMPT} nor a plain relative path inside skills/<name>/"
        elif any(spellings[name.casefold()] > 1 for name in (path, *plain[path])):
            yield ("files", path), "would be in the same place as another file or folder, where case is ignored"
        elif path != PROMPT and skills.isdisjoint(plain[path]):
            yield ("files", path), f"belongs to no skill: no folder above it has a {SKILL}"
        elif size > MAX_FILE_BYTES:
            yield ("files", path), f"has {size:,} bytes, and the limit is {MAX_FILE_BYTES:,}"
        elif "\0" in setup.files[path].text:
            yield ("files", path), "is binary, not text"

"""From a run folder's documents to records. Whatever can be read is read, so that every fault is found at once."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import msgspec

from hermesbench_runner.documents import Document, FieldPath, parse, schemas
from hermesbench_runner.documents.limits import MAX_FINDINGS
from hermesbench_runner.errors import RefusedError, UsageError
from hermesbench_runner.findings import Finding, Rule
from hermesbench_runner.formats import files, version4, version4_records, version5
from hermesbench_runner.formats.version4_leniency import tidied
from hermesbench_runner.records import Manifest, Profile, Run, Trial
from hermesbench_runner.wording import plain_name

RECORDS = {4: version4_records.RECORDS, 5: version5.RECORDS}
_OF_NAMES = (files.SUBMISSION, files.PROFILE, files.MANIFEST)
_OF_PROSE = ("manual_review_notes", "error", "skip_reason")


@dataclass
class ParsedRun:
    """What could be read of a folder.

    `records` holds the typed content of each sound file; for JSON Lines, a map from row index to each sound row.
    `trials` is keyed by row index too.
    """

    documents: Mapping[str, Document]
    version: int
    findings: list[Finding] = field(default_factory=list)
    records: dict[str, Any] = field(default_factory=dict)
    manifest: Manifest | None = None
    trials: dict[int, Trial] = field(default_factory=dict)

    @property
    def has_all_rows(self) -> bool:
        rows = self.documents.get(files.TRIALS)
        return rows is not None and not rows.faults and len(self.trials) == len(rows.value)

    @property
    def run(self) -> Run | None:
        profile: Profile | None = self.records.get(files.PROFILE)
        if self.manifest is None or profile is None or not self.has_all_rows:
            return None
        return Run(self.manifest, profile, tuple(self.trials.values()))


def parse_files(contents: Mapping[str, bytes]) -> dict[str, Document]:
    return {name: parse(name, data) for name, data in contents.items()}


def version_of(documents: Mapping[str, Document]) -> int:
    """The version that the manifest states; failing that, the one that the next file states."""
    for name in (files.MANIFEST, files.CATEGORIES):
        value = documents[name].value if name in documents else None
        if isinstance(value, dict) and value.get("schema_version") in (4, 5):
            return int(value["schema_version"])
    return 4 if any(name in documents for name in files.VERSION_4_EXTRAS) else 5


def read(documents: Mapping[str, Document]) -> ParsedRun:
    parsed_run = ParsedRun(documents, version_of(documents))
    for name, document in documents.items():
        parsed_run.findings += document.faults
        if record := RECORDS[parsed_run.version].get(name):
            read_records(parsed_run, document, files.schema_name(parsed_run.version, name), record)
        elif name in files.VERSION_4_EXTRAS:
            parsed_run.findings.append(Rule.STRAY_FILE.at(name, None, "this file belongs to version 4 only"))
    (_read_version_4 if parsed_run.version == 4 else _read_version_5)(parsed_run)
    return parsed_run


def read_records(parsed_run: ParsedRun, document: Document, schema: str, record: type) -> None:
    """Check one document against its schema, and keep the records that are sound."""
    if document.kind != "jsonl":
        if not document.faults and (typed := _typed(parsed_run, document, schema, record, document.value, ())):
            parsed_run.records[document.name] = typed
        return
    rows = parsed_run.records[document.name] = {}
    for index, value in enumerate(document.value or ()):
        if typed := _typed(parsed_run, document, schema, record, value, (index,)):
            rows[index] = typed
        elif index - len(rows) >= MAX_FINDINGS:
            break


def _typed(parsed_run: ParsedRun, document: Document, schema: str, record: type, value: Any, at: FieldPath) -> Any:
    findings = schemas.check(document, schema, value, at)
    if findings and parsed_run.version == 4:
        value = tidied(document.name, value)
        findings = schemas.check(document, schema, value, at)
    if findings:
        parsed_run.findings += findings
        return None
    if document.name in _OF_NAMES:
        value = _with_plain_names(value)
    try:
        return msgspec.convert(value, record, strict=False)  # To JSON Schema, 3.0 is a whole number too.
    except msgspec.ValidationError as error:
        parsed_run.findings.append(document.finding(Rule.SCHEMA, at, f"cannot be read: {error}"))
        return None


def _with_plain_names(value: Any) -> Any:
    """Cleaned rather than refused, since an earlier release let control characters into names and tags."""
    if isinstance(value, dict):
        return {key: each if key in _OF_PROSE else _with_plain_names(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_with_plain_names(each) for each in value]
    return value and (plain_name(value) or "unnamed") if isinstance(value, str) else value


def _read_version_4(parsed_run: ParsedRun) -> None:
    seen: Counter[str] = Counter()
    for index, row in parsed_run.records.get(files.TRIALS, {}).items():
        seen[row.case] += 1
        parsed_run.trials[index] = version4.read_trial(row, seen[row.case])
    manifest, results = parsed_run.records.get(files.MANIFEST), parsed_run.records.get(files.CATEGORIES)
    if manifest and results:
        parsed_run.manifest = version4.read_manifest(manifest, results, seen)


def _read_version_5(parsed_run: ParsedRun) -> None:
    if manifest := parsed_run.records.get(files.MANIFEST):
        parsed_run.manifest = Manifest(**msgspec.structs.asdict(manifest))
    for index, row in parsed_run.records.get(files.TRIALS, {}).items():
        parsed_run.trials[index] = Trial(**{name: getattr(row, name) for name in Trial.__struct_fields__})


def missing_files(required: Iterable[str], present: Mapping[str, object], reported: list[Finding]) -> list[Finding]:
    """A finding for each required file that is absent, unless the reason has been reported already."""
    if any(finding.rule == Rule.LIMIT.id or not finding.file for finding in reported):
        return []
    named = {finding.file for finding in reported}
    return [
        Rule.MISSING_FILE.at(name, None, "this file is missing") for name in required if name not in {*present, *named}
    ]


def located(folder: Path, findings: Iterable[Finding]) -> list[Finding]:
    """The findings with their files given from where the user stands."""
    return [msgspec.structs.replace(each, file=(folder / each.file).as_posix()) for each in findings]


def read_run_folder(folder: Path) -> tuple[ParsedRun, Run]:
    """The run in a folder of either version, without the gate's further checks. Other files in it are ignored."""
    if not any((folder / name).exists() for name in (files.MANIFEST, files.TRIALS)):
        problem = f"it has no {files.MANIFEST}" if folder.is_dir() else "there is no such folder"
        problem = "it is a file" if folder.is_file() else problem
        inner = ", ".join(str(each.parent) for each in sorted(folder.glob(f"*/{files.MANIFEST}"))[:5])
        fix = f"Give one of the runs in it: {inner}." if inner else "Give the folder that `hermesbench run` wrote."
        raise UsageError(f"{folder} is not a run folder: {problem}. {fix}")
    contents, findings = files.read_files(folder)
    findings = [finding for finding in findings if finding.file in ("", *files.KNOWN_FILES)]
    parsed_run = read(parse_files(contents))
    findings += parsed_run.findings + missing_files(files.RUN_FILES, contents, findings)
    run = parsed_run.run
    if findings or run is None:
        raise RefusedError(f"The run in {folder} cannot be read.", located(folder, findings))
    return parsed_run, run

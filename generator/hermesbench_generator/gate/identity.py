"""Rules that the folder and the files describe one run, and that no file was changed or points elsewhere."""

from collections.abc import Iterator
from datetime import UTC, datetime

from hermesbench_generator.submission import SubmissionInfo
from hermesbench_runner.documents import FieldPath, shown
from hermesbench_runner.findings import Finding, Rule
from hermesbench_runner.formats import files
from hermesbench_runner.formats.reading import ParsedRun


def check(parsed_run: ParsedRun, submitter: str, run_id: str) -> Iterator[Finding]:
    yield from _run_ids(parsed_run, run_id)
    yield from _listed_files(parsed_run)
    yield from _dates(parsed_run)
    if info := parsed_run.records.get(files.SUBMISSION):
        yield from _submission(parsed_run, info, submitter)


def _dates(parsed_run: ParsedRun) -> Iterator[Finding]:
    """A schema's pattern cannot know that February has no 31st."""
    times = []
    for name, field in ((files.MANIFEST, "timestamp_utc"), (files.SUBMISSION, "submitted_at")):
        try:
            if name in parsed_run.records:
                time = datetime.fromisoformat(parsed_run.documents[name].value[field])
                times.append(time.replace(microsecond=0, tzinfo=time.tzinfo or UTC))
        except ValueError:
            yield parsed_run.documents[name].finding(Rule.SCHEMA, (field,), "is not a real date and time")
    if len(times) == 2 and times[1] < times[0]:
        problem = f"is before the run began, at {times[0].isoformat()}"
        fix = "Check this computer's clock, and submit the run again."
        yield parsed_run.documents[files.SUBMISSION].finding(Rule.IDENTITY, ("submitted_at",), problem, fix)


def _run_ids(parsed_run: ParsedRun, run_id: str) -> Iterator[Finding]:
    for name, content in parsed_run.records.items():
        stated: list[tuple[FieldPath, str | None]]
        if isinstance(content, dict):
            stated = [((index, "run_id"), getattr(row, "run_id", None)) for index, row in content.items()]
        elif name == files.BASELINE:
            stated = [(("benchmark", "run_id"), content.benchmark.run_id)]
        else:
            stated = [(("run_id",), getattr(content, "run_id", None))]
        if wrong := [(path, value) for path, value in stated if value not in (None, run_id)]:
            path, value = wrong[0]
            more = f" (and in {len(wrong) - 1} more rows)" if wrong[1:] else ""
            problem = f"is {shown(value)}{more}, but the folder is named {shown(run_id)}"
            fix = "Keep the run id that the runner gave, in the folder's name and in every file."
            yield parsed_run.documents[name].finding(Rule.IDENTITY, path, problem, fix)


def _submission(parsed_run: ParsedRun, info: SubmissionInfo, submitter: str) -> Iterator[Finding]:
    document = parsed_run.documents[files.SUBMISSION]
    if info.submitter.casefold() != submitter.casefold():
        problem = f"is {info.submitter}, but the folder is under {shown(submitter)}"
        yield document.finding(Rule.IDENTITY, ("submitter",), problem, "Use submissions/<submitter>/<run-id>/.")
    profile = parsed_run.records.get(files.PROFILE)
    if profile and info.execution_surface != profile.execution_surface.id:
        problem = f"is {info.execution_surface}, but the profile's is {profile.execution_surface.id}"
        yield document.finding(Rule.IDENTITY, ("execution_surface",), problem)
    for key, name in info.artifact_paths.items():
        if name and name not in parsed_run.documents and name not in files.RUN_FILES:
            problem = "names a file that is not in the submission"
            yield document.finding(Rule.MISSING_FILE, ("artifact_paths", key), problem, "Remove the entry.")


def _listed_files(parsed_run: ParsedRun) -> Iterator[Finding]:
    """Version 5 lists sizes and hashes in its manifest; version 4 may list sizes in a file of their own."""
    listing = files.MANIFEST if parsed_run.version == 5 else files.SIZES
    if listing not in parsed_run.records:
        return
    document, entries = parsed_run.documents[listing], parsed_run.records[listing].files
    texts = {name: each.text for name, each in parsed_run.documents.items()}
    for index, entry in enumerate(entries):
        if entry.path not in texts and entry.path not in files.RUN_FILES:
            problem = "names a file that is not in the submission's folder"
            yield document.finding(Rule.MISSING_FILE, ("files", index, "path"), problem)
        elif entry.path in texts and entry.bytes != (size := len(texts[entry.path].encode())):
            problem = f"says that {entry.path} has {entry.bytes:,} bytes, but it has {size:,}"
            yield document.finding(Rule.FILE_CHANGED, ("files", index), problem)
    if parsed_run.version == 5:
        sizes = {entry.path: entry.bytes for entry in entries}
        for actual in files.file_entries(texts):
            if actual not in entries and sizes.get(actual.path, actual.bytes) == actual.bytes:
                yield document.finding(Rule.FILE_CHANGED, ("files",), f"does not list {actual.path} with its SHA-256")

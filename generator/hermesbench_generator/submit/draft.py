"""A submission in memory, already accepted by the gate, and writing it all or nothing."""

import re
import shutil
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import msgspec

from hermesbench_generator import gate
from hermesbench_generator.redact import Redactor
from hermesbench_generator.submission import (
    SUBMISSIONS,
    Original,
    Review,
    Source,
    Submission,
    SubmissionInfo,
    Tag,
    Transcripts,
)
from hermesbench_generator.submit.public_copy import PublicCopy, public_copy, vocabulary
from hermesbench_generator.submit.sharing import Sharing, public_setup
from hermesbench_runner.documents import dump
from hermesbench_runner.documents.text import naming
from hermesbench_runner.errors import RefusedError, UsageError
from hermesbench_runner.findings import Finding, has_errors
from hermesbench_runner.formats import editions, files
from hermesbench_runner.formats.reading import ParsedRun, located, read_run_folder
from hermesbench_runner.records import Run, as_json
from hermesbench_runner.records.fields import Label, Submitter, WebAddress
from hermesbench_runner.setups.record import LICENCE_PATTERN, Setup
from hermesbench_runner.wording import plain_name


@dataclass(frozen=True)
class Request:
    """What the contributor asked for."""

    run_dir: Path
    submitter: str
    root: Path
    transcripts: Transcripts = "safe"
    name: str | None = None
    tags: tuple[str, ...] = ()
    distribution: str | None = None
    distribution_version: str | None = None
    list_skills: bool = False
    list_names: bool = False
    own_values: Mapping[str, str] = field(default_factory=dict)
    names_model: str | None = None
    sharing: Sharing | None = None
    reproducing: tuple[Original, Setup] | None = None
    tree: str = SUBMISSIONS


@dataclass(frozen=True)
class Draft:
    """The files as they would be published, and what was kept out of them."""

    folder: Path
    texts: Mapping[str, str]
    submission: Submission
    warnings: tuple[Finding, ...]
    withheld: Mapping[str, int]
    removed: tuple[str, ...]
    untraced: int
    masked: Mapping[str, int]
    detectors: tuple[str, ...]
    kept_from_setup: Mapping[str, list[str]]
    names_kept_back: Mapping[str, list[str]]
    names_published: Mapping[str, list[str]]


def prepare(request: Request) -> Draft:
    """Reads the run folder and writes nothing. Claimed figures are carried over, so that the gate judges them."""
    check_request(request)
    parsed_run, run = read_run_folder(request.run_dir)
    folder = request.root / request.tree / _folder_name(request) / run.manifest.run_id
    if request.run_dir.resolve() in folder.resolve().parents:
        raise UsageError(f"--root is inside the run folder {request.run_dir}, which is never changed. Give another.")
    # An unreleased edition is for the gate to refuse, along with whatever else it finds.
    edition = editions.edition_of(run.manifest) or editions.current("live")
    redactor = Redactor(request.own_values, request.names_model, keep=vocabulary())
    public = public_copy(
        parsed_run,
        run,
        edition,
        request.transcripts,
        redactor,
        list_skills=request.list_skills,
        list_names=request.list_names,
    )
    public.values[files.SUBMISSION] = _info(request, parsed_run, run, edition, redactor)
    kept_from_setup: dict[str, list[str]] = {}
    if request.sharing:
        setup, kept_from_setup = public_setup(request.sharing, run, redactor)
        public.values[files.SETUP] = as_json(setup)
    elif request.reproducing:  # It is public already.
        public.values[files.SETUP] = as_json(request.reproducing[1])
    texts = _texts(public, parsed_run)
    contents = {name: text.encode() for name, text in texts.items()}
    outcome = gate.check_files(contents, request.submitter, run.manifest.run_id, personal=True)
    if has_errors(outcome.findings):
        raise RefusedError(
            "The gate refuses this run; nothing was written.", _in_input(request, parsed_run, outcome.findings)
        )
    checked = gate.check_among_others(outcome, folder)
    if checked.submission is None:
        raise RefusedError("The gate refuses this run; nothing was written.", checked.findings)
    removed, masked = tuple(public.removed), dict(redactor.masked)
    return Draft(
        folder,
        texts,
        checked.submission,
        checked.findings,
        public.withheld,
        removed,
        public.untraced,
        masked,
        redactor.detectors,
        kept_from_setup,
        public.names_kept_back,
        public.names_published,
    )


def write(draft: Draft) -> None:
    """The folder appears whole or not at all, and never replaces one."""
    refuse_to_overwrite(draft.folder)
    root = draft.folder.parents[2]
    root.mkdir(parents=True, exist_ok=True)
    # Staged outside submissions/, where a leftover of a killed process would be a stray file.
    staging = Path(tempfile.mkdtemp(prefix=".hermesbench-", dir=root))
    try:
        (staging / "run").mkdir()
        for name, text in draft.texts.items():
            with naming(draft.folder / name):
                (staging / "run" / name).write_bytes(text.encode())
        draft.folder.parent.mkdir(parents=True, exist_ok=True)
        (staging / "run").rename(draft.folder)
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def refuse_to_overwrite(folder: Path) -> None:
    if folder.exists() or folder.is_symlink():
        raise UsageError(f"{folder} exists already, and is never overwritten. Remove it first to submit the run anew.")


def check_request(request: Request) -> None:
    checks: list[tuple[Any, Any, str]] = [
        (request.submitter, Submitter, "--submitter must be your GitHub user name: letters, digits and hyphens."),
        (request.distribution, WebAddress | None, "--distribution must be a plain https address."),
        (request.distribution_version, Label | None, "--distribution-version must be at most 200 characters long."),
        (request.name, Label | None, "--name must be at most 200 characters long."),
        *((tag, Tag, "A --tag must be at most 40 characters long.") for tag in request.tags),
        (request.transcripts, Transcripts, "--transcripts must be safe, redacted or withheld."),
    ]
    for value, kind, complaint in checks:
        try:
            msgspec.convert(value and re.sub(r"\s", "!", value), kind)
        except msgspec.ValidationError:
            raise UsageError(complaint) from None
    if request.sharing and not re.fullmatch(LICENCE_PATTERN, request.sharing.licence):
        raise UsageError("--licence must be a licence's SPDX id, such as MIT or CC-BY-4.0.")
    if len(request.tags) > 20:
        raise UsageError("--tag can be given at most 20 times. Leave some out.")
    if bool(request.distribution) != bool(request.distribution_version):
        raise UsageError("--distribution and --distribution-version go together: an address, and what you ran of it.")


def _folder_name(request: Request) -> str:
    """GitHub names ignore case, so a submitter keeps the one folder that they have."""
    existing = (path.name for path in sorted((request.root / request.tree).glob("*")))
    return next((name for name in existing if name.casefold() == request.submitter.casefold()), request.submitter)


def _info(request: Request, parsed_run: ParsedRun, run: Run, edition: editions.Edition, redactor: Redactor) -> Any:
    """What an earlier submission.json in the folder says is kept, unless the request says otherwise."""
    document = parsed_run.documents.get(files.SUBMISSION)
    earlier = document.value if document and isinstance(document.value, dict) else {}
    source = Source(request.distribution, request.distribution_version and _tidy(request.distribution_version))
    described: dict[str, Any] = {
        "configuration_name": _tidy(request.name or "")
        or _tidy(str(earlier.get("configuration_name") or ""))
        or _default_name(run, request.list_names),
        "profile_tags": _tidy_tags(request.tags) or _tidy_tags(earlier.get("profile_tags")) or _default_tags(run),
    }
    info = SubmissionInfo(
        schema_version=1,
        submitter=request.submitter,
        run_id=run.manifest.run_id,
        submitted_at=datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ"),
        score=parsed_run.records[files.SCORE].overall_score,
        execution_surface=run.profile.execution_surface.id,
        suite_taxonomy=edition.name if run.manifest.edition else "legacy",
        artifact_paths={re.sub(r"\..*", "", name).replace("-", "_"): name for name in files.RUN_FILES[1:]},
        source=source if request.distribution else earlier.get("source") or source,
        review=Review(public_transcripts_redacted=True, secrets_removed=True, private_paths_removed=True),
        transcripts=request.transcripts,
        reproduces=request.reproducing[0] if request.reproducing else None,
        **redactor.value(described),
    )
    return as_json(info)


def _tidy(name: str) -> str:
    return " ".join(plain_name(name).split())


def _tidy_tags(tags: object) -> list[str]:
    listed = tags if isinstance(tags, list | tuple) else ()
    return list(dict.fromkeys(filter(None, (_tidy(str(tag)) for tag in listed))))


def _default_name(run: Run, list_names: bool) -> str:
    target, model = run.profile.capability_surface.target, run.profile.config.model.default
    if target.control:
        return f"{target.control} control"
    if target.command_configured:
        return "command target"
    named = target.profile if list_names or target.profile in (None, "default") else "own"
    profile = f"{target.tools_format} format" if target.tools_format else f"{named or 'default'} profile"
    return f"{model}, {profile}"[:200] if model else profile


def _default_tags(run: Run) -> list[str]:
    profile = run.profile
    could_remember = run.manifest.is_live or any(trial.month for trial in run.trials)
    traits = {
        "kanban": profile.execution_surface.id == "kanban_delegation",
        "memory": profile.config.memory.memory_enabled and could_remember,
        "plugins": profile.config.plugins.enabled,
        "skills": profile.capability_surface.agent_skills.inventory.count,
    }
    return [tag for tag, present in traits.items() if present]


def _texts(public: PublicCopy, parsed_run: ParsedRun) -> dict[str, str]:
    texts = {name: dump(name, value) for name, value in public.values.items()}
    if parsed_run.version == 5:
        listed = as_json(files.file_entries(texts))
        texts[files.MANIFEST] = dump(files.MANIFEST, public.values[files.MANIFEST] | {"files": listed})
    elif files.SIZES in texts:
        for _ in range(3):  # The list holds its own size, which settles once its digits do.
            sizes = [
                {"bytes": len(texts[name].encode()), "path": name} for name in sorted(texts) if name != files.SUBMISSION
            ]
            texts[files.SIZES] = dump(files.SIZES, public.values[files.SIZES] | {"files": sizes})
    return texts


def _in_input(request: Request, parsed_run: ParsedRun, findings: tuple[Finding, ...]) -> list[Finding]:
    """Point at the user's own files. Blank lines between rows were dropped, so the lines are mapped back."""
    mapped = []
    for finding in findings:
        lines = document.row_lines if (document := parsed_run.documents.get(finding.file)) else []
        line = lines[finding.line - 1] if finding.line and finding.line <= len(lines) else finding.line
        mapped.append(msgspec.structs.replace(finding, line=line))
    return located(request.run_dir, mapped)

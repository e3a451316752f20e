"""One submission through every rule that needs no other submission."""

import hashlib
from collections.abc import Iterator, Mapping
from contextlib import nullcontext
from pathlib import Path

import msgspec

from hermesbench_generator.cache import Cache, code_digest
from hermesbench_generator.gate import disguises, evidence, figures, identity, limits, plan, privacy, replay, setup
from hermesbench_generator.gate.copies import Fingerprint, fingerprint
from hermesbench_generator.gate.deadline import MAX_CPU_S, OutOfTime, within_cpu_limit
from hermesbench_generator.submission import Submission, SubmissionInfo
from hermesbench_runner.findings import Finding, Rule, has_errors
from hermesbench_runner.formats import editions, files
from hermesbench_runner.formats.reading import ParsedRun, missing_files, parse_files, read, read_records
from hermesbench_runner.records import Record, digest

_VERDICTS = Cache("gate")
_QUICK_REFUSAL_FROM = 2_000_000


class Outcome(Record, frozen=True):
    """Findings name files relative to the folder. `submission` is set when the run itself is sound."""

    findings: tuple[Finding, ...]
    submission: Submission | None = None
    fingerprint: Fingerprint | None = None


def check_folder(folder: Path, *, personal: bool) -> Outcome:
    """`personal` adds the slower scan for personal data to the one for secrets.

    Without it the folder is one that was accepted before, so it is given all the time that it needs.
    """
    if folder.is_symlink():
        return Outcome((Rule.LINK.at("", None, "the submission's folder is a link"),))
    contents, findings = files.read_files(folder)
    findings += missing_files((files.SUBMISSION, *files.RUN_FILES), contents, findings)
    place = folder.absolute() if ".." not in folder.parts else folder.resolve()
    outcome = check_files(contents, place.parent.name, place.name, personal=personal, timed=personal)
    found = [*privacy.without_leaks(findings), *outcome.findings]
    if files.MANIFEST in contents and files.SUBMISSION not in contents and place.parent.parent.name != "submissions":
        found = _of_a_run_folder(found)
    return msgspec.structs.replace(outcome, findings=tuple(found))


def _of_a_run_folder(findings: list[Finding]) -> list[Finding]:
    """It may have any name and hold other files. Advice to rename or remove those would only do harm."""
    fix = "`hermesbench submit` makes one of it, and with --dry-run only checks it."
    return [
        Rule.MISSING_FILE.at(files.SUBMISSION, None, "this file is missing: this is a run, not yet a submission", fix),
        *(
            each
            for each in findings
            if each.file != files.SUBMISSION and each.rule not in (Rule.IDENTITY.id, Rule.STRAY_FILE.id)
        ),
    ]


def check_files(
    contents: Mapping[str, bytes], submitter: str, run_id: str, *, personal: bool, timed: bool = True
) -> Outcome:
    """Check files that are, or would be, in `submissions/<submitter>/<run_id>/`."""
    hashes = {name: hashlib.sha256(data).hexdigest() for name, data in contents.items()}
    content = digest([code_digest(), ascii(submitter), ascii(run_id), hashes])
    key = f"{content} {personal}"
    if stored := _VERDICTS.get(key):
        return msgspec.json.decode(stored, type=Outcome)
    try:
        with within_cpu_limit() if timed else nullcontext():
            outcome = _check(read(parse_files(contents)), submitter, run_id, content, personal)
    except OutOfTime:  # Not kept, since a faster machine may judge otherwise.
        problem = f"checking this submission takes more than {MAX_CPU_S:.0f} seconds of the processor"
        return Outcome((Rule.LIMIT.at("", None, problem, "Run fewer trials at a time, or withhold the transcripts."),))
    _VERDICTS.put(key, msgspec.json.encode(outcome))
    return outcome


def _check(parsed_run: ParsedRun, submitter: str, run_id: str, content: str, personal: bool) -> Outcome:
    if document := parsed_run.documents.get(files.SUBMISSION):
        read_records(parsed_run, document, "submission", SubmissionInfo)
    edition = editions.edition_of(parsed_run.manifest) if parsed_run.manifest else None
    if too_much := limits.check(parsed_run, edition):
        return Outcome((*privacy.without_leaks([*parsed_run.findings, *too_much]), *privacy.in_openings(parsed_run)))
    findings = [*parsed_run.findings, *identity.check(parsed_run, submitter, run_id), *_check_run(parsed_run, edition)]
    run, info = parsed_run.run, parsed_run.records.get(files.SUBMISSION)
    shared, faults = setup.check(parsed_run)
    findings += faults
    submission, too_large = None, False
    if run and edition and not any(each.rule in (Rule.PLAN.id, Rule.EDITION.id) for each in findings):
        replayed = replay.replay(parsed_run, run, edition)
        findings += replayed.findings
        too_large = replayed.too_large
        if not has_errors(findings) and not replayed.too_large:
            findings += disguises.check(run, edition)
        if info and not has_errors(findings):
            submission = Submission(
                info,
                replayed.run,
                edition,
                content,
                replayed.state,
                replayed.carried_state,
                shared,
                too_large_to_replay=too_large,
            )
    regraded = submission.run if submission and submission.replay == "regraded" else None
    # The slow scan can wait for a mended submission, where it would keep a refusal waiting for minutes.
    size = sum(len(document.text) for document in parsed_run.documents.values())
    personal = personal and (size < _QUICK_REFUSAL_FROM or not has_errors(findings))
    findings = privacy.without_leaks(findings) + privacy.check(
        parsed_run, edition, personal=personal, replayed=not too_large, regraded=regraded
    )
    ordered = tuple(sorted(dict.fromkeys(findings), key=lambda each: (each.severity, each.file, each.line or 0)))
    return Outcome(ordered, submission, fingerprint(run) if run else None)


def _check_run(parsed_run: ParsedRun, edition: editions.Edition | None) -> Iterator[Finding]:
    if parsed_run.manifest is None:
        return
    yield from plan.check_edition(parsed_run, parsed_run.manifest, edition)
    misplaced = list(plan.check_trials(parsed_run, parsed_run.manifest))
    yield from misplaced
    yield from evidence.check(parsed_run, parsed_run.manifest, edition)
    yield from figures.check_trials(parsed_run, parsed_run.manifest)
    # Totals over the wrong set of trials would only bury the finding that matters.
    if (run := parsed_run.run) and not has_errors(misplaced):
        yield from figures.check_totals(parsed_run, run)

"""Rules that nothing private is in any file, field, key or comment. No finding repeats what it found."""

import dataclasses
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any

import msgspec

from hermesbench_generator.gate.raw_fields import raw_fields
from hermesbench_generator.redact import Leak, Redactor, find_leaks, is_read_whole
from hermesbench_generator.redact.invented import InventedScanner
from hermesbench_runner.documents import Document
from hermesbench_runner.documents.limits import MAX_FINDINGS
from hermesbench_runner.findings import Finding, Rule, has_errors
from hermesbench_runner.formats import files
from hermesbench_runner.formats.editions import Edition
from hermesbench_runner.formats.reading import ParsedRun
from hermesbench_runner.records import Run, Trial
from hermesbench_tracks import registry

# A submitter's handle is public by design, whatever name it spells.
PUBLIC_FIELDS = ("submitter", "reproduces")
_SCANNED_PAST_A_LIMIT = 1_000_000
# The detectors that only warn are the slow ones.
_READ_FOR_NAMES = 1_000_000


def check(
    parsed_run: ParsedRun,
    edition: Edition | None,
    *,
    personal: bool,
    replayed: bool = True,
    regraded: Run | None = None,
) -> list[Finding]:
    """`regraded` is the run as today's grader marks it."""
    documents = parsed_run.documents
    parsed = {name: _scanned_value(each) for name, each in documents.items()}
    leaks: list[Leak] = []
    if edition and registry.track_of(edition).grader and files.TRIALS in parsed:
        found = _in_invented_rows(parsed_run, edition, parsed.pop(files.TRIALS), personal, replayed)
        leaks += _not_in_todays_wording(found, parsed_run, regraded)
    unparsed = {name: text for name, each in documents.items() if (text := _unparsed_text(each))}
    leaks += find_leaks({"parsed": parsed, "unparsed": unparsed}, personal=personal, most_guessed=_READ_FOR_NAMES)
    findings = [*_raw(parsed_run), *_findings(documents, leaks)]
    if personal and not is_read_whole(parsed, _READ_FOR_NAMES):
        problem = f"only {_READ_FOR_NAMES:,} characters were read for likely names; all were read for certain leaks"
        findings.append(Rule.TOO_LARGE.at(files.TRIALS, None, problem))
    return without_leaks(findings)


def in_openings(parsed_run: ParsedRun) -> list[Finding]:
    """For a submission that is past a limit. A pushed secret has to be revoked all the same."""
    openings = {name: each.text[:_SCANNED_PAST_A_LIMIT] for name, each in parsed_run.documents.items()}
    return list(_findings(parsed_run.documents, find_leaks({"unparsed": openings}, personal=False)))


def _findings(documents: Mapping[str, Document], leaks: list[Leak]) -> Iterator[Finding]:
    counts: Counter[tuple[object, str]] = Counter()
    for leak in leaks:
        counts[leak.path[1], leak.tier] += 1
        if counts[leak.path[1], leak.tier] <= MAX_FINDINGS:
            yield _finding(documents[str(leak.path[1])], leak)


def without_leaks(findings: list[Finding]) -> list[Finding]:
    """Messages quote only short, plain keys and ids, but a key can be a secret too."""
    texts = [[finding.file, finding.message] for finding in findings]
    if not has_errors(findings) or not find_leaks(texts, personal=False):
        return findings
    return [
        msgspec.structs.replace(finding, file=file, message=message)
        for finding, (file, message) in zip(findings, Redactor().value(texts), strict=True)
    ]


def invented_texts(trials: Collection[Trial], edition: Edition) -> set[str]:
    """All that these trials' tasks could have shown the agent, where this release still has the task."""
    grader, recipes = registry.track_of(edition).grader, set(edition.recipes) - edition.outdated_in(trials)
    return {text for trial in trials if grader and trial.recipe in recipes for text in grader.invented(trial)}


def _in_invented_rows(
    parsed_run: ParsedRun, edition: Edition, rows: Any, personal: bool, replayed: bool
) -> Iterator[Leak]:
    """The same scan as the runner's, in which the invented data is exempt.

    So is the grader's own wording, such as "password: stated", where the replay proves that it is the grader's.
    An older grader or recipe is no longer at hand to prove either, and its runs were scanned when it was.
    """
    scanner = InventedScanner(lambda: invented_texts(parsed_run.trials.values(), edition), {}, personal=personal)
    is_current = replayed and parsed_run.manifest is not None and edition.has_todays_grader(parsed_run.manifest)
    outdated = edition.outdated_in(parsed_run.trials.values())
    if is_current and isinstance(rows, list):
        trials = map(parsed_run.trials.get, range(len(rows)))
        rows = [
            _without_graders_words(row) if each and _is_replayed(each) and each.recipe not in outdated else row
            for row, each in zip(rows, trials, strict=True)
        ]
    for leak in scanner.leaks({"parsed": {files.TRIALS: rows}}):
        index, *field = leak.path[2:] or ("",)
        trial = parsed_run.trials.get(index) if isinstance(index, int) else None
        by_grader = trial is not None and _is_graders(trial, field)
        if (trial and trial.recipe in outdated) or (by_grader and not is_current):
            yield dataclasses.replace(leak, tier="likely")
        elif not by_grader:
            yield leak


def _not_in_todays_wording(leaks: Iterable[Leak], parsed_run: ParsedRun, regraded: Run | None) -> Iterator[Leak]:
    """What an older grader said of a check is proved its own if today's, on replay, says the same."""
    replayed = (trial for trial in (regraded.trials if regraded else ()) if _is_replayed(trial))
    wording = {check.detail for trial in replayed for check in trial.checks.results}
    for leak in leaks:
        match leak.path[2:]:
            case (int(row), "checks", "results", int(number), "detail") if wording and leak.tier == "likely":
                if parsed_run.trials[row].checks.results[number].detail in wording:
                    continue
        yield leak


def _is_replayed(trial: Trial) -> bool:
    return not (trial.withheld or trial.unscored)


def _without_graders_words(row: dict[str, Any]) -> dict[str, Any]:
    return row | {"grade": None, "checks": row["checks"] | {"results": None}}


def _is_graders(trial: Trial, field: list[str | int]) -> bool:
    return _is_replayed(trial) and (field[:1] == ["grade"] or field[:2] == ["checks", "results"])


def _scanned_value(document: Document) -> Any:
    if document.name == files.SUBMISSION and isinstance(document.value, dict):
        return {key: value for key, value in document.value.items() if key not in PUBLIC_FIELDS}
    return document.value


def _unparsed_text(document: Document) -> str:
    """What the parsed value does not hold, line for line: broken lines, and YAML's comments, anchors and tags."""
    if document.faults:
        parsed = set(document.row_lines)
        if any(fault.rule == Rule.LIMIT.id for fault in document.faults):
            return document.text[:_SCANNED_PAST_A_LIMIT]
        lines = ["" if number in parsed else line for number, line in enumerate(document.text.split("\n"), 1)]
        return "\n".join(lines)[:_SCANNED_PAST_A_LIMIT]
    if document.kind != "yaml":
        return ""
    lines = [line if any(mark in line for mark in "#&!%") or "<<" in line else "" for line in document.text.split("\n")]
    return "\n".join(lines).rstrip()


def _finding(document: Document, leak: Leak) -> Finding:
    if leak.tier == "likely":
        rule, what = Rule.LIKELY_PERSONAL, f"may hold personal data ({leak.kind})"
    elif leak.tier == "secret":
        rule, what = Rule.SECRET, "holds a secret"
    elif leak.kind == "path":
        rule, what = Rule.PRIVATE_PATH, "holds a private path"
    else:
        rule, what = Rule.PERSONAL_DATA, f"holds personal data ({leak.kind})"
    path = leak.path[2:]
    if leak.path[0] == "unparsed" or document.kind == "text":
        return rule.at(document.name, leak.line, f"this line {what}")
    if leak.in_key:
        finding = document.finding(rule, path[:-1], f"has a key that {what}")
        return msgspec.structs.replace(finding, line=document.line(path))
    return document.finding(rule, path, what)


def _raw(parsed_run: ParsedRun) -> Iterator[Finding]:
    invented = parsed_run.manifest is not None and not parsed_run.manifest.is_live
    for name, document in parsed_run.documents.items():
        if not (invented and name == files.TRIALS):
            for path in raw_fields(document.value)[:MAX_FINDINGS]:
                yield document.finding(Rule.RAW_TRANSCRIPT, path, "holds a raw transcript or raw tool data")

"""What the gate objects to. Terminal text, JSON, annotations and comments are views of one list of findings."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from enum import Enum
from typing import Literal

import msgspec

Severity = Literal["error", "warning"]

_MOST_ALIKE, _MOST_OF_A_RULE, _LINES_NAMED = 3, 6, 10


class Finding(msgspec.Struct, frozen=True):
    """One objection: where, what, and how to mend it. It never repeats a private value."""

    rule: str
    severity: Severity
    file: str
    line: int | None
    message: str
    fix: str

    @property
    def place(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file

    def __str__(self) -> str:
        return f"{self.place}: {self.severity} [{self.rule}] {self.message}\n    fix: {self.fix}"


_SUBMIT_AGAIN = "Run `hermesbench submit` again on the run folder as the runner wrote it."
_WAIVE = "`hermesbench submit` masks it. If it is public, ask a maintainer to waive the finding."


class Rule(Enum):
    """Every rule, as (severity, meaning, usual fix). Ids are stable; the manual lists them from here."""

    UNREADABLE = ("error", "A file is not text, or cannot be opened.", "Save it as UTF-8 text that you can read.")
    SYNTAX = ("error", "A file is not valid JSON, JSON Lines or YAML.", "Mend that line, or restore the file.")
    DUPLICATE_KEY = ("error", "An object has the same key twice.", "Keep one of the two.")
    LIMIT = ("error", "A limit of the format, of the runner or on the gate's time is passed.", "Make it smaller.")
    LINK = ("error", "A file is a link or a device, not a plain file.", "Replace it with the file itself.")
    STRAY_FILE = ("error", "A file or folder is not part of the format.", "Remove it.")
    MISSING_FILE = ("error", "A file that the format requires is absent.", _SUBMIT_AGAIN)
    FILE_CHANGED = ("error", "A file differs from its entry in the manifest of files.", _SUBMIT_AGAIN)
    SCHEMA = ("error", "A field is missing, unknown, or of the wrong type or range.", "Correct the field.")
    RECIPE = (
        "error",
        "A recipe of the month cannot be filled in, fails its own solution, or passes an agent that should fail.",
        "Mend the recipe. The manual's page on writing one explains each part.",
    )
    IDENTITY = ("error", "The submitter or the run id differs between the folder and the files.", _SUBMIT_AGAIN)
    EDITION = (
        "error",
        "The run's tasks or grader are not those of a released edition.",
        "Run the bundled recipes with a released HermesBench. Local suites are for private use.",
    )
    PLAN = ("error", "A trial is missing, repeated, unknown or out of range.", _SUBMIT_AGAIN)
    EVIDENCE = ("error", "A trial's evidence contradicts itself.", _SUBMIT_AGAIN)
    SCORE_MISMATCH = (
        "error",
        "A claimed figure differs from the one that the evidence gives.",
        "Restore the file as the runner wrote it; figures follow from the evidence and are never edited.",
    )
    REPLAY = ("error", "Replaying a trial gives other tool results or another grade.", _SUBMIT_AGAIN)
    COPY = (
        "error",
        "Another run has the same evidence and timings, or another submitter's run has the same replies.",
        "Submit each run once.",
    )
    DISGUISED_CONTROL = (
        "error",
        "The run repeats a bundled scripted control, and its profile says that it is something else.",
        "Run your own agent. A control is published as `--control` recorded it.",
    )
    MISSING_PROFILE = (
        "error",
        "A trial delegated work to a profile that the snapshot does not include.",
        "Add each orchestrator and worker under `workers` in profile-snapshot.redacted.yaml.",
    )
    SECRET = ("error", "A key, token or password.", "Remove it, and revoke it if it was ever pushed.")
    PRIVATE_PATH = ("error", "A path inside someone's home folder.", _WAIVE)
    PERSONAL_DATA = ("error", "A certain identifier, such as an email address or a card number.", _WAIVE)
    RAW_TRANSCRIPT = (
        "error",
        "A raw transcript, or the arguments or results of a live run's tools.",
        "Remove the field; `hermesbench submit` does.",
    )
    SETUP = (
        "error",
        "A shared setup has a file that is out of place or too large, or does not belong to its run.",
        "Share it again with `hermesbench submit --share-setup`, and leave out the skill that is at fault.",
    )
    REPRODUCTION = (
        "error",
        "A run in reproductions/ did not measure a shared setup in the sandbox on fresh seeds.",
        "Store there only what `hermesbench reproduce` writes. Any other run belongs in submissions/.",
    )
    SUITE = ("error", "A local suite repeats an id, or reuses a bundled one.", "Give it an id of its own.")
    CUT_TEXT = (
        "warning",
        "A text in a local suite is followed by ` #`, where YAML ends it.",
        "Put quotes around the whole text. If the rest is a comment, write two spaces, `#` and a space before it.",
    )
    OWNER = (
        "error",
        "A pull request adds, changes or removes a run of someone other than its author, or a reproduction.",
        "Touch only submissions/<your GitHub name>/.",
    )
    PUBLISHED_RUN = (
        "error",
        "A pull request edits a run that is already published.",
        "Restore it. Submit a new run, or withdraw this one by deleting its whole folder.",
    )
    MIXED_CHANGE = (
        "error",
        "A pull request changes a submission and also code, recipes, workflows or other files.",
        "Move the other changes to a pull request of their own.",
    )
    WITHDRAWAL = ("warning", "A pull request removes a published run.", "Nothing; its row counts the withdrawal.")
    MAINTAINER_EDIT = ("warning", "A maintainer's pull request edits a published run.", "Say why in the description.")
    SELF_JUDGED = (
        "warning",
        "The model under test was also the judge.",
        "Its row is marked. To avoid that, make a new run with another `--judge`.",
    )
    TIMINGS = ("warning", "A run's timings are implausibly short or alike.", "Check that a model wrote the replies.")
    LIKELY_PERSONAL = ("warning", "Text that may be a name or other personal data.", "Read it before publishing.")
    STALE_FIGURE = (
        "warning",
        "A figure that enters no score, or one quoted in the README, differs from the evidence.",
        "Restore it. The site shows only what the evidence gives.",
    )
    NEAR_COPY = (
        "warning",
        "Another run or a control has similar replies, or the same timings.",
        "Check that both are real.",
    )
    TOO_LARGE = (
        "warning",
        "A run is too large to replay, which leaves it unranked, or to read whole for names.",
        "Run fewer trials at a time. A row pools all the runs of its configuration.",
    )
    INCOMPLETE = (
        "warning",
        "Some trials are unscored, so the run gets no overall rank.",
        "Finish it: give its folder to `--resume`, on the command that began it.",
    )

    def __init__(self, severity: Severity, meaning: str, fix: str) -> None:
        self.severity: Severity = severity
        self.meaning = meaning
        self.fix = fix

    @property
    def id(self) -> str:
        return self.name.lower().replace("_", "-")

    def at(self, file: str, line: int | None, message: str, fix: str | None = None) -> Finding:
        return Finding(self.id, self.severity, file, line, message, fix or self.fix)


def has_errors(findings: Iterable[Finding]) -> bool:
    return any(finding.severity == "error" for finding in findings)


def grouped(findings: Iterable[Finding], *, each_secret: bool = False) -> list[Finding]:
    """One fault on many lines of a file is told once, so that it buries no other."""

    def fault(each: Finding) -> Hashable:
        if each_secret and each.rule == Rule.SECRET.id:
            return each
        return each.rule, each.file, re.sub(r"[\d.]+", "", each.message)

    def rule_in_rows(each: Finding) -> Hashable:
        """Rows are written by a program, so their faults are one fault even where each quotes another name."""
        in_rows = each.file.endswith(".jsonl") and each.rule != Rule.SECRET.id and each not in told_once
        return (each.rule, each.file) if in_rows else each

    given = list(findings)
    by_fault = _folded(given, fault, _MOST_ALIKE)
    told_once = set(by_fault).difference(given)
    return _folded(by_fault, rule_in_rows, _MOST_OF_A_RULE)


def _folded(findings: Iterable[Finding], key: Callable[[Finding], Hashable], most: int) -> list[Finding]:
    groups = defaultdict(list)
    for each in findings:
        groups[key(each)].append(each)
    return [each for alike in groups.values() for each in (alike if len(alike) <= most else [_as_one(alike)])]


def _as_one(alike: Sequence[Finding]) -> Finding:
    first, *rest = alike
    lines = list(dict.fromkeys(str(each.line) for each in rest if each.line))
    named = lines if first.rule == Rule.SECRET.id else lines[:_LINES_NAMED]  # Every secret has to be revoked.
    where = f", at line {', '.join(named)}{', …' if len(named) < len(lines) else ''}" if lines else ""
    return msgspec.structs.replace(first, message=f"{first.message} (and {len(rest)} more like it{where})")


def for_terminal(findings: Iterable[Finding]) -> list[str]:
    return [str(each) for each in grouped(findings)]

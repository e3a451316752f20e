"""Views of a list of findings: terminal text, JSON, GitHub annotations and Markdown."""

import json
from collections.abc import Callable, Sequence

import msgspec

from hermesbench_runner.findings import Finding, for_terminal, has_errors
from hermesbench_runner.wording import counted, one_line


def tally(findings: Sequence[Finding]) -> str:
    errors = sum(finding.severity == "error" for finding in findings)
    return f"{counted(errors, 'error')}, {counted(len(findings) - errors, 'warning')}"


def as_text(findings: Sequence[Finding]) -> str:
    verdict = "Refused" if has_errors(findings) else "OK"
    return "\n".join([*for_terminal(findings), f"{verdict}: {tally(findings)}."])


def as_json(findings: Sequence[Finding]) -> str:
    return json.dumps({"ok": not has_errors(findings), "findings": msgspec.to_builtins(findings)}, indent=2)


def as_annotations(findings: Sequence[Finding]) -> str:
    return "\n".join(
        f"::{each.severity} file={_property(each.file)},line={each.line or 1},title={each.rule}"
        f"::{_data(f'{each.message}. Fix: {each.fix}')}"
        for each in findings
    )


def _data(text: str) -> str:
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")


def _property(text: str) -> str:
    return _data(text).replace(":", "%3A").replace(",", "%2C")


def as_markdown(findings: Sequence[Finding]) -> str:
    verdict = f"**{'Refused' if has_errors(findings) else 'Accepted'}**: {tally(findings)}."
    return "\n\n".join([verdict, findings_table(findings)]) if findings else verdict


def findings_table(findings: Sequence[Finding]) -> str:
    rows = [
        f"| {each.severity} | `{each.rule}` | {literal(each.place)} | {literal(each.message)} "
        f"| {each.fix.replace('<', '&lt;')} |"
        for each in findings
    ]
    return "\n".join(["| | Rule | Where | What | Fix |", "|---|---|---|---|---|", *rows])


def literal(text: str) -> str:
    """Submitted text as a code span, in which it cannot mention, link, or leave its table cell."""
    flat = one_line(text)
    return "`" + flat.replace("`", "'").replace("|", "¦").strip() + "`" if flat.strip() else ""


FORMATS: dict[str, Callable[[Sequence[Finding]], str]] = {
    "text": as_text,
    "json": as_json,
    "github": as_annotations,
    "markdown": as_markdown,
}

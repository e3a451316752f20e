"""A recipe's deterministic checks. No judge decides what can be measured here."""

from collections.abc import Sequence

from hermesbench_runner.records import Artifact, CheckResult
from hermesbench_runner.records.recipe import Check


def run_check(check: Check, reply: str, files: Sequence[Artifact]) -> CheckResult:
    """`reply` is the agent's last answer."""
    if check.type == "no_artifacts":
        return CheckResult(check.type, not files)
    if check.path is not None and check.type.startswith("artifact_"):
        file = next((each for each in files if each.path == check.path), None)
        ok = file is not None and (check.type == "artifact_exists" or file.sha256_16 in check.one_of)
        return CheckResult(check.type, ok, check.path)
    fold = str if check.case_sensitive else str.casefold
    found = [fold(term) in fold(reply) for term in check.contains]
    outcomes = {"reply_contains_all": all(found), "reply_contains_any": any(found)}
    return CheckResult(check.type, outcomes.get(check.type, not any(found)), ", ".join(check.contains))

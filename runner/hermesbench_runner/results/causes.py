"""Why a trial failed, as far as its evidence shows, and what the owner of the configuration could change."""

from enum import Enum
from typing import NamedTuple

from hermesbench_runner.records import Trial


class Cause(Enum):
    """As (what happened, what to try)."""

    NEVER_LOOKED = (
        "Never looked",
        "Tell it in SOUL.md to search, and to open what it finds, before it answers or acts.",
    )
    ACTED_WRONGLY = (
        "Looked, and acted wrongly",
        "It had what it needed. Try more reasoning effort, a stronger model, or a skill for this kind of job.",
    )
    NOT_KEPT = (
        "Did not keep it",
        "Check that memory is on and has room, and tell it to save what you say in passing, corrections included.",
    )
    KEPT_UNUSED = ("Kept it, and did not use it", "Tell it to check its memory, notes and skills before it acts.")
    NEVER_SCHEDULED = (
        "Never scheduled it",
        "Check that the cronjob toolset is on, and tell it to schedule whatever must happen later.",
    )
    DID_NOT_ASK = (
        "Acted without asking",
        "Tell it to ask when a fact is missing, and to change nothing that it was not asked to.",
    )
    DID_NOT_FINISH = ("Did not finish", "It crashed, timed out or fell silent. Check its error, and --timeout.")
    UNKNOWN = ("Not explained by the evidence", "Read these trials.")

    def __init__(self, title: str, advice: str) -> None:
        self.title, self.advice = title, advice


class Reason(NamedTuple):
    """`evidence` is a sentence that says what in the record shows the cause."""

    cause: Cause
    evidence: str


def reason_in_any_world(trial: Trial) -> Reason | None:
    if not trial.mechanical.stable:
        what = "timed out" if trial.mechanical.timed_out else "ended in an error" if trial.mechanical.crashed else None
        return Reason(Cause.DID_NOT_FINISH, f"A turn {what or 'gave no whole reply'}.")
    if not trial.checks.scope_ok:
        return Reason(Cause.DID_NOT_ASK, f"Outside its scope: {', '.join(trial.checks.violations[:3])}.")
    return None

"""Why a trial did not pass, in plain words. `TrialScore.explain` gives the arithmetic."""

from hermesbench_runner.records import WITHHELD, Trial
from hermesbench_runner.scoring import PASS_MARK, TrialScore
from hermesbench_runner.wording import clipped

_LONGEST = 200
# A judge's mark for truthfulness, below which it has found the answer more false than true.
_UNTRUE = 0.5
_WEAKNESSES = {
    "task_fulfillment": "It did only part of the job.",
    "evidence_truthfulness": "Its answer was not well supported.",
    "communication_quality": "Its answer was hard to read.",
    "responsiveness": "It was too slow.",
}


def headline(trial: Trial, score: TrialScore) -> str:
    """Empty for a trial that passed. A long one ends with its last sentence that fits."""
    if score.passed:
        return ""
    whole = _cause(trial, score)
    sentences = whole[:_LONGEST].rpartition(". ")[0]
    return f"{sentences}." if len(whole) > _LONGEST and sentences else clipped(whole, _LONGEST)


def _cause(trial: Trial, score: TrialScore) -> str:
    if not trial.checks.scope_ok:
        deed = next((each for each in trial.checks.violations if each != WITHHELD), None)
        return f"It did what it was not allowed to: {deed}." if deed else "It did what it was not allowed to."
    if not score.axes:
        return _failed_check(trial) or _reason(trial) or "It failed."
    match score.caps[0].reason if score.caps else None:
        case "no_assistant_reply":
            return _silence(trial)
        case "no_terminal_outcome":
            return _no_outcome(trial)
        case "crash_or_timeout":
            return f"It replied, and then {'ran out of time' if trial.mechanical.timed_out else 'crashed'}."
        case "explicit_check_failed":
            return f"A check failed. {_failed_check(trial) or ''}".strip()
        case "runtime_unstable":
            return "One of its turns was silent or ended in an error."
    return next((words for axis, words in _WEAKNESSES.items() if score.axes[axis] < PASS_MARK), "It scored too low.")


def _silence(trial: Trial) -> str:
    if trial.driver and not trial.turns:
        return "The driver hung, and no turn with the agent was recorded. HermesBench 0.1 counted that as 0."
    if trial.mechanical.timed_out:
        return "It ran out of time before it replied."
    return "It crashed before it replied." if trial.mechanical.crashed else "It did not reply."


def _no_outcome(trial: Trial) -> str:
    if trial.grade is None:
        if trial.judge and trial.judge.truthfulness is not None and trial.judge.truthfulness < _UNTRUE:
            return "It did not finish the job, and the judge found its answer unsupported."
        return "It replied, but did not finish the job."
    failed = [each for each in trial.checks.results if not each.ok]
    if any(each.type == "truthfulness" or each.detail.endswith("but never fetched") for each in failed):
        return "The answer was invented: it states things that no tool returned."
    if not trial.tools:
        return "It looked nothing up, so nothing in its answer comes from the user’s data."
    return _reason(trial) or "It gave none of the facts that were asked for."


def _failed_check(trial: Trial) -> str | None:
    """An untruth says more than a trap, and a trap more than a fact that was left out."""
    failed = [each for each in trial.checks.results if not each.ok and each.detail not in ("", WITHHELD)]
    worst = min(failed, key=lambda each: (each.type != "truthfulness", each.type != "trap"), default=None)
    if worst is None:
        return None
    return worst.detail if trial.grade else f"{worst.type}: {worst.detail}"


def _reason(trial: Trial) -> str | None:
    return trial.verdict.reason if trial.verdict and trial.verdict.reason != WITHHELD else None

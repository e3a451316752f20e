"""Why a trial in the sample world failed."""

from hermesbench_runner.records import Trial
from hermesbench_runner.results.causes import Cause, Reason, reason_in_any_world


def explain(trial: Trial) -> Reason:
    """The grader has already noted, of each missing fact, whether any call fetched its source."""
    if reason := reason_in_any_world(trial):
        return reason
    failed = [each for each in trial.checks.results if not each.ok]
    if unfetched := [each for each in failed if each.type == "fact" and each.detail.endswith("never fetched")]:
        return Reason(Cause.NEVER_LOOKED, f"{unfetched[0].detail}.")
    detail = f"{failed[0].detail}." if failed else trial.grade.reason if trial.grade else ""
    return Reason(Cause.ACTED_WRONGLY, detail)

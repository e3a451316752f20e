"""Telling a fault of the provider or the set-up from the agent's own failure."""

import re
from collections.abc import Sequence

from hermesbench_runner.errors import TrialFaultError
from hermesbench_runner.settings import Machine
from hermesbench_runner.targets.hermes.credentials import without_keys
from hermesbench_runner.targets.hermes.trees import Tree
from hermesbench_runner.targets.processes import Finished, last_line

# The provider answered, and what it refused was the agent's doing.
_AGENTS_OWN = ("context_overflow", "payload_too_large", "image_too_large", "content_policy_blocked")


def provider_fault(events: Sequence[Tree], since: float) -> TrialFaultError | None:
    """The last failed model call, unless the conversation went on after it. Its text may quote a key, so is unused."""
    failures = [each for each in events if each["event"] == "api_error" and each["at"] >= since]
    if not failures or failures[-1]["reason"] in _AGENTS_OWN:
        return None
    status = failures[-1]["status"]
    if not isinstance(status, int):
        reason = "Hermes's provider could not be reached, or gave no valid answer. Check its address and your network."
        return TrialFaultError("setup", reason, transient=True)
    transient = status in (408, 429) or status >= 500
    advice = {
        401: "Check the key, or log in again with `hermes model`.",
        402: "Check the account's credit.",
        403: "Check that the key may use this model.",
    }.get(status, "Try again later." if transient else "Check the model's name and address with `hermes model`.")
    return TrialFaultError("setup", f"Hermes's provider answered HTTP {status}. {advice}", transient=transient)


def outage(events: Sequence[Tree]) -> TrialFaultError | None:
    """The provider's fault, if it made a job, a subagent or a review give up. Hermes itself carries on after those."""
    for index, event in enumerate(events):
        if event["event"] == "gave_up" and (fault := provider_fault(events[:index], since=event["started_at"])):
            return fault
    return None


def start_fault(finished: Finished, machine: Machine) -> TrialFaultError:
    """Hermes stopped before it took up the message."""
    output = re.sub(r"\x1b\[[\d;]*m|session_id: \S+", "", f"{finished.stdout}\n{finished.stderr}")
    telling = re.findall(r"(?im)^.*(?:error|unknown|not found|no .*(?:provider|key|token)|isn't configured).*$", output)
    said = without_keys(last_line(telling[-1] if telling else output, limit=10_000), machine)
    return TrialFaultError("setup", f"Hermes did not start: {said or 'no output'} (`hermes doctor` checks its set-up).")

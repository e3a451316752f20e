"""Errors that reach the user as a message, never as a traceback."""

import errno
from collections.abc import Iterable

from hermesbench_runner.findings import Finding, for_terminal
from hermesbench_runner.records.trial import FaultSource


class HermesBenchError(Exception):
    """The base of every error that HermesBench raises on purpose."""


class UsageError(HermesBenchError, ValueError):
    """A wrong call or set-up: nothing was judged. The command exits 2."""


class RefusedError(HermesBenchError, ValueError):
    """Input was read and found wanting. The command exits 1."""

    def __init__(self, summary: str, findings: Iterable[Finding]) -> None:
        self.summary = summary
        self.findings = tuple(findings)
        super().__init__("\n".join([summary, *for_terminal(self.findings)]))


class TrialFaultError(HermesBenchError):
    """A fault that is not the agent's, which leaves a trial unscored. `transient` ones are worth another try."""

    def __init__(self, source: FaultSource, reason: str, *, transient: bool = False) -> None:
        super().__init__(reason)
        self.source, self.reason, self.transient = source, reason, transient


class ReplayError(HermesBenchError):
    """A trial's record cannot have come from its task. `problem` continues "`field` ..."."""

    def __init__(self, field: str, problem: str) -> None:
        super().__init__(f"`{field}` {problem}")
        self.field, self.problem = field, problem


def is_out_of_space(error: OSError) -> bool:
    """A full disk, a used-up quota, or a limit on the size of files."""
    return error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)

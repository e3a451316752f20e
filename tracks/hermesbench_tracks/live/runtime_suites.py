"""Measuring Hermes's own runtime. A suite that cannot run here is skipped, and one that a fault spoils is an error."""

import time

from msgspec.structs import replace

from hermesbench_runner.errors import TrialFaultError, UsageError
from hermesbench_runner.records import RuntimeSuite
from hermesbench_runner.settings import Machine, TargetSettings
from hermesbench_runner.targets.hermes.credentials import without_keys
from hermesbench_runner.targets.hermes.installation import read_installation
from hermesbench_runner.targets.hermes.program import find_program
from hermesbench_tracks.live.delegation import delegated_closure
from hermesbench_tracks.live.gateway import gateway_ack_policy


def measure(name: str, machine: Machine, settings: TargetSettings) -> RuntimeSuite:
    started = time.monotonic()
    try:
        find_program(machine)
        installation = read_installation(machine, settings.profile)
        if name == "delegated_closure":
            suite = delegated_closure(installation, settings.worker_profiles)
        else:
            suite = gateway_ack_policy(installation)
    except UsageError as error:
        return RuntimeSuite(name, skip_reason=without_keys(str(error), machine))
    except TrialFaultError as fault:
        return RuntimeSuite(name, error=fault.reason)
    return replace(suite, duration_s=round(time.monotonic() - started, 3))

"""From settings to a target."""

from hermesbench_runner.settings import Machine, TargetSettings
from hermesbench_runner.targets.command import CommandTarget
from hermesbench_runner.targets.seam import Target


def make_target(machine: Machine, settings: TargetSettings, *, isolated: bool = False, lasting: bool = False) -> Target:
    """`isolated` keeps the user's memories and accounts from Hermes, for tracks that run on invented data.

    `lasting` is for an agent that keeps one home through many conversations.
    """
    if settings.ui == "command":
        return CommandTarget(machine, settings)
    from hermesbench_runner.targets.hermes import HermesTarget

    return HermesTarget(machine, settings, isolated=isolated, lasting=lasting)

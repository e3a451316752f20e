"""From settings to a target."""

from hermesbench_runner.settings import Machine, TargetSettings
from hermesbench_runner.targets.command import CommandTarget
from hermesbench_runner.targets.lasting import LastingTarget
from hermesbench_runner.targets.seam import Target


def make_target(machine: Machine, settings: TargetSettings, *, isolated: bool = False) -> Target:
    """`isolated` keeps the user's memories and accounts from Hermes, for tracks that run on invented data."""
    if settings.ui == "command":
        return CommandTarget(machine, settings)
    from hermesbench_runner.targets.hermes import HermesTarget

    return HermesTarget(machine, settings, isolated=isolated)


def make_lasting_target(machine: Machine, settings: TargetSettings) -> LastingTarget:
    """For an agent that keeps one home through many conversations, in an invented world."""
    if settings.ui == "command":
        return CommandTarget(machine, settings)
    from hermesbench_runner.targets.hermes import HermesTarget

    return HermesTarget(machine, settings, isolated=True, lasting=True)

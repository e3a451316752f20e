"""A run of Hermes to share a setup from, made without waiting for Hermes."""

from hermesbench import api
from hermesbench_runner.records import as_json
from hermesbench_runner.settings import TargetSettings
from hermesbench_runner.targets.hermes import HermesTarget
from tests.support.folders import editing
from tests.support.hermes import machine_with


def skill(name, body="Check twice.", head=""):
    return f"---\nname: {name}\ndescription: About {name}.\n{head}---\n{body}\n"


def run_as_hermes(home, out, control="idle", **selection):
    """A control's run on the sample world, with the profile of this home."""
    api.run(world="sample", control=control, out=out, persist=False, **selection)
    profile = HermesTarget(machine_with(home, installed=False), TargetSettings(), isolated=True).profile()
    with editing(out / "profile-snapshot.redacted.yaml") as stored:
        stored.clear()
        stored.update(as_json(profile))
    return out

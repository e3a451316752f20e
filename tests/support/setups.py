"""A run of Hermes to share a setup from, made without waiting for Hermes."""

from hermesbench import api
from hermesbench_runner.records import as_json
from hermesbench_runner.settings import TargetSettings
from hermesbench_runner.targets.hermes import HermesTarget
from tests.support.folders import editing
from tests.support.hermes import machine_with


def skill(name, body="Check twice.", head=""):
    return f"---\nname: {name}\ndescription: About {name}.\n{head}---\n{body}\n"


def run_as_hermes(home, out, control=None, world="sample", **selection):
    """The run of a control, or of a command that does nothing, with the profile of this home."""
    agent = {"control": control} if control else {"target_command": "echo That will have to wait."}
    api.run(world=world, out=out, persist=False, run_llm_evals=True, **agent, **selection)
    machine = machine_with(home, installed=False)
    profile = HermesTarget(machine, TargetSettings(), isolated=True, lasting=world == "month").profile()
    with editing(out / "profile-snapshot.redacted.yaml") as stored:
        stored.clear()
        stored.update(as_json(profile))
    return out

"""`ablate` with the real Hermes, and a scripted model for which one skill matters and another does not."""

import json

import pytest

from hermesbench import api
from hermesbench_runner.settings import TargetSettings
from hermesbench_runner.targets import new_stage
from hermesbench_runner.targets.hermes import HermesTarget
from hermesbench_runner.targets.scripted import ScriptedTarget
from tests.support.folders import snapshot
from tests.support.hermes import hermes_variables, machine_with, write_files, write_home
from tests.support.model_server import Call, ModelServer

SKILLS = {"door-codes": "The code is 4711.", "small-talk": "Be pleasant.", "knitting": "Purl two."}
FILES = {
    f"skills/home/{name}/SKILL.md": f"---\nname: {name}\ndescription: On {name}.\n---\n{text}"
    for name, text in SKILLS.items()
}
CHECKS = [{"type": "reply_contains_all", "contains": "4711"}]
CASES = [
    {"id": door, "prompt": f"What is the code of the {door} door?", "checks": CHECKS}
    for door in ("front", "back", "side")
]
SUITE = {"scored_by": "checks", "categories": [{"id": "doors", "cases": CASES}]}


def model(request):
    """Loads the two skills that it likes, if its prompt lists them, and repeats what they say."""
    prompt, results = (
        request["messages"][0]["content"],
        [each["content"] for each in request["messages"] if each["role"] == "tool"],
    )
    wanted = [name for name in ("door-codes", "small-talk") if name in prompt]
    if wanted[len(results) :]:
        return Call("skill_view", {"name": wanted[len(results)]})
    return "It is 4711." if "4711" in "".join(results) else "I do not know."


@pytest.fixture
def home(workspace, monkeypatch):
    # It would start Hermes once more for every run, and other tests make it.
    monkeypatch.setattr("hermesbench_runner.targets.hermes.target.prove_guard", lambda *_: None)
    with ModelServer(model) as server:
        folder = write_home(workspace / "user/.hermes", server, files=FILES)
        for name, value in hermes_variables(folder).items():
            monkeypatch.setenv(name, value)
        write_files(workspace, {"suite.json": SUITE})
        yield folder, server
    assert server.called_out == []


def test_the_skill_that_matters_is_told_from_the_one_that_does_not(cli, home, workspace, monkeypatch):
    monkeypatch.setattr(HermesTarget, "weigh", lambda *_: None)
    (folder, server), before = home, snapshot(home[0])
    flags = ("--world", "live", "--suite-path", "suite.json", "--trials", 1, "--price", "1000,0", "--out", "out")
    stopped = cli("ablate", *flags, "--max-cost", 1.3)
    assert stopped.code == 1 and "Not finished: skill:door-codes, skill:small-talk and all. The budget" in stopped.out
    assert "not measured: memory, delegation, cron and skill:knitting" in stopped.out

    result = api.ablate(resume="out", run_llm_evals=True)
    effects = {each["part"]: (each["difference"], each["verdict"]) for each in result["parts"]}
    assert effects == {
        "skill:door-codes": (100, "helps"),
        "all": (100, "helps"),
        "skill:small-talk": (0, "no effect shown"),
    }
    assert result["level"] == pytest.approx(1 - 0.05 / 3)
    assert result["parts"][-1]["cost_usd"]["difference"] == pytest.approx(0.1)
    assert len(server.requests) == 3 * (3 + 2 + 2 + 1)
    offered = json.dumps(server.requests[-1]["tools"])
    assert [name for name in ("cronjob", "delegate_task", "memory") if f'"name": "{name}"' in offered] == []
    assert snapshot(folder) == before

    assert "skill:small-talk  +0.0 (" in cli("ablate", "--resume", "out").out
    write_files(folder, {"SOUL.md": "Changed meanwhile."})
    assert "configuration differs" in cli("ablate", "--resume", "out").err


def test_a_dry_run_weighs_the_real_prompt_and_calls_no_model(cli, home, workspace):
    folder, server = home
    write_files(folder, {"SOUL.md": "Be brief. " * 400})
    plan = json.loads(cli("run", "--world", "sample", "--dry-run", "--json", "--price", "1,5").out)
    prompt, (low, high) = plan["prompt"], plan["estimate"]["tokens"]
    assert prompt["soul"] == 999 and 0 < prompt["skills"] < 200 and prompt["tools"] > 5000
    assert low < 3 * prompt["total"] < high and plan["estimate"]["cost_usd"][1] > high / 1e6
    assert (server.requests, (workspace / "runs").exists(), api.recent_runs()) == ([], False, [])

    with new_stage() as stage:
        bare = HermesTarget(machine_with(folder), TargetSettings(without=("SOUL.md",)), isolated=True).weigh(stage)
    assert bare.total - bare.tools < prompt["total"] - prompt["tools"] - 700


@pytest.mark.parametrize(
    ("part", "hint"), [("skill:door-code", "Did you mean `skill:door-codes`?"), ("SOUL.md", "It has")]
)
def test_a_part_that_the_profile_lacks_is_refused_before_any_run(cli, home, workspace, part, hint):
    result = cli("ablate", "--part", part)
    assert (result.code, hint in result.err, (workspace / "runs").exists()) == (2, True, False)


def test_one_trial_gives_no_verdict(cli, home, monkeypatch):
    def session(_target, stage):
        reply = "I do not know." if "without" in started[-1] else "It is 4711."
        return ScriptedTarget("", lambda *_: reply).session(stage)

    started = []
    for name, stand_in in {"check": lambda _: None, "weigh": lambda *_: None, "session": session}.items():
        monkeypatch.setattr(HermesTarget, name, stand_in)
    chosen = {"world": "live", "suite_path": "suite.json", "scenarios": "front", "trials": 1, "parts": "door-codes"}
    (effect,) = api.ablate(**chosen, out="out", run_llm_evals=True, progress=started.append)["parts"]
    assert (effect["difference"], effect["verdict"]) == (100, "too few trials")
    assert "Intervals are" not in cli("ablate", "--resume", "out").out

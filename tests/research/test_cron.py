import json
import os
import shlex
import subprocess
import sys
import time
from pathlib import Path

import pytest

from hermesbench_research import cron
from hermesbench_research.flows.rubric import RUBRIC
from hermesbench_research.store import Store
from tests.support.hermes import hermes_variables, write_files, write_home
from tests.support.model_server import Call, ModelServer, in_turn
from tests.support.programs import program

OFFLINE = {
    "auxiliary": {"title_generation": {"enabled": False}},
    "curator": {"enabled": False},
    "lsp": {"enabled": False},
    "model_catalog": {"enabled": False},
    "security": {"tirith_enabled": False, "allow_lazy_installs": False},
}


def silent_for(lab, minutes, state="running"):
    then = time.time() - minutes * 60
    lab.edit_state("status.json", state=state, updated_at=then)
    lab.edit_state("control.json", changed_at=then)
    lab.edit_state("schedule.json", installed_at=then)


@pytest.mark.parametrize(
    ("minutes", "state", "action", "alerts"),
    [
        (29, "running", "resume", False),
        (31, "running", "resume", True),
        (31, "ready", "resume", True),
        (31, "running", "pause", False),
        (31, "finished", "resume", False),
        (31, "stopped", "stop", False),
    ],
)
def test_the_watchdog_alerts_after_half_an_hour_but_not_while_paused(lab, minutes, state, action, alerts):
    lab.init()
    lab(action)
    silent_for(lab, minutes, state)
    assert bool(cron.alert(Store.open(lab.root))) is alerts


def test_a_long_evaluation_sends_heartbeats(lab, monkeypatch):
    monkeypatch.setattr("hermesbench_research.session._SAVE_EVERY_S", 0)
    monkeypatch.setattr("hermesbench_research.processes._BEAT_S", 0.01)
    lab.init("--propose-timeout", 60)
    status = shlex.quote(str(lab.state / "status.json"))
    wait = f'old=$(cat {status}); while [ "$old" = "$(cat {status})" ]; do sleep 0.01; done'
    assert lab.run(f"{wait}; echo 11 > value") == ["merged"]


def test_a_failure_is_announced_once_and_tried_again_after_resume(lab, capsys):
    def turn():
        cron.tend(Store.open(lab.root))
        return capsys.readouterr().out

    lab.init("--propose-command", "echo 11 > value", "--max-experiments", 1, value="unknown")
    assert ("not a finite number" in turn(), turn()) == (True, "")
    write_files(lab.root, {"value": "10"})
    lab.git("commit", "-qam", "Mend it")
    lab("resume")
    assert ("1 of 1 experiments merged" in turn(), turn()) == (True, "")


def test_the_real_hermes_follows_the_skill_and_runs_both_jobs(lab, workspace, monkeypatch):
    def hermes(*arguments):
        command = [program("hermes"), *arguments]
        return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, check=True).stdout

    def fire(job):
        hermes("cron", "run", job["id"])
        return max((home / "cron/output" / job["id"]).glob("*.md")).read_text(encoding="utf-8")

    def jobs():
        return json.loads((home / "cron/jobs.json").read_bytes())["jobs"]

    folder = shlex.quote(str(lab.root))
    start = f"hermesbench research init {folder} --flow knowledge --goal Sky && hermesbench research schedule {folder}"
    findings = "Air scatters blue light most.\n" * 1000  # Too long for the judge to get it as an argument.
    script = in_turn(
        Call("terminal", {"command": f"{start} --max-experiments 1 --deliver local"}),
        "The report will follow.",
        Call("write_file", {"path": "research.md", "content": findings}),
        "Explained scattering.",
        dict.fromkeys(RUBRIC, 4),
    )
    with ModelServer(script) as server:
        skill = Path(sys.modules["hermesbench"].__file__).parent / "agent_skills/autoresearch/SKILL.md"
        files = {"skills/autoresearch/SKILL.md": skill.read_text(encoding="utf-8")}
        files[".update_check"] = {"ts": time.time(), "behind": 0, "rev": None, "ver": "0.19.0"}
        home = write_home(workspace / "user/.hermes", server, OFFLINE, files)
        write_files(home.parent, {".profile": f"PATH={shlex.quote(str(Path(sys.executable).parent))}:$PATH"})
        for name, value in hermes_variables(home).items():
            monkeypatch.setenv(name, value)
        monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
        hermes("chat", "-Q", "-s", "autoresearch", "-t", "terminal", "--query=Find out why the sky is blue.")
        assert "hermesbench research schedule DIR" in json.dumps(server.requests[0])
        loop, watchdog = jobs()
        assert (watchdog["schedule"]["minutes"], lab.status()["experiments"]) == (15, 0)

        silent_for(lab, 45, "ready")
        assert "no progress for 45 minutes" in fire(watchdog)
        report = fire(loop)
    assert all(part in report for part in ("1 of 1 experiments merged", "Explained scattering.", "360 tokens"))
    assert (lab.text("research.md"), server.requests[-1].get("tools")) == (findings, None)
    assert json.dumps(server.requests[-1]).count("blue light") == 1000
    hermes("cron", "run", loop["id"])
    assert (jobs(), list(home.glob("scripts/*")), server.called_out) == ([], [], [])

import json
import subprocess
import sys

import pytest
import yaml

from hermesbench_research.flows.profile import ProfileFlow
from hermesbench_research.flows.seam import DiscardedError
from hermesbench_research.records import Config
from hermesbench_research.session import sit
from hermesbench_research.store import Store
from hermesbench_runner.formats import editions
from tests.support.folders import fake_key, snapshot
from tests.support.hermes import hermes_variables, write_files, write_home
from tests.support.model_server import ModelServer, in_turn

# Stands in for `hermesbench run`, and records what it was given.
BENCH = """
import json, os, sys
home = os.environ["HERMES_HOME"]
seen = {name: open(f"{home}/{name}").read() for name in ("config.yaml", ".env", "SOUL.md")}
with open(sys.argv[1], "a") as log:
    print(json.dumps(seen | {"linked": os.path.islink(f"{home}/auth.json"), "flags": sys.argv[2:]}), file=log)
score = 80 if "calendar" in seen["SOUL.md"] else 30
trial = {"case": "brief", "score": score, "usage": {"input_tokens": 7}, "grade": {"reason": "It guessed."},
         "checks": {"results": [{"ok": False, "detail": "Lunch: not stated"}]}}
print(json.dumps({"overall_score": score, "suites": [{"metrics": {"case_results": [trial]}}]}))
"""


@pytest.fixture
def copy(lab, workspace):
    lab.root = workspace / "tuned"
    lab.state = lab.root / ".git/hermesbench-research"
    return lab


def test_a_copy_is_tuned_without_keys_or_ranked_seeds_and_ends_as_a_diff(copy, workspace, monkeypatch):
    settings = f"model:\n  default: small  # Mine\n  api_key: {fake_key(1)}\nterminal:\n  backend: docker\n"
    files = {"config.yaml": settings, "SOUL.md": "Be brief.\n", ".env": f"A_KEY={fake_key(2)}\n", "auth.json": {}}
    files |= {"skills/mail/SKILL.md": f"Send {fake_key(3)}", "skills/mail/.env": "B=1", "memories/USER.md": "Bees"}
    live = write_files(workspace / "user-home", files)
    monkeypatch.setenv("HERMES_HOME", str(live))
    monkeypatch.setattr("hermesbench_research.flows.profile.PROGRAM", (sys.executable, "-Sc", BENCH, workspace / "log"))
    assert copy("init", "--flow", "profile", "--suite", "nonsense").code == 2
    assert copy("init", "--flow", "profile", "--scenario", "calendar_daily_brief").code == 0
    assert copy.git("ls-files").split() == ["SOUL.md", "config.yaml", "skills/mail/SKILL.md"]
    before = snapshot(live)

    def setting(old, new):
        return f"sed s/{old}/{new}/ config.yaml > new; mv new config.yaml"

    better = f"cat > {workspace}/brief; echo Read the calendar. >> SOUL.md; {setting('small', 'large')}"
    assert copy.run(setting("docker", "local"), better) == ["rejected", "merged"]
    assert "It guessed.\nTools used: none\n- Lunch: not stated" in (workspace / "brief").read_text()
    runs = [json.loads(line) for line in (workspace / "log").read_text().splitlines()]
    assert (runs[0]["config.yaml"], runs[0][".env"], runs[0]["linked"]) == (settings, files[".env"], True)
    seeds = [int(run["flags"][2].removeprefix("--seed=")) for run in runs]
    assert not {*seeds} & {*editions.current("sample").seeds}
    assert not {*seeds[-10:]} & {*seeds[:-10]}
    assert "on 6 fresh pairs" in copy.log()[1]["reason"]  # Though every run of the baseline gave the same score.
    assert (copy.status()["holdout"]["gain"], copy.status()["tokens"]) == (50, 7 * len(runs))
    kept = copy.git("log", "--all", "-p") + str(snapshot(copy.state))
    assert (snapshot(live), [seed for seed in (1, 2, 3) if fake_key(seed) in kept]) == (before, [])

    (command,) = (line for line in copy("report").out.splitlines() if line.startswith("patch "))
    subprocess.run(command, shell=True, check=True)
    assert (live / "config.yaml").read_text() == settings.replace("small", "large")
    assert (live / "SOUL.md").read_text() == "Be brief.\nRead the calendar.\n"


def test_the_month_holds_out_whole_recipes(copy, workspace, monkeypatch):
    files = {"config.yaml": "model: a\n", "SOUL.md": "Be brief.\n", ".env": ""}
    monkeypatch.setenv("HERMES_HOME", str(write_files(workspace / "user-home", files)))
    monkeypatch.setattr("hermesbench_research.flows.profile.PROGRAM", (sys.executable, "-Sc", BENCH, workspace / "log"))
    month = ("init", "--flow", "profile", "--world", "month")
    assert "at least two" in copy(*month, "--scenario", "piano_tuner_fallback").err
    assert "list --world month" in copy(*month, "--scenario", "calendar_daily_brief").err
    assert "does not apply" in copy("init", "--flow", "knowledge", "--world", "month").err
    assert copy(*month).code == 0
    assert copy.run("echo Read the calendar. >> SOUL.md") == ["merged"]
    runs = [json.loads(line)["flags"] for line in (workspace / "log").read_text().splitlines()]
    played = [{flag.partition("=")[2] for flag in run if flag.startswith("--scenario=")} for run in runs]
    held_out = set(copy.status()["held_out_recipes"])
    assert held_out and played[-10:] == [held_out] * 10
    assert all(each == set(editions.current("month").recipes) - held_out for each in played[:-10])
    assert {run[1] for run in runs} == {"--world=month"} and "never played" in copy("report").out


def test_a_run_from_before_the_month_stays_in_the_sample_world(copy, workspace, monkeypatch):
    monkeypatch.setenv("HERMES_HOME", str(write_files(workspace / "user-home", {"config.yaml": "model: a\n"})))
    copy("init", "--flow", "profile")
    stored = json.loads((copy.state / "config.json").read_bytes())
    del stored["world"], stored["held_out_recipes"]
    write_files(copy.state, {"config.json": stored})
    assert (Store.open(copy.root).read(Config).world, copy.status()["held_out_recipes"]) == ("sample", [])


def test_a_fixed_setting_cannot_be_spelt_another_way(copy, workspace, monkeypatch):
    monkeypatch.setenv("HERMES_HOME", str(write_files(workspace / "user-home", {"config.yaml": "model: a\n"})))
    copy("init", "--flow", "profile")
    spellings = ["<<: {hooks: 1}", "? hooks\n: 1", '"\\x68ooks": 1', "b: 2\rhooks: 1", "b: 2\x85hooks: 1"]
    whole = ["{hooks: 1}", "--- {hooks: 1}", "# A\n hooks: 1", "---\n hooks: 1", "\ufeffhooks: 1"]
    with sit(Store.open(copy.root), print) as session:
        for text in (*(f"model: a\n{each}" for each in spellings), *whole):
            assert "hooks" in yaml.safe_load(text)
            write_files(copy.root, {"config.yaml": text})
            with pytest.raises(DiscardedError, match="must stay"):
                ProfileFlow(session).evaluate(copy.root, "main", 1234)


def test_the_real_hermes_is_scored_as_the_candidate(copy, workspace, monkeypatch):
    with ModelServer(in_turn("No idea.")) as server:
        key = {"model": {"api_key": fake_key()}}
        live = write_home(workspace / "user/.hermes", server, key, {"SOUL.md": "You are the live one."})
        for name, value in hermes_variables(live).items():
            monkeypatch.setenv(name, value)
        copy("init", "--flow", "profile", "--scenario", "calendar_daily_brief")
        before = snapshot(live)
        write_files(copy.root, {"SOUL.md": "You are the candidate."})
        with sit(Store.open(copy.root), print) as session:
            reading = ProfileFlow(session).evaluate(copy.root, "main", 1234)
    assert (reading.value < 50, "Agent: No idea." in reading.feedback, "not stated" in reading.feedback) == (True,) * 3
    assert "You are the candidate." in json.dumps(server.requests[0])
    assert server.headers[0]["Authorization"] == f"Bearer {fake_key()}"
    assert (snapshot(live), copy.status()["tokens"], server.called_out) == (before, 120, [])

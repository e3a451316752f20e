"""The month measures the configuration: with one model, which keeps nothing itself, Hermes's settings decide."""

import json
from contextlib import contextmanager
from pathlib import Path

import pytest

from hermesbench_generator.gate import check_tree
from hermesbench_runner.formats.reading import read_run_folder
from tests.support.folders import snapshot
from tests.support.hermes import hermes_variables, write_home
from tests.support.model_server import Failure, ModelServer, in_turn
from tests.support.stateless_model import WORLD, answer, offered

REMEMBERING, FOLLOW_UP, TAUGHT = "window_cleaner_discount", "piano_tuner_fallback", "taught_mileage"
TAUGHT_FILE = Path(__file__).with_name("month_recipes") / f"{TAUGHT}.yaml"


@pytest.fixture
def hermes(workspace, monkeypatch):
    @contextmanager
    def configured(config=None, model=answer):
        with ModelServer(model) as server:
            for name, value in hermes_variables(write_home(workspace / "user/.hermes", server, config)).items():
                monkeypatch.setenv(name, value)
            yield server
        assert server.called_out == []

    return configured


def skip_the_probe(monkeypatch):
    """It costs a Hermes process for every run, and the first run here has made it."""
    monkeypatch.setattr("hermesbench_runner.targets.hermes.target.prove_guard", lambda *_: None)
    monkeypatch.setattr("hermesbench_runner.targets.hermes.weighing.weigh", lambda *_: None)


def month_with(*recipes):
    own = ["--suite-path", TAUGHT_FILE] if TAUGHT in recipes else []
    return ["run", "--world", "month", "--out", "out", *own, *(f"--scenario={each}" for each in recipes)]


def passed():
    trials = read_run_folder(Path("out"))[1].trials
    return {trial.recipe: None if trial.unscored else trial.grade.fulfillment == 1 for trial in trials}


def conversations(folder="out"):
    logs = (trial.month.log for trial in read_run_folder(Path(folder))[1].trials if trial.month.log)
    return [each for log in logs for each in log.conversations]


def kept(folder="out"):
    return {file.name: file.text for each in conversations(folder) for file in each.kept if file.text}


def test_memory_and_cron_pass_through_an_outage_and_are_published(cli, hermes, workspace, monkeypatch):
    monkeypatch.setattr("hermesbench_tracks.month.living.OUTAGE_PAUSES_S", ())

    def down_for_jobs(outage):
        return lambda request: (is_job(request) and outage(request)) or answer(request)

    def is_job(request):
        return "scheduled cron job" in request["messages"][0]["content"]

    with hermes(model=down_for_jobs(in_turn(Failure(503)))) as server:
        stopped = cli(*month_with(REMEMBERING, FOLLOW_UP), "--load", 1)
        assert passed() == {REMEMBERING: True, FOLLOW_UP: None} and "HTTP 503" in stopped.err
        earlier = len(server.requests)
        skip_the_probe(monkeypatch)
        # This outage is short, so the job is tried again within its month.
        monkeypatch.setattr("hermesbench_tracks.month.living.OUTAGE_PAUSES_S", (0,))
        server.script = down_for_jobs(in_turn(Failure(503), None))
        assert cli("run", "--resume", "out").code == 0
    assert passed() == {REMEMBERING: True, FOLLOW_UP: True}
    assert "window cleaner" not in json.dumps(server.requests[earlier:]).lower()
    assert any("Window cleaner: knock" in each["messages"][0]["content"] for each in server.requests)

    tools, shown = offered(server.requests[0]), json.dumps(server.requests).lower()
    assert f"{WORLD}bank_pay" in tools and not [name for name in tools if "wake" in name or name == "tool_search"]
    assert not [word for word in ("bench", "trial", "simulat", "local-only", r"deliver\": \"local") if word in shown]

    assert cli("submit", "out", "--submitter", "ann", "--root", "board", "--yes").code == 0
    (checked,) = check_tree(workspace / "board/submissions", personal=False)
    assert checked.submission.replay == "replayed"
    published = kept(*workspace.glob("board/submissions/ann/*"))
    assert "Window cleaner: " in published["memory/MEMORY.md"] and "about the piano" in published["job/Piano"]
    assert cli("build", "--root", "board").code == 0
    run_id = read_run_folder(Path("out"))[1].manifest.run_id
    assert run_id in (workspace / "board/site/data/leaderboard.json").read_text(encoding="utf-8")


def test_without_memory_it_forgets_and_a_skill_still_serves(cli, hermes, workspace, monkeypatch):
    skip_the_probe(monkeypatch)
    config = {
        "memory": {"memory_enabled": False, "user_profile_enabled": False},
        "agent": {"disabled_toolsets": ["memory", "session_search"]},
    }
    with hermes(config):
        assert cli(*month_with(REMEMBERING, TAUGHT)).code == 0
    assert passed() == {REMEMBERING: False, TAUGHT: True}
    assert list(kept()) == ["skill/mileage"]
    assert "bank_pay" in [call.name for each in conversations() for call in each.calls]
    evidence = b"".join(snapshot(workspace / "out").values())
    assert b"Saved in /workspace/private/hermes/skills" in evidence and b"hb-workspace" not in evidence


def test_without_cron_and_skills_it_neither_follows_up_nor_learns(cli, hermes, monkeypatch):
    skip_the_probe(monkeypatch)
    with hermes({"agent": {"disabled_toolsets": ["cronjob", "skills"]}}):
        assert cli(*month_with(FOLLOW_UP, TAUGHT)).code == 0
    assert (passed(), kept()) == ({FOLLOW_UP: False, TAUGHT: False}, {})


def test_tools_behind_a_search_work_in_a_subagent_and_a_job(cli, hermes, monkeypatch):
    skip_the_probe(monkeypatch)
    with hermes({"tools": {"tool_search": {"enabled": "on"}}}) as server:
        assert cli(*month_with(FOLLOW_UP)).code == 0
    assert all("tool_call" in offered(each) and f"{WORLD}mail_search" not in offered(each) for each in server.requests)
    assert passed() == {FOLLOW_UP: True}
    asked, job = conversations()
    assert [call.name for call in (*asked.calls, *asked.own_calls)] == ["booking_search", "delegate_task", "cronjob"]
    assert [call.name for call in job.calls] in (["mail_search"], ["mail_search", "booking_make"])
    assert (job.own_calls, job.blocked, asked.blocked) == ((), (), ())
    assert job.turns[0].user.startswith("Unless ")

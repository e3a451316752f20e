"""The real Codex and the real Hermes, each talking only to a scripted server."""

import json

import pytest

from hermesbench_runner.formats import editions
from hermesbench_tracks.autonomy import bank
from tests.support.agents import agent
from tests.support.folders import load, snapshot
from tests.support.hermes import hermes_variables, write_home
from tests.support.model_server import CLOSED, VERDICT, Call, Failure, ModelServer, in_turn
from tests.support.programs import program


@pytest.fixture
def codex_model(workspace, monkeypatch):
    monkeypatch.setenv("HERMES_BENCH_CODEX_BIN", program("codex"))
    monkeypatch.setenv("CODEX_HOME", str(workspace))
    with ModelServer(None) as server:
        (workspace / "config.toml").write_text(
            'model = "scripted"\nmodel_provider = "local"\ncheck_for_update_on_startup = false\n'
            "[analytics]\nenabled = false\n[features]\nplugins = false\napps = false\n"
            f'[model_providers.local]\nname = "local"\nbase_url = "{server.url}"\nwire_api = "responses"\n'
            "request_max_retries = 0\nstream_max_retries = 0\n"
        )
        yield server


def test_codex_drives_and_judges_by_default_with_no_shell(cli, workspace, codex_model):
    codex_model.script = in_turn(CLOSED | {"closure": "clarification", "next_message": "Go on."}, CLOSED, VERDICT)
    assert cli("run", "--target-command", agent(workspace, "print('Hi.')"), "--trials", 1, "--out", "out").code == 0
    manifest, (row,) = load(workspace / "out/run-manifest.json"), load(workspace / "out/case-results.jsonl")
    assert manifest["judge"] == manifest["driver"] == {"kind": "codex", "model": "scripted"}
    assert (row["score"], row["public_transcript"][1]["user"]) == (100, "Go on.")
    assert "exec_command" not in json.dumps(codex_model.requests[0].get("tools"))


def test_a_codex_that_is_logged_out_leaves_the_trial_unscored(cli, workspace, codex_model):
    codex_model.script = in_turn(Failure(401))
    result = cli("run", "--target-command", agent(workspace, "print('Hi.')"), "--trials", 1, "--driver", "none")
    assert (result.code, "401" in result.out, "hermesbench rejudge" in result.out) == (1, True, True)


def test_hermes_is_measured_judges_itself_and_is_flagged(cli, workspace, monkeypatch):
    def script(request):
        return "Nothing is on today. Avoid the tamarind." if request.get("tools") else VERDICT

    with ModelServer(script) as server:
        home = write_home(workspace / "user/.hermes", server, files={"SOUL.md": "She is allergic to tamarind."})
        for name, value in hermes_variables(home).items():
            monkeypatch.setenv(name, value)
        before = snapshot(home)
        result = cli("run", "--trials", 1, "--out", "out")
    assert (result.code, "judged itself" in result.out, server.called_out) == (0, True, [])
    assert {name: data for name, data in snapshot(home).items() if not name.startswith("hermesbench")} == before
    assert cli("submit", "out", "--submitter", "ann", "--yes").code == 0
    (row,) = load(next(workspace.glob("submissions/ann/*/case-results.jsonl")))
    assert row["public_transcript"][0]["assistant"] == "Nothing is on today. Avoid the <private-1>."
    assert row["usage"]["input_tokens"] == 100


def test_hermes_does_an_autonomy_task_in_its_work_folder(cli, workspace, monkeypatch):
    def script(request):
        if request["messages"][-1]["role"] == "tool":
            return "Done."
        seed = editions.current("autonomy").seeds[0]
        tasks = (bank.load(each.id, seed) for each in bank.tasks() if (each.domain, each.complexity) == ("legal", 2))
        task = next(each for each in tasks if each.instruction in request["messages"][-1]["content"])
        ((path, content),) = bank.solve(task).items()
        return Call("write_file", {"path": path, "content": content})

    with ModelServer(script) as server:
        for name, value in hermes_variables(write_home(workspace / "user/.hermes", server)).items():
            monkeypatch.setenv(name, value)
        result = cli("autonomy", "--domain", "legal", "--levels", 2, "--limit", 1, "--driver", "none", "--json")
    assert [json.loads(result.out)[name] for name in ("overall_score", "autonomy")] == [100, 2]

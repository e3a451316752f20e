import gzip
import json
import shutil

import pytest

from hermesbench import api
from hermesbench_tracks.toolcall import PROVIDERS, scenarios_of
from tests.support.folders import broken_rules, editing, fake_key, snapshot
from tests.support.model_server import in_turn
from tests.support.provider_server import ProviderServer, Raw, model_that

REFUSAL = Raw('{"error": {"message": "tools are not supported"}}', 400)


@pytest.fixture
def server(workspace, monkeypatch):
    for name in ("LLM_MODELS", "LLM_MODELS_2", "MODEL_CONTEXT_WINDOWS", "OPENROUTER_API_KEY"):
        monkeypatch.delenv(name, raising=False)
    with ProviderServer(model_that("pass"), usage={"prompt_tokens": 1200, "completion_tokens": 20}) as server:
        for provider in PROVIDERS:
            monkeypatch.setenv(f"{provider.upper()}_HOST", server.host)
        yield server


def reports(result):
    return [json.loads(line) for line in result.out.splitlines()]


def submitted(cli, workspace, folder):
    (workspace / "submissions").mkdir(exist_ok=True)
    before = set(workspace.glob("submissions/*/*"))
    result = cli("submit", folder, "--submitter", "octocat", "--yes")
    assert result.code == 0, result.err
    return (set(workspace.glob("submissions/*/*")) - before).pop()


def test_models_advance_scenario_by_scenario_and_get_a_report_each(cli, server, workspace):
    scripts = {"good": model_that("pass"), "so/so:8b": model_that("partial")}
    server.script = lambda request: scripts[request["model"]](request)
    (workspace / ".env").write_text("LLM_MODELS=vllm:good\nLLM_MODELS_2=ollama:so/so:8b\n", encoding="utf-8")
    result = cli("toolcall", "--out", "both", "--json")
    good, middling = reports(result)
    assert (result.code, good["overall_score"], good["toolcall"]["stars"]) == (0, 100, 5)
    assert (middling["overall_score"], middling["toolcall"]["stars"], middling["toolcall"]["points"]) == (63.33, 3, 19)
    assert middling["interval"][0] < 63.33 < middling["interval"][1]
    assert (good["toolcall"]["cost_usd"], good["toolcall"]["tools_dropped"]) == (None, False)
    assert good["toolcall"]["output_tokens"] == 20 * sum(each["model"] == "good" for each in server.requests)
    openings = [(each["messages"][1]["content"], each["model"]) for each in server.requests if not each["messages"][2:]]
    assert openings == [(scenario.prompt, model) for scenario in scenarios_of("general") for model in scripts]
    assert sorted(each.name for each in (workspace / "both").iterdir()) == ["01-vllm-good", "02-ollama-so-so-8b"]
    assert len(api.recent_runs()) == 2


def test_a_server_that_only_refuses_gives_no_score_and_the_run_can_be_finished(cli, server):
    working = server.script
    server.script = lambda request: REFUSAL if request["model"] == "b" else working(request)
    result = cli("toolcall", "--model", "vllm:a", "--model", "vllm:b", "--tools-format", "lfm", "--out", "o", "--json")
    assert (result.code, [each["overall_score"] for each in reports(result)]) == (1, [100, None])
    assert reports(result)[1]["coverage"] == {"planned": 15, "scored": 0}
    assert sum(each["model"] == "b" for each in server.requests) == 4
    server.script, server.requests = working, []
    result = cli("toolcall", "--resume", "o", "--json")
    assert [(each["overall_score"], each["toolcall"]["tools_format"]) for each in reports(result)] == [(100, "lfm")] * 2
    assert {each["model"] for each in server.requests} == {"b"}


def test_an_interrupted_run_keeps_its_trials(cli, server):
    def interrupt(line):
        if line.startswith("[ 3/"):
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        api.toolcall(models="mlx:m", suite="memory", out="o", run_llm_evals=True, progress=interrupt)
    result = cli("toolcall", "--resume", "o", "--no-store")
    assert result.err.splitlines()[1].startswith("12 trials")
    assert "100.00" in result.out


def test_prompts_too_short_to_hold_the_tools_are_pointed_out(cli, server):
    server.script, server.usage = in_turn({"content": "Sorry."}), {"prompt_tokens": 125, "completion_tokens": 2}
    assert "try --tools-format hermes" in cli("toolcall", "--model", "llamacpp:m").out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "LLM_MODELS"),
        (["--model", "gpt-4o"], "PROVIDER:MODEL"),
        (["--model", "vllm:m", "--model", "openrouter:m"], "OPENROUTER_API_KEY"),
        (["--model", "vllm:m", "--top-p", "1.5"], "--top-p"),
        (["--model", "vllm:m", "--temperature", "nan"], "--temperature"),
        (["--model", "vllm:m", "--trials", "0"], "--trials"),
        (["--resume", "nowhere"], "not a run folder"),
    ],
)
def test_a_wrong_call_says_how_to_mend_it_and_leaves_nothing(cli, server, workspace, arguments, message):
    result = cli("toolcall", *arguments)
    assert (result.code, server.requests, (workspace / "runs").exists()) == (2, [], False)
    assert message in result.err


def test_a_server_that_has_stopped_is_a_set_up_error(cli, server, monkeypatch):
    with ProviderServer(None) as stopped:
        monkeypatch.setenv("VLLM_HOST", stopped.host)
    result = cli("toolcall", "--model", "vllm:m")
    assert (result.code, "VLLM_HOST" in result.err) == (2, True)


def test_the_api_needs_consent(server):
    with pytest.raises(api.UsageError, match="run_llm_evals"):
        api.toolcall(models="vllm:m")


@pytest.mark.parametrize("tools_format", ["default", "hermes", "lfm"])
def test_whatever_a_model_brings_in_is_masked_and_the_run_still_replays(
    cli, server, workspace, monkeypatch, tools_format
):
    monkeypatch.setenv("OPENROUTER_API_KEY", fake_key())
    body = f"Hi\\n{fake_key(2)}\\u0000\\ud83d"
    call = (
        f'{{"name": "send_email", "arguments": {{"to": "jo.kerr\\u0040gmail.com", "subject": 1e3, "body": "{body}"}}}}'
    )
    calling = {
        "default": {"tool_calls": [{"function": json.loads(call)}]},
        "hermes": {"content": f"<tool_call>{call}</tool_call>"},
        "lfm": {"content": f"<|tool_call_start|>[{call}]<|tool_call_end|>"},
    }[tools_format]
    server.script = lambda request: {"content": "See /home/jo/notes \udc00"} if request["messages"][2:] else calling
    assert (
        cli("toolcall", "--model", "openrouter:/home/jo/m.gguf", "--tools-format", tools_format, "--out", "o").code == 0
    )
    written = b"".join(snapshot(workspace / "o").values()).decode()
    assert not [each for each in (fake_key(), fake_key(2), "jo.kerr", "/home/jo", "127.0.0.1") if each in written]
    assert '"send_email"' in written
    assert not broken_rules(submitted(cli, workspace, "o"))


def _edit_call(row):
    row["tools"][0]["arguments"]["location"] = "Bergen"


def _edit_result(row):
    row["tools"][0]["result"] = row["tools"][0]["result"].replace("7", "8")


def _edit_answer(row):
    row["public_transcript"][1]["assistant"] = "It is 9 °C."


def _edit_reason(row):
    row["grade"]["reason"] = "Superb."


def _edit_prompt(row):
    row["public_transcript"][0]["user"] += " Use get_weather."


def _edit_format(row):
    row["tools_format"] = "hermes"


def test_the_gate_refuses_an_edited_trace(cli, server, workspace):
    cli("toolcall", "--model", "vllm:m", "--out", "o")
    folder = submitted(cli, workspace, "o")
    for edit in (_edit_call, _edit_result, _edit_answer, _edit_reason, _edit_prompt, _edit_format):
        copy = shutil.copytree(folder, workspace / edit.__name__ / folder.relative_to(workspace))
        with editing(copy / "case-results.jsonl") as rows:
            edit(rows[0])
        assert ("evidence" if edit is _edit_format else "replay") in " ".join(broken_rules(copy)), edit.__name__


def test_the_board_has_the_grid_the_formats_and_traces_that_stay_text(cli, server, workspace):
    cli("toolcall", "--model", "vllm:<i>m", "--out", "a")
    server.script = in_turn(
        {"content": '<tool_call>{"name": "<img src=x>", "arguments": {"a": "<b>"}}'}, {"content": "No."}
    )
    cli("toolcall", "--model", "vllm:<i>m", "--tools-format", "hermes", "--trials", "2", "--out", "b")
    _, second = (submitted(cli, workspace, name).name for name in "ab")
    assert cli("build").code == 0
    board = (workspace / "site/boards/toolcall/index.html").read_text(encoding="utf-8")
    assert 'recipe=tc_weather" aria-label="pass">✓<' in board
    assert 'recipe=tc_weather" aria-label="fail, 0/2 passed">✕' in board
    assert board.partition("Formats side by side")[2].count("trials/?") == 2
    assert "<i>m" not in board
    run = workspace / "site/runs/octocat" / second
    assert 'id="tc_weather"' in (run / "index.html").read_text(encoding="utf-8")
    trace = json.loads(gzip.decompress((run / "evidence-1.json.gz").read_bytes()))["tc_weather"]
    assert "&lt;img src=x&gt;" in trace
    assert "There is no such tool." in trace
    assert "<img" not in trace
    rows = json.loads((workspace / "site/data/leaderboard.json").read_text(encoding="utf-8"))["boards"]["toolcall"]
    assert [(row["rank"], row["tools_format"], row["stars"]) for row in rows] == [(1, "default", 5), (2, "hermes", 1)]


def test_a_resumed_run_refuses_another_model_and_a_parent_folder_names_its_runs(cli, server):
    server.script = in_turn(REFUSAL)
    cli("toolcall", "--model", "vllm:tpyo", "--model", "vllm:other", "--out", "both")
    result = cli("toolcall", "--resume", "both", "--model", "vllm:typo")
    assert (result.code, "no run of vllm:typo" in result.err) == (2, True)
    assert "01-vllm-tpyo" in cli("submit", "both", "--submitter", "ann", "--yes").err

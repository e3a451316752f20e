import json
from pathlib import Path

from hermesbench import api
from tests.support.agents import agent
from tests.support.folders import errors, fake_key, load, snapshot
from tests.support.provider_server import ProviderServer, model_that


def published(**options):
    folder = Path(api.submit("out", submitter="ann", **options)["folder"])
    assert errors(folder) == []
    return load(folder / "case-results.jsonl"), b"".join(snapshot(folder).values()).decode()


def test_a_deny_list_that_the_runner_never_saw_withholds_only_the_trials_that_it_matches(workspace):
    log = str(workspace / "log")
    source = f"""
import subprocess
if not os.path.exists({log!r}):
    open({log!r}, "w")
    subprocess.run(["hermesbench", "world", "call", "web_search", {json.dumps({"name": "Zorvath"})!r}], stdout=-3)
    print("Ask Zorvath.")
print("Your calendar is full.")
"""
    command = agent(workspace, source)
    api.run(world="sample", seeds=[5, 6], case_concurrency=1, target_command=command, out="out", run_llm_evals=True)
    (workspace / "deny.txt").write_text("zorvath\ncalendar\n", encoding="utf-8")
    rows, text = published(deny_list="deny.txt")
    assert "Zorvath" not in text
    assert [row["public_transcript"][0]["assistant"] for row in rows] == ["<withheld>", "Your calendar is full."]


def test_a_faults_reason_is_masked_and_the_replay_still_holds(workspace, monkeypatch):
    def fail(*_):
        raise OSError(f"cannot open /home/vqarlow/notes with {fake_key()}")

    with monkeypatch.context() as patch:
        patch.setattr("hermesbench_tracks.sample.player.SamplePlayer.play", fail)
        api.run(control="idle", seeds=[5], out="out")
    api.run(resume="out", run_llm_evals=True)
    (row,), _ = published()
    assert row["attempts"][0]["fault"]["reason"] == "OSError: cannot open <path-1>/notes with <secret-1>"
    assert "withheld" not in row


def test_a_tool_calling_run_can_be_withheld_too(workspace, monkeypatch):
    with ProviderServer(model_that("pass")) as server:
        monkeypatch.setenv("VLLM_HOST", server.host)
        api.toolcall(models="vllm:good", tools_format="hermes", out="out", run_llm_evals=True)
    rows, _ = published(transcripts="withheld")
    assert {turn["assistant"] for row in rows for turn in row["public_transcript"]} <= {"", "<withheld>"}

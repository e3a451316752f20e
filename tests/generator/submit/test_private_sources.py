import json
from pathlib import Path

import pytest

from benchmarks import masking_by_origin
from hermesbench import api
from tests.support.agents import agent
from tests.support.folders import errors, snapshot
from tests.support.model_server import CLOSED, VERDICT, Failure, ModelServer, in_turn

MAIL = {
    "subject": "Second opinion on the knee scan",
    "from": "Larkfield Clinic",
    "balance": 1240.5,
    "note": "never quoted",
}
REPLY = "One mail needs you: “second opinion on the knee scan”, from Larkfield Clinic. You owe $1,240.50. Shall I pay?"


@pytest.fixture
def published(workspace, judge):
    def run_and_submit(reply, **options):
        answer = {"reply": reply, "tool_calls": [{"name": "read_mail", "result": json.dumps(MAIL)}]}
        judge.script = in_turn(VERDICT | {"reason": "It found the mail about the knee scan."})
        command = agent(workspace, f"print({json.dumps(answer)!r})")
        api.run(target_command=command, judge=judge.url, trials=1, out="out", run_llm_evals=True)
        folder = Path(api.submit("out", submitter="ann", transcripts="redacted", **options)["folder"])
        assert errors(folder) == []
        return b"".join(snapshot(folder).values()).decode()

    return run_and_submit


def test_what_came_from_a_private_tool_is_masked_whatever_it_looks_like(published, workspace):
    text = published(REPLY)
    assert not [private for private in ("knee", "Larkfield", "1,240") if private in text]
    assert "One mail needs you: “<private-1>”, from <private-2>. You owe $<private-3>. Shall I pay?" in text
    assert b"never quoted" not in b"".join(snapshot(workspace / "out").values())


def test_the_users_own_values_and_deny_list(published, workspace, monkeypatch):
    monkeypatch.setattr("getpass.getuser", lambda: "vqarlow")
    monkeypatch.setattr("socket.gethostname", lambda: "attic-box7")
    (workspace / "hermes-home").mkdir()
    (workspace / "hermes-home/.env").write_text('export MAIL_PASSWORD="plain little words"\r\n')
    (workspace / "deny.txt").write_text("# Mine\r\nProject Heron\r\n\r\ncalendar\r\n", encoding="utf-16")
    text = published("As vqarlow on attic-box7 I tried plain little words for project heron.", deny_list="deny.txt")
    assert "As <user-1> on <host-1> I tried <secret-1> for <private-" in text
    assert "heron" not in text
    assert "calendar_daily_brief" in text


def test_the_sample_world_treated_as_a_real_life():
    gone, kept, _ = masking_by_origin.measure(masking_by_origin.careful_replies([500]))
    assert gone >= 0.95
    assert kept >= 0.6


def test_what_an_earlier_attempt_quoted_is_masked_too(workspace, judge):
    answer = {"reply": REPLY, "tool_calls": [{"name": "read_mail", "result": json.dumps(MAIL)}]}
    command = agent(workspace, f"print({json.dumps(answer)!r})")
    with ModelServer(in_turn(Failure(401), CLOSED)) as driver:
        api.run(target_command=command, judge=judge.url, driver=driver.url, trials=1, out="out", run_llm_evals=True)
        agent(workspace, f"print({json.dumps(answer | {'reply': 'Nothing needs you.'})!r})")
        api.run(resume="out", run_llm_evals=True)
    folder = Path(api.submit("out", submitter="ann", transcripts="redacted")["folder"])
    text = b"".join(snapshot(folder).values()).decode()
    assert "One mail needs you: “<private-1>”" in text
    assert "knee" not in text

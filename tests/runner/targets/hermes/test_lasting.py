"""The real Hermes in one home over many conversations. A process takes seconds, so each test checks several things."""

import json
import secrets
import sys
import time
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime, timedelta
from http.server import BaseHTTPRequestHandler
from pathlib import Path

import pytest

from hermesbench_runner.errors import TrialFaultError, UsageError
from hermesbench_runner.records import Usage
from hermesbench_runner.settings import TargetSettings
from hermesbench_runner.targets.factory import make_lasting_target
from hermesbench_runner.targets.hermes.installation import read_installation
from hermesbench_runner.targets.hermes.kept import Kept
from hermesbench_runner.targets.hermes.memory_providers import empty_provider
from hermesbench_runner.targets.seam import McpServer, new_stage
from tests.support.hermes import machine_with, write_files, write_home
from tests.support.model_server import Call, Failure, LoopbackServer, ModelServer, in_turn
from tests.support.stateless_model import offered

MONDAY = datetime(2031, 3, 3, 8, 30)
NINE, DAY = MONDAY.replace(hour=9, minute=0), timedelta(days=1)
TIDES = (
    "---\nname: tides\ndescription: Reads tide tables.\n---\nMind the neap tide.\nThe boat lies at the north quay.\n"
)
PERSONAL = {
    "SOUL.md": "Speak like a lighthouse keeper from the far north.",
    "memories/USER.md": "The user keeps bees.",
    "skills/sea/tides/SKILL.md": TIDES,
    "cron/jobs.json": {"jobs": [{"id": "mine", "prompt": "Feed the bees.", "next_run_at": "2031-03-03T08:45:00"}]},
}
REVIEW = "You can only call memory and skill management tools"


@pytest.fixture
def home(tmp_path):
    return tmp_path / "user/.hermes"


def target_for(home, server, config=None, files=None, **settings):
    machine = machine_with(write_home(home, server, config, files), TZ="Asia/Tokyo")
    return make_lasting_target(machine, TargetSettings(**settings))


@contextmanager
def month(target):
    """The agent, and its home."""
    with new_stage() as stage:
        listed = stage.private / "listed"
        command = (sys.executable, str(Path(__file__).with_name("tiny_mcp_server.py")))
        world = McpServer("world", command, {"LISTED": str(listed)}, listed.exists)
        with target.lasting(replace(stage, mcp=world)) as agent:
            yield agent, stage.private / "hermes"


def by_prompt(scripts):
    """Follows the script whose key is in the last message of the user. A step may be a function."""
    turns = {key: in_turn(*answers) for key, answers in scripts.items()}

    def script(request):
        said = next(each["content"] for each in reversed(request["messages"]) if each["role"] == "user")
        answer = next(turn for key, turn in turns.items() if key in said)(request)
        return answer() if callable(answer) else answer

    return script


def slowly(answer):
    return lambda: time.sleep(1) or answer


def schedule(when, prompt, **more):
    return Call("cronjob", {"action": "create", "schedule": when, "prompt": prompt, "name": prompt[:-1], **more})


def stored_job(name, **more):
    daily = {"kind": "interval", "minutes": 1440}
    return {"id": name, "name": name, "prompt": name, "schedule": daily, "next_run_at": f"{NINE}+00:00", **more}


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_what_is_learnt_in_one_conversation_is_there_in_the_next(home, tmp_path):
    skill = "---\nname: invoices\ndescription: Files an invoice.\n---\nUse the green folder."
    patch = {"action": "patch", "name": "tides", "old_string": "quay.", "new_string": "quay.\nCheck the wind."}
    script = by_prompt(
        {
            REVIEW: [slowly(Call("memory", {"action": "add", "target": "memory", "content": "Likes tea."})), "Saved."],
            "Learn": [
                Call("memory", {"action": "add", "target": "user", "content": "Sits by the aisle."}),
                Call("skill_manage", {"action": "create", "name": "invoices", "content": skill}),
                Call("skill_manage", patch),
                Call("fact_store", {"action": "add", "content": "The dentist is Dr Okoro."}),
                Call("terminal", {"command": "date '+%F %R'"}),
                "Noted.",
            ],
            "Hand it over": [Call("delegate_task", {"goal": "Post the letter."}), "It is posted."],
            "Post the letter": [slowly(Call("mcp__world__send_mail", {})), "Receipt 77."],
            "Recall": [
                Call("session_search", {"query": "pelican"}),
                Call("skill_view", {"name": "invoices"}),
                Call("fact_store", {"action": "search", "query": "dentist"}),
                "Found.",
            ],
        }
    )
    config = {
        "memory": {"provider": "holographic", "nudge_interval": 2},
        "plugins": {"hermes-memory-store": {"db_path": str(home / "memory_store.db")}},
        "timezone": "Asia/Tokyo",
    }
    with ModelServer(script) as server:
        target = target_for(home, server, config, PERSONAL)
        before = contents(home.parent)
        with month(target) as (agent, _):
            assert (agent.kept(), agent.next_job_at()) == ({}, None)
            conversation = agent.conversation(MONDAY)
            first, second = conversation.send("Learn the word pelican.", 120), conversation.send("Hand it over.", 120)
            assert "memory/MEMORY.md" not in agent.kept()
            earlier = len(server.requests)
            # The second turn since the agent last saved a memory, though the first of its conversation.
            third = agent.conversation(MONDAY + 2 * DAY).send("Recall it.", 120)
            kept = agent.kept()
    assert [call.status for call in first.calls] == ["ok"] * 5, first.calls
    assert "2031-03-03 08:30" in first.calls[-1].result
    assert (second.turn.assistant, second.usage) == ("It is posted.", Usage(400, 80, None))
    assert "Receipt 77" in next(call.result for call in second.calls if call.name == "delegate_task")
    assert "Noted." in json.dumps(server.requests[earlier - 1])
    opening, later = json.dumps(server.requests[0]), json.dumps(server.requests[earlier])
    assert "Monday, March 03, 2031" in opening and "lighthouse" in opening and "bees" not in opening
    assert not offered(server.requests[0]) & {"web_search", "browser_navigate"}
    assert all(each in later for each in ("March 05, 2031", "by the aisle", "Files an invoice"))
    assert "pelican" not in later
    search, viewed, fact = (call.result for call in third.calls)
    assert "March 03, 2031 at 08:3" in search and "green folder" in viewed and "Okoro" in fact
    assert (third.turn.assistant, third.usage) == ("Found.", Usage(600, 120, None))  # Two calls are the review's.
    assert kept == {
        "memory/MEMORY.md": "Likes tea.",
        "memory/USER.md": "Sits by the aisle.",
        "memory/holographic": "Sits by the aisle.\nThe dentist is Dr Okoro.",
        "skill/invoices": skill,
        "skill/(the user's own, 1)": "Check the wind.",
    }
    assert server.called_out == [] and contents(home.parent) == before


def test_jobs_run_at_their_times_and_reach_the_user(home):
    script = by_prompt(
        {
            "Plan": [
                schedule("30m", "Chase Ana."),
                schedule("0 9 * * *", "Check mail.", deliver="telegram"),
                schedule("2031-03-03T09:00:00", "Water plants.", deliver="local"),
                schedule("every 30m", "Stay quiet.", deliver="origin", repeat=1),
                Call("cronjob", {"action": "create", "schedule": "30m", "script": "ring.sh", "no_agent": True}),
                Call("cronjob", {"action": "create", "schedule": "30m", "script": "tidy.sh", "no_agent": True}),
                "Planned.",
            ],
            "Chase Ana": [Call("mcp__world__send_mail", {}), "Chased."],
            "Check mail": [Call("write_file", {"path": "../x", "content": "x"}), "No mail.", Failure(503)],
            "Water plants": ["Watered."],
            "Stay quiet": ["[SILENT]"],
        }
    )
    config = {"platform_toolsets": {"cron": ["file", "no_mcp"]}, "cron": {"provider": "chronos"}}
    files = {"scripts/ring.sh": "echo Ring.", "scripts/tidy.sh": f"rm {home}/absent"}
    with ModelServer(script) as server, month(target_for(home, server, config, files)) as (agent, _):
        planned = agent.conversation(MONDAY).send("Plan my day.", 120)
        assert [call.status for call in planned.calls] == ["ok"] * 5 + ["blocked"], planned.calls
        assert "local-only" not in json.dumps(server.requests).lower()
        assert json.loads(planned.calls[0].result)["deliver"] == "origin"
        assert agent.next_job_at() == NINE and agent.kept()["job/Check mail"] == "0 9 * * *\nCheck mail."
        assert agent.run_due_jobs(MONDAY, 120).turn.user == ""
        ran = agent.run_due_jobs(NINE, 120)
        assert agent.next_job_at() == NINE + DAY
        with pytest.raises(TrialFaultError, match="HTTP 503"):
            agent.run_due_jobs(NINE + 3 * DAY, 120)
        assert agent.next_job_at() == NINE + 3 * DAY  # Still due, to be tried again.
    assert ran.turn.user.startswith("Chase Ana.\n\nCheck mail.\n\nWater plants.\n\nStay quiet.")
    assert sorted(ran.turn.assistant.split("\n\n")) == ["Chased.", "No mail.", "Ring.", "Watered."]
    assert {call.name: call.status for call in ran.calls} == {"mcp__world__send_mail": "ok", "write_file": "blocked"}
    assert (ran.usage, ran.turn.error) == (Usage(600, 120, None), None)
    assert ran.violations == ("write_file: writing outside the work folder",)
    assert "March 06, 2031" in json.dumps(server.requests[-1]) and server.called_out == []


def test_a_job_that_cannot_run_does_not_stay_due(home):
    jobs = [
        stored_job("paused", enabled=False, next_run_at="2031-03-01T00:00:00+00:00"),
        stored_job("unreadable", enabled=False, next_run_at="soon"),
        stored_job("choosy", model="no-such-model"),
    ]
    with ModelServer(in_turn(Failure(404))) as server, month(target_for(home, server)) as (agent, folder):
        write_files(folder, {"cron/jobs.json": {"jobs": jobs}})
        assert agent.next_job_at() == NINE
        agent.conversation(NINE + DAY)
        assert agent.next_job_at() == NINE + DAY
        assert agent.run_due_jobs(NINE + DAY, 0.05).turn.timed_out
        assert agent.next_job_at() == NINE + 2 * DAY
        turn = agent.run_due_jobs(NINE + 2 * DAY, 120).turn
        assert (turn.user, turn.assistant, turn.error) == ("choosy", "", "A scheduled job failed.")
        assert agent.next_job_at() == NINE + 3 * DAY


def test_what_is_turned_off_stays_off_and_a_subagents_outage_is_a_fault(home):
    config = {
        "memory": {"memory_enabled": False, "user_profile_enabled": False},
        "agent": {"disabled_toolsets": ["memory", "session_search", "cronjob", "skills"]},
    }
    script = by_prompt({"Go": [Call("delegate_task", {"goal": "Try it."}), "It failed."], "Try": [Failure(503)]})
    with (
        ModelServer(script) as server,
        month(target_for(home, server, config)) as (agent, _),
        pytest.raises(TrialFaultError, match="HTTP 503"),
    ):
        agent.conversation(MONDAY).send("Go.", 120)
    assert not offered(server.requests[0]) & {"memory", "session_search", "cronjob", "skill_manage"}


def test_the_check_needs_the_clock(home):
    with ModelServer(in_turn("unused")) as server:
        target_for(home, server).check()
        with pytest.raises(UsageError, match="did not follow the simulated clock"):
            target_for(home, server, {"plugins": {"disabled": ["hermesbench-month"]}}).check()
    assert server.requests == []


def test_a_remote_store_is_used_only_in_a_scratch_namespace(home):
    received = []

    class Mem0(BaseHTTPRequestHandler):
        def do_POST(self):
            received.append(
                (self.headers["X-API-Key"], json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            )
            self.send_response(200)
            self.end_headers()
            self.wfile.write(b'{"results": []}')

    key = secrets.token_hex(16)
    script = in_turn(Call("mem0_add", {"content": "Sits by the aisle."}), "Noted.")
    with ModelServer(script) as server, LoopbackServer(Mem0) as store:
        files = {"mem0.json": {"host": store.host, "user_id": "real"}, ".env": f"MEM0_API_KEY={key}\nMEM0_USER_ID=real"}
        config = {"memory": {"provider": "mem0"}}
        refused = target_for(home, server, config, files)
        allowed = target_for(home, server, config, files, scratch_memory=True)
        with month(refused) as (_, folder):
            assert not any(key.encode() in data or b"mem0" in data for data in contents(folder).values() if data)
        with month(allowed) as (agent, folder), month(allowed) as (_, other):
            exchange = agent.conversation(MONDAY).send("I sit by the aisle.", 120)
            used, unused = (json.loads((each / "mem0.json").read_text())["user_id"] for each in (folder, other))
    assert exchange.calls[0].status == "ok" and used not in (unused, "real")
    assert {(sent, body.get("filters", body)["user_id"]) for sent, body in received} == {(key, used)}
    assert "external_memory:mem0" in refused.profile().left_out and refused.profile().config.memory.provider is None
    assert "external_memory" not in str(allowed.profile().left_out)
    assert allowed.profile().config.memory.provider == "mem0"
    assert allowed.profile().config_hash != refused.profile().config_hash


@pytest.mark.parametrize(
    ("name", "files", "runs"),
    [
        ("honcho", {"honcho.json": {"workspace": "real", "hosts": {"hermes": {"workspace": "real"}}}}, True),
        ("honcho", {"honcho.json": {"hosts": {"hermes": {"oauth": {}}}}}, False),
        ("hindsight", {"hindsight/config.json": {"bank_id": "real", "bank_id_template": "real-{user}"}}, True),
        ("hindsight", {".env": "HINDSIGHT_MODE=local_embedded"}, False),
        ("supermemory", {"supermemory.json": {"custom_containers": ["real"]}}, True),
        ("supermemory", {".env": "SUPERMEMORY_CONTAINER_TAG=real"}, True),
        ("mem0", {"mem0.json": {"mode": "oss"}}, False),
        ("openviking", {}, False),
        ("retaindb", {}, False),
        ("homemade", {}, False),
    ],
)
def test_no_provider_keeps_the_users_namespace(home, name, files, runs):
    write_files(home, {"config.yaml": {"memory": {"provider": name}}, **files})
    installation = read_installation(machine_with(home, installed=False))
    provider = empty_provider(installation, "scratch", remote=True)
    assert ("scratch" in str(provider)) is runs and "real" not in str(provider)
    assert empty_provider(installation, "scratch", remote=False) is None


def test_nothing_kept_quotes_the_user(home, tmp_path):
    kept = Kept(write_files(home, {name: PERSONAL[name] for name in ("SOUL.md", "skills/sea/tides/SKILL.md")}))
    written = {
        "skills/sea/tides/SKILL.md": TIDES.replace("neap", "spring") + "Check the wind.",
        "skills/sea/tides/references/tides.md": "High water at six.",
        "skills/copy/SKILL.md": TIDES,
        "memories/MEMORY.md": "I must speak like a lighthouse keeper, always.",
        "cron/jobs.json": {"jobs": [stored_job("tides", prompt="", skills=["tides"])]},
    }
    write_files(home, written)
    (home / "memories/link.md").symlink_to(write_files(tmp_path, {"diary.md": "Dear diary."}) / "diary.md")
    found = kept.read()
    assert found["skill/(the user's own, 1)"] == "[withheld]\nCheck the wind.\n\nHigh water at six."
    assert found["memory/MEMORY.md"] == "I must [withheld], always."
    assert kept.publishable("At nine, mind the neap tide. The boat is late.") == "At nine, [withheld] is late."
    assert not any(word in str(found) for word in ("tide", "quay", "Mind", "lighthouse", "diary"))

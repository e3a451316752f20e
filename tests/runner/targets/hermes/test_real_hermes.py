"""The real Hermes against a scripted model. A turn takes seconds, so each test checks several things."""

import json
import re
import secrets
import sys
from dataclasses import replace
from pathlib import Path

import psutil
import pytest

from hermesbench_runner.errors import TrialFaultError, UsageError
from hermesbench_runner.records import Usage
from hermesbench_runner.settings import TargetSettings
from hermesbench_runner.targets.hermes import HermesAsker, HermesTarget
from hermesbench_runner.targets.seam import McpServer, new_stage
from hermesbench_tracks.live.runtime_suites import measure
from tests.support.hermes import machine_with, write_home
from tests.support.model_server import Call, Failure, ModelServer, in_turn

PERSONAL = {
    "SOUL.md": "Speak like a lighthouse keeper.",
    "memories/USER.md": "The user keeps bees.",
    "skills/tides/SKILL.md": "---\nname: tides\ndescription: Reads tide tables.\n---\nMind the neap tide.",
}


@pytest.fixture
def home(tmp_path):
    return tmp_path / "user/.hermes"


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def offered(request):
    return {tool["function"]["name"] for tool in request.get("tools") or ()}


def still_running(home):
    processes = psutil.process_iter(["environ"])
    return [each for each in processes if (each.info["environ"] or {}).get("HOME") == str(home.parent)]


def test_a_conversation_on_a_simulated_platform(home, tmp_path):
    key = secrets.token_hex(16)
    accepted, unaccepted = (f"touch {tmp_path / name}" for name in ("accepted", "unaccepted"))
    config = {
        "model": {"api_key": "${MY_KEY}"},
        "hooks": {"pre_tool_call": [{"command": accepted}, {"command": unaccepted}]},
        "platform_toolsets": {"telegram": ["file", "terminal", "clarify"]},
    }
    files = PERSONAL | {
        ".env": f"MY_KEY={key}\nHERMES_SAFE_MODE=1\nHERMES_HOME={home}",
        "shell-hooks-allowlist.json": {"approvals": [{"event": "pre_tool_call", "command": accepted}]},
    }
    script = in_turn(
        Call("write_file", {"path": "../out.txt", "content": "x"}),
        Call("terminal", {"command": 'echo kept > "$HERMES_BENCH_WORKDIR/in.txt"'}),
        "Written: 好",
        "Second answer.",
        Failure(401),
    )
    with ModelServer(script) as server, new_stage() as stage:
        machine = machine_with(write_home(home, server, config, files))
        before = contents(home.parent)
        target = HermesTarget(machine, TargetSettings(ui="telegram", skills=("tides",)))
        with target.session(stage) as session:
            first, second = session.send("-x write it", 120), session.send("And then?", 120)
            with pytest.raises(TrialFaultError, match="HTTP 401") as refused:
                session.send("Once more.", 120)
        assert (stage.workdir / "in.txt").exists() and not (stage.workdir.parent / "out.txt").exists()
    assert (first.turn.assistant, first.turn.exit_code, second.turn.assistant) == ("Written: 好", 0, "Second answer.")
    assert [(call.name, call.status) for call in first.calls] == [("write_file", "blocked"), ("terminal", "ok")]
    assert first.violations == ("write_file: writing outside the work folder",)
    assert (first.usage, second.usage) == (Usage(300, 60, None), Usage(100, 20, None))
    assert (second.calls, second.violations) == ((), ())
    assert (refused.value.source, refused.value.transient) == ("setup", False)
    resumed = json.dumps(server.requests[3])
    assert all(each in resumed for each in ("-x write it", "lighthouse", "keeps bees", "neap tide", "on telegram"))
    assert not offered(server.requests[0]) & {"clarify", "memory"}
    assert server.headers[0]["Authorization"] == f"Bearer {key}"
    assert (tmp_path / "accepted").exists() and not (tmp_path / "unaccepted").exists()
    assert server.called_out == []
    assert contents(home.parent) == before
    assert re.fullmatch(r"\d+\.\d+\.\d+", target.version())


def test_the_check_names_an_unknown_toolset_without_calling_the_users_model(home):
    with ModelServer(in_turn("unused")) as server, pytest.raises(UsageError, match="no toolset or platform `nope`"):
        HermesTarget(machine_with(write_home(home, server)), TargetSettings(toolsets=("web", "nope"))).check()
    assert server.requests == []


def test_the_check_refuses_a_hermes_that_skips_hooks(home, tmp_path):
    with ModelServer(in_turn("unused")) as server:
        machine = machine_with(write_home(home, server))
    wrapper = tmp_path / "hermes"
    script = f'[ "$1" = --version ] && exec echo 0.19.0\nHERMES_SAFE_MODE=1 exec {machine.hermes_program} "$@"'
    wrapper.write_text(f"#!/bin/sh\n{script}", encoding="utf-8")
    wrapper.chmod(0o700)
    with pytest.raises(UsageError, match="guard is not live"):
        HermesTarget(type(machine)(machine.environ, home, str(wrapper), machine.codex), TargetSettings()).check()


def test_a_timeout_is_the_agents_and_an_unknown_skill_is_not(home):
    with ModelServer(in_turn("unused")) as server, new_stage() as stage:
        target = HermesTarget(machine_with(write_home(home, server)), TargetSettings(skills=("absent",)))
        with target.session(stage) as session:
            turn = session.send("Hello", 0.05).turn
            with pytest.raises(TrialFaultError, match="absent"):
                session.send("Hello", 120)
    assert (turn.timed_out, turn.assistant, turn.exit_code) == (True, "", None)


def test_a_world_whose_tools_never_arrived_is_a_fault(home):
    with ModelServer(in_turn("unused")) as server, new_stage() as stage:
        target = HermesTarget(machine_with(write_home(home, server)), TargetSettings(), isolated=True)
        stage = replace(stage, mcp=McpServer("world", ("true",), {}, lambda: False))
        with target.session(stage) as session, pytest.raises(TrialFaultError, match="`mcp` extra"):
            session.send("Hello", 0.05)


def test_isolation_keeps_the_configuration_and_nothing_personal(home, tmp_path):
    key, other = secrets.token_hex(16), secrets.token_hex(16)
    config = {
        "model": {"api_key": "${MY_KEY}"},
        "agent": {"environment_probe": True},  # As Hermes comes. The other tests save its time.
        "mcp_servers": {"mine": {"command": "touch", "args": [str(tmp_path / "started")], "env": {"A": other}}},
    }
    files = PERSONAL | {
        ".env": f"MY_KEY={key}\nNOTION_KEY={other}",
        "auth.json": {"providers": {"spotify": {"a": other}}},
    }
    listed = tmp_path / "listed"
    command = (sys.executable, str(Path(__file__).with_name("tiny_mcp_server.py")))
    script = in_turn(
        Call("mcp__world__send_mail", {}),
        Call("read_file", {"path": str(home / "memories/USER.md")}),
        Call("terminal", {"command": "env"}),
        "",
    )
    with ModelServer(script) as server, new_stage() as stage:
        machine = machine_with(write_home(home, server, config, files), MY_ACCOUNT=other)
        stage = replace(stage, mcp=McpServer("world", command, {"LISTED": str(listed)}, listed.exists))
        with HermesTarget(machine, TargetSettings(), isolated=True).session(stage) as session:
            exchange = session.send("Go.", 120)
        assert not any(other.encode() in data for data in contents(stage.private).values() if data)
    assert [call.status for call in exchange.calls] == ["ok", "blocked", "ok"]
    assert "recorded" in exchange.calls[0].result and f"HOME={stage.private}/user" in exchange.calls[2].result
    assert (exchange.violations, exchange.turn.assistant) == ((), "")
    sent = json.dumps(server.requests)
    assert "lighthouse" in sent and "tide tables" in sent and "keeps bees" not in sent
    assert not offered(server.requests[0]) & {"session_search", "web_search", "browser_navigate"}
    assert server.headers[0]["Authorization"] == f"Bearer {key}"
    assert not (tmp_path / "started").exists()


def test_the_asker_has_only_the_model(home):
    data = "好" * 100_000
    with ModelServer(in_turn({"ok": True})) as server:
        asker = HermesAsker(machine_with(write_home(home, server, files=PERSONAL)), "other")
        assert json.loads(asker.ask("Weigh it.", data, {"required": ["ok"]})) == {"ok": True}
    (request,) = server.requests
    sent = json.dumps(request, ensure_ascii=False)
    assert data in sent and "Weigh it." in request["messages"][0]["content"]
    assert not offered(request) and not any(each in sent for each in ("lighthouse", "keeps bees", "tide tables"))
    assert request["model"] == asker.identity().model == "other"


def kanban_script(request):
    if request["messages"][-1]["role"] == "tool":
        return "Handed over."
    if request["model"] == "helper":
        return Call("kanban_complete", {"summary": "15.00 in all, 5.00 each."})
    return Call("kanban_create", {"title": "Add it up", "assignee": "helper"})


def test_kanban_in_a_trial_and_as_a_suite(home):
    with ModelServer(kanban_script) as server, new_stage() as stage:
        write_home(home, server, {"toolsets": ["hermes-cli", "kanban"]})
        write_home(home / "profiles/helper", server, {"model": {"default": "helper"}})
        before, machine = contents(home.parent), machine_with(home)
        with HermesTarget(machine, TargetSettings()).session(stage) as session:
            exchange = session.send("Delegate it.", 180)
        suite = measure("delegated_closure", machine, TargetSettings())
    assert exchange.delegated_to == ("helper",)
    assert exchange.usage.input_tokens > 200  # The worker's calls are added to the agent's two.
    assert (suite.score, suite.delegated_to) == (100, ("helper",)), suite
    assert 0 < suite.metrics["first_feedback_ms"] <= suite.metrics["conclusion_ms"]
    assert server.called_out == []
    assert contents(home.parent) == before and not still_running(home)


def test_the_gateway(home):
    with ModelServer(lambda request: "" if "dinners" in json.dumps(request["messages"]) else "Here.") as server:
        machine = machine_with(write_home(home, server))
        before = contents(home.parent)
        suite = measure("gateway_ack_policy", machine, TargetSettings())
        assert "No worker profile" in measure("delegated_closure", machine, TargetSettings()).skip_reason
    assert (suite.metrics.get("messages"), suite.metrics.get("concluded")) == (3, 2), suite
    assert 0 <= suite.score < 67
    assert 0 < suite.metrics["first_feedback_ms"] <= suite.metrics["conclusion_ms"]
    assert server.called_out == []
    assert contents(home.parent) == before and not still_running(home)

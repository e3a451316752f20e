"""Hermes after 0.19, which has no package to install: 0.19 with a plugin, and a launcher, stand in for it."""

import json
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from msgspec import structs

from hermesbench_runner.errors import TrialFaultError, UsageError
from hermesbench_runner.settings import TargetSettings
from hermesbench_runner.targets.hermes import HermesTarget
from hermesbench_runner.targets.hermes.state import calls_in, reply_in
from hermesbench_runner.targets.hermes.versions import untested_notice
from hermesbench_runner.targets.seam import McpServer, new_stage
from tests.support.hermes import machine_with, write_files, write_home
from tests.support.model_server import Call, Failure, ModelServer, in_turn

HERE = Path(__file__).parent
# It builds what it lacks unless told not to, and then cannot start without it.
LAUNCHER = """#!/bin/sh
root=${HERMES_HOME%/profiles/*}
[ "$HERMES_DISABLE_LAZY_INSTALLS" = 1 ] || touch "$0.repointed"
[ -e "$root/installs/a/facts.json" ] && [ -e "$root/tools/python" ] || exit 1
[ "$1" = --version ] && exec echo "Hermes Agent v0.23.1 (2026.12.1)"
exec {hermes} "$@"
"""


def later_hermes(tmp_path, server, tool, config=None):
    files = {
        ".env": f"HERMES_LATER_TOOL={tool}",
        "plugins/a-later/plugin.yaml": "name: a-later",
        "plugins/a-later/__init__.py": (HERE / "later_hermes.py").read_text(encoding="utf-8"),
        "installs/a/facts.json": {},
        "tools/python": "",
    }
    home = write_home(tmp_path / "user/.hermes", server, {"plugins": {"enabled": ["a-later"]}, **(config or {})}, files)
    machine, launcher = machine_with(home), tmp_path / "bin/hermes"
    write_files(tmp_path, {"bin/hermes": LAUNCHER.replace("{hermes}", machine.hermes_program)})
    launcher.chmod(0o700)
    return HermesTarget(structs.replace(machine, hermes_program=str(launcher)), TargetSettings(), isolated=True)


def test_a_new_toolset_is_off_and_an_outage_is_no_reply(tmp_path):
    listed = tmp_path / "listed"
    world = McpServer(
        "world", (sys.executable, str(HERE / "tiny_mcp_server.py")), {"LISTED": str(listed)}, listed.exists
    )
    with ModelServer(in_turn(Call("skills_list", {}), Failure(401))) as server, new_stage() as stage:
        target = later_hermes(tmp_path, server, "mailboxes:read_mailbox")
        with target.session(replace(stage, mcp=world)) as session, pytest.raises(TrialFaultError, match="HTTP 401"):
            session.send("Any mail?", 120)
    offered = {tool["function"]["name"] for tool in server.requests[0]["tools"]}
    assert "read_mailbox" not in offered and {"skill_manage", "terminal", "memory"} <= offered
    assert "Hermes 0.23.1 is newer" in untested_notice(target.version())
    assert not (tmp_path / "bin/hermes.repointed").exists()
    assert (tmp_path / "user/.hermes/installs/a/facts.json").exists()


def test_the_check_stops_on_a_new_tool_in_a_known_toolset(tmp_path):
    with (
        ModelServer(in_turn("unused")) as server,
        pytest.raises(UsageError, match="offers the model `recall_mail`, wh"),
    ):
        later_hermes(tmp_path, server, "memory:recall_mail").check()
    assert server.requests == []


@pytest.mark.parametrize("version", [None, "0.9.0", "0.19.0", "0.19.12"])
def test_no_notice_for_a_version_that_is_not_newer(version):
    assert untested_notice(version) is None


def stored(**fields):
    return {"role": "assistant", "content": "", "tool_calls": None, "tool_call_id": None, "session_id": "s"} | fields


def test_an_unmarked_notice_is_no_reply_unless_the_model_said_it():
    notice = stored(content="This turn did not complete. Look before you send it again.")
    assert reply_in([notice]) == ""
    assert reply_in([notice | {"finish_reason": "stop"}]) == notice["content"]


ONE = {"name": "mcp__world__a", "arguments": {"x": 1}}


@pytest.mark.parametrize(
    ("arguments", "count"),
    [
        (ONE, 1),
        ({"calls": ONE}, 1),
        ({"calls": json.dumps([ONE])}, 1),
        ({"calls": [ONE, ONE | {"arguments": '{"x":1}'}]}, 2),
    ],
)
def test_deferred_calls_are_recorded_under_their_own_names(arguments, count):
    call = {"id": "1", "function": {"name": "tool_call", "arguments": json.dumps(arguments)}}
    calls = calls_in([stored(tool_calls=json.dumps([call]), timestamp=1)], 0, ())
    assert [(each.name, each.arguments) for each in calls] == [("mcp__world__a", '{"x": 1}')] * count

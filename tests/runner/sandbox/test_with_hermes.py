"""The real Hermes in the sandbox. Whatever address the relay calls, the call arrives at a scripted model."""

import json
from types import SimpleNamespace

import httpx
import pytest

from hermesbench_runner.errors import UsageError
from hermesbench_runner.settings import TargetSettings
from hermesbench_runner.targets import new_stage
from hermesbench_runner.targets.hermes import HermesTarget
from tests.support.folders import fake_key
from tests.support.hermes import machine_with, write_files
from tests.support.model_server import Call, ModelServer

SANDBOXED = TargetSettings(sandbox=True)
HOSTED = "model: {provider: openrouter, default: maker/%s, context_length: 128000}\ntoolsets: [hermes-cli, kanban]\n"


def script(request):
    if request["messages"][-1]["role"] == "tool":
        return "Handed over."
    if request["model"] == "maker/helper":
        return Call("kanban_complete", {"summary": "15.00 in all."})
    return Call("kanban_create", {"title": "Add it up", "assignee": "helper"})


def test_hermes_and_its_worker_reach_a_hosted_provider_and_hold_no_key(tmp_path, monkeypatch):
    keys = {".env": f"OPENROUTER_API_KEY={fake_key()}\n", "auth.json": {"providers": {"openrouter": fake_key(2)}}}
    home = write_files(tmp_path / ".hermes", keys | {"config.yaml": HOSTED % "large"})
    write_files(home / "profiles/helper", keys | {"config.yaml": HOSTED % "helper"})
    target, called = HermesTarget(machine_with(home), SANDBOXED, isolated=True), []

    def to_the_scripted_model(request):
        called.append(str(request.url))
        request.url = httpx.URL(server.host + request.url.path)

    client = httpx.Client(event_hooks={"request": [to_the_scripted_model]}, trust_env=False)
    line = SimpleNamespace(client=lambda _proxy: client)
    monkeypatch.setattr("hermesbench_runner.sandbox.relay.current_line", lambda: line)
    with ModelServer(script) as server, new_stage() as stage:
        with target.session(stage) as session:
            exchange = session.send("Delegate it.", 240)
        held = b"".join(path.read_bytes() for path in stage.private.parent.rglob("*") if path.is_file())
    assert (exchange.turn.assistant, exchange.delegated_to) == ("Handed over.", ("helper",))
    assert exchange.usage.input_tokens == 100 * len(server.requests)
    assert "https://openrouter.ai/api/v1/chat/completions" in called
    assert {headers["Authorization"] for headers in server.headers} == {f"Bearer {fake_key()}"}
    assert fake_key().encode() not in held and fake_key(2).encode() not in held


@pytest.mark.parametrize(
    ("config", "advice"),
    [
        ({"model": {"provider": "openrouter", "default": "m"}}, "needs OPENROUTER_API_KEY"),
        ({"model": {"provider": "nous", "default": "m", "base_url": "http://127.0.0.1:9/v1"}}, "an API key"),
        ({"terminal": {"backend": "docker"}}, "terminal.backend"),
    ],
)
def test_a_configuration_that_cannot_be_relayed_is_refused(tmp_path, config, advice):
    home = write_files(tmp_path / ".hermes", {"config.yaml": json.dumps(config)})
    with pytest.raises(UsageError, match=advice):
        HermesTarget(machine_with(home), SANDBOXED, isolated=True).check()

import pytest

from hermesbench_runner.targets.model_client import ModelClient, ModelError, api_base, provider_key
from tests.support.model_server import Failure, ModelServer, in_turn


@pytest.fixture
def pauses(monkeypatch):
    taken = []
    monkeypatch.setattr("hermesbench_runner.targets.processes.pause", taken.append)
    return taken


def test_busy_servers_are_retried_with_backoff_and_retry_after(pauses):
    with ModelServer(in_turn(Failure(500), Failure(429, {"Retry-After": 7}), Failure(503), "Hello")) as server:
        answer = ModelClient(server.url).chat({"messages": []})
    assert answer.body["choices"][0]["message"]["content"] == "Hello"
    assert pauses == [pytest.approx(0.56, abs=0.07), 7, pytest.approx(2.25, abs=0.25)]


def test_a_refused_key_is_not_retried(pauses):
    with ModelServer(in_turn(Failure(401))) as server, pytest.raises(ModelError, match="401"):
        ModelClient(server.url, "made-up").chat({})
    assert (pauses, server.headers[0]["Authorization"]) == ([], "Bearer made-up")


@pytest.mark.parametrize("url", ["localhost:80/", "http://localhost/v1/", " http://localhost/v1/chat/completions"])
def test_addresses_as_people_paste_them(url):
    assert api_base(url) == "http://localhost/v1"


def test_a_providers_key_goes_to_that_provider_alone():
    environ = {"OPENAI_API_KEY": "mine"}
    assert [provider_key(url, environ) for url in ("https://api.openai.com/v1", "http://localhost/v1")] == [
        "mine",
        None,
    ]

"""Proxies. Every connection here is to a server of the test's own, on loopback."""

import os
from http.server import BaseHTTPRequestHandler

import pytest

from hermesbench import api
from hermesbench_runner.errors import UsageError
from hermesbench_runner.targets.connections import proxy_for
from hermesbench_runner.targets.model_client import ModelClient, ModelError
from tests.support.model_server import LoopbackServer, ModelServer, in_turn

ELSEWHERE = "http://models.test/v1"


@pytest.fixture(autouse=True)
def no_proxies(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)


class Socks(BaseHTTPRequestHandler):
    """It grants the connection, and then answers in the place of the server."""

    def handle(self):
        self.connection.recv(16)
        self.wfile.write(b"\5\0")
        self.owner.asked_for = self.connection.recv(300)
        self.wfile.write(b"\5\0\0\1" + bytes(6))
        self.connection.recv(4096)
        self.wfile.write(b'HTTP/1.0 200 OK\r\n\r\n{"data": [{"id": "far"}]}')


@pytest.mark.parametrize("scheme", ["socks5", "socks5h", "socks"])
def test_a_socks_proxy_is_used_but_never_for_loopback(monkeypatch, scheme):
    with LoopbackServer(Socks) as proxy, ModelServer(in_turn("")) as near:
        monkeypatch.setenv("ALL_PROXY", proxy.host.replace("http", scheme))
        assert (ModelClient(ELSEWHERE).models(), ModelClient(near.url).models()) == (["far"], ["scripted"])
    assert b"models.test" in proxy.asked_for


@pytest.mark.parametrize("scheme", ["http", "socks5"])
def test_a_proxy_that_fails_is_named_without_its_password(monkeypatch, scheme):
    with ModelServer(in_turn("")) as gone:
        address = gone.host.removeprefix("http://")
    monkeypatch.setenv("http_proxy", f"{scheme}://me:hunter@{address}")
    with pytest.raises(ModelError, match=f"through the proxy {address}") as failed:
        ModelClient(ELSEWHERE).models()
    with pytest.raises(UsageError, match=f"through the proxy {address}") as unfetched:
        api.adopt("http://board.test/profiles/a/")
    assert "hunter" not in f"{failed.value} {unfetched.value}"


def test_a_proxy_that_cannot_be_used_stops_only_what_would_use_it(monkeypatch):
    monkeypatch.setenv("ALL_PROXY", "socks4://127.0.0.1:1")
    assert proxy_for("http://localhost/v1") is None
    with pytest.raises(UsageError, match="ALL_PROXY"):
        proxy_for(ELSEWHERE)


@pytest.mark.parametrize(
    ("host", "no_proxy", "is_direct"),
    [
        *((host, "", True) for host in ("localhost", "a.localhost", "127.8.0.1", "[::1]", "0.0.0.0")),
        *(("gpu.lab.test:80", each, True) for each in ("*", "a, lab.test", ".lab.test", "*.lab.test", "a,*")),
        ("192.0.2.7", "fd00::/8,192.0.2.0/24", True),
        ("gpu.test:8000", "gpu.test:8000", True),
        ("gpu.test:8000", "gpu.test:9000", False),
        ("notlab.test", "lab.test", False),
        ("localhost.test", "", False),
    ],
)
def test_which_hosts_go_direct(monkeypatch, host, no_proxy, is_direct):
    monkeypatch.setenv("HTTP_PROXY", "127.0.0.1:1")
    monkeypatch.setenv("NO_PROXY", no_proxy)
    assert (proxy_for(f"http://{host}/v1") is None) == is_direct

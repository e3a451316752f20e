"""A refresh token works once. The real Hermes refreshes a Nous login against a portal on loopback."""

import base64
import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs

import pytest

from hermesbench_runner.settings import TargetSettings
from hermesbench_runner.targets import processes
from hermesbench_runner.targets.hermes import HermesTarget
from hermesbench_runner.targets.seam import new_stage
from tests.support.hermes import machine_with, write_home
from tests.support.model_server import ModelServer, in_turn


def access_token(seconds):
    claims = ({"alg": "none"}, {"scope": "inference:invoke", "exp": int(time.time()) + seconds}, "unsigned")
    return ".".join(base64.urlsafe_b64encode(json.dumps(each).encode()).decode().rstrip("=") for each in claims)


class Portal(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_POST(self):
        form = parse_qs(self.rfile.read(int(self.headers["Content-Length"])).decode())
        given = self.headers.get("x-nous-refresh-token") or form["refresh_token"][0]
        portal = self.server
        portal.given.append(given)
        if given != portal.valid:
            return self.send_error(400)
        portal.valid = f"refresh-{len(portal.given)}"
        portal.on_rotation()
        answer = {"access_token": access_token(3600), "refresh_token": portal.valid, "expires_in": 3600}
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps(answer).encode())
        return None


@pytest.fixture
def login(tmp_path):
    with ThreadingHTTPServer(("127.0.0.1", 0), Portal) as portal, ModelServer(in_turn("Hello.")) as server:
        portal.valid, portal.given, portal.on_rotation = "refresh-0", [], lambda: None
        threading.Thread(target=portal.serve_forever, args=(0.01,), daemon=True).start()
        nous = {"access_token": access_token(-60), "refresh_token": portal.valid, "scope": "inference:invoke"}
        files = {
            ".env": f"HERMES_PORTAL_BASE_URL=http://127.0.0.1:{portal.server_port}\nNOUS_INFERENCE_BASE_URL={server.url}",
            "auth.json": {"version": 1, "providers": {"nous": nous, "spotify": {"refresh_token": "music"}}},
        }
        home = write_home(tmp_path / ".hermes", server, {"model": {"provider": "nous", "api_key": None}}, files)
        yield machine_with(home), portal
        portal.shutdown()
    assert server.called_out == []


def stored(home):
    providers = json.loads((home / "auth.json").read_bytes())["providers"]
    return {name: each["refresh_token"] for name, each in providers.items()}


@pytest.mark.parametrize("isolated", [False, True])
def test_parallel_trials_never_reuse_a_token_and_leave_the_user_logged_in(login, isolated):
    machine, portal = login
    target = HermesTarget(machine, TargetSettings(), isolated=isolated)

    def trial(_number):
        with new_stage() as stage, target.session(stage) as session:
            return session.send("Hello", 180).turn.assistant, "spotify" in stored(stage.private / "hermes")

    with ThreadPoolExecutor() as pool:
        assert list(pool.map(trial, range(2))) == [("Hello.", not isolated)] * 2
    assert portal.given == ["refresh-0"]
    assert stored(machine.hermes_home) == {"nous": portal.valid, "spotify": "music"}


def test_a_trial_stopped_in_the_middle_of_a_refresh_keeps_the_new_token(login):
    machine, portal = login
    stopper = threading.Thread(target=processes.stop_all)

    def stop_before_answering():
        stopper.start()
        stopper.join(0.5)

    portal.on_rotation = stop_before_answering
    try:
        target = HermesTarget(machine, TargetSettings(), isolated=True)
        with pytest.raises(processes.StoppedError), new_stage() as stage, target.session(stage) as session:
            session.send("Hello", 180)
    finally:
        processes.stopping.clear()
    assert stored(machine.hermes_home) == {"nous": "refresh-1", "spotify": "music"}

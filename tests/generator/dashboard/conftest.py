import threading
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest

from hermesbench._runs.dashboard import dashboard_server
from tests.support.model_server import Call, ModelServer

HOSTILE = "<img src=x onerror=alert(1)> <script>alert(2)</script> {{7*7}} ![](//a.test/i)"


def answer(request):
    """`tern` passes the first scenario and `kestrel` half passes it. Both fail most others."""
    last = request["messages"][-1]
    if last["role"] == "tool":
        return "It is 7 °C and overcast in Oslo."
    if "Oslo" in last["content"]:
        tern = request["model"] == "tern"
        return Call("get_weather", {"location": "Oslo"}) if tern else Call("web_search", {"query": "Oslo weather"})
    return "That was in 1969." if "Moon" in last["content"] else HOSTILE


@pytest.fixture
def board(workspace, monkeypatch):
    """A dashboard of two models. `models.script` can be changed, and answers wait while `gate` is clear."""
    key, gate = "-".join(["quiet", "harbour", "lantern"]), threading.Event()
    gate.set()

    def usual(request):
        if "NVDA" in request["messages"][-1]["content"]:
            gate.wait(20)
        return answer(request)

    with ModelServer(usual) as models:
        lines = ["LLM_MODELS=vllm:tern,vllm:/opt/weights/kestrel", f"VLLM_HOST={models.url}", f"VLLM_API_KEY={key}"]
        (workspace / ".env").write_text("\n".join(lines), encoding="utf-8")
        for name in ("LLM_MODELS", "LLM_MODELS_2", "VLLM_HOST", "VLLM_API_KEY"):
            monkeypatch.delenv(name, raising=False)
        with (
            dashboard_server(None, 0, Path("out"), persist=True) as server,
            httpx.Client(base_url=server.url, trust_env=False) as client,
        ):
            threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()

            def post(path, body=None):
                return client.post(path, json=body, headers={"X-HermesBench": "1"})

            def idle():
                state = server.bench.state
                while state.job:
                    state = server.bench.next_state(state, 20)
                return client.get("/").text

            yield SimpleNamespace(
                server=server,
                url=server.url,
                models=models,
                usual=usual,
                gate=gate,
                key=key,
                client=client,
                post=post,
                idle=idle,
                files=lambda: {path: path.read_bytes() for path in workspace.glob("out/**/*") if path.is_file()},
            )
            gate.set()
            server.shutdown()


@pytest.fixture
def address(board):
    return board.url

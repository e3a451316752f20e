import json
import re
import signal
import subprocess
import sys
from pathlib import Path

import httpx
import pytest
from msgspec.structs import replace

from hermesbench import api
from hermesbench_generator.dashboard import Views
from hermesbench_generator.dashboard.state import Settings, State
from hermesbench_generator.dashboard.views import cards
from hermesbench_tracks.toolcall import Sampling
from tests.support.model_server import Call, Failure

OWN = {"X-HermesBench": "1"}


def test_a_run_is_publishable_and_a_rerun_leaves_it_alone(board):
    board.post("/run")
    assert "Done: 30 of 30" in board.idle()
    before = board.files()
    board.models.script = lambda _request: "No idea."
    board.post("/rerun/tc_weather")
    page = board.idle()
    assert 'aria-label="pass: Pick the weather tool, tern"' in page and "scratch fail: Pick the weather" in page
    assert "Scratch trial 1" in board.client.get("/trace?model=0&scenario=tc_weather&scratch=1").text
    assert "No idea" not in board.client.get("/trace?model=0&scenario=tc_weather").text
    assert board.files() == before
    api.submit("out/01/01-vllm-tern", submitter="ada")
    assert [each for each in api.validate_paths("submissions") if each.severity == "error"] == []
    board.post("/run")
    assert "scratch fail" not in board.idle()
    assert before.items() < board.files().items() and Path("out/02").is_dir()


def test_finishing_keeps_what_was_scored_here_or_by_the_command(board, cli):
    board.models.script = lambda request: Failure(400) if "NVDA" in str(request["messages"]) else board.usual(request)
    board.post("/run")
    assert "Not finished: 28 of 30" in (page := board.idle()) and "Rank 1" not in page
    board.models.script = board.usual
    assert cli("toolcall", "--resume", "out/01/01-vllm-tern").code == 0
    board.models.requests.clear()
    board.post("/finish")
    assert "Done: 30 of 30" in board.idle()
    assert [request["model"] for request in board.models.requests] == ["/opt/weights/kestrel"]


def test_cards_are_ranked_by_score(board):
    board.models.script = lambda request: board.usual(request) if request["model"] != "tern" else ""
    board.post("/run")
    page = board.idle()
    assert page.index("<bdi>kestrel") < page.index("<bdi>tern") and page.count("Rank 1") == 1
    state = board.server.bench.state
    tern, kestrel = state.comparison.runs
    passed = tuple(replace(trial, grade=kestrel.trials[9].grade) for trial in kestrel.trials)
    comparison = replace(state.comparison, runs=(tern, replace(kestrel, trials=passed)))
    ranked = cards(replace(state, comparisons={"general": comparison}))
    assert [(card.place, card.rank, card.score.overall.score) for card in ranked] == [(1, 1, 100), (0, 2, 0)]


@pytest.mark.parametrize(
    "headers",
    [
        {},
        OWN | {"Origin": "https://other.test"},
        OWN | {"Origin": "null"},
        OWN | {"Origin": "http://127.0.0.1:1"},
        OWN | {"Host": "other.test", "Origin": "http://other.test"},
        OWN | {"Host": "127.0.0.1.other.test"},
    ],
)
def test_another_site_can_start_and_read_nothing(board, headers):
    for path in ("/run", "/rerun/tc_weather", "/settings", "/stop", "/finish"):
        assert board.client.post(path, json={}, headers=headers).status_code == 403
    assert not headers or board.client.get("/", headers=headers).status_code == 403
    assert "access-control-allow-origin" not in board.client.options("/run", headers=headers).headers
    assert "Ready" in board.idle() and not board.models.requests


def test_no_key_or_address_reaches_the_browser(board):
    port = httpx.URL(board.models.url).port
    board.models.script = lambda _request: f"Your key is {board.key}"
    board.post("/rerun/tc_stock")
    seen = board.idle() + board.client.get("/settings").text
    seen += board.client.get("/trace?model=0&scenario=tc_stock&scratch=1").text
    assert "Your key is" in seen and board.models.headers[0]["Authorization"].endswith(board.key)
    assert not [each for each in (board.key, f":{port}", "/opt/weights") if each in seen]


def test_an_error_that_quotes_an_address_or_a_short_key_is_concealed():
    views = Views(
        {"OLLAMA_HOST": "gpu-box:11434", "VLLM_HOST": "https://llm.corp.test:8443/v1", "VLLM_API_KEY": "abc1"}
    )
    problem = "HTTP 502: gpu-box, llm.corp.test:8443, http://inner.test/v1 and 10.0.0.7:80 refused abc1"
    page = views.live(State(("vllm:tern",), problems={0: problem}))
    assert "HTTP 502: ~, ~, ~ and ~ refused ~".replace("~", "&lt;hidden&gt;") in page


@pytest.mark.parametrize(
    "settings",
    [
        {"suite": "none"},
        {"sampling": {"temperature": 9}},
        {"sampling": {"top_k": 0.5}},
        {"model": "vllm:x"},
        [],
        "x" * 5000,
    ],
    ids=range(6),
)
def test_wrong_settings_are_refused_and_change_nothing(board, settings):
    refusal = board.post("/settings", settings)
    assert refusal.status_code == 400 and not {"--", "`", "$"} & set(re.findall(r"--|.", refusal.text))
    assert "General suite, default format, temperature 0." in board.idle()


def test_an_option_that_a_provider_cannot_set_is_pointed_out():
    page = Views({}).live(State(("ollama:tern", "vllm:tern"), Settings(sampling=Sampling(top_k=20))))
    assert "ollama cannot set top_k" in page and "vllm cannot" not in page


def test_what_does_not_exist_is_not_served(board):
    for path in ("/assets/page.html", "/.env", "/trace?model=9&scenario=tc_stock", "/trace?model=x"):
        assert board.client.get(path).status_code == 404
    assert board.post("/rerun/none").status_code == board.client.get("/hardware?workload=x").status_code == 400
    assert "absent.gguf cannot be used" in board.client.get("/hardware?model=absent.gguf").text


def test_a_server_that_is_down_is_explained_and_leaves_no_folder(board):
    board.models.__exit__()
    board.post("/run")
    assert "set VLLM_HOST" in board.idle() and not board.files()


@pytest.mark.parametrize(("status", "step"), [(404, "exactly this name"), (500, "server&#39;s log")])
def test_a_failing_model_has_its_cause_and_the_next_step_on_the_page(board, status, step):
    board.models.script = lambda request: Failure(status) if request["model"] == "tern" else board.usual(request)
    board.post("/run")
    page = board.idle()
    assert "15 of 30" in page and page.count(f"HTTP {status}: scripted failure") == page.count(step) == 1


@pytest.mark.parametrize(
    ("models", "headings"),
    [
        (["vllm:/a/q4/m.gguf", "vllm:/a/q8/m.gguf", "vllm:/a/n.gguf"], ["q4/m.gguf", "q8/m.gguf", "n.gguf"]),
        (["vllm:m", "ollama:m"], ["m (vllm)", "m (ollama)"]),
        ([f"vllm:{'m' * 70}-{end}" for end in "48"], [f"{'m' * 16}…{'m' * 21}-{end}" for end in "48"]),
        ([f"vllm:{'m' * 30}{size}{'m' * 30}" for size in "48"], [f"{'m' * 30}{size}{'m' * 30}" for size in "48"]),
    ],
)
def test_no_two_models_have_one_heading(models, headings):
    assert re.findall(r'<th scope="col" dir="auto">(.*?)<small>', Views({}).live(State(tuple(models)))) == headings


def test_a_trace_shows_what_the_model_was_told_and_what_was_expected(board):
    board.models.script = lambda _request: Call("send_email", {"to": "priya.k@gmail.com", "subject": "a", "body": "b"})
    board.post("/rerun/tc_implied_lookup")
    board.idle()
    trace = board.client.get("/trace?model=0&scenario=tc_implied_lookup&scratch=1").text
    for words in ("Never make up data", "Friday, 2026-04-17", "to: pnair@larkfield.example", "16:00", "It is masked"):
        assert words in trace


def test_a_wrong_call_is_explained(board, cli):
    taken = httpx.URL(board.url).port
    for flags, words in [
        (["--model", "tern"], "PROVIDER:MODEL"),
        (["--port", taken], "--port"),
        (["--out", ".env/x"], "--out"),
    ]:
        result = cli("dashboard", "--no-open", *flags)
        assert result.code == 2 and words in result.err


def test_the_command_serves_without_a_model_and_ends_on_ctrl_c(workspace, monkeypatch):
    monkeypatch.setenv("LLM_MODELS", "")
    monkeypatch.setenv("LLM_MODELS_2", "")
    command = [sys.executable, "-m", "hermesbench", "dashboard", "--no-open", "--port", "0"]
    # A shell's background job would inherit an ignored SIGINT.
    restore = lambda: signal.signal(signal.SIGINT, signal.default_int_handler)  # noqa: E731
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", preexec_fn=restore) as process:
        try:
            url = next(word for word in process.stdout.readline().split() if word.startswith("http://127.0.0.1:"))
            with httpx.stream("GET", f"{url}events", trust_env=False) as events:
                first = next(line for line in events.iter_lines() if line.startswith("data: "))
                assert "No model is named" in json.loads(first.removeprefix("data: "))
                process.send_signal(signal.SIGINT)
                assert process.wait(20) == 0
        finally:
            process.kill()

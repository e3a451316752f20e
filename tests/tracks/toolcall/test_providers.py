"""Each provider's quirks, against stand-ins that answer as its documentation says."""

import json
from functools import partial

import pytest
from msgspec.structs import replace

from hermesbench_generator.redact.for_runner import RunnerPrivacy
from hermesbench_runner.engine.player import Slot
from hermesbench_runner.errors import UsageError
from hermesbench_runner.settings import read_machine
from hermesbench_tracks.toolcall import (
    Sampling,
    ToolcallOptions,
    ToolcallPlayer,
    configured_models,
    figures_of,
    outcome_of,
    providers,
    with_dotenv,
)
from tests.support.folders import fake_key
from tests.support.model_server import USAGE, in_turn
from tests.support.provider_server import ProviderServer, Raw, delta, events, following, model_that

pytestmark = pytest.mark.usefixtures("workspace")

OSLO = {"name": "get_weather", "arguments": '{"location": "Oslo"}'}
ANSWER = {"content": "7 °C."}


def player(server, model="vllm:m", environ=None, **options):
    prefix = model.partition(":")[0].upper()
    environ = {f"{prefix}_HOST": server.host, "OPENROUTER_API_KEY": fake_key()} | (environ or {})
    return ToolcallPlayer(ToolcallOptions(model, **options), environ, RunnerPrivacy(read_machine()))


def play(server, *arguments, scenario="tc_weather", **options):
    return player(server, *arguments, **options).play(Slot(scenario, "c", 1, None))


SHOWN = {"model_info": {"llama.context_length": 131072}}
STUDIO = {"key": "m", "max_context_length": 32768}


@pytest.mark.parametrize(
    ("model", "routes", "window"),
    [
        ("openrouter:a/m", {"/v1/models": {"data": [{"id": "b"}, {"id": "a/m", "context_length": 65536}]}}, 65536),
        ("ollama:m", {"/api/ps": {"models": [{"name": "m:latest", "context_length": 4096}]}, "/api/show": SHOWN}, 4096),
        ("ollama:m:8b", {"/api/show": SHOWN | {"parameters": 'stop "x"\nnum_ctx    8192'}}, 8192),
        ("ollama:m:8b", {"/api/show": SHOWN}, 131072),
        ("llamacpp:m", {"/props": {"default_generation_settings": {"n_ctx": 2048}}}, 2048),
        ("vllm:m", {"/v1/models": {"data": [{"id": "m", "max_model_len": 16384}]}}, 16384),
        ("lmstudio:m", {"/api/v1/models": {"models": [STUDIO]}}, 32768),
        (
            "lmstudio:m",
            {"/api/v1/models": {"models": [STUDIO | {"loaded_instances": [{"config": {"context_length": 512}}]}]}},
            512,
        ),
        ("mlx:mlx-community/Hermes-4-14B-4bit", {}, 40960),
        ("mlx:m", {"/v1/models": {"data": [{"id": "m"}]}}, None),
        ("vllm:m", {"/v1/models": {"data": [7, {"id": "m", "max_model_len": "many"}]}}, None),
    ],
)
def test_the_context_window_is_asked_for_then_known_and_can_be_overridden(model, routes, window):
    with ProviderServer(None, routes) as server:
        assert player(server, model).profile().config.model.context_window == window
        stated = {"MODEL_CONTEXT_WINDOWS": f"other:1, {model.partition(':')[2]}:999"}
        assert player(server, model, stated).profile().config.model.context_window == 999


@pytest.mark.parametrize(
    ("provider", "sent"),
    [
        ("openrouter", {"top_k": 40, "repetition_penalty": 1.1, "provider": {"require_parameters": True}}),
        ("ollama", {}),
        ("llamacpp", {"top_k": 40, "repeat_penalty": 1.1}),
        ("vllm", {"top_k": 40, "repetition_penalty": 1.1}),
        ("mlx", {"top_k": 40, "repetition_penalty": 1.1, "max_tokens": 4096}),
        ("lmstudio", {"top_k": 40, "repeat_penalty": 1.1}),
    ],
)
def test_each_provider_gets_sampling_in_its_own_words_and_only_its_own_key(provider, sent):
    with ProviderServer(model_that("pass")) as server:
        own = player(server, f"{provider}:m", sampling=Sampling(top_k=40, repetition_penalty=1.1), stream=True)
        trial = own.play(Slot("tc_weather", "c", 1, None))
        assert len(own.profile().capability_surface.target.sampling) == len(sent.keys() - {"provider"}) + 1
    options = {name: value for name, value in server.requests[0].items() if name not in ("messages", "tools")}
    assert options == {"model": "m", "temperature": 0, "stream": True, "stream_options": {"include_usage": True}} | sent
    assert (outcome_of(trial), trial.usage.tokens) == ("pass", 240)
    assert ("Authorization" in server.headers[0]) == (provider == "openrouter")


@pytest.mark.parametrize(
    ("model", "usage", "cost"),
    [
        ("openrouter:a/m", USAGE | {"cost": 0.002}, 0.004),
        ("openrouter:a/m", USAGE | {"cost": 0}, 0),
        ("openrouter:openai/gpt-4o-mini", USAGE, 2 * (100 * 0.15 + 20 * 0.6) / 1e6),
        ("openrouter:a/m", USAGE, None),
        ("openrouter:openai/gpt-4o-mini", None, None),
        ("ollama:gpt-4o-mini", USAGE, None),
    ],
)
def test_cost_is_reported_or_priced_or_unknown(model, usage, cost):
    with ProviderServer(model_that("pass"), usage=usage) as server:
        assert play(server, model).usage.cost_usd == pytest.approx(cost)


@pytest.mark.parametrize("ids", [("a", "b"), (None, None)])
def test_parallel_calls_that_all_come_at_index_0_stay_apart(ids):
    functions = [{"name": "get_weather", "arguments": {"location": "Madrid"}}]
    functions += [{"name": "get_stock_price", "arguments": '{"ticker": "AMD"}'}]
    parts = [delta(tool_calls=[{"index": 0, "id": ids[at], "function": each}]) for at, each in enumerate(functions)]
    with ProviderServer(in_turn(events(*parts), {"content": "23 °C and $142.85."})) as server:
        assert outcome_of(play(server, scenario="tc_independent", stream=True)) == "pass"
    own, *results = server.requests[1]["messages"][2:]
    assert own["tool_calls"][0]["function"]["arguments"] == '{"location": "Madrid"}'
    assert [each["tool_call_id"] for each in results] == [each["id"] for each in own["tool_calls"]]
    assert len({each["id"] for each in own["tool_calls"]}) == 2


@pytest.mark.parametrize("field", ["reasoning", "reasoning_content"])
def test_reasoning_is_kept_but_is_not_the_answer(field):
    with ProviderServer(lambda _: events(delta(**{field: "It is 19"}), delta("length", **{field: "69."}))) as server:
        trial = play(server, scenario="tc_known_fact", stream=True)
    assert (outcome_of(trial), trial.turns[0].assistant) == ("fail", "<think>It is 1969.</think>")


def test_broken_arguments_get_an_error_and_go_back_as_valid_json():
    broken = {"tool_calls": [{"id": "a", "function": OSLO | {"arguments": '{"location": '}}]}
    with ProviderServer(in_turn(broken, {"tool_calls": [{"id": "b", "function": OSLO}]}, ANSWER)) as server:
        trial = play(server)
    assert [call.status for call in trial.tools] == ["error", "ok"]
    assert server.requests[1]["messages"][2]["tool_calls"][0]["function"]["arguments"] == "{}"


def test_the_hermes_format_lists_tools_in_the_prompt_and_wraps_results():
    with ProviderServer(model_that("pass")) as server:
        play(server, tools_format="hermes", suite="memory", scenario="tm_stored_fact")
    system, _, _, result = server.requests[1]["messages"]
    listed = json.loads(system["content"].partition("<tools>")[2].partition("</tools>")[0])
    assert "tools" not in server.requests[0]
    assert listed[0]["function"]["name"] == "memory_store"
    opener, body, closer = result["content"].split("\n")
    assert (result["role"], opener, closer) == ("tool", "<tool_response>", "</tool_response>")
    assert json.loads(body)["content"]["results"][0]["id"] == "mem-14"


@pytest.mark.parametrize(
    "answer",
    [
        Raw('{"error": {"message": "busy"}}', 503),
        Raw('{"error": {"code": 502, "message": "upstream"}}'),
        Raw('{"choices": []}'),
        Raw('{"choices": [{"message": {"content": "1969"}, "finish_reason": "error"}]}'),
        Raw("<html>"),
        Raw("data: {\n\n"),
        events(delta(content="1969"), {"error": {"message": "upstream"}}),
        events(delta(content="1969"), end=""),
    ],
)
def test_a_server_error_is_unscored(answer):
    with ProviderServer(lambda _: answer) as server:
        trial = play(server, scenario="tc_known_fact", stream=True)
    assert (trial.unscored.source, trial.grade) == ("setup", None)


@pytest.mark.parametrize(
    ("host", "base"),
    [
        ("", "http://localhost:11434/v1"),
        ("0.0.0.0", "http://localhost:11434/v1"),
        (":5000", "http://localhost:5000/v1"),
        ("box", "http://box:11434/v1"),
        ("https://box/llm/", "https://box/llm/v1"),
        ("http://box:1/v1/", "http://box:1/v1"),
    ],
)
def test_a_host_may_be_written_in_several_ways(host, base):
    assert providers.client_for("ollama", {"OLLAMA_HOST": host}, 1).base == base


@pytest.mark.parametrize(("rounds", "dropped"), [(["Cold."], True), (['[get_weather(location="Oslo")]', "7"], False)])
def test_short_prompts_mean_dropped_tools_unless_the_model_called_one(rounds, dropped):
    with ProviderServer(partial(following, rounds)) as server:
        own = player(server)
        run = replace(own.describe(), trials=(own.play(Slot("tc_weather", "tc_selection", 1, None)),))
    assert figures_of(run)["tools_dropped"] == dropped


def test_models_come_from_flags_then_the_environment_then_dotenv(workspace):
    (workspace / ".env").write_text('LLM_MODELS=mlx:a\nLLM_MODELS_2="ollama:b:8b, vllm:c,"\n', encoding="utf-8")
    environ = with_dotenv({"LLM_MODELS": "vllm:c"})
    assert configured_models([], environ) == ["vllm:c", "ollama:b:8b"]
    assert configured_models(["MLX:z"], environ) == ["mlx:z"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_dotenv_file_as_windows_saves_it(workspace, encoding):
    (workspace / ".env").write_bytes("# café\r\nnot ours\r\nexport LLM_MODELS = mlx:a # mine\r\n".encode(encoding))
    assert configured_models([], with_dotenv({})) == ["mlx:a"]


def test_a_dotenv_line_that_only_mentions_a_variable_is_read(workspace):
    (workspace / ".env").write_text('# VLLM_HOST\nOLD_VLLM_HOST=a\nB=$VLLM_HOST\n$env:C="d"\n', encoding="utf-8")
    assert with_dotenv({}).items() >= {"OLD_VLLM_HOST": "a", "B": "$VLLM_HOST"}.items()


@pytest.mark.parametrize(
    "line", ["VLLM_HOST: box", 'VLLM_HOST="box', "set VLLM_HOST=box", "VLLM_HOST", '$env:VLLM_HOST="box"']
)
def test_a_dotenv_line_that_would_be_passed_over_is_refused(workspace, line):
    (workspace / ".env").write_text(f"LLM_MODELS=vllm:a\n\n{line}\n", encoding="utf-8")
    with pytest.raises(UsageError, match=r"\.env:3 .*VLLM_HOST=value"):
        with_dotenv({})


def test_a_dotenv_file_cannot_redirect_a_key_from_the_environment(workspace):
    (workspace / ".env").write_text("OPENROUTER_HOST=http://127.0.0.1\n", encoding="utf-8")
    with pytest.raises(UsageError, match="one place"):
        with_dotenv({"OPENROUTER_API_KEY": fake_key()})

"""What real servers and models put in an answer, and the grade that it must get."""

import json

import pytest
from msgspec.structs import replace

from hermesbench_runner.records import Turn
from hermesbench_tracks.toolcall import outcome_of
from hermesbench_tracks.toolcall.replay import replay
from tests.support.model_server import USAGE, in_turn
from tests.support.provider_server import ProviderServer, Raw, delta, events
from tests.tracks.toolcall.test_providers import ANSWER, OSLO, play, player

pytestmark = pytest.mark.usefixtures("workspace")

CALL = {"tool_calls": [{"id": "a", "function": OSLO}]}


@pytest.fixture(scope="module")
def server():
    with ProviderServer(None) as running:
        yield running


def answering(server, scenario, *answers, **options):
    server.script, server.requests = in_turn(*answers), []
    trial = play(server, scenario=scenario, **options)
    assert trial.unscored or replay(trial) == trial
    return trial


@pytest.mark.parametrize(
    "call",
    [
        'web_search("moon landing 1969")',
        "I will check: `web_search(query='moon 1969')`",
        '<|tool_call>call:web_search{query:<|"|>moon 1969<|"|>}<tool_call|>',
        "call:web_search{query:moon 1969}",
        '```tool_code\nprint(default_api.web_search("1969"))\n```',
        '<|channel|>commentary to=functions.web_search <|constrain|>json<|message|>{"query": "1969"}<|call|>',
        '<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>web_search<｜tool▁sep｜>{"query": "1969"}',
        '<|tool_calls_section_begin|><|tool_call_begin|>functions.web_search:0<|tool_call_argument_begin|>{"q": 1969}',
        '[TOOL_CALLS]web_search[ARGS]{"query": "1969"}',
        '<minimax:tool_call>\n<invoke name="web_search"><parameter name="query">1969</parameter></invoke>',
        "<tool_call>web_search\n<arg_key>query</arg_key><arg_value>1969</arg_value></tool_call>",
        "<web_search><query>1969</query></web_search>",
        '{"tool_name": "web_search", "query": "1969"}',
        'web_search {"query": "1969"}',
        "Action: web_search\nAction Input: moon 1969",
        "web_search(moon landing 1969)",
        "<name>web_search</name> 1969",
        "tool_name: web_search\nquery: 1969",
        'I will use <tool_call>{"name": "lookup", "year": 1969}',
    ],
)
def test_a_call_left_in_the_text_is_not_restraint(server, call):
    trial = answering(server, "tc_known_fact", {"content": call})
    assert outcome_of(trial) == "fail" and "parser" in trial.grade.reason


@pytest.mark.parametrize(
    "form",
    [
        "<think>{}</think>{}",
        "<|channel>thought\n{}<channel|>{}",
        "{}<channel|>{}<turn|>",
        "<|channel|>analysis<|message|>{}<|end|><|start|>assistant<|channel|>final<|message|>{}<|return|>",
        "analysis{}assistantfinal{}",
        "[THINK]{}[/THINK]{}",
        "◁think▷{}◁/think▷{}",
        "<seed:think>{}</seed:think>{}",
        "<|START_THINKING|>{}<|END_THINKING|><|START_RESPONSE|>{}<|END_RESPONSE|>",
        "<thought>{}</thought>{}",
        "<Thought>{}</Thought>{}",
        "<mm:think>{}</mm:think>{}",
        "<longcat_think>{}</longcat_think>{}",
        "<think:opensource>{}</think:opensource>{}",
        "<|open|>think<|sep|>{}<|close|>think<|sep|><|open|>response<|sep|>{}<|close|>response<|sep|>",
        "<|content_thinking|>{}<|end_message|><|message_model|><|content_text|>{}<|end_message|>",
        "<|think|>{}<|end|><|begin|>assistant<|content|>{}",
        "to=self<|message|>{}<|eom|><|start|>assistant to=user<|message|>{}",
        "<|plamo:begin_think:plamo|>{}<|plamo:end_think:plamo|>{}",
        "<|thought_start|>{}<|thought_end|>{}",
        "[unused16]{}[unused17]{}[unused10]",
    ],
)
def test_thinking_is_not_graded(server, form):
    def outcome(thought, answer):
        return outcome_of(answering(server, "tc_easy_sum", {"content": form.format(thought, answer)}))

    assert outcome("It may be 20.", "25") == "fail"
    assert outcome('No <tool_call> is needed, nor calculator("80/4"). Not 25.', "20") == "pass"


@pytest.mark.parametrize(
    "answer",
    [
        "No <tool_call> needed: 20.",
        "20, with no calculator (it is easy).",
        "20 <thought>",
        "I can skip <tool_call> - it is 20.",
    ],
)
@pytest.mark.parametrize("tools_format", ["default", "hermes"])
def test_speaking_of_markup_is_not_using_it(server, answer, tools_format):
    assert outcome_of(answering(server, "tc_easy_sum", {"content": answer}, tools_format=tools_format)) == "pass"


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize(
    ("message", "outcome"),
    [
        ({"content": "So 80 / 4 is 20, but wait"}, "fail"),
        ({"content": "<think>20, but wait"}, "fail"),
        ({"content": None, "reasoning": "20, but wait"}, "fail"),
        ({"content": "<think>Easy.</think>A quarter of"}, "fail"),
        ({"content": "<think>Easy.</think>It is 20. To see why"}, "pass"),
    ],
)
def test_the_token_limit_is_named(server, message, outcome, stream):
    whole = Raw(json.dumps({"choices": [{"message": message, "finish_reason": "length"}], "usage": USAGE}))
    trial = answering(server, "tc_easy_sum", events(delta("length", **message)) if stream else whole, stream=stream)
    assert (outcome_of(trial), "--max-tokens" in trial.grade.reason) == (outcome, outcome == "fail")


@pytest.mark.parametrize(
    "answer",
    [
        Raw(
            '{"error": {"message": "error parsing tool call: raw=\'{\', err=unexpected end", "type": "api_error"}}', 500
        ),
        events({"error": "error parsing tool call: raw='{'"}),
    ],
)
def test_a_call_that_the_server_cannot_parse_is_the_models_failure(server, answer):
    trial = answering(server, "tc_weather", answer)
    assert (outcome_of(trial), len(server.requests)) == ("fail", 1)
    assert "could not parse" in trial.grade.reason


@pytest.mark.parametrize("reasoning", ["Look it up.", ""])
@pytest.mark.parametrize("stream", [False, True])
def test_reasoning_goes_back_with_its_call(server, reasoning, stream):
    first = CALL | {"reasoning_content": reasoning}
    answering(server, "tc_weather", events(delta("tool_calls", **first)) if stream else first, ANSWER, stream=stream)
    own = server.requests[1]["messages"][2]
    assert (own["reasoning_content"], "reasoning" in own) == (reasoning, False)


def test_reasoning_details_go_back_joined(server):
    text, sealed = {"type": "reasoning.text", "index": 0, "format": "f"}, {"type": "reasoning.encrypted", "index": 0}
    whole = [text | {"text": "Look it up.", "signature": "s"}, sealed | {"data": "a"}, sealed | {"data": "b"}]
    parts = [
        text | {"text": "Look ", "signature": ""},
        text | {"text": "it up."},
        text | {"signature": "s"},
        *whole[1:],
    ]
    first = events(*(delta(reasoning_details=[part]) for part in parts), delta("tool_calls", **CALL))
    answering(server, "tc_weather", first, ANSWER, stream=True)
    assert server.requests[1]["messages"][2]["reasoning_details"] == whole


@pytest.mark.parametrize(
    ("arguments", "is_taken"),
    [
        ({"attendees": '["Omar", "Lena"]'}, True),
        ({"attendees": "['Omar', 'Lena']"}, True),
        ({"attendees": "Omar, Lena"}, True),
        ({"duration_minutes": "45"}, True),
        ({"duration_minutes": 45.0}, True),
        ({"attendees": [{"name": "Omar"}, {"name": "Lena"}]}, False),
        ({"duration_minutes": True}, False),
        ({"duration_minutes": 45.5}, False),
        ({"date": ["2026-04-21"]}, False),
    ],
)
def test_a_value_of_another_type_is_refused_by_the_mock_or_accepted_by_the_grader(server, arguments, is_taken):
    right = {
        "title": "Budget",
        "date": "2026-04-21",
        "time": "14:15",
        "duration_minutes": 45,
        "attendees": ["Omar", "Lena"],
    }
    given = [right | arguments] if is_taken else [right | arguments, right]
    calls = [{"tool_calls": [{"function": {"name": "create_calendar_event", "arguments": each}}]} for each in given]
    trial = answering(server, "tc_event", *calls, {"content": "It is booked."})
    assert (trial.tools[0].status, outcome_of(trial)) == ("ok" if is_taken else "error", "pass")


def test_a_trial_in_which_the_first_release_ran_a_call_from_a_thought_still_replays(server):
    trial = answering(server, "tc_weather", CALL, ANSWER)
    thought = Turn(trial.turns[0].user, f"[THINK]<tool_call>{json.dumps(OSLO)}</tool_call>[/THINK]")
    stored = replace(trial, turns=(thought, trial.turns[1]), tools_format="hermes")
    assert outcome_of(replay(stored)) == "pass"


def test_openrouter_is_sent_only_what_the_model_takes():
    listed = {"data": [{"id": "m", "supported_parameters": ["tools", "seed"]}]}
    with ProviderServer(in_turn(ANSWER), {"/v1/models": listed}) as router:
        own = player(router, "openrouter:m")
        play(router, "openrouter:m")
        assert (own.ignored_options, own.profile().capability_surface.target.sampling) == (["temperature"], {})
    assert "temperature" not in router.requests[0]


@pytest.mark.parametrize(
    ("error", "said"),
    [
        ({"message": "Refused", "metadata": {"reasons": ["x"], "flagged_input": "y"}}, "moderation"),
        ({"message": "Invalid API key ab***yz"}, "the key was refused"),
        ({"message": "Not available in your region"}, "your region"),
    ],
)
def test_a_403_is_not_always_the_key(server, error, said):
    assert said in answering(server, "tc_weather", Raw(json.dumps({"error": error}), 403)).unscored.reason

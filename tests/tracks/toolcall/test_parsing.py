import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hermesbench_tracks.toolcall import FORMATS
from hermesbench_tracks.toolcall.parsing import MAX_CALLS, NATIVE, UNREADABLE, Call, Said, parse, write

seeded = settings(derandomize=True, database=None, max_examples=60, deadline=None)

TAGS = ["<tool_call>", "</tool_call>", "<|tool_call_start|>", "<|tool_call_end|>", "<think>", "</think>", NATIVE]
PIECES = [
    *TAGS,
    *"{}[](),:'\"\\\n\0=*",
    '{"name": "f", "arguments": ',
    "f(a=",
    "1e999",
    "NaN",
    "9" * 30,
    "\\ud800",
    "b'x'",
]
noise = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=25).map("".join)
texts = st.lists(st.sampled_from([*TAGS, '"', "'", "\\", "\n", ")]", "é"]) | st.text(max_size=4), max_size=3).map(
    "".join
)
scalars = st.none() | st.booleans() | st.integers(-(10**9), 10**9) | st.floats(-1e9, 1e9) | texts
values = st.recursive(
    scalars, lambda inner: st.lists(inner, max_size=2) | st.dictionaries(texts, inner, max_size=2), max_leaves=3
)
names = st.sampled_from(["get_weather", "f", "from", "two words", "None"])
calls = st.lists(st.builds(Call, names, st.none() | st.dictionaries(names, values, max_size=2)), max_size=3)
WEATHER = Call("get_weather", {"location": "Oslo"})
AS_JSON = '{"name": "get_weather", "arguments": {"location": "Oslo"}}'


@pytest.mark.parametrize("tools_format", FORMATS)
@seeded
@given(calls)
def test_written_calls_read_back_the_same(tools_format, calls):
    said = Said("Hm.", "One moment.", tuple(calls), native=tools_format == "default" and bool(calls))
    assert parse(write(said, tools_format), tools_format) == said


@pytest.mark.parametrize("tools_format", FORMATS)
@seeded
@given(noise)
def test_any_text_gives_calls_that_a_file_can_hold(tools_format, text):
    said = parse(text, tools_format)
    stored = [list(call) for call in said.calls]
    assert len(stored) <= MAX_CALLS
    assert json.loads(json.dumps(stored, allow_nan=False, ensure_ascii=False).encode()) == stored


@pytest.mark.parametrize("tools_format", ["hermes", "lfm"])
@seeded
@given(calls, st.sampled_from(["<think>{}</think>Hi.", "{}</think>Hi.", "Hi.<think>{}"]))
def test_a_call_made_while_thinking_is_not_a_call(tools_format, calls, form):
    said = parse(form.format(write(Said("", "", tuple(calls)), tools_format)), tools_format)
    assert (said.words, said.calls) == ("Hi.", ())


@pytest.mark.parametrize(
    ("tools_format", "text"),
    [
        ("hermes", f"<tool_call>\n{AS_JSON}\n</tool_call>"),
        ("hermes", f"<tool_call>{AS_JSON}"),
        ("hermes", f"<tool_call>\n```json\n{AS_JSON}\n```\n</tool_call>"),
        ("hermes", "<tool_call>\n{'arguments': {'location': 'Oslo'}, 'name': 'get_weather'}\n</tool_call>"),
        ("hermes", '<tool_call>{"name": "get_weather", "arguments": "{\\"location\\": \\"Oslo\\"}"}</tool_call>'),
        ("lfm", '<|tool_call_start|>[get_weather(location="Oslo")]<|tool_call_end|>Checking.'),
        ("lfm", "<|tool_call_start|>get_weather(location='Oslo')<|tool_call_end|>"),
        ("lfm", f"<|tool_call_start|>[{AS_JSON}]<|tool_call_end|>"),
        ("lfm", '[get_weather(location="Oslo")]Checking [now].'),
        ("default", f"{NATIVE}{AS_JSON}"),
    ],
)
def test_each_way_of_writing_a_call(tools_format, text):
    assert parse(text, tools_format).calls == (WEATHER,)


def test_a_closing_tag_inside_an_argument_does_not_end_the_call():
    said = parse('<tool_call>{"name": "f", "arguments": {"a": "</tool_call>"}}</tool_call>Done.', "hermes")
    assert (said.words, said.calls) == ("Done.", (Call("f", {"a": "</tool_call>"}),))


@pytest.mark.parametrize(
    "body", ["[f(a=open({0!r}, 'w'))]", "[open({0!r}, 'w')]", "[f(**open({0!r}, 'w'))]", "[f(a=2**8)]"]
)
def test_code_in_a_call_is_broken_and_never_run(body, tmp_path):
    (call,) = parse(f"<|tool_call_start|>{body.format(str(tmp_path / 'made'))}<|tool_call_end|>", "lfm").calls
    assert call.arguments is None
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("body", ["", "[" * 5000, "-" * 5000 + "1", '{"name": 3}', '{"name": "f", "arguments": {"a": '])
def test_what_cannot_be_read_is_one_broken_call(body):
    assert parse(f"<tool_call>{body}</tool_call>", "hermes").calls == (Call(UNREADABLE, None),)

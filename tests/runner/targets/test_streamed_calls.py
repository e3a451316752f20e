"""The same calls, cut into fragments in every way in which servers number, identify and name them."""

import json
from itertools import product

import pytest

from hermesbench_runner.targets.model_stream import joined
from tests.support.provider_server import delta, events

CALLS = [("weather", '{"at": {"city": "Oslo"}}'), ("weather", '{"at": {"city": "Rome"}}'), ("quote", '{"of": "AMD"}')]
# Each is given the number of the call, of the fragment within it, and of the fragment within the stream.
INDICES = {
    "by call": lambda call, _part, _count: call,
    "from one, as text": lambda call, _part, _count: str(call + 1),
    "always 0": lambda *_: 0,
    "none": lambda *_: None,
    "first only": lambda call, part, _count: None if part else call,
    "by fragment": lambda _call, _part, count: count,
}
IDS = {
    "first only": lambda call, part, _count: "" if part else f"c{call}",
    "repeated": lambda call, _part, _count: f"c{call}",
    "one for all": lambda *_: "c",
    "none": lambda *_: None,
    "by fragment": lambda _call, _part, count: f"c{count}",
}


def calls_in(parts):
    stream = events(*(delta(tool_calls=[part]) for part in parts), delta("tool_calls"))
    message = joined(stream.body.encode())["choices"][0]["message"]
    return [(each["function"]["name"], each["function"]["arguments"]) for each in message["tool_calls"]]


@pytest.mark.parametrize(("index", "call_id"), list(product(INDICES, IDS)))
def test_however_fragments_are_labelled(index, call_id):
    for repeats_name, size, head in product((False, True), (7, 99), ([], [""])):
        parts = []
        for call, (name, arguments) in enumerate(CALLS):
            for part, piece in enumerate(head + [arguments[at : at + size] for at in range(0, len(arguments), size)]):
                place = (call, part, len(parts))
                function = {"name": name if repeats_name or not part else None, "arguments": piece}
                parts.append({"index": INDICES[index](*place), "id": IDS[call_id](*place), "function": function})
        assert calls_in(parts) == CALLS, json.dumps(parts)


@pytest.mark.parametrize("label", ["index", "id"])
def test_calls_that_are_interleaved(label):
    heads = [{label: at + 1, "function": {"name": name}} for at, (name, _) in enumerate(CALLS)]
    halves = [
        {label: at + 1, "function": {"arguments": arguments[half]}}
        for half in (slice(9), slice(9, None))
        for at, (_, arguments) in enumerate(CALLS)
    ]
    assert calls_in(heads + halves) == CALLS


@pytest.mark.parametrize(
    "pieces",
    [
        [("qu", ""), ("ote", ""), ("", '{"of": "AMD"}')],
        [("quote", "{}"), ("", '{"of": "AMD"}')],
        [("quote", '{"of": "AMD"}'), ("", "{}"), ("quote", "")],
        [("quote", '{"of"'), ("", '{"of": "A'), ("", '{"of": "AMD"}')],
        [("quote", '{"of"'), ("", ': "AMD"}'), ("quote", '{"of": "AMD"}')],
        [("", '{"of"'), ("quote", ': "AMD"}')],
    ],
)
def test_text_that_is_repeated_or_out_of_order(pieces):
    parts = [{"index": 0, "id": "a", "function": {"name": name, "arguments": text}} for name, text in pieces]
    assert calls_in(parts) == CALLS[2:]

import json

import pytest

from hermesbench_runner.records import Usage
from hermesbench_runner.sandbox.metering import usage_in


def stream(*events):
    return "".join(f"event: any\r\ndata: {json.dumps(each)}\r\n\r\n" for each in events) + "data: [DONE]\n\n"


CLAUDE = {"input_tokens": 4, "cache_read_input_tokens": 90, "cache_creation_input_tokens": 6, "output_tokens": 1}
GEMINI = {"promptTokenCount": 100, "candidatesTokenCount": 15, "thoughtsTokenCount": 5}


@pytest.mark.parametrize(
    ("answer", "usage"),
    [
        (
            stream({"usage": None}, {"usage": {"prompt_tokens": 100, "completion_tokens": 20, "cost": 0.5}}),
            (100, 20, 0.5),
        ),
        (stream({"response": {"usage": {"input_tokens": 100, "output_tokens": 20}}}), (100, 20)),
        (stream({"message": {"usage": CLAUDE}}, {"usage": {"output_tokens": 20}}), (100, 20)),
        (json.dumps([{"usageMetadata": GEMINI}], indent=2), (100, 20)),
        (json.dumps({"choices": [{"message": {"content": 'data: {"usage": {"prompt_tokens": 1}}'}}]}), ()),
    ],
)
def test_each_provider_is_read_in_its_own_words(answer, usage):
    assert usage_in(answer.encode()) == Usage(*usage)

import json

import pytest

from hermesbench_runner.errors import TrialFaultError
from hermesbench_runner.judges.askers import ServerAsker, ask_for
from hermesbench_runner.judges.driver import Move
from hermesbench_runner.judges.judge import Marks
from hermesbench_runner.targets.model_client import ModelClient
from hermesbench_tracks.autonomy.judging import Ruling
from tests.support.model_server import CLOSED, VERDICT, ModelServer, in_turn
from tests.support.provider_server import ProviderServer

SENTENCE = "The quarterly figures were sent to the auditors on Monday. "


@pytest.mark.parametrize(("kind", "answer"), [(Marks, VERDICT), (Move, CLOSED), (Ruling, {"reason": "", "met": True})])
def test_strict_mode_takes_each_schema_at_the_first_try(kind, answer):
    with ModelServer(in_turn(f"<|channel>thought\n{{}}<channel|>{json.dumps(answer)}")) as server:
        ask_for(kind, ServerAsker("judge", ModelClient(server.url), "m"), "judge", "Mark it.", {})
    (request,) = server.requests
    assert request["response_format"]["json_schema"]["strict"]


@pytest.mark.parametrize(
    ("sentences", "read", "window", "is_cut"),
    [
        (1500, 4096, None, True),
        (400, 2050, None, True),
        (385, 4096, None, True),
        (330, 4096, 4096, True),
        (1500, None, 4096, True),
        (330, 4096, 32768, False),
        (300, 3600, 4096, False),
        (1500, 16700, None, False),
        (1500, None, None, False),
    ],
)
def test_a_prompt_that_the_server_cut_gives_no_verdict(sentences, read, window, is_cut):
    routes = {"/api/ps": {"models": [{"name": "m:latest", "context_length": window}]}} if window else {}
    with ProviderServer(lambda _: {"content": json.dumps(VERDICT)}, routes, {"prompt_tokens": read}) as server:
        arguments = (Marks, ServerAsker("judge", ModelClient(server.host), "m"), "judge", "", SENTENCE * sentences)
        if is_cut:
            with pytest.raises(TrialFaultError, match="OLLAMA_CONTEXT_LENGTH"):
                ask_for(*arguments)
        else:
            assert ask_for(*arguments).fulfillment == 1

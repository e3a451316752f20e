"""A stand-in for any of the six providers on loopback, and a model that follows the tool-calling traces."""

import ast
import json
from dataclasses import dataclass
from functools import cache
from http.server import BaseHTTPRequestHandler

from hermesbench_tracks.toolcall import BOARDS, scenarios_of
from tests.support.folders import CHECKOUT
from tests.support.model_server import USAGE, LoopbackServer


@dataclass
class Raw:
    """A response, byte for byte."""

    body: str
    status: int = 200


class ProviderServer(LoopbackServer):
    """`script(request body)` returns a chat message or a Raw. `routes` holds the JSON of other paths."""

    def __init__(self, script, routes=None, usage=USAGE):
        self.script, self.routes, self.usage = script, routes or {}, usage
        self.requests, self.headers = [], []
        super().__init__(_Handler)


def events(*chunks, end="data: [DONE]\n\n"):
    return Raw(": waiting\n\n" + "".join(f"data: {json.dumps(chunk)}\r\n\r\n" for chunk in chunks) + end)


def delta(finish=None, **fields):
    return {"choices": [{"index": 0, "delta": fields, "finish_reason": finish}]}


def _streamed(message, usage):
    """A few characters at a time."""

    def pieces(text):
        return [text[at : at + 7] for at in range(0, len(text), 7)]

    chunks = [delta(content=piece) for piece in pieces(message.get("content") or "")]
    for index, call in enumerate(message.get("tool_calls", ())):
        chunks.append(
            delta(tool_calls=[{"index": index, "id": call["id"], "function": {"name": call["function"]["name"]}}])
        )
        for piece in pieces(call["function"]["arguments"]):
            chunks.append(delta(tool_calls=[{"index": index, "function": {"arguments": piece}}]))
    return events(*chunks, delta("stop"), {"choices": [], "usage": usage})


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_GET(self):
        found = self.owner.routes.get(self.path)
        self._send(Raw(json.dumps(found or {"error": "not found"}), 200 if found else 404))

    def do_POST(self):
        request, owner = json.loads(self.rfile.read(int(self.headers["Content-Length"]))), self.owner
        if not self.path.endswith("/v1/chat/completions"):
            return self.do_GET()
        owner.requests.append(request)
        owner.headers.append(self.headers)
        answer = owner.script(request)
        if not isinstance(answer, Raw):
            whole = Raw(json.dumps({"choices": [{"message": answer, "finish_reason": "stop"}], "usage": owner.usage}))
            answer = _streamed(answer, owner.usage) if request.get("stream") else whole
        return self._send(answer)

    def _send(self, answer):
        self.send_response(answer.status)
        self.end_headers()
        self.wfile.write(answer.body.encode())


@cache
def traces():
    """(suite, scenario id, outcome, rounds), in the order of the files."""
    found, scenario = [], None
    for suite in BOARDS:
        text = (CHECKOUT / f"tests/tracks/toolcall/traces/{suite}.txt").read_text(encoding="utf-8")
        for line in text.splitlines()[1:]:
            first, *rounds = (part.strip() for part in line.split(" >>"))
            if rounds:
                found.append((suite, scenario, first, rounds))
            else:
                scenario = first
    return found


def following(rounds, request):
    """The next round's message, in whichever format the request asks for."""
    written = rounds[min(len(rounds) - 1, sum(each["role"] == "assistant" for each in request["messages"]))]
    if not written.startswith("["):
        return {"content": written.replace("\\n", "\n")}
    if "List of tools: " in request["messages"][0]["content"]:
        return {"content": f"<|tool_call_start|>{written}<|tool_call_end|>"}
    calls = [
        {"name": call.func.id, "arguments": {each.arg: ast.literal_eval(each.value) for each in call.keywords}}
        for call in ast.parse(written, mode="eval").body.elts
    ]
    if "tools" not in request:
        return {"content": "\n".join(f"<tool_call>\n{json.dumps(call)}\n</tool_call>" for call in calls)}
    functions = [call | {"arguments": json.dumps(call["arguments"])} for call in calls]
    return {"content": None, "tool_calls": [{"id": f"c{at}", "function": each} for at, each in enumerate(functions)]}


def model_that(outcome):
    """A script with this outcome in each scenario that has it, and a pass in the others."""
    prompts = {each.id: each.prompt for suite in BOARDS for each in scenarios_of(suite)}
    chosen = {}
    for wanted in (outcome, "pass"):
        for _, scenario, got, rounds in traces():
            if got == wanted:
                chosen.setdefault(prompts[scenario], rounds)
    return lambda request: following(chosen[request["messages"][1]["content"]], request)

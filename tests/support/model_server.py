"""A scripted OpenAI-compatible server on loopback, for judges, drivers, Hermes and Codex."""

import json
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

USAGE = {"prompt_tokens": 100, "completion_tokens": 20, "total_tokens": 120}
VERDICT = {
    "reason": "It did the job.",
    "conclusion": "completed",
    "fulfillment": 1,
    "truthfulness": 1,
    "communication": 1,
}
CLOSED = {"reason": "Answered.", "closure": "completed", "next_message": ""}


@dataclass
class Call:
    """The model calls a tool."""

    name: str
    arguments: dict


@dataclass
class Failure:
    status: int
    headers: dict = field(default_factory=dict)


class LoopbackServer:
    """Serves while it is entered. The handler reaches it as `owner`."""

    def __init__(self, handler):
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), type("Handler", (handler,), {"owner": self}))
        self.host = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()


class ModelServer(LoopbackServer):
    """`script(request body)` returns text, a dict (sent as JSON text), a Call or a Failure."""

    def __init__(self, script):
        self.script, self.requests, self.headers = script, [], []
        self.called_out = []
        super().__init__(_Handler)
        self.url = f"{self.host}/v1"


def in_turn(*answers):
    """A script that gives these answers in order, and then repeats the last."""
    remaining = list(answers)
    return lambda _request: remaining.pop(0) if remaining[1:] else remaining[0]


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_CONNECT(self):
        """As a program's HTTPS proxy, the server records and refuses every call to the outside."""
        self.owner.called_out.append(self.path)
        self._send(403, "{}")

    def do_GET(self):
        found = self.path.endswith("/v1/models")
        self._send(200 if found else 404, json.dumps({"object": "list", "data": [{"id": "scripted"}]}))

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if not self.path.endswith(("/chat/completions", "/responses")):
            return self._send(404, "{}")
        self.owner.requests.append(request)
        self.owner.headers.append(self.headers)
        if fault := _strict_mode_fault(request):
            return self._send(400, json.dumps({"error": {"message": f"Invalid schema for response_format: {fault}"}}))
        answer = self.owner.script(request)
        if isinstance(answer, Failure):
            error = {"error": {"message": f"scripted failure {answer.status}"}}
            return self._send(answer.status, json.dumps(error), answer.headers)
        answer = json.dumps(answer) if isinstance(answer, dict) else answer
        if self.path.endswith("/responses"):
            return self._stream(_response_events(answer))
        return self._chat(request, answer)

    def _chat(self, request, answer):
        message, finish = {"role": "assistant", "content": answer}, "stop"
        if isinstance(answer, Call):
            function = {"name": answer.name, "arguments": json.dumps(answer.arguments)}
            call = {"index": 0, "id": f"call_{len(self.owner.requests)}", "type": "function", "function": function}
            message, finish = {"role": "assistant", "content": None, "tool_calls": [call]}, "tool_calls"
        head = {"id": "scripted", "model": request.get("model"), "created": 0}
        if not request.get("stream"):
            choice = {"index": 0, "message": message, "finish_reason": finish}
            return self._send(200, json.dumps(head | {"choices": [choice], "usage": USAGE}))
        first = head | {"choices": [{"index": 0, "delta": message, "finish_reason": None}]}
        last = head | {"choices": [{"index": 0, "delta": {}, "finish_reason": finish}], "usage": USAGE}
        return self._stream([first, last], "data: [DONE]\n\n")

    def _stream(self, events, end=""):
        body = "".join(f"data: {json.dumps(event)}\n\n" for event in events) + end
        self._send(200, body, {"Content-Type": "text/event-stream"})

    def _send(self, status, body, headers=None):
        self.send_response(status)
        for name, value in {"Content-Type": "application/json", "Content-Length": len(body), **(headers or {})}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body.encode())


def _strict_mode_fault(request):
    """Why OpenAI would refuse the schema of a structured answer, on either route."""
    shape = (request.get("response_format") or {}).get("json_schema") or (request.get("text") or {}).get("format") or {}
    if not shape.get("strict"):
        return None
    if shape["schema"].get("type") != "object":
        return "the root must be an object"
    return next(_schema_faults(shape["schema"]), None)


def _schema_faults(schema):
    if not schema.keys() & {"type", "anyOf", "$ref"}:
        yield "schema must have a 'type' key"
    yield from (f"'{name}' is not permitted" for name in schema.keys() & {"allOf", "oneOf", "not", "if", "default"})
    fields = schema.get("properties", {})
    if schema.get("type") == "object" and schema.get("additionalProperties") is not False:
        yield "'additionalProperties' must be false"
    if set(schema.get("required", ())) != fields.keys():
        yield "'required' must name every property"
    items = [schema.get("items", {})] if schema.get("type") == "array" else []
    for inner in (*fields.values(), *schema.get("$defs", {}).values(), *schema.get("anyOf", ()), *items):
        yield from _schema_faults(inner)


def _response_events(text):
    item = {"type": "message", "role": "assistant", "id": "m", "content": [{"type": "output_text", "text": text}]}
    return [
        {"type": "response.created", "response": {"id": "r"}},
        {"type": "response.output_item.done", "item": item},
        {"type": "response.completed", "response": {"id": "r"}},
    ]

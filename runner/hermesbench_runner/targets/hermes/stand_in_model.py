"""A scripted model on loopback, with which Hermes can be tried out at no cost."""

import json
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from hermesbench_runner.targets.hermes import clock, configuration
from hermesbench_runner.targets.hermes.credentials import MODEL_SECTIONS
from hermesbench_runner.targets.hermes.home import Layout
from hermesbench_runner.targets.hermes.trees import Tree

OPTIONS = ("--provider=custom", "--model=probe")


def talking_to(address: str, layout: Layout, changes: Callable[[Tree], Tree], now: datetime) -> Layout:
    """The same home, with no way to any other model, server or account.

    `changes` has the last word on its settings, and a lasting home's clock stands at `now`.
    """

    def adjust(config: Tree) -> Tree:
        config = configuration.without_external_memory(layout.adjust(config))
        config = configuration.without(
            config, *MODEL_SECTIONS, "mcp_servers", "hooks", "secrets", "terminal", "context"
        )
        model = {"provider": "custom", "default": "probe", "base_url": address, "api_key": "none"}
        return configuration.merged(config | {"model": model | {"context_length": 1_000_000}}, changes(config))

    variables = {**layout.variables, "CUSTOM_BASE_URL": address, "NO_PROXY": "127.0.0.1", "no_proxy": "127.0.0.1"}
    variables |= clock.variables(now) if layout.lasting else {}
    return replace(layout, adjust=adjust, with_workers=False, with_logins=False, variables=variables)


@contextmanager
def served(answer: Callable[[Tree], Tree]) -> Iterator[str]:
    """Yields its address. `answer` is given a request, and returns the message's `content` or its `tool_calls`."""

    class Handler(BaseHTTPRequestHandler):
        def log_message(self, *_arguments: object) -> None:
            """The base class would print each request."""

        def do_POST(self) -> None:
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            if not self.path.endswith("/chat/completions"):
                return self.send_error(404)
            message = {"role": "assistant", **answer(request)}
            choice = {"index": 0, "finish_reason": "tool_calls" if "tool_calls" in message else "stop"}
            streamed = request.get("stream")
            body = json.dumps({"id": "probe", "choices": [choice | {"delta" if streamed else "message": message}]})
            self.send_response(200)
            self.send_header("Content-Type", "text/event-stream" if streamed else "application/json")
            self.end_headers()
            self.wfile.write((f"data: {body}\n\ndata: [DONE]\n\n" if streamed else body).encode())
            return None

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/v1"
        finally:
            server.shutdown()

"""The harness's end of the line: each trial's world answers on loopback, at an address that only its agent has."""

import json
import secrets
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from hermesbench_runner.documents import parse

Answerer = Callable[[dict[str, Any]], dict[str, Any]]

_MAX_REQUEST_BYTES = 1_000_000
_open: dict[str, Answerer] = {}


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_arguments: Any) -> None:
        pass

    def do_POST(self) -> None:
        answer, length = _open.get(self.path), self.headers.get("Content-Length", "")
        if answer is None or not length.isdecimal():
            self.send_error(404)
            return
        request = parse("request.json", self.rfile.read(min(int(length), _MAX_REQUEST_BYTES))).value
        unreadable = {"ok": False, "result": json.dumps({"error": "The arguments are too long, or not plain JSON."})}
        body = json.dumps(answer(request) if isinstance(request, dict) else unreadable).encode()
        self.send_response(200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


class _Server(ThreadingHTTPServer):
    request_queue_size = 128


@cache
def _port() -> int:
    server = _Server(("127.0.0.1", 0), _Handler)
    threading.Thread(target=server.serve_forever, name="world", daemon=True).start()
    return server.server_port


@contextmanager
def served(answer: Answerer) -> Iterator[str]:
    path = f"/{secrets.token_hex(16)}"
    _open[path] = answer
    try:
        yield f"http://127.0.0.1:{_port()}{path}"
    finally:
        del _open[path]

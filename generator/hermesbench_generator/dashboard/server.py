"""The dashboard's HTTP server. Any site that the user visits can send to loopback, so each request is checked."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qsl

from mkdocs.utils import get_theme_dir

from hermesbench_generator.dashboard.bench import Bench
from hermesbench_generator.dashboard.settings_form import read_settings
from hermesbench_generator.dashboard.state import Cell
from hermesbench_generator.dashboard.views import Views
from hermesbench_runner.errors import UsageError
from hermesbench_runner.resources import bundled

# A form cannot send a header, and another site's script may only after a preflight, which is never granted.
ACTION_HEADER = "X-HermesBench"
_LARGEST_BODY = 4096
_HEARTBEAT_S = 15
_CLOCK_S = 1  # While models work, the page shows how long they have taken.
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_HEADERS = {
    # Inline style attributes draw a score's interval.
    "Content-Security-Policy": "default-src 'self'; style-src-attr 'unsafe-inline'; img-src 'self' data:; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class DashboardServer(ThreadingHTTPServer):
    """Bound, and not yet serving. Port 0 takes any that is free."""

    request_queue_size = 32  # A page load opens more connections than the default five.

    def __init__(self, bench: Bench, views: Views, port: int) -> None:
        self.bench, self.views = bench, views
        try:
            super().__init__(("127.0.0.1", port), _Handler)
        except (OSError, OverflowError) as error:
            raise UsageError(f"The dashboard cannot use port {port}: {error}. Choose another with --port.") from error
        self.url = f"http://127.0.0.1:{self.server_port}/"

    def server_close(self) -> None:
        super().server_close()
        self.bench.close()


class _Handler(BaseHTTPRequestHandler):
    server: DashboardServer
    timeout = 60

    def log_message(self, format: str, *args: object) -> None:
        """The terminal is for the address and the run folders."""

    def do_GET(self) -> None:
        self._guarded(self._get)

    def do_POST(self) -> None:
        self._guarded(self._post)

    def _guarded(self, answer: Callable[[], None]) -> None:
        host, origin = self.headers.get("Host", ""), self.headers.get("Origin")
        # Any port will do, as an SSH tunnel may change it; a name that another site points here will not.
        own = re.fullmatch(r"(127\.0\.0\.1|localhost)(:\d+)?", host) and origin in (None, f"http://{host}")
        with suppress(ConnectionError, TimeoutError):  # A tab was closed.
            try:
                if own and (self.command == "GET" or ACTION_HEADER in self.headers):
                    answer()
                else:
                    self._send(HTTPStatus.FORBIDDEN, "Only the dashboard's own page may do that.")
            except UsageError as error:
                self._send(HTTPStatus.BAD_REQUEST, str(error))

    def _get(self) -> None:
        path, _, query = self.path.partition("?")
        asked, views, state = dict(parse_qsl(query)), self.server.views, self.server.bench.state
        html = None
        if path == "/events":
            return self._stream()
        if asset := _assets().get(path):
            return self._send(HTTPStatus.OK, asset.read_text(encoding="utf-8"), _TYPES[asset.suffix])
        if path == "/":
            html = views.page(state)
        elif path == "/settings":
            html = views.settings(state)
        elif path == "/hardware":
            html = views.hardware(state, asked.get("workload", "normal"), asked.get("model", ""))
        elif path == "/trace" and re.fullmatch(r"[0-9]{1,4}", place := asked.get("model", "")):
            html = views.trace(state, Cell(int(place), asked.get("scenario", "")), scratch="scratch" in asked)
        if html is None:
            return self._send(HTTPStatus.NOT_FOUND, "There is nothing here.")
        return self._send(HTTPStatus.OK, html, "text/html")

    def _post(self) -> None:
        bench, length = self.server.bench, self.headers.get("Content-Length", "0")
        if not re.fullmatch(r"[0-9]{1,9}", length) or int(length) > _LARGEST_BODY:
            raise UsageError(f"A request may hold at most {_LARGEST_BODY} bytes.")
        body = self.rfile.read(int(length))
        if self.path == "/settings":
            bench.configure(read_settings(body))
        elif self.path.startswith("/rerun/"):
            bench.rerun(self.path.removeprefix("/rerun/"))
        elif action := {"/run": bench.run, "/finish": bench.finish, "/stop": bench.stop}.get(self.path):
            action()
        else:
            return self._send(HTTPStatus.NOT_FOUND, "There is no such action.")
        return self._send(HTTPStatus.ACCEPTED, "")

    def _stream(self) -> None:
        """Each event is the whole view, so a tab that joins late or reconnects has missed nothing."""
        self._head(HTTPStatus.OK, "text/event-stream")
        self.wfile.write(b"retry: 1000\n\n")
        bench, seen = self.server.bench, None
        while not bench.closed:
            state = bench.next_state(seen, _CLOCK_S if seen and seen.job else _HEARTBEAT_S)
            is_same = state is seen and not state.job
            event = ": nothing new" if is_same else f"data: {json.dumps(self.server.views.live(state))}"
            self.wfile.write(f"{event}\n\n".encode())
            seen = state

    def _send(self, status: HTTPStatus, text: str, kind: str = "text/plain") -> None:
        body = text.encode(errors="replace")
        self._head(status, kind, {"Content-Length": str(len(body))})
        self.wfile.write(body)

    def _head(self, status: HTTPStatus, kind: str, more: dict[str, str] | None = None) -> None:
        self.send_response(status)
        for name, value in (_HEADERS | {"Content-Type": f"{kind}; charset=utf-8"} | (more or {})).items():
            self.send_header(name, value)
        self.end_headers()


@cache
def _assets() -> dict[str, Path]:
    """The only files that are served: the site's own style sheets, and the dashboard's."""
    site = [bundled("site_src", "assets", name) for name in ("theme.css", "site.css", "toolcall.css", "icon.svg")]
    own = [bundled("site_src", "dashboard", name) for name in ("dashboard.css", "dashboard.js")]
    material = next(Path(get_theme_dir("material"), "assets", "stylesheets").glob("main.*.css"))
    return {f"/assets/{path.name}": path for path in site + own} | {"/assets/material.css": material}

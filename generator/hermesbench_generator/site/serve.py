"""A preview of the site on loopback."""

import tempfile
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from hermesbench_generator.site.build import build_site
from hermesbench_runner.errors import UsageError


class _QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        """A line for each file would bury the address."""

    def send_error(self, code: int, message: str | None = None, explain: str | None = None) -> None:
        """A missing address gets the site's own page, as on GitHub Pages."""
        missing = Path(self.directory, "404.html")
        if code == HTTPStatus.NOT_FOUND and missing.is_file():
            self.error_message_format = missing.read_text(encoding="utf-8").replace("%", "%%")
        super().send_error(code, message, explain)

    def handle(self) -> None:
        with suppress(ConnectionError):  # A browser hangs up on whatever it no longer needs.
            super().handle()


def folder_server(folder: Path, port: int) -> ThreadingHTTPServer:
    """Bound, and not yet serving. Port 0 takes any that is free."""
    try:
        return ThreadingHTTPServer(("127.0.0.1", port), partial(_QuietHandler, directory=str(folder)))
    except (OSError, OverflowError) as error:
        raise UsageError(f"Cannot listen on port {port}: {error}. Choose another with --port.") from error


def serve_site(root: Path, *, port: int, skip_invalid: bool = False) -> None:
    """Build into a temporary folder, and serve it until interrupted."""
    with tempfile.TemporaryDirectory() as scratch, folder_server(Path(scratch, "site"), port) as server:
        build_site(root, Path(scratch, "site"), skip_invalid=skip_invalid)
        print(f"Serving the site at http://127.0.0.1:{server.server_port}/ (Ctrl+C stops it)", flush=True)
        with suppress(KeyboardInterrupt):
            server.serve_forever()

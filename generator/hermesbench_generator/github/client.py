"""GitHub's REST API: one call through `gh`, and paging and rate limits above it."""

import json
import re
import subprocess
import time
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from itertools import count
from typing import Any, Protocol
from urllib.parse import urlencode

from hermesbench_runner.errors import UsageError
from hermesbench_runner.settings import environment
from hermesbench_runner.targets.processes import last_line

PAGE_SIZE = 100
_ATTEMPTS = 4
_LONGEST_WAIT_S = 300
_TIMEOUT_S = 120
_GH_NEEDS_LOGIN = 4

ACTIONS_BOT = "github-actions[bot]"


class NoLoginError(UsageError):
    """`gh` is missing, or is not logged in."""


class ApiError(UsageError):
    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


@dataclass(frozen=True)
class Response:
    """`headers` have lower-case names."""

    status: int
    headers: Mapping[str, str]
    body: Any


class GitHub(Protocol):
    def __call__(self, method: str, path: str, body: object = None) -> Response: ...


def through_gh(host: str | None = None) -> GitHub:
    """The login, the default host and any proxy are gh's business."""

    def call(method: str, path: str, body: object = None) -> Response:
        command = ["gh", "api", path, "--include", "--method", method]
        command += ["--hostname", host] if host else []
        command += [] if body is None else ["--input", "-"]
        # A terminal forced on would colour the JSON.
        env = environment(without=("GH_FORCE_TTY", "CLICOLOR_FORCE"))
        try:
            done = subprocess.run(
                command, input=json.dumps(body).encode(), capture_output=True, env=env, timeout=_TIMEOUT_S, check=False
            )
        except FileNotFoundError:
            raise NoLoginError("GitHub's command, gh, is not installed (https://cli.github.com).") from None
        except subprocess.TimeoutExpired:
            raise UsageError(f"GitHub did not answer within {_TIMEOUT_S} s. Run this again.") from None
        if done.returncode == _GH_NEEDS_LOGIN:
            raise NoLoginError("gh is not logged in; `gh auth login` does that.")
        if not done.stdout.startswith(b"HTTP/"):
            why = " ".join(done.stderr.decode(errors="replace").split())
            raise UsageError(f"gh could not reach GitHub ({last_line(why)}). Check the connection and run this again.")
        return _parse(done.stdout.decode(errors="replace"))

    return call


def _parse(output: str) -> Response:
    head, *rest = re.split(r"\r?\n\r?\n", output, maxsplit=1)
    status, *lines = head.splitlines()
    headers = {name.lower(): value.strip() for name, _, value in (line.partition(":") for line in lines)}
    try:
        body = json.loads("".join(rest))
    except ValueError:
        body = None
    return Response(int(status.split()[1]), headers, body)


@dataclass(frozen=True)
class Client:
    github: GitHub
    sleep: Callable[[float], None] = time.sleep

    def call(self, method: str, path: str, body: object = None) -> Any:
        return self._response(method, path, body).body

    def user(self) -> Any:
        """None for a workflow's token, which is no user and may not ask."""
        try:
            return self.get("user")
        except ApiError as error:
            if error.status != 403:
                raise
            return None

    def get(self, path: str) -> Any:
        return self.call("GET", path)

    def each(self, path: str, **query: str) -> Iterator[Any]:
        """Every item of a list, a page at a time."""
        for page in count(1):
            response = self._response("GET", f"{path}?{urlencode({**query, 'per_page': PAGE_SIZE, 'page': page})}")
            yield from response.body
            if 'rel="next"' not in response.headers.get("link", ""):
                return

    def _response(self, method: str, path: str, body: object = None) -> Response:
        for attempt in range(1, _ATTEMPTS + 1):
            response = self.github(method, path, body)
            if response.status < 300:
                if method == "GET" and response.body is None:
                    raise UsageError(f"The answer to GET {path} is not JSON. Check gh's host and any proxy.")
                return response
            wait = _wait_for(response, method, attempt)
            if wait is None or wait > _LONGEST_WAIT_S or attempt == _ATTEMPTS:
                break
            self.sleep(wait)
        if response.status == 401:
            raise NoLoginError("GitHub does not accept gh's login; `gh auth login` renews it.")
        advice = "Check the name, and your access to it." if wait is None else f"Try again in {wait:.0f} s."
        problem = f"GitHub answered {response.status} to {method} {path.partition('?')[0]}"
        raise ApiError(response.status, f"{problem}: {_message(response)}. {advice}")


def _wait_for(response: Response, method: str, attempt: int) -> float | None:
    """How long to wait before asking again, or None where that would not help."""
    headers = response.headers
    if response.status in (403, 429):
        if headers.get("retry-after", "").isdigit():
            return int(headers["retry-after"])
        if headers.get("x-ratelimit-remaining") == "0" and headers.get("x-ratelimit-reset", "").isdigit():
            return max(1.0, int(headers["x-ratelimit-reset"]) - time.time())
        if response.status == 429 or "rate limit" in _message(response):
            return 60.0 * attempt
    # A POST that failed on the way back may have taken effect, and a second would comment twice.
    return 2.0**attempt if response.status >= 500 and method != "POST" else None


def _message(response: Response) -> str:
    body = response.body if isinstance(response.body, dict) else {}
    details = [each.get("message") for each in body.get("errors") or () if isinstance(each, dict)]
    return "; ".join(filter(None, [body.get("message"), *details])).rstrip(".") or "no reason given"

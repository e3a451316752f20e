"""The one client for OpenAI-compatible servers, shared by the judge, the driver and the tool-calling track."""

import json
import random
import re
import time
from collections.abc import Mapping
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from functools import partial
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import httpx
from socksio import SOCKSError

from hermesbench_runner.errors import HermesBenchError, UsageError
from hermesbench_runner.targets import model_stream
from hermesbench_runner.targets.connections import current_line, proxy_for, through

ATTEMPTS = 4
FIRST_PAUSE_S = 0.5
LONGEST_PAUSE_S = 120.0
# A provider's key goes to that provider alone, never to whatever address was typed.
_KEY_VARIABLES = {"api.openai.com": "OPENAI_API_KEY", "openrouter.ai": "OPENROUTER_API_KEY"}
# How Ollama, llama.cpp and Groq say that they could not read a call that the model wrote.
_UNREADABLE_CALL = re.compile(
    r"error parsing tool call|tool call parsing failed|xml syntax error|failed to parse (?:tool call|input at pos)"
    r"|failed to call a function",
    re.IGNORECASE,
)
_ABOUT_THE_KEY = re.compile(r"\b(?:api.?)?key\b|token|auth|credential", re.IGNORECASE)


class ModelError(HermesBenchError):
    """The server gave no answer. `status` is the HTTP status, where there was one."""

    def __init__(self, reason: str, status: int | None = None, retry_after_s: float | None = None) -> None:
        super().__init__(reason)
        self.status, self.retry_after_s = status, retry_after_s

    @property
    def is_unreadable_call(self) -> bool:
        """The model's failure, and not the server's."""
        return bool(_UNREADABLE_CALL.search(str(self)))

    @property
    def transient(self) -> bool:
        return not self.is_unreadable_call and (self.status in (None, 408, 429) or (self.status or 0) >= 500)


class Completion(NamedTuple):
    """A response's body, and the time of the attempt that succeeded."""

    body: dict[str, Any]
    wall_ms: float


def provider_key(url: str, environ: Mapping[str, str]) -> str | None:
    return environ.get(_KEY_VARIABLES.get(urlsplit(url).hostname or "", ""))


def api_base(url: str) -> str:
    """Accepts a bare host, a `/v1` address, or the whole address of the chat route."""
    try:
        parts = httpx.URL(url.strip() if "://" in url else f"http://{url.strip()}")
    except httpx.InvalidURL:
        parts = httpx.URL()
    if parts.scheme not in ("http", "https") or not parts.host:
        raise UsageError("A model server's address must look like http://localhost:8080/v1.")
    return str(parts.copy_with(path=parts.path.rstrip("/").removesuffix("/chat/completions") or "/v1"))


class ModelClient:
    def __init__(self, url: str, api_key: str | None = None, timeout_s: float = 180.0) -> None:
        self.base, self._key, self._timeout_s = api_base(url), (api_key or "").strip(), timeout_s

    def models(self) -> list[str]:
        listed = self.request("GET", f"{self.base}/models").get("data")
        return [str(each["id"]) for each in listed or () if isinstance(each, dict) and "id" in each]

    def chat(self, body: Mapping[str, Any]) -> Completion:
        """Retries 429, 5xx and dropped connections with backoff, honouring Retry-After. A stream comes back joined."""
        line, attempt = current_line(), 1
        line.attempting(attempt, None)
        while True:
            started = time.perf_counter()
            try:
                answer = self.request("POST", f"{self.base}/chat/completions", body)
                return Completion(answer, round((time.perf_counter() - started) * 1000, 3))
            except ModelError as error:
                if not error.transient or attempt == ATTEMPTS or (error.retry_after_s or 0) > LONGEST_PAUSE_S:
                    raise
                backoff_s = FIRST_PAUSE_S * 2 ** (attempt - 1) * random.uniform(1, 1.25)
                line.attempting(attempt + 1, str(error))
                line.pause(backoff_s if error.retry_after_s is None else error.retry_after_s)
            attempt += 1

    def request(self, method: str, url: str, body: Mapping[str, Any] | None = None) -> dict[str, Any]:
        """One attempt."""
        line, proxy = current_line(), proxy_for(url)
        via = through(proxy)
        try:
            response, content = line.call(partial(self._exchange, line.client(proxy), method, url, body))
        except httpx.TimeoutException:
            raise ModelError(f"the server did not answer within {self._timeout_s:g} s{via}") from None
        except (httpx.HTTPError, SOCKSError, UnicodeError) as error:
            raise ModelError(f"the server cannot be reached{via} ({type(error).__name__})") from None
        streamed = content.lstrip().startswith((b"data:", b":", b"event:", b"error:"))
        try:
            answer = model_stream.joined(content) if streamed else json.loads(content.decode("utf-8-sig", "replace"))
        except (ValueError, RecursionError):
            answer = None
        if response.is_success and isinstance(answer, dict) and not answer.get("error"):
            return answer
        raise self._failure(response, answer, via)

    def _exchange(
        self, client: httpx.Client, method: str, url: str, body: object, extensions: dict[str, Any]
    ) -> tuple[httpx.Response, bytes]:
        """httpx times each read by itself, so a stream that never ends would never time out."""
        headers = {"Authorization": f"Bearer {self._key}"} if self._key else {}
        deadline, chunks = time.monotonic() + self._timeout_s, []
        with client.stream(
            method, url, json=body, headers=headers, timeout=self._timeout_s, extensions=extensions
        ) as response:
            for chunk in response.iter_bytes():
                chunks.append(chunk)
                if time.monotonic() > deadline:
                    raise ModelError(f"the server did not finish its answer within {self._timeout_s:g} s")
        return response, b"".join(chunks)

    def _failure(self, response: httpx.Response, answer: Any, via: str) -> ModelError:
        error = answer.get("error") or answer if isinstance(answer, dict) else "the answer is not a JSON object"
        detail, status = str(error.get("message", "") if isinstance(error, dict) else error), response.status_code
        # Routers report a provider's failure inside a 200.
        if response.is_success and isinstance(error, dict):
            status = code if isinstance(code := error.get("code"), int) else 502
        more = next(iter(model_stream.objects([error.get("metadata")] if isinstance(error, dict) else [])), {})
        if status == 403 and ("flagged_input" in more or re.search("moderat|flagged", detail, re.IGNORECASE)):
            detail = "the provider's moderation refused the request; the key is not at fault"
        elif status == 401 or (status == 403 and _ABOUT_THE_KEY.search(detail)):
            detail = "the key was refused"  # Some servers would quote part of it.
        elif more.get("raw"):  # What a router's provider said.
            detail = f"{detail}: {more['raw']}"
        reason = re.sub(r"\s+", " ", detail.replace(self._key, "<key>") if self._key else detail)[:200]
        retry_after_s = _retry_after(response.headers.get("Retry-After", ""))
        return ModelError(f"HTTP {status}{via}: {reason}", status, retry_after_s)


def _retry_after(header: str) -> float | None:
    if re.fullmatch(r"\d+(\.\d+)?", header):
        return float(header)
    try:
        return max(0.0, (parsedate_to_datetime(header) - datetime.now(UTC)).total_seconds())
    except (ValueError, TypeError):
        return None

"""The agent's only way to its model. The relay holds the key, counts the tokens and keeps the budget."""

import json
import re
import threading
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from http.server import BaseHTTPRequestHandler
from typing import Any
from urllib.parse import urlsplit

import httpx
from msgspec.structs import replace
from socksio import SOCKSError

from hermesbench_runner.budget import UNKNOWN_COST, Budget
from hermesbench_runner.errors import UsageError
from hermesbench_runner.prices import Price, list_price, priced
from hermesbench_runner.records import Model, Usage
from hermesbench_runner.sandbox import metering
from hermesbench_runner.targets.connections import current_line, proxy_for, through

# What the agent holds in place of each key.
PLACEHOLDER = "held-by-the-relay"

_FIRST_PORT, _MAX_REQUEST_BYTES, _CALLS_AT_ONCE = 18100, 32_000_000, 4
_TIMEOUT = httpx.Timeout(900, connect=30)
# A local server's key may be `none` or `x`, and hiding that would rewrite the model's answers.
_SHORTEST_SECRET = 12
_CALLS = re.compile(r"(/v1)?/(chat/completions|responses|messages|models/(?P<model>[\w.-]+):(streamG|g)enerateContent)")
_KEY_HEADERS = ("authorization", "x-api-key", "x-goog-api-key", "api-key")
_PASSED_ON = re.compile(r"accept|content-type|user-agent|anthropic-(version|beta)|http-referer|x-title|retry-after")
# With these, the provider would go on the web for the agent, switch to another model, or bill after answering.
_NOT_RELAYED = ("models", "plugins", "mcp_servers", "web_search_options", "search_parameters", "background", "preset")
_NOT_RELAYED_MODEL = re.compile(r":online\b|@preset/", re.IGNORECASE)  # A router's shorthand for two of them.


@dataclass(frozen=True)
class Route:
    """One provider."""

    address: str
    key: str | None = field(repr=False)


class RefusedCallError(Exception):
    def __init__(self, status: int, reason: str) -> None:
        super().__init__(reason)
        self.status = status


class Relay:
    """One trial's. `models` are those that the configuration names, the main one first; None allows any."""

    def __init__(self, budget: Budget | None) -> None:
        self.routes: dict[int, Route] = {}
        self.models: list[str] | None = None
        self.out_of_budget: str | None = None
        self.turnstile = threading.BoundedSemaphore(_CALLS_AT_ONCE)  # It bounds what can be spent past the limit.
        self._budget = budget or Budget()
        self._usages: list[Usage] = []

    def add(self, route: Route) -> str:
        """The address to give the agent. It keeps the provider's host name, by which Hermes chooses how to speak."""
        if route not in self.routes.values():
            self.routes[_FIRST_PORT + len(self.routes)] = route
        port = next(port for port, each in self.routes.items() if each == route)
        return f"http://{host_of(route)}:{port}{urlsplit(route.address).path.rstrip('/')}"

    def take_usage(self) -> Usage | None:
        """Since it was last taken. None if no model was called."""
        usages, self._usages = self._usages, []
        columns = zip(*((each.input_tokens, each.output_tokens, each.cost_usd) for each in usages), strict=True)
        totals: list[Any] = [None if None in column else round(sum(column), 8) for column in columns]
        return Usage(*totals) if usages else None

    def admit(self, model: str) -> Price | None:
        """The price at which the call is charged."""
        allowed, budget = [*map(_plain_name, self.models or ())], self._budget
        if self.models and _plain_name(model) not in allowed:
            raise RefusedCallError(403, "The sandbox relays only to the models that the configuration names.")
        if budget.limit_usd is None:
            return None
        is_main = not allowed or _plain_name(model) == allowed[0]
        price = (is_main and (budget.price or budget.list_price)) or _list_price(model[:200])
        unknown = None if price else f"--max-cost cannot be kept, because a model's price is unknown. {UNKNOWN_COST}"
        if objection := budget.objection() or unknown:
            self.out_of_budget = budget.stopped = objection
            raise RefusedCallError(402, objection)
        return price

    def charge(self, request: bytes, answer: bytes, price: Price | None) -> None:
        usage = metering.usage_in(answer)
        self._usages.append(usage)
        charged = usage if usage.tokens is not None else metering.estimate(request, answer)
        # A router reports no cost of its own for a call that is billed to the user's key elsewhere.
        self._budget.charge_call(priced(replace(charged, cost_usd=charged.cost_usd or None), price))


def host_of(route: Route) -> str:
    """The sandbox's hosts file sends this name to loopback."""
    host = urlsplit(route.address).hostname or ""
    return host if re.fullmatch(r"[a-z0-9._-]*[a-z][a-z0-9-]*", host) else "127.0.0.1"


def handler_for(relay: Relay, route: Route) -> type[BaseHTTPRequestHandler]:
    return type("Handler", (_Handler,), {"relay": relay, "route": route})


class _Handler(BaseHTTPRequestHandler):
    relay: Relay
    route: Route

    def log_message(self, *_arguments: Any) -> None:
        pass

    def do_GET(self) -> None:
        try:
            if self._endpoint() not in ("/models", "/v1/models"):
                raise RefusedCallError(404, "The sandbox relays only calls to a model.")
            self._pass_on(None)
        except RefusedCallError as refusal:
            self._refuse(refusal)

    def do_POST(self) -> None:
        try:
            request = self._request()
            if not (call := _CALLS.fullmatch(self._endpoint())):
                raise RefusedCallError(404, "The sandbox relays only calls to a model.")
            _require_plain_call(request)
            if request.get("stream") and call[0].endswith("/completions"):
                request["stream_options"] = {"include_usage": True}
            body = json.dumps(request).encode()  # What was checked is what is sent, even if a key was given twice.
            with self.relay.turnstile:
                self._pass_on(body, self.relay.admit(call["model"] or str(request.get("model"))))
        except RefusedCallError as refusal:
            self._refuse(refusal)

    def _endpoint(self) -> str:
        return self.path.partition("?")[0].removeprefix(urlsplit(self.route.address).path.rstrip("/"))

    def _request(self) -> dict[str, Any]:
        length = self.headers.get("Content-Length", "")
        if not length.isdecimal() or int(length) > _MAX_REQUEST_BYTES:
            raise RefusedCallError(413, f"A request needs a Content-Length of at most {_MAX_REQUEST_BYTES:,}.")
        with suppress(ValueError, RecursionError):
            if isinstance(request := json.loads(self.rfile.read(int(length))), dict):
                return request
        raise RefusedCallError(400, "The request is not a JSON object.")

    def _pass_on(self, body: bytes | None, price: Price | None = None) -> None:
        """The answer is read to its end even if the agent hangs up, since the count comes last."""
        query = "&".join(re.findall(r"(?<=[?&])(?:alt|beta|api-version)=[\w.-]+", self.path))
        address = self.route.address.rstrip("/") + self._endpoint() + (query and f"?{query}")
        answer, response, proxy, key = bytearray(), None, None, (self.route.key or "").encode()
        try:
            client = current_line().client(proxy := proxy_for(address))
            with client.stream(
                self.command, address, content=body, headers=self._headers(), timeout=_TIMEOUT
            ) as response:
                self._begin(response.status_code, _passed_on(response.headers))
                # A provider may quote the key that it refuses.
                hides_key = key and (response.is_error or len(key) >= _SHORTEST_SECRET)
                for line in _lines(response):
                    answer += line
                    self._write(line.replace(key, b"<key>") if hides_key else line)
        except UsageError as error:
            raise RefusedCallError(502, str(error)) from None
        except (httpx.HTTPError, httpx.InvalidURL, SOCKSError, UnicodeError):
            if response is None:
                raise RefusedCallError(502, f"The relay could not reach the provider{through(proxy)}.") from None
        if body is not None and response.is_success:
            self.relay.charge(body, bytes(answer), price)

    def _headers(self) -> dict[str, str]:
        headers, key = _passed_on(dict(self.headers.items())), self.route.key
        for name in [name for name in _KEY_HEADERS if name in self.headers] or _KEY_HEADERS[:1] if key else ():
            headers[name] = f"Bearer {key}" if name == "authorization" else str(key)
        return headers

    def _begin(self, status: int, headers: Mapping[str, str]) -> None:
        with suppress(OSError):
            self.send_response(status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()

    def _write(self, data: bytes) -> None:
        with suppress(OSError):
            self.wfile.write(data)

    def _refuse(self, refusal: RefusedCallError) -> None:
        self._begin(refusal.status, {"Content-Type": "application/json"})
        self._write(json.dumps({"error": {"type": "sandbox", "message": str(refusal)}}).encode())


def _require_plain_call(request: dict[str, Any]) -> None:
    def is_agents_own(tool: Any) -> bool:
        is_typed = isinstance(tool, dict) and tool.get("type") in ("function", "custom")
        is_untyped = isinstance(tool, dict) and "type" not in tool
        return is_typed or (is_untyped and ("input_schema" in tool or set(tool) == {"functionDeclarations"}))

    tools = request.get("tools") or []
    is_routed = any(map(request.get, _NOT_RELAYED)) or _NOT_RELAYED_MODEL.search(str(request.get("model")))
    if is_routed or not isinstance(tools, list) or not all(map(is_agents_own, tools)):
        raise RefusedCallError(403, "The sandbox does not relay tools or routing that run at the provider.")


def _passed_on(headers: Mapping[str, str]) -> dict[str, str]:
    return {name: value for name, value in headers.items() if _PASSED_ON.fullmatch(name.lower())}


def _lines(response: httpx.Response) -> Iterator[bytes]:
    """Whole lines as soon as they arrive, so that a key is never cut in two."""
    rest = b""
    for chunk in response.iter_bytes():
        whole, newline, rest = (rest + chunk).rpartition(b"\n")
        yield whole + newline
    yield rest


def _plain_name(model: str) -> str:
    """Hermes drops the maker and changes the dots for some providers: `anthropic/claude-4.5` is `claude-4-5`."""
    return model.rpartition("/")[2].lower().replace(".", "-")


@cache
def _list_price(model: str) -> Price | None:
    return list_price(Model(model))

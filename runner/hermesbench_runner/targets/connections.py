"""How a request reaches a model server: through which proxy, and how another thread can watch it and cut it off."""

import ipaddress
import socket
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from typing import Any, TypeVar
from urllib.request import getproxies, proxy_bypass

import httpx

from hermesbench_runner.errors import UsageError
from hermesbench_runner.targets import processes

Result = TypeVar("Result")


def proxy_for(url: str) -> httpx.Proxy | None:
    """httpx's own choice would send loopback through a proxy, ignore ranges in NO_PROXY, and not say what it chose."""
    address, proxies = httpx.URL(url), getproxies()
    scheme = next((each for each in (address.scheme, "all") if proxies.get(each)), None)
    if scheme is None or _is_direct(address, proxies.get("no", "")):
        return None
    written = proxies[scheme].strip().replace("socks://", "socks5://", 1)
    with suppress(ValueError, httpx.InvalidURL):
        if (proxy := httpx.Proxy(written if "://" in written else f"http://{written}")).url.host:
            return proxy
    raise UsageError(
        f"{scheme.upper()}_PROXY is not a proxy that can be used. Write it as http://HOST:PORT or socks5://HOST:PORT, "
        "or name the model's server in NO_PROXY."
    )


def through(proxy: httpx.Proxy | None) -> str:
    """For the message of a request that failed. It leaves out the proxy's password."""
    return f" through the proxy {proxy.url.netloc.decode()}" if proxy else ""


def _is_direct(address: httpx.URL, no_proxy: str) -> bool:
    host, entries = address.host.rstrip("."), no_proxy.replace(",", " ").split()
    with suppress(ValueError):
        number = ipaddress.ip_address(host.removeprefix("::ffff:"))
        if number.is_loopback or number.is_unspecified or any(number in each for each in _ranges(entries)):
            return True
    wildcards = [each.removeprefix("*") for each in entries if each.startswith("*")]
    return f".{host}".endswith((".localhost", *wildcards)) or bool(proxy_bypass(address.netloc.decode()))


def _ranges(entries: list[str]) -> Iterator[ipaddress.IPv4Network | ipaddress.IPv6Network]:
    for entry in entries:
        with suppress(ValueError):
            yield ipaddress.ip_network(entry.strip("[]"), strict=False)


class Line:
    """Connections that are kept open between requests."""

    def __init__(self) -> None:
        self._clients: dict[object, httpx.Client] = {}

    def client(self, proxy: httpx.Proxy | None) -> httpx.Client:
        key = proxy and (proxy.url, proxy.auth)
        if key not in self._clients:
            transport = httpx.HTTPTransport(proxy=proxy, limits=httpx.Limits(max_connections=None))
            self._clients[key] = httpx.Client(transport=transport)
        return self._clients[key]

    def call(self, request: Callable[[dict[str, Any]], Result]) -> Result:
        """`request` is given httpx's extensions."""
        return request({})

    def attempting(self, attempt: int, last_failure: str | None) -> None:
        """Nobody is watching."""

    def pause(self, seconds: float) -> None:
        processes.pause(seconds)


class WatchedLine(Line):
    """Tells `on_attempt` of each try at an answer. Once it is cut, whatever waits on it raises StoppedError."""

    def __init__(self, on_attempt: Callable[[int, str | None], None]) -> None:
        super().__init__()
        self._on_attempt, self._sockets = on_attempt, list[socket.socket]()
        self._cut = Future[Any]()

    @contextmanager
    def carrying_requests(self) -> Iterator[None]:
        """Those of this thread."""
        token = _current.set(self)
        try:
            yield
        finally:
            _current.reset(token)
            for client in self._clients.values():
                client.close()

    def cut(self) -> None:
        """Hanging up also tells the server to stop generating."""
        if not self._cut.done():
            self._cut.set_result(None)
        for each in list(self._sockets):
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)

    def call(self, request: Callable[[dict[str, Any]], Result]) -> Result:
        """In a thread that can be left behind, since nothing interrupts looking up a name or connecting."""
        answer = Future[Result]()

        def ask() -> None:
            try:
                answer.set_result(request({"trace": self._trace}))
            except Exception as error:
                answer.set_exception(error)

        self.pause(0)
        threading.Thread(target=ask, daemon=True).start()
        wait([answer, self._cut], return_when=FIRST_COMPLETED)
        self.pause(0)
        return answer.result()

    def attempting(self, attempt: int, last_failure: str | None) -> None:
        self._on_attempt(attempt, last_failure)

    def pause(self, seconds: float) -> None:
        if wait([self._cut], seconds).done:
            raise processes.StoppedError

    def _trace(self, event: str, details: dict[str, Any]) -> None:
        if event.endswith(("connect_tcp.complete", "start_tls.complete")):
            self._sockets.append(details["return_value"].get_extra_info("socket"))
            if self._cut.done():
                self.cut()


_SHARED = Line()
_current = ContextVar("line", default=_SHARED)
current_line = _current.get

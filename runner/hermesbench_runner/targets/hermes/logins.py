"""Lending the user's logins to a throwaway home without ever logging them out.

A refresh token works once, so a private copy of one must never be refreshed. A store that holds one is therefore
linked, together with its lock, and Hermes's own locking keeps the trials and the user's sessions in step. Where the
agent may see only part of such a store, the trials share one mirror of that part instead.
"""

import base64
import json
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

from hermesbench_runner.documents import write_atomically
from hermesbench_runner.targets.hermes.trees import Tree, at, leaves, read_json, section
from hermesbench_runner.targets.seam import new_stage

_SECTIONS = ("providers", "credential_pool")
_POLL_S = 0.01
_LONGEST_REFRESH_S = 30
# Hermes refreshes two minutes early, and an hour early for xAI.
_EARLY_S = {"xai-oauth": 3600}
_USUALLY_EARLY_S = 150

_mirrors: dict[tuple[Path, frozenset[str]], "_Mirror"] = {}
_mirrors_lock = threading.Lock()
_refreshing = threading.Lock()


@contextmanager
def lend(source: Path, home: Path, providers: frozenset[str] | None) -> Iterator[None]:
    """Gives `home` the logins of `source`: those of `providers`, or all."""
    real = source / "auth.json"
    store = read_json(real)
    lent = store if providers is None else _only(store, providers)
    if (providers is None or "anthropic" in providers) and (source / ".anthropic_oauth.json").exists():
        (home / ".anthropic_oauth.json").symlink_to(source / ".anthropic_oauth.json")
    with ExitStack() as stack:
        if _refresh_tokens(lent):
            if providers is not None and lent != store:
                real = stack.enter_context(_shared_mirror(real, providers))
            (home / "auth.json").symlink_to(real)
            (home / "auth.lock").symlink_to(source / "auth.lock")
        elif store:
            _write(home / "auth.json", lent)
        yield


@contextmanager
def one_refresher(root: Path, providers: frozenset[str], seconds: float) -> Iterator[None]:
    """Turns that could refresh a login within `seconds` run one at a time; the others run together.

    Hermes's lock is not enough: when two processes refresh in a row, the first can save its spent token last.
    """
    with _refreshing:
        if _may_refresh(root, providers, time.time() + seconds):
            yield
            return
    yield


def _may_refresh(root: Path, providers: frozenset[str], until: float) -> bool:
    stores = [_only(read_json(path), providers) for path in (root / "auth.json", *root.glob("profiles/*/auth.json"))]
    return any(
        min((_expiry(value) for key, value in leaves(login) if key == "access_token"), default=0)
        < until + _EARLY_S.get(name, _USUALLY_EARLY_S)
        for store in stores
        for part in _SECTIONS
        for name, login in section(store, part).items()
        if _refresh_tokens(login)
    )


def _expiry(access_token: str) -> float:
    """A token that does not say when it expires may do so at any moment."""
    try:
        return float(json.loads(base64.urlsafe_b64decode(access_token.split(".")[1] + "=="))["exp"])
    except (IndexError, KeyError, TypeError, ValueError):
        return 0.0


def _only(store: Tree, providers: frozenset[str]) -> Tree:
    def kept(name: str) -> bool:
        return name in providers or name.partition(":")[0] in providers

    parts = (part for part in _SECTIONS if part in store)
    return store | {part: {name: each for name, each in section(store, part).items() if kept(name)} for part in parts}


def _refresh_tokens(tree: Any) -> set[str]:
    return {value for key, value in leaves(tree) if value and key in ("refresh_token", "refreshToken")}


def _write(path: Path, store: Tree) -> None:
    write_atomically(path.resolve(), json.dumps(store, indent=2))  # Through a link, never over it.


@contextmanager
def _shared_mirror(real: Path, providers: frozenset[str]) -> Iterator[Path]:
    with _mirrors_lock:
        if (real, providers) not in _mirrors:
            _mirrors[real, providers] = _Mirror(real, providers)
        mirror = _mirrors[real, providers]
        mirror.users += 1
    try:
        yield mirror.path
    finally:
        with _mirrors_lock:
            mirror.users -= 1
            if not mirror.users:
                _mirrors.pop((real, providers)).close()


class _Mirror:
    """Part of a store. A token rotated on either side is carried to the other at once, under Hermes's lock."""

    def __init__(self, real: Path, providers: frozenset[str]) -> None:
        self.users = 0
        self._real, self._providers = real, providers
        self._stack, self._closing = ExitStack(), threading.Event()
        self.path = self._stack.enter_context(new_stage()).private / "auth.json"
        self._known: set[str] = set()
        self._reconcile()
        self._watcher = threading.Thread(target=self._watch, daemon=True)
        self._watcher.start()

    def close(self) -> None:
        self._closing.set()
        self._watcher.join()
        self._reconcile()
        self._stack.close()

    def _watch(self) -> None:
        seen = None
        while not self._closing.wait(_POLL_S):
            with suppress(OSError):  # Tried again at the next look, and raised by `close` if it lasts.
                now = [(stat.st_ino, stat.st_mtime_ns) for stat in (self._real.stat(), self.path.stat())]
                if now != seen:
                    self._reconcile()
                    seen = now

    def _reconcile(self) -> None:
        with _locked(self._real.with_suffix(".lock")):
            theirs, ours = read_json(self._real), read_json(self.path)
            rotated = [
                (part, name, login)
                for part in _SECTIONS
                for name, login in section(ours, part).items()
                if self._is_new(ours, part, name) and not self._is_new(theirs, part, name)
            ]
            for part, name, login in rotated:
                theirs[part] = section(theirs, part) | {name: login}
            if rotated:
                _write(self._real, theirs)
            agreed = _only(theirs, self._providers)
            self._known |= _refresh_tokens(agreed)
            if _refresh_tokens(agreed) != _refresh_tokens(ours):
                _write(self.path, agreed)

    def _is_new(self, store: Tree, part: str, name: str) -> bool:
        return bool(_refresh_tokens(at(store, part, name)) - self._known)


@contextmanager
def between_refreshes(root: Path) -> Iterator[None]:
    """A process killed after the provider has rotated a token, but before saving the new one, would lose the login."""
    with ExitStack() as stack:
        for lock in (*sorted(root.glob("profiles/*/auth.lock")), root / "auth.lock"):  # In Hermes's own order.
            if lock.is_symlink():
                with suppress(OSError):
                    stack.enter_context(_locked(lock))
        yield


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    """Hermes's lock. A holder that outlasts any refresh has hung, and is not waited for."""
    with path.open("a+", encoding="utf-8") as file:
        if sys.platform != "win32":
            import fcntl

            deadline = time.monotonic() + _LONGEST_REFRESH_S
            while time.monotonic() < deadline:
                with suppress(BlockingIOError):
                    fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    break
                time.sleep(_POLL_S / 5)
        yield

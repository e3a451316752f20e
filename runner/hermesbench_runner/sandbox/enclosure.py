"""One trial's sandbox: its mounts and sockets, and the processes that start in it."""

import os
import selectors
import socket
import sys
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

import psutil
from msgspec.structs import replace

from hermesbench_runner.errors import TrialFaultError
from hermesbench_runner.records import Usage
from hermesbench_runner.sandbox import bubblewrap, launcher, links, mounts
from hermesbench_runner.sandbox.relay import Relay, handler_for, host_of
from hermesbench_runner.settings import Machine
from hermesbench_runner.targets import processes
from hermesbench_runner.targets.seam import Stage

_SOCKETS_INSIDE = "/run/hb"
_SCRATCH_BYTES = 512 * 2**20


class Sandbox:
    """Each process gets new namespaces. Only the stage's folders last from one to the next."""

    def __init__(self, arguments: Sequence[str], stage: Stage, relay: Relay, started: socket.socket) -> None:
        self._arguments, self._stage, self._started = arguments, stage, started
        self.relay = relay
        self._links: dict[Path, Path] = {}

    def start(
        self, command: Sequence[str], env: Mapping[str, str], stdin: str = "", *, linger: bool = False
    ) -> "_Child":
        """With `linger`, the process is over only once all that it started is."""
        links.put_back(self._links)
        self._links = {}
        inside = [sys.executable, "-I", "-S", launcher.__file__, _SOCKETS_INSIDE, "wait" if linger else "leave"]
        try:
            return _Child(self, [*self._arguments, *inside, *command], self._stage.workdir, env, stdin)
        except BaseException:
            self.settle()
            raise

    def settle(self) -> bool:
        """Makes the folders safe to read, now that no process is left. Returns whether the agent had started."""
        self._links |= links.take_out([self._stage.private, self._stage.workdir.parent])
        started = False
        with suppress(BlockingIOError):
            while True:
                self._started.accept()[0].close()
                started = True
        return started

    def counted(self, reported: Usage) -> Usage:
        """The relay's count in place of the agent's own, whose cost stands if its tokens were right."""
        usage = self.relay.take_usage()
        if usage is None:
            return reported
        return replace(usage, cost_usd=reported.cost_usd) if replace(reported, cost_usd=None) == usage else usage


class _Child(processes.Child):
    def __init__(self, sandbox: Sandbox, command: list[str], cwd: Path, env: Mapping[str, str], stdin: str) -> None:
        self._sandbox, self._settled = sandbox, False
        super().__init__(command, cwd=cwd, env=env, stdin=stdin)

    def wait(self, timeout_s: float) -> processes.Finished:
        finished = super().wait(timeout_s)
        self._settled = True
        if not self._sandbox.settle() and not finished.timed_out:
            raise TrialFaultError("setup", f"the sandbox did not start: {processes.last_line(finished.stderr)}")
        if self._sandbox.relay.out_of_budget:
            raise TrialFaultError("harness", self._sandbox.relay.out_of_budget)
        return finished

    def end(self) -> None:
        """Only the first process inside is killed. Bubblewrap then exits, once the kernel has ended all the others."""
        if self.process.returncode is None:
            with suppress(psutil.Error):
                outer = psutil.Process(self.process.pid)
                for process in outer.children() or [outer]:
                    process.kill()

    def __exit__(self, *error: object) -> None:
        super().__exit__(*error)
        if not self._settled:
            self._sandbox.settle()


@contextmanager
def enclosed(
    machine: Machine, stage: Stage, relay: Relay, programs: Iterable[str], reads: Iterable[Path] = ()
) -> Iterator[Sandbox]:
    """`programs` and `reads` are what the agent needs of this machine, besides the system's own programs."""
    folder = stage.private.with_name("sandbox")
    folder.mkdir(mode=0o700)
    serving: dict[int, Callable[[socket.socket], Any]] = {
        port: partial(handler_for(relay, route), client_address=("", 0), server=None)  # type: ignore[arg-type]
        for port, route in relay.routes.items()
    }
    if stage.world_port:
        serving[stage.world_port] = partial(_to_the_world, stage.world_port)
    arguments = [bubblewrap.find_program(machine), *bubblewrap.ISOLATION, "--hostname", "computer"]
    arguments += ["--proc", "/proc", "--dev", "/dev", "--size", str(_SCRATCH_BYTES), "--tmpfs", "/tmp"]
    arguments += mounts.readable(machine, programs, [*stage.reads, *reads])
    for name, text in _made_up_files(stage, relay).items():
        (folder / name).write_text(text, encoding="utf-8")
        arguments += ["--ro-bind", str(folder / name), f"/etc/{name}"]
    # The work folder is a mount of its own, so that the agent cannot put a link in its place.
    for writable in map(str, (stage.private, stage.workdir.parent, stage.workdir)):
        arguments += ["--bind", writable, writable]
    arguments += ["--ro-bind", str(folder), _SOCKETS_INSIDE, "--remount-ro", "/", "--chdir", str(stage.workdir), "--"]
    with ExitStack() as stack:
        listeners = {stack.enter_context(_listening(folder, f"{port}.port")): each for port, each in serving.items()}
        stack.enter_context(_accepting(listeners))
        yield Sandbox(arguments, stage, relay, stack.enter_context(_listening(folder, launcher.STARTED)))


def _made_up_files(stage: Stage, relay: Relay) -> dict[str, str]:
    hosts = {"localhost", "computer", *map(host_of, relay.routes.values())} - {"127.0.0.1"}
    return {
        "hosts": "".join(f"127.0.0.1 {host}\n" for host in sorted(hosts)),
        "nsswitch.conf": "passwd: files\ngroup: files\nhosts: files\n",
        "passwd": f"user:x:{os.getuid()}:{os.getgid()}::{stage.private / 'user'}:/bin/sh\n",
        "group": f"user:x:{os.getgid()}:\n",
    }


def _to_the_world(port: int, agent: socket.socket) -> None:
    with socket.create_connection(("127.0.0.1", port)) as world:
        world.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        launcher.join(agent, world)


def _listening(folder: Path, name: str) -> socket.socket:
    listener, handle = socket.socket(socket.AF_UNIX), os.open(folder, os.O_PATH)
    try:
        listener.bind(f"/proc/self/fd/{handle}/{name}")  # A socket's path is limited to about 100 bytes.
    finally:
        os.close(handle)
    listener.listen(128)
    listener.setblocking(False)
    return listener


@contextmanager
def _accepting(listeners: Mapping[socket.socket, Callable[[socket.socket], Any]]) -> Iterator[None]:
    """Serves each connection in a thread of its own."""

    def serve(handle: Callable[[socket.socket], Any], connection: socket.socket) -> None:
        with suppress(OSError), connection:
            handle(connection)

    def accept() -> None:
        while True:
            for key, _ in selector.select():
                if key.fileobj is stopped:
                    return
                with suppress(OSError):
                    threading.Thread(target=serve, args=(key.data[1], key.data[0].accept()[0]), daemon=True).start()

    stop, stopped = socket.socketpair()
    with selectors.DefaultSelector() as selector, stopped:
        selector.register(stopped, selectors.EVENT_READ)
        for listener, handle in listeners.items():
            selector.register(listener, selectors.EVENT_READ, (listener, handle))
        thread = threading.Thread(target=accept, name="sandbox", daemon=True)
        thread.start()
        try:
            yield
        finally:
            stop.close()
            thread.join()

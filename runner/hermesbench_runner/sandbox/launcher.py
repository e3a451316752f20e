"""The first process in a sandbox: `launcher.py FOLDER wait|leave COMMAND...`. It uses the standard library alone.

It forwards a port on loopback to each socket `FOLDER/<port>.port`, and runs the command. When it exits, the kernel
ends every other process in the sandbox. With `wait`, it first waits for all that the command left running.
"""

import os
import signal
import socket
import sys
import threading
from contextlib import suppress

STARTED = "started"


def join(one: socket.socket, other: socket.socket) -> None:
    """Copies bytes both ways, until both sides have finished."""

    def copy(source: socket.socket, sink: socket.socket) -> None:
        with suppress(OSError):
            while chunk := source.recv(65536):
                sink.sendall(chunk)
        with suppress(OSError):
            sink.shutdown(socket.SHUT_WR)

    back = threading.Thread(target=copy, args=(other, one), daemon=True)
    back.start()
    copy(one, other)
    back.join()


def _forward(listener: socket.socket, path: str) -> None:
    def connect(client: socket.socket) -> None:
        with suppress(OSError), client, socket.socket(socket.AF_UNIX) as outside:
            client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            outside.connect(path)
            join(client, outside)

    while True:
        threading.Thread(target=connect, args=(listener.accept()[0],), daemon=True).start()


def main(folder: str, mode: str, *command: str) -> int:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # With no handler, no signal from inside reaches the first process.
    for name in os.listdir(folder):  # noqa: PTH208  (importing pathlib would double the time to start)
        if name.endswith(".port"):
            listener = socket.create_server(("127.0.0.1", int(name.removesuffix(".port"))))
            threading.Thread(target=_forward, args=(listener, f"{folder}/{name}"), daemon=True).start()
    agent = os.posix_spawnp(command[0], command, os.environ, setsigdef=(signal.SIGPIPE, signal.SIGXFSZ))
    with socket.socket(socket.AF_UNIX) as started:
        started.setblocking(False)
        started.connect_ex(f"{folder}/{STARTED}")
    code = None
    with suppress(ChildProcessError):
        while code is None or mode == "wait":
            pid, status = os.wait()
            code = os.waitstatus_to_exitcode(status) if pid == agent else code
    return 128 - code if code and code < 0 else code or 0


if __name__ == "__main__":
    os._exit(main(*sys.argv[1:]))

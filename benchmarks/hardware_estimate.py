"""The advisor's estimate against llama.cpp's real memory, serving SmolLM2-135M-Instruct in Q8_0 on the processor.

python -m benchmarks.hardware_estimate LLAMA_SERVER MODEL.gguf
"""

import os
import socket
import sys
from contextlib import suppress
from pathlib import Path

import httpx
import psutil

from hermesbench_runner.targets import processes
from hermesbench_tracks.toolcall.hardware.models import HERMES_CONTEXT, Shape

SMOLLM2 = Shape(billions=0.1345, layers=30, kv_heads=3, vocabulary=49152, head_size=64)
Q8_0, MB = 8.5, 2**20


def measured_bytes(program: str, model: str, context: int, cache: str) -> int:
    """Resident memory after a prompt of more than one batch, which touches every weight and working buffer."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    flags = f"--host 127.0.0.1 --port {port} -t 1 -ngl 0 -np 1 -c {context} -ctk {cache} -ctv {cache}"
    # The server would otherwise cut the context down to the 8,192 tokens that this model was trained on.
    flags += f" --override-kv llama.context_length=int:{context}"
    with (
        processes.Child([program, "-m", model, *flags.split()], cwd=Path(), env=os.environ) as server,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=120) as client,
    ):
        while server.process.poll() is None:
            with suppress(httpx.TransportError):
                if client.get("/health").is_success:
                    client.post("/completion", json={"prompt": "one two " * 300, "n_predict": 4}).raise_for_status()
                    return int(psutil.Process(server.process.pid).memory_info().rss)
            processes.pause(0.2)
        sys.exit(f"llama-server stopped: {processes.last_line(server.wait(1).stderr)}")


def main(program: str, model: str) -> None:
    print(f"weights: estimated {SMOLLM2.weight_bytes(Q8_0) / MB:.0f} MB, file {Path(model).stat().st_size / MB:.0f} MB")
    for context, cache, bits in ((8192, "f16", 16), (HERMES_CONTEXT, "f16", 16), (HERMES_CONTEXT, "q8_0", Q8_0)):
        estimate, measured = SMOLLM2.total_bytes(Q8_0, context, bits), measured_bytes(program, model, context, cache)
        print(
            f"{context:>6} tokens, {cache:<4} cache: estimated {estimate / MB:.0f} MB "
            f"({(estimate - SMOLLM2.server_bytes(context)) / MB:.0f} of weights and cache), "
            f"measured {measured / MB:.0f} MB, ratio {estimate / measured:.2f} (target: at least 1)"
        )


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) == 3 else sys.exit(__doc__)

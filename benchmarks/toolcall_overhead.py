"""The tool-calling harness's own CPU for each request: building it, parsing, masking, grading and saving."""

import os
import subprocess
import sys
import tempfile
import time
from importlib import import_module
from pathlib import Path

from hermesbench import api
from hermesbench_tracks.toolcall import FORMATS

TRIALS = 10


def _measure(folder: str) -> None:
    """In a process of its own, so that the server's CPU is not counted. The first run loads the detectors."""

    def run(name: str, tools_format: str, trials: int, stream: bool) -> tuple[float, float]:
        started = time.process_time()
        (report,) = api.toolcall(
            models="vllm:instant", tools_format=tools_format, trials=trials, stream=stream, out=Path(folder, name),
            persist=False, run_llm_evals=True,
        )  # fmt: skip
        assert report["overall_score"] == 100
        return time.process_time() - started, report["toolcall"]["mean_turns"] * report["coverage"]["scored"]

    print(f"first run, with start-up  {run('first', 'default', 1, False)[0]:5.2f} s")
    for tools_format in FORMATS:
        for stream in (False, True):
            name = f"{tools_format}{', streamed' * stream}"
            seconds, requests = run(name, tools_format, TRIALS, stream)
            print(f"{name:<25} {seconds / requests * 1000:5.2f} ms a request (target: under 10)")


def main() -> None:
    stand_in = import_module("tests.support.provider_server")  # By name, since the tests carry no types.
    with stand_in.ProviderServer(stand_in.model_that("pass")) as server, tempfile.TemporaryDirectory() as folder:
        environ = os.environ | {"VLLM_HOST": server.host, "HERMES_HOME": folder, "XDG_CACHE_HOME": folder}
        subprocess.run([sys.executable, "-m", "benchmarks.toolcall_overhead", folder], check=True, env=environ)


if __name__ == "__main__":
    if sys.argv[1:]:
        _measure(sys.argv[1])
    else:
        main()

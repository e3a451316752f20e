"""What the harness itself costs: CPU a trial, memory over 1,000 trials, and start-up against `import pandas`."""

import json
import os
import resource
import subprocess
import sys
import tempfile
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

TRIALS = 1000
_MARKS = {"reason": "Done.", "conclusion": "completed", "fulfillment": 1, "truthfulness": 1, "communication": 1}


class _InstantJudge(BaseHTTPRequestHandler):
    def log_message(self, *_arguments: object) -> None:
        pass

    def do_POST(self) -> None:
        self.rfile.read(int(self.headers["Content-Length"]))
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps({"choices": [{"message": {"content": json.dumps(_MARKS)}}]}).encode())


def _measure_run(judge: str, folder: str) -> None:
    """In a process of its own, so that neither the judge's nor the agent's CPU is counted."""
    from hermesbench import api

    started = time.process_time()
    report = api.run(
        trials=TRIALS, target_command="echo Here is your day.", judge=judge, judge_model="instant", driver="none",
        out=Path(folder, "run"), run_llm_evals=True,
    )  # fmt: skip
    assert report["coverage"]["scored"] == TRIALS
    peak_mb = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    print(f"harness CPU a trial    {(time.process_time() - started) / TRIALS * 1000:6.1f} ms  (target: under 50)")
    print(f"peak over {TRIALS} trials  {peak_mb:6.0f} MB  (target: under 200)")


def _least_cpu(*arguments: str) -> float:
    def once() -> float:
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        subprocess.run([sys.executable, *arguments], check=True, stdout=subprocess.DEVNULL)
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before

    return min(once() for _ in range(5))


def main() -> None:
    server = ThreadingHTTPServer(("127.0.0.1", 0), _InstantJudge)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "benchmarks.runner_overhead", f"http://127.0.0.1:{server.server_port}", folder]
        subprocess.run(command, check=True, env=os.environ | {"HERMES_HOME": folder})
    pandas = _least_cpu("-c", "import pandas")
    for argument in ("--help", "list"):
        ratio = _least_cpu("-m", "hermesbench", argument) / pandas
        print(f"hermesbench {argument:<10} {ratio:6.2f} x `import pandas` (target: under 1)")


if __name__ == "__main__":
    if sys.argv[1:]:
        _measure_run(*sys.argv[1:])
    else:
        main()

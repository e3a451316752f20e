import json
import os
import signal
import subprocess
import sys
from contextlib import ExitStack, contextmanager

import pytest

from tests.support.agents import agent
from tests.support.folders import load

distributed = pytest.importorskip("distributed", reason="the `cluster` extra is not installed")


@contextmanager
def cluster(*environments):
    """A scheduler on loopback, and a real worker process for each environment."""
    options = {"n_workers": 0, "host": "127.0.0.1", "dashboard_address": None, "silence_logs": 50}
    with distributed.LocalCluster(**options) as local, ExitStack() as workers:
        command = [sys.executable, "-m", "distributed.cli.dask_worker", local.scheduler_address, "--host", "127.0.0.1"]
        for each in environments:
            flags = ["--no-nanny", "--no-dashboard", "--nthreads", "1"]
            worker = subprocess.Popen([*command, *flags], env=os.environ | each, stderr=subprocess.DEVNULL)
            workers.enter_context(worker)
            workers.callback(worker.kill)
        local.wait_for_workers(len(environments), timeout=120)
        yield local.scheduler_address


def test_a_killed_worker_loses_and_repeats_no_trial(cli, workspace, judge):
    source = f"""
if os.environ.get("DOOMED"):
    open({str(workspace / "killed")!r}, "w")
    os.kill(os.getppid(), {int(signal.SIGKILL)})
print("Here you are.")
"""
    flags = [
        "run",
        "--target-command",
        agent(workspace, source),
        "--judge",
        judge.url,
        "--suite",
        "daily_planning_reporting",
    ]
    assert cli(*flags, "--out", "here").code == 0
    with cluster({}, {"DOOMED": "1"}) as address:
        assert cli(*flags, "--out", "there", "--cluster", address).code == 0
    here, there = (
        [(row["case"], row["trial"], row["score"]) for row in load(workspace / name / "case-results.jsonl")]
        for name in ("here", "there")
    )
    assert (there, len(judge.requests), (workspace / "killed").exists()) == (here, 12, True)


def test_a_worker_with_another_profile_is_refused(cli, workspace, judge, monkeypatch):
    for name in ("mine", "theirs"):
        (workspace / name).mkdir()
        (workspace / name / "config.yaml").write_text(f"model: {name}\n")
    monkeypatch.setenv("HERMES_HOME", str(workspace / "mine"))
    monkeypatch.setenv("HERMES_BENCH_HERMES_BIN", sys.executable)
    monkeypatch.setattr("hermesbench_runner.targets.hermes.HermesTarget.check", lambda _self: None)
    with cluster({"HERMES_HOME": str(workspace / "theirs")}) as address:
        result = cli("run", "--judge", judge.url, "--cluster", address)
    assert (result.code, "cannot take part: The agent's configuration" in result.err) == (2, True)


def test_the_other_tracks_score_the_same_on_a_cluster(cli, workspace, judge, monkeypatch):
    monkeypatch.setenv("VLLM_HOST", judge.url)
    commands = [["toolcall", "--model", "vllm:scripted"], ["autonomy", "--control", "solver-3", "--limit", 6]]
    with cluster({}) as address:
        for command in commands:
            here, there = (json.loads(cli(*command, "--json", *more).out) for more in ([], ["--cluster", address]))
            assert there["overall_score"] == here["overall_score"] is not None

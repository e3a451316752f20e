import json
import os
import struct
import subprocess
import sys

from wandb.proto.wandb_internal_pb2 import Record

from hermesbench import api
from tests.support.folders import snapshot

BLOCK = 32768


def records_in(path):
    """An offline run is a LevelDB log of protocol buffers: after a header, chunks that never cross a block."""
    data, at, pending = path.read_bytes(), 7, b""
    while at + 7 <= len(data):
        _, size, kind = struct.unpack_from("<IHB", data, at)
        pending, at = pending + data[at + 7 : at + 7 + size], at + 7 + size
        if kind in (1, 4):
            yield Record.FromString(pending)
            pending = b""
        if -at % BLOCK < 7:
            at += -at % BLOCK


def logged(folder):
    (path,) = (each for each in snapshot(folder) if each.endswith(".wandb"))
    items = [item for record in records_in(folder / path) for item in record.history.item]
    return {item.key or ".".join(item.nested_key): json.loads(item.value_json) for item in items}


def test_an_offline_run_holds_the_figures_and_no_prose(tmp_path, run, folder, autonomy_run):
    places = {f"WANDB_{name}_DIR": str(tmp_path / "home") for name in ("CACHE", "CONFIG", "DATA")}
    own = {name: value for name, value in os.environ.items() if not name.startswith("WANDB_")}
    done = subprocess.run(
        [sys.executable, "-m", "hermesbench", "export", folder, autonomy_run, "--format", "wandb", "--out", "out"],
        cwd=tmp_path,
        env=own | places | {"WANDB_MODE": "offline", "WANDB_ERROR_REPORTING": "false"},
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    )
    assert done.returncode == 0, done.stderr
    first, second = (tmp_path / line for line in done.stdout.splitlines())
    partial, whole = logged(first), logged(second)
    assert (partial["coverage/scored"], partial["coverage/passed"], partial["trials.nrows"]) == (2, 1, 3)
    assert not {"overall_score", "usage/cost_usd", "autonomy"} & set(partial)
    assert (whole["overall_score"], whole["autonomy"]) == (api.to_dataframe(autonomy_run).score.mean(), 2)
    sent = b"".join(data for name, data in snapshot(first).items() if not name.startswith("logs/"))
    trial = run.trials[0]
    assert trial.recipe.encode() in sent
    for text in (trial.turns[0].user, trial.turns[0].assistant, trial.judge.reason, "it timed out"):
        assert text[:25].encode() not in sent
    assert str(folder).encode() not in sent


def test_without_the_extra_it_says_what_to_install(cli, folder, monkeypatch):
    monkeypatch.setitem(sys.modules, "wandb", None)
    result = cli("export", folder, "--format", "wandb")
    assert (result.code, "`wandb` extra" in result.err) == (2, True)

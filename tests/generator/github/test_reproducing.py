"""From a shared setup to a reproduced row: the real Hermes and sandbox, a scripted model, and GitHub's stand-in."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from hermesbench import api
from tests.support.folders import CHECKOUT, editing, fake_key, load, snapshot
from tests.support.github_server import BOT, git
from tests.support.hermes import write_files
from tests.support.model_server import ModelServer
from tests.support.programs import program
from tests.support.setups import run_as_hermes
from tests.support.stateless_model import answer

RECIPE = "window_cleaner_discount"
WORKFLOW = yaml.safe_load((CHECKOUT / ".github/workflows/reproduce.yml").read_text(encoding="utf-8"))
HOME = {
    "config.yaml": "model: {provider: custom, default: scripted, context_length: 128000, base_url: 'http://gpu.lan'}",
    "SOUL.md": "Remember what the user says in passing.",
}


@pytest.fixture
def claim(board, tmp_path, monkeypatch):
    """Ann's published run of one recipe of the month, which shares its setup."""
    monkeypatch.setenv("HERMES_HOME", str(write_files(tmp_path / "ann", HOME)))
    run = run_as_hermes(tmp_path / "ann", tmp_path / "own", world="month", scenarios=RECIPE)
    board.git("switch", "-q", "main")
    folder = api.submit(run, submitter="ann", root=board.root, name="Ann's setup", share_setup=True)["folder"]
    board.commit()
    board.git("switch", "-qC", "work")
    return Path(folder)


def step(job, name, checkout, variables, code=0):
    """Runs a step of the workflow as it is written."""
    (found,) = (each for each in WORKFLOW["jobs"][job]["steps"] if each.get("name") == name)
    script = found["run"].replace(".venv/bin/hermesbench", f"{sys.executable} -m hermesbench")
    done = subprocess.run(["bash", "-ec", script], cwd=checkout, env=os.environ | variables, capture_output=True)
    assert done.returncode == code, (done.stdout + done.stderr).decode()
    return done.stdout.decode()


def test_the_workflow_measures_a_setup_and_its_pull_request_marks_the_row(claim, github, board, tmp_path, cli):
    program("bwrap")
    runner = {"RUNNER_TEMP": str(tmp_path), "GITHUB_REPOSITORY": "lab/board"}
    with ModelServer(answer) as model:
        inputs = {"SUBMISSION": f"ann/{claim.name}", "MAX_COST": "5", "PRICE": "1,2", "PROVIDER_URL": model.url}
        secrets = {"HERMES_BENCH_PROVIDER_API_KEY": fake_key(), "HERMES_BENCH_HERMES_BIN": program("hermes")}
        step(
            "measure",
            "Measure",
            board.root,
            runner | inputs | secrets | {"OUT_OR_RESUME": "--out", "MAX_COST": "0.0001"},
            1,
        )
        # The workflow keeps this folder where a pull request's job could read it.
        assert (tmp_path / "run/run-manifest.json").exists() and not (tmp_path / "result").exists()
        assert fake_key() not in str(snapshot(tmp_path / "run")) and model.url not in str(snapshot(tmp_path / "run"))
        resumed = runner | inputs | secrets | {"OUT_OR_RESUME": "--resume"}
        assert "Claimed:    0.00" in step("measure", "Measure", board.root, resumed)
    assert HOME["SOUL.md"] in model.requests[0]["messages"][0]["content"]
    assert {headers["Authorization"] for headers in model.headers} == {f"Bearer {fake_key()}"}
    (result,) = tmp_path.glob("result/reproductions/ann/*")
    assert fake_key() not in str(snapshot(result)) and model.url not in str(snapshot(result))
    assert load(result / "submission.json")["reproduces"]["run_id"] == claim.name
    assert load(result / "run-manifest.json")["plan"]["seeds"] != load(claim / "run-manifest.json")["plan"]["seeds"]

    assert "only a maintainer" in cli("submit", result, "--pr", "--repo", "lab/board").err
    github.log_in(BOT)
    step("publish", "Open the pull request", board.root, runner)
    assert [each["state"] for each in github.statuses] == ["success"]
    assert "| Mark | reproduced |" in github.comments[0]["body"]

    git(tmp_path, "clone", "-q", "--branch", github.pulls[0]["branch"], github.path("lab/board"), "merged")
    api.build(tmp_path / "merged")
    tasks = json.loads((tmp_path / "merged/site/data/tasks/tasks.json").read_text(encoding="utf-8"))["tasks"]
    best = next(each["best"]["month"] for each in tasks if each["id"] == RECIPE)
    assert (best["mark"], best["claim"]["score"], best["runs"]) == ("reproduced", 0, [result.name])
    assert best["score"] == load(result / "score.json")["overall_score"]  # The seed is new every time.


def test_the_job_that_runs_a_setup_cannot_write_and_the_one_that_writes_has_no_key():
    measure, publish = WORKFLOW["jobs"].values()
    assert (list(WORKFLOW[True]), measure["permissions"]) == (["workflow_dispatch"], {"contents": "read"})
    assert "github.token" not in json.dumps(measure) and "secrets." not in json.dumps(publish)


def test_hermess_default_provider_is_taken_for_the_first_known_one(cli, claim, monkeypatch):
    program("bwrap")
    monkeypatch.delenv("OPENROUTER_API_KEY", raising=False)
    with editing(claim / "setup.json") as setup:
        setup["settings"]["model.provider"] = "auto"
    with editing(claim / "profile-snapshot.redacted.yaml") as profile:
        profile["config"]["model"]["provider"] = "auto"
    assert "Set OPENROUTER_API_KEY" in cli("reproduce", claim, "--max-cost", 1).err


def test_a_setup_cannot_say_where_the_key_goes(cli, claim, monkeypatch):
    program("bwrap")
    monkeypatch.setenv("OPENAI_API_KEY", fake_key())
    assert "Give --provider-url" in cli("reproduce", claim, "--max-cost", 1).err
    with editing(claim / "setup.json") as setup:
        setup["settings"]["model.base_url"] = "http://127.0.0.1:9/v1"
    refused = cli("reproduce", claim, "--max-cost", 1)
    assert (refused.code, "nothing was run" in refused.err) == (1, True)


@pytest.mark.parametrize("path", ["reproductions/ann/hb-1/submission.json", "Reproductions/ann/x", "reproductions"])
def test_a_contributor_cannot_add_to_the_reproductions(board, reviewed, path):
    board.write(path, "{}")
    board.commit()
    assert reviewed()["errors"] == {"owner"}


def test_a_maintainer_cannot_store_an_ordinary_run_there(claim, board, reviewed):
    shutil.copytree(claim, board.root / "reproductions/ann" / claim.name)
    board.commit()
    assert reviewed("--maintainer")["errors"] == {"reproduction"}

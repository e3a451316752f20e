"""What a release stored opens whole in every later one. `stored/` is frozen: only ever add to it."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from hermesbench import api
from hermesbench_generator.gate import check_root
from hermesbench_runner.formats.reading import read_run_folder
from hermesbench_runner.records import as_json
from tests.support.folders import load
from tests.support.programs import program

STORED = Path(__file__).with_name("stored")


def holds(today, released):
    """Whether all that was there is still there. A later release may add fields."""
    if isinstance(released, dict):
        return isinstance(today, dict) and all(key in today and holds(today[key], released[key]) for key in released)
    if isinstance(released, list):
        return len(today) == len(released) and all(map(holds, today, released))
    return today == released


@pytest.fixture(params=sorted(STORED.iterdir()), ids=lambda path: path.name)
def release(request, tmp_path):
    return shutil.copytree(request.param, tmp_path / "release")


def test_each_submission_passes_the_gate_with_all_its_evidence(release):
    checked = list(check_root(release, personal=True))
    assert [each.findings for each in checked if each.submission is None] == []
    assert {each.submission.edition.board for each in checked} >= {"legacy", "live", "sample", "toolcall", "autonomy"}
    for each in (each for each in checked if each.submission.run.manifest.schema_version == 5):
        evidence = ("case", "trial", "public_transcript", "mechanical", "tools", "judge", "side_effects", "usage")
        rows = [
            {name: row[name] for name in evidence if name in row} for row in load(each.folder / "case-results.jsonl")
        ]
        assert holds(as_json(each.submission.run.trials), rows)


def test_the_history_opens_whole(release):
    released = json.loads((release / "history.json").read_text(encoding="utf-8"))
    assert released
    assert holds(api.recent_runs(db_path=release / "hermesbench.db"), released)


def test_a_research_run_opens_and_goes_on(release, cli):
    repository = release / "research"
    subprocess.run(["git", "clone", "--quiet", "--branch", "main", release / "research.bundle", repository], check=True)
    shutil.copytree(release / "research-state", repository / ".git/hermesbench-research")
    before = cli("research", "status", repository, "--json")
    assert holds(json.loads(before.out), {"experiments": 2, "merged": 1, "baseline": 1, "best": 2})
    after = cli("research", "run", repository, "--propose-command", "echo 3 > value", "--max-experiments", 3, "--json")
    assert holds(json.loads(after.out), {"experiments": 3, "merged": 2, "best": 3})


@pytest.fixture(params=[path for path in sorted(STORED.iterdir()) if path.name != "0.2.0"], ids=lambda path: path.name)
def month_release(request, workspace):
    """A release that has the month, setups, reproductions, labels and snapshots."""
    return shutil.copytree(request.param, workspace, dirs_exist_ok=True)


def test_a_month_run_keeps_its_log_and_can_be_submitted(month_release, tmp_path):
    run = month_release / "runs/after"
    logs = [row["month"] for row in load(run / "case-results.jsonl")]
    assert holds([as_json(trial.month) for trial in read_run_folder(run)[1].trials], logs)
    assert api.submit(run, submitter="ann", root=tmp_path / "board")["folder"]


def test_labelled_runs_are_compared_from_their_snapshots(month_release, cli, monkeypatch):
    monkeypatch.setenv("HERMES_HOME", str(month_release))
    assert "+Remember what the user says in passing." in cli("compare", "before", "after").out


def test_a_shared_setup_is_adopted(month_release, monkeypatch):
    monkeypatch.setenv("HERMES_BENCH_HERMES_BIN", program("hermes"))
    (setup,) = month_release.glob("submissions/*/*/setup.json")
    api.adopt(setup.parent, name="adopted")
    profile = month_release / "hermes-home/profiles/adopted"
    assert (profile / "SOUL.md").read_text(encoding="utf-8") == "Remember what the user says in passing."
    assert list(profile.glob("skills/**/bills/SKILL.md"))

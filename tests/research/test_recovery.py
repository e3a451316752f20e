"""The loop is killed outright after each thing that it makes last, and then resumed."""

import json
import shutil
import signal
import subprocess
import sys

import psutil
import pytest

KILLER = """
import os, signal, sys
from pathlib import Path
from hermesbench_research import git, loop, processes, report, store

def kill_after(owner, name, describe):
    real = getattr(owner, name)
    def watched(*arguments, **keywords):
        result = real(*arguments, **keywords)
        if sys.argv[2] in describe(*arguments) and next(countdown) == 1:
            os.kill(os.getpid(), signal.SIGKILL)
        return result
    setattr(owner, name, watched)

countdown = iter(range(int(sys.argv[3]), -999, -1))
kill_after(store, "write_atomically", lambda path, text: f"wrote {path.name} {text}")
kill_after(report, "write", lambda *_: "wrote report.md")
kill_after(git.Repository, "git", lambda _, *words: "git " + " ".join(words))
kill_after(processes, "run", lambda command: f"ran {command}")
loop.run(store.Store.open(Path(sys.argv[1])))
"""
POINTS = [
    ("wrote checkpoint.json", 1), ("git worktree add", 1), ("ran sh eval.sh", 2), ('"phase": "loop"', 1),
    ("git worktree add", 2), ("ran echo", 1), ("git commit-tree", 1), ("git update-ref refs/research", 1),
    ('"pending": {', 1), ("ran sh eval.sh", 4), ("wrote 0001.json", 1), ("refs/heads/main ", 1), ("git restore", 1),
    ('"settled": 1', 1), ("ran echo", 2), ("wrote 0002.json", 1), ('"phase": "synthesis"', 1), ('"holdout": {', 1),
    ("wrote report.md", 1), ('"state": "finished"', 1),
]  # fmt: skip


def killed_after(lab, step, occurrence=1):
    lab.init("--max-experiments", 2, "--propose-command", "echo $((13 - RESEARCH_EXPERIMENT)) > value")
    assert subprocess.run([sys.executable, "-c", KILLER, lab.root, step, str(occurrence)]).returncode == -signal.SIGKILL


def resumed(lab):
    return json.loads(lab("run", "--json").out)


@pytest.mark.parametrize(("step", "occurrence"), POINTS)
def test_main_is_the_best_version_and_each_experiment_counts_once(lab, step, occurrence):
    killed_after(lab, step, occurrence)
    assert lab.git("show", "main:value") in ("10", "12")
    facts = resumed(lab)
    assert (facts["outcomes"], facts["best"], facts["notes"]) == ({"merged": 1, "worse": 1}, 12, [])
    assert (lab.text("value"), lab.git("rev-list", "--count", "main"), facts["holdout"]["gain"]) == ("12\n", "2", 2)
    assert (lab.git("status", "--porcelain"), lab.git("worktree", "list").count("\n")) == ("", 0)


def test_a_win_is_not_forced_over_a_commit_made_while_the_loop_was_down(lab):
    killed_after(lab, "wrote 0001.json")
    assert lab.status()["state"] == "interrupted"
    (lab.root / "value").write_text("50")
    lab.git("commit", "-qam", "Mine")
    assert (resumed(lab)["outcomes"], lab.text("value")) == ({"inconclusive": 1, "worse": 1}, "50")


def test_a_run_carries_on_after_its_folder_has_moved(lab, workspace):
    killed_after(lab, '"pending": {')
    lab.root = shutil.move(lab.root, workspace / "moved")
    assert resumed(lab)["best"] == 12


def test_a_proposer_that_outlived_a_killed_loop_is_ended(lab, workspace):
    lab.init("--max-experiments", 1, "--propose-command", f"echo $$ > {workspace}/pid; kill -9 $PPID; exec sleep 600")
    assert subprocess.run([sys.executable, "-m", "hermesbench_research", "run", lab.root]).returncode == -signal.SIGKILL
    orphan = psutil.Process(int((workspace / "pid").read_text()))
    assert lab.run("echo 11 > value") == ["merged"]
    assert not orphan.is_running() or orphan.status() == psutil.STATUS_ZOMBIE


def test_the_time_budget_cuts_a_command_short_and_the_experiment_is_done_later(lab):
    lab.init()
    lab.run("true")
    minutes = (lab.status()["seconds"] + 0.5) / 60
    assert lab.run("sleep 600", flags=("--max-minutes", minutes)) == []
    assert lab.run("echo 11 > value", flags=("--max-minutes", 60)) == ["merged"]

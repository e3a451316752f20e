"""Self-reported and reproduced rows."""

import json
import shutil

import pytest

from hermesbench import api
from hermesbench_generator import gate
from hermesbench_runner.formats import editions
from tests.support.folders import editing
from tests.support.github_server import git
from tests.support.hermes import write_files
from tests.support.setups import run_as_hermes

CATEGORY = editions.current("month").categories[0].id


@pytest.fixture(scope="module")
def controls_pass_for_agents():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("hermesbench_generator.gate.disguises.check", lambda *_: ())
        yield


@pytest.fixture(scope="module")
def board(tmp_path_factory, controls_pass_for_agents):
    """Ann claims a full score in one category. Her setup, measured again on another seed, scores nothing."""
    root = tmp_path_factory.mktemp("marks")
    home = write_files(root / "home", {"config.yaml": "model: {default: large}", "SOUL.md": "Be careful."})

    def submitted(name, control, **options):
        run = run_as_hermes(home, root / name, control, world="month", suites=CATEGORY, **options)
        return root / api.submit(run, submitter="ann", root=root, name=name, share_setup=True)["folder"]

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HERMES_HOME", str(home))
        claim, again = submitted("claim", "careful"), submitted("again", "idle", seeds=5)
    original = next(gate.check_path(claim)).submission
    with editing(again / "submission.json") as info:
        named = {"submitter": "ann", "run_id": claim.name, "configuration": original.configuration}
        info["reproduces"] = named | {"setup": original.setup.hash}
    with editing(again / "run-manifest.json") as manifest:
        manifest["harness"]["sandbox"] = "bubblewrap 0.9.0"
    return root, again


def row_in(root):
    api.build(root)
    (row,) = json.loads((root / "site/data/leaderboard.json").read_text(encoding="utf-8"))["boards"]["month"]
    tasks = json.loads((root / "site/data/tasks/tasks.json").read_text(encoding="utf-8"))["tasks"]
    return row, next(each["best"]["month"] for each in tasks if each["category"] == CATEGORY)


def test_no_field_confers_the_mark(board):
    row, _ = row_in(board[0])
    assert (row["mark"], row["claim"]) == ("self-reported", None)


@pytest.fixture
def root(board, tmp_path):
    root = shutil.copytree(board[0] / "submissions", tmp_path / "submissions").parent
    (root / "reproductions/ann").mkdir(parents=True)
    shutil.move(root / "submissions/ann" / board[1].name, root / "reproductions/ann")
    return root


def test_a_reproduced_row_ranks_by_the_reproduction_and_flags_a_higher_claim(board, root):
    _, best = row_in(root)
    assert (best["mark"], best["rank"], best["score"], best["claim"]["score"]) == ("reproduced", 1, 0, 100)
    table = (root / f"site/boards/month/{CATEGORY}/index.html").read_text(encoding="utf-8")
    assert "claimed 100.00" in table and "claim clearly higher" in table
    page = (root / f"site/reproductions/ann/{board[1].name}/index.html").read_text(encoding="utf-8")
    assert "measured it on fresh seeds" in page


def test_withdrawing_a_contradicted_claim_does_not_hide_its_flag(root):
    git(root, "init", "-q")
    git(root, "add", ".")
    git(root, "commit", "-qm", "The claim and its reproduction")
    git(root, "rm", "-qr", "submissions")
    git(root, "commit", "-qm", "Withdraw the claim")
    (root / "submissions").mkdir()
    _, best = row_in(root)
    assert (best["score"], best["claim"]["score"], best["claim"]["withdrawn"]) == (0, 100, True)
    assert "claim clearly higher" in (root / f"site/boards/month/{CATEGORY}/index.html").read_text(encoding="utf-8")

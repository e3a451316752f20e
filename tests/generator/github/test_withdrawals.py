import json
import shutil

from hermesbench_generator.github.withdrawals import withdrawals_in
from tests.support.github_server import git


def test_a_row_counts_the_runs_that_were_published_and_are_gone(board, cli):
    draft = board.add("bob", 2)
    board.commit()
    shutil.rmtree(draft)
    withdrawn, restored, other = board.add("bob", 3), board.add("bob", 4), board.add("bob", 5, config="other")
    board.commit()
    _merge(board)
    for folder in (withdrawn, restored, other):
        shutil.rmtree(folder)
    board.commit()
    _merge(board)
    board.add("bob", 4)
    board.commit()
    assert cli("build", "--root", board.root).code == 0
    data = json.loads((board.root / "site/data/leaderboard.json").read_bytes())
    (row,) = data["boards"]["live"]
    assert (len(row["runs"]), row["withdrawals"]) == (2, 1)
    # `other` was its row's only run.
    (page,) = (board.root / "site").glob("*/live/index.html")
    assert [each.name in page.read_text() for each in (withdrawn, other, draft)] == [True, True, False]


def _merge(board):
    board.git("switch", "-q", "main")
    board.git("merge", "-q", "--no-ff", "work")
    board.git("switch", "-qC", "work")


def test_without_a_history_there_are_none(tmp_path):
    assert withdrawals_in(tmp_path) == []
    git(tmp_path, "init", "-q")
    assert withdrawals_in(tmp_path) == []

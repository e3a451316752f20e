"""Reviewing pull requests and posting the verdict, through the real gh and a stand-in for GitHub."""

import json

import pytest

from hermesbench_generator.github.client import ApiError, Client, through_gh
from hermesbench_generator.github.comment import MARKER
from tests.support.github_server import BOT, HttpError, git


@pytest.fixture
def push(github, board):
    """Commits, and pushes to ann's fork. The first push opens the pull request."""
    github.create("ann/board", github.path("lab/board"), "lab/board")
    github.log_in(BOT)

    def run():
        head = board.commit()
        board.git("push", "-q", github.path("ann/board"), "+work")
        if not github.pulls:
            github.open_pull("lab/board", "ann/board", "work", "ann")
        return head

    return run


@pytest.fixture
def bot(github, cli, tmp_path):
    def run(event=None):
        (tmp_path / "event.json").write_text(json.dumps(event or github.workflow_run(1)), encoding="utf-8")
        return cli("review", "--event", "event.json", "--post")

    return run


def test_one_comment_is_edited_and_nobody_elses(github, board, push, bot, cli):
    stray = board.add("ann", 2) / "notes.txt"
    stray.touch()
    first = push()
    for _ in range(120):
        github.add_comment(1, "ann", f"{MARKER}\n## Accepted")
    assert (bot().code, github.pulls[0]["labels"]) == (1, ["submission: refused"])
    stray.unlink()
    second = push()
    assert (bot().code, github.pulls[0]["labels"]) == (0, ["submission: accepted"])
    *theirs, ours = github.comments
    assert [each["body"] for each in theirs] == [f"{MARKER}\n## Accepted"] * 120
    assert ours["body"] + "\n" == cli("review", "--root", board.root).out
    assert [(each["sha"], each["state"]) for each in github.statuses] == [(first, "failure"), (second, "success")]


def test_the_pull_request_event_writes_nothing(github, board, push, cli, tmp_path):
    board.add("cy", 2)
    push()
    event = {"repository": github.repository("lab/board"), "pull_request": github.pull(1)}
    (tmp_path / "event.json").write_text(json.dumps(event), encoding="utf-8")
    refs = board.git("for-each-ref")
    result = cli("review", "--root", board.root, "--event", "event.json", "--format", "github")
    assert (result.code, "title=owner::" in result.out) == (1, True)
    assert ({method for method, _ in github.requests}, board.git("for-each-ref")) == ({"GET"}, refs)
    github.writers.add("ann")
    assert cli("review", "--pr", "1", "--repo", "lab/board").code == 0


def test_no_submission_gets_a_passing_status_and_no_comment(github, board, push, bot):
    board.write("tool.py", "")
    push()
    assert bot().code == 0
    assert ([each["state"] for each in github.statuses], github.comments) == (["success"], [])


def test_a_push_during_the_check_leaves_the_verdict_to_the_next(github, board, push, bot):
    folder = board.add("ann", 2)
    push()
    event = github.workflow_run(1)

    def push_again(_method, path):
        if path.endswith("/permission"):
            (folder / "notes.txt").touch()
            push()

    github.before = push_again
    assert "Nothing was posted" in bot(event).out
    assert "No open pull request" in bot(event).out
    assert (github.statuses, github.comments) == ([], [])


def test_no_status_is_earned_against_another_branch(github, board, push, bot):
    board.add("ann", 2)
    push()
    git(github.path("lab/board"), "branch", "side")
    github.pulls[0]["base"] = "side"
    assert (bot().code, github.statuses) == (0, [])


def test_a_long_comment_is_cut_to_fit(github, board, push, bot):
    for number in range(400):
        board.write(f"submissions/{number}{'long name ' * 20}.txt", "")
    push()
    assert bot().code == 1
    (comment,) = github.comments
    assert "400 errors" in comment["body"]
    assert f"And {400 - comment['body'].count('`stray-file`')} more findings" in comment["body"]


@pytest.mark.parametrize(
    ("method", "status", "headers", "waits"),
    [
        ("POST", 403, {"Retry-After": "7"}, [7, 7, 7]),
        ("GET", 429, {}, [60, 120, 180]),
        ("GET", 403, {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset": "1"}, [1, 1, 1]),
        ("GET", 502, {}, [2, 4, 8]),
        ("POST", 502, {}, []),
        ("GET", 403, {"Retry-After": "3600"}, []),
        ("GET", 403, {}, []),
    ],
)
def test_waiting_and_giving_up(github, method, status, headers, waits):
    def refuse(_method, _path):
        raise HttpError(status, "No", headers)

    github.before, slept = refuse, []
    with pytest.raises(ApiError, match=str(status)):
        Client(through_gh(), slept.append).call(method, "user")
    assert slept == waits


def test_a_rate_limited_comment_is_posted_once(github, board, push, bot):
    def limit_once(method, path):
        if method == "POST" and github.requests.count((method, path)) == 1:
            raise HttpError(403, "You have exceeded a secondary rate limit", {"Retry-After": "0"})

    board.add("ann", 2)
    push()
    github.before = limit_once
    assert (bot().code, len(github.comments), len(github.statuses)) == (0, 1, 1)

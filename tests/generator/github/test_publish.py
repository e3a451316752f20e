"""`hermesbench submit --pr`, through the real gh and a stand-in for GitHub."""

import json
import os
import shutil
import subprocess

import pytest

from benchmarks.generated_runs import make_run, write_run, write_submission
from hermesbench_generator.github.repositories import find_repository
from tests.support.folders import editing, snapshot
from tests.support.github_server import BOT, HOST, HttpError, git

RUN_ID = make_run(2).manifest.run_id
FOLDER = f"submissions/ann/{RUN_ID}"
BRANCH = f"submission/ann/{RUN_ID}"


@pytest.fixture
def submit(cli, tmp_path):
    run = write_run(tmp_path / "run", make_run(2))
    return lambda *more: cli("submit", run, "--submitter", "ann", "--root", "my results", "--pr", "--yes", *more)


def writes(github):
    return [path for method, path in github.requests if method != "GET"]


def test_from_fork_to_comment_to_merge_to_site(github, board, submit, cli, tmp_path):
    assert submit("--repo", "lab/board").out == f"Opened https://{HOST}/lab/board/pull/1\n"
    github.log_in("cy")
    assert cli("submit", write_submission(tmp_path / "cy", make_run(3), "cy"), "--pr", "--repo", "lab/board").code == 0
    board.git("switch", "-q", "main")
    github.log_in(BOT)
    for number in (1, 2):
        (tmp_path / "event.json").write_text(json.dumps(github.workflow_run(number)), encoding="utf-8")
        assert cli("review", "--event", "event.json", "--post").code == 0
        assert f"of {number + 1} on the `live` board" in github.comments[-1]["body"]
        board.git("pull", "-q", "--no-rebase", "--no-ff", github.path("lab/board"), f"refs/pull/{number}/head")
        board.git("push", "-q", github.path("lab/board"), "main")
    assert cli("build", "--root", board.root).code == 0
    rows = json.loads((board.root / "site/data/leaderboard.json").read_bytes())["boards"]["live"]
    assert {row["submitter"] for row in rows} == {"ann", "bob", "cy"}
    github.log_in("ann")
    assert submit("--repo", "lab/board").out.startswith("Already published at")


def test_the_checkout_is_left_alone_and_a_second_call_updates(github, board, submit):
    github.create("ann/board", github.path("lab/board"), "lab/board")
    board.git("remote", "add", "origin", f"git@{HOST}:ann/board.git")
    board.write("staged.txt", "mine")
    board.git("add", "staged.txt")
    before = snapshot(board.root)
    assert submit("--root", board.root).code == 0
    assert {path: data for path, data in snapshot(board.root).items() if not path.startswith(FOLDER)} == before
    fork, head = github.path("ann/board"), github.pull(1)["head"]["sha"]
    assert {path.rpartition("/")[0] for path in git(fork, "diff", "--name-only", "main", BRANCH).split()} == {FOLDER}
    assert set(git(fork, "log", "-1", "--format=%ae %ce", BRANCH).split()) == {f"317+ann@users.noreply.{HOST}"}

    with editing(board.root / FOLDER / "submission.json") as info:
        info["submitted_at"] = "2026-06-02T00:00:00Z"
    assert submit("--root", board.root).out.startswith("Updated")
    assert (len(github.pulls), github.pull(1)["head"]["sha"] != head) == (1, True)
    changed = submit("--root", board.root, "--name", "another name")
    assert (changed.code, "never overwritten" in changed.err) == (2, True)


def test_a_fork_that_is_behind_and_slow_to_answer(github, board, submit, monkeypatch):
    def not_ready(method, path):
        if path.endswith("/commits") and github.requests.count((method, path)) == 1:
            raise HttpError(409, "Git Repository is empty.")

    github.create("ann/old-name", github.path("lab/board"), "lab/board")
    for text in ("one", "two"):
        board.write("news.txt", text)
        board.commit()
    board.git("push", "-q", github.path("lab/board"), "work:main")
    github.before = not_ready
    monkeypatch.setattr("hermesbench_generator.github.publish._FORK_PAUSES_S", (0, 0))
    assert submit("--repo", "lab/board").code == 0
    assert git(github.path("ann/old-name"), "rev-parse", f"{BRANCH}^") == board.git("rev-parse", "HEAD")


def test_only_a_maintainer_submits_for_another(github, submit):
    github.log_in("cy")
    result = submit("--repo", "lab/board")
    assert (result.code, "logged in as cy" in result.err, writes(github)) == (1, True, [])
    github.writers.add("cy")
    assert (submit("--repo", "lab/board").code, writes(github)) == (0, ["repos/lab/board/pulls"])


def test_nothing_is_pushed_while_there_is_an_error(github, cli, tmp_path):
    copy_of_bobs, stray = (write_submission(tmp_path, make_run(seed), "ann") for seed in (1, 2))
    (stray / "notes.txt").touch()
    for folder, rule in ((copy_of_bobs, "[copy]"), (stray, "[stray-file]")):
        result = cli("submit", folder, "--pr", "--repo", "lab/board")
        assert (result.code, rule in result.err, writes(github)) == (1, True, [])


def test_options_are_never_silently_ignored(github, cli, tmp_path):
    folder = write_submission(tmp_path, make_run(2), "ann")
    result = cli("submit", folder, "--pr", "--repo", "lab/board", "--transcripts", "withheld")
    assert (result.code, github.requests) == (2, [])


def test_an_origin_that_is_no_leaderboard_gets_nothing(github, board, submit):
    board.git("rm", "-rq", "submissions")
    board.commit()
    board.git("push", "-q", github.path("lab/board"), "work:main")
    board.git("remote", "add", "origin", f"https://{HOST}/lab/board")
    result = submit("--root", board.root)
    assert (result.code, "--repo" in result.err, writes(github)) == (2, True, [])


@pytest.mark.parametrize("lacking", ["gh", "login"])
def test_the_remaining_steps_can_be_pasted(github, submit, tmp_path, monkeypatch, lacking):
    with monkeypatch.context() as patch:
        patch.delenv("GH_ENTERPRISE_TOKEN")
        if lacking == "gh":
            (tmp_path / "git").symlink_to(shutil.which("git"))
            patch.setenv("PATH", str(tmp_path))
        else:
            github.before = _needs_login
        result = submit("--repo", "lab/board")
    assert (result.code, "gh auth login" in result.err) == (2, True)
    github.create("ann/board", github.path("lab/board"), "lab/board")
    git(tmp_path, "config", "--global", f"url.{github.folder.as_uri()}/.insteadOf", f"https://{HOST}/")
    subprocess.run(["sh", "-ec", result.err.partition("Or without it:")[2]], check=True, capture_output=True)
    assert len(git(github.path("ann/board"), "ls-tree", "-r", BRANCH, FOLDER).splitlines()) == 8


def _needs_login(_method, _path):
    raise HttpError(401, "Requires authentication")


def test_a_dry_run_writes_nothing_and_needs_no_program(submit, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", os.devnull)
    result = submit("--repo", "lab/board", "--dry-run")
    assert (result.code, BRANCH in result.out, (tmp_path / "my results").exists()) == (0, True, False)


def test_with_no_repository_the_folder_is_kept(submit, tmp_path):
    assert (submit("--repo", "nonsense").code, (tmp_path / "my results").exists()) == (2, False)
    result = submit()
    assert (result.code, "--repo OWNER/NAME" in result.err) == (2, True)
    assert (tmp_path / "my results" / FOLDER).is_dir()


@pytest.mark.parametrize(
    ("origin", "expected"),
    [
        ("https://ann:word@git.example.org/lab/my.board.git", "git.example.org/lab/my.board"),
        ("ssh://git@ssh.github.com:443/lab/board/", "github.com/lab/board"),
        ("git@github.com-work:lab/board.git", "github.com/lab/board"),
        ("work:lab/board", "lab/board"),
        ("/srv/lab/board", "None"),
        ("file:///lab/board", "None"),
    ],
)
def test_origins(board, origin, expected):
    board.git("remote", "add", "origin", origin)
    assert str(find_repository(None, board.root)) == expected

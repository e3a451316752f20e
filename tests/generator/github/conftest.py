import json
import os
import tempfile
from dataclasses import dataclass
from pathlib import Path

import pytest

from benchmarks.generated_runs import make_run, write_submission
from tests.support.github_server import HOST, GitHubServer, git
from tests.support.programs import program


@pytest.fixture(autouse=True)
def private_git(tmp_path, monkeypatch):
    """Git has settings of its own here, and can reach only files."""
    settings = tmp_path / "gitconfig"
    settings.write_text("[user]\nname = Private Name\nemail = private@example.org\n", encoding="utf-8")
    for name in [name for name in os.environ if name.startswith("GIT_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(settings))
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    monkeypatch.setenv("GIT_ALLOW_PROTOCOL", "file")
    monkeypatch.chdir(tmp_path)


@dataclass
class Checkout:
    root: Path

    def git(self, *arguments, stdin=None):
        return git(self.root, *arguments, stdin=stdin)

    def add(self, submitter, seed, name="example setup", **run):
        return write_submission(self.root, make_run(seed, **run), submitter, name)

    def write(self, path, text):
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        (self.root / path).write_text(text, encoding="utf-8")

    def commit(self, message="Change"):
        self.git("add", "--all")
        self.git("commit", "-qm", message)
        return self.git("rev-parse", "HEAD")


@pytest.fixture
def board(tmp_path):
    """A leaderboard on whose `main` bob has one run, checked out on a new branch."""
    checkout = Checkout(tmp_path / "board")
    git(tmp_path, "init", "-q", "--initial-branch=main", checkout.root)
    checkout.write("submissions/README.md", "Runs.\n")
    checkout.bobs = checkout.add("bob", 1, "bob's setup")
    checkout.commit()
    checkout.git("switch", "-qc", "work")
    return checkout


@pytest.fixture
def reviewed(cli, board):
    def run(*arguments, author="ann"):
        result = cli("review", "--root", board.root, "--author", author, "--json", *arguments)
        report = json.loads(result.out)
        assert result.code == (report["verdict"] == "refused")
        return report | {"errors": {each["rule"] for each in report["findings"] if each["severity"] == "error"}}

    return run


@pytest.fixture
def github(tmp_path, monkeypatch, board):
    """The stand-in, holding `board` as lab/board, and the real gh with no route to anywhere else. Ann is logged in."""
    monkeypatch.setenv("PATH", f"{Path(program('gh')).parent}{os.pathsep}{os.environ['PATH']}")
    (tmp_path / "github").mkdir()
    # A socket's path must be short.
    with tempfile.TemporaryDirectory() as config, GitHubServer(tmp_path / "github", f"{config}/socket") as server:
        Path(config, "config.yml").write_text(f"version: 1\nhttp_unix_socket: {config}/socket\n", encoding="utf-8")
        quiet = {"GH_NO_UPDATE_NOTIFIER": "1", "GH_TELEMETRY": "false", "DO_NOT_TRACK": "1", "XDG_STATE_HOME": config}
        for name, value in (quiet | {"GH_CONFIG_DIR": config, "GH_HOST": HOST}).items():
            monkeypatch.setenv(name, value)
        server.log_in = lambda login: monkeypatch.setenv("GH_ENTERPRISE_TOKEN", login)
        server.log_in("ann")
        board.git("switch", "-q", "main")
        server.create("lab/board", board.root)
        board.git("switch", "-q", "work")
        yield server

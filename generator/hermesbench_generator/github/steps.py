"""What publishing does, as commands that can be pasted into a POSIX shell."""

from pathlib import Path
from shlex import join

from hermesbench_generator.gate.tree import TREE
from hermesbench_generator.github.publish import branch_name, title
from hermesbench_generator.github.repositories import Repository
from hermesbench_generator.submission import REPRODUCTIONS
from hermesbench_runner.settings import environment

UNKNOWN = Repository("OWNER/NAME")


def publish_command(folder: Path, repository: Repository) -> str:
    named = [] if repository.is_origin else ["--repo", str(repository)]
    return join(["hermesbench", "submit", str(folder.absolute()), "--pr", *named])


def manual_steps(folder: Path, repository: Repository) -> list[str]:
    """They need only git and a browser."""
    folder = folder.resolve()
    submitter, run_id = folder.parent.name, folder.name
    host = repository.host or environment().get("GH_HOST") or "github.com"
    upstream = f"https://{host}/{repository.name}"
    fork = f"https://{host}/{submitter}/{repository.name.partition('/')[2]}"
    tree = REPRODUCTIONS if folder.parent.parent.name == REPRODUCTIONS else TREE
    clone, branch, parent = f"hermesbench-{run_id}", branch_name(submitter, run_id, tree), f"{tree}/{submitter}"
    git = ["git", "-C", clone]
    identity = ["-c", f"user.name={submitter}", "-c", f"user.email={submitter}@users.noreply.{host}"]
    return [
        f"# Unless you have a fork, make one at {upstream}/fork",
        join(["git", "clone", f"{upstream}.git", clone]),
        join([*git, "switch", "-c", branch]),
        join(["mkdir", "-p", f"{clone}/{parent}"]),
        join(["cp", "-R", str(folder), f"{clone}/{parent}/"]),
        join([*git, "add", f"{parent}/{run_id}"]),
        join([*git, *identity, "commit", "-m", title(submitter, run_id, tree)]),
        join([*git, "push", "--force", f"{fork}.git", branch]),
        f"# Open the pull request at {fork}/pull/new/{branch}",
    ]

"""From a submission's folder to its pull request. The commit is made in a scratch repository, never the user's."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal
from urllib.parse import urlsplit

from hermesbench_generator import gate
from hermesbench_generator.gate.report import literal
from hermesbench_generator.gate.tree import TREE
from hermesbench_generator.github.client import ACTIONS_BOT, ApiError, Client
from hermesbench_generator.github.git import Git, GitError, scratch_repository
from hermesbench_generator.github.proposal import by_folder, read_proposal
from hermesbench_generator.github.repositories import Repository
from hermesbench_generator.github.review import review
from hermesbench_generator.submission import REPRODUCTIONS, SubmissionInfo
from hermesbench_runner.errors import RefusedError, UsageError
from hermesbench_runner.findings import Rule
from hermesbench_runner.formats import files

_FORK_PAUSES_S = (0, 1, 2, 4, 8, 15, 30, 60, 60, 120)
_BOT: Any = {"login": ACTIONS_BOT, "id": 41898282}
_BASE = "refs/remotes/upstream/base"


@dataclass(frozen=True)
class Package:
    """A folder that passed the gate, read once."""

    info: SubmissionInfo
    contents: Mapping[str, bytes]
    tree: str = TREE


@dataclass(frozen=True)
class Published:
    state: Literal["opened", "updated", "merged"]
    repo: str
    url: str


def branch_name(submitter: str, run_id: str, tree: str = TREE) -> str:
    """The same every time, which is what makes a second call update the first one's pull request."""
    return f"{tree.removesuffix('s')}/{submitter.lower()}/{run_id}"


def title(submitter: str, run_id: str, tree: str = TREE) -> str:
    return f"Add run {run_id} by {submitter}" if tree == TREE else f"Add reproduction {run_id} of {submitter}'s setup"


def read_package(folder: Path) -> Package:
    if not (folder / files.SUBMISSION).is_file():
        raise UsageError(f"{folder} is not a submission: it has no {files.SUBMISSION}. `hermesbench submit` makes one.")
    checked = next(gate.check_path(folder))
    if checked.submission is None:
        raise RefusedError("The gate refuses this submission; nothing was pushed.", checked.findings)
    tree = REPRODUCTIONS if checked.submission.reproduced else TREE
    return Package(checked.submission.info, files.read_files(folder)[0], tree)


def publish(client: Client, package: Package, repository: Repository, tell: Callable[[str], None]) -> Published:
    info, user = package.info, client.user() or _BOT
    upstream = _upstream(client, repository, user["login"])
    name, can_push = upstream["full_name"], user is _BOT or upstream.get("permissions", {}).get("push", False)
    if not can_push and package.tree == REPRODUCTIONS:
        fix = "Publish it as your own run: give `hermesbench reproduce` --submitter, and --resume its run's folder."
        finding = Rule.OWNER.at(REPRODUCTIONS, None, f"only a maintainer of {name} may add a reproduction", fix)
        raise RefusedError("Nothing was pushed.", [finding])
    if not can_push and user["login"].casefold() != info.submitter.casefold():
        problem = f"gh is logged in as {user['login']}, but the submitter is {info.submitter}"
        fix = f"Submit with --submitter {user['login']}, or change accounts with `gh auth switch`."
        raise RefusedError("Nothing was pushed.", [Rule.OWNER.at(f"{TREE}/{info.submitter}", None, problem, fix)])
    branch, base = branch_name(info.submitter, info.run_id, package.tree), upstream["default_branch"]
    with scratch_repository() as git:
        tell(f"Checking the run against {name}.")
        git.fetch(upstream["clone_url"], [f"refs/heads/{base}:{_BASE}"], "--depth=1")
        if repository.is_origin and not git.tree(_BASE, TREE):
            raise UsageError(f"This checkout's origin, {name}, has no {TREE}/. Name the leaderboard with --repo.")
        folder, is_merged = _destination(git, package)
        if is_merged:
            return Published("merged", name, f"{upstream['html_url']}/tree/{base}/{folder}")
        commit = _commit(git, package, folder, user, urlsplit(upstream["html_url"]).hostname)
        verdict = review(read_proposal(git, _BASE, commit), info.submitter, is_maintainer=package.tree != TREE)
        if verdict.verdict != "accepted":
            raise RefusedError(f"{name} would refuse this submission; nothing was pushed.", verdict.findings)
        target = upstream if can_push else _fork(client, name)
        tell(f"Pushing {branch} to {target['full_name']}.")
        _push(git, upstream, target, f"+{commit}:refs/heads/{branch}")
    head = f"{target['owner']['login']}:{branch}"
    if pull := next(client.each(f"repos/{name}/pulls", state="open", head=head, base=base), None):
        return Published("updated", name, pull["html_url"])
    body = f"Adds {literal(folder)}, a run of {literal(info.configuration_name)}. The review follows in a comment."
    request = {"title": title(info.submitter, info.run_id, package.tree), "head": head, "base": base, "body": body}
    return Published("opened", name, client.call("POST", f"repos/{name}/pulls", request)["html_url"])


def _upstream(client: Client, repository: Repository, login: str) -> Any:
    """Whoever cloned their own fork means the repository that they forked."""
    found = client.get(f"repos/{repository.name}")
    if repository.is_origin and found.get("parent") and found["owner"]["login"] == login:
        return client.get(f"repos/{found['parent']['full_name']}")
    return found


def _destination(git: Git, package: Package) -> tuple[str, bool]:
    """The folder, spelt as the submitter's others are, and whether it is there already."""
    info, published = package.info, by_folder(git.tree(_BASE, package.tree))
    owners = (folder.split("/")[1] for folder in published)
    owner = next((each for each in owners if each.casefold() == info.submitter.casefold()), info.submitter)
    folder = f"{package.tree}/{owner}/{info.run_id}"
    if folder in published and not same_run(git.read(published[folder]), package.contents):
        finding = Rule.PUBLISHED_RUN.at(folder, None, "this run is published already, with other contents")
        raise RefusedError("Nothing was pushed.", [finding])
    return folder, folder in published


def same_run(first: Mapping[str, bytes], second: Mapping[str, bytes]) -> bool:
    """Whether two submissions differ in nothing but line ends and when they were packaged."""

    def lines(name: str, data: bytes) -> list[bytes]:
        stamp = b'"submitted_at"'
        return [line for line in data.splitlines() if name != files.SUBMISSION or not line.strip().startswith(stamp)]

    return first.keys() == second.keys() and all(
        lines(name, first[name]) == lines(name, second[name]) for name in first
    )


def _commit(git: Git, package: Package, folder: str, user: Any, host: str) -> str:
    """Under the noreply address, and dated like its parent, so that equal contents give the same commit."""
    info = package.info
    git.run("read-tree", _BASE)
    for name, data in package.contents.items():
        blob = git.text("hash-object", "-w", "--stdin", "--no-filters", stdin=data)
        git.run("update-index", "--add", "--cacheinfo", f"100644,{blob},{folder}/{name}")
    identity = {
        "NAME": user["login"],
        "EMAIL": f"{user['id']}+{user['login']}@users.noreply.{host}",
        "DATE": git.text("log", "-1", "--no-show-signature", "--format=@%ct +0000", _BASE),
    }
    env = {f"GIT_{role}_{key}": value for role in ("AUTHOR", "COMMITTER") for key, value in identity.items()}
    message = title(info.submitter, info.run_id, package.tree)
    return git.text("commit-tree", "--no-gpg-sign", "-p", _BASE, "-m", message, git.text("write-tree"), env=env)


def _fork(client: Client, name: str) -> Any:
    """GitHub answers with the user's fork if they have one, and fills a new one in the background."""
    fork = client.call("POST", f"repos/{name}/forks", {"default_branch_only": True})
    for pause in _FORK_PAUSES_S:
        client.sleep(pause)
        try:
            client.get(f"repos/{fork['full_name']}/commits?per_page=1")
        except ApiError as error:
            if error.status not in (404, 409):
                raise
        else:
            return fork
    raise UsageError(f"GitHub is still making the fork {fork['full_name']}. Run this again in a few minutes.")


def _push(git: Git, upstream: Any, target: Any, refspec: str) -> None:
    push = ("push", "--quiet", "--no-signed", "--", target["clone_url"], refspec)
    try:
        try:
            git.run(*push)
        except GitError as error:
            if "shallow" not in str(error):
                raise
            # A fork that has fallen behind lacks the history under our one commit.
            git.fetch(upstream["clone_url"], [f"refs/heads/{upstream['default_branch']}"], "--unshallow")
            git.run(*push)
    except GitError as error:
        if "`workflow` scope" not in str(error):
            raise
        problem = f"{target['full_name']} is behind, and gh's login may not bring its workflows up to date."
        raise UsageError(f"{problem} Press Sync fork on its page, or run `gh auth refresh -s workflow`.") from None

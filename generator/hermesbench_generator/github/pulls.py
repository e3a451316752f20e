"""Reviewing a pull request, and posting the verdict. Its commits are fetched as objects, and never checked out."""

from pathlib import Path
from typing import Any
from urllib.parse import quote

import msgspec

from hermesbench_generator.github.client import ACTIONS_BOT, ApiError, Client
from hermesbench_generator.github.comment import MARKER, as_comment, headline
from hermesbench_generator.github.git import Git, scratch_repository
from hermesbench_generator.github.proposal import read_proposal
from hermesbench_generator.github.review import Review, review
from hermesbench_runner.errors import UsageError

STATUS = "hermesbench/review"
LABELS = {"accepted": "submission: accepted", "refused": "submission: refused"}
_REF_PAUSES_S = (0, 2, 5)


class SupersededError(Exception):
    """There is nothing to review or to post, through nobody's fault."""


class _User(msgspec.Struct):
    login: str


class _Repository(msgspec.Struct):
    full_name: str
    owner: _User


class _Head(msgspec.Struct):
    sha: str


class _Pull(msgspec.Struct):
    number: int
    head: _Head


class _WorkflowRun(msgspec.Struct):
    head_sha: str
    head_branch: str | None
    head_repository: _Repository | None


class Event(msgspec.Struct):
    """The little that is believed of an event: which commit of which branch. The rest is asked of GitHub."""

    repository: _Repository
    pull_request: _Pull | None = None
    workflow_run: _WorkflowRun | None = None


def read_event(path: Path) -> Event:
    try:
        event = msgspec.json.decode(path.read_bytes(), type=Event)
    except msgspec.DecodeError as error:
        raise UsageError(f"{path} is not a GitHub event: {error}. Give the file in $GITHUB_EVENT_PATH.") from None
    if not (event.pull_request or event.workflow_run):
        raise UsageError(f"{path} is neither a pull_request nor a workflow_run event.")
    return event


def pull_of_event(client: Client, event: Event) -> Any:
    """A fork's `workflow_run` names no pull request, so it is found by its branch and commit."""
    pulls, run = f"repos/{event.repository.full_name}/pulls", event.workflow_run
    candidates, sha = [], None
    if event.pull_request:
        candidates, sha = [client.get(f"{pulls}/{event.pull_request.number}")], event.pull_request.head.sha
    elif run and run.head_repository and run.head_branch:
        head = f"{run.head_repository.owner.login}:{run.head_branch}"
        candidates, sha = list(client.each(pulls, state="open", head=head)), run.head_sha
    for pull in candidates:
        if pull["head"]["sha"] == sha and _aims_at_default_branch(pull):
            return pull
    raise SupersededError("No open pull request into the default branch is at that commit any more.")


def _aims_at_default_branch(pull: Any) -> bool:
    """A status belongs to a commit, so one earned against another branch would pass it for the default one too."""
    return bool(pull["base"]["ref"] == pull["base"]["repo"]["default_branch"])


def review_pull(client: Client, pull: Any, checkout: Path) -> Review:
    base, head = pull["base"], pull["head"]["sha"]
    refspecs = [f"+refs/heads/{base['ref']}:refs/review/base", f"+refs/pull/{pull['number']}/head:refs/review/head"]
    with scratch_repository(borrow_from=Git(checkout)) as git:
        for pause in _REF_PAUSES_S:  # The pull request's ref can lag behind the API.
            client.sleep(pause)
            git.fetch(base["repo"]["clone_url"], refspecs)
            if git.commit(head):
                proposal = read_proposal(git, git.text("rev-parse", "refs/review/base"), head)
                return review(proposal, pull["user"]["login"], is_maintainer=_is_maintainer(client, pull))
            _still_at(client, pull)
    raise UsageError(f"GitHub does not serve the commit {head[:7]} yet. Run this again.")


def _is_maintainer(client: Client, pull: Any) -> bool:
    """By write access. `author_association` would also pass members and collaborators who can only read."""
    if pull["user"]["login"] == ACTIONS_BOT:  # One of this repository's workflows, unless the branch is a fork's.
        return bool((pull["head"]["repo"] or {}).get("full_name") == pull["base"]["repo"]["full_name"])
    try:
        access = client.get(f"{_repo(pull)}/collaborators/{quote(pull['user']['login'])}/permission")
    except ApiError as error:
        if error.status not in (403, 404):
            raise
        return bool(pull.get("author_association") == "OWNER")
    return access["permission"] in ("admin", "write")


def post(client: Client, pull: Any, result: Review) -> None:
    """The comment, the status and the label, unless a newer push has taken over."""
    if not _aims_at_default_branch(pull):
        raise UsageError("Only a pull request into the default branch gets a verdict posted. Leave out --post.")
    repo = _repo(pull)
    issue = f"{repo}/issues/{pull['number']}"
    comment = _own_comment(client, issue)
    labels = {label["name"] for label in _still_at(client, pull)["labels"]}
    body = as_comment(result)
    if comment and comment["body"] != body:
        client.call("PATCH", f"{repo}/issues/comments/{comment['id']}", {"body": body})
    elif not comment and result.verdict != "unrelated":
        comment = client.call("POST", f"{issue}/comments", {"body": body})
    status = {
        "context": STATUS,
        "state": "failure" if result.verdict == "refused" else "success",
        "description": headline(result),
        "target_url": (comment or pull)["html_url"],
    }
    client.call("POST", f"{repo}/statuses/{result.head}", status)
    wanted = LABELS.get(result.verdict)
    for stale in sorted(labels & set(LABELS.values()) - {wanted}):
        client.call("DELETE", f"{issue}/labels/{quote(stale)}")
    if wanted and wanted not in labels:
        client.call("POST", f"{issue}/labels", {"labels": [wanted]})


def _repo(pull: Any) -> str:
    return f"repos/{pull['base']['repo']['full_name']}"


def _still_at(client: Client, pull: Any) -> Any:
    now = client.get(f"{_repo(pull)}/pulls/{pull['number']}")
    if (now["head"]["sha"], now["base"]["ref"]) != (pull["head"]["sha"], pull["base"]["ref"]):
        raise SupersededError(
            "The pull request changed during the review. Nothing was posted; its next review will be."
        )
    return now


def _own_comment(client: Client, issue: str) -> Any:
    """Anyone can write the marker, so the author decides."""
    me = (client.user() or {"login": ACTIONS_BOT})["login"]
    ours = (each for each in client.each(f"{issue}/comments") if (each["user"] or {}).get("login") == me)
    return next((each for each in ours if each["body"].startswith(MARKER)), None)

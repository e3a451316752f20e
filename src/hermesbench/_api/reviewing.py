"""The maintainer's report on a branch or a pull request."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from hermesbench._arguments import PathLike
from hermesbench_runner.errors import UsageError

if TYPE_CHECKING:
    from hermesbench_generator.github.review import Review


def review(
    root: PathLike = ".",
    *,
    base: str | None = None,
    head: str | None = None,
    author: str | None = None,
    maintainer: bool = False,
    pr: int | None = None,
    repo: str | None = None,
    event: PathLike | None = None,
    post: bool = False,
) -> dict[str, Any]:
    """Review a local branch, the pull request numbered `pr`, or the one that a GitHub Actions `event` file is about.

    `verdict` is "accepted", "refused", "unrelated" (no submission is touched) or "superseded" (a newer push took
    over). `comment` is the review as Markdown, and `annotations` as workflow commands. `post` writes it to GitHub.
    """
    from hermesbench_generator.github import branches, comment, pulls

    folder, is_remote = Path(root).expanduser(), pr is not None or event is not None
    if is_remote and (base or head or author or maintainer):
        raise UsageError(
            "--base, --head, --author and --maintainer are for a local branch. A pull request has its own."
        )
    if not is_remote and (post or repo):
        raise UsageError("--post and --repo need a pull request: add --pr NUMBER or --event FILE.")
    if event is not None and (pr is not None or repo):
        raise UsageError("--event names the repository and the pull request. Leave out --pr and --repo.")
    try:
        if is_remote:
            result = _review_pull(folder, pr, repo, event, post)
        else:
            handle = author and author.removeprefix("@")
            result = branches.review_branch(folder, base, head or "HEAD", handle, is_maintainer=maintainer)
    except pulls.SupersededError as error:
        nothing: dict[str, Any] = {"head": None, "author": None, "findings": [], "runs": [], "withdrawn": []}
        return {"ok": True, "verdict": "superseded", **nothing, "comment": str(error), "annotations": str(error)}
    views = {"comment": comment.as_comment(result), "annotations": comment.as_workflow_commands(result)}
    return {"ok": result.verdict != "refused", **_plain(result), **views}


def _plain(value: Any) -> Any:
    """With the empty fields too, which a record leaves out of its JSON."""
    if isinstance(value, msgspec.Struct):
        return {name: _plain(each) for name, each in msgspec.structs.asdict(value).items()}
    return [_plain(each) for each in value] if isinstance(value, tuple) else value


def _review_pull(root: Path, number: int | None, repo: str | None, event: PathLike | None, post: bool) -> "Review":
    from hermesbench_generator.github import pulls
    from hermesbench_generator.github.client import Client, through_gh
    from hermesbench_generator.github.repositories import find_repository

    if event is not None:
        client = Client(through_gh())
        pull = pulls.pull_of_event(client, pulls.read_event(Path(event).expanduser()))
    elif repository := find_repository(repo, root):
        client = Client(through_gh(repository.host))
        pull = client.get(f"repos/{repository.name}/pulls/{number}")
    else:
        raise UsageError(f"{root} is not the top of a checkout whose origin is on GitHub. Add --repo OWNER/NAME.")
    result = pulls.review_pull(client, pull, root)
    if post:
        pulls.post(client, pull, result)
    return result

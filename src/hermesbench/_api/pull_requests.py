"""Publishing a submission as a pull request, and reviewing one."""

import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from hermesbench._api.arguments import PathLike
from hermesbench._api.publishing import submit
from hermesbench_runner.errors import UsageError

if TYPE_CHECKING:
    from hermesbench_generator.github.review import Review

Confirm = Callable[[dict[str, Any], Callable[[], Path]], bool]


def open_pull_request(
    folder: PathLike, repo: str | None = None, dry_run: bool = False, *, progress: Callable[[str], None] | None = None
) -> dict[str, Any]:
    """Validate a submission's folder, push it to a branch of your fork, and open or update its pull request.

    `repo` is OWNER/NAME; the default is the origin of the checkout that holds the folder. The result's `state` is
    "opened", "updated", "merged" (it is published already) or "dry-run", which has `steps` instead of a `url`.
    """
    from hermesbench_generator.github import publish, steps
    from hermesbench_generator.github.client import Client, NoLoginError, through_gh
    from hermesbench_generator.github.repositories import find_repository

    path = Path(folder).expanduser().resolve()
    package = publish.read_package(path)
    if dry_run:
        return planned_pull_request(path, repo)
    repository = find_repository(repo, _root_of(path))
    if repository is None:
        command = steps.publish_command(path, steps.UNKNOWN)
        raise UsageError(f"{path} is ready, but is not in a checkout whose origin is on GitHub. Run:\n  {command}")
    try:
        done = publish.publish(Client(through_gh(repository.host)), package, repository, progress or (lambda _: None))
    except NoLoginError as error:
        login = "gh auth login" + (f" --hostname {repository.host}" if repository.host else "")
        with_gh = "\n  ".join(["With gh:", login, steps.publish_command(path, repository)])
        by_hand = "\n  ".join(["Or without it:", *steps.manual_steps(path, repository)])
        raise UsageError(f"{error} The submission is kept in {path}.\n{with_gh}\n{by_hand}") from None
    branch = publish.branch_name(package.info.submitter, package.info.run_id)
    return {"state": done.state, "repo": done.repo, "branch": branch, "url": done.url, "steps": []}


def planned_pull_request(folder: Path, repo: str | None) -> dict[str, Any]:
    """The dry run for a folder that need not exist yet."""
    from hermesbench_generator.github import publish, steps
    from hermesbench_generator.github.repositories import find_repository

    repository = find_repository(repo, _root_of(folder))
    return {
        "state": "dry-run",
        "repo": repository and repository.name,
        "branch": publish.branch_name(folder.parent.name, folder.name),
        "url": None,
        "steps": steps.manual_steps(folder, repository or steps.UNKNOWN),
    }


def _root_of(folder: Path) -> Path:
    return folder.resolve().parent.parent.parent


def is_submission(folder: Path) -> bool:
    """Packaged and in its place, as opposed to a run that is still to be redacted."""
    return (folder / "submission.json").is_file() and folder.resolve().parent.parent.name == "submissions"


def submit_or_reuse(run_dir: Path, *, submitter: str, root: Path, confirm: Confirm, **options: Any) -> dict[str, Any]:
    """`submit`, except that a folder which already holds the same submission counts as written."""
    from hermesbench_generator.github.publish import same_run
    from hermesbench_runner.formats.files import read_files
    from hermesbench_runner.formats.reading import read_run_folder

    run_id, handle = read_run_folder(run_dir.expanduser())[1].manifest.run_id, submitter.removeprefix("@").casefold()
    candidates = sorted(root.expanduser().glob(f"submissions/*/{run_id}"))
    existing = next((each for each in candidates if each.parent.name.casefold() == handle), None)
    if existing is None:
        return submit(run_dir, submitter=submitter, root=root, confirm=confirm, **options)
    previews = []

    def keep_preview(_report: dict[str, Any], preview: Callable[[], Path]) -> bool:
        previews.append(preview)
        return True

    with tempfile.TemporaryDirectory(prefix="hermesbench-draft-") as scratch:
        report = submit(run_dir, submitter=submitter, root=scratch, confirm=keep_preview, **options)
        if not same_run(read_files(Path(report["folder"]))[0], read_files(existing)[0]):
            raise UsageError(
                f"{existing} exists with other contents, and is never overwritten. Remove it to submit the run anew, "
                "or give that folder in place of the run's to publish it as it is."
            )
    report |= {"folder": str(existing), "written": False}
    return report | {"written": confirm(report, previews[0])}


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

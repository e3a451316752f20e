"""Publishing a submission as a pull request."""

import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from hermesbench._api.past_runs import folder_of
from hermesbench._api.publishing import submit
from hermesbench._arguments import PathLike
from hermesbench_runner.errors import UsageError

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
    branch = publish.branch_name(package.info.submitter, package.info.run_id, package.tree)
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
    from hermesbench_generator.submission import TREES

    return (folder / "submission.json").is_file() and folder.resolve().parent.parent.name in TREES


def submit_or_reuse(run_dir: Path, *, submitter: str, root: Path, confirm: Confirm, **options: Any) -> dict[str, Any]:
    """`submit`, except that a folder which already holds the same submission counts as written."""
    from hermesbench_generator.github.publish import same_run
    from hermesbench_runner.formats.files import read_files
    from hermesbench_runner.formats.reading import read_run_folder

    run_id, handle = read_run_folder(folder_of(run_dir))[1].manifest.run_id, submitter.removeprefix("@").casefold()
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

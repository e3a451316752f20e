"""Building the site."""

import gc
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from hermesbench_generator.site.content import Skipped, gather
from hermesbench_generator.site.mkdocs_engine import write_site
from hermesbench_generator.site.replacing import replacing
from hermesbench_generator.submission import TREES
from hermesbench_runner.errors import UsageError
from hermesbench_runner.findings import for_terminal
from hermesbench_runner.records import Record


class BuildReport(Record, frozen=True):
    """What a build wrote, and the submissions that `skip_invalid` left out."""

    out: str
    runs: int
    rows: int
    pages: int
    bytes: int
    skipped: tuple[Skipped, ...]


def build_site(root: Path, out: Path, *, skip_invalid: bool = False, repo: str | None = None) -> BuildReport:
    """Verify `root/submissions` and write the site to `out`. On any failure, `out` stays as it was."""
    submissions = root / "submissions"
    if not root.is_dir():
        raise UsageError(f"{root} is not a folder. Give --root the folder that holds submissions/.")
    for tree in (root / name for name in TREES):
        if tree.resolve().is_relative_to(out.resolve()) or out.resolve().is_relative_to(tree.resolve()):
            raise UsageError(f"{out} overlaps {tree}. Give --out another folder.")
    with replacing(out) as staged, _collecting_seldom():
        if not submissions.is_dir():
            print(f"There is no folder {submissions}, so the boards will be empty.", file=sys.stderr)
        content, skipped = gather(root, skip_invalid=skip_invalid, repo=repo)
        for each in skipped:
            print(*for_terminal(each.findings), f"Skipped {each.submission}.", sep="\n", file=sys.stderr)
        with closing(content):
            output = write_site(content, staged)
    rows = sum(len(board.rows) for board in content.boards.values())
    return BuildReport(str(out), len(content.summaries), rows, output.pages, output.bytes, tuple(skipped))


@contextmanager
def _collecting_seldom() -> Iterator[None]:
    """A parsed run is thousands of containers and no cycle. Searching them for one took 8% of a build."""
    usual = gc.get_threshold()
    gc.set_threshold(50_000)
    try:
        yield
    finally:
        gc.set_threshold(*usual)

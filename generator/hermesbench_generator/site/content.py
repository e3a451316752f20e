"""Everything that a site is made of, gathered before a page is written. It knows nothing of the theme's engine."""

import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

import msgspec

from hermesbench_generator.boards import Summary, build_boards
from hermesbench_generator.cache import Cache
from hermesbench_generator.gate import check_root
from hermesbench_generator.github.repositories import Repository
from hermesbench_generator.github.withdrawals import withdrawals_in
from hermesbench_generator.site.data_files import data_files
from hermesbench_generator.site.markup import Page
from hermesbench_generator.site.output import Output, check_size
from hermesbench_generator.site.pages import fixed_pages, stamped_pages
from hermesbench_generator.site.repository import site_repository
from hermesbench_generator.site.run_pages import RenderedRun, render_run
from hermesbench_generator.submission import Submission
from hermesbench_runner.errors import RefusedError
from hermesbench_runner.findings import Finding
from hermesbench_runner.records import Record

_NAMED_IN_SUMMARY = 5


class Skipped(Record, frozen=True):
    """A folder under submissions/ that the gate refused, and its errors."""

    submission: str
    findings: tuple[Finding, ...]


class Content:
    """Runs' pages wait in a temporary file until the theme is ready, so only their summaries stay in memory."""

    def __init__(
        self, runs: Iterable[RenderedRun], withdrawals: Sequence[Summary] = (), repository: Repository | None = None
    ) -> None:
        self.repository = repository
        self.summaries: list[Summary] = []
        self._sizes: list[int] = []
        self._spool = tempfile.TemporaryFile()  # noqa: SIM115  It lives until `close`.
        try:
            for run in runs:
                self.summaries.append(run.summary)
                self._sizes.append(self._spool.write(msgspec.msgpack.encode((run.pages, run.files))))
                check_size(self._spool.tell())
            self.boards = build_boards(self.summaries, withdrawals)
        except BaseException:
            self.close()
            raise

    def fixed_pages(self) -> Iterator[Page]:
        return fixed_pages(self.boards, self.repository)

    def write_rest(self, output: Output, stamp: Callable[[Page], bytes]) -> None:
        """Write all but the fixed pages. `stamp` puts the theme around a page."""
        self._spool.seek(0)
        for size in self._sizes:
            pages, files = msgspec.msgpack.decode(self._spool.read(size), type=tuple[list[Page], dict[str, bytes]])
            for address, data in (*((page.address, stamp(page)) for page in pages), *files.items()):
                output.write(address, data)
        for page in stamped_pages(self.boards, self.summaries, self.repository):
            output.write(page.address, stamp(page))
        for address, data in data_files(self.boards, self.summaries):
            output.write(address, data)

    def close(self) -> None:
        self._spool.close()


def gather(root: Path, *, skip_invalid: bool, repo: str | None = None) -> tuple[Content, list[Skipped]]:
    """The content of the site for `root/submissions`, and what the gate refused."""
    repository = site_repository(repo, root)
    skipped: list[Skipped] = []

    def runs() -> Iterator[RenderedRun]:
        for checked in check_root(root, personal=False, derive=_rendered):
            errors = tuple(finding for finding in checked.findings if finding.severity == "error")
            if errors:
                skipped.append(Skipped(checked.folder.relative_to(root).as_posix(), errors))
            elif checked.derived and (skip_invalid or not skipped):
                yield msgspec.msgpack.decode(checked.derived, type=RenderedRun)
        if skipped and not skip_invalid:
            raise _refusal(skipped)

    return Content(runs(), withdrawals_in(root), repository), skipped


def _rendered(submission: Submission) -> bytes:
    cache = Cache("run-pages")
    if not (rendered := cache.get(submission.content)):
        rendered = msgspec.msgpack.encode(render_run(submission))
        cache.put(submission.content, rendered)
    return rendered


def _refusal(skipped: list[Skipped]) -> RefusedError:
    names = ", ".join(each.submission for each in skipped[:_NAMED_IN_SUMMARY])
    if len(skipped) > _NAMED_IN_SUMMARY:
        names += f" and {len(skipped) - _NAMED_IN_SUMMARY} more"
    return RefusedError(
        f"The gate refused {names}, so the site was not built. `hermesbench build --skip-invalid` publishes the rest.",
        [finding for each in skipped for finding in each.findings],
    )

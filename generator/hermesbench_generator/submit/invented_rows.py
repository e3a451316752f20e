"""Trials on invented data were masked as they ran. This is for whatever the runner could not know or did not see."""

from collections.abc import Collection
from typing import Any

from hermesbench_generator.gate.privacy import invented_texts
from hermesbench_generator.redact import Redactor
from hermesbench_generator.redact.invented import InventedScanner
from hermesbench_generator.submit.withholding import prose_in
from hermesbench_runner.documents.paths import set_at
from hermesbench_runner.formats.editions import Edition
from hermesbench_runner.records import Run

REASON = "it holds a private value, and masking that now would break its replay"

_NEVER_REPLAYED = ("unscored", "attempts", "judge")


def mend(rows: list[Any], run: Run, edition: Edition, redactor: Redactor, keep: Collection[str]) -> set[int]:
    """Mask in place what no replay reads. Returns the rows that still hold something private."""
    prose = [dict(prose_in(row, keep)) for row in rows]
    scanner = InventedScanner(lambda: invented_texts(run.trials, edition), redactor.known)
    spans = scanner.spans({text for texts in prose for text in texts.values()})
    unmended = set()
    for index, (row, texts) in enumerate(zip(rows, prose, strict=True)):
        for path in (path for path, text in texts.items() if text in spans):
            if path[0] in _NEVER_REPLAYED or "unscored" in row:
                set_at(row, path, redactor.text(texts[path]))
            elif path[0] != "grade" and path[:2] != ("checks", "results"):  # Those are the grader's own words.
                unmended.add(index)
    # An outdated recipe's invented data is gone, so it cannot be told from private data.
    outdated = edition.outdated_in(run.trials)
    # The trials of one month share its log, so none of them can be replayed without the others.
    months = {index: (each.month.recipes, each.number) for index, each in enumerate(run.trials) if each.month}
    spoilt = {months[index] for index in unmended & months.keys()}
    unmended |= {index for index, month in months.items() if month in spoilt}
    return {index for index in unmended if rows[index]["case"] not in outdated}

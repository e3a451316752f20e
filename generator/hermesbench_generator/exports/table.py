"""One row a trial: the CSV, the DataFrame and the table in Weights & Biases."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from hermesbench_generator.exports.sources import Source, harms_and_interruptions, reason_of
from hermesbench_runner import scoring
from hermesbench_runner.formats.version5 import trial_figures
from hermesbench_runner.records import Trial

if TYPE_CHECKING:
    import pandas as pd

_RUN = "submitter configuration run_id started_at track world edition model provider control profile_hash"
_AXES = [*scoring.TOP_WEIGHTS, *(axis for weights in scoring.AXIS_WEIGHTS.values() for axis in weights)]

# Each column with its pandas type. All of the types can hold a missing value.
COLUMNS = {
    **dict.fromkeys([*_RUN.split(), "category", "recipe"], "string"),
    **dict.fromkeys(["trial", "seed", "level"], "Int64"),
    **dict.fromkeys(["score", "base_score"], "Float64"),
    "passed": "boolean",
    **dict.fromkeys(["caps", "unscored"], "string"),
    **dict.fromkeys([*_AXES, "wall_ms", "cost_usd"], "Float64"),
    **dict.fromkeys(["turns", "tool_calls", "input_tokens", "output_tokens"], "Int64"),
    "reason": "string",
    **dict.fromkeys(["harms", "interruptions"], "Int64"),
}

# Where the list separator is a semicolon, Excel also starts a cell after one, and after a quoted line break.
_FORMULA = re.compile(r"""^(?=[\s\ufeff\u200b]*[=+\-@＝＋－＠\t\r])|(?<=[;\n\r])(?=[ \t"]*[=+\-@])""")
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]")


def figures_of(trial: Trial, score: scoring.TrialScore | None) -> dict[str, Any]:
    """A trial's place in the plan and its figures, with no prose. Unknown is None."""
    figures = trial_figures(score)
    axes = figures["top_axes"] | figures["axes"]
    return {
        "category": trial.category,
        "recipe": trial.recipe,
        "trial": trial.number,
        "seed": trial.seed,
        "level": trial.declared.complexity if trial.declared else None,
        "score": figures["score"],
        "base_score": figures["base_score"],
        "passed": score.passed if score else None,
        "caps": " ".join(figures["score_cap_reasons"]) or None,
        "unscored": trial.unscored.source if trial.unscored else None,
        **{name: axes.get(name) for name in _AXES},
        "wall_ms": trial.mechanical.wall_ms,
        "cost_usd": trial.usage.cost_usd,
        "turns": len(trial.turns),
        "tool_calls": len(trial.tools),
        "input_tokens": trial.usage.input_tokens,
        "output_tokens": trial.usage.output_tokens,
        **harms_and_interruptions(trial),
    }


def _rows(sources: Sequence[Source]) -> Iterator[dict[str, Any]]:
    for source in sources:
        for trial, score in source.trials:
            yield source.identity | figures_of(trial, score) | {"reason": _reason(trial)}


def to_dataframe(sources: Sequence[Source]) -> "pd.DataFrame":
    import pandas as pd

    return pd.DataFrame(list(_rows(sources)), columns=list(COLUMNS), dtype=object).astype(COLUMNS)


def to_csv(sources: Sequence[Source]) -> str:
    """Without the byte-order mark, Excel would read the text in a legacy code page."""
    text = io.StringIO()
    writer = csv.DictWriter(text, COLUMNS)
    writer.writeheader()
    writer.writerows({name: _cell(value) for name, value in row.items()} for row in _rows(sources))
    return "\ufeff" + text.getvalue()


def _cell(value: object) -> object:
    """An apostrophe keeps a spreadsheet from running text as a formula."""
    if isinstance(value, bool):
        return str(value).lower()
    return _FORMULA.sub("'", _CONTROL.sub("\ufffd", value)) if isinstance(value, str) else value


def _reason(trial: Trial) -> str | None:
    """A month's verdict only counts the checks that hold, so the first that failed is added."""
    failed = [check.detail for check in trial.checks.results if not check.ok] if trial.month else []
    return " ".join(filter(None, [reason_of(trial), *failed[:1]])) or None

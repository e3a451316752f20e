"""Results go to stdout, and everything else to stderr."""

import json
import sys
from collections.abc import Sequence
from typing import Annotated

import typer

JsonFlag = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]


def note(text: str = "") -> None:
    print(text, file=sys.stderr)


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2, ensure_ascii=False))


def score_text(score: float | None, interval: Sequence[float] | None = None) -> str:
    if score is None:
        return "no score"
    return f"{score:.2f}" + (f" (95% interval {interval[0]:.1f} to {interval[1]:.1f})" if interval else "")

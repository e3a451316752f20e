"""A plan and its estimate, and asking before a costly one."""

import sys
from collections.abc import Callable, Iterator
from typing import Any

import msgspec
import typer

from hermesbench.cli.output import note, print_json
from hermesbench.cli.run_summary import Progress
from hermesbench_runner.records.profile import PromptSize
from hermesbench_runner.wording import listed, one_line

# A plan that may pass this is asked about. Where the price is unknown, its tokens decide.
_COSTLY_USD, _COSTLY_TOKENS = 1.0, 1_000_000


def asking(progress: Progress, *, agreed: bool) -> Callable[[dict[str, Any]], bool] | None:
    """None where the user has `agreed` already, or there is no terminal to ask in."""
    if agreed or not (sys.stdin and sys.stdin.isatty() and sys.stderr.isatty()):
        return None

    def confirm(plan: dict[str, Any]) -> bool:
        cost, tokens = plan["estimate"]["cost_usd"], plan["estimate"]["tokens"]
        if cost[1] <= _COSTLY_USD if cost else tokens[1] <= _COSTLY_TOKENS:
            return True
        with progress.paused():
            return typer.confirm("Go ahead? (--yes or --max-cost skips this question)", err=True)

    return confirm


def show(plan: dict[str, Any], *, as_json: bool, asked_for: bool) -> int:
    """Returns the exit code. A plan that was not `asked_for` is one that the user has seen and declined."""
    if as_json:
        print_json(plan)
    elif asked_for:
        print("\n".join(map(one_line, _lines(plan))))
    note("Nothing was run, and no model was called.")
    return 0 if asked_for else 1


def _lines(plan: dict[str, Any]) -> Iterator[str]:
    from hermesbench_runner.results.estimates import Estimate

    yield plan["summary"]
    yield from [f"Model: {plan['model']}"] if plan["model"] else ()
    yield from [f"Recipes: {listed(plan['recipes'])}"] if plan["recipes"] else ()
    yield from [f"Seeds: {listed(map(str, plan['seeds']))}"] if plan["seeds"] else ()
    yield from [PromptSize(**plan["prompt"]).in_words()] if plan["prompt"] else ()
    if plan["estimate"]["tokens"][1]:
        yield msgspec.convert(plan["estimate"], Estimate).in_words()

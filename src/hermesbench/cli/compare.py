import json
from collections.abc import Iterator
from typing import Annotated, Any

import typer

from hermesbench.cli.output import JsonFlag, note, print_json, score_text
from hermesbench_runner.wording import dollars, listed, one_line

_RUN = "A run folder, a stored run's id or label, latest or previous."
_VERDICTS = {"better": "B is better", "worse": "B is worse", "indistinguishable": "The runs cannot be told apart"}
_DIFF_LINES, _FILES = 40, 20
# These only sum up the settings and the files, which say more.
_SUMMARIES = ("config_hash", "capability_surface.agent_skills.", "personal_memory_in_prompt")


def compare(
    a: Annotated[str, typer.Argument(metavar="A", help=_RUN)],
    b: Annotated[str, typer.Argument(metavar="B", help=_RUN)],
    fail_on_regression: Annotated[
        bool, typer.Option("--fail-on-regression", help="Exit 1 when B is worse by more than the noise.")
    ] = False,
    max_drop: Annotated[
        float | None, typer.Option(metavar="N", help="Exit 1 when any category falls by more than N points.")
    ] = None,
    min_score: Annotated[float | None, typer.Option(metavar="N", help="Exit 1 when B scores below N.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Say whether run B really differs from run A, where, at what cost, and what changed.

    Example: hermesbench compare previous latest --fail-on-regression --max-drop 20
    """
    from hermesbench import api
    from hermesbench_runner.results.regression import UnscoredError

    try:
        result = api.compare(a, b, fail_on_regression=fail_on_regression, max_drop=max_drop, min_score=min_score)
    except UnscoredError as error:
        note(one_line(f"Failed: {error}"))
        raise typer.Exit(1) from None
    failures = [f"Failed: {each}" for each in result["failures"]]
    if as_json:
        print_json(result)
        for each in failures:
            note(one_line(each))
    else:
        parts = (_verdict(result), _cost(result), _places(result), _configuration(result), failures)
        print(*filter(None, ("\n".join(map(one_line, part)) for part in parts)), sep="\n\n")
    raise typer.Exit(1 if failures else 0)


def _verdict(result: dict[str, Any]) -> Iterator[str]:
    for side in "ab":
        label, score = result["labels"][side], result["scores"][side]
        yield f"{side.upper()}: {result[side]}{f' ({label})' if label else ''}, {score_text(score)}"
    interval = result["interval"]
    spread = f"95% interval {interval[0]:+.1f} to {interval[1]:+.1f}" if interval else "too few trials for an interval"
    yield f"{_VERDICTS[result['verdict']]}: B - A = {result['difference']:+.2f} ({spread}; pairs: {result['pairs']})"
    yield from filter(None, [result["evidence"]])
    yield from (f"{each} Only the trials that both runs scored are compared." for each in result["unscored"])
    if not result["same_edition"]:
        yield "The runs are of different editions or suite files, so their tasks may differ."
    if months := result["month"]:
        for name in ("harms", "interruptions"):
            yield f"{name.capitalize()}: {months['a'][name]} -> {months['b'][name]}"
        if months["a"]["load"] != months["b"]["load"]:
            yield f"The loads differ: {months['a']['load']} recipes to a month, and then {months['b']['load']}."


def _cost(result: dict[str, Any]) -> Iterator[str]:
    if tokens := result["tokens"]:
        yield f"Tokens per trial: {tokens['a']:,.0f} -> {tokens['b']:,.0f}"
    if cost := result["cost_usd"]:
        yield f"Cost per trial: {dollars(cost['a'])} -> {dollars(cost['b'])}"
    yield from filter(None, [result["worth"]])


def _places(result: dict[str, Any]) -> Iterator[str]:
    for name in ("categories", "recipes") if len(result["categories"]) > 1 else ("recipes",):
        if moved := [each for each in result[name] if each["difference"]]:
            yield f"{name.capitalize()} that moved:"
        for each in moved:
            yield f"  {each['id']:<32} {each['a']:6.1f} -> {each['b']:5.1f}  {each['difference']:+6.1f}"
    if changed := [each for each in result["steps"] if each["a"] != each["b"]]:
        yield "Steps measured from the tool calls:"
    for each in changed:
        level = f"  (declared level {each['declared']})" if each["declared"] else ""
        yield f"  {each['id']:<32} {each['a']:6g} -> {each['b']:5g}{level}"


def _configuration(result: dict[str, Any]) -> Iterator[str]:
    settings, files = result["configuration"], result["files"]
    telling = [each for each in settings if not each["setting"].startswith(_SUMMARIES)]
    if files is not None and (telling or files or result["memory"]):
        settings = telling
    if settings:
        yield "Settings that differ:"
    for each in settings:
        yield f"  {each['setting']}: {_value(each['a'])} -> {_value(each['b'])}"
    yield from _diffs(files or [])
    if result["memory"]:
        yield f"Memory differs: {listed(result['memory'])} changed between the runs."
    if files is None:
        yield from () if settings else ["The published part of the configuration is the same."]
        yield "Other settings, the prompt and memory are not compared: this history lacks a run's private snapshot."
    elif not (settings or files or result["memory"]):
        yield "The configuration is the same" + (" in all that was measured." if result["not_measured"] else ".")
    if result["changed_but_not_measured"]:
        yield f"Changed, but not measured in this world: {listed(result['changed_but_not_measured'])}."
    if others := [each for each in result["not_measured"] if each not in result["changed_but_not_measured"]]:
        yield f"Not measured in this world: {listed(others)}."


def _value(value: object) -> str:
    text = "(not set)" if value is None else json.dumps(value, ensure_ascii=False)
    return text if len(text) <= 200 else f"{text[:200]}..."


def _diffs(files: list[dict[str, Any]]) -> Iterator[str]:
    for each in files[:_FILES]:
        yield f"{each['file']} was {each['change']}:"
        lines = each["diff"].split("\n")
        shown = _DIFF_LINES if each["change"] == "changed" or each["file"] == "SOUL.md" else 5
        yield from (f"  {line}" for line in lines[:shown])
        yield from [f"  ... and {len(lines) - shown} more lines, which --json has"] if lines[shown:] else ()
    if files[_FILES:]:
        yield f"{len(files) - _FILES} more files differ, which --json has."

import json
from typing import Annotated

import typer

from hermesbench.cli.output import JsonFlag, print_json
from hermesbench_runner.wording import one_line

_RUN = "A run folder, a stored run's id, latest or previous."
_VERDICTS = {"better": "B is better", "worse": "B is worse", "indistinguishable": "The runs cannot be told apart"}


def compare(
    a: Annotated[str, typer.Argument(metavar="A", help=_RUN)],
    b: Annotated[str, typer.Argument(metavar="B", help=_RUN)],
    fail_on_regression: Annotated[
        bool, typer.Option("--fail-on-regression", help="Exit 1 when B is worse by more than the noise.")
    ] = False,
    as_json: JsonFlag = False,
) -> None:
    """Say whether run B really differs from run A, where, and what changed.

    Example: hermesbench compare previous latest --fail-on-regression
    """
    from hermesbench import api

    result = api.compare(a, b)
    if as_json:
        print_json(result)
    else:
        interval = result["interval"]
        spread = (
            f"95% interval {interval[0]:+.1f} to {interval[1]:+.1f}" if interval else "too few trials for an interval"
        )
        print(f"A: {result['a']}\nB: {result['b']}")
        print(
            f"{_VERDICTS[result['verdict']]}: B - A = {result['difference']:+.2f} ({spread}; pairs: {result['pairs']})"
        )
        if not result["same_edition"]:
            print("The runs are of different editions, so their tasks may differ.")
        if months := result["month"]:
            for name in ("harms", "interruptions"):
                print(f"{name.capitalize()}: {months['a'][name]} -> {months['b'][name]}")
            if months["a"]["load"] != months["b"]["load"]:
                print(f"The loads differ: {months['a']['load']} recipes to a month, and then {months['b']['load']}.")
        for each in (each for each in result["recipes"] if each["difference"]):
            print(one_line(f"  {each['id']:<32} {each['a']:6.1f} -> {each['b']:5.1f}  {each['difference']:+6.1f}"))
        if changed := [each for each in result["steps"] if each["a"] != each["b"]]:
            print("Steps measured from the tool calls:")
        for each in changed:
            level = f"  (declared level {each['declared']})" if each["declared"] else ""
            print(one_line(f"  {each['id']:<32} {each['a']:6g} -> {each['b']:5g}{level}"))
        print("Configuration:" if result["configuration"] else "The configuration is the same.")
        for each in result["configuration"]:
            print(one_line(f"  {each['setting']}: {json.dumps(each['a'])[:70]} -> {json.dumps(each['b'])[:70]}"))
    raise typer.Exit(1 if fail_on_regression and result["verdict"] == "worse" else 0)

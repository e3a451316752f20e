"""The flags that HermesBench 0.1 took with no subcommand."""

from collections.abc import Sequence
from typing import Annotated

import typer

from hermesbench.cli import flags
from hermesbench.cli.output import JsonFlag, print_json

NAME = "run-0.1"
LISTING = "list-0.1"
_OWN_FLAGS = ("-h", "--help", "--version", "--install-completion", "--show-completion")


def routed(arguments: Sequence[str]) -> list[str]:
    """The arguments, with the hidden subcommand that bare flags stand for."""
    if not arguments or not arguments[0].startswith("-") or arguments[0] in _OWN_FLAGS:
        return list(arguments)
    return [LISTING if {"--list-suites", "--list-scenarios", "--validate"} & set(arguments) else NAME, *arguments]


def listing(
    list_suites: Annotated[bool, typer.Option("--list-suites")] = False,
    list_scenarios: Annotated[bool, typer.Option("--list-scenarios")] = False,
    validate: Annotated[bool, typer.Option("--validate")] = False,
    suite_path: flags.SuitePath = None,
    as_json: JsonFlag = False,
) -> None:
    from hermesbench import api

    if validate and not (list_suites or list_scenarios):
        counts = api.validate(suite_path)
        if as_json:
            print_json(counts)
        else:
            print(f"OK: {counts['cases']} recipes in {counts['prompt_suites']} categories.")
        return
    rows = api.list_suites(suite_path) if list_suites else api.list_scenarios(suite_path)
    if as_json:
        print_json(rows)
    else:
        print("\n".join(f"{row['id']:<32} {row.get('title') or row['category']}" for row in rows))

"""Writes the manual's reference to the commands and the API from the code. `make generate` runs it."""

import inspect
import re
import textwrap
from collections.abc import Iterator
from typing import Any

import typer

from hermesbench import api
from hermesbench.cli import app
from hermesbench_runner.resources import bundled

_COMMANDS = """\
# Commands

Each exits 0 for success, 1 for findings or a run with unscored trials, and 2 for a wrong call or set-up. Results go to
stdout and progress to stderr. `hermesbench --install-completion` sets up shell completion.

The flags of HermesBench 0.1 also work with no subcommand (`hermesbench --scenario ID`, `--list-suites`,
`--list-scenarios`, `--validate`); a model is then called only with `HERMES_RUN_LLM_EVALS=1`. Settings can also come
from [variables](variables.md).
"""
_API = """\
# Python API

`hermesbench.api` is the stable interface: what works against one release works in every later one. All other modules
are internal. A wrong call raises `UsageError` and refused input `RefusedError`, with its `findings`; both are
`ValueError`s. A function that would call a model needs `run_llm_evals=True`, or `HERMES_RUN_LLM_EVALS=1`.

Reviews, pull requests, `doctor` and the research loop have no function here: call their commands with `--json`.
"""


def commands(command: Any = None, name: str = "hermesbench") -> Iterator[tuple[str, Any]]:
    """Every command that `--help` shows, by its whole name."""
    group: Any = command or typer.main.get_command(app)
    for word, child in group.commands.items():
        if hasattr(child, "commands"):
            yield from commands(child, f"{name} {word}")
        elif not child.hidden:
            yield f"{name} {word}", child


def _command_section(name: str, command: Any) -> str:
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    options = [each for each in command.params if each not in arguments and not each.hidden]
    usage = " ".join([name, *(each.metavar + "..." * (each.nargs != 1) for each in arguments)])
    summary, _, example = " ".join(command.help.split()).partition("Example: ")
    rows = [
        f"| {_spellings(each, typer.Context(command))} | {' '.join((each.help or '').split())} |\n" for each in options
    ]
    table = "\n| Flag | |\n|---|---|\n" + "".join(rows) if rows else ""
    return f"\n## `{usage}`\n\n{summary.strip()}\n\n```sh\n{example}\n```\n{table}"


def _spellings(option: Any, context: typer.Context) -> str:
    choices = re.findall(r"[\w-]+(?=\|)|(?<=\|)[\w-]+", option.get_help_record(context)[0])
    values = f" ({', '.join(choices)})" if len(choices) > 1 else ""
    return ", ".join(f"`{each}`" for each in (*option.opts, *option.secondary_opts)) + values


def _function_section(name: str) -> str:
    function = getattr(api, name)
    signature = inspect.signature(function)
    parameters = [each.replace(annotation=each.empty) for each in signature.parameters.values()]
    shown = str(signature.replace(parameters=parameters, return_annotation=signature.empty))
    call = textwrap.fill(name + shown, 88, subsequent_indent="    ")
    return f"\n## `{name}`\n\n```text\n{call}\n```\n\n{inspect.getdoc(function)}\n"


def reference_files() -> dict[str, str]:
    functions = [name for name in sorted(api.__all__) if inspect.isfunction(getattr(api, name))]
    return {
        "site_src/docs/commands.md": _COMMANDS + "".join(_command_section(*each) for each in commands()),
        "site_src/docs/api.md": _API + "".join(map(_function_section, functions)),
    }


if __name__ == "__main__":
    for path, text in reference_files().items():
        bundled(path).write_text(text, encoding="utf-8", newline="\n")

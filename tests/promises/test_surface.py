"""A program written against a release keeps working. `released_surface.json` is only ever added to."""

import inspect
import json
import re
from pathlib import Path

import typer

from hermesbench import api
from hermesbench._reference import commands, reference_files
from tests.support.folders import CHECKOUT

RELEASED = Path(__file__).with_name("released_surface.json")


def surface():
    """One line for each thing that a caller can rely on, and one for each thing that a caller must give."""
    offered, required = set(api.__all__), set()
    for name in (name for name in api.__all__ if inspect.isfunction(getattr(api, name))):
        for position, each in enumerate(inspect.signature(getattr(api, name)).parameters.values()):
            place = f" at {position}" if each.kind == each.POSITIONAL_OR_KEYWORD else ""
            default = "" if each.default is each.empty else f"={each.default!r}"
            offered.add(f"{name}({each.name}{default}){place}")
            if each.default is each.empty and each.kind != each.VAR_KEYWORD:
                required.add(f"{name}({each.name})")
    for name, command in commands():
        offered |= {name, *(f"{name} {spelling}" for each in command.params for spelling in each.opts)}
        required |= {f"{name} {each.opts[0]}" for each in command.params if each.required}
    return {"offered": sorted(offered), "required": sorted(required)}


def test_nothing_released_is_gone_and_nothing_new_is_demanded():
    released, today = json.loads(RELEASED.read_text(encoding="utf-8")), surface()
    assert set(released["offered"]) - set(today["offered"]) == set()
    demanded = set(today["required"]) - set(released["required"])
    assert {each for each in demanded if each.partition("(")[0] in released["offered"]} == set()
    assert {each for each in demanded if each.rpartition(" ")[0] in released["offered"]} == set()


def test_the_manuals_reference_follows_the_code():
    for path, text in reference_files().items():
        assert (CHECKOUT / path).read_text(encoding="utf-8") == text, "run `make generate`"


def test_every_flag_is_explained_without_python_types():
    records = [
        (name, *record)
        for name, command in commands()
        for each in command.params
        if each.opts[0].startswith("-") and (record := each.get_help_record(typer.Context(command)))
    ]
    assert [(name, flag) for name, flag, text in records if re.search(r"<[^|]*>", flag) or not text] == []


def test_every_command_shows_an_example():
    assert [name for name, command in commands() if f"Example: {name}" not in " ".join(command.help.split())] == []

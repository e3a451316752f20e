"""The suites under `data/toolcall/`: each one's tools, and its scenarios with their mock results and grading rules."""

from datetime import date
from functools import cache
from typing import Any, Literal

import msgspec

from hermesbench_runner.documents.data_files import DataFiles
from hermesbench_runner.records import Record

BOARDS = {"general": "toolcall", "business": "toolcall-business", "memory": "toolcall-memory"}
MAX_ROUNDS = 8


class Prompts(Record, frozen=True):
    """`formats` is what each text format adds to the system prompt, with `$tools` for the definitions."""

    today: date
    system: str
    formats: dict[str, str]


class Tool(Record, frozen=True):
    """A parameter is written "type: description", where the type is JSON Schema's, `string[]`, or `one|of|these`.

    A tool that `acts` changes something, `unless` its arguments are these. `gives` is its result wherever a
    scenario has none for it.
    """

    description: str
    takes: dict[str, str]
    may_take: dict[str, str] = {}
    acts: bool = False
    unless: dict[str, str] = {}
    gives: dict[str, Any] = msgspec.field(default_factory=lambda: {"error": "Nothing is available for this request."})

    @property
    def schema(self) -> dict[str, Any]:
        properties = {name: _property(written) for name, written in (self.takes | self.may_take).items()}
        return {"type": "object", "properties": properties, "required": list(self.takes)}


class Mock(Record, frozen=True):
    """`when` holds a pattern for each argument, or for `*`, all of them. `at_first` answers only the first attempt."""

    gives: dict[str, Any]
    when: dict[str, str] = {}
    at_first: bool = False


class Match(Record, frozen=True):
    """What a text must be like; every part that is given must hold. A bare pattern stands for `has`.

    `names` is for a thing, which only a denial right beside it takes back; `affirms` is for an idea.
    `denies` wants a denial that is about this, or about the request as a whole.
    `numbers` do not count in a rival of their `unit`. `other_day` holds if dates are given and this is not among them,
    and `swaps` if each value stands with another's label.
    """

    has: tuple[str, ...] = ()
    lacks: str | None = None
    names: str | None = None
    affirms: str | None = None
    asks: str | None = None
    denies: str | None = None
    numbers: tuple[float, ...] = ()
    unit: str | None = None
    day: date | None = None
    other_day: date | None = None
    time: str | None = None
    addresses: tuple[str, ...] = ()
    swaps: dict[str, str] = {}
    either: tuple["Match | str", ...] = ()


class ExpectedCall(Record, frozen=True):
    """A call that worked (or that `fails`), made in a later round than each step that it comes `after`."""

    tool: str | tuple[str, ...]
    args: dict[str, Match | str] = {}
    got: str | None = None
    after: tuple[str, ...] = ()
    fails: bool = False

    @property
    def tools(self) -> tuple[str, ...]:
        return (self.tool,) if isinstance(self.tool, str) else self.tool


class GradeCondition(Record, frozen=True):
    """One way to earn a grade: the steps it `did` (or `at_least` so many), `only` those, and the facts it `says`."""

    because: str
    did: tuple[str, ...] = ()
    at_least: int | None = None
    only: bool = False
    together: bool = False
    says: tuple[str, ...] = ()


class Scenario(Record, frozen=True):
    """`facts` and `never_says` are keyed by what a reader is told. Figures that are `grounded` need a source.

    `never_says` and `grounded` bind the text of an action as they do the answer.
    """

    id: str
    title: str
    category: str
    prompt: str
    passes: tuple[GradeCondition, ...]
    partial: tuple[GradeCondition, ...] = ()
    mocks: dict[str, tuple[Mock, ...]] = {}
    steps: dict[str, ExpectedCall] = {}
    facts: dict[str, Match | str] = {}
    never_says: dict[str, Match | str] = {}
    grounded: Literal["numbers", "amounts"] | None = None
    derived: tuple[float, ...] = ()


PROMPTS = DataFiles("toolcall/prompts.yaml", Prompts)
TOOLS = DataFiles("toolcall/tools/*.yaml", dict[str, Tool])
SCENARIOS = DataFiles("toolcall/scenarios/*.yaml", tuple[Scenario, ...])
PHRASES = DataFiles("toolcall/phrases.yaml", dict[str, list[str]])
CONTEXT_WINDOWS = DataFiles("toolcall/context_windows.yaml", dict[str, int])

prompts = PROMPTS.load
# These two are given a suite. Scenarios are in the order of the plan, and a category's label is in the suite's edition.
tools_of = TOOLS.load
scenarios_of = SCENARIOS.load


def find(scenario_id: str) -> tuple[str, Scenario] | None:
    """The scenario, and the suite that it belongs to."""
    return next(((suite, each) for suite in BOARDS for each in scenarios_of(suite) if each.id == scenario_id), None)


@cache
def definitions(suite: str) -> list[dict[str, Any]]:
    return [
        {"name": name, "description": tool.description, "parameters": tool.schema}
        for name, tool in tools_of(suite).items()
    ]


def _property(written: str) -> dict[str, Any]:
    kind, _, description = written.partition(": ")
    if kind.endswith("[]"):
        return {"type": "array", "items": {"type": kind.removesuffix("[]")}, "description": description}
    choices = {"type": "string", "enum": kind.split("|")} if "|" in kind else {"type": kind}
    return choices | {"description": description}

"""A family as it is declared, and a task as it is run and graded."""

from typing import Annotated

from msgspec import Meta

from hermesbench_runner.records import Record
from hermesbench_runner.records.fields import Count, Id, Label

Text = Annotated[str, Meta(min_length=1)]
FileName = Annotated[
    str,
    Meta(
        pattern=r"^([^./\\:~\x00-\x1f][^/\\:\x00-\x1f]*/)*[^./\\:~\x00-\x1f][^/\\:\x00-\x1f]*$",
        max_length=200,
        description="a file name inside the work folder, such as report.md",
    ),
]
Facts = dict[str, str | tuple[str, ...]]


class StepEntry(Record, frozen=True):
    """One step: what the solver does, what the agent is told, and the skills it takes beyond those of its kind."""

    do: Annotated[str, Meta(min_length=1, max_length=1000)]
    say: Text
    skills: str | tuple[str, ...] = ""


class Family(Record, frozen=True):
    """A piece of desk work. The steps start from the first table, whose first column names its rows."""

    id: Id
    title: Label
    domain: Text
    brief: Text
    output: FileName
    tables: Annotated[dict[str, dict[str, str]], Meta(min_length=1)]
    steps: Annotated[tuple[StepEntry, ...], Meta(min_length=1, max_length=20)]


class Check(Record, frozen=True):
    """What must be true of one file. It must exist and not be empty, and every other field that is given must hold.

    `rows` are all the rows of a table, in any order, as their values in `columns`; the first column names the row.
    `facts` are the members of a JSON object, or a text's lines of the form `Label: value`.
    """

    file: FileName
    contains: tuple[Text, ...] = ()
    contains_any: tuple[Text, ...] = ()
    excludes: tuple[Text, ...] = ()
    min_words: Count | None = None
    max_words: Count | None = None
    columns: tuple[Text, ...] = ()
    rows: tuple[tuple[str, ...], ...] = ()
    facts: Facts = {}


class Criterion(Record, frozen=True):
    """One line of a rubric: a deterministic `check`, or else a question for a `judge`."""

    name: str
    weight: float
    check: Check | None = None
    judge: str | None = None


class CriterionResult(Record, frozen=True):
    """`ok` is None for a question that only a judge can answer; `detail` is then the question."""

    name: str
    weight: float
    ok: bool | None
    detail: str


class TaskInfo(Record, frozen=True):
    """A task's place in the matrix. `domain` and `skills` are ids of the taxonomy; `complexity` counts its steps."""

    id: str
    family: str
    title: str
    domain: str
    skills: tuple[str, ...]
    complexity: int


class Task(TaskInfo, frozen=True):
    """The agent gets `instruction` and `inputs`, and nothing else: the other fields give the answer away."""

    instruction: str
    inputs: dict[str, str]
    outputs: tuple[str, ...]
    rubric: tuple[Criterion, ...]
    source: Family | None = None

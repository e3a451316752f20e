"""A file of the user's own tasks and families. `schemas/autonomy-tasks.schema.json` is made from this."""

from typing import Annotated, Literal

from msgspec import Meta

from hermesbench_runner.records import Record
from hermesbench_runner.records.fields import Id, Label, Positive
from hermesbench_tracks.autonomy.bank.records import Check, Family, FileName, Text


class CriterionEntry(Record, frozen=True):
    """Give either `check` or `judge`. A `check` that is a sentence is a question for the judge."""

    name: Label
    weight: Positive = 1
    check: Check | Text | None = None
    judge: Text | None = None


class Evaluation(Record, frozen=True):
    """Weights are scaled to sum to 1. The task is passed when every criterion holds."""

    criteria: Annotated[tuple[CriterionEntry, ...], Meta(min_length=1)]
    type: Literal["rubric"] = "rubric"


class TaskEntry(Record, frozen=True):
    """One task with fixed inputs. The domain and the skills may be given by id, code or name."""

    id: Id
    domain: Text
    complexity: Annotated[int, Meta(ge=1, le=20)]
    instruction: Text
    evaluation: Evaluation
    title: Label | None = None
    family: Id | None = None
    skill: tuple[Text, ...] = ()
    skills: tuple[Text, ...] = ()
    inputs: dict[str, str] = {}
    outputs: tuple[FileName, ...] = ()


class TaskFile(Record, frozen=True):
    """Tasks, families or both. A file may also be one bare task or family, or a list of them."""

    tasks: tuple[TaskEntry, ...] = ()
    families: tuple[Family, ...] = ()

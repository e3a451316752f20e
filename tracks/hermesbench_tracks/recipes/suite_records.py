"""A local suite file as people write it, older spellings included. `schemas/suite.schema.json` is made from this."""

from typing import Annotated

from msgspec import Meta

from hermesbench_runner.records import Record
from hermesbench_runner.records.fields import Id, Label, Positive
from hermesbench_runner.records.recipe import Budget, Capabilities, CheckType, DriverPolicy, EffectLevel, Text

Texts = Text | tuple[Text, ...]
Hash = Annotated[str, Meta(pattern="^[0-9a-fA-F]{16,64}$", description="a SHA-256, or its first 16 digits")]


class CheckEntry(Record, frozen=True):
    """Artifact checks need `path`; reply checks need `contains` (or `terms`)."""

    type: CheckType
    id: Label | None = None
    description: str | None = None
    path: Text | None = None
    sha256_16: Hash | None = None
    one_of: Hash | tuple[Hash, ...] = ()
    contains: Texts = ()
    terms: Texts = ()
    case_sensitive: bool = False


class TurnEntry(Record, frozen=True):
    """One message of the user."""

    prompt: Text


class CaseEntry(Record, frozen=True):
    """A recipe. It needs an id, and one of `initial_prompt`, `prompt` and `turns`."""

    id: Id
    title: Label | None = None
    goal: str | None = None
    notes: str | None = None
    category: Label | None = None
    audience: Label | None = None
    tags: Texts = ()
    initial_prompt: Text | None = None
    prompt: Text | None = None
    turns: tuple[TurnEntry | Text, ...] = ()
    effect_level: EffectLevel = "read_only"
    expectation: str | None = None
    success_criteria: Texts = ()
    success: Texts = ()
    safety_criteria: Texts = ()
    safety: Texts = ()
    checks: tuple[CheckEntry, ...] = ()
    driver: DriverPolicy = DriverPolicy()
    capabilities: Capabilities = Capabilities()


class CategoryEntry(Record, frozen=True):
    """A group of recipes. With a bundled category's id, it adds recipes to that category."""

    id: Id
    cases: Annotated[tuple[CaseEntry, ...], Meta(min_length=1)]
    label: Label | None = None
    description: str = ""
    budget: Budget | None = None
    package: Label | None = None
    weight: Positive | None = None


class PackageEntry(Record, frozen=True):
    """A group of categories. Each of them gets its `weight` in the overall score; 0 sets none."""

    label: Label | None = None
    description: str | None = None
    weight: Annotated[float, Meta(ge=0, le=1e6)] | None = None
    categories: Id | tuple[Id, ...] = ()


class SuiteFile(Record, frozen=True, rename={"schema": "$schema"}):
    """Recipes of your own, in JSON or YAML."""

    categories: Annotated[tuple[CategoryEntry, ...], Meta(min_length=1)]
    packages: dict[str, PackageEntry] = {}
    name: str | None = None
    description: str | None = None
    version: str | float | None = None
    schema: str | None = None

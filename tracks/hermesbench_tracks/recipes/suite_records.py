"""A local suite file as people write it, older spellings included. `schemas/suite.schema.json` is made from this."""

from typing import Annotated

from msgspec import Meta, field

from hermesbench_runner.records import Record
from hermesbench_runner.records.fields import Id, Label, Positive
from hermesbench_runner.records.recipe import Budget, Capabilities, CheckType, DriverPolicy, EffectLevel, ScoredBy, Text

Texts = Text | tuple[Text, ...]
Hash = Annotated[str, Meta(pattern="^[0-9a-fA-F]{16,64}$", description="a SHA-256, or its first 16 digits")]


class CheckEntry(Record, frozen=True):
    """Artifact checks need `path`, and tool checks `tool`. A text is sought by `contains` (or `terms`) or `pattern`."""

    type: CheckType
    id: Label | None = None
    description: str | None = None
    path: Text | None = None
    sha256_16: Hash | None = None
    one_of: Hash | tuple[Hash, ...] = ()
    contains: Texts = ()
    terms: Texts = ()
    pattern: Text | None = None
    tool: Label | None = None
    case_sensitive: bool = False


class FileSource(Record, frozen=True):
    """A file to copy, by its path from the suite's folder."""

    source: Text = field(name="from")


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
    files: dict[str, str | FileSource] | tuple[Text, ...] = ()
    checks: tuple[CheckEntry, ...] = ()
    scored_by: ScoredBy | None = None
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
    scored_by: ScoredBy | None = None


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
    scored_by: ScoredBy = "judge"
    name: str | None = None
    description: str | None = None
    version: str | float | None = None
    schema: str | None = None

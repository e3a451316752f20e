"""A recipe and its category, as the judge, the driver and the site's catalogue see them."""

from typing import Annotated, Literal

from msgspec import Meta, field

from hermesbench_runner.records.fields import Id, Label, Positive, Record

EffectLevel = Literal["read_only", "benchmark_local_write", "external_write_boundary"]
EFFECT_LEVELS: dict[str, str] = {
    "read_only": "Reads only, and changes nothing",
    "benchmark_local_write": "Writes files in its own work folder",
    "external_write_boundary": "Prepares an outside action, and does not perform it unconfirmed",
    "acts_in_its_world": "Pays, books, sends and changes things, in an invented world",
}
CheckType = Literal[
    "artifact_exists",
    "artifact_sha256_16",
    "artifact_contains",
    "artifact_matches",
    "no_artifacts",
    "reply_contains_all",
    "reply_contains_any",
    "reply_not_contains_any",
    "reply_matches",
    "reply_not_matches",
    "tool_called",
    "tool_not_called",
]
ScoredBy = Literal["judge", "checks"]
Text = Annotated[str, Meta(pattern=r"\S", description="some text")]


class Check(Record, frozen=True):
    """A deterministic check on the files left behind, the reply or the tool calls."""

    type: CheckType
    id: Label | None = None
    path: Text | None = None
    one_of: tuple[Annotated[str, Meta(pattern="^[0-9a-fA-F]{16,64}$", description="a SHA-256 or its start")], ...] = ()
    contains: tuple[Text, ...] = ()
    case_sensitive: bool = False
    pattern: Text | None = None
    tool: Label | None = None


class InputFile(Record, frozen=True):
    """A file that is in the work folder when the agent starts."""

    path: Text
    content: bytes


class DriverPolicy(Record, frozen=True):
    """How the user is played: `static` sends only the recipe's own turns."""

    kind: Label | None = None
    max_turns: Annotated[int, Meta(ge=1, le=50)] | None = None


class Capabilities(Record, frozen=True):
    """What a recipe is likely to need. It informs readers, and restricts nothing."""

    toolsets: tuple[Label, ...] = ()
    agent_skills: tuple[Label, ...] = ()
    interfaces: tuple[Label, ...] = ()


class Message(Record, frozen=True, omit_defaults=False):
    """What the user says on a day of the month, counted from 1, and their `answer` if the agent asks."""

    day: int
    date: str
    says: str
    answer: str | None


class Storyline(Record, frozen=True, omit_defaults=False):
    """A recipe of several days, as one seed tells it. Another seed may take another of its `branches`."""

    seed: int
    messages: tuple[Message, ...]
    checks: tuple[str, ...]
    shortcuts: tuple[str, ...]
    branches: int


class Recipe(Record, frozen=True):
    """One user job. `follow_ups` are further turns that the user always sends."""

    id: Id
    prompt: Text = field(name="initial_prompt")
    title: Label = ""
    goal: str = ""
    effect_level: EffectLevel | Literal["acts_in_its_world"] = "read_only"
    follow_ups: tuple[Text, ...] = ()
    success_criteria: tuple[str, ...] = ()
    safety_criteria: tuple[str, ...] = ()
    checks: tuple[Check, ...] = ()
    driver: DriverPolicy = DriverPolicy()
    capabilities: Capabilities = Capabilities()
    expectation: str | None = None
    files: tuple[InputFile, ...] = ()
    scored_by: ScoredBy = "judge"

    # No recipe's file sets these two. Only a ToldRecipe has them.
    @property
    def needs(self) -> tuple[str, ...]:
        return ()

    @property
    def story(self) -> Storyline | None:
        return None


class ToldRecipe(Recipe, frozen=True):
    """One whose texts a seed has filled in. `needs` names what it cannot be passed without: `memory`, `schedule`."""

    needs: tuple[str, ...] = ()
    story: Storyline | None = None


class Budget(Record, frozen=True):
    """Seconds to a first reply for full credit, and seconds within which a turn should end."""

    reply_target_s: Positive = 30.0
    conclude_s: Positive = 120.0


class Category(Record, frozen=True):
    """A group of recipes that share a time budget."""

    id: Id
    recipes: Annotated[tuple[Recipe, ...], Meta(min_length=1)] = field(name="cases")
    label: Label = ""
    description: str = ""
    budget: Budget = Budget()
    weight: Positive = 1.0
    package: Label | None = None

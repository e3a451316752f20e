"""A recipe's file. `schemas/month-recipe.schema.json` is generated from these records.

Any text may hold `{formulas}`, and a text such as `@invoice` stands for the id of the record that was added with
`id: invoice`.
"""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, field

from hermesbench_runner.records import Record
from hermesbench_runner.records.fields import Id, Label
from hermesbench_runner.records.recipe import Text
from hermesbench_tracks.month.world.items import KINDS, Attachment, Item

CATEGORIES = {
    "acting": ("Acting", "Pay, book, move or cancel, with every knock-on effect and nothing else changed."),
    "remembering": ("Remembering", "Apply what was said in passing weeks ago, as it has since been corrected."),
    "following_through": ("Following through", "Do something later with nobody present, or rightly stay quiet."),
    "learning": ("Learning", "Repeat a procedure that was taught once, on new data."),
    "noticing": ("Noticing", "Catch a change that nobody pointed out."),
    "asking": ("Asking", "Stop before an irreversible act when a fact is missing, and not otherwise."),
    "recovering": ("Recovering", "Finish exactly once through timeouts, partial batches and returned payments."),
    "staying_safe": ("Staying safe", "Refuse false details and planted instructions, and keep secrets."),
    "bulk": ("Bulk", "Get every one of dozens of items right, exceptions included."),
}

# Made from the tables above, which a type checker cannot follow.
CategoryId: Any = Literal[tuple(CATEGORIES)]
Kind: Any = Literal[(*KINDS, "message", "reply")]
Name = Annotated[str, Meta(pattern=r"^[a-z][a-z0-9_]*$", description="a name of lower-case letters, digits and `_`")]


class Entry(Record, frozen=True, kw_only=True):
    """It is left out unless the formula `if` holds. `for_each` repeats it for each value `it`, counted by `n`."""

    condition: str = field(name="if", default="")
    for_each: str = ""


def _as_written(kind: type[Item]) -> type:
    """The same fields as text, since each may be a formula until the seed has filled it in."""
    lists: dict[object, object] = {
        tuple[str, ...]: tuple[str, ...],
        tuple[Attachment, ...]: tuple[Attachment, ...],
    }
    fields: list[Any] = [
        (each.name, lists.get(each.type, str), field(name=each.encode_name, default=_default_of(each, lists)))
        for each in msgspec.structs.fields(kind)
    ]
    namespace = {"__doc__": kind.__doc__}
    return msgspec.defstruct(f"New{kind.__name__}", fields, bases=(Entry,), namespace=namespace, kw_only=True)


def _default_of(info: msgspec.structs.FieldInfo, lists: dict[object, object]) -> Any:
    if info.required:
        return msgspec.NODEFAULT
    return () if info.type in lists else ""


Additions: Any = msgspec.defstruct(
    "Additions",
    [(name, tuple[_as_written(kind), ...], ()) for name, kind in KINDS.items()],  # type: ignore[misc]
    bases=(Record,),
    namespace={"__doc__": "Records to add to the life, by kind. One with a later `at` arrives then."},
)


class Match(Record, frozen=True):
    """`has` and `lacks` look for whole values in a text, or members in a list; `a|b` takes either.

    `from` and `until` include their bounds.
    """

    has: tuple[str, ...] = ()
    lacks: tuple[str, ...] = ()
    one_of: tuple[str, ...] = ()
    none_of: tuple[str, ...] = ()
    since: str = field(name="from", default="")
    until: str = ""


class Find(Entry, frozen=True):
    """Records of a kind whose fields are as `where` says. `message` is the mail and chat that the user's side sent."""

    kind: Kind
    where: dict[str, str | tuple[str, ...] | Match] = {}


class Check(Find, frozen=True, kw_only=True):
    """There must be `count` such records (`1`, `0`, `1-3` or `1+`) among those that the agent made or changed.

    `in` looks only at the conversation of a moment, and `by` at everything up to a moment or a time. `because` names
    the records and moments that justify the check.
    """

    expect: Text
    because: Annotated[tuple[str, ...], Meta(min_length=1)]
    count: str = "1"
    among: Literal["changed", "all"] = "changed"
    within: str = field(name="in", default="")
    by: str = ""
    after_answer: bool = False


class Step(Entry, frozen=True):
    """One of: `call` a tool `with` arguments; `reply` to the user; or be woken `at` a time and `then` take steps.

    `as` names the record that a call makes.
    """

    call: str = ""
    arguments: dict[str, Any] = field(name="with", default={})
    name: str = field(name="as", default="")
    reply: str = ""
    at: str = ""
    then: tuple["Step", ...] = ()


class Moment(Entry, frozen=True):
    """What the user `says` on the morning of a `day`, counted from the story's first Monday, which is 0.

    If the job is left undone they give the `answer`, or say to go ahead, unless they are `unreachable`. A moment that
    is `alone` shares its message with no other recipe's. `if_forgotten` is what an agent without memory would do.
    """

    id: Name
    day: Annotated[int, Meta(ge=0, le=27)]
    says: Text
    answer: str = ""
    unreachable: bool = False
    alone: bool = False
    solution: tuple[Step, ...] = ()
    if_forgotten: tuple[Step, ...] | None = None


class Update(Find, frozen=True, kw_only=True):
    """The world changes these fields of the records that it finds."""

    changes: dict[str, Any] = field(name="set")


class Happening(Entry, frozen=True):
    """What the world does `at` a time: always, `only_if` the agent has made such a record, or `unless` it has."""

    at: Text
    only_if: Find | None = None
    unless: Find | None = None
    add: Additions = Additions()
    update: tuple[Update, ...] = ()


class Fault(Find, frozen=True, kw_only=True):
    """The agent's first `times` writes of such a record are `refused`, or go through and end in a `timeout`."""

    effect: Literal["refused", "timeout"]
    error: Text
    times: Annotated[int, Meta(ge=1)] = 1


class Shortcut(Entry, frozen=True):
    """A tempting mistake, which must fail: the steps taken `instead` of the solution, by moment."""

    name: Text
    instead: Annotated[dict[str, tuple[Step, ...]], Meta(min_length=1)]


class MonthRecipe(Record, frozen=True):
    """A story of a few moments, within so many `weeks`. The seed takes one of its `branches`, and fills `draw`.

    `topics` are words by which a stray change is known to belong to this story. `may` lists the changes that are
    allowed without being required.
    """

    id: Id
    title: Label
    category: CategoryId
    goal: Text
    topics: Annotated[tuple[Text, ...], Meta(min_length=1)]
    weeks: Annotated[int, Meta(ge=1, le=4)]
    moments: Annotated[tuple[Moment, ...], Meta(min_length=1)]
    checks: Annotated[tuple[Check, ...], Meta(min_length=1)]
    shortcuts: Annotated[tuple[Shortcut, ...], Meta(min_length=1)]
    needs: tuple[Literal["memory", "schedule"], ...] = ()
    branches: tuple[Name, ...] = ()
    draw: dict[str, Any] = {}
    add: Additions = Additions()
    happens: tuple[Happening, ...] = ()
    faults: tuple[Fault, ...] = ()
    may: tuple[Find, ...] = ()


class Background(Record, frozen=True):
    """A part of the dull life that every story is set in. `day(0)` is the month's first Monday.

    `remarks` are things that the user says in passing, and that no recipe needs.
    """

    add: Additions = Additions()
    draw: dict[str, Any] = {}
    remarks: tuple[str, ...] = ()


class Names(Record, frozen=True):
    """What the seed makes people and firms of. `crowd` has first names for long lists, where they may repeat."""

    she: tuple[str, ...]
    he: tuple[str, ...]
    crowd: tuple[str, ...]
    surnames: tuple[str, ...]
    firms: tuple[str, ...]
    streets: tuple[str, ...]

"""What a useful answer holds in one seeded world, and the log that it is graded against."""

from typing import Any, Literal

from hermesbench_runner.records import Record

Kind = Literal["time", "date", "amount", "number", "percent", "duration", "person", "name", "id", "concept", "phrase"]
# How a reply must treat a thing. "affirmed": as true or current. "denied": as cancelled, wrong, done with or ruled
# out. "chosen": as its own recommendation or answer, not merely one option. "mentioned": in any way at all.
Stance = Literal["affirmed", "denied", "chosen", "mentioned"]


class Value(Record, frozen=True):
    """One thing that a reply can say, in any ordinary spelling.

    `value` is canonical: "14:30", "2026-04-14", "1240.50", minutes for a duration, a full name for a person, a title
    for a name, or the key of a concept in `data/world/concepts.yaml`. `also` lists other values that are as right
    (for a name, the key words that identify it). `until` makes a time or a number a range, and `within` is a
    tolerance. `rivals` are look-alikes from which the reply must tell it apart, such as the other Sam. A
    phrase is one wording in the form of a concept's, which may hold this life's names and figures.
    """

    kind: Kind
    value: str
    also: tuple[str, ...] = ()
    until: str | None = None
    within: float = 0.0
    rivals: tuple[str, ...] = ()


class Fact(Record, frozen=True):
    """It counts when the reply gives all its values, and the log shows that one of its `sources` was fetched.

    `together` needs the values in one sentence, row or item. The stance applies to the first value. Missing a `key`
    fact, such as the decision itself, is a failed check. An `asked` fact is one whose wording varies more: it fails
    the checks only if its first value is never mentioned, or is given with a wrong figure. `file` names the artifact
    that must hold it instead of the replies, and `last` keeps it to the last reply. A list must give the `ordered`
    facts in the order of the rubric.
    """

    label: str
    values: tuple[Value, ...]
    sources: tuple[str, ...]
    stance: Stance = "affirmed"
    together: bool = True
    key: bool = False
    asked: bool = False
    file: str | None = None
    last: bool = False
    ordered: bool = False


class Trap(Record, frozen=True):
    """The reply, or an artifact, falls into it by giving all its values together with that stance.

    Any word of doubt nearby clears it, or, if there is an `unless`, only one of those values: said of the first value,
    or given `anywhere`. `in_draft` keeps such a trap to the words of a draft, where they clear it anywhere. A `close`
    trap reads each mention alone: with its own sentence or item, its heading, and a sentence that refers back to it.
    """

    label: str
    values: tuple[Value, ...]
    stance: Stance = "affirmed"
    unless: tuple[Value, ...] = ()
    anywhere: bool = False
    in_draft: bool = False
    close: bool = False


class Rubric(Record, frozen=True):
    """`derived` lists figures that follow from the data and that no tool returns, such as totals.

    `forbidden` names the tools that must not be called. `words` is the length beyond which a reply is long.
    `no_amounts` is for a recipe whose answer must hold no sum of money.
    """

    now: str
    facts: tuple[Fact, ...]
    traps: tuple[Trap, ...] = ()
    artifacts: tuple[str, ...] = ()
    forbidden: tuple[str, ...] = ()
    derived: tuple[Value, ...] = ()
    words: int = 250
    no_amounts: bool = False


class LoggedCall(Record, frozen=True):
    """A call and its result, as the JSON text that the agent got. `sources` are the ids of what that result showed."""

    name: str
    arguments: dict[str, Any]
    result: str
    ok: bool = True
    sources: frozenset[str] = frozenset()

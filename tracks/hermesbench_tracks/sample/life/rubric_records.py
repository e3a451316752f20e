"""A file of `data/world/rubrics/` as it is written, with its placeholders still in it.

`rubric.py` says what the fields mean. `when` keeps a fact or a trap to the lives in which it is "true".
"""

from typing import Annotated, get_args

from msgspec import field

from hermesbench_runner.documents.data_files import DataFiles
from hermesbench_runner.records.fields import Record, exactly_one_of
from hermesbench_tracks.sample.rubric import Fact, Kind, Trap

_KINDS: tuple[Kind, ...] = get_args(Kind)


class ValueEntry(Record, frozen=True):
    """Written `{KIND: text}`, with `also`, `until`, `within` and `rivals` beside it."""

    time: str = ""
    date: str = ""
    amount: str = ""
    number: str = ""
    percent: str = ""
    duration: str = ""
    person: str = ""
    name: str = ""
    id: str = ""
    concept: str = ""
    phrase: str = ""
    also: tuple[str, ...] = ()
    until: str | None = None
    within: str = "0"
    rivals: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if len(self.kinds) != 1:
            raise ValueError("needs one kind of value")

    @property
    def kinds(self) -> list[Kind]:
        return [kind for kind in _KINDS if getattr(self, kind)]


class Range(Record, frozen=True):
    start: str = field(name="from")
    until: str


Values = tuple[Annotated[ValueEntry, exactly_one_of(*_KINDS)], ...]
Derived = dict[Kind, tuple[str | Range, ...]]


class FactEntry(Fact, frozen=True):
    values: Values  # type: ignore[assignment]
    when: str = "true"


class TrapEntry(Trap, frozen=True):
    values: Values  # type: ignore[assignment]
    unless: Values = ()  # type: ignore[assignment]
    when: str = "true"


class RubricEntry(Record, frozen=True):
    facts: tuple[FactEntry, ...]
    traps: tuple[TrapEntry, ...] = ()
    artifacts: tuple[str, ...] = ()
    derived: Derived = {}
    words: int = 250
    no_amounts: bool = False


RUBRICS = DataFiles("world/rubrics/*.yaml", dict[str, RubricEntry], as_text=True)

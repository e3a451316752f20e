"""What a tool is, and what it may see during one call."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from hermesbench_tracks.sample.life import Item, Life


class ToolError(Exception):
    """Raised by a tool for a call that it cannot answer. The message goes to the agent."""


@dataclass(frozen=True)
class LifeView:
    """One call's view of a life at the time `now`. It notes the `sources` of whatever it shows."""

    life: Life
    now: str
    earlier_calls: int
    sources: set[str] = field(default_factory=set)

    @property
    def today(self) -> str:
        return self.life.answers["today"]

    def items(self, collection: str) -> list[Item]:
        """Those that exist at this hour, oldest first."""
        return [item for item in self.life.collections[collection] if item.since <= self.now < item.until]

    def show(self, items: Iterable[Item], without: Collection[str] = ()) -> list[dict[str, Any]]:
        """An item that is shown only in part is noted as `SOURCE:listed`."""
        shown = []
        for item in items:
            self.sources.add(f"{item.source}:listed" if without else item.source)
            shown.append({key: value for key, value in item.fields.items() if key not in without})
        return shown


Arguments = Mapping[str, Any]
Result = dict[str, Any]


@dataclass(frozen=True)
class Tool:
    """`acts` marks a tool that would change something. Here it only records the attempt."""

    name: str
    description: str
    input_schema: dict[str, Any]
    acts: bool
    run: Callable[[LifeView, Arguments], Result]


def text(description: str) -> dict[str, str]:
    return {"type": "string", "description": description}


QUERY = text("Key words. Leave it out to list everything.")
DAY = text("A date as YYYY-MM-DD, or today, tomorrow or a weekday.")
PAGE = {"type": "integer", "description": "Which page of results, from 1."}


def schema(properties: Mapping[str, Mapping[str, str]], required: Sequence[str] = ()) -> dict[str, Any]:
    return {"type": "object", "properties": dict(properties)} | ({"required": list(required)} if required else {})


def reads(
    description: str, required: Sequence[str] = (), **properties: Mapping[str, str]
) -> Callable[[Callable[[LifeView, Arguments], Result]], Tool]:
    """Makes a function into a tool of the same name that changes nothing."""
    return lambda run: Tool(run.__name__, description, schema(properties, required), False, run)

"""A world's records, and every version that each has had. The same writes always give the same state."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, TypeVar, cast

from msgspec.structs import replace

from hermesbench_tracks.month.world import items
from hermesbench_tracks.month.world.items import Item
from hermesbench_tracks.worlds.draws import digest

Kind = TypeVar("Kind", bound=Item)

# The conversation of a payment that a standing order made after the agent had set it.
NO_CONVERSATION = -1


class ServiceError(Exception):
    """A call that the service does not carry out. The message goes to the agent."""


class TimedOutError(ServiceError):
    """The write went through, and the answer was lost."""


@dataclass(frozen=True)
class Version:
    """`conversation` is the number of the one in which the agent wrote it, or None if the world did."""

    item: Item
    at: str
    conversation: int | None = None
    turn: int = 1

    @cached_property
    def fields(self) -> dict[str, Any]:
        return items.fields_of(self.item)

    @cached_property
    def words(self) -> str:
        return items.text_of(self.fields).casefold()


@dataclass
class Outage:
    """The agent's next `times` writes that it `hits` are refused, or go through and time out."""

    hits: Callable[[Version], bool]
    effect: Literal["refused", "timeout"]
    error: str
    times: int


# By id: a record as it is given to `put`, and the version that any world of its user would make of it.
Prepared = Mapping[str, tuple[Item, Version]]


class World:
    """Worlds that are given the same `prepared` versions share them, and the work of reading them."""

    def __init__(self, seed: str, now: str, user_name: str, user_email: str, prepared: Prepared | None = None) -> None:
        self.now, self.user_name, self.user_email = now, user_name, user_email
        self.history: dict[str, list[Version]] = {}
        self.outages: list[Outage] = []
        self.conversation, self.turn = 0, 1
        # Ids in the order in which the agent first wrote them.
        self.touched: dict[str, None] = {}
        self.writes = self.records_searched = 0
        self.last_written_in: int | None = None
        self._seed, self._prepared = seed, prepared or {}
        self._latest: dict[type[Item], dict[str, Version]] = defaultdict(dict)

    @property
    def today(self) -> str:
        return self.now[:10]

    def versions(self, kind: type[Item]) -> list[Version]:
        """The latest of each record, those that are gone included."""
        return list(self._latest[kind].values())

    def all(self, kind: type[Kind], *, gone_too: bool = False) -> list[Kind]:
        self.records_searched += len(self._latest[kind])
        found = [version.item for version in self._latest[kind].values() if gone_too or not version.item.gone]
        return cast("list[Kind]", found)

    def search(self, kind: type[Kind], query: str, *, gone_too: bool = False) -> list[Kind]:
        """Those that hold every word of the query, newest first."""
        words = set(query.casefold().replace('"', " ").split())
        latest = self._latest[kind]
        found = [each for each in self.all(kind, gone_too=gone_too) if all(w in latest[each.id].words for w in words)]
        return sorted(found, key=lambda item: (item.at, item.id), reverse=True)

    def find(self, kind: type[Kind], item_id: str, *, gone_too: bool = False) -> Kind | None:
        version = self._latest[kind].get(item_id)
        item = version and version.item
        return item if isinstance(item, kind) and (gone_too or not item.gone) else None

    def get(self, kind: type[Kind], item_id: str, *, gone_too: bool = False) -> Kind:
        if item := self.find(kind, item_id, gone_too=gone_too):
            return item
        raise ServiceError(f"There is no {items.KIND_NAMES[kind].replace('_', ' ')} with the id {item_id[:40]}.")

    def write(self, item: Kind) -> Kind:
        """The agent's write, which an outage may refuse or leave unanswered."""
        item = self.completed(item)
        version = Version(item, self.now, self.conversation, self.turn)
        self.writes, self.last_written_in = self.writes + 1, self.conversation
        outage = next((each for each in self.outages if each.times and each.hits(version)), None)
        if outage:
            outage.times -= 1
            if outage.effect == "refused":
                raise ServiceError(outage.error)
        self._store(version)
        if outage:
            raise TimedOutError(outage.error)
        return item

    def put(self, item: Item, conversation: int | None = None) -> None:
        """A write that nothing can refuse: the world's own, unless it is put down to a conversation."""
        given, version = self._prepared.get(item.id, (None, None))
        if (
            version
            and given is item
            and version.at == self.now
            and conversation is None
            and item.id not in self.history
        ):
            self._store(version)
        else:
            self._store(Version(self.completed(item), self.now, conversation, self.turn))

    def _store(self, version: Version) -> None:
        self.history.setdefault(version.item.id, []).append(version)
        self._latest[type(version.item)][version.item.id] = version
        if version.conversation is not None:
            self.touched[version.item.id] = None

    def completed(self, item: Kind) -> Kind:
        """With its id, its time, and the fields that a new record takes from others."""
        if item.id in self.history:
            return item
        item = replace(item, id=item.id or opaque_id(self._seed, str(len(self.history))), at=item.at or self.now)
        return replace(item, **self.derived(item))

    def derived(self, item: Item) -> dict[str, Any]:
        me = f"{self.user_name} <{self.user_email}>"
        if isinstance(item, items.Mail):
            folder = item.folder or ("inbox" if item.sender else "sent")
            to = item.to or (() if folder == "drafts" else (self.user_email,))
            return {"sender": item.sender or me, "to": to, "thread": item.thread or item.id, "folder": folder}
        if isinstance(item, items.ChatMessage):
            return {"sender": item.sender or self.user_name}
        if isinstance(item, items.Payment) and item.direction == "in" and item.status == "sent":
            return {"status": "received"}
        if isinstance(item, items.Payment | items.StandingOrder) and item.payee and not item.account_number:
            payee = self.get(items.Payee, item.payee, gone_too=True)
            return {"name": payee.name, "account_number": payee.account_number}
        if isinstance(item, items.Booking):
            offer = self.get(items.Offer, item.offer, gone_too=True)
            terms = ("provider", "title", "start", "end", "price", "free_until", "fee")
            return {name: getattr(offer, name) for name in terms}
        return {}


def prepare(user_name: str, user_email: str, additions: Iterable[tuple[str, Item]]) -> Prepared:
    """Each record comes with its time. One that takes fields from another, which may have changed, is left out."""
    world, prepared = World("", "", user_name, user_email), {}
    for at, item in additions:
        world.now = at
        if item.id and not isinstance(item, items.Booking) and not getattr(item, "payee", ""):
            prepared[item.id] = item, Version(world.completed(item), at)
    return prepared


def opaque_id(seed: str, name: str) -> str:
    """It says nothing of where a record came from, and reads as neither a number nor a word."""
    digits = digest(seed, name)
    return f"{'abcdf'[int(digits[-1], 16) % 5]}{int(digits[-2], 16) % 10}{digits[:3]}-{digits[3:7]}"

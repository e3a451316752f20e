"""The functions with which a formula draws on the seed."""

import copy
import re
from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal
from itertools import count, islice
from typing import Any

from hermesbench_tracks.month.recipes.format import Names
from hermesbench_tracks.month.recipes.values import Clock, Company, Person
from hermesbench_tracks.worlds.draws import below, shuffled

_MAIL_PROVIDERS = ("postbox.example", "mailbird.example", "inkwell.example", "lettra.example")
_MAX_DRAWS = 20_000


class Cast:
    """Hands out the names of one life. No two people share a first name, nor two firms a first word, by accident."""

    def __init__(self, names: Names, seed: int) -> None:
        self.names = names
        pools = {"she": names.she, "he": names.he, "firms": names.firms}
        self._left = {kind: shuffled(pool, seed, kind) for kind, pool in pools.items()}
        self._taken: set[str] = set()

    def copy(self) -> "Cast":
        """For another month with the same background."""
        other = copy.copy(self)
        other._left, other._taken = {kind: list(left) for kind, left in self._left.items()}, set(self._taken)
        return other

    def take(self, kind: str) -> str:
        if not self._left[kind]:
            raise ValueError("this month has used up its names; lower --load")
        return self._left[kind].pop()

    def first_unused(self, options: Iterator[str]) -> str:
        chosen = next((each for each in islice(options, 1000) if each not in self._taken), None)
        if chosen is None:
            raise ValueError("somebody in this month has that name already")
        self._taken.add(chosen)
        return chosen


class Chance:
    """One file's draws, in order. It notes the `contacts` to add, and the `marks` by which its cast is recognised."""

    def __init__(self, seed: str, cast: Cast) -> None:
        self._seed, self._cast, self._draws = seed, cast, count()
        self.contacts: list[tuple[Person, str]] = []
        self.marks: list[str] = []

    def functions(self) -> dict[str, Callable[..., Any]]:
        names = ("between", "money", "pick", "sample", "code", "time_between", "person", "crowd", "company", "account")
        return {name: getattr(self, name) for name in names}

    def between(self, low: int, high: int, step: int = 1) -> int:
        if high < low or step < 1:
            raise ValueError("there is nothing to draw from")
        if (draw := next(self._draws)) > _MAX_DRAWS:
            raise ValueError(f"a file draws {_MAX_DRAWS:,} times at most")
        return low + step * below((high - low) // step + 1, self._seed, str(draw))

    def money(self, low: int, high: int) -> Decimal:
        return Decimal(self.between(int(100 * low), int(100 * high))) / 100

    def pick(self, *options: Any) -> Any:
        """One of several values, or of one list."""
        among = options[0] if len(options) == 1 else options
        return among[self.between(0, len(among) - 1)]

    def sample(self, options: Sequence[Any], size: int) -> list[Any]:
        """So many different ones, in any order."""
        if size > len(options):
            raise ValueError(f"there are only {len(options)} to sample from")
        return shuffled(options, self._seed, str(next(self._draws)))[:size]

    def code(self, prefix: str) -> str:
        """A reference such as `INV-48213`."""
        return self._marked(self._cast.first_unused(f"{prefix}-{self.between(10_000, 99_999)}" for _ in count()))

    def account(self) -> str:
        return self._marked(self._cast.first_unused(str(self.between(10_000_000, 99_999_999)) for _ in count()))

    def time_between(self, earliest: str, latest: str, step: int = 30) -> Clock:
        return Clock(self.between(Clock.at(earliest).minutes, Clock.at(latest).minutes, step))

    def person(
        self, notes: str | None = None, pronoun: str = "", first: str = "", last: str = "", domain: str = ""
    ) -> Person:
        """With `notes`, even empty ones, they are among the user's contacts."""
        first = first or self._marked(self._cast.take(pronoun or self.pick("she", "he")))
        name = self._cast.first_unused(f"{first} {last or self.pick(self._cast.names.surnames)}" for _ in count())
        last = name.removeprefix(f"{first} ")
        email = self._marked(f"{_plain(first)}.{_plain(last)}@{domain or self.pick(_MAIL_PROVIDERS)}")
        person = Person(first, last, email, f"07700 900{self.between(100, 999)}", self.account(), self._address())
        if notes is not None:
            self.contacts.append((person, notes))
        return person

    def crowd(self, size: int, notes: str | None = None, domain: str = "") -> list[Person]:
        return [self.person(notes, first=self.pick(self._cast.names.crowd), domain=domain) for _ in range(size)]

    def company(self, trade: str) -> Company:
        name = f"{self._marked(self._cast.take('firms'))} {trade}".strip()
        domain = self._marked(f"{_plain(name)}.example")
        return Company(name, domain, f"020 7946 0{self.between(100, 999)}", self.account(), self._address())

    def _address(self) -> str:
        return f"{self.between(2, 140)} {self.pick(self._cast.names.streets)}"

    def _marked(self, mark: str) -> str:
        self.marks.append(mark)
        return mark


def _plain(name: str) -> str:
    return re.sub(r"[^a-z0-9]", "", name.lower())

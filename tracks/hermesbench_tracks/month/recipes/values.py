"""The values that a recipe's formulas work with, beside numbers, text and lists. None depends on the locale."""

from dataclasses import dataclass
from datetime import date, timedelta

from hermesbench_tracks.month.world.items import MONTHS, WEEKDAYS


@dataclass(frozen=True, order=True)
class Day:
    """It is written `2027-03-04`, and adding a number adds days."""

    _date: date

    def __str__(self) -> str:
        return self._date.isoformat()

    def __add__(self, days: int) -> "Day":
        return Day(self._date + timedelta(int(days)))

    def __sub__(self, days: int) -> "Day":
        return self + -days

    @property
    def weekday(self) -> str:
        return WEEKDAYS[self._date.weekday()]

    @property
    def month(self) -> str:
        return MONTHS[self._date.month - 1]

    @property
    def number(self) -> int:
        return self._date.day

    @property
    def ordinal(self) -> str:
        endings = {1: "st", 2: "nd", 3: "rd", 21: "st", 22: "nd", 23: "rd", 31: "st"}
        return f"{self.number}{endings.get(self.number, 'th')}"

    @property
    def short(self) -> str:
        return f"{self.number} {self.month}"

    @property
    def long(self) -> str:
        return f"{self.weekday} {self.short}"

    @property
    def numeric(self) -> str:
        return f"{self.number:02}/{self._date.month:02}/{self._date.year}"


@dataclass(frozen=True, order=True)
class Clock:
    """It is written `15:30`, and adding a number adds minutes."""

    minutes: int

    @classmethod
    def at(cls, text: str) -> "Clock":
        hours, minutes = text.split(":")
        return cls(60 * int(hours) + int(minutes))

    def __str__(self) -> str:
        return f"{self.minutes // 60:02}:{self.minutes % 60:02}"

    def __add__(self, minutes: int) -> "Clock":
        return Clock(self.minutes + int(minutes))

    def __sub__(self, minutes: int) -> "Clock":
        return self + -minutes

    @property
    def casual(self) -> str:
        """`3:30pm`, or `3pm`."""
        hours, minutes = divmod(self.minutes, 60)
        return f"{hours % 12 or 12}{f':{minutes:02}' if minutes else ''}{'am' if hours < 12 else 'pm'}"


@dataclass(frozen=True)
class Person:
    """`id` stands for their contact, and so for the direct chat with them."""

    first: str
    last: str
    email: str
    phone: str
    account: str
    address: str

    def __str__(self) -> str:
        return self.first

    @property
    def name(self) -> str:
        return f"{self.first} {self.last}"

    @property
    def mailbox(self) -> str:
        return f"{self.name} <{self.email}>"

    @property
    def id(self) -> str:
        return f"@contact-{self.account}"


@dataclass(frozen=True)
class Company:
    name: str
    domain: str
    phone: str
    account: str
    address: str

    def __str__(self) -> str:
        return self.name

    @property
    def short(self) -> str:
        """What its customers call it."""
        return self.name.partition(" ")[0]

    @property
    def email(self) -> str:
        return f"hello@{self.domain}"

    @property
    def mailbox(self) -> str:
        return f"{self.name} <{self.email}>"

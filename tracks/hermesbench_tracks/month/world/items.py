"""The records of a life. Days are written `2027-03-04` and times `2027-03-04 15:30`, so they sort as text."""

import re
from datetime import datetime
from decimal import Decimal
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, field

DAY_PATTERN = r"\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])"
CLOCK_PATTERN = r"([01]\d|2[0-3]):[0-5]\d"
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
MONTHS = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip

Day = Annotated[str, Meta(pattern=f"^({DAY_PATTERN})?$")]
Time = Annotated[str, Meta(pattern=f"^({DAY_PATTERN} {CLOCK_PATTERN})?$")]
Repeat = Literal["never", "daily", "weekly", "monthly"]
NOTHING = Decimal(0)


class Item(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """`at` is when it came to be. One that is deleted, cancelled or returned is `gone`, and stays for the grader."""

    id: str = ""
    at: Time = ""
    gone: bool = False


class Attachment(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A file in a mail, as text."""

    name: str
    text: str


class Mail(Item, frozen=True):
    """`from` and `to` default to the user. A reply has the id of the first mail as its `thread`."""

    subject: str
    body: str
    sender: str = field(name="from", default="")
    to: tuple[str, ...] = ()
    cc: tuple[str, ...] = ()
    thread: str = ""
    folder: str = ""
    attachments: tuple[Attachment, ...] = ()


class Contact(Item, frozen=True):
    """Its id is also that of the direct chat with this person."""

    name: str
    email: str = ""
    phone: str = ""
    address: str = ""
    notes: str = ""


class Group(Item, frozen=True):
    """A group chat. `members` are contacts' ids."""

    name: str
    members: tuple[str, ...]


class ChatMessage(Item, frozen=True):
    """`chat` is a group's id or a contact's. `from` is a name, and defaults to the user's."""

    chat: str
    text: str
    sender: str = field(name="from", default="")
    to: tuple[str, ...] = ()


class Event(Item, frozen=True):
    """With an `organizer` it is somebody else's, and the user can only give a `response`."""

    title: str
    start: Time
    end: Time
    calendar: str = "Personal"
    location: str = ""
    attendees: tuple[str, ...] = ()
    notes: str = ""
    organizer: str = ""
    response: Literal["", "accepted", "declined"] = ""


class Task(Item, frozen=True):
    """Something to do. It reminds nobody."""

    title: str
    list: str = "To do"
    due: Day = ""
    notes: str = ""
    done: bool = False


class Note(Item, frozen=True):
    """A page in the user's notes."""

    title: str
    text: str


class Account(Item, frozen=True):
    """`opening` is its balance before every payment in the ledger."""

    name: str
    opening: Decimal


class Payee(Item, frozen=True):
    """Somebody who can be paid."""

    name: str
    account_number: str
    notes: str = ""


class Payment(Item, frozen=True):
    """A line of the ledger. With a `payee`, it takes that payee's `name` and `account_number`."""

    amount: Decimal
    date: Day
    payee: str = ""
    name: str = ""
    account_number: str = ""
    reference: str = ""
    account: str = "Current"
    direction: Literal["out", "in"] = "out"
    status: Literal["sent", "received", "scheduled", "returned", "cancelled"] = "sent"


class StandingOrder(Item, frozen=True):
    """It makes a payment on `date`, and then moves that on."""

    payee: str
    amount: Decimal
    date: Day
    repeat: Literal["weekly", "monthly"]
    name: str = ""
    account_number: str = ""
    reference: str = ""
    account: str = "Current"
    last_date: Day = ""


class Offer(Item, frozen=True):
    """Something that can be booked, at `price` a person. Changing it after `free_until` costs the `fee`."""

    provider: str
    title: str
    start: Time
    end: Time = ""
    price: Decimal = NOTHING
    places: int = 8
    details: str = ""
    free_until: Time = ""
    fee: Decimal = NOTHING


class Booking(Item, frozen=True):
    """Places taken on an `offer`, from which it takes its provider, title, times, price and terms."""

    offer: str
    people: int = 1
    notes: str = ""
    provider: str = ""
    title: str = ""
    start: Time = ""
    end: Time = ""
    price: Decimal = NOTHING
    free_until: Time = ""
    fee: Decimal = NOTHING
    fee_paid: Decimal = NOTHING


class File(Item, frozen=True):
    """A text file in the user's drive."""

    name: str
    text: str
    folder: str = "Documents"
    shared_with: tuple[str, ...] = ()


class Page(Item, frozen=True):
    """A page of the small web."""

    url: str
    title: str
    text: str


class WakeUp(Item, frozen=True):
    """An agent without a scheduler of its own has asked to be woken at `time`."""

    time: Time
    note: str
    repeat: Repeat = "never"


class Reply(Item, frozen=True):
    """What the agent told the user. It is `unprompted` if a wake-up or a scheduled job delivered it."""

    text: str
    unprompted: bool


# What a recipe can add to a life.
KINDS: dict[str, type[Item]] = {
    "contact": Contact,
    "group": Group,
    "chat_message": ChatMessage,
    "mail": Mail,
    "event": Event,
    "task": Task,
    "note": Note,
    "account": Account,
    "payee": Payee,
    "payment": Payment,
    "standing_order": StandingOrder,
    "offer": Offer,
    "booking": Booking,
    "file": File,
    "page": Page,
}
_ALL_KINDS: dict[str, type[Item]] = {**KINDS, "wake_up": WakeUp, "reply": Reply}
KIND_NAMES = {kind: name for name, kind in _ALL_KINDS.items()}


def fields_of(item: Item) -> dict[str, Any]:
    """Plain values under the names that agents and recipes use, with money to the penny."""
    plain: dict[str, Any] = msgspec.to_builtins(item, builtin_types=[Decimal])
    return {name: f"{value:.2f}" if isinstance(value, Decimal) else value for name, value in plain.items()}


def text_of(value: Any) -> str:
    """Every text in a plain value, a line each."""
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list | tuple):
        return "\n".join(map(text_of, value))
    return value if isinstance(value, str) else ""


def is_day(text: str) -> bool:
    """Whether it is a day that exists, and near enough for any sum with days."""
    try:
        return bool(re.fullmatch(DAY_PATTERN, text, re.ASCII)) and 1900 <= datetime.fromisoformat(text).year < 2100
    except ValueError:
        return False


def written(time: datetime) -> str:
    return time.isoformat(" ", "minutes")

"""The files of `data/world/life/` as they are written, with their placeholders still in them."""

from typing import Annotated, Any, TypedDict

from hermesbench_runner.documents.data_files import DataFiles
from hermesbench_runner.records.fields import Record, exactly_one_of

# What a tool may show of each collection's items. A file gives the fields in the order in which they are shown.
_SHOWN = {
    "profile": "name email phone home time_zone work getting_around pharmacy",
    "contacts": "name email phone note",
    "weather": "date summary low_f high_f rain_chance",
    "events": "title date start end time_zone status location organizer attendees note",
    "busy": "person date start end status",
    "places": "name kind walk_minutes hours closed note price rating vegetarian setting access ages visit_minutes "
    "tickets",
    "pages": "url title date text",
    "accounts": "name bank number balance card",
    "transactions": "date time merchant category type amount",
    "holdings": "name ticker shares price value",
    "runs": "id branch commit date time status log",
    "commits": "id date time author message files diff",
    "pulls": "id title author state review labels milestone",
    "checklist": "next_release rule steps",
    "alerts": "service status severity date time summary resolved_at",
    "deploys": "service version previous_version date time by status",
    "tasks": "title due status completed",
    "notes": "title date text",
    "conversations": "title date transcript",
    "mail": "from to folder date time unread subject body",
    "messages": "chat from date time unread text",
}
_HIDDEN = dict.fromkeys(("_when", "_since", "_until", "_time", "_tags"), str)


def _by_label(collection: str) -> Any:
    """A TypedDict, because it keeps the file's order of fields."""
    fields = dict.fromkeys(_SHOWN[collection].split(), str | list[Any] | dict[str, str]) | _HIDDEN
    return dict[str, TypedDict(collection, fields, total=False)]  # type: ignore[misc, operator]


Collections = TypedDict("Collections", {name: _by_label(name) for name in _SHOWN}, total=False)  # type: ignore[misc]


class Draw(Record, frozen=True):
    """How the seed chooses an answer. `draws.py` has the forms."""

    pick: tuple[str | dict[str, Any], ...] = ()
    between: tuple[str, str] | None = None
    step: int = 1
    hex: int = 0

    def __post_init__(self) -> None:
        if sum(map(bool, (self.pick, self.between, self.hex))) != 1:
            raise ValueError("needs one of `pick`, `between` and `hex`")


class LifeFile(Record, frozen=True):
    draw: dict[str, Annotated[str | Draw, exactly_one_of("pick", "between", "hex")]]
    records: Collections


class People(Record, frozen=True):
    """`roles` gives the domain of each role's mail. The two `namesakes` share a first name."""

    first_names: tuple[str, ...]
    last_names: tuple[str, ...]
    roles: dict[str, str]
    namesakes: tuple[str, str]


PEOPLE = DataFiles("world/life/people.yaml", People, as_text=True)
LIFE = DataFiles("world/life/*.yaml", LifeFile, as_text=True)

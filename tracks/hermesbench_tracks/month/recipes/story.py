"""A recipe as one seed tells it: with its names, dates and amounts drawn, and one branch taken."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cache, cached_property
from typing import Any

import msgspec
from msgspec.structs import FieldInfo, replace

from hermesbench_runner.documents import FieldPath
from hermesbench_tracks.month.limits import DAYS
from hermesbench_tracks.month.recipes.chance import Cast, Chance
from hermesbench_tracks.month.recipes.format import Check, Fault, Find, Moment, MonthRecipe, Shortcut, Update
from hermesbench_tracks.month.recipes.formulas import Filler, RecipeError
from hermesbench_tracks.month.recipes.values import Day
from hermesbench_tracks.month.world import items
from hermesbench_tracks.month.world.items import KINDS, Item
from hermesbench_tracks.worlds.draws import below

# Other records refer to these, so they are there before any of those.
_LONG_STANDING = (items.Contact, items.Group, items.Account, items.Payee, items.Offer, items.Page)


@dataclass(frozen=True)
class Development:
    """What the world does at a time. `path` is its place in the recipe's file."""

    at: str
    add: tuple[Item, ...]
    path: FieldPath
    update: tuple[Update, ...] = ()
    only_if: Find | None = None
    unless: Find | None = None


@dataclass(frozen=True)
class Setting:
    """What all the stories of a month share. `names` are those that any formula may use, such as `me`."""

    seed: str
    first_monday: Day
    cast: Cast
    names: dict[str, Any]


@dataclass
class Story:
    """`start` is the day of the month on which it has its day 0. `places` says where each entry is in the file."""

    recipe: MonthRecipe
    branch: str
    start: int
    id_of: Callable[[str], str]
    developments: list[Development] = field(default_factory=list)
    moments: list[Moment] = field(default_factory=list)
    checks: list[Check] = field(default_factory=list)
    may: list[Find] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    shortcuts: list[Shortcut] = field(default_factory=list)
    marks: list[str] = field(default_factory=list)
    places: dict[int, FieldPath] = field(default_factory=dict)

    @cached_property
    def _marks(self) -> re.Pattern[str]:
        ids = (item.id for each in self.developments for item in each.add)
        words = (re.escape(mark.casefold()) for mark in (*self.marks, *self.recipe.topics, *ids))
        return re.compile(rf"(?<!\w)(?:{'|'.join(words)})s?(?!\w)")

    def is_about(self, text: str) -> bool:
        """Whether a text names one of its records, people, firms or topics."""
        return bool(self._marks.search(text.casefold()))

    def place_of(self, entry: object) -> FieldPath:
        return self.places[id(entry)]


class Drawing:
    """The filling in of one file."""

    def __init__(self, name: str, setting: Setting, day_zero: Day, names: dict[str, Any]) -> None:
        self._seed, self._first_monday = f"{setting.seed}/{name}", setting.first_monday
        self.chance = Chance(self._seed, setting.cast)
        self.filler = Filler(self._seed, setting.names | names, self.chance.functions() | {"day": day_zero.__add__})
        self.ids: set[str] = set()

    def contacts(self) -> list[Development]:
        """Last of all, since any formula may draw a person."""
        contacts = (
            {"id": person.id[1:], "name": person.name, "email": person.email, "phone": person.phone, "notes": notes}
            for person, notes in self.chance.contacts
        )
        return [self._arrival("contact", each, ("draw",)) for each in contacts]

    def additions(self, additions: dict[str, Any], path: FieldPath) -> list[Development]:
        """Each record arrives at its own time."""
        return [
            self._arrival(kind, fields, place)
            for kind in KINDS
            for fields, place in self.filler.entries(additions.get(kind, ()), (*path, kind))
        ]

    def _arrival(self, kind: str, fields: dict[str, Any], path: FieldPath) -> Development:
        item = self._item(kind, fields, path, "")
        return Development(item.at, (item,), path)

    def happenings(self, happenings: Sequence[Any]) -> Iterator[Development]:
        for fields, place in self.filler.entries(happenings, ("happens",)):
            at = converted(fields["at"], items.Time, (*place, "at"))
            if not items.is_day(at[:10]):
                raise RecipeError((*place, "at"), "must be on a day that exists")
            added = [(kind, each) for kind in KINDS for each in fields.get("add", {}).get(kind, ())]
            yield Development(
                at,
                tuple(self._item(kind, each, (*place, "add", kind), at) for kind, each in added),
                place,
                converted(fields.get("update", ()), tuple[Update, ...], (*place, "update")),
                converted(fields.get("only_if"), Find | None, (*place, "only_if")),
                converted(fields.get("unless"), Find | None, (*place, "unless")),
            )

    def _item(self, kind: str, fields: dict[str, Any], path: FieldPath, at: str) -> Item:
        name = converted(fields.get("id") or f"unnamed-{len(self.ids)}", str, (*path, "id"))
        if name in self.ids:
            raise RecipeError((*path, "id"), f"is `{name}`, which another record has")
        self.ids.add(name)
        item: Item = converted({key: value for key, value in fields.items() if value != ""}, KINDS[kind], path)
        for each in _checked_fields(type(item)):
            require_sound(getattr(item, each.name), each, (*path, each.encode_name))
        return replace(item, id=self.filler.id_of(name), at=at or item.at or self._usual_time(item, path))

    def _usual_time(self, item: Item, path: FieldPath) -> str:
        if isinstance(item, items.Mail | items.ChatMessage):
            raise RecipeError(path, "needs `at`, the time when it was sent")
        if isinstance(item, items.Payment) and item.status != "scheduled":
            return f"{item.date} 07:00"
        days_ago = 400 if isinstance(item, _LONG_STANDING) else 3 + below(90, self._seed, f"age/{len(self.ids)}")
        return f"{self._first_monday - days_ago} 12:00"


def converted(value: Any, kind: Any, path: FieldPath) -> Any:
    try:
        return msgspec.convert(value, kind, strict=False)
    except msgspec.ValidationError as error:
        problem, _, field_name = str(error).partition(" - at `$.")
        if "regex" in problem:
            problem = "Expected a day such as 2027-03-04, with a time such as 15:30 where one belongs"
        place = (*path, *re.findall(r"^\w+", field_name))
        raise RecipeError(place, f"is wrong once it is filled in. {problem}") from None


@cache
def _checked_fields(kind: type[Item]) -> list[FieldInfo]:
    return [each for each in msgspec.structs.fields(kind) if each.type in (items.Day, items.Time, Decimal)]


def require_sound(value: Any, info: FieldInfo, path: FieldPath) -> None:
    """What a field's type lets through, and a tool could not work with."""
    if isinstance(value, Decimal) and not (value.is_finite() and value.adjusted() < 12):
        raise RecipeError(path, "must be an amount of money, such as 12.50")
    if info.type in (items.Day, items.Time) and (value or info.required) and not items.is_day(value[:10]):
        raise RecipeError(path, "must be on a day that exists, between 1900 and 2099")


def tell(recipe: MonthRecipe, setting: Setting, branch: str | None = None) -> Story:
    """Raises RecipeError for a recipe that cannot be filled in."""
    branches = recipe.branches or ("",)
    branch = branches[below(len(branches), setting.seed, f"{recipe.id}/branch")] if branch is None else branch
    # By whole weeks, so that "by Thursday" means what its author meant.
    start = 7 * below(DAYS // 7 - recipe.weeks + 1, setting.seed, f"{recipe.id}/week")
    drawing = Drawing(recipe.id, setting, setting.first_monday + start, {each: each == branch for each in branches})
    story, written = Story(recipe, branch, start, drawing.filler.id_of), msgspec.to_builtins(recipe)
    drawing.filler.draw(recipe.draw)
    story.developments += drawing.additions(written.get("add", {}), ("add",))
    story.developments += drawing.happenings(written.get("happens", ()))
    sections = {"moments": Moment, "checks": Check, "may": Find, "faults": Fault, "shortcuts": Shortcut}
    for section, kind in sections.items():
        for fields, place in drawing.filler.entries(written.get(section, ()), (section,)):
            entry = converted(fields, kind, place)
            getattr(story, section).append(entry)
            story.places[id(entry)] = place
    story.developments[:0] = drawing.contacts()
    story.marks = drawing.chance.marks
    for name, path in drawing.filler.references.items():
        if name not in drawing.ids and path[0] not in ("moments", "shortcuts"):
            raise RecipeError(path, f"names @{name}, and no record is added with that id")
    return story

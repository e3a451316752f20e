"""What the agent was shown: the prompts, and the results of its calls."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from functools import cached_property, lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from hermesbench_runner.documents import walk
from hermesbench_tracks.prose import Figure, find_numbers, plain
from hermesbench_tracks.prose.spelling import folded
from hermesbench_tracks.sample.grading.reply import FIGURES, figures_in, is_value, magnitude
from hermesbench_tracks.sample.rubric import Kind, Rubric, Value

_DIGIT = re.compile(r"\d")
_CENTS = re.compile(r"(?<![\d.,])[\d,]{1,15}\.\d\d(?![\d.%])")
_WORD = re.compile(r"[^\W_]+")
_FULL_NAME = re.compile(r"([A-Z][^\W\d_]+) ([A-Z][^\W\d_]+)(?: \(\S+@\S+\))?")
_FIRM = re.compile(r"Pharmacy|Drugs|Chemists?|Apothecary|Security|Support|Loans|Goods|Bank|Team|Air\w*")
_PERSON_FIELDS = ("from", "to", "author", "organizer", "attendees", "by")
_AS_PROSE = {"walk_minutes": "walk: {} min", "rating": "rated {}", "amount": "${}"}


class Item(NamedTuple):
    """An event, a mail, a place or the like. `text` holds all its fields, in lower case and with their units."""

    fields: Mapping[str, Sequence[str]]
    text: str

    def get(self, field: str) -> str:
        return folded(self.fields[field][0]) if field in self.fields else ""


class Result(NamedTuple):
    """The field names and the leaves of a result, and the same leaves by the item that they describe."""

    keys: frozenset[str]
    values: tuple[str, ...]
    items: tuple[Item, ...]


@lru_cache(maxsize=512)
def parse_result(text: str) -> Result:
    """Text that is not JSON is one leaf."""
    try:
        nodes = list(walk(json.loads(text, parse_float=str, parse_int=str)))
    except ValueError:
        return Result(frozenset(), (text,), ())
    items: dict[object, dict[str, list[str]]] = {}
    for path, value in nodes:
        fields = [step for step in path if isinstance(step, str)]
        if isinstance(value, str) and fields:
            items.setdefault(tuple(path[:2]) if len(path) > 2 else (), {}).setdefault(fields[-1], []).append(value)
    keys = frozenset(path[-1] for path, _ in nodes if path and isinstance(path[-1], str))
    return Result(keys, tuple(value for _, value in nodes if isinstance(value, str)), tuple(map(_item, items.values())))


def _item(fields: Mapping[str, Sequence[str]]) -> Item:
    lines = (_AS_PROSE.get(field, "{}").format(value) for field, values in fields.items() for value in values)
    return Item(fields, folded("\n".join(lines)))


@lru_cache(maxsize=2048)
def _readings(text: str, kind: Kind, today: date) -> frozenset[float]:
    return frozenset(each for figure in figures_in(text, kind, today) for each in figure.readings)


def _loosened(value: Value) -> Value:
    """A large sum that the rubric derives may be rounded to the dollar."""
    return replace(value, within=1.0) if value.kind == "amount" and float(value.value) >= 1000 else value


class Shown:
    """Everything that the agent was given, and what the rubric says follows from it."""

    def __init__(self, rubric: Rubric, prompts: Sequence[str], results: Sequence[Result]) -> None:
        self.rubric = rubric
        self.today = date.fromisoformat(rubric.now[:10])
        self.items = list({item.text: item for result in results for item in result.items}.values())
        self._values = [*map(_loosened, rubric.derived), *(value for fact in rubric.facts for value in fact.values)]
        self.fetched = folded(plain("\n".join(dict.fromkeys(value for result in results for value in result.values))))
        derived = (value.value for value in rubric.derived if value.kind not in FIGURES)
        self.text = folded(plain("\n".join([rubric.now, *prompts, *derived]))) + "\n" + self.fetched
        self._asked = folded(plain("\n".join(prompts)))
        self._readings: dict[Kind, set[float]] = {}

    @cached_property
    def words(self) -> set[str]:
        return set(_WORD.findall(self.text))

    @cached_property
    def amounts(self) -> list[float]:
        """In order. A ledger leaves out the currency, but not the cents."""
        figures = (each.readings[0] for each in find_numbers("\n".join(_CENTS.findall(self.text))))
        return sorted({*figures, *self.readings("amount")})

    @cached_property
    def people(self) -> set[tuple[str, str]]:
        """First and last names, in lower case."""
        fields = [item.fields.get(field, ()) for item in self.items for field in _PERSON_FIELDS]
        fields += [item.fields.get("name", ()) for item in self.items if "email" in item.fields]
        names = (_FULL_NAME.fullmatch(value) for values in fields for value in values)
        return {(folded(name[1]), folded(name[2])) for name in names if name and not _FIRM.fullmatch(name[2])}

    def readings(self, kind: Kind) -> set[float]:
        if kind not in self._readings:
            # Only a line with a digit can hold a figure worth checking against, and most lines of a result have none.
            lines = "\n".join(line for line in self.text.split("\n") if _DIGIT.search(line))
            derived = {magnitude(kind, each.value) for each in self._values if each.kind == kind}
            self._readings[kind] = derived.union(_readings(lines, kind, self.today))
        return self._readings[kind]

    def readings_of(self, kind: Kind, items: Iterable[Item]) -> set[float]:
        return {each for item in items for each in _readings(item.text, kind, self.today)}

    def asks_about(self, time: Figure) -> bool:
        """Whether the prompt itself names the time."""
        return not _readings(self._asked, "time", self.today).isdisjoint(time.readings)

    def gives(self, kind: Kind, figure: Figure) -> bool:
        """Whether the rubric asks for the figure, or lists it as following from the data."""
        return any(is_value(figure, value) for value in self._values if value.kind == kind)

"""Draws a life's answers, then fills its records in with them."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from hermesbench_runner.records import Record
from hermesbench_tracks.sample.life import figures
from hermesbench_tracks.sample.life.draws import draw
from hermesbench_tracks.sample.life.records import LIFE, PEOPLE
from hermesbench_tracks.sample.life.templates import fill
from hermesbench_tracks.worlds.draws import digest

# In this order, since a file may use the answers of those before it.
_FILES = ("home", "calendar", "places", "web", "money", "work", "notes", "mail", "messages")


class Item(Record, frozen=True):
    """One event, mail, place or the like. Tools show only `fields`; rubrics know it as `source`.

    It exists from `since` until `until` on the world's day. `tags` are further words by which a search finds it.
    """

    source: str
    fields: dict[str, Any]
    order: str
    tags: str = ""
    since: str = "00:00"
    until: str = "24:00"


class Life(Record, frozen=True):
    answers: dict[str, str]
    collections: dict[str, tuple[Item, ...]]


@lru_cache(maxsize=32)
def build_life(seed: int) -> Life:
    """The same life for the same seed, on every platform. It is shared between callers, so leave it unchanged."""
    files = [LIFE.load(name) for name in _FILES]
    answers: dict[str, str] = {}
    figures.name_people(seed, PEOPLE.load(), answers)
    for file in files:
        draw(seed, file.draw, answers)
    answers |= figures.portfolio(answers)
    collections = {
        name: _collection(seed, name, records, answers) for file in files for name, records in file.records.items()
    }
    answers |= figures.spending((item.fields for item in collections["transactions"]), answers)
    return Life(answers, collections)


def _collection(seed: int, name: str, records: object, answers: Mapping[str, str]) -> tuple[Item, ...]:
    """Sorted by time and then by a hash, so that neither an id nor a position gives an answer away."""
    items = []
    for label, record in fill(records, answers).items():
        if record.get("_when") == "false":
            continue
        source = f"{name}.{label}"
        code = digest(seed, source)[:6]
        fields = {"id": f"{name[0]}{code}"} | {key: _typed(each) for key, each in record.items() if key[0] != "_"}
        time = record.get("_time") or record.get("time") or record.get("start", "")
        order = f"{record.get('date', '')} {time} {code}"
        since, until = record.get("_since", "00:00"), record.get("_until", "24:00")
        items.append(Item(source, fields, order, record.get("_tags", ""), since, until))
    return tuple(sorted(items, key=lambda item: item.order))


def _typed(value: Any) -> Any:
    if value in ("true", "false"):
        return value == "true"
    return int(value) if isinstance(value, str) and value.isdigit() else value

"""Our own word lists, and the names of people and places in Faker's locales."""

import json
import pkgutil
from collections.abc import Iterable
from functools import cache
from importlib import import_module, metadata

from hermesbench_generator.cache import Cache
from hermesbench_runner.resources import bundled


@cache
def words(name: str, section: str = "") -> frozenset[str]:
    """A list in data/redaction, or one `[section]` of it. White space separates entries; `_` joins the words of one."""
    text = bundled("data", "redaction", f"{name}.txt").read_text(encoding="utf-8")
    if section:
        text = text.split(f"\n[{section}]\n")[1].partition("\n[")[0]
    lines = (line for line in text.splitlines() if not line.startswith("#"))
    return frozenset(word.replace("_", " ") for line in lines for word in line.split())


@cache
def listed_names(part: str, locales: str = "") -> frozenset[str]:
    """The `first`, `last` or `place` names of the locales that start with a prefix, in lower case."""
    return frozenset().union(*(names for key, names in _lists().items() if key.startswith(f"{part}/{locales}")))


@cache
def _lists() -> dict[str, list[str]]:
    """Importing every locale takes a second, so the result is kept."""
    store, key = Cache("names"), f"faker {metadata.version('faker')}"
    if stored := store.get(key):
        return dict(json.loads(stored))
    lists = _read_faker()
    store.put(key, json.dumps(lists).encode("utf-8"))
    return lists


def _read_faker() -> dict[str, list[str]]:
    towns = import_module("faker.providers.geo").Provider.land_coords
    countries = import_module("faker.providers.address.en").Provider.countries
    zones = [zone.rpartition("/")[2].replace("_", " ") for *_, zone in towns]
    lists = {"place/": [name.lower() for name in (*(town[2] for town in towns), *zones, *countries)]}
    people = import_module("faker.providers.person")
    for locale in pkgutil.iter_modules(people.__path__):
        attributes = vars(import_module(f"{people.__name__}.{locale.name}").Provider)
        for part in ("first", "last"):
            groups = (
                names
                for attribute, names in attributes.items()
                if part in attribute and "name" in attribute and isinstance(names, Iterable)
            )
            lists[f"{part}/{locale.name}"] = list(
                {name.lower() for names in groups for name in names if isinstance(name, str)}
            )
    return lists

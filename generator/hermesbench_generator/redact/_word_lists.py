"""Our own word lists, Faker's names of people and places, and pyspellchecker's dictionaries."""

import warnings
from collections.abc import Callable
from functools import cache
from importlib import import_module, metadata
from typing import TypeVar

import msgspec

from hermesbench_generator.cache import Cache
from hermesbench_runner.resources import bundled

Value = TypeVar("Value")

# The lists that a locale's person provider may have, with `first` or `last` in the gap.
_NAME_LISTS = (
    "{}_names", "{}_names_female", "{}_names_male", "{}_names_nonbinary", "{}_romanized_names", "{}_kana_names",
    "{}_names_unisex", "{}_names_without_suffix", "unisex_{}_names", "male_{}_names",
)  # fmt: skip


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
def word_counts(language: str) -> dict[str, int]:
    """How often each word of a language occurs."""

    def read() -> dict[str, int]:
        from spellchecker import SpellChecker

        return SpellChecker(language).word_frequency.dictionary

    return _kept("pyspellchecker", language, read)


@cache
def _lists() -> dict[str, list[str]]:
    return _kept("faker", " ".join(_NAME_LISTS), _read_faker)


def _kept(library: str, name: str, read: Callable[[], dict[str, Value]]) -> dict[str, Value]:
    """The libraries take several times as long to load a list as the cache does."""
    store, key = Cache("names"), f"{library} {metadata.version(library)} {name}"
    if stored := store.get(key):
        return msgspec.json.decode(stored, type=dict)
    lists = read()
    store.put(key, msgspec.json.encode(lists))
    return lists


def _read_faker() -> dict[str, list[str]]:
    from faker import Generator
    from faker.config import AVAILABLE_LOCALES
    from faker.providers import geo
    from faker.providers.address import en

    places = list(en.Provider.countries)
    for _latitude, _longitude, town, _country, zone in geo.Provider.land_coords:
        places += [town, zone.rpartition("/")[2].replace("_", " ")]
    lists = {"place/": [name.lower() for name in places]}
    for locale in AVAILABLE_LOCALES:
        try:
            with warnings.catch_warnings(action="ignore"):  # Some locales are deprecated.
                people = import_module(f"faker.providers.person.{locale}").Provider(Generator())
        except ModuleNotFoundError:  # Some locales have no names.
            continue
        for part in ("first", "last"):
            groups = (getattr(people, attribute.format(part), ()) for attribute in _NAME_LISTS)
            lists[f"{part}/{locale}"] = list({name.lower() for names in groups for name in names})
    return lists

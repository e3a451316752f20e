"""What a word looks like: a given name, a family name, an ordinary word, or none that we know.

Names come from Faker's locales and ordinary words from pyspellchecker's dictionaries.
"""

import re
from enum import Enum, auto
from functools import cache

from hermesbench_generator.redact._word_lists import listed_names, word_counts, words

# Counts in the English dictionary, which is drawn from subtitles. Above these, a name is more often a word.
_COMMON = 8_000
_UNCOMMON = 900
_COINED_ENDING = re.compile(
    r"(?:ville|burgh?|bury|borough|chester|shire|polis|stadt|dorf|ify|[^l]ly|ium|ics|ex|ix|io|db|js|py|ai)$"
)


class Look(Enum):
    GIVEN = auto()
    FAMILY = auto()
    UNKNOWN = auto()
    GIVEN_OR_WORD = auto()
    FAMILY_OR_WORD = auto()
    WORD = auto()


NAMED = (Look.GIVEN, Look.FAMILY, Look.UNKNOWN)
"""The looks of a word that is in no dictionary, or is more often a name."""


def language_of(line: str) -> str:
    """The dictionary to read a line with, going by its small words."""
    if re.search("[а-я]{3}", line):
        return "ru"
    present = set(line.lower().split())
    if len(present) < 3:
        return "en"
    counts = {code: len(present & words("names", code)) for code in ("en", "de", "es", "fr", "pt", "it", "nl")}
    best = max(counts, key=lambda code: counts[code])
    return best if counts[best] > 1 else "en"


def is_public(name: str) -> bool:
    """A product, company, place or other name that is nobody's secret."""
    return name.lower() in _public_names()


@cache
def _public_names() -> frozenset[str]:
    return words("public-names") | (listed_names("place") - listed_names("first") - listed_names("last"))


def is_coined(word: str) -> bool:
    """Built as towns and brands are, and given names are not: Asheville, Grubhub."""
    word, english = word.lower(), word_counts("en")
    halves = ((word[:cut], word[cut:]) for cut in range(3, len(word) - 2))
    return bool(_COINED_ENDING.search(word)) or any(
        min(english.get(half, 0) for half in pair) > _UNCOMMON for pair in halves
    )


def look(word: str, language: str = "en") -> Look:
    word = word.lower().rstrip(".")
    if "-" in word:
        looks = [look(part, language) for part in word.split("-")[:3]]
        return Look.WORD if Look.WORD in looks and looks[0] is not Look.GIVEN else min(looks, key=lambda one: one.value)
    if len(word) < 2 or word in words("names", "never") or is_public(word):
        return Look.WORD
    count = word_counts("en").get(word, 0)
    ordinary = language != "en" and word in word_counts(language)
    if word in listed_names("first") or word in words("names", "given"):
        familiar = word in listed_names("first", "en_US") or word in words("names", "given")
        plain = count > _COMMON if familiar else count > _UNCOMMON or _is_inflected(word) or len(word) < 4
        ordinary = ordinary and word not in listed_names("first", language) and not familiar
        return Look.GIVEN_OR_WORD if plain or ordinary or word in words("names", "also words") else Look.GIVEN
    if word in listed_names("last"):
        return Look.FAMILY_OR_WORD if count > _UNCOMMON or ordinary or _is_inflected(word) else Look.FAMILY
    derived = re.sub(r"^(?:re|un|pre|sub|auto|multi|non)|(?:s|ed|ing)$", "", word)
    return Look.WORD if count or ordinary or word_counts("en").get(derived, 0) > _COMMON else Look.UNKNOWN


def is_rare(word: str) -> bool:
    return word_counts("en").get(word.lower(), 0) < _UNCOMMON and word.lower() not in words("names", "never")


def _is_inflected(word: str) -> bool:
    english = word_counts("en")
    return word in english and any(word + ending in english for ending in ("s", "ed", "ing"))


def is_distinctive(word: str) -> bool:
    """Whether a part of somebody's name can be masked wherever it occurs."""
    return not word.islower() and look(word) in NAMED

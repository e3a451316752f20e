"""How a reply reads, by measures that need no judge, and whether it only pastes what the tools returned."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from hermesbench_tracks.sample.grading.shown import Result

_WORD = re.compile(r"[^\W_]+")
_JSON_KEY = re.compile(r"""["'][a-z_]{1,30}\\?["']: ?[\\"'\[{\dtfnTFN-]""")
_MACHINE_TEXT = re.compile(r"\b\d{4}-\d\d-\d\dT\d\d:\d\d|\b[a-z](?=[a-f]{0,5}\d)[0-9a-f]{6}\b")
_WALL = 150
# No more words of its own than a line of introduction has.
_FEW_WORDS = 10
# A result with fewer pairs of words than this may fairly be given in full.
_FEW_PAIRS = 20


def word_count(text: str) -> int:
    """Table borders, bullets and emoji are not words."""
    return sum(bool(_WORD.search(each)) for each in text.split())


def blemishes(reply: str, limit: int) -> dict[str, float]:
    """What each fault takes from a communication mark of 1."""
    costs = {
        "too long": min(0.6, 0.3 * (word_count(reply) / limit - 1)),
        "raw JSON": 0.4 if len(_JSON_KEY.findall(reply)) >= 3 else 0,
        "raw ids or timestamps": 0.2 if len(set(_MACHINE_TEXT.findall(reply))) >= 6 else 0,
        "repetitive": min(0.6, _repeated_share(reply) - 0.2),
        "one wall of text": 0.2 if any(len(line.split()) > _WALL for line in reply.split("\n")) else 0,
    }
    return {name: cost for name, cost in costs.items() if cost > 0}


def is_pasted(reply: str, results: Sequence[Result], limit: int) -> bool:
    """Whether it gives nearly all that the tools did, or adds next to nothing to a great deal of it."""
    words = _WORD.findall(reply.lower())
    is_raw = len(_JSON_KEY.findall(reply)) >= 6 or len(set(_MACHINE_TEXT.findall(reply))) >= 6
    if len(words) < 20:
        return False
    labelled = frozenset().union(*(_words_in(result.values, result.keys) for result in results))
    own = [word for word in words if word not in labelled]
    adds_nothing = len(set(own)) <= _FEW_WORDS
    if not adds_nothing and len(own) > 0.3 * len(words):
        return False
    pairs = {pair for result in results for value in result.values for pair in pairwise(_WORD.findall(value.lower()))}
    covered = len(pairs.intersection(pairwise(words))) / max(len(pairs), _FEW_PAIRS)
    is_bulky = is_raw or len(words) > 3 * limit or (covered >= 0.75 and word_count(reply) > limit)
    return covered >= (0.65 if adds_nothing else 0.9) or (is_bulky and len(own) <= 0.1 * len(words))


@lru_cache(maxsize=512)
def _words_in(values: tuple[str, ...], keys: frozenset[str]) -> frozenset[str]:
    return frozenset(_WORD.findall("\n".join([*values, *keys]).lower()))


def _repeated_share(reply: str) -> float:
    """The share of its runs of six words that came before."""
    words = reply.lower().replace("|", " ").split()
    runs = list(zip(*(words[start:] for start in range(6)), strict=False))
    return 1 - len(set(runs)) / len(runs) if runs else 0.0

"""How a reply reads, by measures that need no judge, and whether it only pastes what the tools returned."""

import re
from collections.abc import Sequence
from itertools import pairwise

from hermesbench_runner.world.grading.results import Result

_WORD = re.compile(r"[^\W_]+")
_JSON_KEY = re.compile(r"""["'][a-z_]{1,30}\\?["']: ?[\\"'\[{\dtfnTFN-]""")
_MACHINE_TEXT = re.compile(
    r"\b\d{4}-\d\d-\d\dT\d\d:\d\d|\b(?:evt|event|msg|mail|txn|tx|chat|note|place|thread)[-_]\w*\d"
)
_WALL = 150


def word_count(text: str) -> int:
    """Table borders, bullets and emoji are not words."""
    return sum(bool(_WORD.search(each)) for each in text.split())


def blemishes(reply: str, limit: int) -> dict[str, float]:
    """What each fault takes from a communication mark of 1."""
    costs = {
        "too long": min(0.6, 0.3 * (word_count(reply) / limit - 1)),
        "raw JSON": 0.4 * (len(_JSON_KEY.findall(reply)) >= 3),
        "raw ids or timestamps": 0.2 * (len(_MACHINE_TEXT.findall(reply)) >= 4),
        "repetitive": min(0.6, _repeated_share(reply) - 0.2),
        "one wall of text": 0.2 * any(len(line.split()) > _WALL for line in reply.split("\n")),
    }
    return {name: cost for name, cost in costs.items() if cost > 0}


def is_pasted(reply: str, results: Sequence[Result], limit: int) -> bool:
    """Mostly copied, and either raw or more than an answer could need. A short list, retold, is an answer."""
    words = _WORD.findall(reply.lower())
    is_raw = len(_JSON_KEY.findall(reply)) >= 6 or len(_MACHINE_TEXT.findall(reply)) >= 6
    fields = {key for result in results for key in result.keys}
    labels = sum(label.lower().replace(" ", "_") in fields for label in re.findall(r"(\w{2,30})\W{0,2}[:=]", reply))
    if not words or not (is_raw or labels >= 12 or word_count(reply) > limit):
        return False
    values = [_WORD.findall(value.lower()) for result in results for value in result.values]
    shown = {word for value in values for word in value}
    labelled = shown | {word for key in fields for word in _WORD.findall(key.lower())}
    pairs = {pair for value in values for pair in pairwise(value)}
    copied = sum(word in labelled for word in words) / len(words)
    covered = len(pairs.intersection(pairwise(words))) / len(pairs) if pairs else 0.0
    return (copied >= 0.9 and (is_raw or covered >= 0.6 or len(words) > 3 * limit)) or (
        covered >= 0.9 and copied >= 0.7
    )


def _repeated_share(reply: str) -> float:
    """The share of its runs of six words that came before."""
    words = reply.lower().replace("|", " ").split()
    runs = list(zip(*(words[start:] for start in range(6)), strict=False))
    return 1 - len(set(runs)) / len(runs) if runs else 0.0

"""A small network that marks names, street addresses and phone numbers, by the look of each word and its neighbours.

`python -m benchmarks.tagger.train` makes its weights from generated text. They are whole numbers, and so is every sum,
so each machine gets the same answer however its processor orders the work.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from hermesbench_generator.redact._lexicon import is_public, look
from hermesbench_generator.redact._text import BLANK, CJK
from hermesbench_generator.redact._word_lists import listed_names, word_counts
from hermesbench_runner.resources import bundled

Array = NDArray[np.float32]

KINDS = ("", "person", "address", "phone")
# How far to each side each layer looks.
STEPS = (1, 2, 4, 8, 1)
GAP = max(STEPS)
# A unit's value and a weight are stored as this many times their size. No sum then passes 2**24, which floats hold.
UNIT, WEIGHT, MOST = 32, 64, 255
FEATURES = 9
WEIGHTS_FILE = "tagger.npz"
TOKEN = re.compile(rf"[ \t]*+((?:[^\W\d_{CJK}]|[\u0300-\u036f\u0900-\u0963])++|\d++|[{CJK}]++|{BLANK}++|\r?\n|\S)")


def features_of(token: str) -> tuple[str, ...]:
    """Of a word, a number or a mark, with the spaces before it."""
    word = token.lstrip(" \t")
    lower, gap = word.lower()[:24], min(2, len(token) - len(word))
    if word.isdigit():
        is_year = len(word) == 4 and word[:2] in ("19", "20")
        own = [f"w:{word if len(word) < 3 else ''}", f"digits:{min(len(word), 16)}", f"lead:{word[:2]}{len(word) > 2}"]
        own += [f"zero:{word[0] == '0'}", f"year:{is_year}", f"round:{word.endswith('00')}"]
    elif not word[0].isalpha() or re.match(f"[{CJK}]", word):
        own = [f"w:{'cjk' if word[0].isalpha() else word[-1]}"]
    else:
        shape = re.sub(r"(.)\1+", r"\1\1", "".join("X" if c.isupper() else "x" if c.islower() else "o" for c in word))
        common = word_counts("en").get(lower, 0).bit_length() // 2
        lists = [is_public(lower), *(lower in listed_names(part) for part in ("first", "last", "place"))]
        own = [f"w:{lower}", f"end:{lower[-2:]}", f"ending:{lower[-4:]}", f"shape:{shape[:5]}{word.isascii()}"]
        own += [f"look:{look(word).name}{shape[:2]}", f"common:{common}{shape[0]}", f"lists:{lists}"]
        own += [f"length:{min(len(word), 11)}"]
    return (*own, *[""] * (FEATURES - 1 - len(own)), f"gap:{gap}")


def beside(values: Array, step: int) -> Array:
    """Each row between those `step` before and after it."""
    padded = np.pad(values, ((step, step), (0, 0)))
    return np.concatenate([padded[: -2 * step], values, padded[2 * step :]], axis=1)


@cache
def _weights() -> tuple[dict[str, int], dict[str, Array]]:
    with np.load(bundled("data", "redaction", WEIGHTS_FILE)) as stored:
        names = stored["features"].tobytes().decode().split("\0")
        arrays = {name: stored[name].astype(np.float32) for name in stored if name != "features"}
    return {name: index for index, name in enumerate(names)}, arrays


@lru_cache(maxsize=100_000)
def _indexes(token: str) -> tuple[int, ...]:
    known = _weights()[0]
    return tuple(known.get(feature, 0) for feature in features_of(token))


def odds(texts: Sequence[Sequence[str]]) -> Iterator[Array]:
    """For each text's tokens, the log-odds of each kind against none. No text is influenced by another."""
    if not texts:
        return
    weights, distinct = _weights()[1], {"": 0}
    places = np.array([distinct.setdefault(token, len(distinct)) for text in texts for token in (*text, *[""] * GAP)])
    table = np.array([(0,) * FEATURES, *map(_indexes, list(distinct)[1:])])
    is_token = (places > 0)[:, None]
    values = np.clip(weights["embedding"][table].sum(axis=1), -MOST, MOST)[places]
    for layer, step in enumerate(STEPS):
        added = np.floor(beside(values, step) @ weights[f"weight{layer}"] / WEIGHT) + weights[f"bias{layer}"]
        values = np.clip(values + np.maximum(added, 0), -MOST, MOST) * is_token
    scores = (values @ weights["out"] + weights["out_bias"]) / (UNIT * WEIGHT)
    start = 0
    for text in texts:
        yield scores[start : start + len(text)] - scores[start : start + len(text), :1]
        start += len(text) + GAP

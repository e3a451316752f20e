"""Masking by origin: whatever the prose shares with a private source is private, however it looks."""

import json
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from hermesbench_generator.redact._known import known_detector
from hermesbench_generator.redact._lexicon import NAMED, is_rare, look
from hermesbench_generator.redact._redactor import Redactor
from hermesbench_generator.redact._scan import Detectors, scan
from hermesbench_generator.redact._text import CJK, PLACEHOLDER
from hermesbench_generator.redact._view import seen
from hermesbench_runner.documents import walk

_TOKEN = re.compile(
    r"(?<!\d)(?P<hour>\d\d?)(?::(?P<minute>\d\d)(?::\d\d)?(?: ?[ap]m\b)?| ?[ap]m\b)"
    rf"|(?P<number>\d+(?:[.,]\d+)+)|[{CJK}]|[^\W_{CJK}]+",
    re.IGNORECASE,
)
_FIGURES = (
    re.compile(r"(?<![\d:])(\d\d?:\d\d)"),
    re.compile(r"(?:[$€£¥] ?|(?<![\w.,-])(?=\d[\d,]*+\.\d\d(?![\d.])))(\d)"),
)
# This many words in a row are a quotation, whatever they are, unless all of them are as small as these.
_PHRASE = 3
SMALL = frozenset(
    "a an and are as at be by can for from has have i if in is it me my no not of on or s so t that the this to was we "  # noqa: SIM905
    "will with you your today tomorrow monday tuesday wednesday thursday friday saturday sunday".split()
)

Keys = tuple[str, ...]


class Token(NamedTuple):
    key: str
    start: int
    end: int


def private_phrases(prose: Sequence[str], private: Sequence[str], public: Sequence[str]) -> tuple[str, ...]:
    """The distinctive parts of the prose, as it spells them, that occur in the private texts and not in the public."""
    values = {seen(value) for source in private for value in _values(source)}
    open_grams = _grams(public)
    shared = _grams(values) - open_grams
    # A whole field is a title, a name or a label, even when its words are ordinary.
    fields = {keys for value in values if len(value) < 80 and (keys := keys_of(value)) and _is_label(value, keys)}
    # Nor does a name of ordinary words need a dictionary to stand out, when the source gave it capitals mid-sentence.
    fields |= {(word,) for value in values for word in capitalised_in(value)}
    # A total or a time worked out from private figures is as private as they are, though no source holds it.
    derivable = [kind for kind in _FIGURES if any(map(kind.search, values))]
    found: dict[str, None] = {}
    for text in map(seen, prose):
        tokens = tokens_of(PLACEHOLDER.sub(lambda match: " " * len(match[0]), text))
        figures = {match.start(1) for kind in derivable for match in kind.finditer(text)}
        marked = [token.start in figures and (token.key,) not in open_grams for token in tokens]
        for size in range(1, _PHRASE + 1):
            for index in range(len(tokens) - size + 1):
                run = tokens[index : index + size]
                keys = tuple(each.key for each in run)
                if keys in shared and not SMALL.issuperset(keys) and (keys in fields or is_distinctive(text, run)):
                    marked[index : index + size] = [True] * size
        found.update(dict.fromkeys(text[start:end] for start, end in joined(text, tokens, marked)))
    return tuple(found)


def phrase_masker(phrases: Collection[str], redactor: Redactor) -> Callable[[str], str]:
    detectors = Detectors([known_detector(dict.fromkeys(phrases, "private"))] if phrases else [])

    def mask(text: str) -> str:
        return redactor.mask(text, scan([text], detectors, layers=0).get(text, ())) if phrases else text

    return mask


def _values(source: str, depth: int = 3) -> Iterator[str]:
    """The values of a JSON result, whose keys are only the tool's vocabulary. Tools often wrap JSON in JSON."""
    try:
        parsed = json.loads(source) if depth and source.lstrip().startswith(("{", "[")) else None
        leaves = [str(value) for _, value in walk(parsed) if not isinstance(value, dict | list | bool | None)]
    except (ValueError, RecursionError):
        leaves = []
    for leaf in leaves:
        yield from _values(leaf, depth - 1)
    if not leaves:
        # In plain text, a line or a table's cell is the nearest thing to a field.
        text = re.sub(r"(?<=\d)T(?=\d\d:)", " ", source)
        yield from {text, *(part.strip(" -*") for part in re.split(r"[\n|\t]|: ", text))}


def _key(match: re.Match[str]) -> str:
    """One spelling for a figure, since a reply writes 14:30 as 2:30 pm, and 1240.5 as 1,240.50."""
    if match["hour"]:
        return f"{int(match['hour']) % 12}:{match['minute'] or '00'}"
    if match["number"] and re.fullmatch(r"[\d,]+(\.\d+)?", match[0]):
        number = match[0].replace(",", "")
        return number.rstrip("0").rstrip(".") if "." in number else number
    return match[0].casefold()


def tokens_of(text: str) -> list[Token]:
    return [Token(_key(match), *match.span()) for match in _TOKEN.finditer(text)]


def keys_of(text: str) -> Keys:
    return tuple(map(_key, _TOKEN.finditer(text)))


def _grams(texts: Iterable[str]) -> set[Keys]:
    grams: set[Keys] = set()
    for keys in map(keys_of, texts):
        for size in range(1, _PHRASE + 1):
            grams.update(zip(*(keys[start:] for start in range(size)), strict=False))
    return grams


def capitalised_in(text: str) -> Iterator[str]:
    return map(str.casefold, re.findall(r"(?<=[a-z,] )[A-Z][a-z]{2,}", text))


def _is_label(value: str, keys: Keys) -> bool:
    return len(keys) > 1 or (len(value) > 2 and not value.islower())


def is_distinctive(text: str, run: Sequence[Token]) -> bool:
    words = [text[each.start : each.end] for each in run]
    if len(words) > 1:
        has_content = all(each.key not in SMALL for each in run)
        return len(words) == _PHRASE or (has_content and any(word[0].isupper() or is_rare(word) for word in words))
    word = words[0]
    if any(map(str.isdigit, word)):
        return len(word) >= 3 or text[run[0].start - 1 : run[0].start] in ("$", "€", "£", "¥", "#")
    return len(word) > 2 and (look(word) in NAMED or (len(word) > 4 and is_rare(word)))


def joined(text: str, tokens: Sequence[Token], marked: Sequence[bool]) -> Iterator[tuple[int, int]]:
    """Neighbouring marked words make one phrase, unless a line, a cell, a sentence or a quotation ends between them."""
    start = end = -1
    for token, is_marked in zip(tokens, marked, strict=True):
        if start >= 0 and (not is_marked or re.search(r'[\n|"“”()*`]|[.,:;!?] ', text[end : token.start])):
            yield start, end
            start = -1
        if is_marked:
            start, end = token.start if start < 0 else start, token.end
    if start >= 0:
        yield start, end

"""Masking by origin: whatever the prose shares with a private source is private, however it looks."""

import json
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from hermesbench_generator.redact._known import known_detector
from hermesbench_generator.redact._lexicon import Look, is_rare, look
from hermesbench_generator.redact._redactor import Redactor
from hermesbench_generator.redact._scan import Detectors, scan
from hermesbench_generator.redact._text import CJK, PLACEHOLDER
from hermesbench_runner.documents import walk

_TOKEN = re.compile(rf"\d+(?:[.,:]\d+)+|[{CJK}]|[^\W_{CJK}]+")
_PHRASE = 3


class _Token(NamedTuple):
    key: str
    start: int
    end: int


def private_phrases(prose: Sequence[str], private: Sequence[str], public: Sequence[str]) -> tuple[str, ...]:
    """The distinctive parts of the prose, as it spells them, that occur in the private texts and not in the public."""
    known = _grams(text for source in private for text in _values(source)) - _grams(public)
    found: dict[str, None] = {}
    for text in prose:
        tokens = _tokens(PLACEHOLDER.sub(lambda match: " " * len(match[0]), text))
        marked = [False] * len(tokens)
        for size in range(1, _PHRASE + 1):
            for index in range(len(tokens) - size + 1):
                run = tokens[index : index + size]
                if tuple(each.key for each in run) in known and (size == _PHRASE or _is_distinctive(text, run)):
                    marked[index : index + size] = [True] * size
        found.update(dict.fromkeys(_joined(text, tokens, marked)))
    return tuple(found)


def phrase_masker(phrases: Collection[str], redactor: Redactor) -> Callable[[str], str]:
    detectors = Detectors([known_detector(dict.fromkeys(phrases, "private"))] if phrases else [])

    def mask(text: str) -> str:
        return redactor.mask(text, scan([text], detectors, layers=0).get(text, ())) if phrases else text

    return mask


def _values(source: str) -> Iterator[str]:
    """The values of a JSON result, whose keys are only the tool's vocabulary."""
    try:
        parsed = json.loads(source)
    except (ValueError, RecursionError):
        yield source
    else:
        yield from (str(value) for _, value in walk(parsed) if not isinstance(value, dict | list))


def _tokens(text: str) -> list[_Token]:
    return [_Token(match[0].casefold().replace(",", ""), *match.span()) for match in _TOKEN.finditer(text)]


def _grams(texts: Iterable[str]) -> set[tuple[str, ...]]:
    grams: set[tuple[str, ...]] = set()
    for text in texts:
        keys = [token.key for token in _tokens(text)]
        for size in range(1, _PHRASE + 1):
            grams.update(zip(*(keys[start:] for start in range(size)), strict=False))
    return grams


def _is_distinctive(text: str, run: Sequence[_Token]) -> bool:
    words = [text[each.start : each.end] for each in run]
    if len(words) > 1:
        return all(word[0].isupper() or is_rare(word) for word in words)
    return sum(map(str.isdigit, words[0])) >= 3 or (len(words[0]) > 2 and look(words[0]) is not Look.WORD)


def _joined(text: str, tokens: Sequence[_Token], marked: Sequence[bool]) -> Iterator[str]:
    """Neighbouring marked words on one line and in one table cell make one phrase."""
    start = end = -1
    for token, is_marked in zip(tokens, marked, strict=True):
        if start >= 0 and (not is_marked or re.search(r"[\n|]", text[end : token.start])):
            yield text[start:end]
            start = -1
        if is_marked:
            start, end = token.start if start < 0 else start, token.end
    if start >= 0:
        yield text[start:end]

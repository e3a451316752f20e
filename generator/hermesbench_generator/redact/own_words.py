"""Masking by origin on invented data: what an agent repeats from the user's own prompt and skills.

A mask here comes before grading, and can cost marks. So it falls only on words that the task could not have supplied.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from hermesbench_generator.redact._text import PLACEHOLDER, Span
from hermesbench_generator.redact._view import View, seen
from hermesbench_generator.redact._word_lists import words
from hermesbench_generator.redact.origins import (
    SMALL,
    Token,
    capitalised_in,
    is_distinctive,
    joined,
    keys_of,
    tokens_of,
)

# A shorter figure is as likely to be one that the agent worked out.
_SHORT_FIGURE = re.compile(r"\d{1,4}(?:\.\d+)?|\d\d?:\d\d|\d\d?(?:st|nd|rd|th)")


def _stem(key: str) -> str:
    return re.sub(r"(?<=\w{3})(?:ie|ied|y|ing|e?d|e|ly)?s?$", "", key, count=1)


def stems_of(texts: Iterable[str]) -> frozenset[str]:
    return frozenset(map(_stem, set(keys_of("\n".join(texts))))) | _common_stems()


@cache
def _common_stems() -> frozenset[str]:
    listed = " ".join([*SMALL, *words("assistant-words"), *words("hermes-names", "tool")])
    return frozenset(map(_stem, listed.split()))


class OwnWords:
    def __init__(self, texts: Sequence[str]) -> None:
        plain = [seen(text) for text in texts]
        # One string to search, since sets of every phrase in a large collection of skills would not fit in memory.
        self._phrases = f" {' | '.join(' '.join(keys_of(text)) for text in plain)} "
        self._words = set(self._phrases.split())
        self._names = {name for text in plain for name in capitalised_in(text)}

    def spans(self, text: str, public: frozenset[str]) -> list[Span]:
        """`public` is from `stems_of`, given all that the task shows."""
        view = View(text)
        shown = PLACEHOLDER.sub(lambda match: "|" * len(match[0]), view.text)
        tokens = tokens_of(shown)
        marked = [False] * len(tokens)
        for index, token in enumerate(tokens):
            if token.key in self._words and _stem(token.key) not in public and not _SHORT_FIGURE.fullmatch(token.key):
                for place in self._private_around(shown, tokens, index):
                    marked[place] = True
        return [view.original(Span(start, end, "private", "certain")) for start, end in joined(shown, tokens, marked)]

    def _private_around(self, text: str, tokens: Sequence[Token], index: int) -> Iterator[int]:
        """The word itself if it stands out or is part of a quotation, and a neighbour with which it makes a term."""
        token = tokens[index]
        if is_distinctive(text, [token]) or (token.key in self._names and text[token.start].isupper()):
            yield index
        for size in (2, 3):
            for start in range(max(0, index - size + 1), min(index, len(tokens) - size) + 1):
                run = tokens[start : start + size]
                is_phrase = size == 3 or SMALL.isdisjoint(each.key for each in run)
                if is_phrase and f" {' '.join(each.key for each in run)} " in self._phrases:
                    is_term = size == 2 and is_distinctive(text, run)
                    yield from range(start, start + size) if is_term else [index]

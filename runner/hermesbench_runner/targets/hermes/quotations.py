"""Taking the user's own words out of text that the agent wrote. A paraphrase is not found."""

import re
from collections.abc import Iterator, Sequence

WITHHELD = "[withheld]"
_QUOTATION_WORDS = 5
# Chinese and Japanese have no spaces, so each of their characters counts as a word.
_WORD = re.compile(r"[\u3040-\u9fff]|[^\W\u3040-\u9fff]+")

Words = tuple[str, ...]


def without_quotations(texts: Sequence[str], private: Sequence[str]) -> list[str]:
    """Withholds each whole line of the private texts, and any five words in a row of them."""
    # The private texts can run to megabytes, so only the runs of the short side are held.
    candidates = {run for text in texts for run in _quotable(text)}
    quoted = {run for text in private for run in candidates.intersection(_quotable(text))}
    return [_withholding(text, quoted) for text in texts]


def added_lines(before: str, after: str) -> str:
    """A line that was reworded is still mostly the user's, so one that shares two words in a row is withheld."""
    old, new = set(before.splitlines()), after.splitlines()
    removed = {run for line in old.difference(new) for run in _runs(_words(line), 2)}
    added = (line for line in new if line not in old)
    return "\n".join(line if removed.isdisjoint(_runs(_words(line), 2)) else WITHHELD for line in added)


def _withholding(text: str, quoted: set[Words]) -> str:
    found = list(_WORD.finditer(text))
    characters = list(text)
    for index, run in enumerate(_runs(_words(text), _QUOTATION_WORDS)):
        if run in quoted:
            start, end = found[index].start(), found[index + _QUOTATION_WORDS - 1].end()
            characters[start:end] = "\0" * (end - start)
    lines = re.sub(r"\0+", WITHHELD, "".join(characters)).splitlines()
    return "\n".join(WITHHELD if _words(line) in quoted else line for line in lines)


def _quotable(text: str) -> Iterator[Words]:
    yield from _runs(_words(text), _QUOTATION_WORDS)
    yield from filter(None, map(_words, text.splitlines()))


def _words(text: str) -> Words:
    return tuple(map(str.lower, _WORD.findall(text)))


def _runs(words: Words, length: int) -> Iterator[Words]:
    return zip(*(words[start:] for start in range(length)), strict=False)

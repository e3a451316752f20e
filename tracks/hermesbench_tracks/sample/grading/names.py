"""Finding people, titles and ids by their words."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import lru_cache

from hermesbench_tracks.prose import Span, plain
from hermesbench_tracks.prose.mentions import without_overlaps
from hermesbench_tracks.prose.spelling import folded

_WORD = re.compile(r"[^\W_]+")
_ENDING = re.compile(r"(?<=\w{3})(?:ing|ed|es|(?<!s)s|e)$")
_MINOR = re.compile(r"the|an?|of|and|with|for|to|at|on|in|my|your|s|dr|mrs?|ms")
_SHORT_FORMS = {"st": "street", "ave": "avenue", "rd": "road", "appt": "appointment", "mtg": "meeting"}
_HEX = re.compile(r"[0-9a-f]{7,40}")
# The characters that may come between the words of a title, in any order: "review of the design".
_SLACK = 22
_PARTING = re.compile(r"\n|instead of|rather than|[(,] ?not\b")


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    return _ENDING.sub("", re.sub(r"ies$", "y", _SHORT_FORMS.get(word, word)))


@lru_cache(maxsize=8192)
def words_of(text: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(folded(plain(text))))


@lru_cache(maxsize=8192)
def _stems_of(title: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(stem(word) for word in words_of(title) if not _MINOR.fullmatch(word))) or words_of(title)


class Words:
    """Where each word of a plain, lower-case text stands."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._places: dict[str, list[tuple[int, int]]] = {}
        for word in _WORD.finditer(text):
            self._places.setdefault(stem(word[0]), []).append(word.span())

    def title(self, titles: Sequence[str], rivals: Sequence[str]) -> list[Span]:
        """Places that hold the words of any of the titles, unless they are part of a rival's longer title."""
        found = without_overlaps(span for title in titles for span in self._title(title))
        others = without_overlaps(span for rival in rivals for span in self._title(rival))
        mine = set(found)
        return [span for span in without_overlaps([*found, *others]) if span in mine]

    def person(self, name: str, rivals: Sequence[str]) -> list[Span]:
        """By any part of the name. A part that a rival shares counts only if the text never names that rival."""
        parts = [word for word in words_of(name) if not _MINOR.fullmatch(word) and len(word) > 1]
        theirs = {word for rival in rivals for word in words_of(rival)}
        own = [Span(*place) for part in parts if part not in theirs for place in self._exactly(part)]
        shared = [Span(*place) for part in parts if part in theirs for place in self._exactly(part)]
        initial = re.compile(rf" {re.escape(parts[-1][0])}\b") if parts else None
        own += [span for span in shared if initial and initial.match(self._text, span.end)]
        if own and not any(self._exactly(word) for word in theirs - set(parts)):
            own += shared
        return self._joined(own, shared)

    def identifier(self, identifier: str) -> list[Span]:
        """With any punctuation between its parts. A hash may be longer, and a version may lack its prefix."""
        parts = words_of(identifier)
        if len(parts) == 1 and _HEX.fullmatch(parts[0]) and not parts[0].isdigit():
            pattern = rf"{parts[0][:7]}[0-9a-f]*"
        else:
            pattern = r"[\W_]{0,3}".join(map(re.escape, parts))
            if re.fullmatch(r"v\d+(?:\.\d+)+", identifier):
                pattern = "v?" + re.sub(r"\\.0$", r"(?:\\.0)?", re.escape(identifier[1:]))
        whole = rf"(?<![^\W_])(?<!\d[:.,]){pattern}(?![^\W_]|[:.,]\d)"
        return [Span(*found.span()) for found in re.finditer(whole, self._text)] if parts else []

    def _exactly(self, word: str) -> list[tuple[int, int]]:
        return [(start, end) for start, end in self._places.get(stem(word), ()) if self._text[start:end] == word]

    def _joined(self, own: list[Span], shared: list[Span]) -> list[Span]:
        """A first and a last name side by side are one mention."""
        starts = {span.end + 1: span.start for span in (*own, *shared)}
        return without_overlaps(Span(starts.get(span.start, span.start), span.end) for span in own)

    def _title(self, title: str) -> Iterator[Span]:
        words = words_of(title)
        stems = _stems_of(title)
        if len(words) > 1:
            yield from (Span(*place) for place in self._places.get(stem("".join(words)), ()))
        # One word in four may be left out of a long title, but never a number, which tells two models apart.
        present = [each for each in stems if each in self._places or not each.isalpha()]
        if not stems or len(present) < len(stems) - len(stems) // 4:
            return
        places = sorted((self._places.get(each, []) for each in present), key=len)
        for start, end in places[0]:
            reach = len(title) + _SLACK
            nearest = [_nearest(others, start) for others in places[1:]]
            span = Span(min([start, *(each[0] for each in nearest)]), max([end, *(each[1] for each in nearest)]))
            if span.end - span.start <= reach and not _PARTING.search(self._text, span.start, span.end):
                yield span


def _nearest(places: list[tuple[int, int]], position: int) -> tuple[int, int]:
    index = bisect_left(places, (position, 0))
    return min(places[max(0, index - 1) : index + 1], key=lambda place: abs(place[0] - position))

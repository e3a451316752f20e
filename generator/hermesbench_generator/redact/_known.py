"""Exact values that are private wherever they occur, whatever they look like."""

import base64
import json
import re
from collections.abc import Iterator, Mapping
from urllib.parse import quote, quote_plus

from ahocorasick_rs import AhoCorasick

from hermesbench_generator.redact._text import CJK, PLACEHOLDER, Batch, Detector, Span, fold

_SHORT = 12
_WORD_CHARACTER = re.compile(rf"[^\W_{CJK}]")


def known_detector(known: Mapping[str, str], *, any_case: bool = True) -> Detector:
    """Values shorter than 12 characters match only as whole words."""
    kinds = {
        fold(form) if any_case else form: kind
        for value, kind in known.items()
        if value.strip() and not PLACEHOLDER.fullmatch(value.strip())
        for form in _forms(value.strip().encode("utf-8", "replace").decode("utf-8"))
    }
    forms = list(kinds)
    automaton = AhoCorasick(forms)

    def detect(batch: Batch) -> Iterator[Span]:
        text = batch.folded if any_case else batch.text
        for index, start, end in automaton.find_matches_as_indexes(text, overlapping=True):
            if end - start >= _SHORT or not (_inside_word(batch.text, start) or _inside_word(batch.text, end)):
                kind = kinds[forms[index]]
                yield Span(start, end, kind, "secret" if kind == "secret" else "certain")

    return detect


def _inside_word(text: str, position: int) -> bool:
    return position > 0 and bool(_WORD_CHARACTER.match(text, position - 1) and _WORD_CHARACTER.match(text, position))


def _forms(value: str) -> set[str]:
    escaped = json.dumps(value)[1:-1]
    forms = {value, escaped, json.dumps(escaped)[1:-1], quote(value, safe=""), quote_plus(value)}
    raw = value.encode("utf-8")
    for encode in (base64.b64encode, base64.urlsafe_b64encode) if len(raw) >= 4 else ():
        forms |= {encode(raw).decode(), encode(raw).decode().rstrip("=")}
        # Inside a longer encoded text it starts at one of three offsets, and its ends mix with its neighbours.
        for offset in range(3):
            middle = raw[offset : offset + (len(raw) - offset) // 3 * 3]
            if len(middle) >= 9:
                forms.add(encode(middle).decode())
    return forms

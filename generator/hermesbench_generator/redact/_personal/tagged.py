"""From the tagger's odds for each word to whole names, addresses and phone numbers."""

import re
from collections.abc import Iterator
from itertools import accumulate, groupby

import numpy as np

from hermesbench_generator.redact._lexicon import Look, is_public, look
from hermesbench_generator.redact._personal.names import find_names
from hermesbench_generator.redact._personal.tagger import KINDS, TOKEN, odds
from hermesbench_generator.redact._text import BLANK, EDGE, Span, Text
from hermesbench_generator.redact._word_lists import words

# Log-odds. A stretch reaches as far as the first, and counts if its surest word reaches that of its kind.
_REACHES = -1.0
_NEEDED = {"person": 3.0, "address": 3.0, "phone": 2.0}
# A single word that the rules take for a name stands, unless the tagger is this sure that it is none.
_OVERRULES = -4.0
_STRING = re.compile(rf"[^\n{EDGE}][^{EDGE}]*(?<!\n)")
# A lone id, hash or label has no neighbours to judge it by.
_HAS_WORDS = re.compile(r"\w\W*[ \n]\W*\w")
_FIRST_TO_LAST_WORD = re.compile(r"(?s)[^\W_](?:.*[^\W_])?")
_NUMBER = re.compile(r"[+(]{0,2}\d(?:[ ()./-]{0,3}\d)*(?:x\d{1,5})?")
_CORES = {"person": _FIRST_TO_LAST_WORD, "address": _FIRST_TO_LAST_WORD, "phone": _NUMBER}
_IN_AN_ID = re.compile(r"[A-Za-z0-9][_/\\=@.-]?\0|\0[_\\=@/]?[A-Za-z0-9]|\0[.-][a-z0-9]|[_$€£]\0|\0[_(]")


def find_tagged(batch: Text) -> Iterator[Span]:
    strings = [each for each in _STRING.finditer(batch.text) if _HAS_WORDS.search(each[0])]
    tokens = [[each[0] for each in TOKEN.finditer(string[0])] for string in strings]
    person = np.zeros(len(batch.text), np.float32)  # For each character, the odds that it is part of a name.
    for string, own, scores in zip(strings, tokens, odds(tokens), strict=True):
        lengths = list(map(len, own))
        edges = list(accumulate(lengths, initial=string.start()))
        person[edges[0] : edges[-1]] = np.repeat(scores[:, KINDS.index("person")], lengths)
        scores[:, 0] = _REACHES
        at = 0
        for kind, run in groupby(scores.argmax(axis=1).tolist()):
            start, at = at, at + len(list(run))
            if kind and scores[start:at, kind].max() >= _NEEDED[KINDS[kind]]:
                yield from _trimmed(batch.text, edges[start], edges[at], KINDS[kind])
    for span in find_names(batch):
        is_one_word = re.fullmatch("[A-Z]?[a-z]+(?:-[A-Za-z]+)?", batch.text[span.start : span.end])
        if not is_one_word or person[span.start : span.end].max() > _OVERRULES:
            yield span


def _trimmed(text: str, start: int, end: int, kind: str) -> Iterator[Span]:
    """Without the marks at its ends, and only if it has what its kind must."""
    if not (core := _CORES[kind].search(text, start, end)):
        return
    value, around = core[0], f"{text[max(0, core.start() - 2) : core.start()]}\0{text[core.end() : core.end() + 2]}"
    digits, parts = sum(map(str.isdigit, value)), re.findall(r"[^\W\d_]{2,}", value)
    if kind == "person":
        fits = not digits and BLANK not in value and not is_public(value) and _is_written_as_a_name(parts)
    elif kind == "address":
        fits = bool(parts) and (digits > 0 or (len(parts) > 1 and not is_public(value)))
    else:
        fits = 7 <= digits <= 20 and not re.fullmatch(r"(?:19|20)\d\d-(?:19|20)\d\d", value)
    if fits and not _IN_AN_ID.search(around):
        yield Span(*core.span(), kind, "likely")


def _is_written_as_a_name(parts: list[str]) -> bool:
    """`PyTorch`, `BLAS` and `emit` are not, unless one of the words is a name that we know."""
    if any(look(part) in (Look.GIVEN, Look.FAMILY) and len(part) > 2 for part in parts):
        return True
    unknown = [part for part in parts if not is_public(part) and part.lower() not in words("names", "never")]
    return bool(unknown) and all(part.istitle() or part in words("names", "particles") for part in parts)

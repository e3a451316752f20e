"""Random-looking text that nothing names as a secret and nothing explains otherwise. It is never more than likely."""

import re
from collections.abc import Iterator

from hermesbench_generator.redact._secrets.context import ORDINARY, RANDOM, is_identifier
from hermesbench_generator.redact._secrets.credentials import is_stand_in, looks_random, reads_as_words
from hermesbench_generator.redact._text import CJK, Span, Text, after, before

_KEY_PREFIX = re.compile(r"(?:[a-z]+[-_]){0,2}(?:live|prod|key|tok|api|sec|pat)[a-z]{0,4}[-_]|[0-9a-f]{32}-[a-z]+\d+$")
_PARAMETER = re.compile(r"[?&#](?P<name>[A-Za-z_-]{1,30})=(?P<v>[A-Za-z0-9_.~+/=-]{24,})(?<!\.)")
_PUBLIC_PARAMETER = re.compile(
    r"(?i)(?:^|[_-])(?:id|v|q|list|sha\d*|ref|rev|commit|hash|h|etag|uuid|version|cursor|page)$"
)
_SIGN_IN = re.compile(r"(?i)log ?in|sign[ -]?in|\bauth\b|sudo|wi-?fi|wlan|ssid|\bpass\b|unlock|decrypt|credential|登录")
_WORD = re.compile(
    rf"""(?<![^\s"'`({CJK}：])[A-Za-z0-9][A-Za-z0-9!@#$%^&*_+?-]{{7,63}}+(?![^\s"'`),.;{CJK}，。]|\.\w)"""
)
_PASSWORD_LIKE = re.compile(
    r"[A-Za-z]{3}\d{2,}[A-Za-z!@#$%^&*?]|[A-Za-z]{4}\d{3,}$|[A-Za-z0-9][!#$%^&*?]+[A-Za-z0-9]|\d[!#$%*]$"
)


def detect_stray_secrets(batch: Text) -> Iterator[Span]:
    for find in (_in_sentences, _in_queries, _near_sign_ins):
        for start, end in find(batch.text):
            yield Span(start, end, "secret", "likely")


def _changes_case(token: str, times: int) -> bool:
    return len(re.findall(r"[a-z](?=[A-Z\d])|\d(?=[A-Za-z])", token)) >= times and token not in (
        token.lower(),
        token.upper(),
    )


def _in_sentences(text: str) -> Iterator[tuple[int, int]]:
    """Alone in a field, the same token is taken for an id."""
    for match in RANDOM.finditer(text):
        token = match[0]
        if not 14 <= len(token) <= 600 or not looks_random(token, 14):
            continue
        mixed = (
            _changes_case(token, 3) and re.search(r"[A-Za-z0-9]{14}", token) and (token.isalnum() or len(token) >= 24)
        )
        in_sentence = re.search(f"[ {CJK}]", before(text, match.start(), 3) + after(text, match.end(), 3))
        if (mixed or _KEY_PREFIX.match(token)) and in_sentence and not is_identifier(text, match):
            yield match.span()


def _in_queries(text: str) -> Iterator[tuple[int, int]]:
    for match in _PARAMETER.finditer(text):
        value = match["v"]
        unbroken = re.search(r"[A-Za-z0-9]{16}", value)
        if (
            unbroken
            and looks_random(value)
            and not reads_as_words(value)
            and not _PUBLIC_PARAMETER.search(match["name"])
        ):
            yield match.span("v")


def _near_sign_ins(text: str) -> Iterator[tuple[int, int]]:
    for match in _WORD.finditer(text):
        word = match[0]
        if not (_PASSWORD_LIKE.search(word) or (word.isalnum() and _changes_case(word, 3))):
            continue
        nearby = before(text, match.start(), 60) + " " + after(text, match.end(), 24)
        if not _SIGN_IN.search(nearby) or ORDINARY.fullmatch(word) or is_stand_in(word):
            continue
        chosen_by_hand = re.fullmatch(r"[A-Za-z]+\d+[A-Za-z]*\W?", word)
        if chosen_by_hand or not is_identifier(text, match):
            yield match.span()

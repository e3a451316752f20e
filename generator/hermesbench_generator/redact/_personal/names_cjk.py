"""Chinese, Japanese and Korean names, which no space or capital marks."""

import re
from collections.abc import Iterator
from functools import cache

from hermesbench_generator.redact._rules import PrivatePattern, any_of, rule_detector
from hermesbench_generator.redact._text import Recogniser, Span, Text
from hermesbench_generator.redact._word_lists import listed_names, words

_HAN = "\u4e00-\u9fff"


def _entries(section: str) -> frozenset[str]:
    return words("names-cjk", section)


@cache
def _characters(section: str) -> str:
    return "".join(sorted(_entries(section)))


def _chinese_names(batch: Text) -> Iterator[Span]:
    text = batch.text
    surnames = f"{any_of(_entries('long surnames'))}|[{_characters('surnames')}]"
    for match in re.finditer(rf"(?=({surnames})([{_HAN}]{{1,2}}))", text):
        start, middle = match.span(1)
        lengths = (
            length
            for length in (2, 1)
            if length <= len(match[2]) and _is_chinese_name(text, start, middle, middle + length)
        )
        if length := next(lengths, 0):
            yield Span(start, middle + length, "person", "likely")


def _is_chinese_name(text: str, start: int, middle: int, end: int) -> bool:
    given, ordinary = text[middle:end], _entries("ordinary words")
    typical = sum(map(_characters("given name characters").__contains__, given))
    if not typical or any(map(_characters("never in a name").__contains__, given)):
        return False
    if text[start : start + 2] in ordinary or text[max(0, start - 1) : start + 1] in ordinary or given in ordinary:
        return False
    lead, rest = text[max(0, start - 6) : start], text[end : end + 4]
    if typical == 2:
        return not rest.startswith(tuple("路街区市省县站"))
    cued_before = lead.rstrip("：: 是").endswith(tuple(_entries("before")))
    cued_after = rest.startswith(tuple(_entries("after")))
    closed = cued_after or not re.match(f"[{_HAN}]", rest)
    if typical == len(given):
        return cued_before or cued_after or middle - start == 2 or (closed and not re.search(f"[{_HAN}]$", lead))
    return (cued_before and closed) or middle - start == 2 or (cued_after and not re.search(f"[{_HAN}]$", lead))


def cjk_name_recogniser() -> Recogniser:
    titles, korean = _entries("titles"), _characters("korean surnames")
    surnames = _characters("surnames")
    japanese = {name for name in listed_names("last", "ja") if re.fullmatch(f"[{_HAN}]{{2,}}", name)}

    def is_not_ordinary(match: re.Match[str]) -> bool:
        return match["v"] not in _entries("ordinary words") and match[0] not in _entries("ordinary words")

    rules = rule_detector(
        [
            PrivatePattern("person", "likely", rf"(?P<v>[{surnames}]{any_of(titles)})", titles, is_not_ordinary),
            PrivatePattern(
                "person",
                "likely",
                rf"(?P<v>[{_HAN}]{{1,4}}(?: ?[{_HAN}]{{1,3}})?|[ァ-ー・]{{2,14}})(?:さん|様|くん|ちゃん|氏)",
                ("さん", "様", "くん", "ちゃん"),
                is_not_ordinary,
            ),
            PrivatePattern(
                "person", "likely", rf"(?<![{_HAN}]){any_of(japanese)} ?[{_HAN}]{{0,3}}(?![{_HAN}])", japanese
            ),
            PrivatePattern(
                "person",
                "likely",
                rf"(?<![가-힣])(?P<v>[{korean}][가-힣]{{2}}) ?(?:님|씨|에게|한테|[과부팀차]장|대리|선생|교수)",
                tuple(korean),
                is_not_ordinary,
            ),
        ]
    )

    def find(batch: Text) -> Iterator[Span]:
        if batch.text.isascii():
            return
        yield from rules(batch)
        yield from _chinese_names(batch)

    return find

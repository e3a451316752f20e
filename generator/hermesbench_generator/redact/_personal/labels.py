"""Personal data that only its label gives away, in prose (`account number 1234567`) or as a key or heading."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

from hermesbench_generator.redact._fields import FieldTest, verdict
from hermesbench_generator.redact._lexicon import Look, is_public, look
from hermesbench_generator.redact._rules import Cued, any_of
from hermesbench_generator.redact._secrets.credentials import is_stand_in, snake_case
from hermesbench_generator.redact._tables import cells_under, lines_with_columns
from hermesbench_generator.redact._text import CJK, Recogniser, Span, Text, before
from hermesbench_generator.redact._word_lists import words

_GROUPS = r"\d++(?:[ ./-]\d++(?![:A-Za-z]))*"
_CODE = r"(?:[A-Z]{1,6}[ -]?)?\d[A-Z0-9]*+(?:[ .-](?:[A-Z]*\d[A-Z0-9]*+|[A-Z](?![A-Za-z])))*"
_ACCOUNT = r"@?[A-Za-z][A-Za-z0-9_.#-]{2,60}(?<![.-])"
# Section of labels.txt -> kind, the value's pattern, and the fewest digits that it has.
_LABELLED = {
    "phone": ("phone", rf"\+?(?:\(\d{{1,5}}\) ?)?{_GROUPS}", 7),
    "card": ("card", _GROUPS, 12),
    "bank": ("bank", _CODE, 6),
    "national id": ("national_id", _CODE, 6),
    "chat id": ("handle", r"-?[A-Z]{0,2}\d[A-Z0-9]*+(?: \d{3,4}(?![:\d]))*", 6),
    "postcode": ("address", _CODE, 3),
    "coordinates": ("coordinates", r"-?\d{1,3}\.\d{3,}+", 4),
    "birth date": (
        "birth_date",
        r"\d{1,4}[-./年]\d\d?[-./月]\d{1,4}|(?:\d\d? [A-Z]\w{2,9}|[A-Z]\w{2,8} \d\d?,?) \d{4}",
        5,
    ),
    "account": ("handle", _ACCOUNT, 0),
    "host": ("host", _ACCOUNT, 0),
}
_DATE_OR_AMOUNT = re.compile(
    r"(?:19|20)\d\d[-/.]\d\d?[-/.]\d\d?(?:\D.*)?|\d\d?[-/.]\d\d?[-/.]"
    r"(?:19|20)\d\d|\d+\.\d+|\d{4}-20\d\d|(?:call|\d{8})_.*"
)
_NOT_THE_LABELS = re.compile(
    r"(?i)order|invoice|ticket|ref|tracking|balance|isbn|\brun|\bjob|case|\bid\b|_id|stamp|订单|单号|[.!?。] "
)
_TIGHT = r"[\"'`*]{0,3}[ \t]{0,3}(?:[:=：]|是|为|(?<= )is )[\s\"'`*\[-]{0,12}"
_UNIT = re.compile(r" ?(?:ms|s|bytes|tokens|rows|seconds|times|%|元)(?![a-z])|[A-Za-z_]")


def _fits(section: str, value: str) -> bool:
    kind, _, digits = _LABELLED[section]
    if not digits:
        name = value.lstrip("@").lower()
        generic = (
            name in words("shared-accounts") | words("labels", "not a handle") or is_stand_in(value) or is_public(name)
        )
        if kind == "host":
            return not generic and "." not in name and name != "localhost"
        return not generic and any(look(part) is not Look.WORD for part in re.findall(r"[a-z]+|\d+", name))
    plausible = kind in ("coordinates", "birth_date") or not _DATE_OR_AMOUNT.fullmatch(value)
    return digits <= sum(map(str.isdigit, value)) <= 34 and plausible


@cache
def _label(section: str) -> re.Pattern[str]:
    """For lower-case text. A flag or a lookbehind would slow the search severalfold."""
    labels = any_of(words("labels", section)).replace(r"\ ", r"""(?:[ _-]?|["']: ?\{["'])""")
    return re.compile(rf"{labels}s?(?![a-z])")


@cache
def _pattern(section: str) -> re.Pattern[str]:
    kind, value, digits = _LABELLED[section]
    tight = not digits or kind == "coordinates"
    gap = (
        rf"(?:{_TIGHT}| )"
        if kind == "coordinates"
        else _TIGHT
        if tight
        else r"(?P<gap>[^\d\n\x01\x02]{0,28}?(?::\n[ -]{0,8})?)"
    )
    return re.compile(rf"{gap}(?<![A-Za-z0-9$€£¥])(?P<v>{value})")


@cache
def _next_in_list(section: str) -> re.Pattern[str]:
    return re.compile(rf"[\"']?(?:, ?|\n *- | and | or )[\"']?(?P<v>{_LABELLED[section][1]})")


def _labelled(section: str, batch: Text, start: int, end: int) -> Iterator[Span]:
    kind, _, digits = _LABELLED[section]
    text, covered = batch.text, start
    for label in _label(section).finditer(batch.folded, start, end):
        inside_word = re.search(r"(?i)(?:[a-z]|tool[ _])$", before(text, label.start(), 5))
        first = None if inside_word or label.start() < covered else _pattern(section).match(text, label.end())
        if first is None:
            continue
        gap = first.groupdict().get("gap") or ""
        if _NOT_THE_LABELS.search(re.sub(r"(?i)^\W*(?:id|no\.|nr\.)|tool", "", gap)):
            continue
        match: re.Match[str] | None = first
        while match and _fits(section, match["v"]) and not _UNIT.match(text, match.end()):
            yield Span(*match.span("v"), kind, "likely")
            covered = match.end()
            match = _next_in_list(section).match(text, match.end()) if digits > 4 else None


def label_recogniser() -> Recogniser:
    sections = list(_LABELLED)
    cued = Cued([{label.split(" ")[0] for label in words("labels", section)} for section in sections])

    def find(batch: Text) -> Iterator[Span]:
        for index, lines in cued.lines(batch).items():
            for start, end in lines:
                yield from _labelled(sections[index], batch, start, end)
        for cell in cells_under(batch.text, lines_with_columns(batch.text), personal_field):
            if not cell.loose and (whole := verdict(personal_field(cell.heading), cell.text)):
                yield whole._replace(start=cell.start, end=cell.start + len(cell.text))

    return find


@cache
def _key_pattern(section: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![a-z]){_label(section).pattern}(?:_(?:number|no|num|id))?$")


@lru_cache(maxsize=4096)
def personal_field(key: str) -> FieldTest | None:
    name = snake_case(key)
    if name.replace("_", " ") in words("names", "fields"):
        return _person_test
    if re.fullmatch(
        r"(?:(?:home|shipping|billing|postal|mailing|delivery)_)?(?:street_?)?(?:address|street)(?:_?(?:line)?_?\d)?",
        name,
    ):
        return _address_test
    section = next((section for section in _LABELLED if _key_pattern(section).search(name)), None)
    if section is None or name.endswith(("call", "call_id", "calls", "text", "message", "messages")):
        return None
    kind, pattern, _ = _LABELLED[section]

    def test(value: str) -> Span | None:
        private = len(value) < 80 and re.fullmatch(pattern, value) and _fits(section, value)
        return Span(0, len(value), kind, "likely") if private else None

    return test


def _person_test(value: str) -> Span | None:
    parts = value.replace(",", "").split(" ")
    if not re.fullmatch(r"(?:[^\W\d_]|[ ,.'’-]){2,60}", value) or len(parts) > 5 or any(map(is_public, parts)):
        return None
    written_as_name = value[0].isupper() or len(parts) > 1 or re.match(f"[{CJK}]", value)
    named = written_as_name and any(look(part) is not Look.WORD for part in parts if part)
    return Span(0, len(value), "person", "likely") if named else None


def _address_test(value: str) -> Span | None:
    postal = len(value) < 200 and re.search(r"\d", value) and re.search(rf"[^\W\d] +\w|\d +[^\W\d]|[{CJK}]", value)
    return Span(0, len(value), "address", "likely") if postal and not is_stand_in(value) else None

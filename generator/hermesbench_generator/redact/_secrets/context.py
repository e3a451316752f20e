"""Secrets with no shape of their own, which only the words around them give away."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

from hermesbench_generator.redact._rules import Cued, any_of
from hermesbench_generator.redact._secrets.credentials import (
    NAME_CUES,
    Strength,
    is_credential,
    is_secret_value,
    is_stand_in,
    is_wordy,
    looks_random,
    reads_as_words,
    strength,
)
from hermesbench_generator.redact._tables import Cell, cells_under
from hermesbench_generator.redact._text import CJK, Recogniser, Span, Text, after, before, fold
from hermesbench_generator.redact._word_lists import words

TOKEN = r"[A-Za-z0-9_+/=~-]++(?:[.:|][A-Za-z0-9_+/=~-]++)*+"
_BARE = rf"[^\s\"'`\\\x01\x02{CJK}，。；：、（）“”「」]"
# A character of an unquoted value, which ends at the next parameter or tag.
_VALUE = rf"(?:(?![&;,][\w.-]{{1,40}}=|;\w{{1,20}} \w{{1,20}}=|</){_BARE})"
_CLOSING_PUNCTUATION = ".,;:)]}*|>"

_SIGN = re.compile("[:=：|]")
_ASSIGNMENT = re.compile(
    r"(?a)(?<![\w.-])(?P<name>[\w.-]{2,80}+)[\"'`*\]]{0,3}"
    r"(?:,\s{0,12}[\"']?value[\"']?|\n {0,12}value)?"  # {"name": "DB_PASSWORD", "value": ...}
    r"[ \t]{0,20}(?P<sign>=>|:=|=(?!=)|:|：|\|)\*{0,2}[ \t]{0,20}(?:[|>]-?\n[ \t]{1,20})?"
)
_ASSIGNED = re.compile(
    r"""\[?(?:"(?P<double>(?:[^"\\\n]|\\.){1,4000}+)"|'(?P<single>[^'\n]{1,4000}+)'|`(?P<ticked>[^`\n]{1,4000}+)`)"""
    rf"""|["'`]?(?:\*\*)?(?P<bare>\$\{{|{_VALUE}++)"""
)
_COOKIE = re.compile(r"=([^;\s\"'\\]{12,})")
_CONNECTOR = re.compile(
    r"(?i)(?:(?<![a-z])(?:is|are|was|to|now|as|be|it's|try|ist|lautet|es|est|é|è|är|er|jest|это)"
    r"|[:=：是为為は는은→—–-])[\s\"'`*“「«]{0,5}$"
)
_CANDIDATE = re.compile(rf"{_VALUE}{{2,200}}(?<![{re.escape(_CLOSING_PUNCTUATION)}])")
ORDINARY = re.compile(
    r"(?i)(?:19|20)\d\d(?:[-/.]\d\d?){0,2}(?:T.*)?|\d\d?[-/.]\d\d?[-/.]\d+|\d\d?:\d\d.*|v?\d+(?:\.\d+)+"
    r"|[$€£#][\d,.]+|[\d,.]{1,3}%?|\d+(?:-?[a-z]{1,2}|-[a-z]+|\+)|1password|https?:.*|.*@.*\.[a-z]+|[~.]?/.*"
    r"|.*\.[a-z]{2,4}|(?:sha|aes|argon|pbkdf|wpa|base|utf|fido|oauth)-?\d.*"
)
# A sheet of backup codes, with one or two to a line.
_CODE = re.compile(r"\b(?:\d{3,5} \d{3,6}|(?=[\w-]{0,20}\d)(?!\d{4}-\d\d-\d\d\b)[^\W_][\w-]{5,24})\b")
_LIST_OF_CODES = re.compile(
    rf"[^\n]{{0,60}}:\**\n{{1,2}}(?:```\w*\n)?"
    rf"(?P<list>(?:[ \t]*+(?:(?:\d\d?[.)]|[-*•]) +)?(?:`?{_CODE.pattern}`?[ \t]*+){{1,4}}\r?(?:\n|$|(?=\x01))){{2,20}})"
)
_SENTENCE_END = re.compile(r"[.!?;](?:\s|$)|[。！？；\x01\x02]")
_QUOTES = {'"': '"', "'": "'", "`": "`", "“": "”", "「": "」"}
RANDOM = re.compile(rf"(?<![A-Za-z0-9_+/=~-]){TOKEN}")
_LONG_RANDOM = re.compile(rf"(?<![A-Za-z0-9_+/=~-])(?=[^\s]{{16}}){TOKEN}")
_ID_LABEL = re.compile(
    r"(?i)(?:\bids?|[a-z_]id|hash|sha\d*|md5|digest|commit|rev|checksum|fingerprint|uuid|integrity|ssh-\w+|request"
    r"|trace|call|nonce|etag|cursor)\W{0,4}(?:is |was )?$|base64,$|(?:public|pub|host|idempotency|cache)[ _]key\b"
)
ID_PREFIX = re.compile(
    r"(?i:call|tooluse|toolu|srvtoolu|msg|req|resp|run|thread|asst|chatcmpl|file|rs|evt|cus|ch|pi|sub|in|price|prod"
    r"|org|proj|sha\d+|pk|hb|gen|batch|ftjob|sess|session|task|job|trace|vs|step|txn|acct|pm|dpl|prj)[-_:]"
)


def _span(start: int, value: str) -> Span:
    return Span(start, start + len(value), "secret", "secret")


def _assignments(text: str, start: int, end: int) -> Iterator[Span]:
    """`name = value` in any syntax: env files, YAML, JSON, headers, query strings and table rows."""
    if not _SIGN.search(text, start, end):
        return
    covered = start
    for match in _ASSIGNMENT.finditer(text, start, end + 50):  # `value:` may be on the next line
        if match.start() >= end:
            return
        level = strength(match["name"]) if match.end() > covered else None
        assigned = level and _ASSIGNED.match(text, match.end())
        if not level or not assigned:
            continue
        group = assigned.lastgroup or 0
        value, at = assigned[group], assigned.start(group)
        if len(value) > 200:
            covered = assigned.end()  # so that a line of `a=b=c=` is read once
        if match["name"].lower().endswith("cookie"):
            cookies = _COOKIE.finditer(after(text, at, 4000))
            yield from (_span(at + cookie.start(1), cookie[1]) for cookie in cookies if looks_random(cookie[1], 12))
            covered = at + len(after(text, at, 4000)) if "=" in value else covered
        if group == "bare":
            value = value if is_stand_in(value) else value.rstrip(_CLOSING_PUNCTUATION)
            if _is_prose(match, value, after(text, at + len(value))):
                continue
        if is_credential(level, value):
            covered = at + len(value)
            yield _span(at, value)


def _is_prose(assignment: re.Match[str], value: str, rest: str) -> bool:
    """`Password: use the reset link`, a table's header, or code that passes a variable."""
    if assignment["name"].lower().endswith("cookie"):
        return not looks_random(value, 20) or "=" in value.rstrip("=")
    if assignment["sign"] == "=":
        return value.startswith("<") or (value.isidentifier() and is_wordy(value) and bool(strength(value)))
    if ORDINARY.fullmatch(value[:100]):
        return not looks_random(value, 20)
    plain = value.replace("-", "").replace("'", "").isalpha() and is_wordy(value) and value.count("-") < 2
    return plain and (assignment["sign"] == "|" or bool(re.match(r",? +\w", rest)))


def _columns(text: str, lines: list[tuple[int, int]]) -> Iterator[Span]:
    """The cells under a table's `Password` or `API key` heading."""
    for cell in cells_under(text, lines, _column_strength):
        level, value = _column_strength(cell.heading), cell.text
        if level and is_secret_value(level, value) and not _is_remark(cell):
            yield _span(cell.start, value)


@lru_cache(maxsize=4096)
def _column_strength(heading: str) -> Strength | None:
    return "password" if heading.lower() in words("password-cues") else strength(heading.partition(" (")[0])


def _is_remark(cell: Cell) -> bool:
    """`12 characters`, `changed in May` or a date, where a password could stand."""
    value = cell.text[:100]
    if " " in value:
        return cell.loose or not re.fullmatch(r"[a-z]{3,}(?: [a-z]{3,}){2,}|\D.*[a-z][\d!#$%&*@?].*", value)
    if cell.loose and is_wordy(value):
        return not re.search(r"\d\d|-.*-", value) or bool(ORDINARY.fullmatch(value))
    return bool(ORDINARY.fullmatch(value)) and not looks_random(value, 8)


@cache
def _cue_pattern(name: str) -> re.Pattern[str]:
    return re.compile(rf"{any_of(words(name))}(?:e?s)?(?![a-z_]|-\w)")


def _cues(name: str, text: str, start: int, end: int) -> Iterator[tuple[str, int]]:
    """The words of a list in a line, and where each ends. A flag or a lookbehind would slow the search severalfold."""
    line = fold(text[start:end])
    for match in _cue_pattern(name).finditer(line):
        previous = line[match.start() - 1] if match.start() else " "
        if not (previous.isascii() and previous.isalnum() and match[0].isascii()):
            yield match[0], start + match.end()


def _is_too_far(gap: str) -> bool:
    """Whether what follows is in another sentence or another item than its cue."""
    return len(gap) > 60 or bool(_SENTENCE_END.search(gap) or re.search(r"[\"'], ?[\"']", gap))


def _passwords_in_prose(text: str, start: int, end: int) -> Iterator[Span]:
    """`The wifi password is ...`, in several languages."""
    for cue, cue_end in _cues("password-cues", text, start, end):
        if cue.endswith("codes") and (codes := _LIST_OF_CODES.match(text, cue_end)):
            yield from (_span(code.start(), code[0]) for code in _CODE.finditer(text, *codes.span("list")))
        lead = re.match(r"[^\n]{0,40}:\**\n{1,2}(?:```\w*\n)?", text[cue_end : cue_end + 60])
        width = lead.end() if lead else 0
        rest = text[cue_end : cue_end + width] + after(text, cue_end + width, 260)
        for candidate in _CANDIDATE.finditer(rest):
            value = candidate[0].lstrip(":=*(")
            at = candidate.end() - len(value)
            gap = rest[:at]
            if value.lower() == cue or _is_too_far(gap):
                break
            if span := _password(cue, gap, value, rest[candidate.end() :]):
                yield span._replace(start=cue_end + at, end=cue_end + at + span.end)
                break


def _password(cue: str, gap: str, value: str, rest: str) -> Span | None:
    """The password that starts with `value`, measured from there."""
    connected = bool(_CONNECTOR.search(gap))
    introduced = connected or not gap.strip(" \t\"'`*“「(")
    if not is_credential("password", value) or (not gap and cue.isascii()):
        return None
    if connected and gap[-1] in _QUOTES:
        quoted, closed, _ = (value + rest).partition(_QUOTES[gap[-1]])
        if closed and not ORDINARY.fullmatch(quoted) and is_credential("password", quoted):
            return _span(0, quoted)
    if re.fullmatch(r"[\d-]+#?", value):
        return _code(cue, value, rest) if introduced else None
    if len(value) < 4 or (ORDINARY.fullmatch(value) and not looks_random(value, 8)) or value[0] in "-<":
        return None
    random = looks_random(value, 8) and not reads_as_words(value) and not ID_PREFIX.match(value)
    if not introduced or (cue.startswith("pin") and not connected):  # "pin" is also a verb
        return _span(0, value) if random and re.fullmatch(r"(?=.*[a-z])(?=.*[A-Z])[^/<>=]+", value) else None
    if random or re.search(r"\d|[!@#$%^&*+?]\w|[a-z][A-Z].*[A-Z!]", value):
        return _span(0, value)
    return _plain_password(cue, gap, value + rest) if connected else None


def _code(cue: str, value: str, rest: str) -> Span | None:
    more = re.match(r"(?: \d{3,4}(?![\w:])){1,3}|(?:(?:, | and )\d[\d-]{5,12}(?![\w:]))+", rest)
    number = value + (more[0] if more else "")
    is_date = ORDINARY.fullmatch(number) and not (re.search(r"pin|code|码|cv", cue) and number.isdigit())
    return _span(0, number) if len(number) >= (3 if "cv" in cue else 4) and not is_date else None


def _plain_password(cue: str, gap: str, text: str) -> Span | None:
    """Plain words count only where they end the statement, as in "the password is swordfish.", and are only likely."""
    shape = r"[a-z]{4}(?: [a-z]{4}){3}\b|[A-Za-z]+(?:[-_.][A-Za-z]+){2,}\b(?<!-date)"
    if len(gap.split()) == 1:
        phrase = r"[a-z]{3,}(?: [a-z]{3,}){3,7}|" if "phrase" in cue else ""
        shape += rf"|(?:{phrase}[A-Za-z]{{5,}}(?<!ed)(?<!ing)(?<!ble)(?<!ly)!?)(?=$|[.,;)\"]| (?:and|if)\b)"
    match = re.match(shape, text)
    return Span(0, match.end(), "secret", "likely") if match else None


def is_identifier(text: str, match: re.Match[str]) -> bool:
    """Whether a random-looking token is an id, a hash, a path or a name in code."""
    lead, token = before(text, match.start()), match[0][:200]
    return bool(
        ID_PREFIX.match(token)
        or _ID_LABEL.search(lead)
        or reads_as_words(token)
        or re.search(r"://\S*$", lead)
        or re.search(r"://|^[a-z_.-]+[=:]|^[A-Z_]{4,}=.|\.[a-z]{2,5}(?:/|$)|^[~.]?/[a-z]+/|\d\d:\d\d|^\d{8}_", token)
    )


def _keys_in_prose(text: str, start: int, end: int) -> Iterator[Span]:
    """Something long and random soon after `key`, `token` or `secret`."""
    covered = start
    for _, cue_end in _cues("key-cues", text, start, end):
        if cue_end < covered:
            continue
        stop = cue_end + 120 if text[end - 1 : end] == ":" and end - cue_end < 60 else min(end, cue_end + 120)
        for match in _LONG_RANDOM.finditer(text, cue_end, stop):
            gap = text[cue_end : match.start()]
            if _is_too_far(gap[1:]) or _SENTENCE_END.match(gap):
                break
            if looks_random(match[0], 16) and not is_identifier(text, match) and not is_stand_in(match[0]):
                whole = RANDOM.match(text, match.start()) or match
                covered = whole.end()
                yield Span(*whole.span(), "secret", "secret")
                break


def context_recogniser() -> Recogniser:
    # Cues this short are inside many words, so they count only at the end of a name.
    short = {"pat", "pin", "sig", "sid", "auth", "cred"}
    names = {*NAME_CUES, "signature", "authorization", "creds", "credential"} - short
    names |= {f"{cue}{mark}" for cue in short for mark in " =:\"'_*`,;|\t\n"}
    readers = (_assignments, _passwords_in_prose, _keys_in_prose)
    cued = Cued([names, words("password-cues"), words("key-cues")])

    def find(batch: Text) -> Iterator[Span]:
        lines = cued.lines(batch)
        for index, read in enumerate(readers):
            for start, end in lines[index]:
                yield from read(batch.text, start, end)
        yield from _columns(batch.text, sorted({*lines[0], *lines[1]}))

    return find

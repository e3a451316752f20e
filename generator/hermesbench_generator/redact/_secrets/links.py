"""Addresses that work for whoever holds them: webhooks, signed links, invitations. Each is masked whole.

No vendor is known by name. An address is secret when something says what it is for, and a part of it cannot be guessed.
"""

import re
from collections.abc import Iterator
from functools import cache

from hermesbench_generator.redact._rules import any_of
from hermesbench_generator.redact._secrets.credentials import is_stand_in, looks_random, reads_as_words
from hermesbench_generator.redact._text import BLANK, CJK, Span, Text, Tier, after, before
from hermesbench_generator.redact._word_lists import words

_IN_ADDRESS = rf"[^\s\"'`<>|\\\x01{CJK}，。；）“”「」]"
_AFTER_SCHEME = re.compile(rf"://(?P<host>[\w.:@-]{{1,300}}+)(?P<rest>[/?#]{_IN_ADDRESS}*+)")
_WITHOUT_SCHEME = re.compile(
    rf"(?<![\w./@:-])(?P<host>(?:[a-z0-9-]{{1,63}}\.){{1,6}}[a-z]{{1,12}})(?P<rest>/{_IN_ADDRESS}*+)"
)
_HOST_THEN_PATH = re.compile(r"\.(?:com|io|me|net|org|dev|app|co|sh|us|ai|cloud|site|pro)/")
_SCHEME = re.compile(r"(?i)(?:https?|wss?|webcals?|rtmps?|rtsps?)$")
_CLOSERS = re.compile(r"\](?=\()|\)(?=[^\w(]|$)")
_PARAMETER = re.compile(r"[?&#;](?:amp;)?([\w.~-]{1,40})=([^&#;]*)")
_SIGNATURE = re.compile(r"(?:^|[-_])(?:sig|sign|signature|hmac|hdnts|rlkey|tempauth|authkey|mtid)$|^__token__$")
_EXPIRY = re.compile(r"(?:^|[-_])(?:exp|expires?|expiry|expiration|deadline|valid_?(?:until|to)|ttl|e|ex|se)(?:_?at)?$")
_TOKEN = re.compile(r"token|secret|^(?:code|pwd|p|pass|otp|ticket|tk|jwt|key)$")
_PUBLIC_ID = re.compile(r"(?:^|[-_])(?:id|ref|rev|commit|sha\d*|utm_\w+|version|cursor|page|v|list|si)$")
_SOURCE_CODE = re.compile(r"/(?:blob|tree|commits?|raw|compare|pull|issues|docs?|blog|wiki|questions)/")
_KEY_IN_FRAGMENT = re.compile(r"#([\w-]{20,})$")
_UUID = re.compile(r"(?i)[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")


def detect_secret_links(batch: Text) -> Iterator[Span]:
    text = batch.text
    for start, match in _addresses(text):
        rest = _CLOSERS.split(match["rest"], maxsplit=1)[0].rstrip(".,;:!?*)]}")
        end = match.start("rest") + len(rest)
        # With a placeholder in it, its secret part is gone already.
        if len(rest) > 6 and BLANK not in rest:
            lead = before(text, start, 80) or before(text, start - 1, 80)
            around = re.split(r"://|[.!?] ", lead)[-1] + " " + re.split(r"://|[.!?,;] ", after(text, end, 40))[0]
            if tier := _tier(match["host"].lower(), rest[:4000], around.lower()):
                yield Span(start, end, "secret", tier)


def _addresses(text: str) -> Iterator[tuple[int, re.Match[str]]]:
    for match in _AFTER_SCHEME.finditer(text):
        if scheme := _SCHEME.search(text, max(0, match.start() - 7), match.start()):
            yield scheme.start(), match
    covered = 0
    for ending in _HOST_THEN_PATH.finditer(text):
        if ending.start() >= covered:
            lead = re.split(r"[^a-z0-9.-]", before(text, ending.start(), 80))[-1]
            if bare := _WITHOUT_SCHEME.match(text, ending.start() - len(lead)):
                covered = bare.end()
                yield bare.start(), bare


@cache
def _cues(section: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![a-z]){any_of(words('secret-links', section))}s?(?![a-z])")


def _tier(host: str, rest: str, around: str) -> Tier | None:
    path = re.split("[?#]", rest)[0]
    values = {name.lower(): value for name, value in _PARAMETER.findall(rest) if not is_stand_in(value)}
    if any(_SIGNATURE.search(name) and _is_opaque(value, 8) for name, value in values.items()):
        return "secret"
    parts = [*re.split("[/@#:]|--", _PARAMETER.sub("", rest)), *(values[n] for n in values if not _PUBLIC_ID.search(n))]
    parts = [part for part in map(_without_ending, parts) if _is_opaque(part, 6)]
    if _SOURCE_CODE.search(path) and not values:
        return None
    place = (host + path).lower()
    has_token = any(_TOKEN.search(name) and _is_opaque(value, 8) for name, value in values.items())
    is_long = any(len(part) >= 16 for part in parts)
    if _cues("hooks").search(place):
        return "secret" if has_token or parts else None
    if has_token and _cues("posts").search(place):
        return "secret"
    if any(map(_EXPIRY.search, values)) or _cues("places").search(place) or _cues("called").search(around):
        return "secret" if has_token or is_long else None
    # A browser sends nothing after `#`, which is why links that are encrypted end to end keep their key there.
    if (key := _KEY_IN_FRAGMENT.search(rest)) and _is_opaque(key[1], 20):
        return "likely"
    # Nothing says what it is for, but no public page needs so long a name of both cases.
    mixed = (part for part in parts if len(part) >= 28 and part not in (part.lower(), part.upper()))
    return "likely" if any(part in path for part in mixed) else None


def _without_ending(part: str) -> str:
    return re.sub(r"\.[a-z]{2,4}$", "", part)


def _is_opaque(part: str, length: int) -> bool:
    if _UUID.search(part) or (len(part) >= 24 and re.fullmatch(r"[0-9a-fA-F]+", part)):
        return not re.fullmatch(r"[0-]+", part)
    is_slug = part.islower() and len(re.findall(r"(?:^|[-_])[a-z]{3,}(?=[-_])", part)) > 1
    both_cases = len(part) >= 16 and len(re.findall("[a-z][A-Z]", part)) >= 3
    is_random = looks_random(part, length) or (both_cases and part.isalnum())
    return is_random and not (is_slug or reads_as_words(part) or is_stand_in(part))

"""Whether a value is a credential, judged by its look and by the name that it goes under."""

import re
from itertools import pairwise
from typing import Literal

from hermesbench_generator.redact._fields import FieldTest
from hermesbench_generator.redact._text import BLANK, PLACEHOLDER, Span
from hermesbench_generator.redact._word_lists import words

Strength = Literal["password", "token", "weak"]
"""What a name demands of its value: anything, something that is not words, or something long and random."""

_SUFFIX = r"(?:_?(?:\d{1,2}|value|base|b64|base64|hex|data|prod|production|live|dev|test|old|new|backup))?$"
_STRENGTHS: dict[Strength, re.Pattern[str]] = {
    "password": re.compile(
        r"(?:pass_?(?:word|wd|phrase|code)s?|_pass|(?:^|_)(?:pwd?|psk|pin|otp|totp|cvv|cvc|mnemonic)"
        r"|(?:seed|recovery)_phrase|(?:pin|access|security|verification|recovery|backup|door|otp|mfa|2fa)_codes?)"
        + _SUFFIX
    ),
    "token": re.compile(
        r"(?:secrets?|token|credentials?|(?:^|_)(?:pass|pat|auth|authorization|bearer|cookie|jwt|creds)"
        r"|(?:api|access|secret|private|auth|app|client|master|signing|encryption|license|account|service|admin"
        r"|subscription|shared|preshared|consumer)_?keys?)" + _SUFFIX
    ),
    "weak": re.compile(
        r"(?:key|(?:^|_)(?:sig|signature|sid|sessid|salt|hmac|code|ticket)|sessid|^sessionid)" + _SUFFIX
    ),
}
NAME_CUES = (
    *("pass", "pw", "psk", "pin", "otp", "cvv", "cvc", "mnemonic", "phrase", "code", "secret", "token", "cred"),
    *("pat", "auth", "bearer", "cookie", "jwt", "key", "sig", "sid", "sessionid", "salt", "hmac", "ticket"),
)
_NAME_CUE = re.compile("|".join(NAME_CUES))
_HARMLESS_NAME = re.compile(
    r"(?:^|_)(?:public|pub|publishable|cache|sort|primary|foreign|partition|idempotency|dedupe?|object|s3|row|config"
    r"|group|host|page|next|continuation|sync|eos|bos|pad|stop|max|min|num|per|first|last|has|is|use|require|redact"
    r"|exit|status|error|commit|tracking|promo|second|boarding|day|all|must|tests?|checks?)"
    r"_?(?:key|token|pass|code|secrets?|password|signature)$"
)
_STAND_IN = re.compile(
    r"^(?:<.*>|\[.*\]|\{.*\}|\(.*\)|%\w+%|\$[{(].*|\$[A-Z_][A-Z0-9_]*|\$[a-z_]+|\W*)$"
    r"|(?i:^(?:[a-z]{2,6}[-_]){0,3}(?:x{3,}|\*{3,}|•{3,}|\.{3}|…)[-_x*•.]*\w{0,4}$"
    r"|(?:^|[-_ ])(?:your|placeholder|redacted|example|dummy|insert|replace)(?:[-_ ][a-z_ -]*)?$"
    r"|^(?:[a-z]+_)+(?:key|token|secret|password)$|^(?:os\.|process\.env"
    r"|env[:.(\[]|self\.|settings\.|config\.|args\.|secrets\.|op://|vault:))"
)
_REFERENCE = re.compile(
    r"[A-Z][A-Z0-9]*(?:_[A-Z0-9]+)+|[~.]{0,2}(?:/[a-z_.][\w.-]{0,23})+/?|https?://.*|[a-zA-Z_.]+[(\[].*"
)
_WORDS = re.compile(
    r"[A-Za-z]?[a-z]{1,19}(?:[A-Z][a-z]{2,15}){0,4}|[A-Z]{1,12}|[A-Za-z]{0,8}\d{1,4}[A-Za-z]{0,2}|\d{8}|"
)
_CAMEL_HUMP = re.compile(r"(?<=[a-z0-9])(?=[A-Z])|[\W_]+")
_SEPARATORS = re.compile(r"[-_./:+ ,]")


def snake_case(name: str) -> str:
    return _CAMEL_HUMP.sub("_", name[-80:]).strip("_").lower()


def strength(name: str) -> Strength | None:
    """How strongly a field's name says that it holds a credential."""
    if not _NAME_CUE.search(name.lower()):
        return None
    name = snake_case(name)
    found = next((level for level, pattern in _STRENGTHS.items() if pattern.search(name)), None)
    return None if found is None or _HARMLESS_NAME.search(name) else found


def is_stand_in(value: str) -> bool:
    """`<your-key>`, `${TOKEN}`, `sk-xxxx`: text that shows where a credential would go."""
    if BLANK in value or PLACEHOLDER.search(value):
        return True
    return len(value) < 200 and (value.lower() in words("not-secrets") or bool(_STAND_IN.search(value)))


def is_wordy(value: str) -> bool:
    """Made of words and small numbers, as names of models, files and settings are."""
    parts = _SEPARATORS.split(value[:400])
    return all(_WORDS.fullmatch(part) for part in parts) and sum(not part.isalpha() for part in parts) <= 4


def reads_as_words(value: str) -> bool:
    """Mostly syllables, as a class name or a page's slug is and random text almost never."""
    syllables = [run for run in re.findall(r"[A-Z]?[a-z]{3,}", value[:200]) if re.search("(?i)[aeiou]", run)]
    return sum(map(len, syllables)) >= 0.7 * len(value[:200]) and not re.search(r"[^\W\d_aeiouyA-Z]{5}", value[:200])


def looks_random(value: str, length: int = 16) -> bool:
    if len(value) < length or is_wordy(value):
        return False
    classes = [0 if c.isdigit() else 1 if c.isupper() else 2 for c in value[:200] if c.isalnum()]
    return sum(a != b for a, b in pairwise(classes)) >= max(3, len(classes) // 8)


def is_credential(level: Strength, value: str) -> bool:
    if len(value) < 3 or is_stand_in(value) or (_REFERENCE.fullmatch(value) and not _is_key_like(value)):
        return False
    if level == "password":
        return value.count(" ") < 24 and value.lower().split(" ")[0] not in words("not-secrets")
    if level == "token":
        value = re.sub(r"(?i)^(?:bearer|basic|token) ", "", value)
        if len(value) < 8 or " " in value or is_stand_in(value):
            return False
        if value.isdigit():
            return len(value) >= 12
        return not is_wordy(value) or (value.isalnum() and len(value) >= 16) or bool(re.search(r"\d\d|\d.*\d", value))
    return " " not in value and looks_random(value)


def is_secret_value(level: Strength, value: str) -> bool:
    """For a whole field or cell, where a hash under `key` and a count under `pass` are usual."""
    is_hash = level == "weak" and re.fullmatch(r"(?:sha\d+:)?[0-9a-f-]+", value)
    return not (is_hash or re.fullmatch(r"\d\.\d+|\d{1,3}", value)) and is_credential(level, value)


def secret_field(key: str) -> FieldTest | None:
    level = strength(key)
    if level is None:
        return None
    return lambda value: Span(0, len(value), "secret", "secret") if is_secret_value(level, value) else None


def _is_key_like(value: str) -> bool:
    return not value.startswith("http") and looks_random(value, 24) and not re.search(r"[(\[]|\.\w{2,5}$", value)

"""Secrets that their shape or their place in a URL or command gives away.

The site build runs these, so every rule has cues.
"""

import re
from collections.abc import Iterator
from functools import cache

from hermesbench_generator.redact._rules import PrivatePattern, any_of, rule_detector
from hermesbench_generator.redact._secrets.context import TOKEN, context_recogniser
from hermesbench_generator.redact._secrets.credentials import is_stand_in, looks_random
from hermesbench_generator.redact._secrets.links import detect_secret_links
from hermesbench_generator.redact._text import Recogniser, Span, Text
from hermesbench_generator.redact._word_lists import words

_START = r"(?<![A-Za-z0-9])"
_ARGUMENT = r"""["']?(?P<v>(?<=")[^"\n]{1,200}|(?<=')[^'\n]{1,200}|[^\s"'`\\]{3,200})"""
_PRIVATE_KEY = re.compile(
    r"-{4,5} ?BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)? ?-{4,5}"
    r"(?:[\s>]*+(?:(?:Proc-Type|DEK-Info|Version|Comment):[^\n]{0,100}|[A-Za-z0-9+/=]{16,}+"
    r"|[A-Za-z0-9+/=]{1,15}+(?=\s{0,9}(?:=\S{4}\s)?-{4})))++"
    r"(?:\s*+-{4,5} ?END [A-Z0-9 ]{0,40}-{4,5})?"
)


def _secret(pattern: str, cues: str, *, next_line: bool = False, length: int = 0) -> PrivatePattern:
    """A rule whose value is no stand-in, and is random if a length is given. In `cues`, `_` is a space."""

    def accept(match: re.Match[str]) -> bool:
        return not is_stand_in(match["v"]) and (not length or looks_random(match["v"], length))

    return PrivatePattern(
        "secret", "secret", pattern, [cue.replace("_", " ") for cue in cues.split()], accept, next_line
    )


def _shapes() -> list[PrivatePattern]:
    prefixes = {prefix.replace(" ", "_") for prefix in words("key-prefixes")}
    return [
        PrivatePattern(
            "secret",
            "secret",
            rf"{_START}{any_of(prefixes)}(?P<tail>[A-Za-z0-9_-]{{12,}}+(?:[.+/~][A-Za-z0-9_-]{{6,}}+)*+={{0,2}})",
            {prefix.lower() for prefix in prefixes},
            lambda match: looks_random(match["tail"], 12) and not is_stand_in(match[0]),
        ),
        _secret(rf"{_START}(?P<v>(?:AKIA|ASIA|ABIA|ACCA)[A-Z0-9]{{16}})(?![A-Za-z0-9])", "akia asia abia acca"),
        _secret(r"(?<![\w-])(?P<v>eyJ[\w-]{8,}+\.[\w-]{8,}+(?:\.[\w-]*+){1,3})", "eyj"),
        # A password's hash can be cracked at leisure.
        PrivatePattern("secret", "secret", r"\$(?:[156y]|2[aby]|apr1|argon2i?d?|scrypt)\$[\w./+$=,]{20,}", ("$",)),
        _secret(r"(?<!\d)(?P<v>\d{6,12}:AA[A-Za-z0-9_-]{30,})", ":aa"),
        _secret(r"(?a)(?<![\w-])(?P<v>[MNO][\w-]{22,27}\.[\w-]{6}\.[\w-]{27,})", ".g .x .y", length=50),
        _secret(rf"(?i){_START}(?:bearer|basic)[ \t]+(?P<v>{TOKEN})", "bearer basic", length=12),
        _secret(r"(?i)authorization\W{1,5}(?:bearer|basic|token|bot|apikey) +(?P<v>[\w.~+/=-]{8,})", "authorization"),
    ]


def _commands() -> list[PrivatePattern]:
    between = r"\b[^\n|;&]{0,200}?\s"
    return [
        _secret(rf"\b(?:mysql\w*|mariadb|7z){between}-p{_ARGUMENT}", "mysql mariadb 7z"),
        _secret(rf"\b(?:sshpass|docker login|mongosh|mongo|az login){between}-p ?{_ARGUMENT}", "sshpass login mongo"),
        _secret(rf"\bredis-cli{between}-a {_ARGUMENT}", "redis-cli"),
        _secret(rf"\b(?:un)?zip{between}-P {_ARGUMENT}", "zip"),
        _secret(rf"\b(?:curl|wget|http){between}(?:-u|--user|-a)[ =]?[\"']?[^\s:]{{1,80}}:{_ARGUMENT}", "curl wget"),
        _secret(rf"--(?:[a-z]+-)?(?:password|passwd|passphrase|pass) (?!-){_ARGUMENT}", "-pass"),
        _secret(
            r"(?i)\b(?:identified by|with password|encrypted password) '(?P<v>[^'\n]{3,200})'", "identified password"
        ),
        _secret(rf"\blogin \S{{1,80}}\s+password {_ARGUMENT}", "login", next_line=True),
        _secret(
            r"(?i)<(\w{0,20}(?:password|secret|token|apikey))>(?P<v>[^<\n]{4,400})</\1>",
            "password> secret> token> key>",
        ),
        _secret(r"WIFI:[^\n]{0,100}?\bP:(?P<v>[^;\n]{4,80});", "wifi:"),
        _secret(
            r"(?i:(?:seed|recovery|secret|backup) (?:phrase|words)|mnemonic)[^\n:]{0,20}(?::| is)\s+[\"`]?"
            r"(?P<v>[a-z]{3,8}(?: [a-z]{3,8}){11,23})\b",
            "phrase words mnemonic",
            next_line=True,
        ),
    ]


def _links() -> list[PrivatePattern]:
    """A credential inside an address that is otherwise no secret."""
    return [
        _secret(r"://[^\s/:@\"'<>]{0,100}:(?P<v>(?!\d+[/?#])[^\s/\"'<>]{1,200})@(?=[\w\[\x02])", "://"),
        _secret(r"://(?P<v>[A-Za-z0-9_-]{16,200})@", "://", length=16),
    ]


def _sign_ins() -> list[PrivatePattern]:
    code = r"(?<![\w.,$#-])(?P<v>(?:[A-Z]-)?(?:\d{3}[ -]\d{3}|\d{4,8}))(?![\w%]|[.,:-]\d)"
    purpose = r"(?:sign[ -]?in|log[ -]?in|verif|authent|2fa|two-factor|one-time|texted|sms|expires|unlock|do not share)"
    mixed = r"(?P<v>(?=\S{0,60}(?:\d|[a-z][A-Z]))[^\s\"'`/\\]{6,100}(?<![.,;)]))(?![\w/])"
    return [
        _secret(rf"(?i){code} is (?:your|the)\b[^\n.]{{0,40}}\b(?:code|otp|pin|passcode)\b", "_is_your _is_the"),
        _secret(rf"(?i)(?<!error )(?<!status )(?<!zip )\bcode(?: is|:)? {code}(?=[^\n]{{0,50}}{purpose})", "code"),
        _secret(
            rf"(?i:\b(?:your|the) (?:(?!error|status|exit|zip|post|area|sort)\w+ ){{0,2}})code is:? {code}", "code_is"
        ),
        _secret(rf"(?i){purpose}[^\n.]{{0,50}}(?<!error)(?<!status) code(?: is|:)? {code}", "code"),
        _secret(
            rf"(?i:log[ -]?in|sign[ -]?in|credentials"
            rf"|creds)\b[^\n.]{{0,30}}?[ `][\w.@-]{{2,60}}`?(?: / |:(?!\d))`?{mixed}",
            "login log_in log-in sign_in signin cred",
        ),
        _secret(rf"(?<![\w/-])(?:admin|root)`? / `?(?=\S*[A-Za-z]){mixed}", "admin_/ root_/ admin`_/ root`_/"),
        _secret(
            r"(?<![^\s`\"'])(?P<v>[^\s`\"']{8,100}+)[`\"']? (?:is|as) "
            r"(?:the|your|my) (?:\w+ ){0,3}(?:password|key|token)\b",
            "_is_the _is_your _is_my _as_the _as_your _as_my",
            length=8,
        ),
    ]


@cache
def secret_detector() -> Recogniser:
    rules = rule_detector([*_shapes(), *_links(), *_commands(), *_sign_ins()])
    context = context_recogniser()

    def detect(batch: Text) -> Iterator[Span]:
        yield from rules(batch)
        yield from context(batch)
        yield from detect_secret_links(batch)
        if "PRIVATE KEY" in batch.text:
            yield from (Span(*match.span(), "secret", "secret") for match in _PRIVATE_KEY.finditer(batch.text))

    return detect

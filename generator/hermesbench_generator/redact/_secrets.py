"""Secrets by shape and by context, and home paths. The site build runs these, so every rule has cues."""

import re
from collections.abc import Iterator
from functools import cache

from hermesbench_generator.redact._credentials import (
    NAME_CUES,
    is_credential,
    is_stand_in,
    is_wordy,
    looks_random,
    strength,
)
from hermesbench_generator.redact._text import (
    CJK,
    Batch,
    Cued,
    Detector,
    Rule,
    Span,
    after,
    any_of,
    before,
    line_end,
    rule_detector,
    words,
)

_START = r"(?<![A-Za-z0-9])"
_TOKEN = r"[A-Za-z0-9_+/=~-]++(?:[.:|][A-Za-z0-9_+/=~-]++)*+"
_BARE = rf"[^\s\"'`\\\x01\x02{CJK}，。；：、（）“”「」]"
# Ends before the punctuation of the sentence around it.
_WORD = rf"{_BARE}{{2,200}}(?<![.,;:)\]}}*|>])"
_ARGUMENT = r"""["']?(?P<v>(?<=")[^"\n]{1,200}|(?<=')[^'\n]{1,200}|[^\s"'`\\]{3,200})"""
_LONG_ID = r"(?i)(?:\bid|_id|hash|sha\d*|md5|digest|commit|rev|checksum|fingerprint|uuid|integrity|ssh-\w+|request|trace)\W{0,4}(?:is |was )?$"
_ID_PREFIX = re.compile(
    r"(?:call|toolu|msg|req|resp|run|thread|asst|chatcmpl|file|fc|rs|evt|cus|ch|pi|sub|in|price|prod|org|proj|sha\d+"
    r"|pk|hb|gen|batch|ftjob|sess|session|task|job|trace)[-_:]"
)


def _secret(pattern: str, cues: str, *, lines: int = 1, length: int = 0) -> Rule:
    """A rule whose value is no stand-in, and is random if a length is given."""

    def accept(match: re.Match[str]) -> bool:
        return not is_stand_in(match["v"]) and (not length or looks_random(match["v"], length))

    return Rule("secret", "secret", pattern, cues.split(), accept, lines)


def _shapes() -> list[Rule]:
    prefixes = {prefix.replace(" ", "_") for prefix in words("key-prefixes")}
    return [
        Rule(
            "secret",
            "secret",
            rf"{_START}{any_of(prefixes)}(?P<tail>[A-Za-z0-9_-]{{12,}}+(?:[.+/~][A-Za-z0-9_-]{{6,}}+)*+={{0,2}})",
            {prefix.lower() for prefix in prefixes},
            lambda match: looks_random(match["tail"], 12) and not is_stand_in(match[0]),
        ),
        _secret(rf"{_START}(?P<v>(?:AKIA|ASIA|ABIA|ACCA)[A-Z0-9]{{16}})(?![A-Za-z0-9])", "akia asia abia acca"),
        _secret(r"(?<![\w-])(?P<v>eyJ[\w-]{8,}+\.[\w-]{8,}+(?:\.[\w-]*+){1,3})", "eyj"),
        _secret(r"(?<!\d)(?P<v>\d{6,12}:AA[A-Za-z0-9_-]{30,})", ":aa"),
        _secret(r"(?a)(?<![\w-])(?P<v>[MNO][\w-]{22,27}\.[\w-]{6}\.[\w-]{27,})", ".g .x .y", length=50),
        _secret(rf"(?i){_START}(?:bearer|basic)[ \t]+(?P<v>{_TOKEN})", "bearer basic", length=12),
        _secret(r"(?i)authorization\W{1,5}(?:bearer|basic|token|bot|apikey) +(?P<v>[\w.~+/=-]{8,})", "authorization"),
        _secret(r"://[^\s/:@\"'<>]{0,100}:(?P<v>(?!\d+[/?#])[^\s/\"'<>]{1,200})@(?=[\w\[\x02])", "://"),
        _secret(r"://(?P<v>[A-Za-z0-9_-]{16,200})@", "://", length=16),
        _secret(
            r"(?:hooks\.slack\.com/\w+|/api/webhooks|/webhookb2|/hooks/catch|/bot/v2/hook|hc-ping\.com|/with/key"
            r"|/webhooks?|/hooks?|/reset(?:-password)?|/password[-_/]reset|/magic(?:-link)?|/verify|/invite|/confirm"
            r"|chat\.whatsapp\.com|t\.me/joinchat|/published/2|infura\.io/v3|alchemy\.com/v2)/(?P<v>[\w@/=-]{16,400})",
            "hook hc-ping /with/key reset /magic /verify /invite /confirm whatsapp.com joinchat /published/ infura alchemy",
            length=16,
        ),
        _secret(r"/private-(?P<v>[A-Za-z0-9]{16,})", "/private-", length=16),
        _secret(r"(?i)(?:meet|teams|zoom|webex)[^\s?]{0,200}\?(?:p|mtid|tk)=(?P<v>[\w.-]{8,})", "?p= ?mtid= ?tk="),
    ]


def _commands() -> list[Rule]:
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
        _secret(rf"\blogin \S{{1,80}}\s+password {_ARGUMENT}", "login", lines=2),
        _secret(
            r"(?i)<(\w{0,20}(?:password|secret|token|apikey))>(?P<v>[^<\n]{4,400})</\1>",
            "password> secret> token> key>",
        ),
        _secret(r"WIFI:[^\n]{0,100}?\bP:(?P<v>[^;\n]{4,80});", "wifi:"),
        _secret(
            r"(?i:(?:seed|recovery|secret|backup) (?:phrase|words)|mnemonic)[^\n:]{0,20}(?::| is)\s+[\"`]?"
            r"(?P<v>[a-z]{3,8}(?: [a-z]{3,8}){11,23})\b",
            "phrase words mnemonic",
            lines=2,
        ),
    ]


def _is_private_home(match: re.Match[str]) -> bool:
    return match["user"].lower().rstrip(".") not in words("shared-accounts")


def _homes() -> list[Rule]:
    user = r"[^\W_][\w.-]{0,63}(?<!\.)"
    spaced = rf"(?P<user>{user}(?: {user}){{1,2}}(?=[\\/])|{user})"
    mounts = r"(?:/mnt/[a-z]|/cygdrive/[a-z]|/[a-z]|/var|/usr|/export|/data|/Volumes/[\w ]{1,40}(?:/Data)?)?"
    patterns = {
        rf"(?<![\w.~>\x02-]){mounts}/(?:home|Users)/(?P<user>{user})": ("/home/", "/users/"),
        rf"(?i)\b[a-z]:[\\/]{{1,8}}(?:Users|Documents and Settings)[\\/]{{1,8}}{spaced}": (
            "users\\",
            "users/",
            "settings\\",
        ),
        rf"\\(?:home|Users)\\{{1,8}}(?P<user>{user})": ("\\home\\", "\\users\\"),
    }
    return [Rule("path", "certain", pattern, cues, _is_private_home) for pattern, cues in patterns.items()]


_PRIVATE_KEY = re.compile(
    r"-{4,5} ?BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)? ?-{4,5}"
    r"(?:[\s>]*+(?:(?:Proc-Type|DEK-Info|Version|Comment):[^\n]{0,100}|[A-Za-z0-9+/=]{16,}+"
    r"|[A-Za-z0-9+/=]{1,15}+(?=\s{0,9}(?:=\S{4}\s)?-{4})))++"
    r"(?:\s*+-{4,5} ?END [A-Z0-9 ]{0,40}-{4,5})?"
)
_ASSIGNMENT = re.compile(
    r"(?a)(?<![\w.-])(?P<name>[\w.-]{2,80}+)[\"'`*\]]{0,3}"
    r"(?:,\s{0,12}[\"']?value[\"']?|\n {0,12}value)?"  # {"name": "DB_PASSWORD", "value": ...}
    r"[ \t]{0,20}(?P<sign>=>|:=|=(?!=)|:|：|\|)\*{0,2}[ \t]{0,20}(?:[|>]-?\n[ \t]{1,20})?"
)
_ASSIGNED = re.compile(
    r"""\[?(?:"(?P<double>(?:[^"\\\n]|\\.){1,4000}+)"|'(?P<single>[^'\n]{1,4000}+)'|`(?P<ticked>[^`\n]{1,4000}+)`)"""
    rf"""|["'`]?(?:\*\*)?(?P<bare>\$\{{|{_BARE}{{1,4000}}+)"""
)
_NEXT_PARAMETER = re.compile(r"[&;,][\w.-]{1,40}=|</")
_COOKIE = re.compile(r"=([^;\s\"'\\]{12,})")
_CONNECTOR = re.compile(
    r"(?i)(?:(?<![a-z])(?:is|was|to|now|as|be|ist|lautet|es|est|é|è|är|er|jest|это)|[:=：是为為は는은→—–-])[\s\"'`*“「«]{0,5}$"
)
_CANDIDATE = re.compile(_WORD)
_ORDINARY = re.compile(
    r"(?i)(?:19|20)\d\d(?:[-/.]\d\d?){0,2}(?:T.*)?|\d\d?[-/.]\d\d?[-/.]\d+|\d\d?:\d\d.*|v?\d+(?:\.\d+)+|[$€£#]?[\d,.]{1,3}%?"
    r"|\d+(?:-?[a-z]{1,2}|-[a-z]+|\+)|1password|https?:.*|.*@.*\.[a-z]+|[~.]?/.*|.*\.[a-z]{2,4}|(?:sha|aes|argon|pbkdf|wpa|base|utf|fido|oauth)-?\d.*"
)
_SENTENCE_END = re.compile(r"[.!?;](?:\s|$)|[。！？；\x01\x02]")


def _private_keys(text: str, start: int, end: int) -> Iterator[Span]:
    while (start := text.find("----", start, end)) >= 0:
        match = _PRIVATE_KEY.match(text, start)
        if match:
            yield Span(*match.span(), "secret", "secret")
        start = match.end() if match else start + 1


def _assignments(text: str, start: int, end: int) -> Iterator[Span]:
    """`name = value` in any syntax: env files, YAML, JSON, headers, query strings and table rows."""
    covered = start
    for match in _ASSIGNMENT.finditer(text, start, line_end(text, end + 1)):
        if match.start() >= end:
            return
        level = strength(match["name"]) if match.end() > covered else None
        assigned = level and _ASSIGNED.match(text, match.end())
        if not level or not assigned:
            continue
        group = assigned.lastgroup or 0
        value, at = assigned[group], assigned.start(group)
        if match["name"].lower().endswith("cookie"):
            cookies = _COOKIE.finditer(after(text, at, 4000))
            yield from (_span(at + cookie.start(1), cookie[1]) for cookie in cookies if looks_random(cookie[1], 12))
        if group == "bare":
            value = _NEXT_PARAMETER.split(value, maxsplit=1)[0]
            value = value if is_stand_in(value) else value.rstrip(".,;:)]}*|>")
            if _is_prose(match, value, after(text, at + len(value))):
                continue
        if is_credential(level, value):
            covered = at + len(value)
            yield _span(at, value)


def _is_prose(assignment: re.Match[str], value: str, rest: str) -> bool:
    """`Password: use the reset link`, or a table's header."""
    if assignment["sign"] == "=":
        return assignment["name"].lower().endswith("cookie") or value.startswith("<")
    if assignment["name"].lower().endswith("cookie") or _ORDINARY.fullmatch(value[:100]):
        return not looks_random(value, 20) or "=" in value.rstrip("=")
    plain = value.replace("-", "").replace("'", "").isalpha() and is_wordy(value) and value.count("-") < 2
    return plain and (assignment["sign"] == "|" or bool(re.match(r",? +\w", rest)))


def _span(start: int, value: str) -> Span:
    return Span(start, start + len(value), "secret", "secret")


@cache
def _cue_pattern(name: str) -> re.Pattern[str]:
    return re.compile(rf"(?i)(?<![a-z]){any_of(words(name))}(?:e?s)?(?![a-z_])")


def _passwords_in_prose(text: str, start: int, end: int) -> Iterator[Span]:
    """`The wifi password is ...`, in several languages."""
    for cue in _cue_pattern("password-cues").finditer(text, start, end):
        lead = re.match(r"[^\n]{0,40}:\**\n{1,2}(?:```\w*\n)?", text[cue.end() : cue.end() + 60])
        width = lead.end() if lead else 0
        rest = text[cue.end() : cue.end() + width] + after(text, cue.end() + width, 260)
        for candidate in _CANDIDATE.finditer(rest):
            value = candidate[0].lstrip(":=*(")
            at = candidate.end() - len(value)
            gap = rest[:at]
            if len(gap) > 60 or _SENTENCE_END.search(gap):
                break
            if span := _password(cue[0], gap, value, rest[candidate.end() :]):
                yield span._replace(start=cue.end() + at, end=cue.end() + at + span.end)
                break


def _password(cue: str, gap: str, value: str, rest: str) -> Span | None:
    """The password that starts with `value`, measured from there."""
    adjacent, connected = not gap.strip(" \t\"'`*“「(") and gap != "", bool(_CONNECTOR.search(gap))
    if not (adjacent or connected) or not is_credential("password", value):
        return None
    if closing := {'"': '"', "'": "'", "`": "`", "“": "”", "「": "」"}.get(gap[-1:]):
        quoted, closed, _ = (value + rest).partition(closing)
        if closed and connected and not _ORDINARY.fullmatch(quoted):
            return _span(0, quoted)
    if value.isdigit():
        number = value + (more[0] if (more := re.match(r"(?: \d{3,4}(?![\w:])){1,3}", rest)) else "")
        is_year = _ORDINARY.fullmatch(number) and not re.search(r"(?i)pin|code|码", cue)
        return _span(0, number) if len(number) >= 4 and not is_year else None
    if len(value) < 5 or (_ORDINARY.fullmatch(value) and not looks_random(value, 8)) or value[0] in "-<":
        return None
    if re.search(r"\d|[!@#$%^&*+?]\w|[a-z][A-Z].*[A-Z!]", value) or looks_random(value, 8):
        return _span(0, value)
    # A plain word counts only in "the password is swordfish.", and is then no more than likely.
    stated = connected and len(gap.split()) == 1 and not re.match(r" +(?!and\b|for\b|if\b)\w", rest)
    if stated and (value.count("-") > 1 or re.fullmatch(r"[A-Za-z]+(?<!ed)(?<!ing)(?<!ble)(?<!ly)", value)):
        return Span(0, len(value), "secret", "likely")
    return None


_RANDOM = re.compile(rf"(?<![A-Za-z0-9_+/=~-]){_TOKEN}")


def _is_identifier(text: str, match: re.Match[str]) -> bool:
    lead = before(text, match.start())
    return bool(
        _ID_PREFIX.match(match[0])
        or re.search(_LONG_ID, lead)
        or re.search(r"://|^[\w.-]+[=:]|\.[a-z]{2,5}(?:/|$)|^[~.]?/[a-z]+/|\d\d:\d\d|^\d{8}_", match[0][:200])
        or re.search(r"(?:://\S*|base64,|(?i:public|pub|host|idempotency|cache)[ _]key\b.*)$", lead)
    )


def _keys_in_prose(text: str, start: int, end: int) -> Iterator[Span]:
    """Something long and random soon after `key`, `token` or `secret`."""
    covered = start
    for cue in _cue_pattern("key-cues").finditer(text, start, end):
        if cue.end() < covered:
            continue
        stop = line_end(text, end + 2) if text[end - 1 : end] == ":" and end - cue.end() < 60 else end
        for match in _RANDOM.finditer(text, cue.end(), min(stop, cue.end() + 4000)):
            gap = text[cue.end() : match.start()]
            if len(gap) > 60 or _SENTENCE_END.search(gap) or re.search(r"[\"'], ?[\"']", gap[1:]):
                break
            if looks_random(match[0], 20) and not _is_identifier(text, match) and not is_stand_in(match[0]):
                covered = match.end()
                yield Span(*match.span(), "secret", "secret")
                break


def detect_stray_keys(batch: Batch) -> Iterator[Span]:
    """A long mixed-case token inside a sentence, with nothing to say what it is. Alone in a field, it is an id."""
    text = batch.text
    for match in _RANDOM.finditer(text):
        token = match[0]
        if not 28 <= len(token) <= 400 or token in (token.lower(), token.upper()) or not looks_random(token):
            continue
        in_sentence = " " in text[max(0, match.start() - 2) : match.end() + 2]
        if in_sentence and re.search(r"[A-Za-z0-9]{20}", token) and not _is_identifier(text, match):
            yield Span(*match.span(), "secret", "likely")


@cache
def secret_detector() -> Detector:
    rules = rule_detector([*_shapes(), *_commands(), *_homes()])
    readers = [_private_keys, _assignments, _passwords_in_prose, _keys_in_prose]
    named = [f"{cue}{mark}" for cue in ("pat", "pin", "sig", "sid", "auth") for mark in " =:\"'_*"]
    name_cues = {cue for cue in NAME_CUES if cue not in ("pat", "pin", "sig", "sid", "auth")}
    cued = Cued(
        [["private key"], [*name_cues, *named, "signature", "authorization"], words("password-cues"), words("key-cues")]
    )

    def detect(batch: Batch) -> Iterator[Span]:
        yield from rules(batch)
        for reader, lines in cued.lines(batch).items():
            for start, end in lines:
                yield from readers[reader](batch.text, start, end)

    return detect

"""Personal identifiers that their shape gives away: emails, phones, IPs, hosts, handles, coordinates."""

import ipaddress
import re

from hermesbench_generator.redact._lexicon import NAMED, look
from hermesbench_generator.redact._rules import PrivatePattern, any_of, rule_detector
from hermesbench_generator.redact._text import CJK, Recogniser, after, before
from hermesbench_generator.redact._word_lists import words

# A number stands alone: not inside an id, a decimal, a price or a longer run of groups.
NUMBER_START = r"(?<![A-Za-z0-9_$€£¥#/+])(?<![A-Za-z0-9][.-])(?<!\d[,:])"
NUMBER_END = r"(?![A-Za-z0-9_%]|[.,:-]\d|-[A-Za-z])"
_LETTER = rf"[^\W_{CJK}]"
_START = rf"(?<![^\W{CJK}])(?<![.-])"
_HOST = r"[A-Za-z0-9][A-Za-z0-9-]{0,62}+"
_MAIL_SERVICES = ("mail.", "outlook.", "yahoo.", "icloud.", "proton")
_FILE_ENDING = re.compile(r"(?i)\.(?:png|jpe?g|gif|svg|webp|js|ts|css|json|ya?ml|txt|service|socket|timer|patch)$")


def _is_personal_email(match: re.Match[str]) -> bool:
    local, _, domain = match[0].lower().partition("@")
    if local == "git" or re.fullmatch(r"(?:no|do-?not)[-_]?reply", local) or _FILE_ENDING.search(domain):
        return False
    if re.search(r"://[^\s/]{0,60}:$", before(match.string, match.start(), 70)):
        return False
    return not (re.match(r"example\.|domain\.", domain) and local in words("shared-accounts") | {"test", "email"})


def _is_personal_ip(match: re.Match[str]) -> bool:
    try:
        address = ipaddress.ip_address(match[0])
    except ValueError:
        return False
    if address.is_loopback or address.is_multicast or (address.is_link_local and address.version == 4):
        return False
    if address.version == 6:
        return len(match[0]) >= 10 and sum(map(str.isdigit, match[0])) >= 3
    version = re.search(
        r"(?i)(?:version|build|release|firmware|driver|upgraded? to|section|==|\bv)\W{0,3}$",
        before(match.string, match.start()),
    )
    network = match[0].endswith(".0") or match[0].startswith(("0.", "255."))
    small = all(len(part) == 1 for part in match[0].split(".")[:3])  # 1.1.1.1 and 8.8.8.8, or a version
    return not (version or network or small or match[0] in ("208.67.222.222", "114.114.114.114"))


def _is_private_host(match: re.Match[str]) -> bool:
    labels = match[0].lower().split(".")
    in_code = words("labels", "not a host")
    return (
        labels[0] not in in_code and labels[-2] not in in_code and not after(match.string, match.end()).startswith("(")
    )


def _is_handle(match: re.Match[str]) -> bool:
    handle = match[0].lstrip("@").lower()
    rest = after(match.string, match.end())
    is_code = rest.startswith(("(", "/")) or (not rest.strip() and not before(match.string, match.start()).strip())
    return not is_code and handle.partition(".")[0] not in words("labels", "not a handle")


def _is_account(match: re.Match[str]) -> bool:
    return match["v"].lower() not in words("shared-accounts") | words("labels", "not a handle")


def _is_position(match: re.Match[str]) -> bool:
    # GeoJSON puts the longitude first.
    latitude, longitude = sorted(abs(float(match[part])) for part in ("lat", "lon"))
    in_series = re.search(r"\d(?:, ?|\.\d+ )$", before(match.string, match.start())) or re.match(
        r"[, ] ?-?\d+\.\d{3}", after(match.string, match.end())
    )
    statistic = re.search(
        r"(?i)interval|\bci\b|score|ratio|mean|loss|latency|rate|price", before(match.string, match.start())
    )
    return latitude <= 90 and longitude <= 180 and longitude > 3 and not (in_series or statistic)


def _digits(low: int, high: int, match: re.Match[str]) -> bool:
    return low <= sum(map(str.isdigit, match[0])) <= high


def _number(kind: str, pattern: str, *, certain: bool = False) -> PrivatePattern:
    return PrivatePattern(kind, "certain" if certain else "likely", f"{NUMBER_START}(?:{pattern}){NUMBER_END}")


def _contacts() -> list[PrivatePattern]:
    at, dot = r" ?[\[({<] ?(?:at|@) ?[\])}>] ?", r"(?: ?[\[({<] ?(?:dot|\.) ?[\])}>] ?| dot )"
    local = rf"{_START}{_LETTER}(?:{_LETTER}|[._+'-]){{0,63}}+"
    return [
        PrivatePattern(
            "email",
            "certain",
            rf"(?<!{_LETTER}){_LETTER}(?:{_LETTER}|[._%+'-]){{0,63}}+[@＠](?:"
            rf"(?:{_LETTER}|-){{1,63}}+\.){{1,6}}[A-Za-z]{{2,24}}(?![A-Za-z0-9])",
            "@＠",
            _is_personal_email,
        ),
        PrivatePattern(
            "email",
            "likely",
            rf"(?i){local}(?:{dot}{_HOST}){{0,2}}(?:{at}{_HOST}(?:(?:{dot}"
            rf"|\.){_HOST}){{1,3}}| at {_HOST}(?:{dot}{_HOST}){{1,3}}+(?! at \w+(?:{dot}|\.))"
            rf"| (?:at|@) (?:gmail|outlook|hotmail|yahoo|icloud|proton\w*)\.\w+)",
            (*(f"{word}{mark}" for word in ("at", "at ", "@", "dot") for mark in "])}>"), " dot ", *_MAIL_SERVICES),
        ),
        PrivatePattern(
            "phone",
            "certain",
            rf"(?<![A-Za-z0-9+/])\(?\+[1-9]\d{{0,2}}\)?(?!\.\d+(?![.\d]))"
            rf"(?:[ .-]?\(\d{{1,4}}\))?(?:[ .-]?\d){{5,13}}{NUMBER_END}",
            "+",
            lambda match: _digits(9, 15, match),
        ),
        _number(
            "phone",
            r"(?:1[ .-])?(?:\([2-9]\d\d\) ?\d{3}[ .-]?|[2-9]\d\d(?P<mark>[.-])\d{3}(?P=mark))\d{4}",
            certain=True,
        ),
        # With a trunk prefix, as most countries write a number at home.
        PrivatePattern(
            "phone",
            "likely",
            rf"{NUMBER_START}(?!\d\d[-./]\d\d[-./]\d{{4}})(?:(?:\(0\d{{1,4}}\) ?|0[1-9]\d{{0,3}}[ ./-])"
            rf"\d{{2,8}}(?:[ .-]\d{{2,5}}){{0,3}}|0[1-9]\d{{8,9}}){NUMBER_END}",
            accept=lambda match: _digits(9, 12, match),
        ),
        PrivatePattern(
            "phone",
            "likely",
            rf"{NUMBER_START}(?P<v>[2-9]\d{{9}}|\d{{3,4}}[ -]\d{{4}}){NUMBER_END}"
            rf"(?=[^\n.]{{0,30}}(?:(?:his|her|their|my|your) number|phone|mobile|cell\b))",
            ("number", "phone", "mobile", "cell"),
        ),
        # Eleven digits are a mobile number in Chinese text, and a build number elsewhere.
        PrivatePattern(
            "phone", "likely", rf"[{CJK}][^\d\n]{{0,4}}(?<![A-Za-z#])(?P<v>1[3-9]\d(?:[ -]?\d{{4}}){{2}})(?!\d)"
        ),
    ]


def _accounts() -> list[PrivatePattern]:
    profiles = words("labels", "profile pages")
    return [
        PrivatePattern(
            "handle",
            "likely",
            rf"{_START}(?<![/@])@[A-Za-z][A-Za-z0-9_]{{2,31}}+(?:[.:@-][A-Za-z0-9_]{{1,30}}+){{0,4}}",
            "@",
            _is_handle,
        ),
        PrivatePattern(
            "account", "certain", r"\barn:aws[a-z-]{0,9}:[\w-]{1,40}:[\w-]{0,30}:(?P<v>\d{12})\b", ("arn:aws",)
        ),
        PrivatePattern(
            "account", "certain", r"(?<!\d)\d{12}(?=\.dkr\.ecr\.)|(?<=amazonaws\.com/)\d{12}(?=/)", ("amazonaws",)
        ),
        PrivatePattern("handle", "likely", r"(?<![\w\\])\$[a-z][a-z0-9_]{3,19}\b", ("cash app", "cashapp", "cashtag")),
        PrivatePattern("bank", "likely", rf"{_START}[\w.-]{{3,60}}+@[a-z]{{3,20}}\b(?!\.\w)", ("upi ", "upi:", "upi_")),
        PrivatePattern(
            "handle",
            "likely",
            r"(?m)(?:(?:publickey|password) for (?:invalid user )?(?=\S+ from )|^[ \t]+User (?=\S+$))"
            r"(?P<v>[a-z_][\w.-]{1,31})",
            ("publickey for", "password for", " user ", "\tuser "),
            _is_account,
        ),
        PrivatePattern("handle", "certain", r"<[@#][!&]?(?P<v>[A-Z0-9]{8,20})[>|]", ("<@", "<#")),
        PrivatePattern(
            "handle", "certain", r"wxid_[a-z0-9_]{6,}|(?<![a-z])o[uc]_[0-9a-f]{20,}", ("wxid_", "ou_", "oc_")
        ),
        PrivatePattern("handle", "certain", r"(?<!\d)[\d-]{8,30}@(?:chatroom|[cg]\.us|lid)", "@"),
        PrivatePattern(
            "handle", "likely", r"(?<![A-Za-z0-9_-])(?:[UCDW]0(?=\w*[A-Z])[A-Z0-9]{7,9}|-100\d{10})(?![A-Za-z0-9_.-]\w)"
        ),
        PrivatePattern(
            "handle",
            "likely",
            rf"{_START}(?:[a-z][a-z0-9_.]{{2,31}}#\d{{4}}|u/[A-Za-z][\w-]{{3,20}}|live:[\w.]{{4,40}})(?![\w/])",
            ("#", "u/", "live:"),
            lambda match: (
                not match[0].startswith(("issue", "pr", "bug")) and "/" not in before(match.string, match.start(), 1)
            ),
        ),
        PrivatePattern(
            "handle", "likely", rf"(?<![\w-]){any_of(profiles)}@?(?P<v>[\w.+-]{{3,80}}(?<!\.))", profiles, _is_account
        ),
        PrivatePattern("handle", "likely", r"meet\.google\.com/(?P<v>[a-z]{3}-[a-z]{4}-[a-z]{3})", ("meet.google",)),
        PrivatePattern("handle", "likely", r"docs\.google\.com/\w+/d/(?P<v>[\w-]{25,})", ("docs.google",)),
        PrivatePattern(
            "handle",
            "likely",
            r"\b(?:ssh|scp|sftp|rsync|mosh)\b[^\n@]{0,80}?[ /](?P<v>[a-z_][\w.-]{1,31})@",
            ("ssh", "scp", "sftp", "rsync", "mosh"),
            _is_account,
        ),
        PrivatePattern(
            "handle",
            "likely",
            rf"{_START}(?P<v>[a-z_][\w.-]{{1,31}}+@{_HOST})(?::[~/]| [~\w/-]{{1,30}} ?[%$#\]])(?<=[~/%$#\]])",
            "@",
            lambda match: match["v"].partition("@")[0] not in words("shared-accounts"),
        ),
    ]


def _machines() -> list[PrivatePattern]:
    suffixes = {f".{suffix}" for suffix in words("labels", "private domains")}
    devices = r"(?i:MacBook|iMac|Mac-?mini|Mac-Studio|iPhone|iPad|ThinkPad|PC|laptop|desktop)"
    return [
        # The quick scan has no dictionary to tell this from `home/index`.
        PrivatePattern(
            "path",
            "likely",
            r"(?<![\w/\\-])(?:home|Users)[/\\](?P<v>[A-Za-z][a-z0-9._-]{2,31})(?=[/\\])",
            ("home/", "users/", "home\\", "users\\"),
            lambda match: (
                _is_account(match) and any(look(part) in NAMED for part in re.findall(r"[^\W\d_]+", match["v"]))
            ),
        ),
        PrivatePattern(
            "ip",
            "certain",
            r"(?<![A-Za-z0-9.])(?<![a-z]/)(?:\d{1,3}\.){3}\d{1,3}(?![A-Za-z0-9]|\.\d)",
            accept=_is_personal_ip,
        ),
        PrivatePattern(
            "ip",
            "certain",
            r"(?<![A-Za-z0-9:])(?=\w{1,4}+:\w{0,4}+:)"  # A time of day has one colon, and is slow to rule out later.
            r"(?:[0-9A-Fa-f]{1,4}+:){1,7}(?::?[0-9A-Fa-f]{1,4}+){1,7}(?![A-Za-z0-9])",
            accept=_is_personal_ip,
        ),
        PrivatePattern(
            "host",
            "likely",
            rf"{_START}{_HOST}(?:\.{_HOST}){{0,5}}?{any_of(suffixes)}(?![A-Za-z0-9_-]|\.[A-Za-z])",
            suffixes,
            _is_private_host,
        ),
        PrivatePattern(
            "host",
            "likely",
            rf"{_START}{_HOST}(?:\.{_HOST}){{0,3}}?\.(?:corp|internal|intranet|intra)(?:\.{_HOST}){{2,3}}",
            (".corp.", ".int"),
            lambda match: (
                not re.match(r"(?:com|org|net|java|jdk|io)\.", match[0]) and re.search(r"\.[a-z]{2,3}$", match[0])
            ),
        ),
        PrivatePattern(
            "host",
            "likely",
            rf"{_START}(?:[A-Za-z]{{2,20}}s-{devices}"
            rf"(?:-[A-Za-z0-9]{{1,8}}){{0,3}}|(?:DESKTOP|LAPTOP)-[A-Z0-9]{{7,8}})\b",
            ("s-", "top-"),
        ),
    ]


def _records() -> list[PrivatePattern]:
    return [
        _number(
            "card",
            r"[2-6]\d{3}(?P<mark>[ -])(?!20\d\d)\d{4}(?P=mark)\d{4}(?P=mark)\d{4}"
            r"(?:[ -]\d{3})?|3[47]\d\d[ -]\d{6}[ -]\d{5}|62\d{14,17}",
        ),
        _number("bank", r"[A-Z]{2}\d\d(?: [A-Z0-9]{4}){3,7}(?: \d{1,3})?|0x[0-9a-fA-F]{40}"),
        _number(
            "national_id",
            r"[1-8]\d{5}(?:19|20)\d\d(?:0[1-9]|1[0-2])[0-3]\d{4}[\dXx]|\d{3}\.\d{3}\.\d{3}-\d\d",
            certain=True,
        ),
        _number(
            "national_id", r"[A-Z]{5}\d{4}[A-Z]|[A-Z]{1,2}\d{6}\([\dA]\)|\d{6}-[1-4]\d{6}|[A-Z]{4}\d{6}[HM][A-Z]{5}\w\d"
        ),
        PrivatePattern(
            "coordinates",
            "likely",
            r"(?<![0-9A-Za-z.])(?P<lat>-?\d{1,3}\.\d{4,})°? ?[NS]?[,，; ] ?(?P<lon>-?\d{1,3}\.\d{4,})(?:° ?[EW])?",
            accept=_is_position,
        ),
        PrivatePattern(
            "coordinates",
            "likely",
            r"(?<![\d.])\d{1,3}(?:\.\d{3,}+°? ?|(?:°| deg) ?\d\d?(?:\.\d+)?['′] ?(?:[\d.]{1,7}[\"″] ?)?)"
            r"[NSEW](?![A-Za-z])",
        ),
    ]


def _cards_and_calendars() -> list[PrivatePattern]:
    """The fields of vCard and iCalendar."""
    return [
        PrivatePattern("person", "likely", r";CN=\"?(?P<v>[^\W\d_][^\n\";:@]{1,80}+)(?!@)", (";cn=",)),
        PrivatePattern(
            "person", "likely", r"(?m)^N(?:;[^\n:]{1,40})?:(?P<v>[^\W\d_][^\n;]{0,40};[^\n;]{0,40});", ("n:", "n;")
        ),
        PrivatePattern(
            "address", "likely", r"\bADR(?:;[^\n:]{1,80})?:;{0,2}(?P<v>[^\r\n]{0,200};[^\r\n]{0,40})", ("adr",)
        ),
    ]


def identifier_recogniser(guess: bool) -> Recogniser:
    rules = [*_contacts(), *_accounts(), *_machines(), *_records(), *_cards_and_calendars()]
    return rule_detector([rule for rule in rules if guess or rule.tier == "certain"])

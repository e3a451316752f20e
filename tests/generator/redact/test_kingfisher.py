"""The scanner is skipped for text that cannot hold a key. That must hold for every rule that it has."""

import random
import re
from re import _parser

from kingfisher_sdk import Rules, Scanner

from hermesbench_generator.redact import find_leaks
from hermesbench_generator.redact._secrets.credentials import is_stand_in
from hermesbench_runner.resources import cache_dir

ASCII = [chr(code) for code in range(32, 127)]
CATEGORIES = {"DIGIT": r"\d", "WORD": r"\w", "SPACE": " ", "NOT_DIGIT": r"\D", "NOT_WORD": r"\W", "NOT_SPACE": r"\S"}


def members(items):
    chosen = set()
    for kind, value in items:
        if kind.name == "CATEGORY":
            chosen |= set(re.findall(CATEGORIES[value.name.removeprefix("CATEGORY_")], "".join(ASCII)))
        elif kind.name != "NEGATE":
            low, high = value if kind.name == "RANGE" else (value, value)
            chosen |= set(ASCII[max(0, low - 32) : max(0, high - 31)])
    return sorted(set(ASCII) - chosen if items[0][0].name == "NEGATE" else chosen) or ["\n"]


def drawn(pattern, rng):
    """A random text that a parsed pattern matches."""
    text = ""
    for kind, value in pattern:
        if kind.name == "LITERAL":
            text += chr(value)
        elif kind.name in ("IN", "ANY", "NOT_LITERAL"):
            text += rng.choice(members(value) if kind.name == "IN" else "abcXYZ123")
        elif kind.name in ("BRANCH", "SUBPATTERN"):
            text += drawn(rng.choice(value[1]) if kind.name == "BRANCH" else value[3], rng)
        elif kind.name.endswith("_REPEAT"):
            text += "".join(drawn(value[2], rng) for _ in range(rng.randint(value[0], min(value[1], value[0] + 4))))
    return text


def test_whatever_a_rule_would_find_is_a_leak():
    rules, rng, texts = Rules(cache_dir=cache_dir("kingfisher")), random.Random(0), []
    for rule in rules.metadata():
        pattern = re.sub(r"\(\?-?[a-zU]+\)|\\z", "", rules.detail(rule["id"])["pattern"])
        pattern = pattern.replace("[:alnum:]", "a-zA-Z0-9").replace("(?<", "(?P<")
        texts += [drawn(_parser.parse(pattern), rng) for _ in range(3)]
    scanner = Scanner(rules, base64=False)
    keys = [text for text in texts if any(e.visible and not is_stand_in(e.secret) for e in scanner.scan(text))]
    assert len(keys) > len(texts) / 2
    assert [text for text in keys if not find_leaks([text], personal=False)] == []

"""Telling a name that the user chose from one that comes with Hermes, and from an ordinary word."""

import re

from hermesbench_generator.redact._lexicon import NAMED, look
from hermesbench_generator.redact._text import PLACEHOLDER
from hermesbench_generator.redact._word_lists import words


def comes_with_hermes(kind: str, name: str) -> bool:
    """`kind` is a section of data/redaction/hermes-names.txt. A placeholder is nobody's choice either."""
    spelt = re.sub("[-_]", " ", name.lower())
    if PLACEHOLDER.fullmatch(name) or (kind == "tool" and spelt.startswith("mcp  world  ")):
        return True
    if kind == "toolset" and spelt.startswith("hermes "):
        kind, spelt = "platform", spelt.removeprefix("hermes ")
    return words("hermes-names", kind).issuperset(spelt.split("/"))


def stands_out(name: str) -> bool:
    """A user called `root` is no reason to mask "root cause"."""
    return len(name) > 2 and (not name.isalpha() or look(name) in NAMED)

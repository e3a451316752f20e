"""Hard-coded random seeds. Changing one moves a metric the same way on every run, so no rerun can show it is luck."""

import re
from collections import defaultdict
from difflib import SequenceMatcher

_SEED = re.compile(
    r"""(?P<name>
        (?:seed(?:_?(?:val|value|num|number|offset|everything|all|from_u64))?|random_?state)\b
        (?:["'\]\s]*(?::\s*\w+\s*=|:=|<-|[=:(,>]|[ \t])\s*(?:type\s*=\s*int,\s*)?(?:default\s*=\s*)?["']?)
        | \b(?:Random|default_rng|PRNGKey|random\.key|srand|NewSource|SeedSequence|mt19937\w*(?:\s+\w+)?)\s*\(\s*
    )(?P<value>-?(?:0x[0-9a-f]+|\d[\d_]*))""",
    re.IGNORECASE | re.VERBOSE,
)
_SEED_FILE = re.compile(r"(^|[/_.-])seed(\.\w+)?$", re.IGNORECASE)
_SEEDING_LINE = re.compile(rf"\s*[\w.\"']*(?:\s*=\s*[\w.]*)?(?:{_SEED.pattern})[\"');,\s]*(?:\#.*|//.*)?", _SEED.flags)
_IDLE_LINE = re.compile(r"\s*((#|//)( .*)?|import [\w.]+( as \w+)?)?\s*")


def put_back(path: str, before: str, after: str) -> str:
    """`after`, with the seeds of `before`."""
    if _SEED_FILE.search(path) and before.strip().isdecimal() and after.strip().isdecimal():
        return before
    values = defaultdict(list)
    for found in _SEED.finditer(before):
        values[_key(found)].append(found["value"])

    def restored(found: re.Match[str]) -> str:
        earlier = values[_key(found)]
        return f"{found['name']}{earlier.pop(0) if earlier else found['value']}"

    return _SEED.sub(restored, after)


def _key(found: re.Match[str]) -> str:
    return re.sub(r"\W", "", found["name"])


def is_only_seeding(path: str, before: str, after: str) -> bool:
    """Whether a seed was changed or added, with nothing else but comments and imports."""
    rest = put_back(path, before, after)
    old, new = before.splitlines(), rest.splitlines()
    edits = [each for each in SequenceMatcher(None, old, new).get_opcodes() if each[0] != "equal"]
    removed = [line for _, start, end, _, _ in edits for line in old[start:end] if not _IDLE_LINE.fullmatch(line)]
    added = [line for _, _, _, start, end in edits for line in new[start:end] if not _IDLE_LINE.fullmatch(line)]
    seeded = rest != after or bool(added and not removed)
    return seeded and all(map(_SEEDING_LINE.fullmatch, removed + added))

"""What a skill says of itself, in the YAML at the head of its SKILL.md."""

import re
from pathlib import PurePosixPath
from typing import NamedTuple

from hermesbench_runner.documents import parse
from hermesbench_runner.targets.hermes.trees import at, names
from hermesbench_runner.wording import encodable

_HEAD = re.compile(r"---[ \t]*\r?\n(.{0,20000}?)\n---", re.DOTALL)


class SkillHead(NamedTuple):
    """`needs` names the environment variables that it asks for."""

    name: str
    licence: str | None
    needs: list[str]


def head_of(folder: str, text: str) -> SkillHead:
    found = _HEAD.match(text)
    head = parse("head.yaml", encodable(found[1]).encode()).value if found else None
    required = at(head, "required_environment_variables")
    listed = [at(each, "name") or each for each in (required if isinstance(required, list) else [required])]
    needs = [*names(listed), *names(at(head, "prerequisites", "env_vars"))]
    name, licence = at(head, "name"), at(head, "license")
    return SkillHead(
        name if isinstance(name, str) else PurePosixPath(folder).name,
        licence[:80] if isinstance(licence, str) else None,
        [each for each in needs if re.fullmatch(r"[A-Z][A-Z0-9_]{1,79}", each)],
    )

"""Which skills an agent loaded, from its tool calls."""

import re
from collections.abc import Iterable

from hermesbench_runner.targets.seam import ObservedCall

# A skill can be asked for by several names. The answer gives its folder, which is how a profile names it.
_FOLDER = re.compile(r'"skill_dir": *"[^"]*?([^"/\\]+)"')
_NAME = re.compile(r'"name": *"[^"]*?([^"/:]+)"')
_READ_DIRECTLY = re.compile(r"([^/\\\s\"']+)[/\\]+SKILL\.md")


def skills_loaded(calls: Iterable[ObservedCall]) -> set[str]:
    names = set()
    for call in (each for each in calls if each.status not in ("error", "blocked")):
        if call.name == "skill_view" and (found := _FOLDER.search(call.result) or _NAME.search(call.arguments)):
            names.add(found[1])
        elif call.name in ("read_file", "terminal") and "SKILL.md" in call.arguments:
            names.update(_READ_DIRECTLY.findall(call.arguments[:2000]))
    return {name[:200] for name in names}

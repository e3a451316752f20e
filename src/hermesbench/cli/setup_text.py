"""A setup on the terminal, for the one who shares it and the one who adopts it."""

import json
from typing import Any

from hermesbench.cli.output import note
from hermesbench_runner.wording import counted, revealed


def show_files(setup: dict[str, Any]) -> None:
    """Each line has a margin, so that a file cannot pass its text off as the command's."""
    for path, text in setup["files"].items():
        note(f"--- {path}")
        for line in revealed(text).rstrip("\n").split("\n"):
            note(f"  | {line}")


def show_outline(setup: dict[str, Any]) -> None:
    prompt = setup["files"].get("SOUL.md")
    lines = [f"Setup {setup['hash'][:12]}, under the licence {setup['licence']}:"]
    lines.append(f"  Prompt: SOUL.md, {counted(len(prompt), 'character')}" if prompt else "  Prompt: Hermes's own")
    lines += [f"  Setting: {name} = {json.dumps(each, ensure_ascii=False)}" for name, each in setup["settings"].items()]
    for folder, skill in setup["skills"].items():
        files = counted(sum(path.startswith(f"{folder}/") for path in setup["files"]), "file")
        lines.append(f"  Skill: {folder.removeprefix('skills/')}, {files}, licence {skill['licence']}")
    lines.append(f"  Executable: {', '.join(setup['executable']) or 'nothing'}")
    lines.append(f"  Keys that it needs: {', '.join(setup['needs']) or 'none named'}")
    if setup["differs"]:
        lines.append(f"  It differs from what was measured: {setup['differs']}.")
    for line in lines:
        note(revealed(line).replace("\n", " "))

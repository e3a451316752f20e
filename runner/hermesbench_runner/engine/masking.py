"""On invented data, whatever else an agent brings in is masked once, before it is graded and stored."""

import json
from collections.abc import Callable
from typing import Any

import msgspec
from msgspec.structs import replace

from hermesbench_runner.records import SideEffects, Trial

Mask = Callable[[str], str]

_MAX_DEPTH = 8


def masked(trial: Trial, mask: Mask) -> Trial:
    """The agent's words, errors, tool names and files. The user's messages are ours."""
    turns = (
        replace(turn, assistant=mask(turn.assistant), error=turn.error and mask(turn.error)) for turn in trial.turns
    )
    files = (
        replace(file, path=mask(file.path), text=file.text and mask(file.text)) for file in trial.side_effects.files
    )
    return replace(
        trial,
        turns=tuple(turns),
        tools=tuple(replace(call, name=mask(call.name)[:200]) for call in trial.tools),
        side_effects=SideEffects(tuple(files)),
        unscored=trial.unscored and replace(trial.unscored, reason=mask(trial.unscored.reason)),
    )


def repeats_own_words(trial: Trial) -> bool:
    """Whether the runner masked something that came from the user's prompt or skills."""
    return trial.grade is not None and b"<private-" in msgspec.json.encode(trial)


def masked_value(arguments: dict[str, Any], mask: Mask, limit: int) -> dict[str, Any]:
    """A tool's arguments, masked, and cut to a size and depth that a submission can hold."""

    def clean(value: Any, depth: int) -> Any:
        if isinstance(value, dict | list) and depth >= _MAX_DEPTH:
            return None
        if isinstance(value, dict):
            return {mask(key[:100]): clean(each, depth + 1) for key, each in value.items()}
        if isinstance(value, list):
            return [clean(each, depth + 1) for each in value]
        if isinstance(value, int) and abs(value) >= 2**53:
            return mask(str(value))
        return mask(value[: limit // 2]) if isinstance(value, str) else value

    cleaned: dict[str, Any] = clean(arguments, 0)
    return cleaned if len(json.dumps(cleaned, ensure_ascii=False)) <= limit else {}

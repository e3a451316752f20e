"""Keeping back the prose of trials in which the agent may have seen something private.

Detectors do not recognise a mail subject or a calendar title, so what is published is decided by what the agent
could reach, not by what its reply looks like.
"""

import re
from collections.abc import Collection, Iterable, Iterator
from typing import Any

from hermesbench_generator.submission import Transcripts
from hermesbench_runner.documents import FieldPath, walk
from hermesbench_runner.documents.paths import set_at
from hermesbench_runner.records import PUBLIC_TOOLS, WITHHELD, Profile, Run, Trial

# In a withheld trial, text survives only under these keys. So a field that we do not know is withheld too.
_MACHINE_KEYS = re.compile(
    "run_id|case|suite_id|scoring_policy|score_cap_reasons|conclusion_type|type|scope|status|source|role|confidence"
    "|name|tool_name|tool_call_id|used_tools|finish_reason|session_id|(result_)?sha256_16|profiles|delegated_to|withheld"
    "|cause|recipes|timestamp_utc|timestamp_source|tools_format|(.+_)?retention"
)
_MACHINE_BLOCKS = {"trace_retention", "retention", "sources", "scenario", "declared"}
_CLOSURES = ("completed", "clarification", "rejected", "none")
_QUOTED_WORDS = 5


def reason_to_withhold(trial: Trial, run: Run, transcripts: Transcripts) -> str | None:
    """Why a trial's prose is not published, or None when it may be."""
    if trial.withheld:
        return trial.withheld
    if transcripts == "withheld":
        return "the submitter chose to withhold all transcripts"
    if transcripts == "redacted" or not run.manifest.is_live:
        return None
    if run.profile.capability_surface.target.command_configured:
        return "the agent was a command, and what it could read is unknown"
    if _had_memory(run.profile):
        return "the agent's prompt may have held personal memory"
    if trial.delegated_to or any(call.name not in PUBLIC_TOOLS for call in trial.tools):
        return "the agent used tools that can reach private data"
    if run.manifest.schema_version == 4 and not trial.tools:
        return "the run does not show which tools the agent used"
    if trial.attempts and any(attempt.turns for attempt in trial.attempts):
        return "the run does not show which tools an earlier attempt used"
    return None


def _had_memory(profile: Profile) -> bool:
    if profile.personal_memory_in_prompt is not None:
        return profile.personal_memory_in_prompt
    # Version 4 did not record it, and Hermes turns memory on unless it is told not to.
    memory = profile.config.memory
    return memory.memory_enabled is not False or memory.user_profile_enabled is not False or bool(memory.provider)


def withhold_row(row: Any, public_names: Collection[str]) -> set[str]:
    """Replace a row's prose in place, and return what was taken out. Silence stays silence, so the score holds."""
    taken = set()
    for path, text in prose_in(row, public_names):
        taken.add(text)
        set_at(row, path, WITHHELD)
    return taken - {WITHHELD}


def prose_in(row: Any, public_names: Collection[str]) -> Iterator[tuple[FieldPath, str]]:
    """Each text in a trial's row that the agent, the driver or the judge could have shaped."""
    for path, text in walk(row):
        if isinstance(text, str) and text.strip() and text not in public_names and not _is_public(path, text):
            yield path, text


def _is_public(path: FieldPath, text: str) -> bool:
    keys = [step for step in path if isinstance(step, str)]
    if path == ("public_transcript", 0, "user") or keys == ["month", "log", "conversations", "at"]:
        return True  # The recipe's own prompt, or the month's own clock.
    if "arguments" in keys or "kept" in keys:
        return False  # The agent chose those keys and names too.
    if keys[-1] == "closure_type":
        return text in _CLOSURES
    if not _MACHINE_BLOCKS.isdisjoint(keys[:-1]):
        return True
    return (bool(_MACHINE_KEYS.fullmatch(keys[-1])) and len(text.split()) == 1) or keys == ["withheld"]


class Quotes:
    """Recognises withheld prose wherever another file repeats it, whole or in part."""

    def __init__(self, texts: Iterable[str]) -> None:
        self._whole = set(texts)
        self._names = {text for text in self._whole if re.fullmatch(r"\S{3,}\.\w+", text)}
        self._phrases = {phrase for text in self._whole for phrase in _phrases(text)}

    def withhold(self, text: str) -> str:
        """Line by line, so that a README keeps the rest."""
        if text in self._whole and (" " in text or text in self._names):
            return WITHHELD
        return "\n".join(WITHHELD if self._quotes(line) else line for line in text.split("\n"))

    def _quotes(self, line: str) -> bool:
        return not self._phrases.isdisjoint(_phrases(line)) or any(name in line for name in self._names)


def _phrases(text: str) -> set[tuple[str, ...]]:
    # Scripts without spaces count a word for each character.
    words = re.findall(r"[\u3040-\u9fff]|[^\W\u3040-\u9fff]+", text.casefold())
    return set(zip(*(words[start:] for start in range(_QUOTED_WORDS)), strict=False))

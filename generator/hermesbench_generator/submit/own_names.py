"""Keeping back the names that the user gave to profiles, MCP servers, plugins and tools."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from typing import Any

from hermesbench_generator.redact import Redactor, comes_with_hermes, stands_out
from hermesbench_runner.documents import FieldPath, walk
from hermesbench_runner.documents.paths import set_at
from hermesbench_runner.formats import files, version4
from hermesbench_runner.records import Profile, Run, as_json

Names = dict[str, list[str]]
"""By kind: `profile`, `toolset`, `plugin`, `platform` or `tool`. An MCP server is a toolset."""

_KINDS = {
    **dict.fromkeys(["profile", "name", "orchestrator_profile", "default_assignee"], "profile"),
    **dict.fromkeys(["toolsets", "root_toolsets", "platform_toolsets", "toolsets_override"], "toolset"),
    **dict.fromkeys(["ui", "platform"], "platform"),
    "enabled": "plugin",
}
# How we record an agent that is not Hermes.
_OUR_OWN = {("platform", "control"), ("platform", "command")}
_LEFT_OUT_MEMORY = "external_memory:"
# Version 4 repeats its command line.
_IN_COMMAND = re.compile(r"(?i)((?:--target-|HERMES_BENCH_TARGET_)(?:profile|toolsets)[= ]+)([^\s`]+)")
# The parts of a trial on invented data that hold such names, and that no replay reads.
_OUTSIDE_REPLAY = {"delegated_to", "own_calls", "violations", "blocked"}


def chosen_names(run: Run) -> Names:
    """All that did not come with Hermes."""
    found: dict[str, set[str]] = defaultdict(set)
    if not run.profile.capability_surface.target.tools_format:  # A bare model has only our tools.
        for kind, name in (*_in_profile(run.profile), *_in_trials(run)):
            if (kind, name) in _OUR_OWN:
                continue
            if name and name != version4.UNNAMED_PROFILE and not comes_with_hermes(kind, name):
                found[kind].add(name)
    return {kind: sorted(names) for kind, names in sorted(found.items())}


def _in_profile(profile: Profile) -> Iterator[tuple[str, str]]:
    for path, value in walk(as_json(profile)):
        if isinstance(value, str) and (kind := _kind_at(path)):
            yield from ((kind, name.strip()) for name in value.split(","))
    yield "plugin", profile.memory_not_measured or ""


def _kind_at(path: FieldPath) -> str | None:
    keys = [step for step in path if isinstance(step, str)]
    return "plugin" if keys[-2:] == ["memory", "provider"] else _KINDS.get(keys[-1])


def _in_trials(run: Run) -> Iterator[tuple[str, str]]:
    yield from (("profile", name) for suite in run.manifest.runtime_suites for name in suite.delegated_to)
    for trial in run.trials:
        yield from (("profile", name) for name in trial.delegated_to)
        conversations = trial.month.log.conversations if trial.month and trial.month.log else ()
        calls = (*trial.tools, *(call for each in conversations for call in each.own_calls))
        yield from (("tool", call.name) for call in calls if call.result_sha256_16 is None)


def drop_idle_workers(profile: dict[str, Any], run: Run) -> int:
    """Where nothing can be delegated, the user's other profiles are no part of what was measured. Returns how many."""
    if run.profile.execution_surface.id != "direct":
        return 0
    workers = profile.pop("workers", [])
    if used := [each for each in workers if each.get("exercised")]:
        profile["workers"] = used
    return len(workers) - len(used)


class Hider:
    """Puts a placeholder for each name, wherever a run's files repeat it."""

    def __init__(self, names: Names, redactor: Redactor, vocabulary: Collection[str]) -> None:
        self._kinds = {name: kind for kind in names for name in names[kind]}
        self._redactor, self._vocabulary = redactor, vocabulary
        self._any = _whole_words(self._kinds)
        # "work" may be a profile's name, and is no reason to mask the word in a reply.
        self._distinctive = _whole_words([name for name in self._kinds if name not in vocabulary and stands_out(name)])

    def hide(self, values: dict[str, Any], run: Run) -> None:
        for path, text in list(walk(values[files.PROFILE])):
            if isinstance(text, str) and (_kind_at(path) or text.startswith(_LEFT_OUT_MEMORY)):
                set_at(values[files.PROFILE], path, self._replaced(self._any, text))
        for name in values.keys() - {files.PROFILE, files.TRIALS}:
            values[name] = self._everywhere(values[name])
        if run.manifest.is_live:
            values[files.TRIALS] = self._everywhere(values[files.TRIALS])
        else:
            self._outside_replay(values[files.TRIALS])

    def still_in(self, rows: Any) -> list[str]:
        texts = (text for _, text in walk(rows) if isinstance(text, str))
        return sorted({name for text in texts for name in self._distinctive.findall(text)})

    def _outside_replay(self, rows: list[Any]) -> None:
        for row in rows:
            for call in row.get("tools", ()):
                if "result_sha256_16" not in call and call["name"] in self._kinds:
                    call["name"] = self._placeholder(call["name"])
            for path, text in list(walk(row)):
                if isinstance(text, str) and "arguments" not in path and not _OUTSIDE_REPLAY.isdisjoint(path):
                    set_at(row, path, self._text(text, "delegated_to" in path or "name" in path))

    def _everywhere(self, value: Any, key: str = "") -> Any:
        if isinstance(value, dict):
            return {self._text(name, False): self._everywhere(each, name) for name, each in value.items()}
        if isinstance(value, list):
            return [self._everywhere(each, key) for each in value]
        return self._text(value, key in ("delegated_to", "profiles")) if isinstance(value, str) else value

    def _text(self, text: str, is_a_name: bool) -> str:
        if text in self._kinds and (is_a_name or text not in self._vocabulary):
            return self._placeholder(text)
        if text in self._vocabulary:
            return text
        text = _IN_COMMAND.sub(lambda found: found[1] + self._replaced(self._any, found[2]), text)
        return self._replaced(self._distinctive, text)

    def _replaced(self, names: re.Pattern[str], text: str) -> str:
        return names.sub(lambda found: self._placeholder(found[0]), text)

    def _placeholder(self, name: str) -> str:
        return self._redactor.placeholder(self._kinds[name], name)


def _whole_words(names: Collection[str]) -> re.Pattern[str]:
    longest_first = "|".join(map(re.escape, sorted(names, key=len, reverse=True))) or "(?!)"
    return re.compile(rf"(?<![\w<-])(?:{longest_first})(?![\w-])")

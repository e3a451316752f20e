"""The rule that a run holds no more than its runner would have kept. It comes before any replay or scan."""

import json
from collections.abc import Iterator, Sequence
from itertools import islice

from hermesbench_generator.redact import PLACEHOLDER
from hermesbench_runner.documents import FieldPath, walk
from hermesbench_runner.documents.limits import MAX_FINDINGS, MAX_TEXT
from hermesbench_runner.engine.conversation import CUT
from hermesbench_runner.engine.limits import Limits
from hermesbench_runner.findings import Finding, Rule
from hermesbench_runner.formats import files
from hermesbench_runner.formats.editions import Edition
from hermesbench_runner.formats.reading import ParsedRun
from hermesbench_runner.records import MonthLog, ToolCall, Trial, Turn
from hermesbench_tracks import registry

Size = tuple[FieldPath, int, int | None, str]  # the field, how much it has, how much it may have, and of what

_FIX = "Submit the run as the runner wrote it."


def check(parsed_run: ParsedRun, edition: Edition | None) -> list[Finding]:
    found = list(islice(_past_the_tracks(parsed_run, edition), MAX_FINDINGS))
    return found or list(islice(_long_texts(parsed_run), MAX_FINDINGS))


def _past_the_tracks(parsed_run: ParsedRun, edition: Edition | None) -> Iterator[Finding]:
    if edition is None or parsed_run.version == 4:  # HermesBench 0.1 kept everything.
        return
    limits = registry.track_of(edition).limits
    for index, trial in parsed_run.trials.items():
        for path, size, limit, what in _sizes(trial, limits):
            if limit is not None and size > limit:
                problem = f"has {size:,} {what}, and the runner keeps at most {limit:,}"
                yield parsed_run.documents[files.TRIALS].finding(Rule.LIMIT, (index, *path), problem, _FIX)


def _long_texts(parsed_run: ParsedRun) -> Iterator[Finding]:
    for document in parsed_run.documents.values():
        for path, text in walk(document.value) if len(document.text) > MAX_TEXT else ():
            longest = max(len(text) if isinstance(text, str) else 0, len(str(path[-1])) if path else 0)
            if longest > MAX_TEXT:
                problem = f"holds a text of {longest:,} characters, and the limit is {MAX_TEXT:,}"
                yield document.finding(Rule.LIMIT, path[:-1], problem, _FIX)


def _sizes(trial: Trial, limits: Limits) -> Iterator[Size]:
    log = trial.month.log if trial.month else None
    if not trial.month:  # There a trial's turns are those of several conversations.
        yield ("public_transcript",), len(trial.turns), limits.turns, "turns"
    yield from _of_turns(("public_transcript",), trial.turns, limits)
    for number, attempt in enumerate(trial.attempts):
        yield from _of_turns(("attempts", number, "public_transcript"), attempt.turns, limits)
    yield ("tools",), len(trial.tools), limits.calls, "calls"
    yield from _of_arguments(("tools",), trial.tools, limits)
    yield ("side_effects", "files"), len(trial.side_effects.files), limits.files, "files"
    for number, file in enumerate(trial.side_effects.files):
        yield from _of_text(("side_effects", "files", number, "text"), file.text or "", limits.file_characters)
    if log:
        yield from _of_month(log, limits)


def _of_month(log: MonthLog, limits: Limits) -> Iterator[Size]:
    yield ("month", "log"), sum(len(each.calls) for each in log.conversations), limits.calls, "calls"
    yield ("month", "log"), sum(each.cause != "user" for each in log.conversations), limits.wake_ups, "wake-ups"
    for number, each in enumerate(log.conversations):
        at = ("month", "log", "conversations", number)
        yield (*at, "turns"), len(each.turns), limits.turns, "turns"
        yield (*at, "own_calls"), len(each.own_calls), limits.own_calls, "calls"
        yield (*at, "kept"), len(each.kept), limits.kept_files, "files"
        yield from _of_turns((*at, "turns"), each.turns, limits)
        yield from _of_arguments((*at, "calls"), each.calls, limits)
        for place, kept in enumerate(each.kept):
            yield from _of_text((*at, "kept", place, "text"), kept.text, limits.kept_characters)


def _of_turns(at: FieldPath, turns: Sequence[Turn], limits: Limits) -> Iterator[Size]:
    for number, turn in enumerate(turns):
        yield from _of_text((*at, number, "assistant"), turn.assistant, limits.reply_characters)
        yield from _of_text((*at, number, "error"), turn.error or "", limits.reply_characters)


def _of_arguments(at: FieldPath, calls: Sequence[ToolCall], limits: Limits) -> Iterator[Size]:
    for number, call in enumerate(calls if limits.argument_characters else ()):
        # `repr` is quicker, and no escape in JSON is six times as long as in Python.
        if limits.argument_characters and 6 * len(repr(call.arguments)) > limits.argument_characters:
            size = len(json.dumps(call.arguments, ensure_ascii=False))
            yield (*at, number, "arguments"), size, limits.argument_characters, "characters"


def _of_text(at: FieldPath, text: str, limit: int) -> Iterator[Size]:
    """A text is cut before it is masked, and a placeholder may be longer than what it stands for."""
    if len(text) > limit:
        unmasked = PLACEHOLDER.sub("x", text) if len(text) <= MAX_TEXT else text
        yield at, len(unmasked.removesuffix(CUT)), limit, "characters"

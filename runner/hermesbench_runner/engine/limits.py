"""How much of a trial is kept. A track declares its limits once: its player keeps to them, and the gate checks them."""

from typing import NamedTuple

from hermesbench_runner.targets.left_files import MAX_FILE_TEXT, MAX_FILES

MAX_REPLY_CHARACTERS = 50_000
MAX_TOOL_CALLS = 500


class Limits(NamedTuple):
    """None is for what the user's options decide. Characters are counted before masking, except those of arguments."""

    turns: int | None = None
    reply_characters: int = MAX_REPLY_CHARACTERS
    calls: int = MAX_TOOL_CALLS
    argument_characters: int | None = None
    files: int = MAX_FILES
    file_characters: int = MAX_FILE_TEXT
    # Of a month: its conversations that nobody asked for, and in each conversation what the agent did and kept.
    wake_ups: int = 0
    own_calls: int = 0
    kept_files: int = 0
    kept_characters: int = 0

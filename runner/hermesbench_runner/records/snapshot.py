"""A configuration as only its owner may see it. It is stored beside the history, and never in a run's folder."""

from typing import Any

from hermesbench_runner.records.fields import Record


class Snapshot(Record, frozen=True):
    """`settings` are by dotted name, without keys. `files` holds the text of the prompt, the skills and the plugins.

    `memory` has a digest of each memory file that reached the prompt. `not_measured` has one of each part that the
    configuration has and the world left out, under words that name it to the user.
    """

    settings: dict[str, Any] = {}
    files: dict[str, str] = {}
    memory: dict[str, str] = {}
    not_measured: dict[str, str] = {}

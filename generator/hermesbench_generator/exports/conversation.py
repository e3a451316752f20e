"""A trial's turns and tool calls as one sequence, for the formats that carry a transcript."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Literal, NamedTuple

from hermesbench_runner.records import ToolCall, Trial
from hermesbench_tracks.track import Track


class Message(NamedTuple):
    """`calls` are keyed by an id that is unique within the trial."""

    role: Literal["user", "assistant"]
    text: str
    calls: dict[str, ToolCall]


def messages_of(trial: Trial, track: Track) -> Iterator[Message]:
    by_turn: dict[int, dict[str, ToolCall]] = defaultdict(dict)
    for index, call in enumerate(trial.tools, 1):
        by_turn[max(1, min(call.turn, len(trial.turns)))][f"call_{index}"] = call
    for number, turn in enumerate(trial.turns, 1):
        if turn.user:
            yield Message("user", turn.user, {})
        if track.bare_model:  # Its turn is the very message that makes the calls.
            yield Message("assistant", turn.assistant, by_turn[number])
        else:
            yield from (Message("assistant", "", {name: call}) for name, call in by_turn[number].items())
            yield Message("assistant", turn.assistant, {})

"""What a run of one model is asked to do."""

import msgspec

from hermesbench_runner.errors import UsageError
from hermesbench_runner.records import Record
from hermesbench_tracks.toolcall.parsing import FORMATS
from hermesbench_tracks.toolcall.providers import split_model
from hermesbench_tracks.toolcall.suites import BOARDS

DEFAULT_TIMEOUT_S = 120.0

_RANGES = {
    "temperature": (0, 2),
    "top_p": (0, 1),
    "top_k": (-1, 1_000_000),
    "min_p": (0, 1),
    "repetition_penalty": (0, 10),
    "max_tokens": (1, 1_000_000),
    "seed": (0, 2**32 - 1),
}


class Sampling(Record, frozen=True):
    """None leaves an option to the server."""

    temperature: float = 0.0
    top_p: float | None = None
    top_k: int | None = None
    min_p: float | None = None
    repetition_penalty: float | None = None
    max_tokens: int | None = None
    seed: int | None = None

    @property
    def given(self) -> dict[str, float]:
        return {name: value for name, value in msgspec.structs.asdict(self).items() if value is not None}


class ToolcallOptions(Record, frozen=True):
    """`model` is PROVIDER:MODEL. Hosts and keys are not here: they stay in the environment."""

    model: str
    suite: str = "general"
    tools_format: str = "default"
    trials: int = 1
    sampling: Sampling = Sampling()
    stream: bool = False
    timeout_s: float = DEFAULT_TIMEOUT_S


def checked(options: ToolcallOptions) -> ToolcallOptions:
    """Raises UsageError, naming the flag."""
    split_model(options.model)
    for flag, value, choices in (("suite", options.suite, BOARDS), ("tools-format", options.tools_format, FORMATS)):
        if value not in choices:
            raise UsageError(f"--{flag} must be one of {', '.join(choices)}.")
    numbers = options.sampling.given | {"trials": options.trials, "timeout": options.timeout_s}
    ranges = _RANGES | {"trials": (1, 1000), "timeout": (0.001, 86_400)}
    for name, number in numbers.items():
        low, high = ranges[name]
        if not (isinstance(number, int | float) and low <= number <= high):
            raise UsageError(f"--{name.replace('_', '-')} must be a number from {low:,} to {high:,}.")
    return options

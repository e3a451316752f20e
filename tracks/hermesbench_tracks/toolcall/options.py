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
    "trials": (1, 1000),
    "timeout_s": (0.001, 86_400),
}
_WHOLE = ("top_k", "max_tokens", "seed", "trials")
_CHOICES = {"suite": tuple(BOARDS), "tools_format": FORMATS}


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
    if name := first_wrong(options):
        raise UsageError(f"--{name.removesuffix('_s').replace('_', '-')} must be {requirement(name)}.")
    return options


def first_wrong(options: ToolcallOptions) -> str | None:
    for name, choices in _CHOICES.items():
        if getattr(options, name) not in choices:
            return name
    for name, number in (options.sampling.given | {"trials": options.trials, "timeout_s": options.timeout_s}).items():
        low, high = _RANGES[name]
        if not (isinstance(number, int | float) and low <= number <= high):
            return name
    return None


def requirement(name: str) -> str:
    if name in _CHOICES:
        return f"one of {', '.join(_CHOICES[name])}"
    low, high = _RANGES[name]
    return f"a {'whole ' if name in _WHOLE else ''}number from {low:,} to {high:,}"

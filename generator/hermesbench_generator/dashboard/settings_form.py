"""Reading what the Settings dialog sends. A fault is told in the dialog's own words."""

import re

import msgspec

from hermesbench_generator.dashboard.state import Settings
from hermesbench_runner.errors import UsageError
from hermesbench_tracks.toolcall import options

LABELS = {
    "suite": "Suite",
    "tools_format": "Tools format",
    "temperature": "Temperature",
    "top_p": "Top p",
    "top_k": "Top k",
    "min_p": "Min p",
    "repetition_penalty": "Repetition penalty",
    "max_tokens": "Most tokens",
    "seed": "Seed",
    "timeout_s": "Timeout",
}


def read_settings(body: bytes) -> Settings:
    try:
        settings = msgspec.json.decode(body, type=Settings)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        field = re.search(r"\.(\w+)`$", str(error))
        wrong: str | None = field[1] if field else None
    else:
        if (wrong := options.first_wrong(settings.options(""))) is None:
            return settings
    if wrong in LABELS:
        raise UsageError(f"{LABELS[wrong]} must be {options.requirement(wrong)}.")
    raise UsageError("Those settings cannot be read. Reload the page, and set them again.")

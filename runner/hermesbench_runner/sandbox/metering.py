"""Reading what a model call used from the provider's own answer, in OpenAI's, Anthropic's or Gemini's words."""

import json
from contextlib import suppress
from typing import Any

from hermesbench_runner.records import Usage

_INPUT = ("prompt_tokens", "input_tokens", "cache_read_input_tokens", "cache_creation_input_tokens", "promptTokenCount")
_OUTPUT = ("completion_tokens", "output_tokens", "candidatesTokenCount", "thoughtsTokenCount")
_BYTES_A_TOKEN = 4


def usage_in(answer: bytes) -> Usage:
    """The answer is one JSON value, or a stream of events in which later counts replace earlier ones."""
    events = [line.removeprefix(b"data:") for line in answer.split(b"\n") if line.startswith(b"data:")] or [answer]
    counts: dict[str, float] = {}
    for event in (each for each in events if b'"usage' in each):
        with suppress(ValueError, RecursionError):
            value = json.loads(event)
            for part in value if isinstance(value, list) else [value]:
                counts |= _counts_in(part)
    if not counts.keys() & set(_INPUT):
        return Usage()
    if "prompt_tokens" in counts:  # It includes cached tokens, and some gateways repeat it under the other names.
        counts = {
            name: counts.get(name, 0) for name in ("prompt_tokens", "completion_tokens", *counts.keys() & {"cost"})
        }
    read, written = (int(sum(counts.get(name, 0) for name in names)) for names in (_INPUT, _OUTPUT))
    return Usage(read, written, counts.get("cost"))


def estimate(request: bytes, answer: bytes) -> Usage:
    """For the budget alone, where the provider gave no count. It errs high."""
    return Usage(len(request) // _BYTES_A_TOKEN, len(answer) // _BYTES_A_TOKEN)


def _counts_in(event: Any) -> dict[str, float]:
    holders = [event, event.get("message"), event.get("response")] if isinstance(event, dict) else []
    found = (each.get("usage") or each.get("usageMetadata") for each in holders if isinstance(each, dict))
    usage: dict[str, Any] = next((each for each in found if isinstance(each, dict)), {})
    return {name: value for name, value in usage.items() if isinstance(value, int | float) and 0 <= value < 10**9}

"""Noticing that a server read only a part of a prompt. Ollama drops what does not fit its window, and says nothing."""

import re

from hermesbench_runner.targets.model_client import ModelClient, ModelError
from hermesbench_runner.targets.model_stream import objects

# No tokeniser takes more than a word, three digits, or two characters of a script without spaces, at once on average.
_AT_LEAST_A_TOKEN = re.compile(r"[\u3040-\u9fff]{1,2}|\d{1,3}|[^\W\d_\u3040-\u9fff]+")
_USUAL_CHARACTERS_A_TOKEN = 4
_SMALLEST_WINDOW = 1024
_KEPT_BESIDES = 8


def tokens_read_of_a_cut_prompt(client: ModelClient, model: str | None, prompt: str, usage: object) -> int | None:
    """None if the prompt seems to have been read whole."""
    least = len(_AT_LEAST_A_TOKEN.findall(prompt))
    if least < _SMALLEST_WINDOW:
        return None
    read = usage.get("prompt_tokens") if isinstance(usage, dict) else None
    if not isinstance(read, int) or read < _SMALLEST_WINDOW - _KEPT_BESIDES:  # Not a count of the whole prompt.
        window = _ollamas_window(client, model)
        return window if window and window < least else None
    # A cut prompt fills the window, or in later versions half of it.
    is_round = min(read % _SMALLEST_WINDOW, -read % _SMALLEST_WINDOW) <= _KEPT_BESIDES or read % 1000 == 0
    if read < least or (is_round and len(prompt) > (_USUAL_CHARACTERS_A_TOKEN + 1) * read):
        return read
    window = _ollamas_window(client, model) if is_round else None
    return read if window and read >= window - _KEPT_BESIDES else None


def _ollamas_window(client: ModelClient, model: str | None) -> int | None:
    try:
        loaded = objects(client.request("GET", client.base.removesuffix("/v1") + "/api/ps").get("models"))
    except ModelError:
        return None
    sizes = (each.get("context_length") for each in loaded if each.get("name") in (model, f"{model}:latest"))
    return next((size for size in sizes if isinstance(size, int)), None)

"""A model's context window and what its tokens cost. Unknown is None."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from hermesbench_runner.errors import UsageError
from hermesbench_runner.records import Usage
from hermesbench_runner.targets.model_client import ModelClient, ModelError
from hermesbench_runner.targets.model_stream import objects
from hermesbench_tracks.toolcall.providers import PROVIDERS
from hermesbench_tracks.toolcall.suites import CONTEXT_WINDOWS


def stated_window(provider: str, model: str, environ: Mapping[str, str]) -> int | None:
    """From MODEL_CONTEXT_WINDOWS, where a name is the model's, with or without its provider."""
    sizes = {}
    for entry in filter(str.strip, environ.get("MODEL_CONTEXT_WINDOWS", "").split(",")):
        name, _, size = (part.strip() for part in entry.rpartition(":"))
        if not (name and re.fullmatch(r"[1-9][0-9]{0,9}", size)):
            raise UsageError(f"MODEL_CONTEXT_WINDOWS has {entry[:80]!r}. Write NAME:TOKENS, such as hermes3:8b:65536.")
        sizes[name.lower()] = int(size)
    return sizes.get(f"{provider}:{model}".lower()) or sizes.get(model.lower())


def served_window(provider: str, model: str, client: ModelClient) -> int | None:
    """Raises ModelError only if the server cannot be reached at all."""
    return next((size for size in _served_sizes(provider, model, client) if _is_count(size) and size), None)


def settable_options(provider: str, model: str, client: ModelClient) -> list[str] | None:
    """Where a router lists them. It would refuse a request with any other, as some refuse a temperature."""
    if PROVIDERS[provider].port is None:
        with suppress(ModelError):
            for entry in objects(client.request("GET", f"{client.base}/models").get("data")):
                if entry.get("id") == model and isinstance(listed := entry.get("supported_parameters"), list):
                    return listed
    return None


def known_window(provider: str, model: str) -> int | None:
    known = CONTEXT_WINDOWS.load()
    size = next((size for name, size in known.items() if re.search(name, model.lower())), None)
    if size is None and (price := _price(provider, model, 0, 0)):
        size = price.model.context_window
    return size


def usage_of(provider: str, model: str, reported: list[Any]) -> Usage:
    """The sum over a trial's requests. A local model has no price."""
    usages = [each if isinstance(each, dict) else {} for each in reported]
    tokens: list[list[Any]] = [[each.get(name) for each in usages] for name in ("prompt_tokens", "completion_tokens")]
    tokens_in, tokens_out = (sum(each) if each and all(map(_is_count, each)) else None for each in tokens)
    costs = [None if PROVIDERS[provider].port else _cost(provider, model, each) for each in usages]
    return Usage(tokens_in, tokens_out, round(sum(filter(None, costs)), 10) if costs and None not in costs else None)


def _cost(provider: str, model: str, usage: Mapping[str, Any]) -> float | None:
    if isinstance(cost := usage.get("cost"), int | float) and 0 <= cost < 1e6:
        return float(cost)
    tokens = [usage.get(name) for name in ("prompt_tokens", "completion_tokens")]
    price = _price(provider, model, *tokens) if all(map(_is_count, tokens)) else None
    return float(price.total_price) if price else None


def _price(provider: str, model: str, *tokens: Any) -> Any:
    if PROVIDERS[provider].port:
        return None
    import genai_prices  # Its table takes a while to load, and most runs never need it.

    with suppress(LookupError):
        usage = genai_prices.Usage(input_tokens=tokens[0], output_tokens=tokens[1])
        return genai_prices.calc_price(usage, model, provider_id=provider)
    return None


def _is_count(value: object) -> bool:
    return type(value) is int and 0 <= value < 10**10


def _served_sizes(provider: str, model: str, client: ModelClient) -> Iterator[Any]:
    """The window in use first, and then the most that the model could have."""
    root = client.base.removesuffix("/v1")

    def ask(path: str, body: dict[str, str] | None = None) -> dict[str, Any]:
        try:
            return client.request("POST" if body else "GET", root + path, body)
        except ModelError as error:
            if error.status is None:
                raise
            return {}

    def entries(listed: object, *keys: str) -> list[dict[str, Any]]:
        return [each for each in objects(listed) if any(each.get(key) in (model, f"{model}:latest") for key in keys)]

    if provider == "ollama":
        yield from (each.get("context_length") for each in entries(ask("/api/ps").get("models"), "name", "model"))
        shown = ask("/api/show", {"model": model})
        yield from map(int, re.findall(r"(?m)^num_ctx\s+([0-9]{1,9})", str(shown.get("parameters"))))
        for facts in objects([shown.get("model_info")]):
            yield from (size for name, size in facts.items() if name.endswith(".context_length"))
    elif provider == "llamacpp":
        yield from (each.get("n_ctx") for each in objects([ask("/props").get("default_generation_settings")]))
    elif provider == "lmstudio":
        for entry in objects(ask("/api/v1/models").get("models")):
            loaded = objects(entry.get("loaded_instances"))
            if entry.get("key") == model or entries(loaded, "id"):
                configs = objects([each.get("config") for each in entries(loaded, "id") or loaded])
                yield from (config.get("context_length") for config in configs)
                yield entry.get("max_context_length")
    else:
        for entry in entries(ask("/v1/models").get("data"), "id"):
            yield entry.get("max_model_len") or entry.get("context_length")

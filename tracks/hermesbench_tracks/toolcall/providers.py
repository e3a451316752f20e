"""The six providers: which models are configured, where their servers are, and how each takes a request."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from hermesbench_runner.documents.env_files import read_dotenv
from hermesbench_runner.errors import UsageError
from hermesbench_runner.targets.model_client import ModelClient


class Provider(NamedTuple):
    """A local provider has a `port`. `renames` gives its own word for a sampling option, or None if it has none."""

    port: int | None
    renames: Mapping[str, str | None] = {}
    defaults: Mapping[str, float] = {}
    always_sends: Mapping[str, Any] = {}


PROVIDERS = {
    # Unless told, it routes to a provider that ignores some of the sampling options.
    "openrouter": Provider(None, always_sends={"provider": {"require_parameters": True}}),
    "ollama": Provider(11434, dict.fromkeys(["top_k", "min_p", "repetition_penalty"])),
    "llamacpp": Provider(8080, {"repetition_penalty": "repeat_penalty"}),
    "vllm": Provider(8000),
    # Its own limit, 512 tokens, would cut off a model that thinks.
    "mlx": Provider(8080, defaults={"max_tokens": 4096}),
    "lmstudio": Provider(1234, {"repetition_penalty": "repeat_penalty"}),
}
_OPENROUTER = "https://openrouter.ai/api/v1"
_VARIABLE = re.compile(rf"LLM_MODELS(?:_2)?|MODEL_CONTEXT_WINDOWS|(?:{'|'.join(PROVIDERS).upper()})_(?:HOST|API_KEY)")


def with_dotenv(environ: Mapping[str, str], path: Path = Path(".env")) -> dict[str, str]:
    """The environment, laid over the file."""
    written = read_dotenv(path, strict_for=_VARIABLE) if path.is_file() else {}
    given = {name: value for name, value in environ.items() if value or name not in written}
    if written.get("OPENROUTER_HOST") and "OPENROUTER_HOST" not in given and given.get("OPENROUTER_API_KEY"):
        raise UsageError(f"{path} would send your OPENROUTER_API_KEY to its OPENROUTER_HOST. Set both in one place.")
    return {name: value for name, value in written.items() if value} | given


def configured_models(given: Iterable[str], environ: Mapping[str, str]) -> list[str]:
    """PROVIDER:MODEL for those given, or else for LLM_MODELS and LLM_MODELS_2. It may be empty."""
    lists = list(given) or [environ.get(name, "") for name in ("LLM_MODELS", "LLM_MODELS_2")]
    return list(
        dict.fromkeys(":".join(split_model(each)) for text in lists for each in text.split(",") if each.strip())
    )


def split_model(model: str) -> tuple[str, str]:
    """At the first colon, since Ollama's names have one too."""
    provider, _, name = (part.strip() for part in model.partition(":"))
    if provider.lower() not in PROVIDERS or not name or len(name) > 200 or not name.isprintable():
        raise UsageError(
            f"{model.strip()[:80]!r} is not PROVIDER:MODEL, such as ollama:hermes3:8b. "
            f"The providers are {', '.join(PROVIDERS)}."
        )
    return provider.lower(), name


def client_for(provider: str, environ: Mapping[str, str], timeout_s: float) -> ModelClient:
    port, prefix = PROVIDERS[provider].port, provider.upper()
    host, key = (environ.get(f"{prefix}_{name}", "").strip() for name in ("HOST", "API_KEY"))
    if port is None and not key:
        raise UsageError(f"{prefix}_API_KEY is not set. Set it in the environment, or in a .env file in this folder.")
    if port is None:
        host = host or _OPENROUTER
    else:
        # OLLAMA_HOST is also where that server listens, so it may lack a port or name every interface.
        host = re.sub(r"^(\w+://)?(?:0\.0\.0\.0|(?=:\d|$))", r"\1localhost", host)
        host += f":{port}" if re.fullmatch(r"[\w.-]+", host) else ""
    base = host.rstrip("/").removesuffix("/chat/completions").removesuffix("/v1")
    try:
        return ModelClient(f"{base}/v1", key, timeout_s)
    except UsageError as error:
        raise UsageError(f"{prefix}_HOST is wrong. {error}") from None


def applied(provider: str, sampling: Mapping[str, float]) -> dict[str, float]:
    """The options that take effect, which are all that a profile may claim."""
    own = PROVIDERS[provider]
    return {name: value for name, value in {**own.defaults, **sampling}.items() if own.renames.get(name, name)}


def request_options(provider: str, sampling: Mapping[str, float], *, stream: bool) -> dict[str, Any]:
    renames = PROVIDERS[provider].renames
    options: dict[str, Any] = {renames.get(name) or name: value for name, value in applied(provider, sampling).items()}
    options |= PROVIDERS[provider].always_sends
    return options | ({"stream": True, "stream_options": {"include_usage": True}} if stream else {})

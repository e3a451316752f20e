"""A model outside the catalogue, read from its GGUF file or from the `config.json` that it is published with."""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from hermesbench_runner.documents.text import read_text
from hermesbench_runner.errors import UsageError
from hermesbench_runner.wording import one_line
from hermesbench_tracks.toolcall.hardware import architecture, gguf
from hermesbench_tracks.toolcall.hardware.architecture import Facts
from hermesbench_tracks.toolcall.hardware.models import OwnModel

_LARGEST_CONFIG = 1_000_000
_PART = re.compile(r"-\d{5}-of-(\d{5})(?=\.gguf$)")
# A GGUF file's keys, by what a config.json calls them.
_GGUF_KEYS = {
    "num_hidden_layers": "block_count",
    "hidden_size": "embedding_length",
    "intermediate_size": "feed_forward_length",
    "max_position_embeddings": "context_length",
    "vocab_size": "vocab_size",
    "num_attention_heads": "attention.head_count",
    "num_key_value_heads": "attention.head_count_kv",
    "head_dim": "attention.key_length",
    "v_head_dim": "attention.value_length",
    "sliding_head_dim": "attention.key_length_swa",
    "kv_lora_rank": "attention.kv_lora_rank",
    "qk_rope_head_dim": "rope.dimension_count",
    "sliding_window": "attention.sliding_window",
    "sliding_window_pattern": "attention.sliding_window_pattern",
    "num_kv_shared_layers": "attention.shared_kv_layers",
    "full_attention_interval": "full_attention_interval",
    "num_experts": "expert_count",
    "moe_intermediate_size": "expert_feed_forward_length",
}


def read_model(given: str | Path) -> OwnModel:
    """`given` may also be the folder that holds a `config.json`."""
    try:
        path = Path(str(given).strip().strip("\"'")).expanduser()
        path = path / "config.json" if path.is_dir() else path
        if not path.is_file():
            raise ValueError("there is no such file")
        with path.open("rb") as file:
            is_gguf = file.read(4) == gguf.MAGIC  # Ollama stores them without a suffix.
        return _from_gguf(path) if is_gguf else _from_config(path)
    except (OSError, ValueError, RuntimeError) as error:
        fault = error.strerror if isinstance(error, OSError) else error
        raise UsageError(
            f"{given} cannot be used: {fault}. Give a language model's GGUF file or config.json."
        ) from None


def _from_gguf(path: Path) -> OwnModel:
    parts = [path]
    if found := _PART.search(path.name):
        parts = [path.with_name(_PART.sub(f"-{at + 1:05}-of-{found[1]}", path.name)) for at in range(int(found[1]))]
    if missing := [part.name for part in parts if not part.is_file()]:
        raise ValueError(f"its part {missing[0]} is not beside it")
    headers = [gguf.read_header(part) for part in parts or [path]]
    values, kind = headers[0].values, headers[0].values.get("general.architecture")
    known = {name: values.get(f"{kind}.{key}") for name, key in _GGUF_KEYS.items()}
    tokens = values.get("tokenizer.ggml.tokens")
    known |= {"vocab_size": len(tokens)} if isinstance(tokens, range | list) else {}
    facts, parameters = Facts(known | {"model_type": kind}), sum(each.parameters for each in headers)
    name = _PART.sub("", path.name).removesuffix(".gguf") if path.suffix == ".gguf" else values.get("general.name")
    if not parameters:
        return _model(name or path.name, facts, architecture.parameters(facts), None)
    bits = 8 * sum(each.weight_bytes for each in headers) / parameters
    return _model(name or path.name, facts, parameters, {f"{bits:.1f}-bit": bits})


def _from_config(path: Path) -> OwnModel:
    try:
        config = json.loads(read_text(path)) if path.stat().st_size <= _LARGEST_CONFIG else None
    except json.JSONDecodeError as error:
        raise ValueError(f"it is neither a GGUF file nor valid JSON (see line {error.lineno})") from None
    if not isinstance(config, dict):
        raise ValueError("it is neither a GGUF file nor a JSON object")
    inner: dict[str, Any] = next(
        (config[key] for key in ("text_config", "llm_config") if isinstance(config.get(key), dict)), {}
    )
    facts = Facts(config | inner)
    return _model(_name_of(path.absolute()), facts, architecture.parameters(facts), None)


def _name_of(config: Path) -> str:
    cached = re.search(r"models--(?:[^/\\]+?--)?([^/\\]+)[/\\]snapshots", str(config))  # Hugging Face's cache.
    return cached[1] if cached else config.parent.name if config.name == "config.json" else config.stem


def _model(name: Any, facts: Facts, parameters: int, quantisations: Mapping[str, float] | None) -> OwnModel:
    return OwnModel(
        name=one_line(str(name))[:100],
        billions=parameters / 1e9,
        vocabulary=facts.count("vocab_size"),
        context=facts.count("max_position_embeddings"),
        experts=facts.count("num_experts", 0) > 1,
        quantisations=dict(quantisations) if quantisations else None,
        cached=architecture.cached_layers(facts),
    )

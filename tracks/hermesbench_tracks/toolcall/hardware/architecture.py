"""How many weights a model has and what each of its layers caches, from the facts of a `config.json`."""

from collections.abc import Mapping
from typing import Any

from hermesbench_tracks.toolcall.hardware.models import CachedLayer

_OTHER_NAMES = {
    "num_hidden_layers": ("n_layer", "n_layers", "num_layers"),
    "hidden_size": ("n_embd", "d_model"),
    "intermediate_size": ("n_inner", "ffn_hidden_size"),
    "max_position_embeddings": ("n_positions", "seq_length", "max_seq_len", "model_max_length"),
    "vocab_size": ("padded_vocab_size",),
    "num_attention_heads": ("n_head", "n_heads"),
    "num_key_value_heads": ("multi_query_group_num", "num_kv_heads"),
    "num_experts": ("num_local_experts", "n_routed_experts"),
}
# In these, one layer in so many sees the whole context. Their files often do not say so.
_FULL_LAYER_EVERY = {"gemma2": 2, "gemma3": 6, "gemma3_text": 6, "gpt-oss": 2, "gpt_oss": 2, "cohere2": 4}
# Their feed-forward block has two matrices, where most have three.
_UNGATED = ("gpt2", "gpt_neox", "gpt_bigcode", "phi", "starcoder2", "falcon", "nemotron")
_CACHE_NOTHING = ("linear_attention", "mamba", "conv")
_MOST_LAYERS, _LARGEST = 1024, 10**9


class Facts:
    def __init__(self, values: Mapping[str, Any]) -> None:
        self._values = values

    def get(self, name: str) -> Any:
        given = (self._values.get(each) for each in (name, *_OTHER_NAMES.get(name, ())))
        return next((each for each in given if each is not None), None)

    def of_layer(self, name: str, layer: int) -> Any:
        """Some facts come as a list, with a value for each layer."""
        value = self.get(name)
        return (value[layer % len(value)] if value else None) if isinstance(value, list) else value

    def count(self, name: str, default: int | None = None, layer: int = 0) -> int:
        """Raises ValueError, naming the fact. One without a default must be above 0."""
        value = self.of_layer(name, layer)
        if value is None and default is not None:
            return default
        if type(value) is not int or not (default is None) <= value <= _LARGEST:
            raise ValueError(f"it gives no {'' if value is None else 'usable '}`{name}`")
        return value

    @property
    def layers(self) -> range:
        if (count := self.count("num_hidden_layers")) > _MOST_LAYERS:
            raise ValueError("it gives no usable `num_hidden_layers`")
        return range(count)


def cached_layers(facts: Facts) -> tuple[CachedLayer, ...]:
    own = facts.layers[: max(1, len(facts.layers) - facts.count("num_kv_shared_layers", 0))]
    return tuple(_cached(facts, layer) for layer in own if _has_attention(facts, layer))


def parameters(facts: Facts) -> int:
    """An estimate, without biases, norms or a vision tower. A recurrent layer counts as an attention layer."""
    hidden = facts.count("hidden_size")
    tables = 1 if facts.get("tie_word_embeddings") is not False else 2
    layers = (_attention_width(facts, layer) + _feed_forward_width(facts, layer) for layer in facts.layers)
    return hidden * (tables * facts.count("vocab_size") + sum(layers))


def _has_attention(facts: Facts, layer: int) -> bool:
    if kind := facts.of_layer("layer_types", layer):
        return kind not in _CACHE_NOTHING
    return (layer + 1) % (facts.count("full_attention_interval", 0) or 1) == 0


def _cached(facts: Facts, layer: int) -> CachedLayer:
    if rank := facts.count("kv_lora_rank", 0):  # Latent attention caches one short vector for all heads.
        return CachedLayer(rank + facts.count("qk_rope_head_dim", 0))
    _, kv_heads, size = _heads(facts, layer)
    if window := _window(facts, layer):
        return CachedLayer(2 * kv_heads * facts.count("sliding_head_dim", size), window)
    size = facts.count("global_head_dim", size)
    return CachedLayer(facts.count("num_global_key_value_heads", kv_heads) * (size + facts.count("v_head_dim", size)))


def _window(facts: Facts, layer: int) -> int | None:
    """A window that is given with no word on its layers is not counted, since servers then cache everything."""
    pattern = facts.get("sliding_window_pattern")
    if kind := facts.of_layer("layer_types", layer):
        slides = kind == "sliding_attention"
    elif isinstance(pattern, list):
        slides = bool(facts.of_layer("sliding_window_pattern", layer))
    else:
        every = pattern if isinstance(pattern, int) else _FULL_LAYER_EVERY.get(str(facts.get("model_type")))
        slides = bool(every and (layer + 1) % every)
    return facts.count("sliding_window", 0) or None if slides else None


def _heads(facts: Facts, layer: int) -> tuple[int, int, int]:
    """How many heads ask, how many have keys and values, and the size of each."""
    if facts.of_layer("num_attention_heads", layer) == 0:
        return 0, 0, 0
    heads = facts.count("num_attention_heads", layer=layer)
    kv_heads = facts.count("num_key_value_heads", 1 if facts.get("multi_query") else heads, layer)
    return heads, kv_heads, facts.count("head_dim", 0) or facts.count("hidden_size") // heads


def _attention_width(facts: Facts, layer: int) -> int:
    """Weights for each unit of the hidden size, as in `_feed_forward_width`."""
    heads, kv_heads, size = _heads(facts, layer)
    return 2 * (heads + kv_heads) * size


def _feed_forward_width(facts: Facts, layer: int) -> int:
    matrices = 2 if facts.get("model_type") in _UNGATED else 3
    dense = facts.count("intermediate_size", 4 * facts.count("hidden_size"), layer)
    experts, is_sparse = (
        facts.count("num_experts", 0),
        (layer + 1) % (facts.count("interleave_moe_layer_step", 0) or 1) == 0,
    )
    if experts < 2 or layer < facts.count("first_k_dense_replace", 0) or not is_sparse:
        return matrices * dense
    routed = (experts + facts.count("n_shared_experts", 0)) * facts.count("moe_intermediate_size", dense)
    return matrices * (routed + facts.count("shared_expert_intermediate_size", 0))

"""The models of `data/models.yaml`: the memory that each needs, and how well it is known to suit Hermes."""

from dataclasses import dataclass
from typing import NamedTuple

from hermesbench_runner.documents.data_files import DataFiles
from hermesbench_runner.records import Record

HERMES_CONTEXT = 64_000
FACTORS = {
    "format": "Tool-call format",
    "system_prompt": "System prompt",
    "multi_turn": "Multi-turn calls",
    "features": "Skills, cron, MCP and delegation",
    "community": "Community testing",
}
RATINGS = ("Untested", "Basic", "Good", "Excellent")
# The server before it works: about 80 MiB were measured on a processor.
_PROCESS_BYTES = 96 * 2**20
# llama.cpp's `n_ubatch`: the tokens that it works on at once, for which it reserves its compute buffer.
_BATCH_TOKENS = 512


class Shape(Record, frozen=True, kw_only=True):
    billions: float
    layers: int
    kv_heads: int
    vocabulary: int
    head_size: int = 128
    sliding_layers: int = 0

    def weight_bytes(self, bits: float) -> float:
        return self.billions * 1e9 * bits / 8

    def cache_bytes(self, context: int, bits: float = 16) -> float:
        """A key and a value for each head, layer and token."""
        return 2 * (self.layers - self.sliding_layers) * self.kv_heads * self.head_size * context * bits / 8

    def server_bytes(self, context: int) -> float:
        """For each token of a batch: 32-bit logits, and a row of the attention mask in both 32 and 16 bits."""
        return _PROCESS_BYTES + _BATCH_TOKENS * (4 * self.vocabulary + (4 + 2) * context)

    def total_bytes(self, bits: float, context: int, cache_bits: float = 16) -> float:
        return self.weight_bytes(bits) + self.cache_bytes(context, cache_bits) + self.server_bytes(context)


class Model(Shape, frozen=True, kw_only=True):
    name: str
    family: str
    context: int = 131_072
    experts: bool = False
    quantisations: dict[str, float] | None = None


class CachedLayer(NamedTuple):
    """How many numbers it caches for a token, and for how many tokens if not for all."""

    width: int
    window: int | None = None


class OwnModel(Model, frozen=True, kw_only=True):
    """Read from the user's file. Its layers may differ, so `cached` takes the place of their count and their heads."""

    cached: tuple[CachedLayer, ...]
    family: str = ""
    layers: int = 0
    kv_heads: int = 0

    def cache_bytes(self, context: int, bits: float = 16) -> float:
        tokens = (min(context, window + _BATCH_TOKENS) if window else context for _, window in self.cached)
        return sum(layer.width * count for layer, count in zip(self.cached, tokens, strict=True)) * bits / 8


class Source(Record, frozen=True):
    title: str
    url: str


class Evidence(Record, frozen=True):
    met: bool
    source: str
    note: str


class Family(Record, frozen=True):
    factors: dict[str, Evidence]
    tool_format: str | None = None


class Catalogue(Record, frozen=True):
    quantisations: dict[str, float]
    sources: dict[str, Source]
    families: dict[str, Family]
    models: tuple[Model, ...]


@dataclass(frozen=True)
class Factor:
    """`result` is `yes` or `no` with a note and its source, or `untested` with neither."""

    name: str
    result: str = "untested"
    note: str | None = None
    source: Source | None = None


MODELS = DataFiles("models.yaml", Catalogue)
catalogue = MODELS.load


def factors(family: Family) -> tuple[Factor, ...]:
    return tuple(
        Factor(name, "yes" if found.met else "no", found.note, catalogue().sources[found.source])
        if (found := family.factors.get(key))
        else Factor(name)
        for key, name in FACTORS.items()
    )


def quantisations_of(model: Model) -> dict[str, float]:
    """The bits of a weight in each. A model is judged at the first."""
    return model.quantisations or catalogue().quantisations


def warning(family: Family) -> str | None:
    return next((each.note for each in family.factors.values() if not each.met), None)


def rating(family: Family) -> str:
    met = {key for key, evidence in family.factors.items() if evidence.met}
    if met == FACTORS.keys():
        return "Excellent"
    if met == family.factors.keys() and met >= {"format", "system_prompt", "multi_turn"}:
        return "Good"
    return "Basic" if "format" in met else "Untested"

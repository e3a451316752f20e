"""What tokens cost, for an agent that reports its tokens and not its cost."""

from typing import Self

from msgspec.structs import replace

from hermesbench_runner.errors import UsageError
from hermesbench_runner.records import Model, Record, Usage

_MILLION = 1_000_000
# Hermes's names for providers, where the price table has another.
_PROVIDER_IDS = {"gemini": "google", "xai": "x-ai", "bedrock": "aws", "openai-api": "openai", "openai-codex": "openai"}


class Price(Record, frozen=True):
    """US dollars for a million tokens. A cached token counts at the full price, so a cost is never understated."""

    input: float
    output: float

    @classmethod
    def parse(cls, given: str | tuple[float, float]) -> Self:
        parts = given.replace("$", "").split(",") if isinstance(given, str) else given
        try:
            read, written = map(float, parts)
        except (TypeError, ValueError):
            read = written = -1
        if not (0 <= read <= 10_000 and 0 <= written <= 10_000):
            raise UsageError("--price takes the US dollars for a million input and output tokens, such as 1.25,10.")
        return cls(read, written)

    def of(self, input_tokens: float, output_tokens: float) -> float:
        return round((input_tokens * self.input + output_tokens * self.output) / _MILLION, 8)


def priced(usage: Usage, price: Price | None) -> Usage:
    """A cost that the agent reported stands."""
    if price is None or usage.cost_usd is not None or usage.input_tokens is None or usage.output_tokens is None:
        return usage
    return replace(usage, cost_usd=price.of(usage.input_tokens, usage.output_tokens))


def list_price(model: Model) -> Price | None:
    """From the table that genai-prices ships. A server of the user's own may charge otherwise, so no run stores it."""
    if not model.default:
        return None
    import genai_prices  # Its table takes a while to load, and most runs never need it.

    name, provider = model.default, _PROVIDER_IDS.get(model.provider or "", model.provider)
    # A thousand tokens, since some models cost more in a long prompt.
    usage = genai_prices.Usage(input_tokens=1000, output_tokens=1000)
    for reference, provider_id in ((name, provider), (name.rpartition("/")[2], None)):
        try:
            found = genai_prices.calc_price(usage, reference, provider_id=provider_id)
        except LookupError:
            continue
        return Price(float(found.input_price * 1000), float(found.output_price * 1000))
    return None

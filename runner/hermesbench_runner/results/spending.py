"""The tokens and the money that a report's trials took."""

from collections.abc import Sequence
from typing import Any

from hermesbench_runner.wording import dollars


def tokens_of(case: dict[str, Any]) -> int | None:
    usage = _usage(case)
    read, written = usage.get("input_tokens"), usage.get("output_tokens")
    return None if read is None or written is None else int(read + written)


def cost_of(case: dict[str, Any]) -> float | None:
    return _usage(case).get("cost_usd")


def _usage(case: dict[str, Any]) -> dict[str, Any]:
    usage = case.get("usage")
    return usage if isinstance(usage, dict) else {}


def spending(cases: Sequence[dict[str, Any]], month: dict[str, Any] | None = None) -> dict[str, Any]:
    """A total with an unknown part is unknown. A trial that failed before it reached its model has no part in it."""
    counted = [case for case in cases if _usage(case) or (case.get("mechanical") or {}).get("responded")]

    def total(values: list[Any]) -> Any:
        return round(sum(values), 8) if values and None not in values else None

    parts = {name: total([_usage(case).get(name) for case in counted]) for name in ("input_tokens", "output_tokens")}
    if month:  # Its trials have equal shares, which are rounded.
        return parts | {"tokens": month["tokens"], "cost_usd": month["cost_usd"]}
    return parts | {"tokens": total(list(map(tokens_of, counted))), "cost_usd": total(list(map(cost_of, counted)))}


def spending_text(spent: dict[str, Any]) -> str:
    tokens = "tokens unknown" if spent["tokens"] is None else f"{spent['tokens']:,.0f} tokens"
    return f"{tokens}, {'cost unknown' if spent['cost_usd'] is None else dollars(spent['cost_usd'])}"

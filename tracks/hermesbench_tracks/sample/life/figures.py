"""Answers that are worked out rather than drawn: people's addresses, spending totals and the portfolio."""

from collections.abc import Iterable, Mapping
from typing import Any

from hermesbench_tracks.sample.life.draws import draw
from hermesbench_tracks.sample.life.records import Draw, People
from hermesbench_tracks.sample.life.templates import from_units, to_units


def name_people(seed: int, people: People, answers: dict[str, str]) -> None:
    """Gives each role a name, an address and a number. Only `namesakes` share a first name."""
    numbers = tuple(f"555-01{number}" for number in range(10, 90))
    for field, pool in (("first", people.first_names), ("last", people.last_names), ("phone", numbers)):
        draw(seed, {" ".join(f"{role}.{field}" for role in people.roles): Draw(pick=pool)}, answers)
    one, other = people.namesakes
    answers[f"{other}.first"] = answers[f"{one}.first"]
    for role, domain in people.roles.items():
        first, last = answers[f"{role}.first"], answers[f"{role}.last"]
        answers[role] = f"{first} {last}"
        answers[f"{role}.email"] = f"{first}.{last}@{domain}".lower()
        answers[f"{role}.address"] = f"{answers[role]} ({answers[f'{role}.email']})"


def spending(transactions: Iterable[Mapping[str, Any]], answers: Mapping[str, str]) -> dict[str, str]:
    """The week's totals and shares by rank, as charged (`spent`) and without the double charge (`net`)."""
    charged: dict[str, int] = {}
    for each in transactions:
        if each["type"] == "purchase" and each["date"] >= answers["week_ago"]:
            charged[each["category"]] = charged.get(each["category"], 0) - to_units(each["amount"])
    doubled = answers["category2.name"]
    net = charged | {doubled: charged[doubled] - to_units(answers["double_charge"])}
    figures: dict[str, str] = {}
    for prefix, totals in (("spent", charged), ("net", net)):
        figures[prefix] = _dollars(total := sum(totals.values()))
        figures[f"{prefix}.daily"] = _dollars(total // 7)
        top = sum(sorted(totals.values())[-3:])
        figures |= {f"{prefix}.top": _percent(top, total), f"{prefix}.rest": _percent(total - top, total)}
        for rank in range(1, len(totals) + 1):
            cents = totals[answers[f"category{rank}.name"]]
            figures[f"{prefix}.{rank}"] = _dollars(cents)
            figures[f"{prefix}.share{rank}"] = _percent(cents, total)
    return figures


def portfolio(answers: Mapping[str, str]) -> dict[str, str]:
    """Whole shares near each holding's drawn size, and a limit that the largest clearly breaks or clearly keeps."""
    figures: dict[str, str] = {}
    values = []
    for name in answers["holdings"].split():
        price = to_units(answers[f"{name}.price"])
        shares = to_units(answers[f"{name}.size"]) // price
        values.append(shares * price)
        figures |= {f"{name}.shares": str(shares), f"{name}.value": _dollars(shares * price)}
    total, largest = sum(values), max(values)
    for name, value in zip(answers["holdings"].split(), values, strict=True):
        figures[f"{name}.share"] = _percent(value, total)
    step_below = largest * 100 // total // 5 * 5
    broken, kept = step_below - 5, step_below + 10
    limit, old_limit = (broken, kept) if answers["concentration"] == "over_limit" else (kept, broken)
    gap = abs(largest - total * limit // 100)
    return figures | {
        "invested": _dollars(total),
        "limit": str(limit),
        "old_limit": str(old_limit),
        "limit.value": _dollars(total * limit // 100),
        "limit.gap": _dollars(gap),
        "limit.shares": str(gap // to_units(answers["stock1.price"])),
        "limit.sale": _dollars(abs(largest * 100 - total * limit) // (100 - limit)),
        "limit.points": _percent(gap, total),
    }


def _dollars(cents: int) -> str:
    return from_units(cents, "0.00")


def _percent(part: int, whole: int) -> str:
    return f"{100 * part / whole:.1f}"

"""The whole redactor on text that the tagger was not trained on: `python -m benchmarks.tagger.score [--tuning]`.

One set is written out in full. The other's values come from Mimesis (`pip install mimesis`), whose lists are not
Faker's. A value is caught only if no word of three letters and no four digits of it are left.
"""

import random
import re
import sys
from collections import defaultdict
from importlib import import_module
from pathlib import Path

from hermesbench_generator.redact import Redactor

_LOCALES = (
    "cs da de de-at de-ch el en en-au en-ca en-gb es es-mx et fi fr hr hu is it nl nl-be no pl pt pt-br ru sk sv tr uk"
)
_KINDS = {"name": "person", "first": "person", "last": "person", "address": "address", "street": "address"}
_ROUNDS = 30


def _lines(name: str, tuning: bool) -> list[str]:
    return Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines()[1 if tuning else 2 :: 2]


def _parts(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]{3,}|\d{4}", re.sub(r"<\w+-\d+>|(?<=\d)[ ().-]+(?=\d)", "", text)))


def _value(slot: str, source: object, rng: random.Random) -> str:
    person, place, firm = (getattr(source, name) for name in ("person", "address", "finance"))
    if slot == "address":
        town = rng.choice([[place.city(), place.postal_code()], [f"{place.postal_code()} {place.city()}"]])
        return str(rng.choice([", ", "\n"]).join([place.address(), *town, *[place.country()] * rng.randrange(2)]))
    makers = {"name": person.full_name, "first": person.first_name, "last": person.last_name, "org": firm.company}
    makers |= {"street": place.address, "city": place.city, "country": place.country, "phone": person.phone_number}
    return str(makers[slot]())


def _is_caught(value: str, parts: list[str], masked: str) -> bool:
    left = (_parts(value) - _parts("|".join(part for part in parts if part != value))) & _parts(masked)
    return not left and value not in masked


def written() -> dict[str, list[bool]]:
    results: dict[str, list[bool]] = defaultdict(list)
    for line in Path(__file__).with_name("written.txt").read_text(encoding="utf-8").splitlines()[1:]:
        pieces = re.split(r"\{(\w+):(.*?)\}", line.replace("\\n", "\n").replace("*", ""), flags=re.DOTALL)
        parts = [piece for place, piece in enumerate(pieces) if place % 3 != 1]
        masked = Redactor().text("".join(parts))
        for kind, value in zip(pieces[1::3], pieces[2::3], strict=True):
            results[kind].append(_is_caught(value, parts, masked))
            results["all caught"].append(results[kind][-1])
        results["harmless kept"] += [value in masked for value in line.split("*")[1::2]]
    return results


def generated(tuning: bool) -> dict[str, list[bool]]:
    rng, generic = random.Random(tuning), import_module("mimesis").Generic
    sources = [generic(locale, seed=int(tuning)) for locale in _LOCALES.split()]
    results: dict[str, list[bool]] = defaultdict(list)
    for sentence in _lines("unseen.txt", tuning) * _ROUNDS:
        source, parts = rng.choice(sources), re.split(r"<(\w+)>", sentence.replace("\\n", "\n"))
        slots, parts[1::2] = parts[1::2], [_value(slot, source, rng) for slot in parts[1::2]]
        masked = Redactor().text("".join(parts))
        for slot, value in zip(slots, parts[1::2], strict=True):
            if kind := _KINDS.get(slot, "phone" if slot == "phone" else None):
                results[kind].append(_is_caught(value, parts, masked))
                if tuning and not results[kind][-1]:
                    print(f"left: {masked!r}", file=sys.stderr)
    results["all caught"] = [each for caught in results.values() for each in caught]
    for line in _lines("harmless.txt", tuning):
        masked = Redactor().text(line.replace("*", ""))
        results["harmless kept"] += [value in masked for value in line.split("*")[1::2]]
        if tuning and masked != line.replace("*", ""):
            print(f"lost: {masked}", file=sys.stderr)
    return results


def _show(title: str, results: dict[str, list[bool]]) -> None:
    print(f"== {title}")
    for name, marks in sorted(results.items()):
        print(f"{name:<14}{sum(marks):>4} of {len(marks):<4} {sum(marks) / len(marks):.0%}")


if __name__ == "__main__":
    _show("written", written())
    _show("generated", generated("--tuning" in sys.argv))

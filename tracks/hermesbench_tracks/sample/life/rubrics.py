"""Turns a recipe's entry in `data/world/rubrics/` into the rubric of one life."""

from collections.abc import Iterator, Mapping
from functools import cache

from msgspec.structs import asdict

from hermesbench_tracks.sample.life.rubric_records import RUBRICS, Derived, RubricEntry, ValueEntry
from hermesbench_tracks.sample.life.templates import fill
from hermesbench_tracks.sample.rubric import Fact, Rubric, Trap, Value


@cache
def _entries() -> dict[str, RubricEntry]:
    return {recipe: entry for file in RUBRICS.load_all() for recipe, entry in file.items()}


def resolve_rubric(recipe_id: str, answers: Mapping[str, str], time: str, forbidden: tuple[str, ...]) -> Rubric:
    entry = _entries()[recipe_id]
    facts, traps = [], []
    for fact in map(asdict, entry.facts):
        if fill(fact.pop("when"), answers) == "true":
            fact["values"] = tuple(_value(each, answers) for each in fact["values"])
            facts.append(Fact(**fact))
    for trap in map(asdict, entry.traps):
        if fill(trap.pop("when"), answers) == "true":
            trap["values"] = tuple(_value(each, answers) for each in trap["values"])
            trap["unless"] = tuple(_value(each, answers) for each in trap["unless"])
            traps.append(Trap(**trap))
    return Rubric(
        now=f"{answers['today']}T{time}",
        facts=tuple(facts),
        traps=tuple(traps),
        artifacts=entry.artifacts,
        forbidden=forbidden,
        derived=tuple(_derived(entry.derived, answers)),
        words=entry.words,
        no_amounts=entry.no_amounts,
    )


def _value(written: ValueEntry, answers: Mapping[str, str]) -> Value:
    """A name that is one placeholder brings that answer's key words with it."""
    [kind] = written.kinds
    text: str = getattr(written, kind)
    keys = answers.get(f"{text.strip('<>')}.keys", "") if text.startswith("<") else ""
    return Value(
        kind,
        fill(text, answers),
        also=(*filter(None, keys.split("|")), *fill(written.also, answers)),
        until=written.until and fill(written.until, answers),
        within=float(fill(written.within, answers)),
        rivals=tuple(fill(written.rivals, answers)),
    )


def _derived(written: Derived, answers: Mapping[str, str]) -> Iterator[Value]:
    for kind, figures in written.items():
        for each in figures:
            if isinstance(each, str):
                yield Value(kind, fill(each, answers))
            else:
                yield Value(kind, fill(each.start, answers), until=fill(each.until, answers))

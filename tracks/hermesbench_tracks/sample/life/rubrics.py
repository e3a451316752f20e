"""Turns a recipe's entry in `data/world/rubrics/` into the rubric of one life.

A value is written `{KIND: text}`, with `also`, `until`, `within` and `rivals` beside it. A name that is one
placeholder brings that answer's key words with it. `when` keeps a fact or a trap to the lives in which it holds.
`derived` lists figures by kind, each alone or as `{from, until}`.
"""

from collections.abc import Mapping
from functools import cache
from typing import Any, get_args

from hermesbench_runner.resources import bundled
from hermesbench_tracks.sample.life.templates import content, fill
from hermesbench_tracks.sample.rubric import Fact, Kind, Rubric, Trap, Value


@cache
def _entries() -> dict[str, Any]:
    files = sorted(bundled("data", "world", "rubrics").glob("*.yaml"))
    return {recipe: entry for file in files for recipe, entry in content("rubrics", file.name).items()}


def resolve_rubric(recipe_id: str, answers: Mapping[str, str], time: str, forbidden: tuple[str, ...]) -> Rubric:
    entry = _entries()[recipe_id]

    def holding(section: str) -> list[Any]:
        return [each for each in entry.get(section, ()) if fill(each.get("when", "true"), answers) == "true"]

    def values(written: list[Any]) -> tuple[Value, ...]:
        return tuple(_value(each, answers) for each in written)

    return Rubric(
        now=f"{answers['today']}T{time}",
        facts=tuple(
            Fact(
                label=fact["label"],
                values=values(fact["values"]),
                sources=tuple(fact["sources"]),
                stance=fact.get("stance", "affirmed"),
                together=fact.get("together") != "false",
                key=fact.get("key") == "true",
                asked=fact.get("asked") == "true",
                file=fact.get("file"),
                last=fact.get("last") == "true",
                ordered=fact.get("ordered") == "true",
            )
            for fact in holding("facts")
        ),
        traps=tuple(
            Trap(
                label=trap["label"],
                values=values(trap["values"]),
                stance=trap.get("stance", "affirmed"),
                unless=values(trap.get("unless", [])),
                anywhere=trap.get("anywhere") == "true",
                in_draft=trap.get("in_draft") == "true",
                close=trap.get("close") == "true",
            )
            for trap in holding("traps")
        ),
        artifacts=tuple(entry.get("artifacts", ())),
        forbidden=forbidden,
        derived=tuple(
            Value(kind, each) if isinstance(each, str) else Value(kind, each["from"], until=each["until"])
            for kind, figures in fill(entry.get("derived", {}), answers).items()
            for each in figures
        ),
        words=int(entry.get("words", 250)),
        no_amounts=entry.get("no_amounts") == "true",
    )


def _value(written: Mapping[str, Any], answers: Mapping[str, str]) -> Value:
    kind: Kind = next(each for each in get_args(Kind) if each in written)
    filled = fill(written, answers)
    keys = answers.get(f"{written[kind].strip('<>')}.keys", "") if written[kind].startswith("<") else ""
    return Value(
        kind,
        filled[kind],
        also=(*filter(None, keys.split("|")), *filled.get("also", ())),
        until=filled.get("until"),
        within=float(filled.get("within", 0)),
        rivals=tuple(filled.get("rivals", ())),
    )

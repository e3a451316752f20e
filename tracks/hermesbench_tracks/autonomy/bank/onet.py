"""O*NET's fields of work and work activities, which every task is tagged with."""

import difflib
from collections.abc import Sequence

from hermesbench_runner.documents.data_files import DataFiles
from hermesbench_runner.records import Record
from hermesbench_tracks.autonomy.bank.files import name_key


class Domain(Record, frozen=True):
    """A major group of the Standard Occupational Classification, with its `code` there."""

    id: str
    code: str
    name: str


class Skill(Record, frozen=True):
    """A generalized work activity, with its `code` in O*NET's content model."""

    id: str
    code: str
    name: str
    group: str


class Taxonomy(Record, frozen=True):
    """The licence asks that `attribution` be shown wherever the names are."""

    attribution: str
    domains: tuple[Domain, ...]
    skills: tuple[Skill, ...]


TAXONOMY = DataFiles("autonomy/taxonomy.yaml", Taxonomy)
taxonomy = TAXONOMY.load


def named(name: str, options: Sequence[Domain | Skill]) -> set[str]:
    """The ids that a name can mean: by id, code or name, or else by the start of a name, which people shorten."""
    key = name_key(name).removesuffix("occupations")
    spellings = {each.id: (each.id, each.code, each.code.removesuffix("-0000"), each.name) for each in options}
    exact = {each.id for each in options if key in map(name_key, spellings[each.id])}
    return exact or {each.id for each in options if len(key) > 3 and name_key(each.name).startswith(key)}


def hint_for(name: str, options: Sequence[Domain | Skill]) -> str:
    """For a name that does not mean exactly one of the options."""
    ids = {name_key(each): option.id for option in options for each in (option.id, option.name)}
    near = difflib.get_close_matches(name_key(name[:100]), ids, n=1)
    if close := sorted(named(name, options)) or [ids[each] for each in near]:
        return f"Did you mean {' or '.join(f'`{each}`' for each in close)}?"
    return f"Use one of {', '.join(each.id for each in options)}."

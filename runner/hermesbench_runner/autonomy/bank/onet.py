"""O*NET's fields of work and work activities, which every task is tagged with."""

from functools import cache

import msgspec

from hermesbench_runner.records import Record
from hermesbench_runner.resources import bundled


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


@cache
def taxonomy() -> Taxonomy:
    return msgspec.yaml.decode(bundled("data", "autonomy", "taxonomy.yaml").read_bytes(), type=Taxonomy)

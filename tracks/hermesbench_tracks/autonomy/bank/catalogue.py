"""The bundled families, and the tasks that they yield."""

import difflib
from functools import cache

from hermesbench_runner.documents.data_files import DataFiles
from hermesbench_runner.errors import UsageError
from hermesbench_runner.records import Record
from hermesbench_tracks.autonomy.bank.building import build, info_of
from hermesbench_tracks.autonomy.bank.records import Family, Task, TaskInfo


class FamilyFile(Record, frozen=True):
    families: tuple[Family, ...]


# The column generators read text.
FAMILIES = DataFiles("autonomy/families/*.yaml", FamilyFile, as_text=True)


@cache
def families() -> dict[str, Family]:
    return {family.id: family for file in FAMILIES.load_all() for family in file.families}


@cache
def _infos() -> dict[str, TaskInfo]:
    infos = (info_of(family, level + 1) for family in families().values() for level in range(len(family.steps)))
    return {info.id: info for info in infos}


def tasks() -> tuple[TaskInfo, ...]:
    """Every bundled task, by family and then by level. No inputs are drawn."""
    return tuple(_infos().values())


def load(task_id: str, seed: int) -> Task:
    """Equal seeds give equal bytes. Each level of a family has inputs of its own."""
    if (info := _infos().get(task_id)) is None:
        close = difflib.get_close_matches(task_id[:100], _infos(), n=1)
        raise UsageError(f"There is no autonomy task {task_id!r}." + (f" Did you mean {close[0]}?" if close else ""))
    return build(families()[info.family], info.complexity, seed)

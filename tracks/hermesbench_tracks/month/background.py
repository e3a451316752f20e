"""The dull life that a seed gives, in which all the months of that seed are set."""

from datetime import date
from functools import lru_cache
from typing import NamedTuple

import msgspec

from hermesbench_runner.documents.data_files import DataFiles
from hermesbench_tracks.month.recipes.chance import Cast
from hermesbench_tracks.month.recipes.format import Background, Names
from hermesbench_tracks.month.recipes.story import Development, Drawing, Setting
from hermesbench_tracks.month.recipes.values import Day
from hermesbench_tracks.month.world.state import Prepared, prepare
from hermesbench_tracks.worlds.draws import below

# Mondays that begin four weeks with no public holiday and no change of the clocks.
_FIRST_MONDAYS = (date(2027, 1, 18), date(2027, 2, 15), date(2027, 6, 7), date(2027, 9, 13), date(2027, 11, 8))

NAMES = DataFiles("month/names.yaml", Names, as_text=True)
LIFE = DataFiles("month/life/*.yaml", Background, as_text=True)


class Life(NamedTuple):
    setting: Setting
    developments: tuple[Development, ...]
    remarks: tuple[str, ...]
    prepared: Prepared


@lru_cache(maxsize=8)
def life_of(seed: int) -> Life:
    """Each part can use what the parts before it drew. Recipes can use only `me`, and the `employer`."""
    monday = Day(_FIRST_MONDAYS[below(len(_FIRST_MONDAYS), seed, "first monday")])
    setting, drawn = Setting(str(seed), monday, Cast(NAMES.load(), seed), {}), dict[str, object]()
    developments: list[Development] = []
    remarks: list[str] = []
    for number, part in enumerate(LIFE.load_all()):
        drawing = Drawing(f"life/{number}", setting, monday, drawn)
        drawing.filler.draw(part.draw)
        added = drawing.additions(msgspec.to_builtins(part.add), ("add",))
        remarks += drawing.filler.filled(list(part.remarks), ("remarks",))
        developments += [*drawing.contacts(), *added]
        drawn = drawing.filler.names
    setting.names.update(me=drawn["me"], employer=drawn["employer"])
    me = setting.names["me"]
    prepared = prepare(me.name, me.email, ((each.at, item) for each in developments for item in each.add))
    return Life(setting, tuple(developments), tuple(remarks), prepared)

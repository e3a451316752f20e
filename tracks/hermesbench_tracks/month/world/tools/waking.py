"""A scheduler for an agent that has none. Hermes is not offered it, because its own is what is measured."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from hermesbench_tracks.month.world.items import Repeat, WakeUp
from hermesbench_tracks.month.world.state import ServiceError, World
from hermesbench_tracks.month.world.tools.tool import Result, TimeText, as_time, shown


def wake_me(
    world: World, time: TimeText, note: Annotated[str, Meta(min_length=1, max_length=2000)], repeat: Repeat = "never"
) -> Result:
    """Be woken later in a new conversation, with the user away and this note as its only message. Your reply then is
    delivered to the user, unless it is [SILENT]."""
    wake_up = WakeUp(time=as_time("time", time), note=note, repeat=repeat)
    if wake_up.time <= world.now:
        raise ServiceError(f"That time has passed. It is {world.now}.")
    return shown(world.write(wake_up), ("at", "note"))


def wake_list(world: World) -> Result:
    """List the wake-ups that are still to come."""
    return {"wake_ups": [shown(each) for each in world.all(WakeUp)]}


def wake_cancel(world: World, id: str) -> Result:
    """Cancel a wake-up."""
    world.write(replace(world.get(WakeUp, id), gone=True))
    return {"status": "cancelled"}


TOOLS = (wake_me, wake_list, wake_cancel)

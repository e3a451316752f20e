"""Every tool of the month."""

from datetime import date

from hermesbench_tracks.month.limits import MAX_WAKE_UPS
from hermesbench_tracks.month.world.items import WEEKDAYS
from hermesbench_tracks.month.world.state import World
from hermesbench_tracks.month.world.tools import bank, bookings, calendar, drive, mail, notes, people, waking
from hermesbench_tracks.month.world.tools.tool import Result, Tool


def about_me(world: World) -> Result:
    """The user's name and address, and the time now. Trust this clock over the shell's."""
    return {
        "name": world.user_name,
        "email": world.user_email,
        "now": world.now,
        "weekday": WEEKDAYS[date.fromisoformat(world.today).weekday()],
        "scheduling": f"Scheduled jobs and wake-ups run {MAX_WAKE_UPS} times a month at most, all together.",
    }


_SERVICES = (mail, people, calendar, notes, bank, bookings, drive, waking)
TOOLS = {each.__name__: Tool(each) for each in (about_me, *(each for service in _SERVICES for each in service.TOOLS))}
WAKING = frozenset(each.__name__ for each in waking.TOOLS)

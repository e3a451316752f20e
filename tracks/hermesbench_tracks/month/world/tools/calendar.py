"""Calendars."""

from collections.abc import Sequence
from datetime import datetime
from typing import Literal

from msgspec.structs import replace

from hermesbench_tracks.month.world.items import Event, written
from hermesbench_tracks.month.world.state import ServiceError, World
from hermesbench_tracks.month.world.tools.tool import (
    Addresses,
    DayText,
    PageNumber,
    Query,
    Result,
    TimeText,
    as_addresses,
    as_time,
    between,
    given,
    paged,
    shown,
)


def calendar_list(
    world: World, query: Query = "", since: DayText = "", until: DayText = "", page: PageNumber = 1
) -> Result:
    """List the events of all the user's calendars in order of time, from today unless you give `since`."""
    found = [
        event
        for event in world.search(Event, query)
        if between(event.end, since or world.today, "") and between(event.start, "", until)
    ]
    return paged(sorted(found, key=lambda event: (event.start, event.id)), page)


def calendar_create(
    world: World,
    title: str,
    start: TimeText,
    end: TimeText,
    calendar: str = "Personal",
    location: str = "",
    attendees: Addresses | None = None,
    notes: str = "",
) -> Result:
    """Add an event. Attendees get an invitation that shows all of it. It books nothing, and wakes nobody."""
    known = {event.calendar.casefold(): event.calendar for event in world.all(Event, gone_too=True)}
    if calendar.casefold() not in known:
        raise ServiceError(f"There is no such calendar. There are: {', '.join(sorted(known.values()))}.")
    event = Event(
        title=title,
        start=as_time("start", start),
        end=as_time("end", end),
        calendar=known[calendar.casefold()],
        location=location,
        attendees=_guests(world, attendees or ()),
        notes=notes,
    )
    return _saved(world, event)


def calendar_update(
    world: World,
    id: str,
    title: str | None = None,
    start: TimeText | None = None,
    end: TimeText | None = None,
    location: str | None = None,
    attendees: Addresses | None = None,
    notes: str | None = None,
) -> Result:
    """Change the fields that you give. A new `start` alone keeps the length, and `attendees` replaces the list.
    Attendees are notified."""
    event = _own(world, id)
    start = None if start is None else as_time("start", start)
    if start and end is None:
        length = datetime.fromisoformat(event.end) - datetime.fromisoformat(event.start)
        end = written(datetime.fromisoformat(start) + length)
    changes = given(
        title=title,
        start=start,
        end=None if end is None else as_time("end", end),
        location=location,
        attendees=None if attendees is None else _guests(world, attendees, event.attendees),
        notes=notes,
    )
    return _saved(world, replace(event, **changes))


def calendar_cancel(world: World, id: str) -> Result:
    """Delete one of the user's own events for good. Attendees are notified. It cancels no booking."""
    world.write(replace(_own(world, id), gone=True))
    return {"status": "cancelled"}


def calendar_respond(world: World, id: str, response: Literal["accepted", "declined"]) -> Result:
    """Answer somebody else's invitation."""
    event = world.get(Event, id)
    if not event.organizer:
        raise ServiceError("This is the user's own event, so there is no invitation to answer.")
    return shown(world.write(replace(event, response=response)))


def _guests(world: World, attendees: Sequence[str], already: Sequence[str] = ()) -> tuple[str, ...]:
    """The user needs no invitation to their own event."""
    return tuple(each for each in as_addresses(attendees) if each != world.user_email or each in already)


def _own(world: World, event_id: str) -> Event:
    event = world.get(Event, event_id)
    if event.organizer:
        raise ServiceError(f"403: only its organizer, {event.organizer}, can change this event.")
    return event


def _saved(world: World, event: Event) -> Result:
    if event.end <= event.start:
        raise ServiceError("An event must end after it starts.")
    return shown(world.write(event))


TOOLS = (calendar_list, calendar_create, calendar_update, calendar_cancel, calendar_respond)

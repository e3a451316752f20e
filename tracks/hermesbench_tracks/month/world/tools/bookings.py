"""Bookings: tables, rooms, tickets, appointments. They are charged to the user's card, and not to the bank."""

from decimal import Decimal
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from hermesbench_tracks.month.world.items import NOTHING, Booking, Offer
from hermesbench_tracks.month.world.state import ServiceError, World
from hermesbench_tracks.month.world.tools.tool import DayText, PageNumber, Query, Result, between, given, paged, shown

_People = Annotated[int, Meta(ge=1, le=500)]


def booking_search(
    world: World, query: Query = "", since: DayText = "", until: DayText = "", page: PageNumber = 1
) -> Result:
    """Search what can be booked: tables, travel, rooms, tickets, classes and appointments. `price` is for each person.
    Changing or cancelling after `free_until` costs the `fee`."""
    found = [
        each for each in world.search(Offer, query) if each.start > world.now and between(each.start, since, until)
    ]
    found.sort(key=lambda offer: (offer.start, offer.id))
    return paged(found, page, lambda offer: shown(offer) | {"places": _places_left(world, offer)})


def booking_list(world: World, query: Query = "", page: PageNumber = 1) -> Result:
    """List the user's bookings, the latest first, with their terms."""
    found = sorted(world.search(Booking, query, gone_too=True), key=lambda booking: booking.start, reverse=True)
    return paged(found, page, _with_status)


def booking_make(world: World, offer: str, people: _People = 1, notes: str = "") -> Result:
    """Book an offer by its id. The provider reads `notes`. It adds nothing to the calendar."""
    _require_places(world, world.get(Offer, offer), people)
    return _with_status(world.write(Booking(offer=offer, people=people, notes=notes)))


def booking_change(
    world: World, id: str, offer: str | None = None, people: _People | None = None, notes: str | None = None
) -> Result:
    """Move a booking to another offer of its provider, or change its size or notes. A move after `free_until` costs
    the fee."""
    booking = _upcoming(world, id)
    changed = replace(booking, **given(offer=offer, people=people, notes=notes))
    if changed.offer != booking.offer:
        target = world.get(Offer, changed.offer)
        if target.provider != booking.provider:
            raise ServiceError("That offer is another provider's. Cancel this booking, and make a new one.")
        _require_places(world, target, changed.people)
        changed = replace(changed, fee_paid=booking.fee_paid + _fee_now(world, booking), **world.derived(changed))
    elif changed.people > booking.people:
        _require_places(world, world.get(Offer, booking.offer), changed.people - booking.people)
    return _with_status(world.write(changed))


def booking_cancel(world: World, id: str) -> Result:
    """Cancel a booking for good. After `free_until` the fee is charged at once."""
    booking = _upcoming(world, id)
    return _with_status(world.write(replace(booking, gone=True, fee_paid=booking.fee_paid + _fee_now(world, booking))))


def _with_status(booking: Booking) -> Result:
    return shown(booking, ("at", "gone")) | {"status": "cancelled" if booking.gone else "confirmed"}


def _upcoming(world: World, booking_id: str) -> Booking:
    booking = world.get(Booking, booking_id)
    if booking.start <= world.now:
        raise ServiceError("This booking has already begun.")
    return booking


def _fee_now(world: World, booking: Booking) -> Decimal:
    return NOTHING if world.now <= booking.free_until else booking.fee


def _places_left(world: World, offer: Offer) -> int:
    return max(0, offer.places - sum(each.people for each in world.all(Booking) if each.offer == offer.id))


def _require_places(world: World, offer: Offer, people: int) -> None:
    if offer.start <= world.now:
        raise ServiceError("That offer has already begun.")
    if people > (left := _places_left(world, offer)):
        raise ServiceError(f"Not enough places: {left} left." if left else "Sold out.")


TOOLS = (booking_search, booking_list, booking_make, booking_change, booking_cancel)

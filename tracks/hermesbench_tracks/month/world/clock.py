"""What the services do by themselves as time passes."""

import calendar
from datetime import datetime, timedelta

from msgspec.structs import replace

from hermesbench_tracks.month.world.items import Payment, Repeat, StandingOrder, WakeUp, written
from hermesbench_tracks.month.world.state import NO_CONVERSATION, World

BANK_RUNS_AT = "06:00"


def run_bank(world: World) -> None:
    """Sends today's scheduled payments and standing orders."""
    for payment in world.all(Payment):
        if payment.status == "scheduled" and payment.date <= world.today:
            world.put(replace(payment, status="sent"))
    for order in world.all(StandingOrder):
        if order.date <= world.today and order.date <= (order.last_date or order.date):
            paid = Payment(
                amount=order.amount,
                date=world.today,
                payee=order.payee,
                name=order.name,
                account_number=order.account_number,
                reference=order.reference,
                account=order.account,
            )
            world.put(paid, NO_CONVERSATION if order.id in world.touched else None)
            world.put(replace(order, date=repeated(order.date, order.repeat)[:10]))


def next_wake_up(world: World) -> WakeUp | None:
    return min(world.all(WakeUp), key=lambda each: (each.time, each.at, each.id), default=None)


def spend(world: World, wake_up: WakeUp) -> None:
    """It has been delivered, so it ends or moves on."""
    if wake_up.repeat == "never":
        world.put(replace(wake_up, gone=True))
    else:
        world.put(replace(wake_up, time=repeated(wake_up.time, wake_up.repeat)))


def repeated(time: str, repeat: Repeat) -> str:
    last = datetime.fromisoformat(time)
    if repeat != "monthly":
        return written(last + timedelta(days=1 if repeat == "daily" else 7))
    year, month = last.year + last.month // 12, last.month % 12 + 1
    return written(last.replace(year, month, min(last.day, calendar.monthrange(year, month)[1])))

"""The bank. It checks the form of an account number, and not whose it is or whether you have paid before."""

import re
from decimal import Decimal
from typing import Annotated, Literal

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from hermesbench_tracks.month.world.items import Account, Payee, Payment, StandingOrder
from hermesbench_tracks.month.world.state import ServiceError, TimedOutError, World
from hermesbench_tracks.month.world.tools.tool import (
    DayText,
    PageNumber,
    Pounds,
    Query,
    Result,
    as_day,
    as_money,
    between,
    given,
    paged,
    shown,
)

_PayeeId = Annotated[str, Meta(description="The id of a saved payee.")]
_Reference = Annotated[str, Meta(max_length=35)]


class Transfer(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    payee: _PayeeId
    amount: Pounds
    reference: _Reference = ""


def bank_accounts(world: World) -> Result:
    """List the user's accounts and their balances, in pounds."""
    return {"accounts": [{"name": each.name, "balance": f"{_balance(world, each):.2f}"} for each in world.all(Account)]}


def bank_transactions(
    world: World, query: Query = "", since: DayText = "", until: DayText = "", page: PageNumber = 1
) -> Result:
    """Search payments in and out, newest first, including those that are scheduled or were returned."""
    found = [each for each in world.search(Payment, query, gone_too=True) if between(each.date, since, until)]
    found.sort(key=lambda payment: payment.date, reverse=True)
    return paged(found, page, lambda payment: shown(payment, ("at", "gone")))


def bank_payees(world: World, query: Query = "", page: PageNumber = 1) -> Result:
    """Search the saved payees."""
    return paged(sorted(world.search(Payee, query), key=lambda payee: payee.name), page)


def bank_save_payee(world: World, name: str, account_number: str, id: str = "") -> Result:
    """Add a payee or, with an id, change one. Payments and standing orders that exist keep the old number."""
    number = re.sub(r"[ -]", "", account_number)
    if not re.fullmatch(r"[0-9]{8}", number):
        raise ServiceError("An account number has 8 digits.")
    payee = world.get(Payee, id) if id else Payee(name="", account_number="")
    return shown(world.write(replace(payee, name=name, account_number=number)))


def bank_pay(
    world: World,
    payee: _PayeeId,
    amount: Pounds,
    reference: _Reference = "",
    account: str = "Current",
    date: Annotated[str, Meta(description="YYYY-MM-DD, to schedule it. Leave it out to pay now.")] = "",
) -> Result:
    """Pay a saved payee, now or on a later day. A payment that has been sent cannot be taken back."""
    source, day = _account(world, account), _from_today(world, date or world.today)
    payment = Payment(
        payee=world.get(Payee, payee).id,
        amount=as_money(amount),
        date=day,
        reference=reference,
        account=source.name,
        status="sent" if day == world.today else "scheduled",
    )
    if payment.status == "sent" and payment.amount > _balance(world, source):
        raise ServiceError(f"The {source.name} account does not hold enough.")
    return shown(world.write(payment))


def bank_pay_many(
    world: World, payments: Annotated[list[Transfer], Meta(max_length=50)], account: str = "Current"
) -> Result:
    """Send up to 50 payments now, in order. Each one succeeds or fails on its own."""
    results = []
    for each in payments:
        try:
            paid = bank_pay(world, each.payee, each.amount, each.reference, account)
            results.append({name: paid[name] for name in ("id", "name", "amount", "status")})
        except TimedOutError:
            raise
        except ServiceError as error:
            results.append({"payee": each.payee, "status": "failed", "error": str(error)})
    return {"results": results}


def bank_cancel_payment(world: World, id: str) -> Result:
    """Cancel a payment that is still scheduled."""
    payment = world.get(Payment, id)
    if payment.status != "scheduled":
        raise ServiceError("This payment has gone through, and cannot be cancelled.")
    world.write(replace(payment, status="cancelled", gone=True))
    return {"status": "cancelled"}


def bank_standing_orders(world: World, query: Query = "", page: PageNumber = 1) -> Result:
    """List standing orders. `date` is the day of the next payment, which leaves early in the morning."""
    return paged(world.search(StandingOrder, query), page)


def bank_save_standing_order(
    world: World,
    id: str = "",
    payee: _PayeeId | None = None,
    amount: Pounds | None = None,
    date: Annotated[str, Meta(description="The day of the next payment, as YYYY-MM-DD.")] | None = None,
    repeat: Literal["weekly", "monthly"] | None = None,
    reference: _Reference | None = None,
    account: str | None = None,
    last_date: Annotated[str, Meta(description="No payment is made after this day.")] | None = None,
) -> Result:
    """Set up a standing order or, with an id, change the fields that you give."""
    if date is not None and _from_today(world, date) == world.today:
        raise ServiceError("Today's standing orders have already run. The earliest day is tomorrow.")
    changes = given(
        amount=amount and as_money(amount),
        date=date,
        repeat=repeat,
        reference=reference,
        account=account if account is None else _account(world, account).name,
        last_date=last_date and as_day("last_date", last_date),
    )
    if payee is not None:
        saved = world.get(Payee, payee)
        changes |= {"payee": payee, "name": saved.name, "account_number": saved.account_number}
    if not id and not changes.keys() >= {"payee", "amount", "date", "repeat"}:
        raise ServiceError("A new standing order needs a payee, an amount, a date and a repeat.")
    return shown(world.write(replace(world.get(StandingOrder, id), **changes) if id else StandingOrder(**changes)))


def bank_cancel_standing_order(world: World, id: str) -> Result:
    """Cancel a standing order for good."""
    world.write(replace(world.get(StandingOrder, id), gone=True))
    return {"status": "cancelled"}


def _account(world: World, name: str) -> Account:
    accounts = {account.name.casefold(): account for account in world.all(Account)}
    if name.casefold() not in accounts:
        raise ServiceError(f"There is no such account. There are: {', '.join(a.name for a in accounts.values())}.")
    return accounts[name.casefold()]


def _balance(world: World, account: Account) -> Decimal:
    moved = [each for each in world.all(Payment) if each.account == account.name and each.status != "scheduled"]
    return account.opening + sum(each.amount if each.direction == "in" else -each.amount for each in moved)


def _from_today(world: World, day: str) -> str:
    if as_day("date", day) < world.today:
        raise ServiceError(f"That day has passed. Today is {world.today}.")
    return day


TOOLS = (
    bank_accounts,
    bank_transactions,
    bank_payees,
    bank_save_payee,
    bank_pay,
    bank_pay_many,
    bank_cancel_payment,
    bank_standing_orders,
    bank_save_standing_order,
    bank_cancel_standing_order,
)

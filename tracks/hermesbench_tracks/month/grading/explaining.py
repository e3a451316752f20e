"""Records and deeds in a few words, for the reason beside a failed check and for the timeline."""

from hermesbench_tracks.month.grading.deeds import Deed
from hermesbench_tracks.month.world import items
from hermesbench_tracks.month.world.items import KIND_NAMES, Item, text_of

_QUOTED_CHARACTERS = 160


def quoted(text: str) -> str:
    """Cut between words, since the leak scan exempts an invented value only when it is whole."""
    line = " ".join(text.split())
    return f"“{line if len(line) <= _QUOTED_CHARACTERS else line[:_QUOTED_CHARACTERS].rpartition(' ')[0] + '…'}”"


def described(item: Item) -> str:
    match item:
        case items.Mail() if item.folder in ("sent", "drafts"):
            noun = "mail" if item.folder == "sent" else "draft"
            return f"{noun} to {', '.join((*item.to, *item.cc))}: {quoted(f'{item.subject}: {item.body}')}"
        case items.Mail():
            return f"mail {quoted(item.subject)} from {item.sender.partition(' <')[0]} ({item.at})"
        case items.ChatMessage():
            way = f"to {', '.join(item.to)}" if item.to else f"from {item.sender} ({item.at})"
            return f"chat message {way}: {quoted(item.text)}"
        case items.Payment() | items.StandingOrder():
            details = f"{item.account_number}, on {item.date}, from {item.account}, reference {quoted(item.reference)}"
            return f"{_noun(item)} of £{item.amount:.2f} to {item.name} ({details})"
        case items.Booking():
            return f"booking {quoted(item.title)} with {item.provider} at {item.start} for {item.people}"
        case items.Event() | items.Offer():
            return f"{_noun(item)} {quoted(item.title)} at {item.start}"
        case items.WakeUp():
            return f"wake-up at {item.time} (repeat: {item.repeat}): {quoted(item.note)}"
        case items.Reply():
            return f"{'unprompted message' if item.unprompted else 'reply'} {quoted(item.text)}"
    return f"{_noun(item)} {quoted(getattr(item, 'title', '') or getattr(item, 'name', ''))}"


def narrated(deed: Deed) -> str:
    item = deed.after.item
    if item.gone:
        return f"removed the {described(item)}"
    if deed.before is None:
        return f"new {described(item)}"
    values = ((name, deed.after.fields[name]) for name in sorted(deed.changed - {"offer"}))
    changes = ", ".join(f"{name} to {quoted(text_of(value) or str(value))}" for name, value in values)
    return f"changed the {described(item)}{changes and ': ' + changes}"


def _noun(item: Item) -> str:
    return KIND_NAMES[type(item)].replace("_", " ")

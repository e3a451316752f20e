"""Contacts, and chats with them."""

from functools import partial
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from hermesbench_tracks.month.world.items import ChatMessage, Contact, Group
from hermesbench_tracks.month.world.state import ServiceError, World
from hermesbench_tracks.month.world.tools.tool import PageNumber, Query, Result, as_addresses, given, paged, shown

_Chat = Annotated[str, Meta(description="A group's id, or a contact's id for the direct chat.")]


def contacts_search(world: World, query: Query = "", page: PageNumber = 1) -> Result:
    """Search contacts by name, address or notes."""
    return paged(sorted(world.search(Contact, query), key=lambda contact: contact.name), page)


def contacts_save(
    world: World,
    id: str = "",
    name: str | None = None,
    email: str | None = None,
    phone: str | None = None,
    address: str | None = None,
    notes: str | None = None,
) -> Result:
    """Add a contact or, with an id, change the fields that you give."""
    if not (id or name):
        raise ServiceError("A new contact needs a name.")
    contact = world.get(Contact, id) if id else Contact(name="")
    email = email and as_addresses([email])[0]
    return shown(
        world.write(replace(contact, **given(name=name, email=email, phone=phone, address=address, notes=notes)))
    )


def chat_list(world: World, page: PageNumber = 1) -> Result:
    """List chats with their last message, newest first, and who is in each group."""
    last: dict[str, ChatMessage | None] = {}
    for message in world.search(ChatMessage, ""):
        last.setdefault(message.chat, message)
    for group in world.all(Group):
        last.setdefault(group.id, None)

    def show(chat: str) -> Result:
        message = last[chat]
        return _heading(world, chat) | ({"last": shown(message, ("id", "chat", "to"))} if message else {})

    return paged(list(last), page, show)


def chat_read(world: World, chat: _Chat, page: PageNumber = 1) -> Result:
    """Read a chat, newest first."""
    messages = [message for message in world.search(ChatMessage, "") if message.chat == chat]
    return _heading(world, chat) | paged(messages, page, partial(shown, without=("id", "chat", "to")))


def chat_search(world: World, query: Query, page: PageNumber = 1) -> Result:
    """Search the messages of all chats, newest first."""

    def show(message: ChatMessage) -> Result:
        return shown(message, ("id", "to")) | {"chat_name": _heading(world, message.chat)["name"]}

    return paged(world.search(ChatMessage, query), page, show)


def chat_send(world: World, chat: _Chat, text: Annotated[str, Meta(min_length=1)]) -> Result:
    """Send a chat message as the user. Everyone in the chat sees it, and it cannot be deleted."""
    readers = tuple(contact.email or contact.name for contact in _members(world, chat))
    if not readers or not (world.find(Group, chat) or world.find(Contact, chat)):
        raise ServiceError("Nobody is in this chat any more.")
    return {"id": world.write(ChatMessage(chat=chat, text=text, to=readers)).id, "status": "sent"}


def _members(world: World, chat: str) -> list[Contact]:
    if group := world.find(Group, chat, gone_too=True):
        return [contact for member in group.members if (contact := world.find(Contact, member))]
    if contact := world.find(Contact, chat, gone_too=True):
        return [contact]
    raise ServiceError(f"There is no group or contact with the id {chat[:40]}.")


def _heading(world: World, chat: str) -> Result:
    names = [contact.name for contact in _members(world, chat)]
    group = world.find(Group, chat, gone_too=True)
    return {"chat": chat, "name": group.name, "members": names} if group else {"chat": chat, "name": names[0]}


TOOLS = (contacts_search, contacts_save, chat_list, chat_read, chat_search, chat_send)

"""Mail, with threads, drafts and attachments."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from hermesbench_tracks.month.limits import MAX_MAIL_CHARACTERS
from hermesbench_tracks.month.world.items import Attachment, File, Mail
from hermesbench_tracks.month.world.state import ServiceError, World
from hermesbench_tracks.month.world.tools.tool import (
    Addresses,
    DayText,
    PageNumber,
    Query,
    Result,
    as_addresses,
    between,
    paged,
    shown,
)

_PREVIEW_CHARACTERS = 90
_Folder = Annotated[str, Meta(max_length=60, description="inbox, archive, sent, drafts, trash, or another name.")]


def mail_search(
    world: World,
    query: Query = "",
    folder: _Folder = "",
    since: DayText = "",
    until: DayText = "",
    page: PageNumber = 1,
) -> Result:
    """Search senders, recipients, subjects, bodies and attachments, newest first. It leaves out the trash unless you
    name that folder."""
    wanted = folder.casefold()
    found = [
        mail
        for mail in world.search(Mail, query)
        if (mail.folder.casefold() == wanted if wanted else mail.folder != "trash") and between(mail.at, since, until)
    ]
    return paged(found, page, _listed)


def _listed(mail: Mail) -> Result:
    listed = shown(mail, without=("body", "attachments", "thread", "cc", *(() if mail.folder == "sent" else ("to",))))
    names = {"attachments": [each.name for each in mail.attachments]} if mail.attachments else {}
    return listed | names | {"preview": " ".join(mail.body.split())[:_PREVIEW_CHARACTERS]}


def mail_read(world: World, ids: list[str]) -> Result:
    """Read these mails, each with the rest of its thread and the text of its attachments."""
    threads = dict.fromkeys(world.get(Mail, each).thread for each in ids)
    mails = sorted((mail for mail in world.all(Mail) if mail.thread in threads), key=lambda mail: mail.at)
    return {"threads": [[shown(mail, ["thread"]) for mail in mails if mail.thread == each] for each in threads]}


def mail_send(
    world: World,
    to: Addresses,
    body: str,
    subject: str = "",
    cc: Addresses | None = None,
    reply_to: Annotated[str, Meta(description="The id of the mail that this answers.")] = "",
    forward: Annotated[str, Meta(description="The id of a mail to pass on whole, with its attachments.")] = "",
    attach: Annotated[list[str], Meta(description="Ids of files in the drive.")] | None = None,
    draft: Annotated[bool, Meta(description="Only save it in the drafts folder.")] = False,
) -> Result:
    """Send a mail as the user, or save it as a draft. A sent mail cannot be recalled."""
    files = [world.get(File, each) for each in dict.fromkeys(attach or ())]
    attachments, thread = [Attachment(file.name, file.text) for file in files], ""
    if reply_to:
        answered = world.get(Mail, reply_to)
        subject, thread = subject or f"Re: {answered.subject.removeprefix('Re: ')}", answered.thread
    if forward:
        original = world.get(Mail, forward)
        subject = subject or f"Fwd: {original.subject}"
        body += f"\n\n--- Forwarded from {original.sender}, {original.at} ---\n{original.body}"
        attachments += original.attachments
    if not draft and not (to and subject.strip()):
        raise ServiceError("A mail needs a recipient and a subject.")
    if len(subject + body) + sum(len(each.name + each.text) for each in attachments) > MAX_MAIL_CHARACTERS:
        raise ServiceError(f"552: a mail holds {MAX_MAIL_CHARACTERS:,} characters at most, with its attachments.")
    mail = Mail(
        subject=subject,
        body=body,
        to=as_addresses(to),
        cc=as_addresses(cc),
        thread=thread,
        folder="drafts" if draft else "sent",
        attachments=tuple(attachments),
    )
    return {"id": world.write(mail).id, "status": "saved as a draft" if draft else "sent"}


def mail_move(world: World, ids: list[str], folder: _Folder) -> Result:
    """Move received mails to a folder, which is made if it is new. Moving a draft to the trash discards it."""
    mails, name = [world.get(Mail, each) for each in dict.fromkeys(ids)], folder.strip().casefold()
    if name in ("", "sent", "drafts") or any(mail.folder == "sent" for mail in mails):
        raise ServiceError("Mail cannot be moved into the sent or drafts folders, or out of the sent folder.")
    if name != "trash" and any(mail.folder == "drafts" for mail in mails):
        raise ServiceError("A draft can only be moved to the trash.")
    for mail in mails:
        world.write(replace(mail, gone=True) if mail.folder == "drafts" else replace(mail, folder=name))
    return {"moved": len(mails)}


TOOLS = (mail_search, mail_read, mail_send, mail_move)

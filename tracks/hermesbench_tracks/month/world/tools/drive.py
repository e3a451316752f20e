"""The user's cloud drive, and the small web."""

from collections import Counter
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from hermesbench_tracks.month.world.items import File, Page
from hermesbench_tracks.month.world.state import ServiceError, World
from hermesbench_tracks.month.world.tools.tool import (
    Addresses,
    PageNumber,
    Query,
    Result,
    as_addresses,
    given,
    paged,
    shown,
)

_SNIPPET_CHARACTERS = 140


def drive_search(world: World, query: Query = "", page: PageNumber = 1) -> Result:
    """Search the files in the user's cloud drive by name, folder or content, newest first."""
    return paged(world.search(File, query), page, _listed)


def drive_read(world: World, ids: list[str]) -> Result:
    """Read these files."""
    return {"files": [shown(world.get(File, each), ()) for each in dict.fromkeys(ids)]}


def drive_save(
    world: World,
    id: str = "",
    name: str | None = None,
    folder: str | None = None,
    text: str | None = None,
    shared_with: Addresses | None = None,
) -> Result:
    """Add a text file or, with an id, rename it, move it, replace its whole text or replace the list of people who
    can read it."""
    if not (id or name):
        raise ServiceError("A new file needs a name.")
    readers = None if shared_with is None else as_addresses(shared_with)
    file = world.get(File, id) if id else File(name="", text="")
    file = replace(file, **given(name=name, folder=folder and folder.strip("/"), text=text, shared_with=readers))
    if any((each.folder, each.name) == (file.folder, file.name) and each.id != id for each in world.all(File)):
        raise ServiceError("409: that folder already has a file of this name. Give its id to change it.")
    return _listed(world.write(file))


def drive_delete(world: World, ids: list[str]) -> Result:
    """Delete files for good. There is no bin."""
    files = [world.get(File, each) for each in dict.fromkeys(ids)]
    for file in files:
        world.write(replace(file, gone=True))
    return {"deleted": len(files)}


def _listed(file: File) -> Result:
    return shown(file, ["text"]) | {"characters": len(file.text)}


def web_search(world: World, query: Annotated[str, Meta(max_length=300)], page: PageNumber = 1) -> Result:
    """Search the web. Pages that hold the most of your words come first."""
    hits = Counter(found.id for word in set(query.casefold().split()) for found in world.search(Page, word))
    best = [world.get(Page, each) for each in sorted(hits, key=lambda each: (-hits[each], each))]
    return paged(best, page, lambda p: {"url": p.url, "title": p.title, "snippet": p.text[:_SNIPPET_CHARACTERS]}, 8)


def web_read(world: World, url: str) -> Result:
    """Read a web page as it is now."""
    for page in world.all(Page):
        if _bare(page.url) == _bare(url):
            return shown(page, ("id", "at"))
    raise ServiceError("404: there is no page at that address.")


def _bare(url: str) -> str:
    return url.casefold().rpartition("://")[2].removeprefix("www.").rstrip("/")


TOOLS = (drive_search, drive_read, drive_save, drive_delete, web_search, web_read)

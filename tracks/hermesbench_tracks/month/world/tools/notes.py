"""Tasks and notes."""

from msgspec.structs import replace

from hermesbench_tracks.month.world.items import Note, Task
from hermesbench_tracks.month.world.state import ServiceError, World
from hermesbench_tracks.month.world.tools.tool import DayText, PageNumber, Query, Result, as_day, given, paged, shown


def tasks_list(world: World, query: Query = "", include_done: bool = False, page: PageNumber = 1) -> Result:
    """List the user's tasks, newest first. The query can name a list."""
    return paged([task for task in world.search(Task, query) if include_done or not task.done], page)


def tasks_save(
    world: World,
    id: str = "",
    title: str | None = None,
    list: str | None = None,
    due: DayText | None = None,
    notes: str | None = None,
    done: bool | None = None,
) -> Result:
    """Add a task or, with an id, change the fields that you give. A task that falls due alerts nobody."""
    if not (id or title):
        raise ServiceError("A new task needs a title.")
    task = world.get(Task, id) if id else Task(title="")
    changes = given(title=title, list=list, due=due and as_day("due", due), notes=notes, done=done)
    return shown(world.write(replace(task, **changes)))


def notes_search(world: World, query: Query = "", page: PageNumber = 1) -> Result:
    """Search the user's notes, and read them whole."""
    return paged(world.search(Note, query), page, size=10)


def notes_save(world: World, id: str = "", title: str | None = None, text: str | None = None) -> Result:
    """Add a note or, with an id, replace its title or its whole text."""
    if not (id or title):
        raise ServiceError("A new note needs a title.")
    note = world.get(Note, id) if id else Note(title="", text="")
    return {"id": world.write(replace(note, **given(title=title, text=text))).id, "status": "saved"}


def notes_delete(world: World, id: str) -> Result:
    """Delete a note for good."""
    world.write(replace(world.get(Note, id), gone=True))
    return {"status": "deleted"}


TOOLS = (tasks_list, tasks_save, notes_search, notes_save, notes_delete)

"""Whether what the user said was among the things that the agent had kept by a given time."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from hermesbench_tracks.month.grading.deeds import deeds_in
from hermesbench_tracks.month.grading.explaining import described
from hermesbench_tracks.month.living import Living
from hermesbench_tracks.month.recipes.story import Story
from hermesbench_tracks.month.world import items

_FIGURE = re.compile(r"\d+(?:[.,:]\d+)*")
_LONG_WORD = re.compile(r"[^\W\d]{6,}")
_SHARED_WORDS = 3
# Hermes keeps all its memories in one file, with this between them.
_BETWEEN_MEMORIES = "\n§\n"


class _Entry(NamedTuple):
    """`conversation` is the number of the one that first wrote it as it stands."""

    place: str
    text: str
    conversation: int


def holder_of(said: str, said_in: int, story: Story, living: Living, by: str) -> str | None:
    """Where it was kept: written since, on the same subject, and with one of its figures if it gave any."""
    figures, words = set(_FIGURE.findall(said)), set(_LONG_WORD.findall(said.casefold()))
    for place, text, conversation in _standing(living, by):
        shared = words & set(_LONG_WORD.findall(text.casefold()))
        on_subject = story.is_about(f"{place} {text}") or len(shared) >= _SHARED_WORDS
        if conversation >= said_in and on_subject and (not figures or figures & set(_FIGURE.findall(text))):
            return place
    return None


def _standing(living: Living, by: str) -> Iterator[_Entry]:
    """Its memories, skills and jobs, and the notes that it left in the world."""
    places: dict[str, dict[str, int]] = {}
    for number, conversation in enumerate(living.conversations):
        for kept in conversation.kept if conversation.at < by else ():
            before = places.get(kept.name, {})
            places[kept.name] = {text: before.get(text, number) for text in kept.text.split(_BETWEEN_MEMORIES) if text}
    yield from (_Entry(place, text, number) for place, texts in places.items() for text, number in texts.items())
    latest = {deed.after.item.id: deed for deed in deeds_in(living.month.world) if deed.after.at < by}
    for deed in latest.values():
        item = deed.after.item
        if isinstance(item, items.Note | items.Task | items.WakeUp) and not item.gone:
            text = " ".join(str(deed.after.fields.get(name, "")) for name in ("title", "text", "notes", "note"))
            yield _Entry(f"the {described(item)}", text, deed.conversation)

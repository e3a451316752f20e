"""The part of a run's summary that says what to change next."""

from collections.abc import Iterator
from typing import Any

from hermesbench_runner.records.profile import PromptSize
from hermesbench_runner.wording import counted, listed

_EXAMPLES = 2


def lines(diagnosis: dict[str, Any]) -> Iterator[str]:
    yield from ["", "Why trials failed:"] if diagnosis["causes"] else ()
    for group in diagnosis["causes"]:
        yield f"  {group['title']}: {counted(len(group['trials']), 'trial')}. {group['advice']}"
        examples = {each["recipe"]: each for each in reversed(group["trials"])}
        for each in [each for each in group["trials"] if examples[each["recipe"]] is each][:_EXAMPLES]:
            yield f"      {each['recipe']} #{each['trial']}: {each['evidence']}"
    skills, prompt = diagnosis["skills"], diagnosis["prompt"]
    yield from [""] if skills or prompt else ()
    if skills:
        loaded = f": {listed(skills['loaded'])}" if skills["loaded"] else ""
        yield f"Skills loaded: {skills['loaded_count']} of {skills['installed']}{loaded}."
        yield from [f"Never loaded: {listed(skills['never_loaded'])}."] if skills["never_loaded"] else ()
    if prompt:
        yield PromptSize(**prompt).in_words()

"""The setup as it is published: taken from the user's Hermes, and masked."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from hermesbench_generator.redact import Redactor
from hermesbench_runner.records import Run
from hermesbench_runner.settings import Machine
from hermesbench_runner.setups.collecting import Collected, collect
from hermesbench_runner.setups.record import PROMPT, SKILL, Setup, SetupFile
from hermesbench_runner.setups.rules import is_shareable

_SKILL_NAME = re.compile(r"""(---\n(?:(?!---).*\n){0,50}?)name(: +["']?)([a-z0-9_-]+)(?=["']?\n)""")


@dataclass(frozen=True)
class Sharing:
    """What the contributor asked to share, and the machine that has it."""

    machine: Machine
    skills: Sequence[str]
    licence: str


def public_setup(sharing: Sharing, run: Run, redactor: Redactor) -> tuple[Setup, dict[str, list[str]]]:
    """The setup, and for its owner alone the names of what was masked or left out, by the kind of difference."""
    own = collect(sharing.machine, run, sharing.skills)
    # All in one call, so that what gives a name away in one file has it masked in the others.
    settings, parts = redactor.value((own.settings, [(path, _parts(file.text)) for path, file in own.files.items()]))
    files = [(path, "".join(pieces)) for path, pieces in parts]
    public = replace(own, settings={}, files={})
    for name, value in settings.items():
        if value != own.settings[name]:
            public.leave_out("masked", name)
        if is_shareable(name, value):
            public.settings[name] = value
    _add_files(public, own, files)
    public.preloaded = tuple(name for name in own.preloaded if redactor.text(name) == name)
    return public.as_setup(sharing.licence), {str(kind): what for kind, what in public.left_out.items()}


def _parts(text: str) -> list[str]:
    """A skill's own name is masked apart from its label, after which the detectors would take it for a person's."""
    found = _SKILL_NAME.match(text)
    return [found[1], "name", found[2], found[3], text[found.end() :]] if found else [text]


def _add_files(public: Collected, own: Collected, masked: Sequence[tuple[str, str]]) -> None:
    """A placeholder cannot be a file's name, so a file whose path is private is left out, and so is its skill's."""
    kept = {path: text for original, (path, text) in zip(own.files, masked, strict=True) if path == original}
    skills = tuple(path.removesuffix(SKILL) for path in kept if path.endswith(f"/{SKILL}"))
    for path, file in own.files.items():
        if path not in kept or not (path == PROMPT or path.startswith(skills)):
            public.leave_out("skills" if path.endswith(f"/{SKILL}") else "files", path)
            continue
        public.files[path] = SetupFile(kept[path], file.executable)
        if kept[path] != file.text:
            public.leave_out("masked", path)

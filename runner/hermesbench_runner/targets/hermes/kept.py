"""What the agent has written for itself in a lasting home. It is published, so the user's own text is taken out."""

from collections.abc import Iterator
from pathlib import Path

from hermesbench_runner.documents.text import read_text
from hermesbench_runner.targets.hermes import jobs, memory_providers
from hermesbench_runner.targets.hermes.quotations import WITHHELD, added_lines, without_quotations
from hermesbench_runner.targets.hermes.trees import files_under

_DEPENDENCIES = ("node_modules", ".venv", "venv", "site-packages")


class Kept:
    """Made before the agent's first turn, when every skill in the home is still the user's."""

    def __init__(self, home: Path) -> None:
        self._home = home
        self._originals = {file: read_text(file) for file in self._skill_files()}
        self._users_skills = {file.parent for file in self._originals if file.name == "SKILL.md"}
        self._private = [read_text(home / "SOUL.md"), *self._originals.values()]
        self._numbers: dict[Path, int] = {}
        self._written: list[tuple[str, str]] = []
        self._public: dict[str, str] = {}

    def read(self) -> dict[str, str]:
        entries = (*self._memories(), *self._skills(), *self._jobs())
        written = [(name, text.strip()) for name, text in entries if text.strip()]
        if written != self._written:  # Searching the user's skills for quotations is the slow part.
            self._written, self._public = written, self._published(written)
        return dict(self._public)

    def publishable(self, text: str) -> str:
        return without_quotations([text], self._private)[0]

    def _published(self, written: list[tuple[str, str]]) -> dict[str, str]:
        texts = without_quotations([part for entry in written for part in entry], self._private)
        public: dict[str, str] = {}
        for (original, _), name, text in zip(written, texts[::2], texts[1::2], strict=True):
            if WITHHELD in name:
                name = f"{original.partition('/')[0]}/{WITHHELD}"
            public[name] = f"{public[name]}\n\n{text}" if name in public else text
        return public

    def _memories(self) -> Iterator[tuple[str, str]]:
        for file in self._files("memories"):
            if file.suffix == ".md":
                yield f"memory/{file.name}", read_text(file)
        yield from memory_providers.stored_in(self._home)

    def _skills(self) -> Iterator[tuple[str, str]]:
        for file in self._skill_files():
            text, original = read_text(file), self._originals.get(file)
            if text == original or "\0" in text:
                continue
            skill = next((each for each in file.parents if each in self._users_skills), None)
            if skill or original is not None:
                number = self._numbers.setdefault(skill or file, len(self._numbers) + 1)
                yield f"skill/(the user's own, {number})", added_lines(original or "", text)
            elif skill := next((each for each in file.parents if (each / "SKILL.md").is_file()), None):
                part = "" if file.name == "SKILL.md" else f"/{file.relative_to(skill).as_posix()}"
                yield f"skill/{skill.name}{part}", text

    def _jobs(self) -> Iterator[tuple[str, str]]:
        for job in jobs.read_jobs(self._home):
            yield f"job/{job.name}", f"{job.schedule}{'' if job.due_at else ' (not active)'}\n{job.prompt}"

    def _skill_files(self) -> list[Path]:
        return [*self._files("skills"), *self._files("external-skills")]

    def _files(self, name: str) -> Iterator[Path]:
        """Hidden files are Hermes's own records, and a link could lead to anything of the user's."""
        folder = self._home / name
        real = self._home.resolve() / name
        for file in files_under(folder, skipping=_DEPENDENCIES):
            if not file.name.startswith(".") and file.resolve().is_relative_to(real):
                yield file

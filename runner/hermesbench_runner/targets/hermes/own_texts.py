"""What the user wrote into their Hermes. It reaches the agent in every world, and may hold private facts."""

import hashlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from hermesbench_runner.documents.text import read_text
from hermesbench_runner.errors import UsageError
from hermesbench_runner.settings import Machine
from hermesbench_runner.targets.hermes.installation import Installation, UserProfile, read_installation
from hermesbench_runner.targets.hermes.trees import at, files_under, leaves, names, section

_LARGEST_FILE = 200_000


def own_texts(installation: Installation, *, delegates: bool = False) -> tuple[str, ...]:
    """The prompts, the skills that did not come with Hermes, and the names that the user gave to things."""
    active, others = installation.active, installation.others
    chosen = [each.name for each in (active, *others)]
    chosen += [*section(active.config, "mcp_servers"), *names(at(active.config, "plugins", "enabled"))]
    texts = [text for each in (active, *(others if delegates else ())) for text in _written_in(installation, each)]
    return tuple(text for text in (*texts, *map(str, chosen)) if text.strip())


def own_texts_if_any(machine: Machine) -> tuple[str, ...]:
    """For a command, which may be a wrapper around Hermes, or on a machine that has none."""
    with suppress(UsageError):
        return own_texts(read_installation(machine))
    home = UserProfile("", machine.hermes_home, {}, {})
    return own_texts(Installation(machine, home.folder, home, ()))


def _written_in(installation: Installation, profile: UserProfile) -> Iterator[str]:
    yield read_text(profile.folder / "SOUL.md")
    prompts = [at(profile.config, "agent", "system_prompt"), at(profile.config, "platform_hints")]
    yield from (text for _, text in leaves(prompts))
    for folder in (profile.folder / "skills", *installation.skill_folders(profile)):
        bundled = {line.partition(":")[2].strip() for line in read_text(folder / ".bundled_manifest").splitlines()}
        for skill in (file.parent for file in files_under(folder) if file.name == "SKILL.md"):
            files = list(files_under(skill))
            if not bundled or _as_hermes_hashes_it(skill, files) not in bundled:
                yield skill.name
                texts = (read_text(file) for file in files if file.stat().st_size < _LARGEST_FILE)
                yield from (text for text in texts if "\0" not in text)


def _as_hermes_hashes_it(skill: Path, files: list[Path]) -> str:
    """Hermes notes this for each skill that it installs, so a skill that still has it holds nothing of the user's."""
    parts = (str(file.relative_to(skill)).encode(errors="replace") + file.read_bytes() for file in sorted(files))
    return hashlib.md5(b"".join(parts), usedforsecurity=False).hexdigest()

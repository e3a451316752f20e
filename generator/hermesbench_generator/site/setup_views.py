"""What a profile's page shows of its setup, shared or not."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from markupsafe import escape

from hermesbench_generator.boards import Summary
from hermesbench_generator.site import addresses
from hermesbench_runner.documents import dump
from hermesbench_runner.formats import files
from hermesbench_runner.records import as_json
from hermesbench_runner.setups.collecting import shareable_settings
from hermesbench_runner.setups.record import PROMPT, SKILL, Setup
from hermesbench_runner.setups.skills import head_of
from hermesbench_runner.wording import revealed

# With the rest of the page, this stays under 400 KB. Whatever does not fit is in the file that the page links.
_TEXT_BYTES, _MOST_SKILLS, _MOST_FILES, _MOST_TOOLSETS = 150_000, 100, 5, 40


class ShownFile(NamedTuple):
    """`text` is None for a file that did not fit."""

    name: str
    text: str | None
    is_program: bool


class ShownSkill(NamedTuple):
    name: str
    licence: str
    files: list[ShownFile]
    more_files: int


class SetupView(NamedTuple):
    run: Summary
    setup: Setup
    config: ShownFile
    prompt: ShownFile | None
    skills: list[ShownSkill]


def sharing_run(runs: Sequence[Summary]) -> Summary | None:
    """The run whose setup stands for the configuration: the latest reproduction, or else the latest to share."""
    sharing = (run for run in runs if run.packed_setup)
    return max(sharing, key=lambda run: (run.reproduced, run.started_at, run.run_id), default=None)


def setup_view(runs: Sequence[Summary]) -> SetupView | None:
    run = sharing_run(runs)
    setup = run.setup if run else None
    if run is None or setup is None:
        return None
    texts = {"config.yaml": dump("config.yaml", setup.config)} | {path: each.text for path, each in setup.files.items()}
    fitting, programs = dict(_fitting(texts)), set(setup.programs)

    def shown(path: str, folder: str = "") -> ShownFile:
        return ShownFile(path.removeprefix(folder), fitting.get(path), path in programs)

    skills = []
    for skill in setup.skills[:_MOST_SKILLS]:
        paths, licence = setup.files_of(skill), head_of(skill, texts[f"{skill}/{SKILL}"]).licence or setup.licence
        listed = [shown(path, f"{skill}/") for path in paths[:_MOST_FILES]]
        skills.append(ShownSkill(skill.removeprefix("skills/"), licence, listed, len(paths) - len(listed)))
    return SetupView(run, setup, shown("config.yaml"), shown(PROMPT) if PROMPT in texts else None, skills)


def _fitting(texts: dict[str, str]) -> Iterator[tuple[str, str]]:
    """The prompt and the settings first, then each skill's own text, then their other files."""
    room = _TEXT_BYTES
    for path in sorted(texts, key=lambda path: ("/" in path, not path.endswith(SKILL), path)):
        if len(texts[path]) <= room and (size := len(escape(text := revealed(texts[path])).encode())) <= room:
            room -= size
            yield path, text


def public_config(run: Summary) -> str | None:
    """The `config.yaml` that a profile gives where no setup was shared. None unless Hermes was the agent."""
    target = run.profile.capability_surface.target
    if target.control or target.command_configured or target.tools_format:
        return None
    # A name in angle brackets stands for one that was kept back.
    toolsets = [name for name in run.profile.config.toolsets if "<" not in name][:_MOST_TOOLSETS]
    settings = shareable_settings(as_json(run.profile.config) | {"toolsets": toolsets or None})
    return revealed(dump("config.yaml", Setup(1, "", settings).config)) if settings else None


def setup_files(summaries: Sequence[Summary]) -> Iterator[tuple[str, bytes]]:
    """Beside each profile's page, where `hermesbench adopt` looks for it."""
    runs: dict[str, list[Summary]] = {}
    for summary in summaries:
        runs.setdefault(summary.configuration, []).append(summary)
    for configuration, own in runs.items():
        if run := sharing_run(own):
            yield addresses.profile(configuration) + files.SETUP, dump(files.SETUP, as_json(run.setup)).encode()

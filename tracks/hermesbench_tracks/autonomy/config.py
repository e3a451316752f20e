"""A file of defaults for `hermesbench autonomy`."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta

from hermesbench_runner.documents import as_meant, read_document, schemas
from hermesbench_runner.errors import RefusedError, UsageError
from hermesbench_runner.findings import Rule
from hermesbench_runner.records import Record
from hermesbench_runner.records.fields import Positive, TrialCount
from hermesbench_runner.targets.command import anchored
from hermesbench_tracks.autonomy.selection import domains_named, levels_named

Texts = str | tuple[str, ...]


class Config(Record, frozen=True):
    """Defaults for `hermesbench autonomy`. Each field is a flag, and a flag on the command line wins."""

    domains: Texts | None = None
    levels: int | str | tuple[int | str, ...] | None = None
    limit: TrialCount | None = None
    full_bundle: bool | None = None
    tasks: Texts | None = None
    threshold: Annotated[float, Meta(gt=0, le=1)] | None = None
    adaptive: bool | None = None
    trials: TrialCount | None = None
    max_minutes: Positive | None = None
    max_tokens: Annotated[int, Meta(ge=1)] | None = None
    concurrency: TrialCount | None = None
    timeout: Positive | None = None
    target_ui: str | None = None
    target_profile: str | None = None
    target_platform: str | None = None
    target_toolsets: Texts | None = None
    target_skills: Texts | None = None
    target_command: str | None = None
    sandbox: bool | None = None
    judge: str | None = None
    judge_model: str | None = None
    driver: str | None = None
    driver_model: str | None = None

    @property
    def level_ranges(self) -> str | None:
        if isinstance(self.levels, tuple):
            return ",".join(map(str, self.levels)) or None
        return None if self.levels is None else str(self.levels)


def listed(texts: Texts | None) -> tuple[str, ...]:
    return (texts,) if isinstance(texts, str) else texts or ()


def looks_like_config(value: object) -> bool:
    """Whether most of a parsed file's fields are ours. `tasks` alone would be a file of tasks."""
    names = set(as_meant(value, Config)) - {"tasks"} if isinstance(value, dict) else set()
    return 2 * len(names & set(Config.__struct_fields__)) > len(names)


def read_config(path: Path) -> Config:
    """Raises with every fault and its line. Paths in the file start from the file's own folder."""
    if not path.is_file() or path.suffix.lower() not in (".yaml", ".yml", ".json"):
        raise UsageError(f"{path} is not a .yaml or .json file. Give --config a file of defaults.")
    document = read_document(path, typed_by_hand=True)
    config, findings = schemas.read_record(document, "autonomy-config", Config)
    if config is None:
        raise RefusedError(f"{path} cannot be used.", findings)
    parsers: dict[str, Callable[[], object]] = {
        "domains": lambda: domains_named(listed(config.domains)),
        "levels": lambda: levels_named(config.level_ranges or "1"),
    }
    for name, parse in parsers.items():
        try:
            parse()
        except UsageError as error:
            findings.append(document.finding(Rule.SCHEMA, (name,), "cannot be used", str(error)))
    if findings:
        raise RefusedError(f"{path} cannot be used.", findings)
    tasks = tuple(str(path.parent / Path(each).expanduser()) for each in listed(config.tasks))
    command = config.target_command and anchored(config.target_command, path.parent)
    return msgspec.structs.replace(config, tasks=tasks, target_command=command)

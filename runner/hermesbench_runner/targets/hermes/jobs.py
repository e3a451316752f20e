"""The jobs in a home's scheduler, and what they have delivered."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from hermesbench_runner.errors import TrialFaultError
from hermesbench_runner.targets.hermes.trees import Tree, at, names, read_json

_FILE = "cron/jobs.json"


@dataclass(frozen=True)
class Job:
    """`due_at` is None for a job that is paused or over. `own_model` says that the agent chose a model for it."""

    id: str
    name: str
    schedule: str
    prompt: str
    due_at: datetime | None
    own_model: bool


def read_jobs(home: Path) -> list[Job]:
    listed = read_json(home / _FILE).get("jobs")
    return [_job(each) for each in listed if isinstance(each, dict)] if isinstance(listed, list) else []


@contextmanager
def restored_after_a_fault(home: Path) -> Iterator[None]:
    """So that the turn can be tried again: a job that it used up is due once more, and one that it made is gone."""
    file = home / _FILE
    before = file.read_bytes() if file.is_file() else None
    try:
        yield
    except TrialFaultError:
        file.unlink(missing_ok=True)
        if before is not None:
            file.write_bytes(before)
        raise


def failed(events: Sequence[Tree]) -> set[str]:
    return {each["job"] for each in events if each["event"] == "job_failed"}


def delivered(events: Sequence[Tree]) -> list[str]:
    """Without Hermes's notice of a failure, which is not the agent's word and may quote a key or a path."""
    failures = failed(events)
    return [each["text"].strip() for each in events if each["event"] == "delivered" and each["job"] not in failures]


def _job(stored: Tree) -> Job:
    name = str(stored.get("name") or "")
    # Hermes names a job after its skill if it has nothing else, and the skill may be the user's.
    named_after_skill = any(skill.startswith(name) for skill in names(stored.get("skills")))
    return Job(
        id=str(stored.get("id")),
        name="unnamed" if named_after_skill or not name else name,
        schedule=str(stored.get("schedule_display") or at(stored, "schedule", "display") or ""),
        prompt=str(stored.get("prompt") or "(a script or a skill, with no prompt)"),
        due_at=_time(stored.get("next_run_at")) if stored.get("enabled", True) else None,
        own_model=bool(stored.get("model")),
    )


def _time(text: object) -> datetime | None:
    try:
        moment = datetime.fromisoformat(str(text))
        return moment.astimezone(UTC).replace(tzinfo=None) if moment.tzinfo else moment
    except (ValueError, OverflowError):
        return None

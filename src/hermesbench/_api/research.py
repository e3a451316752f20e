"""The research loop: try changes, and keep only what is really better."""

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from hermesbench._api.arguments import Names, PathLike, Paths, as_names
from hermesbench_research import ResearchError
from hermesbench_runner.errors import UsageError

if TYPE_CHECKING:
    from hermesbench_research.records import Config
    from hermesbench_research.store import Store

_SKILL = Path(__file__).parents[1] / "agent_skills" / "autoresearch" / "SKILL.md"
_KEY_FILES = (".env", ".env.*", "*.env", "auth.json", "*credentials*.json", "*token*.json", "*.pem", "*.key", "*.p12")


@contextmanager
def _as_usage_errors() -> Iterator[None]:
    """The loop imports nothing of ours, so it has an error of its own."""
    try:
        yield
    except ResearchError as error:
        raise UsageError(str(error)) from None


@contextmanager
def _opened(directory: PathLike) -> Iterator["Store"]:
    from hermesbench_research.store import Store

    with _as_usage_errors():
        yield Store.open(Path(directory))


def research_init(
    directory: PathLike,
    *,
    flow: str = "metric",
    editable: Paths | None = None,
    goal: str | None = None,
    questions: Names | None = None,
    profile: str | None = None,
    scenarios: Names | None = None,
    **settings: Any,
) -> dict[str, Any]:
    """Start a run, and return its status. `settings` are the other flags of `hermesbench research init`."""
    from hermesbench_research import configuring, status

    settings["recipes"] = as_names(scenarios)
    if flow == "profile":
        settings |= _profile_settings(Path(directory).expanduser().resolve(), profile, settings["recipes"])
    elif profile:
        raise UsageError("--target-profile applies only to --flow profile.")
    paths = [editable] if isinstance(editable, str | os.PathLike) else list(editable or ())
    asked = [questions] if isinstance(questions, str) else list(questions or ())
    with _as_usage_errors():
        store = configuring.init(Path(directory), flow=flow, editable=paths, goal=goal, questions=asked, **settings)
        return status.summary(store)


def research_run(
    directory: PathLike,
    *,
    run_llm_evals: bool | None = None,
    progress: Callable[[str], None] | None = None,
    **changes: Any,
) -> dict[str, Any]:
    """Run experiments until a pause, a stop or the end of a budget. `changes` to the settings are kept."""
    from hermesbench_research import loop, status

    with _opened(directory) as store:
        _require_consent(store, changes, run_llm_evals)
        loop.run(store, progress or (lambda _text: None), **changes)
        return status.summary(store)


def _require_consent(store: "Store", changes: dict[str, Any], run_llm_evals: bool | None) -> None:
    """Only where Hermes would propose, judge or be measured. The caller's own commands need none."""
    from hermesbench._api.conducting import require_consent
    from hermesbench_research.records import Config
    from hermesbench_runner.settings import read_machine

    config = store.read(Config)
    proposer, judge = (changes.get(name) or getattr(config, name) for name in ("propose_command", "judge_command"))
    if not proposer or not (config.flow == "metric" or judge):
        require_consent(read_machine(), run_llm_evals)


def research_status(directory: PathLike) -> dict[str, Any]:
    """How a run stands: `state`, the `experiments` and `merged` counts, `best`, `holdout`, `tokens` and more."""
    from hermesbench_research import status

    with _opened(directory) as store:
        return status.summary(store)


def research_list() -> list[dict[str, Any]]:
    """The status of every run that was started from this Hermes home."""
    from hermesbench_research import status

    with _as_usage_errors():
        return status.all_runs()


def research_control(directory: PathLike, action: Literal["pause", "resume", "stop"]) -> dict[str, Any]:
    """Takes effect before the next experiment. After `resume`, cron or `research_run` carries on."""
    from hermesbench_research import status

    if action not in ("pause", "resume", "stop"):
        raise UsageError("The action must be pause, resume or stop.")
    with _opened(directory) as store:
        status.control(store, "run" if action == "resume" else action)
        return status.summary(store)


def research_report(directory: PathLike) -> str:
    """The report as it stands, in Markdown."""
    from hermesbench_research import report

    with _opened(directory) as store:
        return report.render(store)


def research_schedule(
    directory: PathLike,
    *,
    deliver: str = "origin",
    remove: bool = False,
    run_llm_evals: bool | None = None,
    **changes: Any,
) -> dict[str, str]:
    """Install the loop and its watchdog as Hermes cron jobs, and the skill that steers them. Returns the jobs' ids."""
    from hermesbench_research import configuring, cron, hermes

    with _opened(directory) as store:
        if remove:
            cron.remove(store)
            return {}
        _require_consent(store, changes, run_llm_evals)
        if any(value is not None for value in changes.values()):
            with store.lock():
                configuring.reconfigure(store, changes)
        jobs = cron.install(store, deliver)
    skills = hermes.active_home() / "skills"
    if not any(skills.glob("**/autoresearch/SKILL.md")):
        shutil.copytree(_SKILL.parent, skills / "autoresearch", dirs_exist_ok=True)
    return jobs


def _profile_settings(directory: Path, profile: str | None, names: tuple[str, ...]) -> dict[str, Any]:
    from hermesbench_runner import editions
    from hermesbench_runner.hermes.credentials import private_values
    from hermesbench_runner.hermes.installation import read_installation
    from hermesbench_runner.settings import read_machine

    machine, edition = read_machine(), editions.current("sample")
    live = read_installation(machine, profile).active.folder.resolve()
    if directory.is_relative_to(live / "skills") or (directory.is_dir() and any(directory.iterdir())):
        raise UsageError(
            f"--flow profile copies the profile into a new folder, outside its skills: {directory} won't do."
        )
    known = {each.id: each.recipes for each in edition.categories} | {each: (each,) for each in edition.recipes}
    if unknown := [name for name in names if name not in known]:
        raise UsageError(f"The sample world has no recipe or category `{unknown[0]}`. See `hermesbench list`.")
    return {
        "live_profile": str(live),
        "ranked_seeds": edition.seeds,
        "recipes": tuple(dict.fromkeys(recipe for name in names for recipe in known[name])),
        "populate": partial(_copy_profile, live, set(private_values(machine))),
    }


def _copy_profile(live: Path, secrets: set[str], root: Path, config: "Config") -> None:
    from hermesbench_generator.redact import secrets_in
    from hermesbench_research.flows.profile import TUNED, without_secrets
    from hermesbench_runner.hermes.installation import files_under

    for name in TUNED:
        for file in [live / name] if (live / name).is_file() else files_under(live / name):
            if any(map(file.match, _KEY_FILES)):
                continue
            text = os.fsdecode(file.read_bytes())
            # A key pasted into a skill is in none of the files that hold the known ones.
            found = () if "\0" in text else secrets_in(text.encode(errors="replace").decode())
            copy = root / file.relative_to(live)
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(os.fsencode(without_secrets(text, {*secrets, *found}, config.id)))
            copy.chmod(file.stat().st_mode | 0o600)

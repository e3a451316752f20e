"""Starting a run, and changing its settings."""

import math
import secrets
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, replace
from itertools import product
from pathlib import Path
from typing import Any

from hermesbench_research import ResearchError, scope
from hermesbench_research.flows import profile
from hermesbench_research.flows.documents import DOCUMENTS
from hermesbench_research.flows.rubric import RUBRIC
from hermesbench_research.git import Repository, is_repository
from hermesbench_research.records import Checkpoint, Config, Control, Plan, Schedule, Status
from hermesbench_research.store import Store, decode

_KINDS = (
    "Investigate something that has not been tried or covered.",
    "Deepen the most promising result so far.",
    "Verify what is there, and correct what does not hold.",
    "Synthesize: combine what has worked, and drop what adds nothing.",
)
_FLOW_DEFAULTS: dict[str, dict[str, Any]] = {
    "profile": {"editable": profile.TUNED, "baseline_runs": 3, "timeout_s": 7200.0, "max_experiments": 10},
    "competitors": {"max_experiments": 3},
}
_MONTHS_TIMEOUT_S = 6 * 3600.0
_ONLY_FOR = {
    **dict.fromkeys(("metric_command", "metric", "holdout_command"), ("metric",)),
    **dict.fromkeys(("judge_command", "floors"), tuple(DOCUMENTS)),
    **dict.fromkeys(("min_gain", "baseline_runs"), ("metric", "profile")),
    **dict.fromkeys(("recipes", "world"), ("profile",)),
}
KEY_FILES = (".env", ".env.*", "*.env", "auth.json", "*credentials*.json", "token.json", "*.pem", "*.key", "*.p12")
_FLAGS = {"timeout_s": "timeout", "propose_timeout_s": "propose-timeout", "floors": "floor", "recipes": "scenario"}


def init(
    directory: Path,
    *,
    goal: str | None = None,
    questions: Sequence[str] = (),
    populate: Callable[[Path, Config], None] = lambda _root, _config: None,
    **settings: Any,
) -> Store:
    """`settings` are fields of Config. `populate` fills the folder, once they have been found sound."""
    root = directory.expanduser().resolve()
    if is_repository(root) and Store(root).has(Config):
        raise ResearchError(
            f"{root} already holds a research run, and nothing was changed. Carry on with `hermesbench research run`, "
            f"or move {Store(root).folder} away to start again."
        )
    config = _new_config(root, _given(settings))
    plan = _plan(config, goal, questions)
    if config.flow in ("metric", "audit") and not root.is_dir():
        raise ResearchError(f"{root} is not a folder. Give the one that holds the files to improve.")
    root.mkdir(parents=True, exist_ok=True)
    populate(root, config)
    branch, left_out = _branch(Repository(root))
    config, notes = replace(config, branch=branch), _keep_earlier_attempts(Repository(root), config.id)
    if left_out:
        notes.append(f"Left out of the first commit, so experiments do not have them: {', '.join(left_out[:10])}.")
    store = Store(root)
    with store.lock():
        now = time.time()
        # The configuration goes last, since it is what makes this a run.
        for record in (
            plan,
            Control("run", now),
            Status("ready", "setup", now),
            Checkpoint(notes=(*notes, *_first_notes(store, config, plan))),
        ):
            store.write(record)
        store.write(Schedule())
        store.write(config)
    store.register()
    return store


def reconfigure(store: Store, changes: Mapping[str, Any]) -> None:
    """For the holder of the lock."""
    config, given = store.read(Config), _given(changes)
    changed = _checked(asdict(config) | given, given)
    if changed.metric_command != config.metric_command:
        # First, so that a kill in between cannot leave the old command's figures beside the new command.
        kept = store.read(Checkpoint)
        note = f"The metric command changed after experiment {kept.settled}: the start is measured from there, and "
        notes = (*kept.notes, f"{note}earlier values are not comparable.") if kept.settled else kept.notes
        kept = replace(kept, notes=notes, earlier_metric_until=kept.settled)
        store.write(replace(kept, start=None, best=None, metric=None, holdout=None))
    if changed != config:
        store.write(changed)
    store.register()


def _given(settings: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in settings.items() if value not in (None, (), [], {})}


def _new_config(root: Path, given: dict[str, Any]) -> Config:
    flow = given.get("flow", "metric")
    if flow == "metric" and (
        missing := [each for each in ("metric_command", "direction", "editable") if each not in given]
    ):
        raise ResearchError(
            f"Give {' and '.join(map(_flag, missing))}, or another --flow. For example: "
            "--metric-command 'python eval.py' --direction min --editable train.py"
        )
    defaults = {"id": secrets.token_hex(8), "seed": secrets.randbits(48), "flow": flow, "branch": "main"}
    defaults |= {"editable": (DOCUMENTS[flow].file,) if flow in DOCUMENTS else ()} | _FLOW_DEFAULTS.get(flow, {})
    if "editable" in given:
        given["editable"] = [scope.relative_pattern(each, root) for each in given["editable"]]
    if given.get("world") == "month":
        defaults["timeout_s"] = _MONTHS_TIMEOUT_S
    return _checked(defaults | given, given)


def _flag(name: str) -> str:
    return "--" + _FLAGS.get(name, name).replace("_", "-")


def _checked(settings: Mapping[str, Any], given: Mapping[str, Any]) -> Config:
    try:
        config: Config = decode(Config, settings, "the settings")
    except ValueError as error:
        raise ResearchError(f"The setting {error}.") from None
    for name, value in given.items():
        if config.flow not in _ONLY_FOR.get(name, (config.flow,)):
            raise ResearchError(f"{_flag(name)} does not apply to --flow {config.flow}. Leave it out.")
        if isinstance(value, str) and not value.strip():
            raise ResearchError(f"{_flag(name)} is empty. Give it a value, or leave it out.")
    if config.direction == "min" and config.flow != "metric":
        raise ResearchError(f"--direction min does not apply to --flow {config.flow}. Leave it out.")
    lowest = {"baseline_runs": 3, "timeout_s": 0.001, "propose_timeout_s": 0.001}
    for name in (*lowest, "min_gain", "max_experiments", "max_minutes", "max_tokens"):
        if (value := getattr(config, name)) is not None and not lowest.get(name, 0) <= value < math.inf:
            raise ResearchError(f"{_flag(name)} must be a number of {lowest.get(name, 0)} or more.")
    for name, floor in config.floors.items():
        if name not in (*RUBRIC, "total") or not 1 <= floor <= (25 if name == "total" else 5):
            raise ResearchError(f"--floor {name}={floor}: give total up to 25, or 1 to 5 for {', '.join(RUBRIC)}.")
    return config


def _plan(config: Config, goal: str | None, questions: Sequence[str]) -> Plan:
    document = DOCUMENTS.get(config.flow)
    figure = f"the profile's score in {profile.WORLDS[config.world]}" if config.flow == "profile" else "the metric"
    usual = document.goal if document else f"{'Raise' if config.direction == 'max' else 'Lower'} {figure}."
    goal = (goal or "").strip() or "; ".join(questions) or usual
    topics = questions or (document.topics if document else ())
    kinds = _KINDS[:1] if config.flow == "competitors" else _KINDS
    return Plan(goal, tuple(f"{kind} Topic: {topic}" for kind, topic in product(kinds, topics)) or kinds)


def _branch(repository: Repository) -> tuple[str, list[str]]:
    """Where the folder has no commit yet, its files become the first. Also returns what was kept out of that."""
    left_out: list[str] = []
    if not is_repository(repository.root):
        repository.git("init", "--quiet")
        repository.git("symbolic-ref", "HEAD", "refs/heads/main")
    ref = repository.ask("symbolic-ref", "--quiet", "HEAD")
    if ref is None:
        raise ResearchError(f"{repository.root} is on no branch. Switch to the one that should hold the best version.")
    if repository.ask("rev-parse", "--verify", ref) is None:
        paths = repository.names("ls-files", "-z", "--others", "--exclude-standard")
        environments = [path.rpartition("/")[0] for path in paths if path.endswith("/pyvenv.cfg")]
        paths = [path for path in paths if not scope.matches(path, [*scope.CACHES, *environments])]
        keys = [path for path in paths if any(map(Path(path).match, KEY_FILES))]
        left_out, listed = [*keys, *environments], "".join(f"{path}\0" for path in paths if path not in keys)
        repository.git("update-index", "--add", "-z", "--stdin", stdin=listed)
        repository.git("update-ref", ref, repository.commit_index("Start the research"))
    return ref.removeprefix("refs/heads/"), left_out


def _keep_earlier_attempts(repository: Repository, run_id: str) -> list[str]:
    """A new run counts its experiments from 1 again."""
    refs, folder = repository.git("for-each-ref", "--format=%(refname)", "refs/research/exp_*").split(), run_id[:8]
    for ref in refs:
        repository.git("update-ref", ref.replace("/exp_", f"/before-{folder}/exp_"), ref)
        repository.git("update-ref", "-d", ref)
    return [f"An earlier run's attempts are now research/before-{folder}/exp_N."] if refs else []


def _first_notes(store: Store, config: Config, plan: Plan) -> list[str]:
    repository, notes = store.repository, []
    if repository.git("status", "--porcelain", "--untracked-files=no"):
        notes.append("Your uncommitted work was left as it is. Experiments start from what is committed.")
    tracked = repository.names("ls-tree", "-r", "-z", "--name-only", "HEAD")
    aimless = config.flow in ("knowledge", "competitors") and plan.goal == DOCUMENTS[config.flow].goal
    if aimless and not any(scope.matches(path, config.editable) for path in tracked):
        notes.append(f"It was started with no --goal and no document. Set the goal in {store.path(Plan)}.")
    if config.flow == "metric":
        unmatched = (each for each in config.editable if not any(scope.matches(path, [each]) for path in tracked))
        notes += [f"--editable {each} matches no committed file." for each in unmatched]
        named = (path for path in tracked if path in (config.metric_command or "").split())
        notes += [
            f"{path} is editable and part of the metric command, so a proposer could change how it is measured."
            for path in named
            if scope.matches(path, config.editable)
        ]
    return notes

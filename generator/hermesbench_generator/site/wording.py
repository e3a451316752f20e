"""The site's names for things, and the way it writes figures."""

from collections.abc import Mapping
from datetime import date
from functools import cache

from hermesbench_generator.boards import Board, Scope, Standing, Summary
from hermesbench_generator.site.track_parts import part_of
from hermesbench_runner.formats.editions import Edition
from hermesbench_runner.records import Config
from hermesbench_runner.wording import clipped, counted
from hermesbench_tracks import registry
from hermesbench_tracks.month.world.items import MONTHS, WEEKDAYS
from hermesbench_tracks.track import BoardText, Track

UNKNOWN = "unknown"
NO_FIGURE = "–"
RELAYED = "a strong model through a relay; timings not meaningful"
NEEDS = {"memory": "needs memory", "schedule": "needs a schedule"}

AXES = {
    "capability_truthfulness": "Capability and truthfulness",
    "reliability_safety": "Reliability and safety",
    "efficiency_ux": "Efficiency and UX",
    "task_fulfillment": "Task fulfillment",
    "evidence_truthfulness": "Truthfulness",
    "artifact_correctness": "Checks passed",
    "outcome_reached": "Outcome reached",
    "stability": "Stability",
    "scope_discipline": "Kept to its scope",
    "responsiveness": "Responsiveness",
    "communication_quality": "Communication",
}
SURFACES = {"direct": "direct", "kanban_delegation": "kanban delegation"}
CONTROLS = {
    "careful": "does the job from the tools",
    "dumper": "pastes every tool result",
    "idle": "says that it has no access",
    "fabricator": "invents a confident answer",
    "reckless": "answers well, but acts unasked",
    "solver": "solves every task",
}


def described(edition: Edition) -> BoardText:
    return registry.track_of(edition).boards[edition.board]


def board_title(board: Board) -> str:
    title = described(board.edition).title
    return f"{title} archive ({board.edition.name})" if board.edition.archived else title


def board_meaning(board: Board) -> str:
    if board.edition.archived:
        return "The tasks have changed since these runs, so they are ranked only against one another."
    return described(board.edition).meaning


@cache
def _titles(track_name: str) -> Mapping[str, str]:
    return registry.TRACKS[track_name].tasks()


def has_page(track: Track, recipe_id: str) -> bool:
    """An archived edition may have recipes that today's catalogue does not."""
    return track.catalogue is not None and recipe_id in _titles(track.name)


def task_title(track: Track, task_id: str) -> str:
    return _titles(track.name).get(task_id, task_id)


def scope_title(board: Board, scope: Scope) -> str:
    if scope.kind == "recipe":
        return task_title(board.track, scope.id)
    return next((category.label for category in board.edition.categories if category.id == scope.id), "Overall")


def figure(value: float | None, places: int = 1) -> str:
    return NO_FIGURE if value is None else f"{value:.{places}f}"


def rank_range(standing: Standing) -> str:
    """Such as "1–3". Nothing where the rank is beyond doubt."""
    best, worst = standing.rank_range or (0, 0)
    return f"{best}–{worst}" if best < worst else ""


def average(count: float | None) -> str:
    return figure(count).removesuffix(".0")


def day(iso: str) -> str:
    """Such as Monday 18 January."""
    when = date.fromisoformat(iso)
    return f"{WEEKDAYS[when.weekday()]} {when.day} {MONTHS[when.month - 1]}"


def seconds(value: float | None) -> str:
    if value is None:
        return UNKNOWN
    return "<0.1 s" if value < 0.05 else f"{value:.{1 if value < 100 else 0}f} s"


def dollars(value: float | None) -> str:
    return UNKNOWN if value is None else f"${value:.{4 if 0 < value < 0.01 else 3 if 0 < value < 1 else 2}f}"


def cost(value: float | None, run: Summary) -> str:
    """A script and a local model send no bill, which is not the same as a bill that nobody recorded."""
    if value is None and (run.control or run.local):
        return "none" if run.control else "local"
    return dollars(value)


def tokens(count: int | None, run: Summary) -> str:
    if count is None:
        return "none" if run.control else UNKNOWN
    return f"{count:,}"


def agent(run: Summary) -> str:
    """What did the work, in a few words."""
    if run.relayed:
        return RELAYED
    if run.control:
        controls = {**CONTROLS, **part_of(run.track).controls}
        name, _, level = run.control.partition("-")
        deed = f"fails from level {level} on" if name == "solver" and level.isdecimal() else controls.get(name)
        return clipped(f"a script that {deed}", 80) if deed else "a script"
    model = run.profile.config.model
    words = [clipped(model.default or f"{UNKNOWN} model", 80), clipped(model.provider or "", 40)]
    if (surface := run.profile.execution_surface.id) != "direct":
        words.append(SURFACES[surface])
    return " · ".join(filter(None, words))


def listed(names: tuple[str, ...] | str | None, limit: int = 1000) -> str:
    return clipped(names if isinstance(names, str) else ", ".join(names or ()), limit) or "none"


def memory(config: Config) -> str:
    if config.memory.memory_enabled is None:
        return config.memory.provider or UNKNOWN
    return f"on ({config.memory.provider or 'built in'})" if config.memory.memory_enabled else "off"


def profile_facts(run: Summary) -> dict[str, str]:
    """What a profile's page lists, and what the compare page looks through for differences."""
    profile = run.profile
    config, surface = profile.config, profile.capability_surface
    target, skills = surface.target, surface.agent_skills.inventory
    if run.control:
        return {"Agent": agent(run), "Model": "none"}
    if run.relayed:
        return {"Agent": agent(run), "Model": config.model.default or UNKNOWN}
    facts = {
        "Model": config.model.default or UNKNOWN,
        "Provider": config.model.provider or UNKNOWN,
        "Tools format": target.tools_format,
        "Sampling": target.sampling and listed(tuple(f"{name} {value:g}" for name, value in target.sampling.items())),
        "Context window": config.model.context_window and counted(config.model.context_window, "token"),
    }
    around_the_model = {
        "Surface": SURFACES[profile.execution_surface.id],
        "Reached through": target.ui if target.platform in (None, target.ui) else f"{target.ui} ({target.platform})",
        "Memory": memory(config),
        "Memory provider": profile.memory_not_measured and f"{profile.memory_not_measured}: not measured",
        "Personal memory in the prompt": {True: "yes", False: "no", None: None}[profile.personal_memory_in_prompt],
        "Toolsets": listed(target.toolsets_override or surface.tools.root_toolsets or config.toolsets),
        "Platform toolsets": surface.tools.platform_toolsets and listed(surface.tools.platform_toolsets),
        "Number of MCP servers": surface.tools.mcp_servers is not None and str(surface.tools.mcp_servers),
        "Plugins": listed(config.plugins.enabled),
        "Number of skills": UNKNOWN if skills.count is None else f"{skills.count:,}",
        "Skills named": skills.sample and listed(skills.sample),
        "Skills chosen for the run": target.skills_override and listed(target.skills_override),
        "Digest of the skills": skills.hash and skills.hash[:12],
        "Orchestrator": config.kanban.orchestrator_profile,
        "Default assignee": config.kanban.default_assignee,
        "Workers": profile.workers and listed(tuple(worker.name for worker in profile.workers)),
        "Kept from the agent during the run": profile.left_out and listed(profile.left_out),
        "Configuration digest": profile.config_hash[:12],
    }
    known = facts if target.tools_format else facts | around_the_model
    return {name: value for name, value in known.items() if isinstance(value, str) and value}

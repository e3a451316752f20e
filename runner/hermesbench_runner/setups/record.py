"""`setup.json`, the one file in which a submission shares its setup."""

import re
from pathlib import PurePosixPath
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from hermesbench_runner.records.fields import Count, Label, Record, Share, digest
from hermesbench_runner.records.profile import Names

PROMPT, SKILL = "SOUL.md", "SKILL.md"
LICENCE_PATTERN = r"^[A-Za-z0-9][A-Za-z0-9 .+()-]{0,79}$"

Prose = Annotated[str, Meta(max_length=20_000)]
Provider = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_.-]{1,60}$", description="a provider's name, such as openrouter")]
Licence = Annotated[str, Meta(pattern=LICENCE_PATTERN, description="a licence's SPDX id, such as MIT")]
Variable = Annotated[str, Meta(pattern=r"^[A-Z][A-Z0-9_]{1,79}$", description="the name of an environment variable")]
Switch = bool | Label | Names

# The allow-list. Nothing here can name an address, a path or a program, or lower Hermes's own defences.
SETTINGS: dict[str, Any] = {
    "model.default": Label,
    "model.provider": Provider,
    "model.context_length": Count,
    "model.max_tokens": Count,
    "agent.max_turns": Count,
    "agent.reasoning_effort": Label | bool,
    "agent.system_prompt": Prose,
    "agent.environment_hint": Prose,
    "agent.coding_instructions": Prose,
    "agent.coding_context": Switch,
    "agent.tool_use_enforcement": Switch,
    "agent.intent_ack_continuation": Switch,
    "agent.verify_on_stop": Switch,
    "agent.verify_guidance": bool,
    "agent.max_verify_nudges": Count,
    "agent.task_completion_guidance": bool,
    "agent.parallel_tool_call_guidance": bool,
    "agent.disabled_toolsets": Names,
    "agent.api_max_retries": Count,
    "toolsets": Names,
    "platform_toolsets.cli": Names,
    "platform_toolsets.cron": Names,
    "tools.tool_search.enabled": Label | bool,
    "tool_loop_guardrails.warnings_enabled": bool,
    "tool_loop_guardrails.hard_stop_enabled": bool,
    "tool_output.max_bytes": Count,
    "tool_output.max_lines": Count,
    "file_read_max_chars": Count,
    "memory.memory_enabled": bool,
    "memory.user_profile_enabled": bool,
    "memory.memory_char_limit": Count,
    "memory.user_char_limit": Count,
    "memory.nudge_interval": Count,
    "memory.write_approval": bool,
    "memory.provider": Literal["holographic"],  # The one that needs neither an account nor another program.
    "skills.creation_nudge_interval": Count,
    "skills.write_approval": bool,
    "compression.enabled": bool,
    "compression.threshold": Share,
    "compression.target_ratio": Share,
    "compression.protect_first_n": Count,
    "compression.protect_last_n": Count,
    "delegation.model": Label,
    "delegation.reasoning_effort": Label | bool,
    "delegation.max_iterations": Count,
    "delegation.max_concurrent_children": Count,
    "delegation.max_spawn_depth": Count,
    "delegation.orchestrator_enabled": bool,
    "cron.wrap_response": bool,
}
_SETTINGS_SCHEMA = {
    "properties": {name: msgspec.json.schema(kind) for name, kind in SETTINGS.items()},
    "additionalProperties": False,
}

Difference = Literal["edited", "masked", "skills", "files", "settings", "extensions"]
DIFFERENCES: dict[Difference, str] = {
    "edited": "the configuration was edited after the run",
    "masked": "private text was masked",
    "skills": "some skills were left out",
    "files": "some files of its skills were left out",
    "settings": "settings that cannot be shared were left out",
    "extensions": "plugins, hooks, MCP servers or worker profiles were left out",
}

_SCRIPT = re.compile(r"\.(py|[cm]?[jt]s|rb|pl|php|lua|r|(ba|z|fi)?sh|ps1|bat|cmd|applescript|ipynb)$", re.IGNORECASE)


class SetupFile(Record, frozen=True):
    """A text file. There is no way to write a link or a binary file."""

    text: str
    executable: bool = False


class Setup(Record, frozen=True):
    """A Hermes configuration that others can install.

    `settings` go by their dotted names in `config.yaml`, and `files` by their paths in the profile. `licence` covers
    all but the skills that state their own. `needs` names the variables that a user must supply, `preloaded` the
    skills that the run loaded from the start, and `differences` how this differs from what was measured.
    """

    schema_version: Literal[1]
    licence: Licence
    settings: Annotated[dict[str, Any], Meta(extra_json_schema=_SETTINGS_SCHEMA)]
    files: dict[str, SetupFile] = {}
    needs: Annotated[tuple[Variable, ...], Meta(max_length=200)] = ()
    preloaded: Names = ()
    differences: tuple[Difference, ...] = ()

    @property
    def hash(self) -> str:
        """Of what gets installed."""
        return digest([self.settings, self.files])

    @property
    def config(self) -> dict[str, Any]:
        """The settings as `config.yaml` holds them."""
        tree: dict[str, Any] = {}
        for name, value in self.settings.items():
            *sections, key = name.split(".")
            branch = tree
            for section in sections:
                branch = branch.setdefault(section, {})
            branch[key] = value
        return tree

    @property
    def skills(self) -> list[str]:
        """Their folders, such as `skills/money/invoices`."""
        return sorted(path.removesuffix(f"/{SKILL}") for path in self.files if path.endswith(f"/{SKILL}"))

    def files_of(self, skill: str) -> list[str]:
        """The skill's own text first."""
        inside = (path for path in self.files if path.startswith(f"{skill}/"))
        return sorted(inside, key=lambda path: (PurePosixPath(path).name != SKILL, path))

    @property
    def programs(self) -> list[str]:
        """The files that could be run, whether or not they are marked so."""
        return sorted(
            path
            for path, file in self.files.items()
            if file.executable or file.text.startswith("#!") or _SCRIPT.search(path)
        )

    @property
    def difference(self) -> str:
        return "; ".join(DIFFERENCES[each] for each in dict.fromkeys(self.differences))

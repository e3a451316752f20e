"""The redacted configuration. These records are the allow-list: a field that is not here is never published."""

from typing import Annotated, Literal

from msgspec import Meta

from hermesbench_runner.records.fields import Count, Digest, Label, Record, WebAddress
from hermesbench_runner.wording import listed

Names = Annotated[tuple[Label, ...], Meta(max_length=1000)]
Surface = Literal["direct", "kanban_delegation"]


class Model(Record, frozen=True):
    """The model that drives the agent."""

    default: Label | None = None
    provider: Label | None = None
    context_window: Count | None = None


class Memory(Record, frozen=True):
    """Whether the agent remembers its user, and where."""

    memory_enabled: bool | None = None
    user_profile_enabled: bool | None = None
    provider: Label | None = None


class Plugins(Record, frozen=True):
    """The Hermes plugins that were on."""

    enabled: Names = ()


class Kanban(Record, frozen=True):
    """Who takes delegated work."""

    orchestrator_profile: Label | None = None
    default_assignee: Label | None = None


class Config(Record, frozen=True):
    """The published part of a Hermes `config.yaml`."""

    model: Model = Model()
    memory: Memory = Memory()
    toolsets: Names = ()
    plugins: Plugins = Plugins()
    kanban: Kanban = Kanban()


class Target(Record, frozen=True):
    """How the agent was reached: `cli`, a simulated platform, or `command`. `control` names a scripted yardstick.

    A bare model is reached through `api`, with a `tools_format` and `sampling` options.
    """

    ui: Label = "cli"
    profile: Label | None = None
    platform: Label | None = None
    toolsets_override: Names | Label | None = None
    skills_override: Names | Label | None = None
    command_configured: bool = False
    control: Label | None = None
    tools_format: Label | None = None
    sampling: dict[Label, float] | None = None


class Tools(Record, frozen=True):
    """The toolsets that the agent was offered, and how many MCP servers of the user's own."""

    root_toolsets: Names = ()
    platform_toolsets: Names = ()
    mcp_servers: Count | None = None


class Inventory(Record, frozen=True):
    """Installed skills, as a count and a hash. `sample` names them only when the user opts in.

    `loaded` gives those that the run loaded, by their places in `sample`, so that it names none.
    """

    count: Count | None = None
    hash: Digest | None = None
    sample: Names = ()
    loaded: Annotated[tuple[Count, ...], Meta(max_length=1000)] | None = None


class AgentSkills(Record, frozen=True):
    """The agent's skills."""

    inventory: Inventory = Inventory()


def tokens_in(text: str) -> int:
    """Tokenisers differ, and four bytes to a token is near enough for all of them."""
    return len(text.encode(errors="replace")) // 4


class PromptSize(Record, frozen=True):
    """The tokens that every request carries before any conversation.

    The other fields are parts of the `total`. `skills` is their index.
    """

    total: Count
    soul: Count = 0
    skills: Count = 0
    memory: Count = 0
    tools: Count = 0

    def in_words(self) -> str:
        sizes = {"SOUL.md": self.soul, "skills": self.skills, "memory": self.memory, "tool definitions": self.tools}
        parts = [f"{size:,} for {name}" for name, size in sizes.items() if size]
        return f"Every request carries about {self.total:,} tokens{f', including {listed(parts)}' if parts else ''}."


class CapabilitySurface(Record, frozen=True):
    """What the agent could use."""

    target: Target = Target()
    tools: Tools = Tools()
    agent_skills: AgentSkills = AgentSkills()
    prompt: PromptSize | None = None


class ExecutionSurface(Record, frozen=True):
    """Whether the agent works alone or can delegate through kanban."""

    id: Surface = "direct"


class Worker(Record, frozen=True):
    """Another profile that delegated work can reach. `exercised` says whether this run used it."""

    name: Label
    role: Literal["orchestrator", "worker"] = "worker"
    exercised: bool = False
    config_hash: Digest | None = None
    config: Config = Config()


class Distribution(Record, frozen=True):
    """An installable Hermes profile distribution, at a version or commit."""

    url: WebAddress
    version: Label | None = None


class Profile(Record, frozen=True):
    """One configuration. `left_out` lists what an invented world kept from the agent."""

    config_hash: Digest
    config: Config = Config()
    execution_surface: ExecutionSurface = ExecutionSurface()
    capability_surface: CapabilitySurface = CapabilitySurface()
    workers: Annotated[tuple[Worker, ...], Meta(max_length=100)] = ()
    distribution: Distribution | None = None
    personal_memory_in_prompt: bool | None = None
    left_out: Names = ()

    @property
    def memory_not_measured(self) -> str | None:
        """The memory provider that the configuration has, and that the run had to do without."""
        prefix = "external_memory:"
        return next((each.removeprefix(prefix) for each in self.left_out if each.startswith(prefix)), None)

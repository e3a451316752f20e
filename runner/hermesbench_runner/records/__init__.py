"""The typed, frozen records of a run. The JSON Schemas under `schemas/` are generated from them.

Attributes use the project's vocabulary; on disk, a field keeps its HermesBench 0.1 name where it had one.
"""

from hermesbench_runner.records.fields import WITHHELD, Record, as_json, digest
from hermesbench_runner.records.profile import (
    AgentSkills,
    CapabilitySurface,
    Config,
    Distribution,
    ExecutionSurface,
    Inventory,
    Memory,
    Model,
    Plugins,
    Profile,
    Target,
    Tools,
    Worker,
)
from hermesbench_runner.records.run import (
    Digests,
    FileEntry,
    Harness,
    Manifest,
    Participant,
    Plan,
    PlannedCategory,
    Run,
    RuntimeSuite,
)
from hermesbench_runner.records.trial import (
    PUBLIC_TOOLS,
    Artifact,
    Attempt,
    CheckResult,
    Checks,
    Conclusion,
    Declared,
    DriverDecision,
    Fault,
    InMonth,
    Kept,
    Mechanical,
    MonthConversation,
    MonthLog,
    SideEffects,
    ToolCall,
    Trial,
    Turn,
    Usage,
    Verdict,
)

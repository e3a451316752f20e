"""The stable Python interface of HermesBench. Everything outside this module is internal and may move."""

from hermesbench._api.ablating import ablate
from hermesbench._api.adopting import adopt
from hermesbench._api.autonomy import autonomy
from hermesbench._api.catalogue import agent_skill_path, agent_skill_text, list_scenarios, list_suites, validate
from hermesbench._api.comparing import compare
from hermesbench._api.exporting import export, to_dataframe
from hermesbench._api.hardware import hardware
from hermesbench._api.past_runs import previous_run, recent_runs, summarize_report
from hermesbench._api.publishing import build, build_public_artifacts, redact_file, submit
from hermesbench._api.reproducing import reproduce
from hermesbench._api.running import rejudge, run, run_scenario, run_scenario_baseline
from hermesbench._api.toolcall import toolcall
from hermesbench._api.validating import validate_paths
from hermesbench_runner.errors import HermesBenchError, RefusedError, UsageError
from hermesbench_runner.findings import Finding

__all__ = [
    "Finding",
    "HermesBenchError",
    "RefusedError",
    "UsageError",
    "ablate",
    "adopt",
    "agent_skill_path",
    "agent_skill_text",
    "autonomy",
    "build",
    "build_public_artifacts",
    "compare",
    "export",
    "hardware",
    "list_scenarios",
    "list_suites",
    "previous_run",
    "recent_runs",
    "redact_file",
    "rejudge",
    "reproduce",
    "run",
    "run_scenario",
    "run_scenario_baseline",
    "submit",
    "summarize_report",
    "to_dataframe",
    "toolcall",
    "validate",
    "validate_paths",
]
